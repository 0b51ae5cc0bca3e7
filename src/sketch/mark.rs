//! What a pen leaves for the window to paint. All places are in the pen's units.

use super::color::Ink;
use super::picture::Picture;
use super::tile::Tile;
use super::transform::Transform;
use macroquad::math::{Vec2, vec2};
use std::ops::Range;

/// The side of a button, as the pen counts.
pub(crate) const SIDE: f32 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// The marks after this are on the button in this row and column, and are not transformed.
    Button(i32, i32),
    /// The marks after this have this transform, from the corner of their button or of the board.
    Transform(Transform),
    Background(Ink),
    Figure(Figure, Style),
    Text {
        /// Where its text is in the pen's `words`.
        words: Range<usize>,
        /// The x that it is aligned to, and the y of its middle.
        at: [f32; 2],
        size: f32,
        align: Align,
        ink: Ink,
    },
    /// With the x and y of its top left corner, its width and its height.
    Image(&'static Picture, [f32; 4]),
    Edges {
        is_raised: bool,
        /// The fill that they are drawn on.
        on: Option<Ink>,
    },
    /// The flag or the mine that this tile has.
    Emblem(Tile),
}

/// Each has its numbers in the order that the pen takes them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A corner and a size.
    Rect([f32; 4]),
    /// A corner, a size and a radius.
    RoundedRect([f32; 5]),
    /// The middle and a size.
    Ellipse([f32; 4]),
    Arc(Arc),
    /// Three corners.
    Triangle([f32; 6]),
    /// Two ends.
    Line([f32; 4]),
    /// Where its corners are in the pen's `corners`.
    Shape(Range<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arc {
    /// The middle and a size.
    pub ellipse: [f32; 4],
    /// Both are in radians, from 0 to a whole turn.
    pub start: f32,
    pub sweep: f32,
}

impl Arc {
    pub fn middle(&self) -> Vec2 {
        vec2(self.ellipse[0], self.ellipse[1])
    }

    /// Points along it, from end to end. Lines between them are at most `tolerance` off the curve.
    pub fn points(&self, tolerance: f32) -> Vec<Vec2> {
        const MAX_LINES: f32 = 500.0;
        let radii = vec2(self.ellipse[2], self.ellipse[3]).abs() / 2.0;
        // A line across a small angle is about radius × angle² / 8 off its circle.
        let widest_angle = (8.0 * tolerance / radii.max_element()).sqrt();
        let lines = (self.sweep / widest_angle).ceil().clamp(2.0, MAX_LINES);
        let mut points = Vec::new();
        for number in 0..=lines as usize {
            let angle = self.start + self.sweep * number as f32 / lines;
            points.push(self.middle() + radii * Vec2::from_angle(angle));
        }
        points
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub fill: Option<Ink>,
    /// The color of an outline.
    pub stroke: Option<Ink>,
    pub weight: f32,
}

/// Which part of a text is at its x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// How far from its left end something of this width is anchored.
    pub(crate) fn anchor(self, width: f32) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Center => width / 2.0,
            Align::Right => width,
        }
    }
}
