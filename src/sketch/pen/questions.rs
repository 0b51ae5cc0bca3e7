//! What a pen can be asked: the time, the mouse, the size and random numbers.

use super::problems::MAX_NUMBER;
use super::state::Pen;
use crate::sketch::number::{Number, to_f64};
use macroquad::math::Vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Far off any board, yet a place that the pen can draw at.
const NO_POINTER: Vec2 = Vec2::splat(-100_000.0);
const MAX_MILLIS_SINCE_MOVE: f64 = 10_000.0;

impl Pen {
    /// A fraction from `low` up to `high`. A pen gives the same ones in every frame of a game, so
    /// nothing flickers; add [`millis`](Pen::millis) for motion.
    pub fn random(&self, low: impl Number, high: impl Number) -> f64 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.get());
        self.seed.set(rng.random());
        let span = to_f64(high) - to_f64(low);
        to_f64(low) + rng.random::<f64>() * span
    }

    /// The milliseconds since the program started. While `draw` asks this, new frames keep coming.
    pub fn millis(&self) -> f64 {
        self.was_asked_the_time.set(true);
        self.frame.now * 1000.0
    }

    /// The milliseconds since the latest move. It stops at 10,000, and so do the frames.
    pub fn millis_since_move(&self) -> f64 {
        let millis = (self.frame.now - self.frame.moved) * 1000.0;
        if millis < MAX_MILLIS_SINCE_MOVE {
            self.was_asked_the_time.set(true);
        }
        millis.min(MAX_MILLIS_SINCE_MOVE)
    }

    /// Where the mouse or a finger is, as this pen counts after its moves, turns and scales. If
    /// there is none, far off the board.
    pub fn mouse_x(&self) -> f64 {
        self.pointer().x.into()
    }

    pub fn mouse_y(&self) -> f64 {
        self.pointer().y.into()
    }

    /// 100 for a button's pen, and 100 for each column for the board's.
    pub fn width(&self) -> f64 {
        self.size.x.into()
    }

    /// 100 for a button's pen, and 100 for each row for the board's.
    pub fn height(&self) -> f64 {
        self.size.y.into()
    }

    fn pointer(&self) -> Vec2 {
        let from_home = self.frame.pointer.unwrap_or(NO_POINTER) - self.home();
        let pointer = self.whole_transform().undo(from_home).unwrap_or(NO_POINTER);
        // At a small scale it could be further off than the pen can draw.
        pointer.clamp_length_max(MAX_NUMBER as f32 / 2.0)
    }
}
