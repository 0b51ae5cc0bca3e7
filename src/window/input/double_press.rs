//! Ignores the second half of a double click, tap or Enter where it would do harm.
//!
//! The first half has worked a control, and may have left the board or another control in its
//! place. The second half was not meant for that.

use super::context::{InputContext, PressTarget};
use crate::platform::Key;
use crate::window::app::{Action, Choice};
use macroquad::math::Vec2;

/// In seconds, as Windows has it.
const DOUBLE_CLICK: f64 = 0.5;

/// Where a press came from.
#[derive(Clone, Copy, PartialEq)]
pub enum PressOrigin {
    /// A press within `reach` pixels of this one counts as in the same place.
    Pointer {
        at: Vec2,
        reach: f32,
    },
    Key(Key),
}

impl PressOrigin {
    fn is_repeated_by(self, second: PressOrigin) -> bool {
        match (self, second) {
            (PressOrigin::Pointer { at, reach }, PressOrigin::Pointer { at: second_at, .. }) => {
                at.distance(second_at) <= reach
            }
            _ => self == second,
        }
    }
}

struct FirstPress {
    origin: PressOrigin,
    /// The control that it worked.
    control: Option<Choice>,
    /// `None` until the next frame, so that slow work on the first half uses none of the time.
    expires: Option<f64>,
}

#[derive(Default)]
pub struct DoublePressGuard {
    first: Option<FirstPress>,
}

impl DoublePressGuard {
    /// Takes note of a press that may be the first half of a double one.
    pub fn arm(&mut self, origin: PressOrigin, control: Option<Choice>) {
        self.first = Some(FirstPress { origin, control, expires: None });
    }

    /// Its time starts with the next frame, so that must come at once.
    pub fn needs_frame(&self) -> bool {
        self.first.as_ref().is_some_and(|first| first.expires.is_none())
    }

    pub fn begin_frame(&mut self, now: f64) {
        let Some(first) = &mut self.first else { return };
        match first.expires {
            None => first.expires = Some(now + DOUBLE_CLICK),
            Some(expires) if now >= expires => self.first = None,
            Some(_) => {}
        }
    }

    /// Takes a press, and says whether to ignore it.
    pub fn swallows(&mut self, context: &InputContext, origin: PressOrigin) -> bool {
        let Some(first) = self.first.take() else { return false };
        if !first.origin.is_repeated_by(origin) {
            return false;
        }
        if let PressOrigin::Pointer { at, .. } = origin
            && let Some(control) = first.control
            && context.target(at) == PressTarget::Control(control)
        {
            // The same control is still there. Do not arm again, so that a third click works.
            return is_spoiled_by_second_press(context, control);
        }
        self.arm(first.origin, first.control);
        true
    }
}

/// Would a second press take back or skip what the first did, or cost another try in a race?
fn is_spoiled_by_second_press(context: &InputContext, control: Choice) -> bool {
    let cycles =
        matches!(control, Choice::Action(Action::Theme | Action::PlaySteps) | Choice::Line(_));
    let is_switch = context.app.choice_state(control).is_on.is_some();
    cycles || is_switch || control == Action::Restart.into()
}
