//! The step view as the window holds it: its switches, the latest move's playback, and the timer
//! that plays that by itself.

use super::navigation::{Bookmark, Stride};
use super::playback::Playback;
use super::text::{StackRow, Trail};
use crate::plural::counted;
use crate::settings::Plan;
use crate::sketch::runner::probe;
use crate::sketch::{Code, Function, Look, without_comment};

/// After a slow frame, the timer makes up for at most this many seconds.
const MAX_CATCH_UP: f64 = 0.1;

/// Does this build of the sketch record its lines?
pub fn has_probes() -> bool {
    probe::sketch_copy().is_some()
}

pub struct Stepper {
    code: Code,
    functions: Vec<Function>,
    is_on: bool,
    shows_code: bool,
    /// Always `Call` while the code is hidden.
    stride: Stride,
    playback: Option<Playback>,
    /// The story of the step on show. It is kept because making it calls the sketch.
    story: String,
    /// The count of flags at the step on show, kept for the same reason.
    flags: usize,
    /// While it plays by itself, the time of the next step.
    next_step: Option<f64>,
    /// The playback is at its end, and the player has gone back to the board.
    has_released_keys: bool,
}

// The switches.
impl Stepper {
    pub fn new(code: Code, plan: &Plan) -> Stepper {
        let shows_code = plan.code && !code.text.is_empty();
        Stepper {
            code,
            functions: code.functions(),
            is_on: plan.step || shows_code,
            shows_code,
            stride: Stride::Call,
            playback: None,
            story: String::new(),
            flags: 0,
            next_step: None,
            has_released_keys: false,
        }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// False if the program was built without the sketch's text.
    pub fn has_code(&self) -> bool {
        !self.code.text.is_empty()
    }

    pub fn sketch(&self) -> &Code {
        &self.code
    }

    /// The code, while it is on show.
    pub fn code(&self) -> Option<&Code> {
        self.shows_code.then_some(&self.code)
    }

    pub fn stride(&self) -> Stride {
        self.stride
    }

    pub fn set_on(&mut self, is_on: bool) {
        if is_on != self.is_on {
            self.is_on = is_on;
            self.shows_code = false;
            self.stride = Stride::Call;
            self.forget();
        }
    }

    pub fn toggle_code(&mut self) {
        self.is_on = true;
        self.shows_code = !self.shows_code;
        self.stride = Stride::Call;
    }

    pub fn toggle_stride(&mut self) {
        self.show_code(match self.stride {
            Stride::Call => Stride::Line,
            Stride::Line => Stride::Call,
        });
    }

    fn show_code(&mut self, stride: Stride) {
        self.is_on = true;
        self.shows_code = true;
        self.stride = stride;
    }
}

// The playback.
impl Stepper {
    /// That of the latest move, finished or not.
    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    /// Is the playback that of a check or a crash, with no game behind it?
    pub fn is_inspecting(&self) -> bool {
        self.playback().is_some_and(|playback| playback.captions().is_some())
    }

    /// The game at the step on show.
    pub fn on_show<'a>(&'a self, game: Look<'a>) -> Look<'a> {
        game.at(self.playback().and_then(Playback::past))
    }

    /// Is an earlier moment on show than the end of the move, where the real game is?
    pub fn is_behind(&self) -> bool {
        self.playback().is_some_and(|playback| !playback.is_finished())
    }

    /// The sketch's count of flags at the step on show, while that is behind the real board.
    pub fn flags(&self) -> Option<usize> {
        self.is_behind().then_some(self.flags)
    }

    /// Do the arrows and Space step, and not play on the board?
    pub fn has_keys(&self) -> bool {
        self.is_behind() || (self.playback.is_some() && !self.has_released_keys)
    }

    /// Gives the keys back to the board, unless that is still behind.
    pub fn release_keys(&mut self) {
        self.has_released_keys = !self.is_behind();
    }

    pub fn show(&mut self, game: Look, playback: Playback) {
        self.playback = Some(playback);
        self.navigate(game, |_| {});
    }

    /// The board has changed, so the playback no longer fits it.
    pub fn forget(&mut self) {
        self.playback = None;
        self.next_step = None;
    }

    /// Goes this many steps on or back. With 0, it only stops playing by itself.
    pub fn step(&mut self, game: Look, steps: isize) {
        let stride = self.stride;
        self.navigate(game, |playback| playback.advance(steps, stride));
    }

    pub fn step_into(&mut self, game: Look) {
        self.show_code(Stride::Line);
        self.navigate(game, Playback::step_into);
    }

    pub fn step_out(&mut self, game: Look) {
        self.show_code(Stride::Line);
        self.navigate(game, Playback::step_out);
    }

    /// Goes back to a line that has led to this step, and on to any other. Returns whether the move
    /// has a step on that line.
    pub fn go_to_line(&mut self, game: Look, line: u32) -> bool {
        let trail = self.trail();
        let way = self.listing(&trail).map(|function| trail.way_through(function));
        let is_passed = trail.running != Some(line) && way.is_some_and(|way| way.contains(&line));
        let code = self.code;
        let mut is_found = false;
        self.navigate(game, |playback| {
            let has_gone_back = is_passed && playback.go_back_to_line(line, &code);
            is_found = has_gone_back || playback.run_to_line(line, &code);
        });
        if is_found {
            self.show_code(Stride::Line);
            // The story depends on the stride.
            self.step(game, 0);
        }
        is_found
    }

    /// As [`Playback::go_to_button`].
    pub fn go_to_button(&mut self, game: Look, button: usize) -> bool {
        let stride = self.stride;
        let had_released_keys = self.has_released_keys;
        let mut is_found = false;
        self.navigate(game, |playback| is_found = playback.go_to_button(button, stride));
        if !is_found {
            self.has_released_keys = had_released_keys;
        }
        is_found
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        self.playback().map(|playback| playback.bookmark(self.stride))
    }

    /// The same, whatever the stride is now.
    pub fn bookmark_by_line(&self) -> Option<Bookmark> {
        self.playback().map(|playback| playback.bookmark(Stride::Line))
    }

    pub fn go_to(&mut self, game: Look, bookmark: Bookmark) {
        let stride = self.stride;
        self.navigate(game, |playback| playback.go_to(bookmark, stride));
    }

    /// Every change of the step on show comes through here. It stops the timer, and takes the keys.
    fn navigate(&mut self, game: Look, change: impl FnOnce(&mut Playback)) {
        self.next_step = None;
        self.has_released_keys = false;
        let Some(playback) = &mut self.playback else { return };
        change(playback);
        self.story = playback.story(game, self.stride);
        self.flags = game.at(playback.past()).status().flags;
    }
}

// The timer. Times are in seconds.
impl Stepper {
    /// When the next step is due. `None` unless it is playing by itself.
    pub fn next_step(&self) -> Option<f64> {
        self.next_step
    }

    /// Plays from here, or from the start if this is the end.
    pub fn play(&mut self, game: Look, first_step_time: f64) {
        if !self.is_behind() {
            self.step(game, isize::MIN);
        }
        self.schedule(first_step_time);
    }

    /// Takes the steps that are due. Returns whether there were any.
    pub fn tick(&mut self, game: Look, now: f64, steps_per_second: f64) -> bool {
        let Some(due) = self.next_step else { return false };
        if now < due {
            return false;
        }
        // A fast pace takes several steps in a frame.
        let late = (now - due).min(MAX_CATCH_UP);
        let steps = (late * steps_per_second).floor() + 1.0;
        self.step(game, steps as isize);
        self.schedule(now - late + steps / steps_per_second);
        true
    }

    fn schedule(&mut self, time: f64) {
        self.next_step = self.is_behind().then_some(time);
    }
}

// What the panels show, and what a screen reader says.
impl Stepper {
    pub fn story(&self) -> &str {
        match self.playback {
            Some(_) => &self.story,
            None => "Press a button, and step through its calls.",
        }
    }

    pub fn stack_rows(&self) -> Vec<StackRow> {
        self.playback().map(|playback| playback.stack_rows(self.shows_code)).unwrap_or_default()
    }

    pub fn trail(&self) -> Trail {
        self.playback().map(|playback| playback.trail(&self.code)).unwrap_or_default()
    }

    /// The function to list: the one that is running. Without probes, a step by call keeps to
    /// `mouse_pressed`.
    pub fn listing(&self, trail: &Trail) -> Option<&Function> {
        if (self.stride == Stride::Line || self.has_lines())
            && let Some(line) = trail.running
            && let Some(function) = self.function_at(line)
        {
            return Some(function);
        }
        if let Some(captions) = self.playback().and_then(Playback::captions) {
            return self.function_at(captions.home_line);
        }
        self.functions.iter().find(|function| function.name == "mouse_pressed")
    }

    /// What the running line has done. If the listing lacks that line, it also says where that is.
    pub fn values(&self, trail: &Trail) -> String {
        let Some(playback) = self.playback() else { return String::new() };
        let values = playback.values(&self.code);
        let Some(line) = trail.running else { return values };
        if self.listing(trail).is_some_and(|function| function.holds(line)) {
            return values;
        }
        match self.function_at(line) {
            Some(function) => format!("In {}, line {line}: {values}", function.name),
            None => format!("Outside of main.rs's functions: {values}"),
        }
    }

    /// The story, with the running line and its values, and at the end with the counts.
    pub fn spoken(&self) -> String {
        let mut text = self.story().to_string();
        let Some(playback) = self.playback() else { return text };
        if let Some(code) = self.code()
            && let Some(number) = self.trail().running
            && code.line(number).is_some()
        {
            text += &format!(" {} {}", self.spoken_line(number), playback.values(code));
        }
        if playback.is_finished() {
            let counts = playback.counts();
            let calls = counted(counts.calls, "call");
            let opened = counted(counts.opened, "button");
            text += &format!(" {calls}, {} deep, {opened} opened.", counts.deepest);
        }
        text
    }

    /// The whole stack, with the running call first.
    pub fn spoken_stack(&self) -> String {
        let sentences: Vec<String> = self.stack_rows().iter().map(StackRow::spoken).collect();
        sentences.join(" ")
    }

    /// Such as "Line 12: return;".
    pub fn spoken_line(&self, number: u32) -> String {
        let line = self.code.line(number).unwrap_or_default();
        format!("Line {number}: {}", without_comment(line).trim())
    }

    fn has_lines(&self) -> bool {
        self.playback().is_some_and(Playback::has_lines)
    }

    /// The innermost function that holds this line.
    fn function_at(&self, line: u32) -> Option<&Function> {
        self.functions.iter().rfind(|function| function.holds(line))
    }
}
