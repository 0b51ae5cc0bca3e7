//! The step view: the latest move, and how it is being played back.

use super::{Playback, Stride, Trail};
use crate::plural::counted;
use crate::settings::Plan;
use crate::sketch::runner::probe;
use crate::sketch::{Code, Function, Look, without_comment};
use std::cell::OnceCell;

/// Without them, only reads and writes of cells are steps.
pub fn has_probes() -> bool {
    probe::glossary().is_some()
}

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
    functions: OnceCell<Vec<Function>>,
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
        Stepper { code, functions: OnceCell::new(), showing, playback: None, motion: Motion::Left }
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

    pub fn trail(&self) -> Trail {
        self.playback().map(|playback| playback.trail(&self.code)).unwrap_or_default()
    }

    fn function_at(&self, line: u32) -> Option<&Function> {
        self.functions().iter().rfind(|function| function.holds(line))
    }

    fn functions(&self) -> &[Function] {
        self.functions.get_or_init(|| self.code.functions())
    }

    /// The function that is running. With only reads and writes to go by, a step by call keeps to
    /// `mouse_pressed`.
    pub fn listing(&self, trail: &Trail) -> Option<&Function> {
        let follows =
            self.stride() == Stride::Line || self.playback().is_some_and(Playback::has_lines);
        let running = trail.running.filter(|_| follows).and_then(|line| self.function_at(line));
        running.or(self.functions().iter().find(|it| it.name == "mouse_pressed"))
    }

    /// What the running line has done, and where that is unless it is in the listing.
    pub fn values(&self, trail: &Trail) -> String {
        let values = self.playback().map(|it| it.values(&self.code)).unwrap_or_default();
        let is_listed = |&line: &u32| self.listing(trail).is_some_and(|it| it.holds(line));
        match trail.running.filter(|line| !is_listed(line)).map(|it| (it, self.function_at(it))) {
            None => values,
            Some((line, Some(function))) => format!("In {}, line {line}: {values}", function.name),
            Some((_, None)) => format!("Outside of main.rs's functions: {values}"),
        }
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

    /// Into the calls of this line, or else out of the running call. From then on it steps by line.
    pub fn change_depth(&mut self, game: Look, goes_in: bool) {
        self.showing = Showing::CallsAndCode(Stride::Line);
        if let Some(playback) = &mut self.playback {
            if goes_in {
                playback.step_into(game)
            } else {
                playback.step_out(game)
            }
            self.motion = Motion::ByHand;
        }
    }

    /// Where the playback stands, in a form that outlasts an edit of the sketch.
    pub fn place(&self) -> Option<[usize; 2]> {
        self.playback().map(|playback| playback.place(self.stride()))
    }

    pub fn go_to(&mut self, game: Look, place: [usize; 2]) {
        let stride = self.stride();
        self.playback.iter_mut().for_each(|playback| playback.go_to(game, place, stride));
        if self.is_behind() {
            self.motion = Motion::ByHand;
        }
    }

    /// Returns whether the move has made this call.
    pub fn go_into(&mut self, game: Look, call: &str) -> bool {
        let is_found = self.playback.as_mut().is_some_and(|it| it.go_into(game, call));
        if is_found {
            self.motion = Motion::ByHand;
        }
        is_found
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

    /// The top of the stack with its variables, if the probes have recorded those.
    pub fn spoken_variables(&self) -> String {
        let playback = self.playback().filter(|it| it.has_lines() && self.code().is_some());
        let rows = playback.map(|it| it.stack_rows(true)).unwrap_or_default();
        let told =
            rows.iter().take(10).map(|row| format!("{}: {}.", row.title, row.details.join(", ")));
        told.collect::<Vec<_>>().join(" ")
    }

    /// What has happened at this step, with its line and that line's values.
    pub fn spoken(&self) -> String {
        let mut text = self.story().to_string();
        let Some(playback) = self.playback() else { return text };
        if let Some((code, number)) = self.code().zip(self.trail().running)
            && let Some(line) = code.line(number)
        {
            let (line, values) = (without_comment(line).trim(), playback.values(code));
            text += &format!(" Line {number}: {line} {values}");
        }
        if playback.is_finished() {
            let counts = playback.counts();
            let (calls, opened) = (counted(counts.calls, "call"), counted(counts.opened, "button"));
            text += &format!(" {calls}, {} deep, {opened} opened.", counts.deepest);
        }
        text
    }
}
