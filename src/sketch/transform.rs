//! A move, a turn and a scale in one.

use macroquad::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transform {
    /// Where (0, 0) goes.
    pub origin: Vec2,
    /// Where a step of 1 to the right goes. Its direction is the turn, and its length is the scale.
    pub x_axis: Vec2,
}

impl Default for Transform {
    /// It changes nothing.
    fn default() -> Transform {
        Transform { origin: Vec2::ZERO, x_axis: Vec2::X }
    }
}

impl Transform {
    pub fn apply(self, point: Vec2) -> Vec2 {
        self.origin + self.x_axis.rotate(point)
    }

    /// The point that `apply` takes to this one. `None` at a scale of 0.
    pub fn undo(self, point: Vec2) -> Option<Vec2> {
        let offset = point - self.origin;
        let turned_back = Vec2::new(self.x_axis.dot(offset), self.x_axis.perp_dot(offset));
        Some(turned_back / self.x_axis.length_squared()).filter(|point| point.is_finite())
    }

    pub fn scale(self) -> f32 {
        self.x_axis.length()
    }

    /// Is it upright, but for the rounding errors of whole turns?
    pub fn is_upright(self) -> bool {
        self.x_axis.y.abs() <= self.x_axis.x * 1e-5
    }
}
