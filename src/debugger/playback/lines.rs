//! What the step on show says of the code: its line, its values, and the stack.

use super::Playback;
use crate::debugger::frames::{Deed, Frame};
use crate::debugger::timeline::Happening;
use crate::sketch::Code;
use crate::sketch::runner::probe::Sign;
use crate::sketch::runner::{Access, Event};

/// Of more facts than this, the middle ones are left out.
const MOST_FACTS: usize = 6;

/// The lines that the running call has been through, by their numbers.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Trail {
    /// In order. A line that is in another file is 0.
    pub ran: Vec<u32>,
    pub running: Option<u32>,
    /// What the conditions gave on the way to the running line.
    pub conditions: Vec<(u32, bool)>,
}

/// A call on the stack.
#[derive(Debug, PartialEq)]
pub(crate) struct StackRow {
    /// "count_mines", or "mouse_pressed(0, 1)".
    pub title: String,
    /// "row=0"; or without probes how far its loop has come.
    pub details: Vec<String>,
}

impl Playback {
    pub(super) fn is_shown(&self, frame: usize) -> bool {
        let frame = &self.timeline.frames[frame];
        frame.is_followed || self.entered.contains(&frame.statement)
    }

    /// The running frame and its callers, each with how many deeds it has done. Those that are
    /// stepped over are left out.
    pub(super) fn frames(&self) -> impl Iterator<Item = (&Frame, usize)> {
        let (frames, now) = (&self.timeline.frames, self.now());
        let caller =
            |&(at, _): &(usize, usize)| Some((frames[at].caller?, frames[at].called_after));
        let all = std::iter::successors(now.frame.map(|at| (at, now.deeds)), caller);
        all.filter(|&(at, _)| self.is_shown(at)).map(|(at, done)| (&frames[at], done))
    }

    /// Is this step one that the probes have recorded?
    pub fn has_lines(&self) -> bool {
        self.now().frame.is_some()
    }

    /// They are no longer known once their record is full.
    pub fn knows_lines(&self) -> bool {
        self.has_lines() || self.is_at_start() || self.is_finished()
    }

    /// From the running call down, only of `mouse_pressed` unless it is `with_code`.
    pub fn stack_rows(&self, with_code: bool) -> Vec<StackRow> {
        let title = |index| format!("mouse_pressed{}", self.name(index));
        if !(with_code && self.has_lines()) {
            let neighbor = |reached| (reached > 0).then(|| format!("neighbor {reached}"));
            let details = |call| Vec::from_iter(neighbor(self.reached(call)));
            let row = |call| StackRow { details: details(call), title: title(call.index) };
            return self.stack().map(row).collect();
        }
        let row = |(frame, done): (&Frame, usize)| {
            let mut variables = frame.variables(done);
            variables.retain(|it| it.0 != "self" || frame.button.is_none());
            let details = variables.iter().map(|(name, value)| format!("{name}={value}")).collect();
            StackRow { title: frame.button.map_or(frame.name.into(), title), details }
        };
        self.frames().map(row).collect()
    }

    pub fn trail(&self, code: &Code) -> Trail {
        let mut trail = Trail::default();
        let Some((frame, done)) = self.frames().next() else {
            // Without probes, only lines that use a cell are known, and a return has none.
            let start = self.stack().next().map_or(self.at, |call| call.entered);
            let moments = self.timeline.moments[start..=self.at].iter();
            for moment in moments.filter(|it| it.call == self.now().call) {
                let place = self.trace.events[moment.events.clone()].first().and_then(Event::place);
                trail.running = place.map(|it| code.line_of(it).unwrap_or(0));
                trail.ran.extend(trail.running);
            }
            return trail;
        };
        for deed in &frame.deeds[..done] {
            if let &Deed::Sign(Sign::Line(number, _)) = deed {
                trail.conditions.retain(|it| it.0 < number);
                trail.running = Some(number);
                trail.ran.push(number);
            } else if let &Deed::Sign(Sign::Condition(is_true)) = deed {
                trail.conditions.extend(trail.running.map(|line| (line, is_true)));
            }
        }
        trail
    }

    /// What this step's line has done.
    fn deeds(&self) -> Vec<Deed> {
        match self.frames().next() {
            Some((it, done)) => it.deeds[..done].rsplit(Deed::is_line).next().unwrap_or(&[]).into(),
            None => self.now().events.clone().map(Deed::Access).collect(),
        }
    }

    /// The first frame of a call such as "is_won", or "count_mines(0, 1)" with just those
    /// arguments; and when it begins.
    pub(super) fn find_frame(&self, call: &str) -> Option<(usize, usize)> {
        let with_arguments = |frame: &Frame| {
            let heading = frame.deeds[1..].iter().take_while(|it| !it.is_line());
            let variables = frame.variables(1 + heading.count());
            let values = variables.iter().filter(|it| it.0 != "self").map(|it| it.1);
            format!("{}({})", frame.name, Vec::from_iter(values).join(", "))
        };
        let is_it = |it: &Frame| it.name == call || with_arguments(it) == call;
        let mut frames = self.timeline.frames.iter().enumerate();
        frames.find_map(|(at, it)| Some((at, it.begins.filter(|_| is_it(it))?)))
    }

    /// The first call of this line that has been stepped over.
    pub(super) fn stepped_over(&self) -> Option<&Frame> {
        self.deeds().into_iter().find_map(|deed| match deed {
            Deed::Called(frame) if !self.is_shown(frame) => Some(&self.timeline.frames[frame]),
            _ => None,
        })
    }

    /// The other button that this step looks at: it has used a cell of it, or named it.
    pub fn looked_at(&self) -> Option<usize> {
        let button = |deed: &Deed| match deed {
            Deed::Access(at) => self.openings.owner(self.trace.events[*at].access()?),
            Deed::Sign(Sign::Variable(_, _, Some(value))) => {
                let (row, col) = value.strip_prefix('(')?.strip_suffix(')')?.split_once(", ")?;
                self.grid.find(row.parse().ok()?, col.parse().ok()?)
            }
            _ => None,
        };
        let deeds = Some(self.deeds()).filter(|_| !self.is_whole_loop())?;
        deeds.iter().rev().filter_map(button).find(|&it| Some(it) != self.subject())
    }

    /// Without probes, one step may be that.
    fn is_whole_loop(&self) -> bool {
        !self.has_lines() && self.now().events.len() > 2
    }

    fn fact(&self, deed: &Deed, code: &Code) -> Option<String> {
        Some(match deed {
            Deed::Access(at) => {
                let access @ Access { place, value, old, .. } = self.trace.events[*at].access()?;
                let name = code.cell_name(place).unwrap_or("a cell");
                let verb = if old.is_some() { "becomes" } else { "is" };
                let value: String = format!("{value:?}").chars().take(200).collect();
                let owner = self.openings.owner(access).filter(|_| !self.is_whole_loop());
                match owner.filter(|&it| Some(it) != self.subject()) {
                    Some(other) => format!("{name} {verb} {value} at {}", self.name(other)),
                    None => format!("{name} {verb} {value}"),
                }
            }
            Deed::Called(frame) => match &self.timeline.frames[*frame] {
                Frame { name, result: Some(result), .. } => format!("{name} returned {result}"),
                Frame { name, .. } => format!("{name} has returned"),
            },
            Deed::Sign(Sign::Condition(is_true)) => format!("the condition is {is_true}"),
            Deed::Sign(Sign::Turn(true)) => "a turn of the loop begins".into(),
            Deed::Sign(Sign::Turn(false)) => "the loop ends".into(),
            Deed::Sign(Sign::Variable(_, name, value)) => {
                format!("{name} = {}", value.as_ref().filter(|it| !it.is_empty())?)
            }
            Deed::Sign(_) => return None,
        })
    }

    /// What this step's line has read, written and worked out.
    pub fn values(&self, code: &Code) -> String {
        let (deeds, mut facts) = (self.deeds(), Vec::<(String, usize)>::new());
        for fact in deeds.iter().take(1000).filter_map(|deed| self.fact(deed, code)) {
            match facts.iter_mut().find(|known| known.0 == fact) {
                Some(known) => known.1 += 1,
                None => facts.push((fact, 1)),
            }
        }
        if self.is_whole_loop() && facts.len() == 2 && facts[0] > facts[1] {
            // Their order would give away which of a number's neighbors holds a mine.
            facts.reverse();
        }
        let told =
            |(fact, times)| if times == 1 { fact } else { format!("{fact} ({times} times)") };
        let mut facts: Vec<String> = facts.into_iter().map(told).collect();
        if deeds.len() > 1000 {
            facts.truncate(MOST_FACTS - 1);
            facts.push("…".into());
        } else if facts.len() > MOST_FACTS {
            facts.splice(MOST_FACTS - 3..facts.len() - 2, ["…".into()]);
        }
        if let Some(frame) = self.now().frame.filter(|&it| self.is_shown(it)) {
            let Frame { name, result, begins, ends, .. } = &self.timeline.frames[frame];
            if let Happening::Calls(callee) = self.now().happening {
                facts.push(format!("it calls {}", self.timeline.frames[callee].name));
            } else if *begins == Some(self.at) {
                facts.insert(0, format!("{name} begins"));
            } else if *ends == Some(self.at) {
                let result = result.as_ref().map(|it| format!(" {it}")).unwrap_or_default();
                facts.push(format!("{name} returns{result}"));
            }
        }
        facts.join("; ")
    }
}
