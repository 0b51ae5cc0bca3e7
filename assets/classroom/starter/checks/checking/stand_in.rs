//! While a step is checked alone, the other steps give way to these, so that their faults do not
//! count against it. They know only the board of the check, as it is written.

use crate::{Game, MSButton};
use minesweeper::State;
use std::cell::{Cell, RefCell};

/// A row, a column and its letter.
type Place = (i32, i32, char);

thread_local! {
    /// The step that is being checked, and whether alone.
    static STEP: Cell<(&'static str, bool)> = const { Cell::new(("", false)) };
    static ROWS: RefCell<Vec<Vec<Place>>> = const { RefCell::new(Vec::new()) };
    static HAS_LOST: Cell<bool> = const { Cell::new(false) };
}

pub fn begin(step: &'static str, is_alone: bool) {
    STEP.set((step, is_alone));
}

/// Is this function left out of the check?
pub fn is_on(function: &str) -> bool {
    let (step, is_alone) = STEP.get();
    is_alone && function != step
}

pub fn is_together() -> bool {
    !STEP.get().1
}

pub fn use_board(places: &[Place]) {
    ROWS.set(places.chunk_by(|a, b| a.0 == b.0).map(Vec::from).collect());
    HAS_LOST.set(false);
}

/// Then every button counts as revealed.
pub fn has_lost() -> bool {
    HAS_LOST.get()
}

fn places(distance: u32, row: i32, col: i32) -> Vec<Place> {
    fn window<T>(all: &[T], middle: i32) -> impl Iterator<Item = &T> {
        all.iter().skip(middle.max(1) as usize - 1).take(3)
    }
    let is_near = |it: &Place| it.0.abs_diff(row).max(it.1.abs_diff(col)) == distance;
    ROWS.with_borrow(|rows| {
        window(rows, row).flat_map(|it| window(it, col)).copied().filter(is_near).collect()
    })
}

#[cfg(step = "setup")]
pub fn buttons() -> Vec<Vec<MSButton>> {
    let new =
        |row: &Vec<_>| row.iter().map(|&(row, col, _)| MSButton::new(row, col, false)).collect();
    ROWS.with_borrow(|rows| rows.iter().map(new).collect())
}

pub fn is_valid(_: &Game, row: i32, col: i32) -> bool {
    !places(0, row, col).is_empty()
}

pub fn neighbors(game: &Game, row: i32, col: i32) -> Vec<&MSButton> {
    places(1, row, col).iter().map(|it| &game.buttons[it.0 as usize][it.1 as usize]).collect()
}

pub fn count_mines(_: &Game, row: i32, col: i32) -> i32 {
    mines_around(row, col)
}

pub fn mines_around(row: i32, col: i32) -> i32 {
    places(1, row, col).iter().filter(|place| "*FXM".contains(place.2)).count() as i32
}

pub fn is_won(_: &Game) -> bool {
    STEP.get().0 == "display_win_message"
}

pub fn display_losing_message(game: &Game) {
    game.state.set(State::Lost(""));
    HAS_LOST.set(true);
}

pub fn display_win_message(game: &Game) {
    game.state.set(State::Won(""));
}
