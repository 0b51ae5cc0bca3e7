//! What the painter makes, and the GPU draws.

use super::font::Font;
use super::icons::Icon;
use crate::sketch::Bitmap;
use crate::window::theme::Rgb;
use macroquad::math::{Rect, Vec2};

/// A larger sprite is made at this size, and stretched.
const MAX_SPRITE_SIDE: f32 = 1024.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub rect: Rect,
    /// The part of `rect` that shows.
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
    Ellipse {
        middle: Vec2,
        radii: Vec2,
        stroke: f32,
    },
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
