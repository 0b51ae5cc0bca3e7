//! Fingers: a tap opens, a long press flags, a drag pans and a pinch zooms.
//!
//! A button opens only when a finger lifts, since until then it may be the first of a pinch.

use super::{Context, Intent, PressTarget};
use crate::platform::TouchPhase;
use crate::window::app::Press;
use crate::window::view::{Hold, Pointer};
use macroquad::math::Vec2;

/// In seconds.
const LONG_PRESS: f64 = 0.4;
/// A finger that has stayed this long is only resting.
const REST: f64 = 2.0;
/// How far a finger may slip, in logical pixels, and still tap.
const SLIP: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    /// It may still be a tap, or become a long press.
    Tapping,
    /// A long press that opens when it ends.
    Holding,
    Resting,
    Dragging,
}

#[derive(Clone, Copy)]
struct Contact {
    id: u64,
    from: PressTarget,
    since: f64,
    /// Where the view has followed it to.
    at: Vec2,
    doing: Doing,
}

/// The latest two fingers on something. A thumb that holds the screen by its edge is not among them.
#[derive(Default)]
pub struct Touch(Vec<Contact>);

impl Touch {
    /// The finger that may still press something. A new one sets the other at rest, so it is the latest.
    fn pressing(&self) -> Option<&Contact> {
        self.0.last().filter(|it| matches!(it.doing, Doing::Tapping | Doing::Holding))
    }

    pub fn pointer(&self) -> Option<Pointer> {
        let contact = self.pressing()?;
        let holds = match contact.from {
            PressTarget::Button(_) => Some(Hold::Button),
            PressTarget::Control(choice) => Some(Hold::Control(choice)),
            _ => None,
        };
        Some(Pointer { at: Some(contact.at), holds })
    }

    /// Where the latest finger is, whatever it is doing.
    pub fn place(&self) -> Option<Vec2> {
        self.0.last().map(|contact| contact.at)
    }

    pub fn long_press_due(&self) -> Option<f64> {
        let contact = self.pressing().filter(|it| matches!(it.from, PressTarget::Button(_)))?;
        Some(contact.since + if contact.doing == Doing::Tapping { LONG_PRESS } else { REST })
    }

    pub fn touched(
        &mut self,
        context: &Context,
        phase: TouchPhase,
        id: u64,
        at: Vec2,
    ) -> Option<Intent> {
        let known = self.0.iter().position(|contact| contact.id == id);
        match phase {
            TouchPhase::Started => self.land(context, id, at),
            TouchPhase::Moved => self.slide(context, known?, at),
            TouchPhase::Ended | TouchPhase::Cancelled => {
                let contact = self.0.remove(known?);
                let is_still = contact.at.distance(at) <= SLIP * context.scene.scale;
                lift(context, contact).filter(|_| is_still && phase == TouchPhase::Ended)
            }
        }
    }

    fn land(&mut self, context: &Context, id: u64, at: Vec2) -> Option<Intent> {
        let (from, since) = (context.target(at), context.app.games().now());
        self.0.retain(|contact| contact.id != id);
        if from == PressTarget::Nothing {
            return None;
        }
        self.0.drain(..self.0.len().saturating_sub(1));
        // Beside a finger that has long been still, this one can tap. Otherwise the two may pinch.
        let other = self.0.first_mut();
        let is_alone = other
            .as_ref()
            .is_none_or(|it| it.doing != Doing::Dragging && since - it.since >= LONG_PRESS);
        other.into_iter().for_each(|other| other.doing = Doing::Resting);
        let doing = if is_alone { Doing::Tapping } else { Doing::Resting };
        self.0.push(Contact { id, from, since, at, doing });
        context.drag(from, at)
    }

    fn slide(&mut self, context: &Context, number: usize, at: Vec2) -> Option<Intent> {
        let Contact { from, at: last, doing, .. } = self.0[number];
        let drag = context.drag(from, at);
        if doing != Doing::Dragging
            && drag.is_none()
            && last.distance(at) <= SLIP * context.scene.scale
        {
            return None;
        }
        self.0.iter_mut().for_each(|contact| contact.doing = Doing::Dragging);
        self.0[number].at = at;
        let is_on_board = |contact: &Contact| matches!(contact.from, PressTarget::Button(_));
        drag.or(Some(match self.0[..] {
            // The other finger has not moved, so the board stays still under it.
            [_, _] if self.0.iter().all(is_on_board) && !context.app.dialogs().is_open() => {
                let other = self.0[1 - number].at;
                let factor = at.distance(other).max(1.0) / last.distance(other).max(1.0);
                let turn = (at - other) - (last - other) * factor;
                Intent::Zoom(factor, other, -turn / 2.0)
            }
            _ => Intent::Scroll(last - at),
        }))
    }

    /// What a finger that stays means by now, and where it is.
    pub fn wait(&mut self, context: &Context) -> Option<(Intent, Vec2)> {
        self.long_press_due().filter(|&due| due <= context.app.games().now())?;
        let is_alone = self.0.len() == 1;
        let contact = self.0.last_mut()?;
        let is_first = std::mem::replace(&mut contact.doing, Doing::Resting) == Doing::Tapping;
        let index = button(context, contact).filter(|_| is_first && is_alone)?;
        if context.app.is_in_flag_mode() || context.is_number(index) {
            contact.doing = Doing::Holding;
            return None;
        }
        Some((Intent::Press(Press::Flag, index), contact.at))
    }
}

/// A key or a dropped file may have changed the screen since the finger came down.
fn button(context: &Context, contact: &Contact) -> Option<usize> {
    let PressTarget::Button(index) = contact.from else { return None };
    (context.target(contact.at) == contact.from).then_some(index)
}

fn lift(context: &Context, contact: Contact) -> Option<Intent> {
    let is_brief = context.app.games().now() - contact.since < REST;
    match (contact.doing, button(context, &contact)) {
        (Doing::Resting | Doing::Dragging, _) => None,
        (_, None) => context.release(contact.from, contact.at).filter(|_| is_brief),
        (_, Some(index)) if context.app.coach().shows_neighbors() => Some(Intent::Point(index)),
        (Doing::Tapping, Some(index)) if context.app.is_in_flag_mode() => {
            Some(Intent::Press(Press::FlagOrChord, index))
        }
        (_, Some(index)) => Some(Intent::Press(Press::Open, index)),
    }
}
