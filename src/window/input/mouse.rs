//! The mouse. A flag goes on at the press; a button opens, or chords, at the release.

use super::{Shell, Target};
use crate::platform::Button;
use crate::progress::Kind;
use crate::sketch::{Sketch, Tile};
use crate::window::view::Hold;
use macroquad::math::Vec2;

#[derive(Default)]
pub struct Mouse {
    /// Left, middle and right.
    down: [bool; 3],
    /// Where the left button went down.
    from: Target,
}

impl Shell {
    pub(super) fn mouse_moved(&mut self, at: Vec2) {
        self.pointer.at = Some(at);
        if let Target::ScrollBar(axis) = self.mouse.from {
            self.app.camera.drag_bar(axis, at);
        }
    }

    pub(super) fn mouse_down(
        &mut self,
        game: &mut dyn Sketch,
        button: Button,
        at: Vec2,
        ctrl: bool,
    ) {
        if self.mouse.down[button as usize] {
            self.let_go();
        }
        self.mouse.down[button as usize] = true;
        (self.pointer.at, self.app.shows_cursor) = (Some(at), false);
        let [left, middle, right] = self.mouse.down;
        match (self.target(at), button) {
            (Target::Button(_), _) if middle || left && right => {
                self.pointer.holds = Some(Hold::Chord)
            }
            (Target::Button(index), _) => {
                let is_open = matches!(game.tile(self.app.play.grid(), index), Tile::Open(_));
                if right || (ctrl || self.app.flag_mode) && !is_open {
                    self.app.press(game, Kind::Flag, index);
                } else {
                    self.pointer.holds = Some(Hold::Button);
                }
            }
            (target, Button::Left) => {
                self.mouse.from = target;
                self.mouse_moved(at);
                if let Target::Control(action) = target {
                    self.hold(game, action);
                }
            }
            _ => {}
        }
    }

    pub(super) fn mouse_up(&mut self, game: &mut dyn Sketch, button: Button, at: Vec2) {
        if !std::mem::take(&mut self.mouse.down[button as usize]) {
            return;
        }
        // The first release acts and ends the hold, so the second of two buttons does nothing.
        let from = std::mem::take(&mut self.mouse.from);
        match (self.pointer.holds.take(), self.target(at)) {
            (Some(Hold::Chord), Target::Button(index)) => self.app.press(game, Kind::Chord, index),
            (Some(Hold::Button), Target::Button(index)) => {
                // In flag mode a press that slid off a number must not open what it lands on.
                let kind = if self.app.flag_mode { Kind::Chord } else { Kind::Open };
                self.app.press(game, kind, index);
            }
            _ if button == Button::Left => self.release(game, from, at, false),
            _ => {}
        }
        self.repeat = None;
    }
}
