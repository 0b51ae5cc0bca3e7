//! Smooth shapes of any size, and pictures. With a `stroke` of more than 0 pixels a shape is its
//! outline, and otherwise its inside. Each is one quad, so a see-through color is even.

use super::painter::Painter;
use super::quad::{Coverage, MAX_SPRITE_SIDE, Sprite, sprite_size};
use super::rect::{between, inset, snap};
use crate::sketch::Bitmap;
use crate::window::theme::{Rgb, WHITE, with_alpha};
use macroquad::math::{Rect, Vec2};

/// A picture with no longer side than this is scaled anew for each size, and keeps sharp pixels.
const SMALL_PICTURE: u16 = 256;

impl Painter {
    /// With a `radius` of 0, its corners are sharp.
    pub fn rectangle(&mut self, mut bounds: Rect, radius: f32, mut stroke: f32, color: Rgb) {
        if self.turn.is_none() {
            // On whole pixels, its sides do not blur.
            stroke = stroke.round();
            let outside = snap(inset(bounds, -(stroke / 2.0).floor()));
            if radius <= 0.0 && stroke > 0.0 {
                return self.frame(outside, stroke, color);
            } else if radius <= 0.0 {
                return self.fill(outside, color);
            }
            bounds = inset(outside, stroke / 2.0);
        }
        if stroke > 0.0 || bounds.w.min(bounds.h) > 0.0 {
            let half_size = bounds.size() / 2.0;
            let radius = radius.clamp(0.0, half_size.min_element());
            let coverage = Coverage::Box { half_size, radius, stroke };
            self.push(with_smooth_edge(bounds, stroke), coverage, color);
        }
    }

    pub fn ellipse(&mut self, bounds: Rect, stroke: f32, color: Rgb) {
        // A flat one has no inside, and its outline is a line.
        if stroke > 0.0 || bounds.w.min(bounds.h) > 0.0 {
            let radii = Vec2 { x: (bounds.w / 2.0).max(0.25), y: (bounds.h / 2.0).max(0.25) };
            let coverage = Coverage::Ellipse { radii, stroke };
            self.push(with_smooth_edge(bounds, stroke), coverage, color);
        }
    }

    pub fn triangle(&mut self, corners: [Vec2; 3], mut stroke: f32, color: Rgb) {
        let mut corners = corners.map(|corner| self.on_screen(corner));
        if stroke > 0.0 {
            sharpen(&mut corners, &mut stroke);
        }
        let [a, b, c] = corners;
        let has_inside = (b - a).perp_dot(c - a) != 0.0;
        if stroke > 0.0 || has_inside {
            let bounds = between(a.min(b).min(c), a.max(b).max(c));
            let coverage = Coverage::Triangle { corners, stroke };
            self.push_upright(with_smooth_edge(bounds, stroke), coverage, color);
        }
    }

    /// It has round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, stroke: f32, color: Rgb) {
        self.triangle([from, to, from], stroke, color);
    }

    pub fn picture(&mut self, bitmap: Bitmap, place: Rect, alpha: u8) {
        let rect = snap(place);
        let Bitmap(image) = bitmap;
        let sprite = if image.width.max(image.height) <= SMALL_PICTURE {
            Sprite::Picture { bitmap, width: sprite_size(rect.w), height: sprite_size(rect.h) }
        } else {
            let width = next_size_up(rect.w).min(image.width);
            let height = next_size_up(rect.h).min(image.height);
            Sprite::Picture { bitmap, width, height }
        };
        self.push(rect, Coverage::Sprite(sprite), with_alpha(WHITE, alpha));
    }
}

/// Scaling a photo takes longer than a frame. So it is made in only a few sizes, from which the
/// graphics card goes the rest of the way.
fn next_size_up(pixels: f32) -> u16 {
    const STEP: f32 = 0.7;
    let mut size = MAX_SPRITE_SIDE;
    while size * STEP >= pixels.max(1.0) {
        size *= STEP;
    }
    size.ceil() as u16
}

/// Adds room for a shape's stroke, and for the pixel in which it fades out.
fn with_smooth_edge(bounds: Rect, stroke: f32) -> Rect {
    inset(bounds, -stroke / 2.0 - 1.0)
}

/// Moves each level or upright side of an outline onto whole pixels, where it does not blur.
fn sharpen(corners: &mut [Vec2; 3], stroke: &mut f32) {
    let original = *corners;
    let whole_stroke = stroke.round();
    let half = whole_stroke / 2.0;
    for corner in corners {
        let at = *corner;
        for axis in 0..2 {
            let is_on_straight_side =
                original.iter().any(|&other| other != at && other[axis] == at[axis]);
            if is_on_straight_side {
                corner[axis] = (at[axis] - half).round() + half;
                *stroke = whole_stroke;
            }
        }
    }
}
