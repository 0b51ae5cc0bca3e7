//! Puts the step on show into words. They say what happened, and never why.

use super::Playback;
use crate::debugger::timeline::{Happening, Invocation};
use crate::plural::counted;
use crate::sketch::runner::{Access, Event};
use crate::sketch::{Code, Look, Tile};

impl Playback {
    /// What this moment's line read and wrote.
    pub fn values(&self, code: &Code) -> String {
        let events = &self.trace.events[self.now().events.clone()];
        let mut facts: Vec<(String, usize)> = Vec::new();
        for event in events.iter().filter(|_| self.now().happening == Happening::Line) {
            let Event::Access(Access { place, cell, value, old }) = event else { continue };
            let name = code.cell_name(place).unwrap_or("a cell");
            let verb = if old.is_some() { "becomes" } else { "is" };
            let owner = self.openings.owners.get(cell).copied();
            let fact = match owner.filter(|&it| events.len() <= 2 && Some(it) != self.subject()) {
                Some(other) => format!("{name} {verb} {value:?} at {:?}", self.grid.place(other)),
                None => format!("{name} {verb} {value:?}"),
            };
            match facts.iter_mut().find(|known| known.0 == fact) {
                Some(known) => known.1 += 1,
                None => facts.push((fact, 1)),
            }
            if facts.len() > 4 {
                facts[4] = ("…".into(), 1);
                break;
            }
        }
        if events.len() > 2 && facts.len() == 2 && facts[0] > facts[1] {
            // Their order would give away which of a number's neighbors holds a mine.
            facts.reverse();
        }
        let told = |(fact, times): (String, usize)| match times {
            1 => fact,
            _ => format!("{fact} ({times} times)"),
        };
        facts.into_iter().map(told).collect::<Vec<String>>().join("; ")
    }

    /// What has happened at this step.
    pub fn story(&self) -> &str {
        &self.story
    }

    pub(super) fn tell(&self, game: Look) -> String {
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
                format!(
                    "The stack is full, so the call on {} waits until it has unwound.",
                    name(index)
                )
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
            (Happening::Enter | Happening::Line, Some(index), _) => {
                format!("{} {}", name(index), self.tell_button(game, index, call))
            }
            _ if self.trace.endless => "The calls did not end, and were stopped.".into(),
            _ if self.trace.cut_short => "The record ends here. The rest is only counted.".into(),
            _ if self.trace.calls == 0 => "watch_call saw no call of mouse_pressed.".into(),
            _ => "Every call has returned.".into(),
        }
    }

    fn is_refusal(&self) -> bool {
        matches!(self.trace.events[self.now().events.start], Event::Refuse(..))
    }

    fn tell_button(&self, game: Look, index: usize, call: Option<&Invocation>) -> String {
        let moments = &self.timeline.moments;
        let opened_earlier = call.map_or(0, |call| moments[call.entered - 1].opened);
        let next = moments.get(self.at + 1).map(|next| next.happening);
        let is_first = call.is_none_or(|call| {
            call.visits.iter().find(|it| it.is_pressed).is_none_or(|first| first.at >= self.at)
        });
        let has_flag = |tile| matches!(tile, Tile::Flag | Tile::FlaggedMine | Tile::WrongFlag);
        let state = match (self.rank(index), self.tile(game, index)) {
            _ if !is_first && next == Some(Happening::Return) => {
                return "has nothing left to do.".into();
            }
            _ if !is_first => "goes on.".into(),
            (Some((rank, _)), _) if rank >= opened_earlier => {
                match game.neighbors(index).into_iter().filter(|&it| game.has_mine(it)).count() {
                    _ if game.has_mine(index) => "opens, and it is a mine.".into(),
                    0 => "opens, and no mine is next to it.".into(),
                    count => format!("opens, and it touches {}.", counted(count, "mine")),
                }
            }
            _ if !self.now().is_stop => "is called.".into(),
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
