//! Puts the step on show into words. They say what happened, and never why.

use super::{Playback, Stride};
use crate::debugger::timeline::{Happening, Invocation};
use crate::plural::counted;
use crate::sketch::runner::Event;
use crate::sketch::{Look, Tile};

impl Playback {
    /// What has happened at this step.
    pub fn story(&self) -> &str {
        &self.story
    }

    /// "(0, 1)".
    pub(super) fn name(&self, index: usize) -> String {
        format!("{:?}", self.grid.place(index))
    }

    pub(super) fn tell(&self, game: Look, stride: Stride) -> String {
        let (now, name) = (self.now(), self.subject().map(|it| self.name(it)).unwrap_or_default());
        let event = self.trace.events.get(now.events.start);
        match (now.happening, now.subject, self.stack().next()) {
            (Happening::Start, Some(_), _) => format!("{name} is pressed. What will happen?"),
            (Happening::Start, None, _) => "What will happen?".into(),
            (Happening::Postpone, ..) if matches!(event, Some(Event::Refuse(..))) => {
                format!("The calls do not end, so the one on {name} is stopped.")
            }
            (Happening::Postpone, ..) => {
                format!("The stack is full, so the call on {name} waits for room.")
            }
            (Happening::Return, _, Some(call)) => name + &self.tell_return(call),
            (_, Some(index), _) => {
                // Among lines, what comes next is for the class to say.
                let sums_up = now.is_stop && (stride == Stride::Call || !self.has_lines());
                format!("{name} {}", self.tell_button(game, index, sums_up))
            }
            _ if !self.is_finished() => "No call of mouse_pressed is running.".into(),
            _ if self.trace.endless => "The calls did not end, and were stopped.".into(),
            _ if self.trace.cut_short => "The record ends here. The rest is only counted.".into(),
            _ if self.trace.calls == 0 => "watch_call saw no call of mouse_pressed.".into(),
            _ => "Every call has returned.".into(),
        }
    }

    fn tell_return(&self, call: &Invocation) -> String {
        let pressed = call.visits.iter().filter(|visit| visit.is_pressed).count();
        let buttons = |count| counted(count, "button");
        let work = match (pressed, self.skipped(call).len()) {
            (0, 0) => String::new(),
            (0, skipped) => format!(" has skipped {}, and", buttons(skipped)),
            (_, 0) => format!(" has pressed {}, and", buttons(pressed)),
            (_, skipped) => format!(" has pressed {} and skipped {skipped}, and", buttons(pressed)),
        };
        match self.stack().nth(1) {
            Some(caller) => format!("{work} returns to {}.", self.name(caller.index)),
            None => format!("{work} returns. Then the stack is empty."),
        }
    }

    fn tell_button(&self, game: Look, index: usize, sums_up: bool) -> String {
        let (moments, call) = (&self.timeline.moments, self.stack().next());
        let opened_earlier = call.map_or(0, |call| moments[call.entered - 1].counts.opened);
        let next = moments.get(self.at + 1).map(|next| next.happening).filter(|_| sums_up);
        let has_called = call.and_then(|call| call.recursed).is_some_and(|at| at <= self.at);
        let has_flag = |tile| matches!(tile, Tile::Flag | Tile::FlaggedMine | Tile::WrongFlag);
        let state = match (self.rank(index), self.tile(game, index)) {
            _ if has_called && next == Some(Happening::Return) => {
                return "has nothing left to do.".into();
            }
            _ if has_called => "goes on.".into(),
            // Its neighbors may not have been counted yet.
            (Some((rank, _)), _) if rank >= opened_earlier && !sums_up => "has opened.".into(),
            (Some((rank, _)), _) if rank >= opened_earlier => {
                match game.neighbors(index).into_iter().filter(|&it| game.has_mine(it)).count() {
                    _ if game.has_mine(index) => "opens, and it is a mine.".into(),
                    0 => "opens, and no mine is next to it.".into(),
                    count => format!("opens, and it touches {}.", counted(count, "mine")),
                }
            }
            _ if !sums_up => "is called.".into(),
            (_, tile) if tile.is_open() => "is open already.".into(),
            (_, tile) if has_flag(tile) && has_flag(self.before[index]) => "has a flag.".into(),
            (_, tile) if has_flag(tile) => "gets a flag.".into(),
            _ => "is left covered.".to_string(),
        };
        let ahead = match next {
            Some(Happening::Enter | Happening::Postpone) if call.is_some() => " It makes a call.",
            Some(Happening::Return) => " It makes no call.",
            _ => "",
        };
        state + ahead
    }
}
