//! The sentences around the board. The screen shows them, and a screen reader speaks them.
//!
//! Here are the status bar, the footer and the phrases that all share. `note` picks what is said
//! under the board, and `ending` words the end of a game. `buttons` is for screen readers, and
//! `pages` and `game_list` are for the dialogs.

mod buttons;
mod ending;
mod game_list;
mod note;
mod pages;

pub use buttons::{button_text, content_text, percent, result_text};
pub use game_list::{game_lines, list_advice_text, list_position_text, no_room_text};
pub use note::{BoardNote, hint_text, note, offers_resume};
pub use pages::{RecordGroup, RecordLine, page_text, record_lines};

use super::{App, StepFocus};
use crate::debugger::has_probes;
use crate::grid::Grid;
use crate::play::{EndSummary, Timing};
use crate::plural::counted;
use crate::saves::Category;
use crate::settings::{Level, Seed};

/// "1:05".
pub fn clock_text(seconds: f64) -> String {
    let whole = seconds as u64;
    if whole < 3600 {
        format!("{}:{:02}", whole / 60, whole % 60)
    } else {
        format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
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

/// "Beginner: 9 × 9, 10 mines".
fn board_text(grid: Grid, mines: usize, no_guess: bool) -> String {
    let level = Level::of(grid, mines).map_or(String::new(), |level| format!("{}: ", level.name));
    let deal = if no_guess { ", no guessing" } else { "" };
    format!("{level}{} × {}, {}{deal}", grid.rows, grid.cols, counted(mines, "mine"))
}

/// "(3, 4)".
fn place_text(app: &App, index: usize) -> String {
    let (row, col) = app.play().grid().place(index);
    format!("({row}, {col})")
}

pub fn no_call_text(app: &App, index: usize) -> String {
    format!("No call on {} was recorded. To press it, skip to the end.", place_text(app, index))
}

pub fn no_step_text(line: u32) -> String {
    if has_probes() {
        format!("No step of this move is on line {line}.")
    } else {
        format!("No read or write was recorded on line {line}.")
    }
}

/// What the keys do in a pane of the step view.
pub fn focus_text(focus: StepFocus) -> &'static str {
    match focus {
        StepFocus::Steps => "The arrows step.",
        StepFocus::Board => "Board: Enter goes to this button's call.",
        StepFocus::Line(_) => "Code: pick a line, and Enter goes to it.",
        StepFocus::StackRow(_) => "Stack: the arrows go through it.",
    }
}

pub fn pace_text(app: &App) -> String {
    format!("{} {} a second", app.pace(), if app.pace() == 1.0 { "step" } else { "steps" })
}

/// The message of the status bar. A playback does not give its ending away.
pub fn headline(app: &App) -> String {
    if app.games().is_paused() {
        return "Paused".into();
    }
    if app.stepper().is_behind() {
        return String::new();
    }
    let message = app.play().message().unwrap_or_default();
    let Some(EndSummary::Won { timing, .. }) = app.games().ending() else { return message };
    let time = seconds_text(app.play().history().clock.millis(app.games().now()));
    let tells_record = app.games().saves().failure().is_none() && !app.games().has_own_rules();
    match timing {
        Timing::FirstPress => message,
        Timing::NewRecord if tells_record => {
            format!("{message}\n{time}, a new record!")
        }
        _ => format!("{message}\n{time}"),
    }
}

/// A seed is copied off a projector, where a capital is easily missed.
fn seed_text(seed: &Seed) -> String {
    let capitals: Vec<String> =
        seed.text.chars().filter(|letter| letter.is_uppercase()).map(String::from).collect();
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
    let mut parts = Vec::new();
    if history.plan.layout.is_none() {
        parts.push(seed_text(&history.plan.seed));
    }
    if Category::of(history).no_guess {
        parts.push("No guessing".into());
    }
    if history.no_guess_failed() {
        parts.push("May need a guess".into());
    }
    if let Some(aid) = history.aid
        && !app.games().saves().is_lesson()
        && !app.games().has_own_rules()
    {
        parts.push(format!("No record: {}", aid.reason()));
    }
    parts.join("  ·  ")
}
