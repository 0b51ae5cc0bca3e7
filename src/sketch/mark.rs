//! What a pen leaves for the window to paint. All places are in the pen's units.

use super::color::Ink;
use super::picture::Bitmap;
use super::tile::Tile;
use macroquad::math::Vec2;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// The marks after this are on the button in this row and column.
    Button(i32, i32),
    /// The marks after this are moved by so much more.
    Translate(Vec2),
    Background(Ink),
    Figure(Figure, Style),
    Text {
        /// Where its text is in the pen's `words`.
        words: Range<usize>,
        /// The x and y of its middle.
        at: [f32; 2],
        size: f32,
        ink: Ink,
    },
    /// With the x and y of its top left corner, its width and its height.
    Image(Bitmap, [f32; 4]),
    Edges {
        is_raised: bool,
        /// The fill that they are drawn on.
        on: Option<Ink>,
    },
    /// The flag or the mine that this tile has.
    Emblem(Tile),
}

/// Each has its numbers in the order that the pen takes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A corner and a size.
    Rect([f32; 4]),
    /// The middle and a size.
    Ellipse([f32; 4]),
    /// Three corners.
    Triangle([f32; 6]),
    /// Two ends.
    Line([f32; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub fill: Option<Ink>,
    /// The color of an outline.
    pub stroke: Option<Ink>,
    pub weight: f32,
    /// The color of a line. It differs from `stroke` at first, when a line shows but no outline
    /// does.
    pub(super) line: Option<Ink>,
    pub(super) text_size: f32,
}

impl Default for Style {
    fn default() -> Style {
        let ink = Some(Ink::Text);
        Style { fill: ink, stroke: None, weight: 4.0, line: ink, text_size: 76.0 }
    }
}
