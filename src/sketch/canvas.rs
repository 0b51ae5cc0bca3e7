//! What the sketch draws on: it says which buttons are in view, and hands out the pens.

use super::mark::Mark;
use super::pen::{FrameInfo, Pen, SIDE};
use super::text::shortened;
use crate::grid::Grid;
use macroquad::math::{Vec2, vec2};
use std::ops::Range;

/// The shipped sketch leaves about this many marks on a button.
const MARKS_PER_BUTTON: usize = 4;

/// The part of the board that is in view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Canvas {
    rows: Range<i32>,
    cols: Range<i32>,
    pub(crate) status_text: String,
    pub(crate) button_pen: Pen,
    pub(crate) board_pen: Pen,
    board_size: Vec2,
    /// The game's seed, from which each pen gets its random numbers.
    seed: u64,
}

impl Canvas {
    /// The rows in view.
    pub fn rows(&self) -> Range<i32> {
        self.rows.clone()
    }

    /// The columns in view.
    pub fn cols(&self) -> Range<i32> {
        self.cols.clone()
    }

    /// The pen for one button.
    #[track_caller]
    pub fn button_pen(&mut self, row: i32, col: i32) -> &mut Pen {
        let corner = vec2(col as f32, row as f32) * SIDE;
        // Each button has random numbers of its own.
        let place = (row as u64) << 32 | u64::from(col as u32);
        self.button_pen.reset(corner, Vec2::splat(SIDE), self.seed ^ place);
        self.button_pen.mark(Mark::Button(row, col));
        &mut self.button_pen
    }

    /// The pen that draws over the whole board. The button in row 2 and column 3 has its top left
    /// corner at (300, 200).
    pub fn board_pen(&mut self) -> &mut Pen {
        // Its random numbers differ from each button's, and from those it had earlier in the frame.
        let seed = !self.seed ^ self.board_pen.marks.len() as u64;
        self.board_pen.reset(Vec2::ZERO, self.board_size, seed);
        &mut self.board_pen
    }

    /// Puts your own words in the status bar, such as `format!("Lives: {lives}")`.
    pub fn status_text(&mut self, text: impl ToString) {
        self.status_text = shortened(&text.to_string()).into();
    }
}

/// For the window and the checks.
impl Canvas {
    /// An empty canvas with these rows and columns in view.
    #[doc(hidden)]
    pub fn new(rows: Range<i32>, cols: Range<i32>) -> Canvas {
        Canvas { rows, cols, ..Canvas::default() }
    }

    /// Tells the pens about the frame that they draw.
    pub(crate) fn for_frame(mut self, grid: Grid, seed: u64, frame: FrameInfo) -> Canvas {
        self.board_size = vec2(grid.cols as f32, grid.rows as f32) * SIDE;
        self.seed = seed;
        self.button_pen.frame = frame;
        self.board_pen.frame = frame;
        self.button_pen.marks.reserve(MARKS_PER_BUTTON * self.num_buttons());
        self
    }

    /// How many buttons are in view.
    pub(crate) fn num_buttons(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    /// Does the drawing depend on the time?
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
}
