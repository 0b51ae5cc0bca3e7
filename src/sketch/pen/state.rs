//! What a pen holds, and how it notes a mark. None of this is generic over the sketch's types, so
//! an edit of the sketch does not build it again.

use crate::sketch::color::Ink;
use crate::sketch::mark::{Align, Mark, SIDE, Style};
use crate::sketch::picture::Picture;
use crate::sketch::runner;
use crate::sketch::transform::Transform;
use macroquad::math::{Vec2, vec2};
use std::cell::Cell;
use std::ops::Range;
use std::panic::Location;

const MAX_MARKS: usize = 200_000;

/// The sketch's line that has made a call.
pub(super) type Caller = &'static Location<'static>;

/// Draws on one button, or on the whole board. A button is 100 wide and 100 high, with (0, 0) at
/// its top left. The names and the order of the numbers are Processing's.
#[derive(Clone, Debug, Default)]
pub struct Pen {
    pub(crate) marks: Vec<Mark>,
    /// The text of every [`Mark::Text`].
    pub(crate) words: String,
    /// The corners of every shape.
    pub(crate) corners: Vec<Vec2>,
    /// The row and column of each button that `move_button` has moved, and how far in all.
    pub(in crate::sketch) moves: Vec<((i32, i32), Vec2)>,

    /// What was wrong with the first call that drew nothing.
    pub(super) first_problem: Option<String>,
    /// It was given a color that is not the theme's.
    pub(super) has_own_ink: bool,
    /// Each picture that it has drawn, once.
    pub(super) pictures: Vec<(&'static Picture, Caller)>,
    /// Where `words` has text that is not ASCII, and which the font may lack.
    pub(super) unusual_words: Vec<(Range<usize>, Caller)>,

    pub(in crate::sketch) frame: FrameInfo,
    pub(in crate::sketch) was_asked_the_time: Cell<bool>,
    /// The row and column of its button. `None` for a pen of the board.
    pub(super) button: Option<(i32, i32)>,
    /// How far `move_button` has moved that button.
    pub(super) shift: Vec2,
    pub(super) size: Vec2,
    /// The seed of the next random number.
    pub(super) seed: Cell<u64>,

    pub(super) state: PenState,
    /// One for each `push` that has had no `pop` yet.
    pub(super) saved: Vec<PenState>,
    /// The transform that the marks so far have left in force.
    marked_transform: Transform,
    pub(super) open_shape: Option<OpenShape>,
}

/// Two pens are equal if they have drawn the same, from whichever lines of the sketch.
impl PartialEq for Pen {
    fn eq(&self, other: &Pen) -> bool {
        self.marks == other.marks && self.words == other.words && self.corners == other.corners
    }
}

/// What a pen knows of the frame that it draws.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FrameInfo {
    /// In seconds.
    pub now: f64,
    /// When the latest move was made, in seconds.
    pub moved: f64,
    /// Where the mouse or a finger is, in the board pen's coordinates.
    pub pointer: Option<Vec2>,
}

/// What `push` saves.
#[derive(Clone, Copy, Debug)]
pub(super) struct PenState {
    pub transform: Transform,
    pub style: Style,
    /// The color of a line. It differs from an outline's at first, when only a line shows.
    pub line: Option<Ink>,
    pub text_size: f32,
    pub align: Align,
}

impl Default for PenState {
    fn default() -> PenState {
        PenState {
            transform: Transform::default(),
            style: Style { fill: Some(Ink::Text), stroke: None, weight: 4.0 },
            line: Some(Ink::Text),
            text_size: 76.0,
            align: Align::Center,
        }
    }
}

/// A shape between `begin_shape` and `end_shape`.
#[derive(Clone, Debug)]
pub(super) struct OpenShape {
    pub begun_by: Caller,
    /// Each is already transformed, since the pen may move or turn between two.
    pub corners: Vec<Vec2>,
}

impl OpenShape {
    pub fn lacks_end(&self) -> String {
        at_line(self.begun_by, "begin_shape has no end_shape, so that shape is not drawn.")
    }
}

impl Pen {
    /// Goes to this button, and takes the default style again. The marks so far stay.
    #[track_caller]
    pub(in crate::sketch) fn go_to_button(&mut self, row: i32, col: i32, seed: u64) {
        self.reset(Vec2::splat(SIDE), seed);
        self.button = Some((row, col));
        self.marked_transform = Transform::default();
        self.mark(Mark::Button(row, col));
    }

    /// Takes the default style again, for a surface of this size. The marks so far stay.
    pub(in crate::sketch) fn reset(&mut self, size: Vec2, seed: u64) {
        self.drop_open_shape();
        self.shift = Vec2::ZERO;
        self.size = size;
        self.seed.set(seed);
        self.state = PenState::default();
        self.saved.clear();
    }

    pub(super) fn drop_open_shape(&mut self) {
        if let Some(shape) = self.open_shape.take() {
            self.first_problem.get_or_insert_with(|| shape.lacks_end());
        }
    }

    /// Where its button's square, or the board, begins in the board pen's coordinates.
    pub(super) fn home(&self) -> Vec2 {
        let (row, col) = self.button.unwrap_or_default();
        vec2(col as f32, row as f32) * SIDE
    }

    /// From its coordinates as they are now to those that count from [`Pen::home`].
    pub(super) fn whole_transform(&self) -> Transform {
        let Transform { origin, x_axis } = self.state.transform;
        let origin = Vec2 { x: origin.x + self.shift.x, y: origin.y + self.shift.y };
        Transform { origin, x_axis }
    }

    #[track_caller]
    pub(super) fn mark(&mut self, mark: Mark) {
        watch_for_runaway();
        if self.is_full() {
            let sentence = || format!("A pen draws only the first {MAX_MARKS} things in a frame.");
            self.first_problem.get_or_insert_with(sentence);
            return;
        }
        // A transform is noted only once something is drawn under it.
        let transform = self.whole_transform();
        if transform != self.marked_transform {
            self.marked_transform = transform;
            self.marks.push(Mark::Transform(transform));
        }
        self.marks.push(mark);
    }

    /// Each corner of a shape counts as a mark.
    pub(super) fn is_full(&self) -> bool {
        self.marks.len() + self.corners.len() >= MAX_MARKS
    }
}

/// Stops a loop that would use the pen for ever.
#[track_caller]
pub(super) fn watch_for_runaway() {
    if runner::count_use() {
        runner::check_limits();
    }
}

/// The whole sentence about what a call has done wrong.
pub(super) fn at_line(caller: Caller, mistake: &str) -> String {
    format!("At line {} of {}, {mistake}", caller.line(), caller.file())
}
