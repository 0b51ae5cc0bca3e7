//! What the sketch draws on: it says which buttons are in view, and hands out the pens.

use super::arrangement::{Arrangement, Margins};
use super::mark::SIDE;
use super::number::{Number, to_f64};
use super::pen::{FrameInfo, Pen, out_of_range};
use super::text::shortened;
use crate::grid::Grid;
use macroquad::math::{Vec2, vec2};
use std::ops::Range;

/// The shipped sketch leaves about this many marks on a button.
const MARKS_PER_BUTTON: usize = 4;
const MAX_MARGIN: f64 = 10_000.0;

/// The part of the board that is in view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Canvas {
    rows: Range<i32>,
    cols: Range<i32>,
    pub(crate) status_text: String,
    pub(crate) background_pen: Pen,
    pub(crate) button_pen: Pen,
    pub(crate) board_pen: Pen,
    /// `None` unless the sketch has asked for some.
    margins: Option<Margins>,
    /// What was wrong with the margins that it has asked for.
    margins_problem: Option<String>,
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
        // Each button has random numbers of its own.
        let place = (row as u64) << 32 | u64::from(col as u32);
        self.button_pen.go_to_button(row, col, self.seed ^ place);
        &mut self.button_pen
    }

    /// The pen that draws over the whole board. The button in row 2 and column 3 has its top left
    /// corner at (300, 200).
    pub fn board_pen(&mut self) -> &mut Pen {
        // Its random numbers differ from each button's, and from those it had earlier in the frame.
        let seed = !self.seed ^ self.board_pen.marks.len() as u64;
        self.board_pen.reset(self.board_size, seed);
        &mut self.board_pen
    }

    /// As [`board_pen`](Canvas::board_pen), but it draws behind the buttons.
    pub fn background_pen(&mut self) -> &mut Pen {
        let seed = !self.seed ^ (1 << 32) ^ self.background_pen.marks.len() as u64;
        self.background_pen.reset(self.board_size, seed);
        &mut self.background_pen
    }

    /// Asks for room around the board, which is then fitted, zoomed and clicked with it. After
    /// `margins(0, 200, 0, 0)`, the board's pen can draw from y = -200 down.
    #[track_caller]
    pub fn margins(
        &mut self,
        left: impl Number,
        top: impl Number,
        right: impl Number,
        bottom: impl Number,
    ) {
        self.set_margins([to_f64(left), to_f64(top), to_f64(right), to_f64(bottom)]);
    }

    #[track_caller]
    fn set_margins(&mut self, numbers: [f64; 4]) {
        if let Some(sentence) = out_of_range("margins", &numbers, 0.0..=MAX_MARGIN) {
            self.margins_problem = Some(sentence);
            return;
        }
        let [left, top, right, bottom] = numbers.map(|number| number as f32 / SIDE);
        self.margins = Some(Margins { before: vec2(left, top), after: vec2(right, bottom) });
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
        self.background_pen.frame = frame;
        self.button_pen.frame = frame;
        self.board_pen.frame = frame;
        self.button_pen.marks.reserve(MARKS_PER_BUTTON * self.num_buttons());
        self
    }

    /// How many buttons are in view.
    pub(crate) fn num_buttons(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    /// From back to front.
    pub(crate) fn pens(&self) -> [&Pen; 3] {
        [&self.background_pen, &self.button_pen, &self.board_pen]
    }

    /// Does the drawing depend on the time?
    pub(crate) fn is_animated(&self) -> bool {
        self.pens().iter().any(|pen| pen.was_asked_the_time.get())
    }

    pub(crate) fn has_own_colors(&self) -> bool {
        self.pens().into_iter().any(Pen::has_own_colors)
    }

    /// A sentence about something that could not be drawn.
    pub(crate) fn problem(&self) -> Option<String> {
        self.margins_problem.clone().or_else(|| self.pens().into_iter().find_map(Pen::problem))
    }

    pub(crate) fn arrangement(&self) -> Arrangement {
        let has_drawn = self.pens().iter().any(|pen| !pen.marks.is_empty());
        // As a title screen does.
        let has_drawn_no_button = has_drawn && self.button_pen.marks.is_empty();
        let mut arrangement = Arrangement::default();
        arrangement.margins = self.margins.unwrap_or_default();
        arrangement.is_one_picture = self.margins.is_some() || has_drawn_no_button;
        for &(place, shift) in &self.button_pen.moves {
            arrangement.move_button(place, shift / SIDE);
        }
        arrangement
    }
}
