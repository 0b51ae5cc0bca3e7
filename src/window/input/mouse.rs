//! The mouse. A flag goes on at the press; a button opens, or chords, at the release.

use super::{Context, Intent, PressTarget};
use crate::platform::Button;
use crate::window::app::Press;
use crate::window::view::{Hold, Pointer};
use macroquad::math::Vec2;

#[derive(Default)]
pub struct Mouse {
    pointer: Pointer,
    down: Vec<Button>,
    /// Where the left button went down.
    from: PressTarget,
    /// The button that the only one down has flagged.
    flagged: Option<usize>,
}

impl Mouse {
    pub fn pointer(&self) -> Pointer {
        self.pointer
    }

    pub fn moved(&mut self, context: &Context, at: Vec2) -> Option<Intent> {
        self.pointer.at = Some(at);
        context.drag(self.from, at)
    }

    pub fn pressed(
        &mut self,
        context: &Context,
        button: Button,
        at: Vec2,
        ctrl: bool,
    ) -> Option<Intent> {
        if self.down.contains(&button) {
            // Its release was never seen.
            *self = Mouse::default();
        }
        let target = context.target(at);
        // A quick hand clicks the next covered button before it has let go of the last flag.
        if let (Some(flagged), PressTarget::Button(index)) = (self.flagged.take(), target)
            && index != flagged
            && !context.is_number(index)
        {
            self.down.clear();
        }
        self.down.push(button);
        let is_chord = button == Button::Middle || self.down.len() > 1;
        match (target, button) {
            (PressTarget::Button(_), _) if is_chord => self.pointer.holds = Some(Hold::Chord),
            (PressTarget::Button(index), _) => {
                let means_flag = ctrl || context.app.is_in_flag_mode();
                if button == Button::Right || means_flag && !context.is_number(index) {
                    self.pointer.at = Some(at);
                    self.flagged = Some(index).filter(|_| !context.is_number(index));
                    return Some(Intent::Press(Press::Flag, index));
                }
                self.pointer.holds = Some(Hold::Button);
            }
            (target, Button::Left) => {
                self.from = target;
                if let PressTarget::Control(choice) = target {
                    self.pointer.holds = Some(Hold::Control(choice));
                }
            }
            _ => {}
        }
        self.moved(context, at)
    }

    pub fn released(&mut self, context: &Context, button: Button, at: Vec2) -> Option<Intent> {
        self.down.remove(self.down.iter().position(|&down| down == button)?);
        // The first release acts and ends the hold, so the second of two buttons does nothing.
        let from = std::mem::take(&mut self.from);
        match (self.pointer.holds.take(), context.target(at)) {
            (Some(Hold::Chord), PressTarget::Button(index)) => {
                Some(Intent::Press(Press::Chord, index))
            }
            (Some(Hold::Button), PressTarget::Button(index)) => {
                // In flag mode a press that slid off a number must not open what it lands on.
                let press = if context.app.is_in_flag_mode() { Press::Chord } else { Press::Open };
                Some(Intent::Press(press, index))
            }
            _ => context.release(from, at).filter(|_| button == Button::Left),
        }
    }
}
