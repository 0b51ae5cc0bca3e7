//! Under `cargo live`, the checks also run in a page, so that the student can step through one.
//! There the library hears them, and reads the board from the fields that the checks read.

use super::games::button;
use super::{channel, looks};
use crate::Game;
use minesweeper::__private::{BoardSource, Face, Status};
use minesweeper::shared::check::{Message, Place, Request};
use minesweeper::{Settings, Tile};
use std::ops::Range;

/// Never returns: the library goes on from the trap in which `channel::finish` ends.
pub fn run(request: Request, checks: fn()) {
    channel::open_with(request);
    checks();
    channel::finish(Message::Passed);
}

impl BoardSource for Game {
    fn settings(&self) -> Settings {
        self.settings
    }

    fn status(&self) -> Status {
        Status::new(self.state.get(), self.num_open.get(), self.num_flags.get())
    }

    fn face(&self, row: i32, col: i32) -> Face {
        let button = button(self, Place { row, col });
        let has_mine = button.has_mine.get();
        let label = minesweeper::text(looks::label(button));
        let tile = match (button.clicked.get(), button.flagged.get(), looks::is_revealed(button)) {
            (true, _, _) if has_mine => Tile::HitMine,
            (true, _, _) => Tile::Open(label.parse().unwrap_or(0)),
            (false, true, true) if has_mine => Tile::FlaggedMine,
            (false, true, true) => Tile::WrongFlag,
            (false, true, false) => Tile::Flag,
            (false, false, true) if has_mine => Tile::Mine,
            (false, false, _) => Tile::Covered,
        };
        Face { tile, label, has_mine }
    }

    fn memory(&self, row: i32, col: i32) -> Range<usize> {
        let button = button(self, Place { row, col });
        let start = std::ptr::from_ref(button).addr();
        start..start + size_of_val(button)
    }
}
