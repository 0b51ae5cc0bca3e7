//! The sentences around the board. The screen shows them, and a screen reader speaks them.

mod buttons;
mod note;
mod pages;

pub use buttons::{button_text, content_text, percent, result_text};
pub use note::{Note, hint_text, note, offers_resume};
pub use pages::{game_lines, page_text, record_lines};

use super::App;
use crate::grid::Grid;
use crate::play::{Ending, Timing};
use crate::plural::counted;
use crate::saves::Category;
use crate::settings::Seed;

/// "1:05".
pub fn clock_text(seconds: f64) -> String {
    match seconds as u64 {
        whole @ ..3600 => format!("{}:{:02}", whole / 60, whole % 60),
        whole => format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
    }
}

/// "65.20 s".
fn seconds_text(millis: u64) -> String {
    format!("{}.{:02}\u{a0}s", millis / 1000, millis % 1000 / 10)
}

/// "9 rows, 9 columns, 10 mines".
pub fn size_text(grid: Grid, mines: usize) -> String {
    [counted(grid.rows, "row"), counted(grid.cols, "column"), counted(mines, "mine")].join(", ")
}

pub fn pace_text(app: &App) -> String {
    format!("{} {} a second", app.pace(), if app.pace() == 1.0 { "step" } else { "steps" })
}

/// The message of the status bar. A playback does not give its ending away.
pub fn headline(app: &App) -> String {
    let time = || seconds_text(app.play().history().clock.millis(app.games().now()));
    match (app.play().message(), app.games().ending()) {
        _ if app.games().is_paused() => "Paused".into(),
        _ if app.stepper().is_behind() => String::new(),
        (Some(message), Some(Ending::Won { timing, .. })) => match timing {
            Timing::FirstPress => message,
            Timing::NewRecord if app.games().saves().failure().is_none() => {
                format!("{message}\n{}, a new record!", time())
            }
            _ => format!("{message}\n{}", time()),
        },
        (message, _) => message.unwrap_or_default(),
    }
}

/// A seed is copied off a projector, where a capital is easily missed.
fn seed_text(seed: &Seed) -> String {
    let capitals: Vec<String> =
        seed.text.chars().filter(|c| c.is_uppercase()).map(String::from).collect();
    let has_small = seed.text.chars().any(char::is_lowercase);
    let case = match (capitals.len(), has_small) {
        (0, true) if seed.chosen => " (lower case)".into(),
        (0, _) => String::new(),
        (1, _) => format!(" (capital {})", capitals[0]),
        (_, true) => format!(" (capitals {})", capitals.join(" ")),
        (_, false) => " (all capitals)".into(),
    };
    format!("Seed {}{case}", seed.text)
}

/// The small print under the board.
pub fn footer(app: &App) -> String {
    let history = app.play().history();
    let parts = [
        history.plan.layout.is_none().then(|| seed_text(&history.plan.seed)),
        Category::of(history).no_guess.then(|| "No guessing".into()),
        history.no_guess_failed().then(|| "May need a guess".into()),
        history
            .aid
            .filter(|_| !app.games().saves().is_lesson())
            .map(|aid| format!("No record: {}", aid.reason())),
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join("  ·  ")
}
