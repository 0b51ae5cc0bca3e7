//! Moving, turning and scaling.

use super::problems::MAX_NUMBER;
use super::state::{Pen, watch_for_runaway};
use crate::sketch::mark::SIDE;
use crate::sketch::number::{Number, to_f64};
use macroquad::math::{Vec2, vec2};

/// For all the calls of `scale` together.
const MAX_SCALE: f64 = 10_000.0;

impl Pen {
    /// Moves all that follows this far across and down.
    #[track_caller]
    pub fn translate(&mut self, x: impl Number, y: impl Number) {
        self.translate_by([to_f64(x), to_f64(y)]);
    }

    /// Turns all that follows clockwise around (0, 0). [`PI`](crate::PI) is half a turn.
    #[track_caller]
    pub fn rotate(&mut self, radians: impl Number) {
        self.rotate_by(to_f64(radians));
    }

    /// Makes all that follows this many times as large, from (0, 0) outwards.
    #[track_caller]
    pub fn scale(&mut self, factor: impl Number) {
        self.scale_by(to_f64(factor));
    }

    /// Saves the pen's place, turn, scale and style, until [`pop`](Pen::pop).
    #[track_caller]
    pub fn push(&mut self) {
        watch_for_runaway();
        self.saved.push(self.state);
    }

    /// Goes back to how the pen was at the latest [`push`](Pen::push).
    #[track_caller]
    pub fn pop(&mut self) {
        watch_for_runaway();
        match self.saved.pop() {
            Some(saved) => self.state = saved,
            None => self.refuse("pop has no push before it."),
        }
    }

    /// Moves this pen's button, by up to 100 each way. Unlike with [`translate`](Pen::translate),
    /// its clicks and hints move too. A click goes to the button whose middle is nearest.
    #[track_caller]
    pub fn move_button(&mut self, x: impl Number, y: impl Number) {
        self.move_button_by(to_f64(x), to_f64(y));
    }

    #[track_caller]
    fn translate_by(&mut self, numbers: [f64; 2]) {
        watch_for_runaway();
        let Some(by) = self.coordinates("translate", numbers) else { return };
        let transform = &mut self.state.transform;
        transform.origin = transform.apply(Vec2::from(by));
    }

    #[track_caller]
    fn rotate_by(&mut self, radians: f64) {
        watch_for_runaway();
        if self.accepts_angle("rotate", radians) {
            let turn = vec2(radians.cos() as f32, radians.sin() as f32);
            self.state.transform.x_axis = turn.rotate(self.state.transform.x_axis);
        }
    }

    #[track_caller]
    fn scale_by(&mut self, factor: f64) {
        watch_for_runaway();
        if !self.accepts("scale", &[factor], -MAX_NUMBER..=MAX_NUMBER) {
            return;
        }
        if f64::from(self.state.transform.scale()) * factor.abs() > MAX_SCALE {
            let mistake = format!("scale would make things over {MAX_SCALE} times as large.");
            return self.refuse(&mistake);
        }
        self.state.transform.x_axis *= factor as f32;
    }

    #[track_caller]
    fn move_button_by(&mut self, x: f64, y: f64) {
        watch_for_runaway();
        let Some(button) = self.button else {
            return self.refuse("move_button needs a button's pen. Call it in MSButton::draw.");
        };
        let in_all = [f64::from(self.shift.x) + x, f64::from(self.shift.y) + y];
        let farthest = f64::from(SIDE);
        if self.accepts("move_button", &in_all, -farthest..=farthest) {
            self.shift = vec2(in_all[0] as f32, in_all[1] as f32);
            self.moves.push((button, self.shift));
        }
    }
}
