//! A sentence or two on the moment on show. They say what happened, and never why.

use crate::debugger::navigation::Stride;
use crate::debugger::playback::Playback;
use crate::debugger::recording::{ButtonCall, MomentKind, MoveEnd};
use crate::plural::counted;
use crate::sketch::{Look, Tile};

impl Playback {
    pub fn story(&self, game: Look, stride: Stride) -> String {
        if let Some(captions) = self.captions() {
            if self.is_finished() {
                return captions.last_story.clone();
            } else if self.subject().is_none() {
                return captions.running.clone();
            }
        }
        let Some(button) = self.subject() else { return self.story_without_subject().into() };
        let game = game.at(self.past());
        let name = self.button_name(button);
        // Stepping by line does not tell what comes next, so that the class can predict it.
        let sums_up = self.moment().is_stop && (stride == Stride::Call || !self.has_lines());
        match (self.moment().kind, self.stack().next()) {
            (MomentKind::Start, _) => format!("{name} is pressed. What will happen?"),
            (MomentKind::Refuse, _) => {
                format!("The calls do not end, so the one on {name} is stopped.")
            }
            (MomentKind::Postpone, _) => {
                format!("The stack is full, so the call on {name} waits for room.")
            }
            (MomentKind::Return, Some(call)) => format!("{name} {}", self.return_story(call)),
            _ if sums_up => format!("{name} {}", self.summary(game, button)),
            _ => format!("{name} {}", self.progress(button)),
        }
    }

    fn story_without_subject(&self) -> &'static str {
        if self.is_at_start() {
            return "What will happen?";
        }
        if !self.is_finished() {
            return "No call of mouse_pressed is running.";
        }
        match self.recording.end {
            MoveEnd::Stopped => "The calls did not end, and were stopped.",
            MoveEnd::Returned if self.recording.is_cut_short => {
                "The record ends here. The rest is only counted."
            }
            MoveEnd::Returned if self.counts().calls == 0 => {
                "watch_call saw no call of mouse_pressed."
            }
            MoveEnd::Returned => "Every call has returned.",
        }
    }

    fn return_story(&self, call: &ButtonCall) -> String {
        let pressed = call.visits.iter().filter(|visit| visit.is_pressed).count();
        let skipped = self.skipped(call).len();
        let buttons = |count| counted(count, "button");
        let work = match (pressed, skipped) {
            (0, 0) => String::new(),
            (0, _) => format!("has skipped {}, and ", buttons(skipped)),
            (_, 0) => format!("has pressed {}, and ", buttons(pressed)),
            (_, _) => format!("has pressed {} and skipped {skipped}, and ", buttons(pressed)),
        };
        match self.stack().nth(1) {
            Some(caller) => format!("{work}returns to {}.", self.button_name(caller.button)),
            None => format!("{work}returns. Then the stack is empty."),
        }
    }

    /// In the middle of a call. It gives no count of mines, as the sketch may not have one yet.
    fn progress(&self, button: usize) -> &'static str {
        if self.has_pressed_another() {
            "goes on."
        } else if self.has_opened_in_this_call(button) {
            "has opened."
        } else {
            "is called."
        }
    }

    /// At a stop: what has become of the button, and what its call does next.
    fn summary(&self, game: Look, button: usize) -> String {
        use MomentKind::{Enter, Postpone, Refuse, Return};
        let next = self.timeline().moments[self.position() + 1].kind;
        if self.has_pressed_another() && next == Return {
            return "has nothing left to do.".into();
        }
        let so_far = if self.has_pressed_another() {
            "goes on.".into()
        } else if self.has_opened_in_this_call(button) {
            opening_story(game, button)
        } else {
            self.unopened_story(game, button).into()
        };
        match next {
            Enter | Postpone | Refuse if self.moment().call.is_some() => {
                so_far + " It makes a call."
            }
            Return => so_far + " It makes no call.",
            _ => so_far,
        }
    }

    /// Of a button that this call has not opened.
    fn unopened_story(&self, game: Look, button: usize) -> &'static str {
        let tile = self.tile(game, button);
        if tile.is_open() {
            "is open already."
        } else if !has_flag(tile) {
            "is left covered."
        } else if has_flag(self.recording.tiles_before[button]) {
            "has a flag."
        } else {
            "gets a flag."
        }
    }

    fn has_pressed_another(&self) -> bool {
        let first_press = self.stack().next().and_then(|call| call.first_press);
        first_press.is_some_and(|moment| moment <= self.position())
    }

    fn has_opened_in_this_call(&self, button: usize) -> bool {
        let opened_earlier = match self.stack().next() {
            Some(call) => self.timeline().moments[call.first_moment].counts.opened,
            None => 0,
        };
        self.rank(button).is_some_and(|rank| rank >= opened_earlier)
    }
}

fn opening_story(game: Look, button: usize) -> String {
    if game.has_mine(button) {
        return "opens, and it is a mine.".into();
    }
    let neighbors = game.neighbors(button);
    match neighbors.into_iter().filter(|&neighbor| game.has_mine(neighbor)).count() {
        0 => "opens, and no mine is next to it.".into(),
        mines => format!("opens, and it touches {}.", counted(mines, "mine")),
    }
}

fn has_flag(tile: Tile) -> bool {
    matches!(tile, Tile::Flag | Tile::FlaggedMine | Tile::WrongFlag)
}
