//! The mouse. A flag goes on at the press; a button opens, or chords, at the release.

use super::context::{InputContext, PressTarget};
use super::intent::Intent;
use crate::platform::Button;
use crate::window::app::Press;
use crate::window::view::{Hold, Pointer};
use macroquad::math::Vec2;

#[derive(Default)]
pub struct Mouse {
    pointer: Pointer,
    /// The mouse buttons that are down.
    down: Vec<Button>,
    /// What the left button went down on, if that was not a button of the board.
    left_target: PressTarget,
    /// The board's button that the latest press flagged.
    just_flagged: Option<usize>,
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
        if self.has_moved_on_from_flag(context, at) {
            self.down.clear();
        }
        self.just_flagged = None;
        self.down.push(button);
        self.pointer.at = Some(at);

        if let PressTarget::Button(index) = target {
            let is_covered = !context.is_open_at(at);
            let left_flags = is_covered && (ctrl || context.app.is_in_flag_mode());
            if button == Button::Middle || self.down.len() > 1 {
                self.pointer.holds = Some(Hold::Chord);
            } else if button == Button::Right || left_flags {
                self.just_flagged = is_covered.then_some(index);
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

    /// A quick hand clicks the next covered button before it has let go of the last flag. Those are
    /// two clicks, and not a chord.
    fn has_moved_on_from_flag(&self, context: &InputContext, at: Vec2) -> bool {
        let Some(flagged) = self.just_flagged else { return false };
        let PressTarget::Button(index) = context.target(at) else { return false };
        index != flagged && !context.is_open_at(at)
    }

    pub fn released(&mut self, context: &InputContext, button: Button, at: Vec2) -> Option<Intent> {
        if !self.down.contains(&button) {
            return None;
        }
        self.down.retain(|&down| down != button);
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
