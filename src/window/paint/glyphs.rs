//! The pixels of letters. `thirds` is how many thirds of a pixel one is moved to the right.

use super::mask::Mask;
use super::rect::between;
use crate::font::{Font, Glyph};
use macroquad::math::{Rect, Vec2, vec2};

/// The whole pixels that a glyph touches; `None` for a space.
pub fn glyph_pixels(glyph: Glyph, size: f32, thirds: u8) -> Option<Rect> {
    let bounds = glyph.bounds?;
    let start = bounds.point() * size + shift(thirds);
    let end = start + bounds.size() * size;
    Some(between(start.floor(), end.ceil()))
}

pub fn glyph_mask(font: Font, letter: char, size: f32, thirds: u8) -> Mask {
    let glyph = font.glyph(letter);
    let pixels = glyph_pixels(glyph, size, thirds).unwrap_or_default();
    // A font's y goes up, and the screen's goes down.
    let scale = vec2(size, -size) / font.em();
    let mut mask = Mask::new(pixels.size(), scale, shift(thirds) - pixels.point());
    font.outline(glyph, &mut mask);
    mask
}

fn shift(thirds: u8) -> Vec2 {
    vec2(f32::from(thirds) / 3.0, 0.0)
}
