//! What the game tells the page of `cargo live`, which carries a game from one build of the sketch
//! to the next. src/tools/student/live/panel/frame.js answers. Anywhere else, these do nothing.

use super::ask;
use crate::shared::check::Request;

/// The latest handover of a build with these constants, or else of any build, or else nothing.
pub(crate) fn inherited_game(constants: &str) -> String {
    ask("inherited", constants)
}

/// Gives the game with the move that is about to be made, in case that move crashes.
pub(crate) fn report_move(game: &str) {
    ask("moving", game);
}

/// The step view has recorded the last move that was reported.
pub(crate) fn report_move_recorded() {
    ask("watched", "");
}

/// Gives the clock and the view of the frame that was just drawn. Returns whether the page wants the
/// game too, as it does when the `stamp` has changed.
pub(crate) fn report_view(stamp: &str, millis: u64, view: &str) -> bool {
    !ask("drawn", &format!("{stamp}\n{millis}\n{view}")).is_empty()
}

/// Gives the game, for the next build to go on with.
pub(crate) fn hand_over_game(game: &str) {
    ask("standing", game);
}

/// The same, while the step view shows a move. The next build makes that move again.
pub(crate) fn hand_over_game_in_step_view(game: &str) {
    ask("stepping", game);
}

/// Is this run of the game only to step up to the crash that the run before it had?
pub(crate) fn wants_crash_inspected() -> bool {
    !ask("wantsCrashInspected", "").is_empty()
}

/// How many checks come before the one to step through, and the request that runs them.
pub(crate) fn check_to_inspect() -> Option<(usize, Request)> {
    let answer = ask("checkToInspect", "");
    let (checks_before, request) = answer.split_once(' ')?;
    Some((checks_before.parse().ok()?, Request::from_line(request)?))
}

/// A frame of an inspection was drawn, at this bookmark.
pub(crate) fn report_inspection(bookmark: &str) {
    ask("inspected", bookmark);
}

/// The last one that the build before reported of this check, or nothing.
pub(crate) fn inspection_bookmark() -> String {
    ask("bookmark", "")
}

/// Empties the panel of what the sketch has printed.
pub(crate) fn clear_printed() {
    ask("forgetPrinted", "");
}
