//! What the sketch draws on, and says what its buttons are on. It has no pixels yet.

use super::text::shortened;
use super::{FrameInfo, Mark, Pen, SIDE};
use crate::grid::Grid;
use macroquad::math::{Vec2, vec2};
use std::ops::Range;

/// What a button is, as far as the player can tell.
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

impl Tile {
    pub(crate) fn is_open(self) -> bool {
        matches!(self, Tile::Open(_) | Tile::HitMine)
    }

    /// As text mode prints it.
    pub(crate) fn letter(self) -> char {
        match self {
            Tile::Covered => '.',
            Tile::Flag => 'F',
            Tile::Open(count) => char::from_digit(count as u32, 10).unwrap_or('?'),
            Tile::HitMine => 'X',
            Tile::Mine | Tile::FlaggedMine => '*',
            Tile::WrongFlag => '!',
        }
    }

    pub(crate) fn is_raised(self) -> bool {
        matches!(self, Tile::Covered | Tile::Flag | Tile::FlaggedMine)
    }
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
    /// The sketch has named its tiles, and leaves their looks to the library.
    pub(crate) has_tiles: bool,
    pub(crate) status: Status,
    pub(crate) status_text: String,
    pub(crate) button_pen: Pen,
    pub(crate) board_pen: Pen,
    board_size: Vec2,
    seed: u64,
}

impl Canvas {
    /// A canvas of covered tiles.
    pub fn new(rows: Range<i32>, cols: Range<i32>) -> Canvas {
        let tiles = vec![Tile::Covered; rows.len() * cols.len()];
        Canvas { rows, cols, tiles, ..Canvas::default() }
    }

    /// Tells the pens about the frame that they draw.
    pub(crate) fn for_frame(mut self, grid: Grid, seed: u64, frame: FrameInfo) -> Canvas {
        self.board_size = vec2(grid.cols as f32, grid.rows as f32) * SIDE;
        self.seed = seed;
        self.button_pen.frame = frame;
        self.board_pen.frame = frame;
        self.button_pen.marks.reserve(4 * self.tiles.len());
        self
    }

    /// The pen for one button.
    #[track_caller]
    pub fn button_pen(&mut self, row: i32, col: i32) -> &mut Pen {
        let place = (row as u64) << 32 | u64::from(col as u32);
        self.button_pen.take_up(
            vec2(col as f32, row as f32) * SIDE,
            Vec2::splat(SIDE),
            self.seed ^ place,
        );
        self.button_pen.mark(Mark::Button(row, col));
        &mut self.button_pen
    }

    /// The pen that draws over the whole board. The button in row 2 and column 3 has its top left
    /// corner at (300, 200).
    pub fn board_pen(&mut self) -> &mut Pen {
        let dice = !self.seed ^ self.board_pen.marks.len() as u64;
        self.board_pen.take_up(Vec2::ZERO, self.board_size, dice);
        &mut self.board_pen
    }

    /// Puts your own words in the status bar, such as `format!("Lives: {lives}")`.
    pub fn status_text(&mut self, text: impl ToString) {
        self.status_text = shortened(&text.to_string()).into();
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.button_pen.was_asked_the_time.get() || self.board_pen.was_asked_the_time.get()
    }

    /// A sentence about something that could not be drawn.
    pub(crate) fn problem(&self) -> Option<&String> {
        self.button_pen.problem.as_ref().or(self.board_pen.problem.as_ref())
    }

    /// All the text that was drawn.
    pub(crate) fn texts(&self) -> [&str; 3] {
        [&self.button_pen.words, &self.board_pen.words, &self.status_text]
    }

    /// The rows in view.
    pub fn rows(&self) -> Range<i32> {
        self.rows.clone()
    }

    /// The columns in view.
    pub fn cols(&self) -> Range<i32> {
        self.cols.clone()
    }

    /// Says what one button is, and gives it the usual looks. One out of view is left out.
    #[inline]
    pub fn draw_tile(&mut self, row: i32, col: i32, tile: Tile) {
        self.has_tiles = true;
        if let Some(slot) = self.slot(row, col) {
            self.tiles[slot] = tile;
        }
    }

    /// Says how the game stands.
    pub fn draw_status(&mut self, state: State, num_open: i32, num_flags: i32) {
        let (open, flags) = (num_open.max(0) as usize, num_flags.max(0) as usize);
        self.status = Status { state, open, flags };
    }

    /// The tile at a row and column that is in view.
    pub fn tile(&self, row: i32, col: i32) -> Option<Tile> {
        self.slot(row, col).map(|slot| self.tiles[slot])
    }

    #[inline]
    fn slot(&self, row: i32, col: i32) -> Option<usize> {
        let Canvas { rows, cols, .. } = self;
        (rows.start <= row && row < rows.end && cols.start <= col && col < cols.end)
            .then(|| ((row - rows.start) * (cols.end - cols.start) + col - cols.start) as usize)
    }
}
