//! What board to play. Constants, flags, links and the form all end in a checked [`Plan`].

mod board_file;
mod constants;
mod contents;
mod flags;
mod layout;
mod lessons;
mod link;
mod plan;
mod seed;
mod share;
mod text_grid;
mod text_line;
mod typed;

pub(crate) use board_file::{BoardFile, read_board, read_position};
pub(crate) use constants::OutOfRange;
pub use constants::{Settings, WinRule};
pub(crate) use contents::Contents;
pub(crate) use flags::{Command, read_flags};
pub(crate) use layout::Layout;
pub(crate) use lessons::Lesson;
pub(crate) use link::*;
pub(crate) use plan::{LEVELS, Level, Plan};
pub(crate) use seed::{Seed, hash};
pub(crate) use share::{command_line, query, short_query};
pub(crate) use typed::{Problem, Setting, Source, TypedSettings, read_place};

pub(crate) const MIN_SIDE: usize = 2;
pub(crate) const MAX_SIDE: usize = 1000;
pub(crate) const MAX_FILE_BYTES: usize = 4 << 20;

/// Someone's text as a message quotes it: short, and with nothing that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String =
        text.chars().take(80).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(80).is_some() { "..." } else { "" })
}
