//! While a step is checked alone, the other steps give way to their *stand-ins*, so that their
//! faults do not count against it. The copy of the sketch asks here, in each function's first line.
//!
//! A step's file has its stand-in, if other steps call it. Those of the two messages are here,
//! since a message gives way even where it is no step: it may need a board of the student's size.

use super::channel::{mode, request};
use crate::Game;
use minesweeper::State;
use minesweeper::shared::check::{Mode, Trial};

pub fn is_checked(step: &str) -> bool {
    matches!(&request().trial, Trial::Step(name) | Trial::OtherSizes(name) if name == step)
}

/// Does this function give way to its stand-in?
pub fn replaces(function: &str) -> bool {
    !is_together() && !is_checked(function)
}

/// Runs a stand-in. The step view gives it this name, and shows only its result.
pub fn run<T>(name: &'static str, stand_in: impl FnOnce() -> T) -> T {
    if cfg!(inspected) {
        minesweeper::__private::probe::in_one_step(name, stand_in)
    } else {
        stand_in()
    }
}

/// Do the student's own other steps take part?
pub fn is_together() -> bool {
    matches!(mode(), Mode::Together | Mode::Played)
}

/// Is the line that this step was given with run, if the student has left it in?
pub fn runs_placeholder(step: &str) -> bool {
    mode() != Mode::WithoutPlaceholder || !is_checked(step)
}

pub fn display_losing_message(game: &Game) {
    game.state.set(State::Lost(""));
}

pub fn display_win_message(game: &Game) {
    game.state.set(State::Won(""));
}
