//! Pictures as lists of tinted rectangles. Only `gpu` needs a window.

mod atlas;
mod figures;
mod font;
mod gpu;
mod icons;
mod mask;

pub use font::{CODE_WIDTH, lacked_letter, text_width, wrap};
pub use gpu::{Gpu, window_icon};
pub use icons::{Icon, grid_line};

use super::theme::Rgb;
use crate::sketch::Bitmap;
use macroquad::math::{Rect, Vec2, vec2};

/// The distance between two lines, for each unit of text size.
pub const LINE: f32 = 1.25;

/// In pixels. A larger stamp is made at this size, and stretched.
const MAX_STAMP: f32 = 1024.0;

/// It is made anew for each size in pixels, which keeps it crisp at any scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stamp {
    Icon(Icon, u16),
    /// `thirds` is how many thirds of a pixel it is moved to the right.
    Glyph {
        id: u16,
        size: u16,
        thirds: u8,
    },
    Picture(Bitmap, u16, u16),
}

/// What of a quad is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coverage {
    Solid,
    Stamp(Stamp),
    /// The outline of a flat one is a line.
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
pub struct Quad {
    pub rect: Rect,
    /// The part of `rect` that shows.
    pub shown: Rect,
    pub coverage: Coverage,
    pub color: Rgb,
    pub alpha: u8,
}

/// The number is how many halves of a text are to the left of its anchor.
#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left = 0,
    Center = 1,
    Right = 2,
}

type Font = fn(char) -> font::Glyph;

pub struct Painter {
    pub quads: Vec<Quad>,
    pub clip: Rect,
    /// How solid the quads that follow are, at most.
    pub alpha: u8,
}

pub fn inset(rect: Rect, by: f32) -> Rect {
    Rect::new(rect.x + by, rect.y + by, (rect.w - 2.0 * by).max(0.0), (rect.h - 2.0 * by).max(0.0))
}

pub fn around(center: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
}

pub fn square(center: Vec2, side: f32) -> Rect {
    around(center, side, side)
}

/// On whole pixels.
pub fn snap(rect: Rect) -> Rect {
    let (x, y) = (rect.x.round(), rect.y.round());
    Rect::new(x, y, (rect.x + rect.w).round() - x, (rect.y + rect.h).round() - y)
}

impl Painter {
    pub fn new(clip: Rect) -> Painter {
        Painter { quads: Vec::new(), clip, alpha: 255 }
    }

    fn push(&mut self, rect: Rect, part: Rect, coverage: Coverage, color: Rgb) {
        let (clip, x, y) = (self.clip, part.x.max(self.clip.x), part.y.max(self.clip.y));
        let w = (part.x + part.w).min(clip.x + clip.w) - x;
        let h = (part.y + part.h).min(clip.y + clip.h) - y;
        if w > 0.0 && h > 0.0 {
            let (shown, alpha) = (Rect { x, y, w, h }, self.alpha.min(!(color >> 24) as u8));
            self.quads.push(Quad { rect, shown, coverage, color: color & 0xffffff, alpha });
        }
    }

    fn stamp(&mut self, stamp: Stamp, rect: Rect, color: Rgb) {
        self.push(rect, rect, Coverage::Stamp(stamp), color);
    }

    pub fn fill(&mut self, rect: Rect, color: Rgb) {
        let rect = snap(rect);
        self.push(rect, rect, Coverage::Solid, color);
    }

    /// The edge of a rectangle, drawn inside it.
    pub fn frame(&mut self, rect: Rect, width: f32, color: Rgb) {
        let (Rect { x, y, w, h }, width) = (snap(rect), width.round().max(1.0));
        // Sides that overlapped would darken a see-through color.
        if w.min(h) <= 2.0 * width {
            return self.fill(Rect::new(x, y, w.max(width), h.max(width)), color);
        }
        self.fill(Rect::new(x, y, w, width), color);
        self.fill(Rect::new(x, y + h - width, w, width), color);
        self.fill(Rect::new(x, y + width, width, h - 2.0 * width), color);
        self.fill(Rect::new(x + w - width, y + width, width, h - 2.0 * width), color);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Rgb) {
        let Rect { x, y, w, h } = snap(rect);
        let r = radius.min(w.min(h) / 2.0).floor().max(0.0);
        self.fill(Rect::new(x, y + r, w, h - 2.0 * r), color);
        for (top, down) in [(y, 0.0), (y + h - r, r)] {
            self.fill(Rect::new(x + r, top, w - 2.0 * r, r), color);
            for (left, across) in [(x, 0.0), (x + w - r, r)] {
                let disc = Rect::new(left - across, top - down, 2.0 * r, 2.0 * r);
                let stamp = Coverage::Stamp(Stamp::Icon(Icon::Disc, disc.w as u16));
                self.push(disc, Rect::new(left, top, r, r), stamp, color);
            }
        }
    }

    /// `place` is a square.
    pub fn icon(&mut self, icon: Icon, place: Rect, color: Rgb) {
        let side = place.w.round();
        let rect = Rect::new(place.x.round(), place.y.round(), side, side);
        self.stamp(Stamp::Icon(icon, side.min(MAX_STAMP) as u16), rect, color);
    }

    pub fn flag(&mut self, place: Rect, cloth: Rgb, pole: Rgb) {
        self.icon(Icon::Cloth, place, cloth);
        self.icon(Icon::Pole, place, pole);
    }

    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, size: f32, align: Align, color: Rgb) {
        let size = size.round().max(1.0);
        let x = at.x - text_width(text, size) * f32::from(align as u8) / 2.0;
        self.letters(text, font::glyph, at.with_x(x), size, color);
    }

    pub fn centered(&mut self, text: &str, place: Rect, size: f32, color: Rgb) {
        self.text(text, place.center(), size, Align::Center, color);
    }

    /// One line in the fixed-width face. Returns where it ends.
    pub fn code(&mut self, text: &str, at: Vec2, size: f32, color: Rgb) -> f32 {
        self.letters(text, font::code_glyph, at, size.round().max(1.0), color)
    }

    fn letters(&mut self, text: &str, font: Font, at: Vec2, size: f32, color: Rgb) -> f32 {
        let mut x = at.x;
        let baseline = (at.y + size * font::CAP_HEIGHT / 2.0).round();
        // On whole pixels, small letters would be spaced unevenly.
        let steps = if size < 24.0 && text.len() > 1 { 3.0 } else { 1.0 };
        let made = size.min(MAX_STAMP);
        for letter in text.chars() {
            let glyph = font(letter);
            let left = (x * steps).round() / steps;
            let thirds = ((left - left.floor()) * 3.0).round() as u8;
            if let Some(Rect { x, y, w, h }) = glyph.pixels(size, thirds) {
                let rect = Rect { x: x + left.floor(), y: y + baseline, w, h };
                self.stamp(Stamp::Glyph { id: glyph.id, size: made as u16, thirds }, rect, color);
            }
            x += glyph.advance * size;
        }
        x
    }

    /// Text that is wrapped, and made smaller if need be, to fit a box.
    pub fn fitted(&mut self, text: &str, place: Rect, size: f32, align: Align, color: Rgb) {
        let mut size = size.round();
        let longest_word =
            |size| text.split_whitespace().map(|word| text_width(word, size)).fold(0.0, f32::max);
        // A word as long as a link is split, since it would have to shrink past reading.
        let keeps_words = longest_word(size / 2.0) <= place.w;
        let lines = loop {
            let lines = wrap(text, size, place.w);
            let is_split = keeps_words && longest_word(size) > place.w;
            if size <= 7.0 || lines.len() as f32 * size * LINE <= place.h && !is_split {
                break lines;
            }
            size = (size * 0.94).floor();
        };
        self.lines(&lines, place, size, align, color);
    }

    /// Lines of text, midway between the top and the bottom of a box.
    pub fn lines(&mut self, lines: &[&str], place: Rect, size: f32, align: Align, color: Rgb) {
        let x = place.x + place.w * f32::from(align as u8) / 2.0;
        let first = place.center().y - (lines.len() as f32 - 1.0) * size * LINE / 2.0;
        for (number, line) in lines.iter().enumerate() {
            self.text(line, vec2(x, first + number as f32 * size * LINE), size, align, color);
        }
    }
}
