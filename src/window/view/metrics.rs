//! The size of the screen, and of a unit on it.

use crate::platform::{HAS_ZOOM, Screen};
use macroquad::math::{Rect, Vec2, vec2};

/// The window as it opens, in logical pixels. In a larger one on a desktop, everything grows.
pub const BASE_SIZE: Vec2 = vec2(880.0, 700.0);

/// In units. Every layout fits in this.
pub const SMALLEST_SQUARE: Vec2 = vec2(300.0, 300.0);
/// Outside the step view, these will do too. The first is a phone at a zoom of 200%.
pub const SMALLEST_FOR_PLAY: [Vec2; 3] = [vec2(180.0, 320.0), SMALLEST_SQUARE, vec2(420.0, 240.0)];

/// The size of the window or of the page's canvas, and its scale.
#[derive(Clone, Copy)]
pub struct WindowMetrics {
    /// In pixels.
    pub size: Vec2,
    /// The pixels in a logical pixel.
    pub scale: f32,
}

impl WindowMetrics {
    pub fn of(screen: &Screen) -> WindowMetrics {
        WindowMetrics {
            size: macroquad::miniquad::window::screen_size().into(),
            scale: screen.scale(),
        }
    }

    pub(super) fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// The pixels in a unit. `text_scale` is how much larger the player wants all text. The unit
    /// grows only as long as the screen still holds one of the `smallest` sizes.
    pub(super) fn unit(self, text_scale: f32, smallest: &[Vec2]) -> f32 {
        // A browser's zoom leaves a smaller window, so growing with the window would undo the zoom.
        let grown = if HAS_ZOOM { self.scale } else { (self.size / BASE_SIZE).min_element() };
        let wanted = grown.max(self.scale) * text_scale;
        let limits = smallest.iter().map(|&size| (self.size / size).min_element());
        wanted.min(limits.fold(0.0, f32::max)).max(0.1)
    }
}
