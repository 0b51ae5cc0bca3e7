//! Reads the game, as it is or as it was.

use super::message::SketchMessage;
use super::requests::without_side_effects;
use super::stream::RandomStream;
use super::trace::Past;
use super::watch::Scope;
use super::{calls, continuous};
use crate::grid::Grid;
use crate::settings::{Layout, Settings, hash};
use crate::sketch::interface::Sketch;
use crate::sketch::tile::{State, Status, Tile};
use std::ops::Range;
use std::rc::Rc;

/// A fingerprint takes in the tiles of this many rows and columns. Saved games hold fingerprints,
/// so neither this nor the order of their bytes may change.
const FINGERPRINT_SIDE: usize = 50;

/// A read-only view of the game. Each question is asked within the limits.
#[derive(Clone, Copy)]
pub(crate) struct Look<'a> {
    sketch: &'a dyn Sketch,
    grid: Grid,
    past: Option<&'a Rc<Past>>,
}

impl<'a> Look<'a> {
    pub fn new(sketch: &'a dyn Sketch, grid: Grid) -> Look<'a> {
        Look { sketch, grid, past: None }
    }

    /// The game at an earlier moment of its latest move, or with `None` as it is now.
    pub fn at(self, past: Option<&'a Rc<Past>>) -> Look<'a> {
        Look { past, ..self }
    }

    /// Until this is dropped, the sketch's code has its limits, and its cells answer from the past.
    pub fn scope(self) -> Scope {
        continuous::before_call(self.sketch);
        Scope::open(self.grid.area(), self.past.cloned())
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    /// Does the sketch have this optional function?
    pub fn has_function(self, name: &str) -> bool {
        self.sketch.has_function(name)
    }

    pub fn status(self) -> Status {
        let _scope = self.scope();
        self.sketch.status()
    }

    pub fn tile(self, index: usize) -> Tile {
        let _scope = self.scope();
        let (row, col) = self.grid.signed_place(index);
        self.sketch.tile_at(row, col)
    }

    /// In reading order.
    pub fn tiles_in(self, rows: Range<i32>, cols: Range<i32>) -> Vec<Tile> {
        let _scope = self.scope();
        let mut tiles = Vec::with_capacity(rows.len() * cols.len());
        for row in rows {
            tiles.extend(cols.clone().map(|col| self.sketch.tile_at(row, col)));
        }
        tiles
    }

    pub fn tiles(self) -> Vec<Tile> {
        self.tiles_in(0..self.grid.rows as i32, 0..self.grid.cols as i32)
    }

    pub fn has_mine(self, index: usize) -> bool {
        let _scope = self.scope();
        let (row, col) = self.grid.signed_place(index);
        self.sketch.has_mine_at(row, col)
    }

    /// Where the mines are. It has none until they are laid.
    pub fn layout(self) -> Layout {
        let _scope = self.scope();
        let mut mines = Vec::with_capacity(self.grid.area());
        for row in 0..self.grid.rows as i32 {
            mines.extend((0..self.grid.cols as i32).map(|col| self.sketch.has_mine_at(row, col)));
        }
        Layout { grid: self.grid, mines: mines.into() }
    }

    /// A hash of the mines and of what the player sees. On a large board, the counts of open
    /// buttons and flags stand for most of the tiles.
    pub fn fingerprint(self) -> u64 {
        let status = self.status();
        let is_playing = status.state == State::Playing;
        let rows = self.grid.rows.min(FINGERPRINT_SIDE) as i32;
        let cols = self.grid.cols.min(FINGERPRINT_SIDE) as i32;

        let mut bytes = Vec::new();
        bytes.extend(u32::from(is_playing).to_le_bytes());
        bytes.extend((status.open as u32).to_le_bytes());
        bytes.extend((status.flags as u32).to_le_bytes());
        bytes.extend(self.tiles_in(0..rows, 0..cols).iter().map(|tile| tile.letter() as u8));
        bytes.extend(self.layout().mines.iter().map(|&has_mine| u8::from(has_mine)));
        hash(bytes.into_iter())
    }

    /// The sketch's own neighbors of a button, in its order.
    pub fn neighbors(self, index: usize) -> Vec<usize> {
        let _scope = self.scope();
        let (row, col) = self.grid.signed_place(index);
        let places = self.sketch.neighbors_of(row, col);
        places.into_iter().filter_map(|(row, col)| self.grid.find(row, col)).collect()
    }

    /// The addresses of a button's fields, which tell whose cell was read or written.
    pub fn memory(self, index: usize) -> Range<usize> {
        let _scope = self.scope();
        let (row, col) = self.grid.signed_place(index);
        self.sketch.memory_of(row, col)
    }

    /// Where this first press lays the mines in a spare game. `mouse_pressed` is not run there, so
    /// nothing opens and nothing is printed.
    pub fn try_out(self, settings: Settings, first_press: usize) -> Layout {
        let _scope = self.at(None).scope();
        let mut stream = RandomStream::for_board(settings.seed);
        let lay_mines = || {
            let spare = self.sketch.spare(settings);
            calls::refusing_all_calls(|| {
                SketchMessage::Open(first_press).send(&*spare, self.grid);
            });
            Look::new(&*spare, self.grid).layout()
        };
        without_side_effects(None, || stream.lend(lay_mines))
    }
}
