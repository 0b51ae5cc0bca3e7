//! Fingers: a tap opens, a long press flags, a drag pans and a pinch zooms.
//!
//! A button opens only when a finger lifts, since until then it may be the first of a pinch.

use super::context::{InputContext, PressTarget};
use super::intent::Intent;
use crate::platform::TouchPhase;
use crate::window::app::Press;
use crate::window::view::{Hold, Pointer};
use macroquad::math::Vec2;

/// In seconds.
const LONG_PRESS: f64 = 0.4;
/// A finger that has stayed for so many seconds is only resting.
const REST: f64 = 2.0;
/// How far a finger may slide, in logical pixels, and still tap.
const TAP_SLACK: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// It may still be a tap, or become a long press.
    Tapping,
    /// A long press that opens when it ends.
    Holding,
    /// It does nothing more, unless it moves.
    Resting,
    Dragging,
}

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    /// What it came down on, where, and when.
    target: PressTarget,
    start: Vec2,
    since: f64,
    /// Where it came down, until it drags.
    at: Vec2,
    gesture: Gesture,
}

impl Finger {
    fn is_still_at(&self, context: &InputContext, at: Vec2) -> bool {
        self.at.distance(at) <= TAP_SLACK * context.scene.scale
    }

    fn is_on_board(&self) -> bool {
        matches!(self.target, PressTarget::Button(_))
    }

    /// The board's button under it, unless a key or a dropped file has changed the screen since.
    fn button(&self, context: &InputContext) -> Option<usize> {
        match self.target {
            PressTarget::Button(index) if context.target(self.at) == self.target => Some(index),
            _ => None,
        }
    }

    /// What it means by lifting where it came down.
    fn tap(&self, context: &InputContext) -> Option<Intent> {
        if matches!(self.gesture, Gesture::Resting | Gesture::Dragging) {
            return None;
        }
        let app = context.app;
        let Some(index) = self.button(context) else {
            let has_rested = app.games().now() - self.since >= REST;
            return if has_rested { None } else { context.release_control(self.target, self.at) };
        };
        if app.coach().shows_neighbors() {
            Some(Intent::Point(index))
        } else if self.gesture == Gesture::Tapping && app.is_in_flag_mode() {
            Some(Intent::Press(Press::FlagOrChord, index))
        } else {
            Some(Intent::Press(Press::Open, index))
        }
    }
}

#[derive(Default)]
pub struct Touch {
    /// The latest two that came down on something, oldest first. So a thumb that holds the screen
    /// by its edge is not among them.
    fingers: Vec<Finger>,
}

impl Touch {
    /// The finger that may still press something. Only the latest can: the other is resting.
    fn pressing(&self) -> Option<&Finger> {
        let latest = self.fingers.last()?;
        match latest.gesture {
            Gesture::Tapping | Gesture::Holding => Some(latest),
            Gesture::Resting | Gesture::Dragging => None,
        }
    }

    pub fn pointer(&self) -> Option<Pointer> {
        let finger = self.pressing()?;
        let holds = match finger.target {
            PressTarget::Button(_) => Some(Hold::Button),
            PressTarget::Control(choice) => Some(Hold::Control(choice)),
            _ => None,
        };
        Some(Pointer { at: Some(finger.at), holds })
    }

    /// Where the latest finger is, whatever it is doing.
    pub fn position(&self) -> Option<Vec2> {
        self.fingers.last().map(|finger| finger.at)
    }

    /// When a finger on the board next changes its meaning just by staying.
    pub fn long_press_due(&self) -> Option<f64> {
        let finger = self.pressing()?;
        let delay = if finger.gesture == Gesture::Tapping { LONG_PRESS } else { REST };
        finger.is_on_board().then_some(finger.since + delay)
    }

    pub fn touched(
        &mut self,
        context: &InputContext,
        phase: TouchPhase,
        id: u64,
        at: Vec2,
    ) -> Option<Intent> {
        if phase == TouchPhase::Started {
            return self.land(context, id, at);
        }
        let number = self.fingers.iter().position(|finger| finger.id == id)?;
        if phase == TouchPhase::Moved {
            return self.slide(context, number, at);
        }
        let finger = self.fingers.remove(number);
        let is_tap = phase == TouchPhase::Ended && finger.is_still_at(context, at);
        if is_tap { finger.tap(context) } else { None }
    }

    fn land(&mut self, context: &InputContext, id: u64, at: Vec2) -> Option<Intent> {
        self.fingers.retain(|finger| finger.id != id);
        let target = context.target(at);
        if target == PressTarget::Nothing {
            return None;
        }
        if self.fingers.len() == 2 {
            self.fingers.remove(0);
        }

        let now = context.app.games().now();
        let mut gesture = Gesture::Tapping;
        if let Some(other) = self.fingers.first_mut() {
            // Beside a finger that has long been still, this one can tap. Else the two may pinch.
            if other.gesture == Gesture::Dragging || now - other.since < LONG_PRESS {
                gesture = Gesture::Resting;
            }
            other.gesture = Gesture::Resting;
        }
        self.fingers.push(Finger { id, target, start: at, since: now, at, gesture });
        context.drag_scroll_bar(target, at)
    }

    fn slide(&mut self, context: &InputContext, number: usize, at: Vec2) -> Option<Intent> {
        let before = self.fingers[number];
        let scroll_bar_drag = context.drag_scroll_bar(before.target, at);
        let may_still_tap = before.gesture != Gesture::Dragging && before.is_still_at(context, at);
        if may_still_tap && scroll_bar_drag.is_none() {
            return None;
        }
        for finger in &mut self.fingers {
            finger.gesture = Gesture::Dragging;
        }
        self.fingers[number].at = at;

        let is_pinch = self.fingers.len() == 2
            && self.fingers.iter().all(Finger::is_on_board)
            && !context.app.dialogs().is_open();
        if scroll_bar_drag.is_some() {
            scroll_bar_drag
        } else if is_pinch {
            Some(pinch(self.fingers[1 - number].at, before.at, at))
        } else {
            Some(context.scroll_at(before.start, before.at - at))
        }
    }

    /// What a finger means by having stayed until now. Call it in each frame.
    pub fn wait(&mut self, context: &InputContext) -> Option<Intent> {
        if context.app.games().now() < self.long_press_due()? {
            return None;
        }
        let is_alone = self.fingers.len() == 1;
        let finger = self.fingers.last_mut()?;
        let is_long_press = is_alone && finger.gesture == Gesture::Tapping;
        finger.gesture = Gesture::Resting;
        if !is_long_press {
            return None;
        }
        let index = finger.button(context)?;
        if context.app.is_in_flag_mode() || context.is_open_at(finger.at) {
            finger.gesture = Gesture::Holding;
            return None;
        }
        Some(Intent::Press(Press::Flag, index))
    }
}

/// One finger has moved, and the board stays still under the other, which is at `pivot`.
fn pinch(pivot: Vec2, from: Vec2, to: Vec2) -> Intent {
    let factor = to.distance(pivot).max(1.0) / from.distance(pivot).max(1.0);
    // A zoom explains only the move towards or away from the pivot. Scroll by half of the rest.
    let sideways = (to - pivot) - (from - pivot) * factor;
    Intent::Zoom { factor, around: pivot, then_scroll: -sideways / 2.0 }
}
