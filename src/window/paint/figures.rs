//! What only the pen draws: smooth shapes of any size, and pictures.

use super::{Coverage, MAX_STAMP, Painter, Stamp, inset, snap};
use crate::sketch::Bitmap;
use crate::window::theme::Rgb;
use macroquad::math::{BVec2, Rect, Vec2};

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

    pub fn triangle(&mut self, corners @ [a, b, c]: [Vec2; 3], color: Rgb) {
        if (b - a).perp_dot(c - a) != 0.0 {
            self.three_corners(corners, 0.0, color);
        }
    }

    /// With round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, stroke: f32, color: Rgb) {
        self.outline(&[from, to], stroke, color);
    }

    /// Through two or three corners. It is one quad, so a see-through color is even.
    pub fn outline(&mut self, corners: &[Vec2], stroke: f32, color: Rgb) {
        // A level or upright side lies on whole pixels, or it would blur.
        let is_shared =
            |at: Vec2, axis| corners.iter().filter(|it| it[axis] == at[axis]).count() > 1;
        let is_straight = |at| BVec2::new(is_shared(at, 0), is_shared(at, 1));
        let has_straight = corners.iter().any(|&at| is_straight(at).any());
        let stroke = if has_straight { stroke.round() } else { stroke }.max(1.0);
        let place =
            |at| Vec2::select(is_straight(at), (at - stroke / 2.0).round() + stroke / 2.0, at);
        self.three_corners([0, 1, 2].map(|it| place(corners[it % corners.len()])), stroke, color);
    }

    fn three_corners(&mut self, corners @ [a, b, c]: [Vec2; 3], stroke: f32, color: Rgb) {
        let (start, end) = (a.min(b).min(c), a.max(b).max(c));
        let bounds = Rect::new(start.x, start.y, end.x - start.x, end.y - start.y);
        self.smooth(bounds, stroke, Coverage::Triangle { corners, stroke }, color);
    }

    pub fn picture(&mut self, bitmap: Bitmap, place: Rect) {
        let rect = snap(place);
        let [width, height] = [rect.w, rect.h].map(|side| side.min(MAX_STAMP) as u16);
        self.stamp(Stamp::Picture(bitmap, width, height), rect, 0xffffff);
    }
}
