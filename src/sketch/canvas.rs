//! What the sketch draws on: a rectangle of tiles and a status, with no pixels yet.

use super::Sketch;
use crate::grid::Grid;
use std::ops::Range;

/// The picture on one button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    Covered,
    Flag,
    /// An open button, with its count of mines. 0 is drawn blank.
    Open(i32),
    /// The mine that lost the game.
    HitMine,
    /// After a loss: a mine that had no flag.
    Mine,
    /// After a loss: a mine that had a flag.
    FlaggedMine,
    /// After a loss: a flag with no mine under it.
    WrongFlag,
}

/// Whether the game goes on, or how it ended and with what message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Playing,
    Won(&'static str),
    Lost(&'static str),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Status {
    pub state: State,
    pub open: usize,
    pub flags: usize,
}

/// The part of the board that is in view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Canvas {
    rows: Range<i32>,
    cols: Range<i32>,
    /// In reading order, so a canvas of the whole board is indexed as the [`Grid`] is.
    pub(crate) tiles: Vec<Tile>,
    pub(crate) status: Status,
}

impl Canvas {
    /// A canvas of covered tiles.
    pub fn new(rows: Range<i32>, cols: Range<i32>) -> Canvas {
        let tiles = vec![Tile::Covered; rows.len() * cols.len()];
        Canvas { rows, cols, tiles, status: Status::default() }
    }

    /// The rows in view.
    pub fn rows(&self) -> Range<i32> {
        self.rows.clone()
    }

    /// The columns in view.
    pub fn cols(&self) -> Range<i32> {
        self.cols.clone()
    }

    /// Draws one button. A button that is out of view is left out.
    pub fn draw_tile(&mut self, row: i32, col: i32, tile: Tile) {
        if let Some(slot) = self.slot(row, col) {
            self.tiles[slot] = tile;
        }
    }

    /// Fills in the status bar.
    pub fn draw_status(&mut self, state: State, num_open: i32, num_flags: i32) {
        let (open, flags) = (num_open.max(0) as usize, num_flags.max(0) as usize);
        self.status = Status { state, open, flags };
    }

    /// What was drawn at a row and column that is in view.
    pub fn tile(&self, row: i32, col: i32) -> Option<Tile> {
        self.slot(row, col).map(|slot| self.tiles[slot])
    }

    fn slot(&self, row: i32, col: i32) -> Option<usize> {
        let Canvas { rows, cols, .. } = self;
        (rows.start <= row && row < rows.end && cols.start <= col && col < cols.end)
            .then(|| ((row - rows.start) * (cols.end - cols.start) + col - cols.start) as usize)
    }
}

/// The library's ways to look at a game, all by having it draw.
impl dyn Sketch + '_ {
    fn look(&self, rows: Range<i32>, cols: Range<i32>) -> Canvas {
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
        self.look(0..grid.rows as i32, 0..grid.cols as i32).tiles
    }
}
