//! Smooth shapes of any size, and pictures. With a `stroke` of more than 0 pixels a shape is its
//! outline, and otherwise its inside.

use super::{Coverage, MAX_STAMP, Painter, Stamp, inset, snap};
use crate::sketch::Bitmap;
use crate::window::theme::{Rgb, with_alpha};
use macroquad::math::{BVec2, Rect, Vec2};

impl Painter {
    /// With room around it for its stroke and its smooth edge.
    fn smooth(&mut self, bounds: Rect, stroke: f32, coverage: Coverage, color: Rgb) {
        let rect = inset(bounds, -stroke / 2.0 - 1.0);
        self.push(rect, rect, coverage, color);
    }

    pub fn ellipse(&mut self, bounds: Rect, stroke: f32, color: Rgb) {
        // A flat one has no inside, and its outline is a line.
        if stroke > 0.0 || bounds.w.min(bounds.h) > 0.0 {
            let radii = Vec2 { x: (bounds.w / 2.0).max(0.25), y: (bounds.h / 2.0).max(0.25) };
            let middle = bounds.center();
            self.smooth(bounds, stroke, Coverage::Ellipse { middle, radii, stroke }, color);
        }
    }

    /// It is one quad, so a see-through color is even.
    pub fn triangle(&mut self, corners: [Vec2; 3], stroke: f32, color: Rgb) {
        let (corners @ [a, b, c], stroke) = sharpened(corners, stroke);
        if stroke > 0.0 || (b - a).perp_dot(c - a) != 0.0 {
            let (start, end) = (a.min(b).min(c), a.max(b).max(c));
            let bounds = Rect::new(start.x, start.y, end.x - start.x, end.y - start.y);
            self.smooth(bounds, stroke, Coverage::Triangle { corners, stroke }, color);
        }
    }

    pub fn picture(&mut self, bitmap: Bitmap, place: Rect, alpha: u8) {
        let rect = snap(place);
        let [width, height] = [rect.w, rect.h].map(|side| side.min(MAX_STAMP) as u16);
        self.stamp(Stamp::Picture(bitmap, width, height), rect, with_alpha(0xffffff, alpha));
    }
}

/// A level or upright side of an outline lies on whole pixels, or it would blur.
fn sharpened(corners: [Vec2; 3], stroke: f32) -> ([Vec2; 3], f32) {
    let is_shared = |at: Vec2, axis| corners.iter().any(|&it| it != at && it[axis] == at[axis]);
    let is_straight = |at| BVec2::from([0, 1].map(|axis| stroke > 0.0 && is_shared(at, axis)));
    let has_straight = corners.iter().any(|&at| is_straight(at).any());
    let stroke = if has_straight { stroke.round() } else { stroke };
    let place = |at| Vec2::select(is_straight(at), (at - stroke / 2.0).round() + stroke / 2.0, at);
    (corners.map(place), stroke)
}
