//! What the painter makes, and the GPU draws.

use super::icons::Icon;
use crate::font::Font;
use crate::sketch::Bitmap;
use crate::window::theme::Rgb;
use macroquad::math::{Rect, Vec2};

/// A larger sprite is made at this size, and stretched.
pub const MAX_SPRITE_SIDE: f32 = 1024.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// As it is before it is turned around its middle.
    pub rect: Rect,
    /// Where its x axis points. That is [`Vec2::X`] unless it is turned.
    pub direction: Vec2,
    /// The part of the screen that it paints on.
    pub shown: Rect,
    pub coverage: Coverage,
    /// It is opaque: `alpha` says how solid the quad is.
    pub color: Rgb,
    pub alpha: u8,
}

/// Which part of a quad is painted. A shape with a `stroke` of more than 0 is only its outline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coverage {
    Solid,
    Sprite(Sprite),
    /// The outline of a flat triangle is a line.
    Triangle {
        corners: [Vec2; 3],
        stroke: f32,
    },
    /// The two sides of a polygon that meet at the first of these points. Its inside is clockwise
    /// from the side to the second, up to the side to the third.
    Corner {
        points: [Vec2; 3],
        stroke: f32,
    },
    /// It is in the middle of its quad, as a box is.
    Ellipse {
        radii: Vec2,
        stroke: f32,
    },
    Box {
        half_size: Vec2,
        /// Of its corners. With 0, its outline has sharp ones too.
        radius: f32,
        stroke: f32,
    },
}

impl Quad {
    /// Does it show a sprite other than pixel for pixel?
    pub fn needs_smoothing(&self) -> bool {
        let Coverage::Sprite(sprite) = self.coverage else { return false };
        let is_large = self.rect.w.max(self.rect.h) > MAX_SPRITE_SIDE;
        is_large || self.is_turned() || matches!(sprite, Sprite::Picture { .. })
    }

    pub fn is_turned(&self) -> bool {
        self.direction.x != 1.0 || self.direction.y != 0.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sprite {
    Icon {
        icon: Icon,
        side: u16,
    },
    /// `thirds` is how many thirds of a pixel it is moved to the right.
    Glyph {
        font: Font,
        letter: char,
        size: u16,
        thirds: u8,
    },
    Picture {
        bitmap: Bitmap,
        width: u16,
        height: u16,
    },
}

/// The size at which to make a sprite that is shown this large.
pub fn sprite_size(pixels: f32) -> u16 {
    pixels.min(MAX_SPRITE_SIDE) as u16
}
