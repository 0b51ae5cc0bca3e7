//! The step view: the latest move, and how it is being played back.

use super::{Playback, StackRow, Stride, Trail};
use crate::plural::counted;
use crate::settings::Plan;
use crate::sketch::runner::probe;
use crate::sketch::{Code, Function, Look, without_comment};

/// Without them, only reads and writes of cells are steps.
pub fn has_probes() -> bool {
    probe::glossary().is_some()
}

pub struct Stepper {
    code: Code,
    functions: Vec<Function>,
    is_on: bool,
    /// `None` while the code is not on show.
    stride: Option<Stride>,
    playback: Option<Playback>,
    /// While it plays by itself, when the next step is shown.
    due: Option<f64>,
    /// At the end of the record, the keys are the board's again.
    is_left: bool,
}

impl Stepper {
    pub fn new(code: Code, plan: &Plan) -> Stepper {
        let stride = (plan.code && !code.text.is_empty()).then_some(Stride::Call);
        let (functions, is_on) = (code.functions(), plan.step || stride.is_some());
        Stepper { code, functions, is_on, stride, playback: None, due: None, is_left: false }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn has_code(&self) -> bool {
        !self.code.text.is_empty()
    }

    /// The code, while it is on show.
    pub fn code(&self) -> Option<&Code> {
        self.stride.map(|_| &self.code)
    }

    pub fn trail(&self) -> Trail {
        self.playback().map(|playback| playback.trail(&self.code)).unwrap_or_default()
    }

    fn function_at(&self, line: u32) -> Option<&Function> {
        self.functions.iter().rfind(|function| function.holds(line))
    }

    /// The function that is running. With only reads and writes to go by, a step by call keeps to
    /// `mouse_pressed`.
    pub fn listing(&self, trail: &Trail) -> Option<&Function> {
        let follows =
            self.stride() == Stride::Line || self.playback().is_some_and(Playback::has_lines);
        let running = trail.running.filter(|_| follows).and_then(|line| self.function_at(line));
        running.or(self.functions.iter().find(|it| it.name == "mouse_pressed"))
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
        self.stride.unwrap_or(Stride::Call)
    }

    pub fn set_on(&mut self, is_on: bool) {
        if is_on != self.is_on {
            (self.is_on, self.stride) = (is_on, None);
            self.forget();
        }
    }

    pub fn toggle_code(&mut self) {
        (self.is_on, self.stride) = (true, self.stride.xor(Some(Stride::Call)));
    }

    /// To step by line shows the code.
    pub fn toggle_stride(&mut self) {
        let stride = if self.stride() == Stride::Call { Stride::Line } else { Stride::Call };
        (self.is_on, self.stride) = (true, Some(stride));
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

    /// Do the arrows and Space step? They do also at the end, until it is left.
    pub fn has_keys(&self) -> bool {
        self.is_behind() || self.playback.is_some() && !self.is_left
    }

    pub fn next_step(&self) -> Option<f64> {
        self.due
    }

    pub fn show(&mut self, playback: Playback) {
        (self.playback, self.due, self.is_left) = (Some(playback), None, false);
    }

    /// The board has changed, so the record no longer fits it.
    pub fn forget(&mut self) {
        (self.playback, self.due) = (None, None);
    }

    /// Gives the keys back to the board, unless that is still behind.
    pub fn leave(&mut self) {
        self.is_left = !self.is_behind();
    }

    pub fn step(&mut self, game: Look, steps: isize) {
        let stride = self.stride();
        self.playback.iter_mut().for_each(|playback| playback.advance(game, steps, stride));
        (self.due, self.is_left) = (None, false);
    }

    /// Into the calls of this line, or else out of the running call. From then on it steps by line.
    pub fn change_depth(&mut self, game: Look, goes_in: bool) {
        let change = if goes_in { Playback::step_into } else { Playback::step_out };
        self.playback.iter_mut().for_each(|playback| change(playback, game));
        (self.stride, self.due, self.is_left) = (Some(Stride::Line), None, false);
    }

    /// Where the playback stands, in a form that outlasts an edit of the sketch.
    pub fn place(&self) -> Option<[usize; 2]> {
        self.playback().map(|playback| playback.place(self.stride()))
    }

    pub fn go_to(&mut self, game: Look, place: [usize; 2]) {
        let stride = self.stride();
        self.playback.iter_mut().for_each(|playback| playback.go_to(game, place, stride));
        self.due = None;
    }

    /// Returns whether the move has made this call.
    pub fn go_into(&mut self, game: Look, call: &str) -> bool {
        self.playback.as_mut().is_some_and(|playback| playback.go_into(game, call))
    }

    /// Plays from here, or from the start if this is the end.
    pub fn play(&mut self, game: Look, due: f64) {
        if !self.is_behind() {
            self.step(game, isize::MIN);
        }
        self.due = self.is_behind().then_some(due);
    }

    /// Takes the steps that are due, at this many a second. Returns whether there were any.
    pub fn tick(&mut self, game: Look, now: f64, pace: f64) -> bool {
        let Some(due) = self.due.filter(|&due| due <= now) else { return false };
        // Fast paces take several steps a frame, but a long wait is not made up for.
        let late = (now - due).min(0.1);
        let steps = (late * pace).floor() + 1.0;
        self.step(game, steps as isize);
        self.due = self.is_behind().then_some(now - late + steps / pace);
        true
    }

    /// What has happened at the step on show, or how things stand when there is none.
    pub fn story(&self) -> &str {
        self.playback().map_or("Press a button, and step through its calls.", |it| it.story())
    }

    pub fn stack_rows(&self) -> Vec<StackRow> {
        self.playback().map(|it| it.stack_rows(self.code().is_some())).unwrap_or_default()
    }

    /// The top of the stack with its variables, if the probes have recorded those.
    pub fn spoken_variables(&self) -> String {
        let is_known = self.code().is_some() && self.playback().is_some_and(Playback::has_lines);
        let rows = if is_known { self.stack_rows() } else { Vec::new() };
        let told = |row: &StackRow| format!("{}: {}.", row.title, row.details.join(", "));
        Vec::from_iter(rows.iter().take(10).map(told)).join(" ")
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
