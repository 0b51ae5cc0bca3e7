//! Fingers: a tap opens, a long press flags, a drag pans and a pinch zooms.

use super::{Shell, Target};
use crate::platform::Finger;
use crate::progress::Kind;
use crate::sketch::{Sketch, Tile};
use crate::window::view::{Hold, Pointer};
use macroquad::math::Vec2;

/// In seconds.
const LONG_PRESS: f64 = 0.4;
/// How far a finger may slip, in logical pixels, and still tap.
const SLIP: f32 = 10.0;

#[derive(Default)]
pub struct Touch {
    /// The first two fingers, and where the view has followed each to.
    fingers: Vec<(u64, Vec2)>,
    /// What a single finger is on, as long as it may still be a tap.
    tap: Option<Target>,
    pub long_press_due: Option<f64>,
}

impl Shell {
    pub(super) fn touched(&mut self, game: &mut dyn Sketch, finger: Finger, id: u64, at: Vec2) {
        let known = self.touch.fingers.iter().position(|finger| finger.0 == id);
        match (finger, known) {
            (Finger::Down, _) => self.finger_down(game, id, at),
            (Finger::Move, Some(number)) => self.finger_moved(number, at),
            (Finger::Up | Finger::Cancel, Some(number)) => {
                let (_, from) = self.touch.fingers.remove(number);
                let is_tap = finger == Finger::Up && from.distance(at) <= SLIP * self.scale;
                match self.touch.tap.filter(|_| is_tap) {
                    Some(Target::Button(index)) => self.tap(game, index, self.app.flag_mode),
                    Some(target) => self.release(game, target, from, true),
                    None => {}
                }
                self.end_tap();
            }
            _ => {}
        }
    }

    fn finger_down(&mut self, game: &mut dyn Sketch, id: u64, at: Vec2) {
        self.end_tap();
        self.touch.fingers.retain(|finger| finger.0 != id);
        self.touch.fingers.truncate(1);
        self.touch.fingers.push((id, at));
        if self.touch.fingers.len() > 1 {
            return;
        }
        let target = self.target(at);
        (self.touch.tap, self.pointer.at, self.app.shows_cursor) = (Some(target), Some(at), false);
        match target {
            Target::Control(action) => self.hold(game, action),
            Target::Button(_) => {
                self.pointer.holds = Some(Hold::Button);
                self.touch.long_press_due = Some(self.app.now + LONG_PRESS);
            }
            _ => {}
        }
    }

    fn finger_moved(&mut self, number: usize, at: Vec2) {
        let from = self.touch.fingers[number].1;
        if self.touch.tap.is_some() && from.distance(at) <= SLIP * self.scale {
            return;
        }
        self.end_tap();
        self.touch.fingers[number].1 = at;
        match self.touch.fingers.get(1 - number).filter(|_| self.app.dialog.is_none()) {
            // The other finger has not moved, so the board stays still under it.
            Some(&(_, other)) => {
                let factor = at.distance(other).max(1.0) / from.distance(other).max(1.0);
                let turn = (at - other) - (from - other) * factor;
                self.app.camera.zoom_by(factor, other);
                self.app.camera.pan(-turn / 2.0);
            }
            None => self.scroll(from - at),
        }
    }

    pub(super) fn check_long_press(&mut self, game: &mut dyn Sketch) {
        if self.touch.long_press_due.is_some_and(|due| due <= self.app.now) {
            if let Some(Target::Button(index)) = self.touch.tap {
                self.tap(game, index, !self.app.flag_mode);
            }
            self.end_tap();
        }
    }

    /// A number chords, whether or not the touch would flag.
    fn tap(&mut self, game: &mut dyn Sketch, index: usize, flags: bool) {
        // A key or a dropped file may have changed the board since the finger came down.
        let grid = self.app.play.grid();
        if index < grid.area() && self.app.dialog.is_none() {
            let flags = flags && !matches!(game.tile(grid, index), Tile::Open(_));
            self.app.press(game, if flags { Kind::Flag } else { Kind::Open }, index);
        }
    }

    fn end_tap(&mut self) {
        (self.touch.tap, self.touch.long_press_due, self.repeat) = (None, None, None);
        self.pointer = Pointer::default();
    }
}
