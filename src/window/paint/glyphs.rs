//! The pixels of letters. `thirds` is how many thirds of a pixel one is moved to the right.

use super::mask::Mask;
use super::rect::{between, inset};
use crate::font::{Font, Glyph};
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::Image;
use std::f32::consts::TAU;

/// What a regular letter lacks on each side of a bold one's strokes, as shares of the text size.
const THINNING: Vec2 = vec2(0.025, 0.019);
/// Thinning makes a letter lower too. This stretches it back to the height of the small letters.
const STRETCH: f32 = 1.065;
const THINNING_DIRECTIONS: u8 = 8;

/// The whole pixels that a glyph touches; `None` for a space.
pub fn glyph_pixels(glyph: Glyph, size: f32, thirds: u8) -> Option<Rect> {
    let bounds = glyph.bounds?;
    let start = bounds.point() * size + shift(thirds);
    let end = start + bounds.size() * size;
    Some(between(start.floor(), end.ceil()))
}

pub fn glyph_image(font: Font, letter: char, size: f32, thirds: u8) -> Image {
    let glyph = font.glyph(letter);
    let pixels = glyph_pixels(glyph, size, thirds).unwrap_or_default();
    let filled = |area: Rect, stretch: f32, offset: Vec2| {
        // A font's y goes up, and the screen's goes down.
        let scale = vec2(size, -size * stretch) / font.em();
        let mut mask = Mask::new(area.size(), scale, shift(thirds) + offset - area.point());
        font.outline(glyph, &mut mask);
        mask.image()
    };
    if font != Font::Regular {
        return filled(pixels, 1.0, Vec2::ZERO);
    }

    // A thinner letter is what the bold one still covers, whichever way it is nudged.
    let room_to_move = (size * 0.1).ceil();
    let area = inset(pixels, -room_to_move);
    let onto_baseline = vec2(0.0, THINNING.y * size);
    let mut image = filled(area, STRETCH, onto_baseline);
    for number in 0..THINNING_DIRECTIONS {
        let angle = TAU * f32::from(number) / f32::from(THINNING_DIRECTIONS);
        let nudge = Vec2::from_angle(angle) * THINNING * size;
        let nudged = filled(area, STRETCH, onto_baseline + nudge);
        for (byte, other) in image.bytes.iter_mut().zip(nudged.bytes) {
            *byte = other.min(*byte);
        }
    }
    image.sub_image(Rect { x: room_to_move, y: room_to_move, ..pixels })
}

fn shift(thirds: u8) -> Vec2 {
    vec2(f32::from(thirds) / 3.0, 0.0)
}
