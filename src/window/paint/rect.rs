//! Helpers for rectangles.

use macroquad::math::{Rect, Vec2};

/// Smaller by so much on each side, or larger if `by` is negative.
pub fn inset(rect: Rect, by: f32) -> Rect {
    Rect {
        x: rect.x + by,
        y: rect.y + by,
        w: (rect.w - 2.0 * by).max(0.0),
        h: (rect.h - 2.0 * by).max(0.0),
    }
}

pub fn around(center: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
}

pub fn square(center: Vec2, side: f32) -> Rect {
    around(center, side, side)
}

/// From the top left corner to the bottom right one.
pub fn between(start: Vec2, end: Vec2) -> Rect {
    Rect::new(start.x, start.y, end.x - start.x, end.y - start.y)
}

/// With each edge on the nearest whole pixel.
pub fn snap(rect: Rect) -> Rect {
    let x = rect.x.round();
    let y = rect.y.round();
    Rect { x, y, w: (rect.x + rect.w).round() - x, h: (rect.y + rect.h).round() - y }
}
