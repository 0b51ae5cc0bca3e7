//! What board to play. Constants, flags, links and the form all end in a checked [`Plan`].
//!
//! Words used here:
//! - A *setting* is one thing that can be typed, such as `rows` or `seed`.
//! - A [`Plan`] is all that describes one game, checked. [`Settings`] is the part of it that the
//!   sketch is told.
//! - A [`Layout`] says which buttons hold mines.
//! - A *position* is a game in progress as the player sees it, for `--odds`.
//! - A *cell* is a square of a grid in a file, as in a spreadsheet. It is not the sketch's `Cell`.
//! - A *clause* is an error that its caller makes a sentence of, such as "it is too short".
//!
//! Each file uses only those before it, so read in this order:
//! 1. `limits`, `quote` and `place` are small tools.
//! 2. `seed`, `layout`, `level`, `win_rule`, `given_mines` and `constants` are a plan's parts.
//! 3. `contents` reads a file. `alphabet`, `text_line` and `text_grid` find the grid in its text,
//!    `mbf` reads the one binary format, and `board_file` uses both. `lessons` has our own boards.
//! 4. `plan` is the plan, and `typed` is the one validator that makes a plan of typed settings.
//! 5. `flags` and `link` collect those settings, and `share` writes a plan back out.

mod alphabet;
mod board_file;
mod constants;
mod contents;
mod flags;
mod given_mines;
mod layout;
mod lessons;
mod level;
mod limits;
mod link;
mod mbf;
mod place;
mod plan;
mod quote;
mod seed;
mod share;
mod text_grid;
mod text_line;
mod typed;
mod win_rule;

pub use constants::Settings;
pub use win_rule::WinRule;

pub(crate) use board_file::*;
pub(crate) use constants::OutOfRange;
pub(crate) use contents::Contents;
pub(crate) use flags::{Command, read_flags};
pub(crate) use layout::Layout;
pub(crate) use lessons::Lesson;
pub(crate) use level::{LEVELS, Level};
pub(crate) use limits::*;
pub(crate) use link::*;
pub(crate) use place::read_place;
pub(crate) use plan::Plan;
pub(crate) use quote::quoted;
pub(crate) use seed::{Seed, hash};
pub(crate) use share::{command_line, query, short_query};
pub(crate) use typed::{Problem, Setting, Source, TypedSettings, whole_number};
