//! Collects quads. This file has rectangles and icons; `figures`, `polygon` and `text` add the rest.

use super::icons::Icon;
use super::quad::{Coverage, Quad, Sprite, sprite_size};
use super::rect::{around, snap};
use crate::font::Font;
use crate::sketch::Transform;
use crate::window::theme::{OPAQUE, Rgb, alpha_of, with_alpha};
use macroquad::math::{Rect, Vec2};

pub struct Painter {
    /// From back to front.
    pub quads: Vec<Quad>,
    /// Of the quads that follow, only what is inside this shows.
    pub clip: Rect,
    /// The quads that follow are at most this solid.
    pub alpha: u8,
    /// From the places that follow to the screen. `fill`, `frame` and `rounded` cannot be turned.
    pub turn: Option<Transform>,
    /// Of the text that follows. Both weights are equally wide.
    pub font: Font,
}

impl Painter {
    pub fn new(clip: Rect) -> Painter {
        Painter { quads: Vec::new(), clip, alpha: OPAQUE, turn: None, font: Font::Bold }
    }

    /// Adds a quad, which shows only in this `part` of the screen.
    fn add(&mut self, rect: Rect, direction: Vec2, part: Rect, coverage: Coverage, color: Rgb) {
        // Not `Rect::intersect`: macroquad is not optimized in a debug build, and this runs for
        // every quad.
        let clip = self.clip;
        let x = part.x.max(clip.x);
        let y = part.y.max(clip.y);
        let w = (part.x + part.w).min(clip.x + clip.w) - x;
        let h = (part.y + part.h).min(clip.y + clip.h) - y;
        if w > 0.0 && h > 0.0 {
            self.quads.push(Quad {
                rect,
                direction,
                shown: Rect { x, y, w, h },
                coverage,
                color: with_alpha(color, OPAQUE),
                alpha: self.alpha.min(alpha_of(color)),
            });
        }
    }

    /// Adds a quad that is in the screen's own coordinates, whatever the turn.
    pub(super) fn push_upright(&mut self, rect: Rect, coverage: Coverage, color: Rgb) {
        self.add(rect, Vec2::X, rect, coverage, color);
    }

    pub(super) fn push(&mut self, rect: Rect, coverage: Coverage, color: Rgb) {
        let Some(turn) = self.turn else { return self.push_upright(rect, coverage, color) };
        if rect.w > 0.0 && rect.h > 0.0 {
            let middle = turn.apply(rect.center());
            let Vec2 { x: cos, y: sin } = turn.x_axis.abs();
            // With a pixel on each side, in which a sprite's edge fades out.
            let width = rect.w * cos + rect.h * sin + 2.0;
            let height = rect.w * sin + rect.h * cos + 2.0;
            let bounds = around(middle, width, height);
            self.add(around(middle, rect.w, rect.h), turn.x_axis, bounds, coverage, color);
        }
    }

    pub(super) fn on_screen(&self, point: Vec2) -> Vec2 {
        self.turn.map_or(point, |turn| turn.apply(point))
    }

    pub fn fill(&mut self, rect: Rect, color: Rgb) {
        self.push_upright(snap(rect), Coverage::Solid, color);
    }

    /// The edge of a rectangle, drawn inside it.
    pub fn frame(&mut self, rect: Rect, width: f32, color: Rgb) {
        let Rect { x, y, w, h } = snap(rect);
        let width = width.round().max(1.0);
        // Sides that overlapped would darken a see-through color.
        if w.min(h) <= 2.0 * width {
            self.fill(Rect::new(x, y, w.max(width), h.max(width)), color);
            return;
        }
        self.fill(Rect::new(x, y, w, width), color);
        self.fill(Rect::new(x, y + h - width, w, width), color);
        self.fill(Rect::new(x, y + width, width, h - 2.0 * width), color);
        self.fill(Rect::new(x + w - width, y + width, width, h - 2.0 * width), color);
    }

    /// A rectangle with round corners. It is three bands and four quarters of a disc.
    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Rgb) {
        let Rect { x, y, w, h } = snap(rect);
        let radius = radius.min(w.min(h) / 2.0).floor().max(0.0);
        let diameter = 2.0 * radius;
        let sprite = Coverage::Sprite(Sprite::Icon { icon: Icon::Disc, side: diameter as u16 });

        self.fill(Rect::new(x, y + radius, w, h - diameter), color);
        for (top, disc_top) in [(y, y), (y + h - radius, y + h - diameter)] {
            self.fill(Rect::new(x + radius, top, w - diameter, radius), color);
            for (left, disc_left) in [(x, x), (x + w - radius, x + w - diameter)] {
                let disc = Rect::new(disc_left, disc_top, diameter, diameter);
                let quarter = Rect::new(left, top, radius, radius);
                self.add(disc, Vec2::X, quarter, sprite, color);
            }
        }
    }

    /// `place` is a square.
    pub fn icon(&mut self, icon: Icon, place: Rect, color: Rgb) {
        let side = place.w.round();
        let rect = Rect::new(place.x.round(), place.y.round(), side, side);
        self.push(rect, Coverage::Sprite(Sprite::Icon { icon, side: sprite_size(side) }), color);
    }

    pub fn flag(&mut self, place: Rect, cloth: Rgb, pole: Rgb) {
        self.icon(Icon::Cloth, place, cloth);
        self.icon(Icon::Pole, place, pole);
    }
}
