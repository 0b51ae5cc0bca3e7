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

    pub(super) fn tell(&self, game: Look, stride: Stride) -> String {
        let (now, call) = (self.now(), self.stack().next());
        let name = |index: usize| format!("{:?}", self.grid.place(index));
        match (now.happening, self.subject(), call) {
            (Happening::Start, Some(index), _) => {
                format!("{} is pressed. What will happen?", name(index))
            }
            (Happening::Start, None, _) => "What will happen?".into(),
            (Happening::Postpone, Some(index), _) if self.is_refusal() => {
                format!("The calls do not end, so the one on {} is stopped.", name(index))
            }
            (Happening::Postpone, Some(index), _) => {
                format!("The stack is full, so the call on {} waits for room.", name(index))
            }
            (Happening::Return, _, Some(call)) => {
                let pressed = call.visits.iter().filter(|visit| visit.is_pressed).count();
                let work = match (pressed, self.skipped(call).len()) {
                    (0, 0) => String::new(),
                    (0, skipped) => format!(" has skipped {}, and", counted(skipped, "button")),
                    (_, 0) => format!(" has pressed {}, and", counted(pressed, "button")),
                    (_, skipped) => format!(
                        " has pressed {} and skipped {skipped}, and",
                        counted(pressed, "button")
                    ),
                };
                match self.stack().nth(1) {
                    Some(caller) => {
                        format!("{}{work} returns to {}.", name(call.index), name(caller.index))
                    }
                    None => format!("{}{work} returns. Then the stack is empty.", name(call.index)),
                }
            }
            (Happening::Enter | Happening::Cells | Happening::Line, Some(index), _) => {
                // Among lines, what comes next is for the class to say.
                let sums_up = now.is_stop && (stride == Stride::Call || !self.has_lines());
                format!("{} {}", name(index), self.tell_button(game, index, call, sums_up))
            }
            (Happening::Line, None, _) => "No call of mouse_pressed is running.".into(),
            _ if self.trace.endless => "The calls did not end, and were stopped.".into(),
            _ if self.trace.cut_short => "The record ends here. The rest is only counted.".into(),
            _ if self.trace.calls == 0 => "watch_call saw no call of mouse_pressed.".into(),
            _ => "Every call has returned.".into(),
        }
    }

    fn is_refusal(&self) -> bool {
        matches!(self.trace.events[self.now().events.start], Event::Refuse(..))
    }

    fn tell_button(
        &self,
        game: Look,
        index: usize,
        call: Option<&Invocation>,
        sums_up: bool,
    ) -> String {
        let moments = &self.timeline.moments;
        let opened_earlier = call.map_or(0, |call| moments[call.entered - 1].opened);
        let next = moments.get(self.at + 1).map(|next| next.happening).filter(|_| sums_up);
        let is_first = call.is_none_or(|call| call.recursed > self.at);
        let has_flag = |tile| matches!(tile, Tile::Flag | Tile::FlaggedMine | Tile::WrongFlag);
        let state = match (self.rank(index), self.tile(game, index)) {
            _ if !is_first && next == Some(Happening::Return) => {
                return "has nothing left to do.".into();
            }
            _ if !is_first => "goes on.".into(),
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
        match next {
            Some(Happening::Enter | Happening::Postpone) if call.is_some() => {
                state + " It makes a call."
            }
            Some(Happening::Return) => state + " It makes no call.",
            _ => state,
        }
    }
}
