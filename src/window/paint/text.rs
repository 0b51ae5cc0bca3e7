//! Measures, wraps and paints text.

use super::glyphs::glyph_pixels;
use super::painter::Painter;
use super::quad::{Coverage, Sprite, sprite_size};
use crate::font::{CAP_HEIGHT, Font};
use crate::sketch::Align;
use crate::window::theme::Rgb;
use macroquad::math::{Rect, Vec2, vec2};

/// The distance between two lines, as a share of the text size.
pub const LINE_HEIGHT: f32 = 1.25;
/// Text shrinks to fit its place, but not below this size.
const SMALLEST_FITTED: f32 = 7.0;
/// Text below this size is placed in thirds of a pixel, or it would be spaced unevenly.
const SMALLEST_ON_WHOLE_PIXELS: f32 = 24.0;

pub fn text_width(text: &str, size: f32) -> f32 {
    Font::Bold.width(text) * size.round()
}

fn longest_word_width(text: &str, size: f32) -> f32 {
    text.split_whitespace().map(|word| text_width(word, size)).fold(0.0, f32::max)
}

/// Breaks text into lines at spaces, or anywhere in a word that is too long by itself.
pub fn wrap(text: &str, size: f32, width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while let Some(overflow) = first_overflow(rest, size, width) {
            let end = last_break(&rest[..overflow]).unwrap_or(overflow);
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines.push(rest);
    }
    lines
}

/// The byte at which the first letter starts that does not fit. A line's first letter always fits.
fn first_overflow(line: &str, size: f32, width: f32) -> Option<usize> {
    let mut used = 0.0;
    for (at, letter) in line.char_indices() {
        used += Font::Bold.glyph(letter).advance * size.round();
        if used > width && at > 0 && letter != ' ' {
            return Some(at);
        }
    }
    None
}

/// The last space at which the text may be broken. A place such as "(3, 4)" stays in one piece.
fn last_break(text: &str) -> Option<usize> {
    let is_of_row_number = |letter: char| letter.is_ascii_digit() || letter == ',';
    for (at, _) in text.rmatch_indices(' ') {
        let is_in_place = text[..at].trim_end_matches(is_of_row_number).ends_with('(');
        if at > 0 && !is_in_place {
            return Some(at);
        }
    }
    None
}

impl Painter {
    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, size: f32, align: Align, color: Rgb) {
        self.exact_text(text, at, size.round().max(1.0), align, color);
    }

    /// The same, but it is as wide as its size says, even if that is no whole number of pixels.
    pub fn exact_text(&mut self, text: &str, at: Vec2, size: f32, align: Align, color: Rgb) {
        let left = at.x - align.anchor(Font::Bold.width(text) * size);
        self.letters(text, self.font, at.with_x(left), size, color);
    }

    /// One line, in the middle of a box.
    pub fn centered(&mut self, text: &str, place: Rect, size: f32, color: Rgb) {
        self.text(text, place.center(), size, Align::Center, color);
    }

    /// One line in the fixed-width font. Returns the x at which it ends.
    pub fn code(&mut self, text: &str, at: Vec2, size: f32, color: Rgb) -> f32 {
        let text = text.replace('\t', " ");
        self.letters(&text, Font::Code, at, size.round().max(1.0), color)
    }

    /// Lines of text, midway between the top and the bottom of a box.
    pub fn lines(&mut self, lines: &[&str], place: Rect, size: f32, align: Align, color: Rgb) {
        let x = place.x + align.anchor(place.w);
        let first_y = place.center().y - (lines.len() as f32 - 1.0) * size * LINE_HEIGHT / 2.0;
        for (number, line) in lines.iter().enumerate() {
            self.text(
                line,
                vec2(x, first_y + number as f32 * size * LINE_HEIGHT),
                size,
                align,
                color,
            );
        }
    }

    /// Text that is wrapped, and made smaller if need be, to fit a box.
    pub fn fitted(&mut self, text: &str, place: Rect, size: f32, align: Align, color: Rgb) {
        let mut size = size.round();
        // A word as long as a link is split, since it would have to shrink past reading.
        let keeps_words_whole = longest_word_width(text, size / 2.0) <= place.w;
        loop {
            let lines = wrap(text, size, place.w);
            let is_too_tall = lines.len() as f32 * size * LINE_HEIGHT > place.h;
            let splits_word = keeps_words_whole && longest_word_width(text, size) > place.w;
            if !(is_too_tall || splits_word) || size <= SMALLEST_FITTED {
                self.lines(&lines, place, size, align, color);
                return;
            }
            size = (size * 0.94).floor();
        }
    }

    /// Returns the x at which the letters end.
    fn letters(&mut self, text: &str, font: Font, at: Vec2, size: f32, color: Rgb) -> f32 {
        let whole_size = size.round().max(1.0);
        let baseline = (at.y + whole_size * CAP_HEIGHT / 2.0).round();
        let uses_thirds = whole_size < SMALLEST_ON_WHOLE_PIXELS && text.len() > 1;
        let steps_per_pixel = if uses_thirds { 3.0 } else { 1.0 };
        let mut x = at.x;
        for letter in text.chars() {
            // Beyond ASCII, code too has the letters that `missing_letter` checks.
            let font = if font == Font::Code && !letter.is_ascii() { Font::Bold } else { font };
            let glyph = font.glyph(letter);
            let left = (x * steps_per_pixel).round() / steps_per_pixel;
            let thirds = ((left - left.floor()) * 3.0).round() as u8;
            if let Some(pixels) = glyph_pixels(glyph, whole_size, thirds) {
                let rect = Rect { x: pixels.x + left.floor(), y: pixels.y + baseline, ..pixels };
                let sprite = Sprite::Glyph { font, letter, size: sprite_size(whole_size), thirds };
                self.push(rect, Coverage::Sprite(sprite), color);
            }
            x += glyph.advance * size;
        }
        x
    }
}
