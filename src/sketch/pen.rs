//! The pen. It only notes marks; the window turns those into pixels, at whatever zoom it has.

use super::color::Color;
use super::mark::{Figure, Mark, Style};
use super::number::{Number, to_f64};
use super::picture::Picture;
use super::runner;
use super::text::shortened;
use super::tile::Tile;
use macroquad::math::Vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::cell::Cell;
use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::panic::Location;

/// The side of a button, as the pen counts.
pub(crate) const SIDE: f32 = 100.0;
/// Ten times across the largest board.
const MAX_NUMBER: f64 = 1_000_000.0;
const MAX_TEXT_SIZE: f64 = 10_000.0;
const MAX_MARKS: usize = 200_000;
/// Far off any board, yet a place that the pen can draw at.
const NO_POINTER: Vec2 = Vec2::splat(-100_000.0);
const MAX_MILLIS_SINCE_MOVE: f64 = 10_000.0;

/// Draws on one button, or over the whole board. A button is 100 wide and 100 high, with (0, 0) at
/// its top left. The names and the order of the numbers are Processing's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pen {
    pub(crate) marks: Vec<Mark>,
    /// The text of every [`Mark::Text`].
    pub(crate) words: String,
    /// What was wrong with the first call that drew nothing.
    pub(crate) problem: Option<String>,
    pub(super) frame: FrameInfo,
    pub(super) was_asked_the_time: Cell<bool>,
    /// The top left corner of its button or of the board, in the board pen's coordinates.
    corner: Vec2,
    /// Where its (0, 0) is now. This is `corner` until `translate` moves it.
    origin: Vec2,
    size: Vec2,
    style: Style,
    /// The seed of the next random number.
    seed: Cell<u64>,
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

impl Pen {
    /// The color inside the shapes that follow, and of their text.
    pub fn fill(&mut self, color: Color) {
        self.style.fill = Some(color.0);
    }

    pub fn no_fill(&mut self) {
        self.style.fill = None;
    }

    /// The color of the lines and outlines that follow.
    pub fn stroke(&mut self, color: Color) {
        self.style.stroke = Some(color.0);
        self.style.line = Some(color.0);
    }

    pub fn no_stroke(&mut self) {
        self.style.stroke = None;
        self.style.line = None;
    }

    /// The width of lines and outlines. It starts at 4.
    #[track_caller]
    pub fn stroke_weight(&mut self, weight: impl Number) {
        if self.accepts("stroke_weight", &[to_f64(weight)], 0.0..=MAX_NUMBER) {
            self.style.weight = to_f64(weight) as f32;
        }
    }

    /// The height of text. It starts at 76, which is the size of a button's number.
    #[track_caller]
    pub fn text_size(&mut self, size: impl Number) {
        if self.accepts("text_size", &[to_f64(size)], 0.0..=MAX_TEXT_SIZE) {
            self.style.text_size = to_f64(size) as f32;
        }
    }

    /// Moves all that follows this far across and down.
    #[track_caller]
    pub fn translate(&mut self, x: impl Number, y: impl Number) {
        let Some([x, y]) = self.coordinates("translate", [to_f64(x), to_f64(y)]) else { return };
        let shift = Vec2::new(x, y);
        self.origin += shift;
        self.mark(Mark::Translate(shift));
    }

    /// A rectangle with its top left corner at (x, y).
    #[track_caller]
    pub fn rect(&mut self, x: impl Number, y: impl Number, w: impl Number, h: impl Number) {
        self.figure("rect", [to_f64(x), to_f64(y), to_f64(w), to_f64(h)], Figure::Rect);
    }

    /// An ellipse with its middle at (x, y). It is a circle if `w` and `h` are equal.
    #[track_caller]
    pub fn ellipse(&mut self, x: impl Number, y: impl Number, w: impl Number, h: impl Number) {
        let numbers = [to_f64(x), to_f64(y), to_f64(w), to_f64(h)];
        self.figure("ellipse", numbers, Figure::Ellipse);
    }

    /// A triangle with these three corners.
    #[track_caller]
    pub fn triangle(
        &mut self,
        x1: impl Number,
        y1: impl Number,
        x2: impl Number,
        y2: impl Number,
        x3: impl Number,
        y3: impl Number,
    ) {
        let numbers = [to_f64(x1), to_f64(y1), to_f64(x2), to_f64(y2), to_f64(x3), to_f64(y3)];
        self.figure("triangle", numbers, Figure::Triangle);
    }

    /// A line from (x1, y1) to (x2, y2).
    #[track_caller]
    pub fn line(&mut self, x1: impl Number, y1: impl Number, x2: impl Number, y2: impl Number) {
        self.figure("line", [to_f64(x1), to_f64(y1), to_f64(x2), to_f64(y2)], Figure::Line);
    }

    /// Words or a number, with their middle at (x, y).
    #[track_caller]
    pub fn text(&mut self, text: impl Display, x: impl Number, y: impl Number) {
        self.write(&text, [to_f64(x), to_f64(y)]);
    }

    /// A picture from [`load_image!`](crate::load_image), with its top left corner at (x, y).
    #[track_caller]
    pub fn image(
        &mut self,
        picture: &'static Picture,
        x: impl Number,
        y: impl Number,
        w: impl Number,
        h: impl Number,
    ) {
        let numbers = [to_f64(x), to_f64(y), to_f64(w), to_f64(h)];
        let Some(place) = self.coordinates("image", numbers) else { return };
        match picture.bitmap() {
            Ok(bitmap) => self.mark(Mark::Image(bitmap, place)),
            Err(sentence) => self.note_problem(|| sentence.to_string()),
        }
    }

    /// Paints all of a button. The board's pen paints what is behind and around the board.
    #[track_caller]
    pub fn background(&mut self, color: Color) {
        self.mark(Mark::Background(color.0));
    }

    /// A fraction from `low` up to `high`. A pen gives the same ones in every frame of a game, so
    /// nothing flickers; add [`millis`](Pen::millis) for motion.
    pub fn random(&self, low: impl Number, high: impl Number) -> f64 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.get());
        self.seed.set(rng.random());
        let span = to_f64(high) - to_f64(low);
        to_f64(low) + rng.random::<f64>() * span
    }

    /// The milliseconds since the program started. While `draw` asks this, new frames keep coming.
    pub fn millis(&self) -> f64 {
        self.was_asked_the_time.set(true);
        self.frame.now * 1000.0
    }

    /// The milliseconds since the latest move. It stops at 10,000, and so do the frames.
    pub fn millis_since_move(&self) -> f64 {
        let millis = (self.frame.now - self.frame.moved) * 1000.0;
        if millis < MAX_MILLIS_SINCE_MOVE {
            self.was_asked_the_time.set(true);
        }
        millis.min(MAX_MILLIS_SINCE_MOVE)
    }

    /// Where the mouse or a finger is, as this pen counts. If there is none, far off the board.
    pub fn mouse_x(&self) -> f64 {
        self.pointer().x.into()
    }

    pub fn mouse_y(&self) -> f64 {
        self.pointer().y.into()
    }

    /// 100 for a button's pen, and 100 for each column for the board's.
    pub fn width(&self) -> f64 {
        self.size.x.into()
    }

    /// 100 for a button's pen, and 100 for each row for the board's.
    pub fn height(&self) -> f64 {
        self.size.y.into()
    }

    /// The raised edges of a covered button, or the grid lines of an open one.
    #[track_caller]
    pub fn edges(&mut self, tile: Tile) {
        self.mark(Mark::Edges { is_raised: tile.is_raised(), on: self.style.fill });
    }

    #[track_caller]
    pub fn flag(&mut self) {
        self.mark(Mark::Emblem(Tile::Flag));
    }

    #[track_caller]
    pub fn mine(&mut self) {
        self.mark(Mark::Emblem(Tile::Mine));
    }

    /// A mine that goes off.
    #[track_caller]
    pub fn explosion(&mut self) {
        self.mark(Mark::Emblem(Tile::HitMine));
    }

    /// A mine with a small flag.
    #[track_caller]
    pub fn flagged_mine(&mut self) {
        self.mark(Mark::Emblem(Tile::FlaggedMine));
    }

    #[track_caller]
    pub fn crossed_flag(&mut self) {
        self.mark(Mark::Emblem(Tile::WrongFlag));
    }
}

/// How marks are noted. None of this is generic over the sketch's types, so an edit of the sketch
/// does not build it again.
impl Pen {
    /// Moves to a button or the board, with this corner and size, and takes the default style
    /// again. The marks so far stay.
    pub(super) fn reset(&mut self, corner: Vec2, size: Vec2, seed: u64) {
        if self.origin != self.corner {
            // This undoes `translate`.
            self.mark(Mark::Translate(self.corner - self.origin));
        }
        self.corner = corner;
        self.origin = corner;
        self.size = size;
        self.style = Style::default();
        self.seed.set(seed);
    }

    /// The picture that belongs on this tile, if it has one.
    pub(crate) fn emblem_of(&mut self, tile: Tile) {
        if !matches!(tile, Tile::Covered | Tile::Open(_)) {
            self.mark(Mark::Emblem(tile));
        }
    }

    #[track_caller]
    pub(super) fn mark(&mut self, mark: Mark) {
        if runner::count_use() {
            runner::check_limits();
        }
        if self.is_full() {
            self.note_problem(|| {
                format!("A pen draws only the first {MAX_MARKS} things in a frame.")
            });
        } else {
            self.marks.push(mark);
        }
    }

    fn is_full(&self) -> bool {
        self.marks.len() >= MAX_MARKS
    }

    fn pointer(&self) -> Vec2 {
        self.frame.pointer.unwrap_or(NO_POINTER) - self.origin
    }

    #[track_caller]
    fn figure<const N: usize>(
        &mut self,
        method: &str,
        numbers: [f64; N],
        make_figure: fn([f32; N]) -> Figure,
    ) {
        let Some(coordinates) = self.coordinates(method, numbers) else { return };
        let figure = make_figure(coordinates);
        let mut style = self.style;
        if let Figure::Line(_) = figure {
            style.stroke = style.line;
        }
        self.mark(Mark::Figure(figure, style));
    }

    #[track_caller]
    fn write(&mut self, text: &dyn Display, middle: [f64; 2]) {
        let Some(at) = self.coordinates("text", middle) else { return };
        let Some(ink) = self.style.fill else { return };
        let start = self.words.len();
        // Writing to a `String` fails only if the sketch's own `Display` does.
        let _ = write!(self.words, "{text}");
        let end = start + shortened(&self.words[start..]).len();
        // A full pen keeps no more marks, so it needs no more words.
        self.words.truncate(if self.is_full() { start } else { end });
        if end > start {
            self.mark(Mark::Text { words: start..end, at, size: self.style.text_size, ink });
        }
    }

    /// `None` if one of the numbers is out of range.
    #[track_caller]
    fn coordinates<const N: usize>(&mut self, method: &str, numbers: [f64; N]) -> Option<[f32; N]> {
        if !self.accepts(method, &numbers, -MAX_NUMBER..=MAX_NUMBER) {
            return None;
        }
        Some(numbers.map(|number| number as f32))
    }

    /// Are all the numbers in this range? If not, that is noted as the pen's problem.
    #[track_caller]
    fn accepts(&mut self, method: &str, numbers: &[f64], range: RangeInclusive<f64>) -> bool {
        let Some(wrong) = numbers.iter().find(|number| !range.contains(number)) else {
            return true;
        };
        let caller = Location::caller();
        self.note_problem(|| {
            let place = format!("line {} of {}", caller.line(), caller.file());
            let rule = format!("it takes numbers from {} to {}", range.start(), range.end());
            format!("At {place}, {method} got {wrong:?}, but {rule}.")
        });
        false
    }

    /// Only the first problem of a frame is kept, so later sentences are not even made.
    fn note_problem(&mut self, make_sentence: impl FnOnce() -> String) {
        self.problem.get_or_insert_with(make_sentence);
    }
}
