//! What the game asks of the web page that it runs in. A desktop has no page, and gets no answers.

use super::{IS_PAGE, ask};
use crate::grid::Grid;

/// The settings in the page's address, from the `?` on.
pub(crate) fn query() -> String {
    ask("query", "")
}

/// The page's address without its settings.
pub(crate) fn address() -> Option<String> {
    if IS_PAGE { Some(ask("address", "")) } else { None }
}

/// The id of the saved game that this tab showed before it was reloaded.
pub(crate) fn tab_game() -> Option<u64> {
    ask("tabGame", "").parse().ok()
}

/// Did this tab show a pause before it was reloaded?
pub(crate) fn was_tab_paused() -> bool {
    ask("tabPaused", "") == "true"
}

/// False for a game of the gallery that stops on some sizes.
pub(crate) fn offers_every_size() -> bool {
    ask("onlySizes", "").is_empty()
}

pub(crate) fn offers_size(grid: Grid, mines: usize) -> bool {
    let size = format!("{} {} {mines}", grid.rows, grid.cols);
    offers_every_size() || ask("onlySizes", "").split(',').any(|offered| offered == size)
}

/// In a rehearsal, `cargo mark` stands in for the page.
pub(crate) fn tell_marker(topic: &str, text: &str) {
    ask(topic, text);
}

/// A page cannot go on after a crash in the sketch, so the browser shows it. Only `message` may
/// have several lines.
pub(crate) fn show_crash(headline: &str, code: Option<&str>, message: Option<&str>, hint: &str) {
    let lines = [headline, code.unwrap_or_default(), hint, message.unwrap_or_default()];
    ask("crash", &lines.join("\n"));
}

/// Shows only this message, in place of the game.
pub(crate) fn show_empty_window(message: &str) {
    ask("emptyWindow", message);
}

/// Prints to the browser's console, or to the panel of `cargo live`.
pub(super) fn print(text: &str) {
    ask("print", text);
}
