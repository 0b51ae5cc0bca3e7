//! Times, sizes and places, as all the sentences write them.

use crate::grid::Grid;
use crate::plural::counted;
use crate::settings::Level;
use crate::window::app::state::App;

/// Between two bits of small print. No line begins with its dot.
pub const SEPARATOR: &str = "\u{a0}\u{a0}·  ";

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
pub fn seconds_text(millis: u64) -> String {
    format!("{}.{:02}\u{a0}s", millis / 1000, millis % 1000 / 10)
}

/// "9 rows, 9 columns, 10 mines".
pub fn size_text(grid: Grid, mines: usize) -> String {
    [counted(grid.rows, "row"), counted(grid.cols, "column"), counted(mines, "mine")].join(", ")
}

/// "Beginner: 9 × 9, 10 mines".
pub fn board_text(grid: Grid, mines: usize, no_guess: bool) -> String {
    let level = Level::of(grid, mines).map_or(String::new(), |level| format!("{}: ", level.name));
    let deal = if no_guess { ", no guessing" } else { "" };
    format!("{level}{} × {}, {}{deal}", grid.rows, grid.cols, counted(mines, "mine"))
}

/// "(3, 4)".
pub fn place_text(app: &App, index: usize) -> String {
    let (row, col) = app.play().grid().place(index);
    format!("({row}, {col})")
}
