//! What only the pen draws: smooth shapes of any size, and pictures.

use super::{Coverage, MAX_STAMP, Painter, Stamp, inset, snap};
use crate::sketch::Bitmap;
use crate::window::theme::Rgb;
use macroquad::math::{Rect, Vec2};

fn between(one: Vec2, other: Vec2) -> Rect {
    let (start, size) = (one.min(other), (one - other).abs());
    Rect::new(start.x, start.y, size.x, size.y)
}

impl Painter {
    /// With room around it for its stroke and its smooth edge.
    fn smooth(&mut self, bounds: Rect, stroke: f32, coverage: Coverage, color: Rgb) {
        let rect = inset(bounds, -stroke / 2.0 - 1.0);
        self.push(rect, rect, coverage, color);
    }

    /// Its outline if it has a `stroke` of more than 0 pixels, and otherwise its inside.
    pub fn ellipse(&mut self, bounds: Rect, stroke: f32, color: Rgb) {
        // A flat one has no inside, and its outline is a line.
        if stroke > 0.0 || bounds.w.min(bounds.h) > 0.0 {
            let radii = Vec2 { x: (bounds.w / 2.0).max(0.25), y: (bounds.h / 2.0).max(0.25) };
            let middle = bounds.center();
            self.smooth(bounds, stroke, Coverage::Ellipse { middle, radii, stroke }, color);
        }
    }

    pub fn triangle(&mut self, [a, b, c]: [Vec2; 3], color: Rgb) {
        let turn = (b - a).perp_dot(c - a);
        if turn != 0.0 {
            let coverage = Coverage::Triangle(if turn > 0.0 { [a, b, c] } else { [a, c, b] });
            self.smooth(between(a.min(b).min(c), a.max(b).max(c)), 0.0, coverage, color);
        }
    }

    /// With round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, stroke: f32, color: Rgb) {
        // A level or upright line lies on whole pixels, or it would blur.
        let (stroke, is_straight) = (stroke.max(1.0), from.cmpeq(to));
        let stroke = if is_straight.any() { stroke.round() } else { stroke };
        let place =
            |at: Vec2| Vec2::select(is_straight, (at - stroke / 2.0).round() + stroke / 2.0, at);
        let (from, to) = (place(from), place(to));
        self.smooth(between(from, to), stroke, Coverage::Line { from, to, stroke }, color);
    }

    pub fn picture(&mut self, bitmap: Bitmap, place: Rect) {
        let rect = snap(place);
        let [width, height] = [rect.w, rect.h].map(|side| side.min(MAX_STAMP) as u16);
        self.stamp(Stamp::Picture(bitmap, width, height), rect, 0xffffff);
    }
}
