//! Cuts the record of a move into moments that can be stepped through. All here is read from that
//! record: nothing assumes what the sketch's code does.

use super::frames::{Frame, Stage};
use super::openings::Openings;
use crate::grid::Grid;
use crate::sketch::runner::{Access, Event, Trace};
use std::collections::BTreeMap;
use std::ops::Range;

/// The moment of what has not happened within the record.
pub(super) const NEVER: usize = usize::MAX;

/// One call of `mouse_pressed`. Times are numbers of moments.
pub(crate) struct Invocation {
    /// Its button.
    pub index: usize,
    pub(super) caller: Option<usize>,
    pub(super) entered: usize,
    pub(super) returned: usize,
    /// When it first made a call of its own.
    pub(super) recursed: usize,
    /// The other buttons that it turned to, in order.
    pub(super) visits: Vec<Visit>,
    /// How many buttons it opened by itself: one in a recursion, and many with a queue.
    pub(super) openings: usize,
}

pub(super) struct Visit {
    pub index: usize,
    pub at: usize,
    /// Otherwise the call only read whether that button is open.
    pub is_pressed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Happening {
    #[default]
    Start,
    Enter,
    /// Reads and writes on one line of the code.
    Cells,
    /// What the probes saw.
    Line,
    Postpone,
    Return,
    End,
}

#[derive(Clone, Default)]
pub(super) struct Moment {
    pub happening: Happening,
    pub events: Range<usize>,
    /// The call that is running.
    pub call: Option<usize>,
    /// The button that the call is on, or that it has last opened.
    pub subject: Option<usize>,
    /// The frame that is running, how many deeds it has done, and whether this is a step of it.
    pub frame: Option<usize>,
    pub deeds: usize,
    pub stage: Option<Stage>,
    /// Stepping by call stops here.
    pub is_stop: bool,
    pub calls: usize,
    pub deepest: usize,
    pub opened: usize,
}

#[derive(Default)]
pub(super) struct Timeline {
    pub moments: Vec<Moment>,
    pub calls: Vec<Invocation>,
    pub frames: Vec<Frame>,
    /// For each button that opened, how many had opened before it.
    pub order: BTreeMap<usize, usize>,
}

/// A timeline as far as it has been cut.
pub(super) struct Cutter<'a> {
    pub timeline: Timeline,
    pub trace: &'a Trace,
    /// How many of its signs are taken in.
    pub signs: usize,
    /// The calls that are running, and the counts so far.
    stack: Vec<usize>,
    pub now: Moment,
    /// Since the last stop, a call has begun or a button has opened; and the latter.
    has_news: bool,
    has_opened: bool,
}

impl Timeline {
    pub fn new(grid: Grid, trace: &Trace, openings: &Openings) -> Timeline {
        let now = Moment { is_stop: true, ..Moment::default() };
        let timeline = Timeline { moments: vec![now.clone()], ..Timeline::default() };
        let (stack, signs, has_news, has_opened) = Default::default();
        let mut cutter = Cutter { timeline, trace, signs, stack, now, has_news, has_opened };
        let events = &trace.events;
        for (at, event) in events.iter().enumerate() {
            cutter.take_signs(at);
            let ends_frame = matches!(event, Event::Return) && cutter.reach_end(at);
            let opening = openings.by_event.get(&at).copied();
            let opening = opening.filter(|index| !cutter.timeline.order.contains_key(index));
            // A step by call ends just before the next call, return or further opening.
            if !matches!(event, Event::Access(_)) || opening.is_some() && cutter.has_opened {
                cutter.stop();
            }
            let index = |row, col| grid.find(row, col).unwrap_or_default();
            let happening = match event {
                &Event::Enter(row, col, _) => Some(cutter.enter(index(row, col))),
                &Event::Postpone(row, col) | &Event::Refuse(row, col) => {
                    Some(cutter.postpone(index(row, col)))
                }
                Event::Return => cutter.leave(),
                Event::Access(access) => cutter.access(at, access, opening.is_some(), openings),
            };
            cutter.take_event(at);
            if let Some(happening) = happening {
                opening.into_iter().for_each(|index| cutter.open(index));
                cutter.add(happening, at..at + 1, ends_frame.then_some(Stage::Returns));
            }
        }
        cutter.take_signs(events.len());
        cutter.stop();
        if cutter.timeline.calls.is_empty() {
            // With no call to start at, the start would show the move as made.
            cutter.timeline.moments[0].events = 0..0;
        }
        cutter.now = Moment { call: None, subject: None, frame: None, ..cutter.now };
        cutter.add(Happening::End, events.len()..events.len(), None);
        cutter.timeline
    }
}

impl Cutter<'_> {
    pub fn add(&mut self, happening: Happening, events: Range<usize>, stage: Option<Stage>) {
        let is_stop = !matches!(happening, Happening::Enter | Happening::Cells | Happening::Line);
        let Timeline { frames, moments, .. } = &mut self.timeline;
        if let Some(frame) = self.now.frame.map(|at| &mut frames[at]) {
            self.now.deeds = frame.deeds.len();
            match stage {
                Some(Stage::Begins) => frame.begins = moments.len(),
                Some(Stage::Returns) => frame.ends = moments.len(),
                _ => {}
            }
        }
        moments.push(Moment { happening, events, stage, is_stop, ..self.now.clone() });
        if is_stop {
            self.now.call = self.stack.last().copied();
            self.now.subject = self.now.call.map(|call| self.timeline.calls[call].index);
        }
    }

    fn stop(&mut self) {
        if let Some(last) = self.timeline.moments.last_mut() {
            last.is_stop |= std::mem::take(&mut self.has_news);
        }
        self.has_opened = false;
    }

    fn enter(&mut self, index: usize) -> Happening {
        self.visit(index, true);
        let (caller, entered) = (self.now.call, self.timeline.moments.len());
        let call = Invocation {
            index,
            caller,
            entered,
            returned: NEVER,
            recursed: NEVER,
            visits: Vec::new(),
            openings: 0,
        };
        self.stack.push(self.timeline.calls.len());
        self.timeline.calls.push(call);
        self.now.call = self.stack.last().copied();
        self.now.subject = Some(index);
        self.now.calls += 1;
        self.now.deepest = self.now.deepest.max(self.stack.len());
        self.has_news = true;
        Happening::Enter
    }

    fn postpone(&mut self, index: usize) -> Happening {
        self.visit(index, true);
        self.now.subject = Some(index);
        Happening::Postpone
    }

    fn leave(&mut self) -> Option<Happening> {
        let call = &mut self.timeline.calls[self.stack.pop()?];
        call.returned = self.timeline.moments.len();
        self.now.subject = Some(call.index);
        Some(Happening::Return)
    }

    fn open(&mut self, index: usize) {
        self.timeline.order.insert(index, self.now.opened);
        if let Some(call) = self.now.call {
            self.timeline.calls[call].openings += 1;
        }
        self.now.subject = Some(index);
        self.now.opened += 1;
        self.has_news = true;
        self.has_opened = true;
    }

    /// `None` if it needs no moment of its own. It joins others on the same line, and what happens
    /// outside the calls, such as the laying of the mines, is passed over.
    fn access(
        &mut self,
        at: usize,
        access: &Access,
        opens: bool,
        openings: &Openings,
    ) -> Option<Happening> {
        let is_in_call = self.now.call.is_some();
        let is_look = is_in_call && access.old.is_none() && openings.latches.contains(&access.cell);
        let owner = openings.owners.get(&access.cell).copied();
        if let Some(other) = owner.filter(|_| is_look && owner != self.now.subject) {
            self.visit(other, false);
            return Some(Happening::Cells);
        }
        let last = self.timeline.moments.last_mut()?;
        let line = |access: &Access| (access.place.file(), access.place.line());
        let joins = last.happening == Happening::Cells
            && last.events.end == at
            && matches!(&self.trace.events[at - 1], Event::Access(before) if line(before) == line(access));
        if !opens && (joins || last.happening == Happening::Start) {
            last.events.end = at + 1;
        }
        (opens || is_in_call && !joins).then_some(Happening::Cells)
    }

    fn visit(&mut self, index: usize, is_pressed: bool) {
        let Some(call) = self.now.call else { return };
        let at = self.timeline.moments.len();
        let Invocation { visits, recursed, .. } = &mut self.timeline.calls[call];
        *recursed = if is_pressed { at.min(*recursed) } else { *recursed };
        match visits.last_mut() {
            Some(last) if last.index == index && !last.is_pressed => last.is_pressed = is_pressed,
            _ => visits.push(Visit { index, at, is_pressed }),
        }
    }
}
