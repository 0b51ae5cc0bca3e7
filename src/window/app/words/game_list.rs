//! What is said of the unfinished games.

use super::phrases::{SEPARATOR, board_text, clock_text};
use crate::play::History;
use crate::plural::counted;
use crate::saves::{MAX_DISCARDED, MAX_GAMES};
use crate::window::app::action::ListTab;
use crate::window::app::game_list::GameList;
use crate::window::app::state::App;

/// The two lines of a game in the list.
pub struct GameLines {
    pub board: String,
    pub progress: String,
}

pub fn game_lines(history: &History) -> GameLines {
    let plan = &history.plan;
    let moves = counted(history.moves_made().count(), "move");
    let time = clock_text(history.clock.seconds(0.0));
    let when = if history.is_over { "ended at" } else { "at" };
    let mines = match plan.layout {
        Some(_) => "A given layout".into(),
        None => format!("Seed\u{a0}{}", plan.seed.text),
    };
    let help = if plan.no_help { ", no help" } else { "" };
    GameLines {
        board: board_text(plan.grid, plan.mines, plan.no_guess) + help,
        progress: format!("{moves}, {when} {time}{SEPARATOR}{mines}"),
    }
}

/// "9 to 16 of 45".
pub fn list_position_text(list: &GameList) -> String {
    let places = list.places();
    match (list.game_count(), list.tab()) {
        (0, ListTab::Discarded) => "No game is discarded.".into(),
        (0, _) => "No other game is unfinished.".into(),
        (count, _) => format!("{} to {} of {count}", places.start + 1, places.end),
    }
}

/// The small print under the list.
pub fn list_advice_text(app: &App, list: &GameList) -> String {
    if let Some(why) = app.games().saves().failure() {
        format!("Nothing can be saved ({why}). To make room, discard games and then delete them.")
    } else if list.tab() == ListTab::Discarded {
        format!("The last {MAX_DISCARDED} games that you discarded can be taken back.")
    } else {
        format!("A game stays until it ends or you discard it. There is room for {MAX_GAMES}.")
    }
}

/// The warning that the game on show cannot be saved, from before its first move.
pub fn no_room_text(app: &App) -> Option<String> {
    if !app.games().saves().lacks_room() || app.play().is_over() {
        return None;
    }
    Some(format!(
        "This game is not saved: there is room for only {MAX_GAMES} games. \
        Discard one under Unfinished games in the menu."
    ))
}

/// What goes with the offer to resume.
pub(super) fn unfinished_text(app: &App) -> String {
    let games: Vec<&History> = app.games().saves().others().map(|saved| &saved.history).collect();
    let [only] = games[..] else { return format!("You have {} unfinished games.", games.len()) };
    if only.is_over {
        return "You can go on from the end of your last game.".into();
    }
    let grid = only.plan.grid;
    let time = clock_text(only.clock.seconds(0.0));
    format!("You have an unfinished game: {} × {}, at {time}.", grid.rows, grid.cols)
}
