//! The assignment's steps. Each one's file begins with `use super::*;`, and so can name all this.

pub use super::OWN_RULE;
pub use super::case::{
    Case, GameCall, are_the_corners, check, directions, fail, invocation, note_if,
};
pub use super::channel::with_fresh_time;
pub use super::ending::{check_loss, check_win};
pub use super::games::{at, board, button, read, ring, set_up, set_up_directly, settings};
pub use super::games::{is_on_board, lay_mines, mines_touching, touching};
pub use super::looks::{drawing, empty_drawing, label, may_draw};
pub use super::stand_in::{is_checked, is_together};
pub(super) use crate::{Game, MSButton};
pub use minesweeper::shared::check::{Arguments, Board, Ending, Invocation, Observation, Place};
pub use minesweeper::shared::check::{Rule, has_flag, has_mine, is_open};

// A module for each step, and `ALL`, which has their names and their `checks`.
include!(concat!(env!("CHECKED_FOLDER"), "/steps.rs"));

pub fn run(step: &str) {
    for (name, checks) in ALL {
        if *name == step {
            checks();
        }
    }
}

/// Ends the run, for a recursion that the library has had to stop.
pub fn fail_as_endless_recursion() -> ! {
    super::channel::finish(minesweeper::shared::check::Message::EndlessRecursion)
}
