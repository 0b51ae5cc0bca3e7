//! Repeats a − or + of the form while it is held down.

use crate::window::app::Choice;
use crate::window::view::Hold;

// These are in seconds.
const FIRST_DELAY: f64 = 0.4;
const INTERVAL: f64 = 0.06;
/// A late frame makes up for at most this much lost time.
const MAX_CATCH_UP: f64 = 0.05;

/// It speeds up: after every so many repeats, each repeat takes one more step.
const REPEATS_PER_SPEEDUP: usize = 15;

struct HeldControl {
    choice: Choice,
    next_repeat: f64,
    repeats: usize,
}

#[derive(Default)]
pub struct Repeater {
    held: Option<HeldControl>,
}

impl Repeater {
    /// Takes note of what the pointer holds now.
    pub fn follow(&mut self, holds: Option<Hold>, now: f64) {
        let Some(Hold::Control(choice @ Choice::Nudge(..))) = holds else {
            self.held = None;
            return;
        };
        let is_new = self.held.as_ref().is_none_or(|held| held.choice != choice);
        if is_new {
            self.held = Some(HeldControl { choice, next_repeat: now + FIRST_DELAY, repeats: 0 });
        }
    }

    /// When it next repeats.
    pub fn due(&self) -> Option<f64> {
        self.held.as_ref().map(|held| held.next_repeat)
    }

    /// If so, the control's release has nothing left to do.
    pub fn has_repeated(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.repeats > 0)
    }

    /// The steps that are due by now.
    pub fn take_due(&mut self, now: f64) -> Vec<Choice> {
        let Some(held) = &mut self.held else { return Vec::new() };
        if now < held.next_repeat {
            return Vec::new();
        }
        let steps = 1 + held.repeats / REPEATS_PER_SPEEDUP;
        held.next_repeat = held.next_repeat.max(now - MAX_CATCH_UP) + INTERVAL;
        held.repeats += 1;
        vec![held.choice; steps]
    }
}
