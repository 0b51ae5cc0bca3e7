//! The step view: the latest move, and how it is being played back.

use super::listing::Listing;
use super::{Playback, Stride};
use crate::plural::counted;
use crate::settings::Plan;
use crate::sketch::{Code, Look};
use std::cell::OnceCell;

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Nothing,
    Calls,
    CallsAndCode(Stride),
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    /// The arrows and Space step, also back from the end.
    ByHand,
    Playing {
        due: f64,
    },
    /// The record is at its end, and the keys are the board's again.
    Left,
}

pub struct Stepper {
    code: Code,
    listing: OnceCell<Option<Listing>>,
    showing: Showing,
    playback: Option<Playback>,
    motion: Motion,
}

impl Stepper {
    pub fn new(code: Code, plan: &Plan) -> Stepper {
        let showing = match (plan.step, plan.code && !code.text.is_empty()) {
            (_, true) => Showing::CallsAndCode(Stride::Call),
            (true, _) => Showing::Calls,
            _ => Showing::Nothing,
        };
        Stepper { code, listing: OnceCell::new(), showing, playback: None, motion: Motion::Left }
    }

    pub fn is_on(&self) -> bool {
        self.showing != Showing::Nothing
    }

    pub fn has_code(&self) -> bool {
        !self.code.text.is_empty()
    }

    /// The code, while it is on show.
    pub fn code(&self) -> Option<&Code> {
        matches!(self.showing, Showing::CallsAndCode(_)).then_some(&self.code)
    }

    pub fn listing(&self) -> Option<&Listing> {
        self.listing.get_or_init(|| Listing::new(&self.code)).as_ref()
    }

    pub fn stride(&self) -> Stride {
        if let Showing::CallsAndCode(stride) = self.showing { stride } else { Stride::Call }
    }

    pub fn set_on(&mut self, is_on: bool) {
        if is_on != self.is_on() {
            self.showing = if is_on { Showing::Calls } else { Showing::Nothing };
            self.forget();
        }
    }

    pub fn toggle_code(&mut self) {
        let is_shown = self.code().is_some();
        self.showing = if is_shown { Showing::Calls } else { Showing::CallsAndCode(Stride::Call) };
    }

    /// To step by line shows the code.
    pub fn toggle_stride(&mut self) {
        let stride = if self.stride() == Stride::Call { Stride::Line } else { Stride::Call };
        self.showing = Showing::CallsAndCode(stride);
    }

    /// The latest move's, finished or not.
    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    /// The game at the step on show.
    pub fn on_show<'a>(&'a self, game: Look<'a>) -> Look<'a> {
        game.at(self.playback().and_then(Playback::past))
    }

    /// Is the board on show behind the real one?
    pub fn is_behind(&self) -> bool {
        self.playback().is_some_and(|playback| !playback.is_finished())
    }

    pub fn has_keys(&self) -> bool {
        self.motion != Motion::Left
    }

    /// While it plays by itself, when the next step is shown.
    pub fn next_step(&self) -> Option<f64> {
        if let Motion::Playing { due } = self.motion { Some(due) } else { None }
    }

    pub fn show(&mut self, playback: Playback) {
        self.playback = Some(playback);
        self.motion = Motion::ByHand;
    }

    /// The board has changed, so the record no longer fits it.
    pub fn forget(&mut self) {
        self.playback = None;
        self.motion = Motion::Left;
    }

    /// Gives the keys back to the board, unless that is still behind.
    pub fn leave(&mut self) {
        if !self.is_behind() {
            self.motion = Motion::Left;
        }
    }

    pub fn step(&mut self, game: Look, steps: isize) {
        let stride = self.stride();
        if let Some(playback) = &mut self.playback {
            playback.advance(game, steps, stride);
            self.motion = Motion::ByHand;
        }
    }

    /// Plays from here, or from the start if this is the end.
    pub fn play(&mut self, game: Look, due: f64) {
        if !self.is_behind() {
            self.step(game, isize::MIN);
        }
        if self.is_behind() {
            self.motion = Motion::Playing { due };
        }
    }

    /// Takes the steps that are due, at this many a second. Returns whether there were any.
    pub fn tick(&mut self, game: Look, now: f64, pace: f64) -> bool {
        let Some(due) = self.next_step().filter(|&due| due <= now) else { return false };
        // Fast paces take several steps a frame, but a long wait is not made up for.
        let late = (now - due).min(0.1);
        let steps = (late * pace).floor() + 1.0;
        self.step(game, steps as isize);
        if self.is_behind() {
            self.motion = Motion::Playing { due: now - late + steps / pace };
        }
        true
    }

    /// What has happened at the step on show, or how things stand when there is none.
    pub fn story(&self) -> &str {
        self.playback().map_or("Press a button, and step through its calls.", |it| it.story())
    }

    /// All that the step view shows of this step.
    pub fn spoken(&self) -> String {
        let mut text = self.story().to_string();
        let Some(playback) = self.playback() else { return text };
        if let Some((code, place)) = self.code().zip(playback.trail().last())
            && let Some(line) = code.line_of(place).and_then(|number| code.line(number))
        {
            text += &format!(" Line {}: {} {}", place.line(), line.trim(), playback.values(code));
        }
        if playback.is_finished() {
            let counts = playback.counts();
            let (calls, opened) = (counted(counts.calls, "call"), counted(counts.opened, "button"));
            text += &format!(" {calls}, {} deep, {opened} opened.", counts.deepest);
        }
        text
    }
}
