//! The pen. It only notes marks; the window turns those into pixels, at whatever zoom it has.

use super::number::{Number, fraction};
use super::runner::watch;
use super::text::shortened;
use super::{Bitmap, Color, Ink, Picture, Tile};
use macroquad::math::Vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::cell::Cell;
use std::fmt::{Display, Write};
use std::ops::Range;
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
    /// Where its (0, 0) is to the board's pen, before and after `translate`.
    corner: Vec2,
    origin: Vec2,
    size: Vec2,
    style: Style,
    dice: Cell<u64>,
}

/// What a pen knows of the frame that it draws.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FrameInfo {
    /// In seconds: the time, and when the latest move was made.
    pub now: f64,
    pub moved: f64,
    /// To the board's pen.
    pub pointer: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub fill: Option<Ink>,
    pub stroke: Option<Ink>,
    pub weight: f32,
    /// Until `stroke` or `no_stroke`, shapes have no outline, but a line shows.
    line: Option<Ink>,
    text_size: f32,
}

impl Default for Style {
    fn default() -> Style {
        let text = Some(Ink::Text);
        Style { fill: text, stroke: None, weight: 4.0, line: text, text_size: 76.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A corner and a size.
    Rect([f32; 4]),
    /// The middle and a size.
    Ellipse([f32; 4]),
    Triangle([f32; 6]),
    Line([f32; 4]),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// The marks after this are on the button in this row and column.
    Button(i32, i32),
    /// The marks after this are moved by so much more.
    Translate(Vec2),
    Background(Ink),
    Figure(Figure, Style),
    Text {
        words: Range<usize>,
        at: [f32; 2],
        size: f32,
        ink: Ink,
    },
    Image(Bitmap, [f32; 4]),
    Edges {
        is_raised: bool,
        on: Option<Ink>,
    },
    /// The flag or the mine that this tile has.
    Emblem(Tile),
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
        if self.accepts("stroke_weight", &[fraction(weight)], 0.0..MAX_NUMBER) {
            self.style.weight = fraction(weight) as f32;
        }
    }

    /// The height of text. It starts at 76, which is the size of a button's number.
    #[track_caller]
    pub fn text_size(&mut self, size: impl Number) {
        if self.accepts("text_size", &[fraction(size)], 0.0..MAX_TEXT_SIZE) {
            self.style.text_size = fraction(size) as f32;
        }
    }

    /// Moves all that follows this far across and down.
    #[track_caller]
    pub fn translate(&mut self, x: impl Number, y: impl Number) {
        if let Some(by) = self.places("translate", [fraction(x), fraction(y)]).map(Vec2::from) {
            self.origin += by;
            self.mark(Mark::Translate(by));
        }
    }

    /// A rectangle with its top left corner at (x, y).
    #[track_caller]
    pub fn rect(&mut self, x: impl Number, y: impl Number, w: impl Number, h: impl Number) {
        self.figure("rect", [fraction(x), fraction(y), fraction(w), fraction(h)], Figure::Rect);
    }

    /// An ellipse with its middle at (x, y). It is a circle if `w` and `h` are equal.
    #[track_caller]
    pub fn ellipse(&mut self, x: impl Number, y: impl Number, w: impl Number, h: impl Number) {
        let numbers = [fraction(x), fraction(y), fraction(w), fraction(h)];
        self.figure("ellipse", numbers, Figure::Ellipse);
    }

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
        let numbers =
            [fraction(x1), fraction(y1), fraction(x2), fraction(y2), fraction(x3), fraction(y3)];
        self.figure("triangle", numbers, Figure::Triangle);
    }

    #[track_caller]
    pub fn line(&mut self, x1: impl Number, y1: impl Number, x2: impl Number, y2: impl Number) {
        self.figure("line", [fraction(x1), fraction(y1), fraction(x2), fraction(y2)], Figure::Line);
    }

    /// Words or a number, with their middle at (x, y).
    #[track_caller]
    pub fn text(&mut self, text: impl Display, x: impl Number, y: impl Number) {
        self.write(&text, [fraction(x), fraction(y)]);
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
        let numbers = [fraction(x), fraction(y), fraction(w), fraction(h)];
        match (picture.bitmap(), self.places("image", numbers)) {
            (Ok(bitmap), Some(place)) => self.mark(Mark::Image(bitmap, place)),
            (Ok(_), None) => {}
            (Err(sentence), _) => self.complain(|| sentence.clone()),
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
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(self.dice.get());
        self.dice.set(dice.random());
        fraction(low) + dice.random::<f64>() * (fraction(high) - fraction(low))
    }

    /// The milliseconds since the program started. Frames keep coming for as long as they ask this.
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
        (self.frame.pointer.unwrap_or(NO_POINTER) - self.origin).x.into()
    }

    pub fn mouse_y(&self) -> f64 {
        (self.frame.pointer.unwrap_or(NO_POINTER) - self.origin).y.into()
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

/// How marks are noted. None of this is generic, so an edit of the sketch does not build it again.
impl Pen {
    /// Makes it as good as new, for a surface with this corner and size, but keeps its marks.
    pub(super) fn reset(&mut self, corner: Vec2, size: Vec2, dice: u64) {
        if self.origin != self.corner {
            self.mark(Mark::Translate(self.corner - self.origin));
        }
        (self.corner, self.origin, self.size) = (corner, corner, size);
        self.style = Style::default();
        self.dice.set(dice);
    }

    #[track_caller]
    pub(super) fn mark(&mut self, mark: Mark) {
        if watch::is_due() {
            watch::check_limits();
        }
        if self.marks.len() < MAX_MARKS {
            self.marks.push(mark);
        } else {
            self.complain(|| format!("A pen draws only the first {MAX_MARKS} things in a frame."));
        }
    }

    #[track_caller]
    fn figure<const N: usize>(&mut self, name: &str, all: [f64; N], new: fn([f32; N]) -> Figure) {
        if let Some(figure) = self.places(name, all).map(new) {
            let is_line = matches!(figure, Figure::Line(_));
            let stroke = if is_line { self.style.line } else { self.style.stroke };
            self.mark(Mark::Figure(figure, Style { stroke, ..self.style }));
        }
    }

    #[track_caller]
    fn write(&mut self, text: &dyn Display, at: [f64; 2]) {
        let (Some(at), Some(ink)) = (self.places("text", at), self.style.fill) else { return };
        let (start, marks) = (self.words.len(), self.marks.len());
        let _ = write!(self.words, "{text}");
        let end = start + shortened(&self.words[start..]).len();
        if end > start {
            self.mark(Mark::Text { words: start..end, at, size: self.style.text_size, ink });
        }
        self.words.truncate(if self.marks.len() > marks { end } else { start });
    }

    #[track_caller]
    fn places<const N: usize>(&mut self, name: &str, numbers: [f64; N]) -> Option<[f32; N]> {
        let mut places = [0.0; N];
        for at in 0..N {
            places[at] = numbers[at] as f32;
        }
        self.accepts(name, &numbers, -MAX_NUMBER..MAX_NUMBER).then_some(places)
    }

    #[track_caller]
    fn accepts(&mut self, name: &str, numbers: &[f64], limits: Range<f64>) -> bool {
        let Range { start, end } = limits;
        let Some(number) = numbers.iter().find(|&&it| !(start <= it && it <= end)) else {
            return true;
        };
        let (line, file) = (Location::caller().line(), Location::caller().file());
        let rule = format!("it takes numbers from {start} to {end}");
        self.complain(|| format!("At line {line} of {file}, {name} got {number:?}, but {rule}."));
        false
    }

    fn complain(&mut self, sentence: impl FnOnce() -> String) {
        self.problem.get_or_insert_with(sentence);
    }
}
