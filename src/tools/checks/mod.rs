//! The checks as seen from outside their program. The starter has a copy of this folder for its
//! `cargo test`, so it uses no crate, and of the library only `slip` and `source`.

pub mod copy;
pub mod items;
pub mod report;
pub mod watch;

/// The name that a step's function has as an item.
pub fn name_of(step: &str) -> String {
    let owner = if ["mouse_pressed", "draw"].contains(&step) { "MSButton" } else { "Game" };
    format!("{owner}::{step}")
}
