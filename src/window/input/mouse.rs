//! The mouse. A flag goes on at the press; a button opens, or chords, at the release.
//!
//! A second mouse button that goes down in the same place makes a chord of the two, and takes that
//! flag back. Once the pointer has moved on, the flag was meant, and it stays.

use super::context::{InputContext, PressTarget};
use super::intent::Intent;
use crate::platform::Button;
use crate::window::app::Press;
use crate::window::view::{Hold, Pointer};
use macroquad::math::Vec2;

/// In logical pixels: how far a hand may slip between the two presses of a chord.
const SLIP: f32 = 8.0;

/// A press that has flagged, and may yet turn out to be half of a chord.
#[derive(Clone, Copy)]
struct FlagPress {
    index: usize,
    at: Vec2,
    /// How many moves the player had made before it.
    moves_before: usize,
}

impl FlagPress {
    fn is_in_same_place(self, context: &InputContext, at: Vec2) -> bool {
        let scene = context.scene;
        // On a board of tiny buttons, that many pixels would reach the middle of the next one.
        let slip = (SLIP * scene.scale).min(scene.viewport.tile / 2.0);
        self.at.distance(at) <= slip || context.target(at) == PressTarget::Button(self.index)
    }
}

fn moves_made(context: &InputContext) -> usize {
    context.app.play().history().moves_made().count()
}

#[derive(Default)]
pub struct Mouse {
    pointer: Pointer,
    /// The mouse buttons that are down.
    down: Vec<Button>,
    /// What the left button went down on, if that was not a button of the board.
    left_target: PressTarget,
    /// The latest press, for as long as its mouse button is down.
    flag_press: Option<FlagPress>,
}

impl Mouse {
    pub fn pointer(&self) -> Pointer {
        self.pointer
    }

    pub fn moved(&mut self, context: &InputContext, at: Vec2) -> Option<Intent> {
        self.pointer.at = Some(at);
        context.drag_scroll_bar(self.left_target, at)
    }

    pub fn pressed(
        &mut self,
        context: &InputContext,
        button: Button,
        at: Vec2,
        ctrl: bool,
    ) -> Option<Intent> {
        if self.down.contains(&button) {
            // Its release was never seen.
            *self = Mouse::default();
        }
        let target = context.target(at);
        let flag_press = self.flag_press.take();
        self.down.push(button);
        self.pointer.at = Some(at);

        if let Some(flag_press) = flag_press {
            if flag_press.is_in_same_place(context, at) {
                self.pointer.holds = Some(Hold::Chord);
                let has_flagged = moves_made(context) == flag_press.moves_before + 1;
                return has_flagged.then_some(Intent::TakeBackFlag);
            }
            // A quick hand clicks the next covered button before it has let go of the last flag.
            // Those are two clicks, and not a chord.
            if matches!(target, PressTarget::Button(_)) && !context.is_open_at(at) {
                self.down = vec![button];
            }
        }
        if let PressTarget::Button(index) = target {
            let is_covered = !context.is_open_at(at);
            let left_flags = is_covered && (ctrl || context.app.is_in_flag_mode());
            if button == Button::Middle || self.down.len() > 1 {
                self.pointer.holds = Some(Hold::Chord);
            } else if button == Button::Right || left_flags {
                let moves_before = moves_made(context);
                self.flag_press = is_covered.then_some(FlagPress { index, at, moves_before });
                return Some(Intent::Press(Press::Flag, index));
            } else {
                self.pointer.holds = Some(Hold::Button);
            }
        } else if button == Button::Left {
            self.left_target = target;
            if let PressTarget::Control(choice) = target {
                self.pointer.holds = Some(Hold::Control(choice));
            }
        }
        context.drag_scroll_bar(self.left_target, at)
    }

    pub fn released(&mut self, context: &InputContext, button: Button, at: Vec2) -> Option<Intent> {
        if !self.down.contains(&button) {
            return None;
        }
        self.down.retain(|&down| down != button);
        self.flag_press = None;
        // The first release acts and ends the hold, so the second of two buttons does nothing.
        let held = self.pointer.holds.take();
        let left_target = std::mem::take(&mut self.left_target);
        match (held, context.target(at)) {
            (Some(Hold::Chord), PressTarget::Button(index)) => {
                Some(Intent::Press(Press::Chord, index))
            }
            (Some(Hold::Button), PressTarget::Button(index)) => {
                // In flag mode a press that slid off a number must not open what it lands on.
                let press = if context.app.is_in_flag_mode() { Press::Chord } else { Press::Open };
                Some(Intent::Press(press, index))
            }
            _ if button == Button::Left => context.release_control(left_target, at),
            _ => None,
        }
    }
}
