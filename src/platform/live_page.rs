//! What the game tells the page of `cargo live`, which carries a game from one build of the sketch
//! to the next. src/tools/student/live/panel/frame.js answers. Anywhere else, these do nothing.

use super::ask;

/// What the build before this one handed over, or nothing.
pub(crate) fn inherited_game() -> String {
    ask("inherited", "")
}

/// Gives the game with the move that is about to be made, in case that move crashes.
pub(crate) fn report_move(game: &str) {
    ask("moving", game);
}

/// The step view has recorded the last move that was reported.
pub(crate) fn report_move_recorded() {
    ask("watched", "");
}

/// Gives the view of the frame that was just drawn. Returns whether the page wants the game too.
pub(crate) fn report_view(view: &str) -> bool {
    !ask("drawn", view).is_empty()
}

/// Gives the game, for the next build to go on with.
pub(crate) fn hand_over_game(game: &str) {
    ask("standing", game);
}

/// The same, while the step view shows a move. The next build makes that move again.
pub(crate) fn hand_over_game_in_step_view(game: &str) {
    ask("stepping", game);
}

/// The step view has reached the call that a failed check made.
pub(crate) fn report_call_reached() {
    ask("reached", "");
}

/// Empties the panel of what the sketch has printed.
pub(crate) fn clear_printed() {
    ask("forgetPrinted", "");
}
