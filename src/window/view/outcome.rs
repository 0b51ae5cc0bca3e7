//! The colors by which a win or a loss shows across a room. They cover nothing, and do not move.

use crate::window::app::{App, Outcome};
use crate::window::theme::{Rgb, Theme};

/// Behind the status bar.
pub fn bar_color(app: &App) -> Rgb {
    let theme = app.theme();
    match app.outcome() {
        Some(Outcome::Won) => theme.won_bar,
        Some(Outcome::Lost) => theme.lost_bar,
        None => theme.bar,
    }
}

/// Of the text on the status bar.
pub fn on_bar_color(app: &App) -> Rgb {
    if app.outcome().is_some() { app.theme().on_ended_bar } else { app.theme().text }
}

/// Around the board. In the step view, green means something else.
pub fn page_color(app: &App, theme: &Theme) -> Rgb {
    match app.outcome().filter(|_| !app.stepper().is_on()) {
        Some(Outcome::Won) => theme.won_page,
        Some(Outcome::Lost) => theme.lost_page,
        None => theme.page,
    }
}
