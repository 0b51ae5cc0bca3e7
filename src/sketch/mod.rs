//! The seam between the sketch and the library: what the sketch is asked, what it draws with, and
//! how its code is watched while it runs.

mod calls;
mod canvas;
mod cell;
mod code;
mod color;
pub mod connect;
mod listing;
mod number;
mod pen;
mod picture;
pub mod slip;
mod text;
mod trace;
mod watch;

pub(crate) use calls::record;
pub use calls::{Call, begin_call, make_postponed_calls, next_postponed_call, watch_call};
pub(crate) use canvas::Status;
pub use canvas::{Canvas, State, Tile};
pub use cell::Cell;
pub(crate) use code::{Code, Function, without_comment};
pub(crate) use color::Ink;
pub use color::{ACCENT, COVERED, Color, FLAG, HIT, OPEN, TEXT, number_color, rgb, rgba};
pub(crate) use listing::Listing;
pub use pen::Pen;
pub(crate) use pen::{Figure, Mark, SIDE, Style};
pub(crate) use picture::Bitmap;
pub use picture::Picture;
pub use text::{Text, text};
pub(crate) use trace::{Access, Event, Past, Trace, Value};
pub(crate) use watch::{heartbeat, look_back, start_watch};

use crate::grid::Grid;
use crate::settings::Settings;
use macroquad::input::MouseButton;
use std::ops::Range;

/// The game as the library sees it: events that change it, and ways to look at it. [`run!`]
/// implements this for the sketch. The library names only rows and columns that are on the board.
///
/// [`run!`]: crate::run!
pub trait Sketch {
    /// Forgets the game, and sets up a new one.
    fn on_new_game(&mut self, settings: Settings);
    /// Opens a button (`Left`) or flags it (`Right`), with all that follows from that.
    fn on_press(&self, row: i32, col: i32, mouse_button: MouseButton);
    /// Opens the neighbors of a number whose flags are all placed.
    fn on_chord(&self, row: i32, col: i32);
    /// Says what the buttons are, with [`Canvas::draw_tile`] and [`Canvas::draw_status`]. Hints,
    /// text mode and screen readers know the game only this way.
    fn on_draw(&self, canvas: &mut Canvas);
    /// For the peek, the score and sharing. The solver never asks.
    fn has_mine_at(&self, row: i32, col: i32) -> bool;
    /// The rows and columns that `count_mines` looks at.
    fn neighbors_of(&self, row: i32, col: i32) -> Vec<(i32, i32)>;

    /// Returns whether the game has used this key.
    #[doc(hidden)]
    fn on_key(&self, _key: char) -> bool {
        false
    }

    /// Makes a call of `mouse_pressed` that [`watch_call`] had to postpone.
    #[doc(hidden)]
    fn on_postponed_call(&self, _row: i32, _col: i32) {}

    /// Where a button is in memory, which tells whose [`Cell`] was read or written.
    #[doc(hidden)]
    fn memory_of(&self, _row: i32, _col: i32) -> Range<usize> {
        0..0
    }
}

impl dyn Sketch + '_ {
    /// What the buttons of a rectangle are.
    pub(crate) fn look(&self, rows: Range<i32>, cols: Range<i32>) -> Canvas {
        let mut canvas = Canvas::new(rows, cols);
        self.on_draw(&mut canvas);
        canvas
    }

    pub(crate) fn status(&self) -> Status {
        self.look(0..0, 0..0).status
    }

    pub(crate) fn tile(&self, grid: Grid, index: usize) -> Tile {
        let (row, col) = grid.signed_place(index);
        self.look(row..row + 1, col..col + 1).tiles[0]
    }

    pub(crate) fn tiles(&self, grid: Grid) -> Vec<Tile> {
        start_watch(grid.area());
        self.look(0..grid.rows as i32, 0..grid.cols as i32).tiles
    }
}
