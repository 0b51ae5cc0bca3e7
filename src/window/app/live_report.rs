//! The game as `cargo live` is told of it. `handover` has the format.

use crate::platform::{IS_PAGE, live_page};
use crate::play::{History, Move, Play, Turn};
use crate::sketch::Look;
use crate::sketch::connect::is_live;

/// Call it before the move is made: if that crashes, nothing more can be reported.
pub(super) fn report_coming_move(play: &Play, game: Look, now: f64, new_move: Move) {
    if IS_PAGE && is_live() {
        let mut history = play.history().clone();
        history.add(Turn { made: new_move, is_by_player: true, items: Default::default() });
        live_page::report_move(&game_text(history, game, now));
    }
}

/// The mines and the history, on a line each.
pub(super) fn game_text(mut history: History, game: Look, now: f64) -> String {
    history.clock.set_running(false, now);
    format!("{}\n{history}", game.layout().code())
}
