//! Cuts the record of a move into moments that can be stepped through. All here is read from that
//! record: nothing assumes what the sketch's code does.

use super::frames::{Frame, Stage};
use super::openings::Openings;
use crate::grid::Grid;
use crate::sketch::runner::probe::Sign;
use crate::sketch::runner::{Event, Trace};
use std::collections::BTreeMap;
use std::ops::Range;

/// One call of `mouse_pressed`. Times are numbers of moments.
#[derive(Default)]
pub(crate) struct Invocation {
    /// Its button.
    pub index: usize,
    pub(super) caller: Option<usize>,
    pub(super) entered: usize,
    pub(super) returned: Option<usize>,
    /// When it first made a call of its own.
    pub(super) recursed: Option<usize>,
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
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Counts {
    pub calls: usize,
    pub depth: usize,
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
    pub events: &'a [Event],
    /// Those that are yet to be taken in.
    pub signs: &'a [(usize, Sign)],
    /// How things stand.
    pub now: Moment,
    /// The counts at the last stop.
    told: Counts,
}

impl Timeline {
    pub fn new(grid: Grid, trace: &Trace, openings: &Openings) -> Timeline {
        let (events, (timeline, now, told)) = (&trace.events, Default::default());
        let mut cutter = Cutter { timeline, events, signs: &trace.signs, now, told };
        cutter.add(Happening::Start, 0..0, None);
        for (at, event) in events.iter().enumerate() {
            cutter.take_signs(at);
            let ends_frame = matches!(event, Event::Return) && cutter.reach_end(at);
            let (order, counts) = (&cutter.timeline.order, cutter.now.counts);
            let opening = openings.by_event[at].filter(|index| !order.contains_key(index));
            // A step by call ends just before the next call, return or further opening.
            let (opens, has_opened) = (opening.is_some(), counts.opened > cutter.told.opened);
            if event.access().is_none() || opens && has_opened {
                cutter.stop();
            }
            let index = |row, col| grid.find(row, col).unwrap_or_default();
            let happening = match event {
                &Event::Enter(row, col, _) => Some(cutter.enter(index(row, col))),
                &Event::Postpone(row, col) | &Event::Refuse(row, col) => {
                    Some(cutter.postpone(index(row, col)))
                }
                Event::Return => cutter.leave(),
                Event::Access(access) => cutter.access(at, openings.asked(access), opens),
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
        let (calls, deepest) = (trace.calls, trace.deepest);
        let counts = Counts { calls, deepest, depth: 0, ..cutter.now.counts };
        cutter.now = Moment { counts, ..Moment::default() };
        cutter.add(Happening::End, events.len()..events.len(), None);
        cutter.timeline
    }
}

impl Cutter<'_> {
    pub fn add(&mut self, happening: Happening, events: Range<usize>, stage: Option<Stage>) {
        let is_stop = !matches!(happening, Happening::Enter | Happening::Cells | Happening::Line);
        let Cutter { timeline: Timeline { frames, moments, calls, .. }, now, .. } = self;
        if let Some(frame) = now.frame.map(|at| &mut frames[at]) {
            now.deeds = frame.deeds.len();
            match stage {
                Some(Stage::Begins) => frame.begins = Some(moments.len()),
                Some(Stage::Returns) => frame.ends = Some(moments.len()),
                _ => {}
            }
        }
        moments.push(Moment { happening, events, stage, is_stop, ..now.clone() });
        if happening == Happening::Return {
            now.call = now.call.and_then(|call| calls[call].caller);
            now.counts.depth -= 1;
        }
        if is_stop {
            now.subject = now.call.map(|call| calls[call].index);
        }
    }

    /// The last moment is a stop, if since the one before a call has begun or a button has opened.
    fn stop(&mut self) {
        let (then, now) = (std::mem::replace(&mut self.told, self.now.counts), self.now.counts);
        if let Some(last) = self.timeline.moments.last_mut() {
            last.is_stop |= now.calls > then.calls || now.opened > then.opened;
        }
    }

    fn enter(&mut self, index: usize) -> Happening {
        self.visit(index, true);
        let Cutter { timeline: Timeline { moments, calls, .. }, now, .. } = self;
        let (caller, entered) = (now.call.replace(calls.len()), moments.len());
        calls.push(Invocation { index, caller, entered, ..Invocation::default() });
        now.subject = Some(index);
        now.counts.calls += 1;
        now.counts.depth += 1;
        now.counts.deepest = now.counts.deepest.max(now.counts.depth);
        Happening::Enter
    }

    fn postpone(&mut self, index: usize) -> Happening {
        self.visit(index, true);
        self.now.subject = Some(index);
        Happening::Postpone
    }

    fn leave(&mut self) -> Option<Happening> {
        let call = &mut self.timeline.calls[self.now.call?];
        call.returned = Some(self.timeline.moments.len());
        self.now.subject = Some(call.index);
        Some(Happening::Return)
    }

    fn open(&mut self, index: usize) {
        self.timeline.order.insert(index, self.now.counts.opened);
        if let Some(call) = self.now.call {
            self.timeline.calls[call].openings += 1;
        }
        self.now.subject = Some(index);
        self.now.counts.opened += 1;
    }

    /// `None` if it needs no moment of its own. It joins others on the same line, and what happens
    /// outside the calls, such as the laying of the mines, is passed over.
    fn access(&mut self, at: usize, asked: Option<usize>, opens: bool) -> Option<Happening> {
        let is_in_call = self.now.call.is_some();
        if let Some(other) = asked.filter(|_| is_in_call && asked != self.now.subject) {
            self.visit(other, false);
            return Some(Happening::Cells);
        }
        let last = self.timeline.moments.last_mut()?;
        let line = |at: usize| self.events[at].place().map(|it| (it.file(), it.line()));
        let is_next = last.happening == Happening::Cells && last.events.end == at;
        let joins = is_next && line(at - 1) == line(at);
        match last.happening {
            Happening::Start if !opens => last.events = at + 1..at + 1,
            _ if joins && !opens => last.events.end = at + 1,
            _ => {}
        }
        (opens || is_in_call && !joins).then_some(Happening::Cells)
    }

    fn visit(&mut self, index: usize, is_pressed: bool) {
        let Some(call) = self.now.call else { return };
        let at = self.timeline.moments.len();
        let Invocation { visits, recursed, .. } = &mut self.timeline.calls[call];
        *recursed = recursed.or(is_pressed.then_some(at));
        match visits.last_mut() {
            Some(last) if last.index == index && !last.is_pressed => last.is_pressed = is_pressed,
            _ => visits.push(Visit { index, at, is_pressed }),
        }
    }
}
