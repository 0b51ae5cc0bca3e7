//! While a step is checked alone, the other steps give way to these, so that their faults do not
//! count against it. They know only the board of the check, as it is written.

use crate::{Game, MSButton};
use minesweeper::State;
use std::cell::{Cell, RefCell};

thread_local! {
    /// The step that is being checked, and whether alone.
    static STEP: Cell<(&'static str, bool)> = const { Cell::new(("", false)) };
    static PLACES: RefCell<Vec<(i32, i32, char)>> = const { RefCell::new(Vec::new()) };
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

pub fn use_board(places: impl Iterator<Item = (i32, i32, char)>) {
    PLACES.set(places.collect());
    HAS_LOST.set(false);
}

/// Then every button counts as revealed.
pub fn has_lost() -> bool {
    HAS_LOST.get()
}

fn places(distance: i32, row: i32, col: i32) -> Vec<(i32, i32, char)> {
    let is_near = |it: &(i32, i32, char)| (it.0 - row).abs().max((it.1 - col).abs()) == distance;
    PLACES.with_borrow(|places| places.iter().copied().filter(is_near).collect())
}

#[cfg(step = "setup")]
pub fn buttons() -> Vec<Vec<MSButton>> {
    let new = |row: &[_]| row.iter().map(|&(row, col, _)| MSButton::new(row, col, false)).collect();
    PLACES.with_borrow(|places| places.chunk_by(|a, b| a.0 == b.0).map(new).collect())
}

pub fn is_valid(_: &Game, row: i32, col: i32) -> bool {
    !places(0, row, col).is_empty()
}

pub fn neighbors(game: &Game, row: i32, col: i32) -> Vec<&MSButton> {
    places(1, row, col).iter().map(|it| &game.buttons[it.0 as usize][it.1 as usize]).collect()
}

pub fn count_mines(_: &Game, row: i32, col: i32) -> i32 {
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
