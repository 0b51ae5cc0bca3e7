//! What a press means by when it comes: the second of a double click, and a control that is held.

use crate::platform::Key;
use crate::window::app::Choice;
use crate::window::view::Hold;
use macroquad::math::Vec2;

/// In seconds, as Windows has it.
const DOUBLE_CLICK: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    /// A place, and how far from it, in pixels, a press is still in the same place.
    At(Vec2, f32),
    Key(Key),
}

/// A control has acted, and may have left the board or another control where it was. The second
/// half of a double click, or of a double Enter, was not meant for that.
#[derive(Default)]
pub struct SecondStroke {
    /// The stroke, and the control that it worked.
    first: Option<(Stroke, Option<Choice>)>,
    /// `None` until the next frame, so that slow work on the first half uses none of the time.
    until: Option<f64>,
}

impl SecondStroke {
    pub fn expect(&mut self, stroke: Stroke, acted: Option<Choice>) {
        *self = SecondStroke { first: Some((stroke, acted)), until: None };
    }

    pub fn needs_frame(&self) -> bool {
        self.first.is_some() && self.until.is_none()
    }

    pub fn begin_frame(&mut self, now: f64) {
        if now >= *self.until.get_or_insert(now + DOUBLE_CLICK) {
            self.first = None;
        }
    }

    /// `aim` is the control that the stroke would work, and whether twice would hide what it did.
    pub fn swallows(&mut self, stroke: Stroke, aim: Option<(Choice, bool)>) -> bool {
        let Some((first, acted)) = self.first.take() else { return false };
        let is_same = match (first, stroke) {
            (Stroke::At(one, reach), Stroke::At(other, _)) => one.distance(other) <= reach,
            _ => first == stroke,
        };
        match aim {
            // A third click is a new one, or a quick hand would find the switch dead.
            Some((choice, is_switch)) if Some(choice) == acted => return is_same && is_switch,
            _ if is_same => self.expect(first, acted),
            _ => {}
        }
        is_same
    }
}

/// A − or + that is held: when it next repeats, and how often it has.
#[derive(Default)]
pub struct Repeater(Option<(Choice, f64, u32)>);

impl Repeater {
    pub fn follow(&mut self, holds: Option<Hold>, now: f64) {
        self.0 = match holds {
            Some(Hold::Control(choice @ Choice::Nudge(..))) => {
                self.0.filter(|held| held.0 == choice).or(Some((choice, now + 0.4, 0)))
            }
            _ => None,
        };
    }

    pub fn due(&self) -> Option<f64> {
        self.0.map(|(_, due, _)| due)
    }

    /// Then its release has nothing left to do.
    pub fn has_repeated(&self) -> bool {
        self.0.is_some_and(|(.., count)| count > 0)
    }

    /// The longer it is held, the more come at once.
    pub fn take_due(&mut self, now: f64) -> Vec<Choice> {
        let Some((choice, due, count)) = self.0.filter(|held| held.1 <= now) else {
            return Vec::new();
        };
        self.0 = Some((choice, due.max(now - 0.05) + 0.06, count + 1));
        vec![choice; 1 + count as usize / 15]
    }
}
