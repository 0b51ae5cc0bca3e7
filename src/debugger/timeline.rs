//! Cuts the record of a move into moments that can be stepped through. All here is read from that
//! record: nothing assumes what the sketch's code does.

use super::frames::Frame;
use super::openings::Openings;
use crate::grid::Grid;
use crate::sketch::runner::probe::Sign;
use crate::sketch::runner::{Access, Event, Trace};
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
    /// The probes saw that a line has run, or that it is about to make this frame.
    Line,
    Calls(usize),
    Postpone,
    Return,
    End,
}

#[derive(Default)]
pub(super) struct Moment {
    pub happening: Happening,
    pub events: Range<usize>,
    /// The call that is running.
    pub call: Option<usize>,
    /// The button that the call is on, or that it has last opened.
    pub subject: Option<usize>,
    /// The frame that is running, and how many deeds it has done.
    pub frame: Option<usize>,
    pub deeds: usize,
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
    openings: &'a Openings,
    pub events: &'a [Event],
    /// The number of the next event, and the signs that are yet to be taken in.
    pub at: usize,
    pub signs: &'a [(usize, Sign)],
    /// How things stand.
    pub now: Moment,
    /// The counts at the last stop.
    told: Counts,
    /// The moment of the latest write.
    written: usize,
}

impl Timeline {
    pub fn new(grid: Grid, trace: &Trace, openings: &Openings) -> Timeline {
        let (Trace { events, signs, .. }, (timeline, now, told)) = (trace, Default::default());
        let mut cutter = Cutter { timeline, openings, events, at: 0, signs, now, told, written: 0 };
        cutter.add(Happening::Start);
        cutter.take_signs();
        for event in events {
            cutter.take_event(grid, event);
            cutter.at += 1;
            cutter.take_signs();
        }
        cutter.stop(None);
        if cutter.timeline.calls.is_empty() {
            // With no call to start at, the start would show the move as made.
            cutter.timeline.moments[0].events = 0..0;
        }
        let (calls, deepest) = (trace.calls, trace.deepest);
        let counts = Counts { calls, deepest, depth: 0, ..cutter.now.counts };
        cutter.now = Moment { counts, ..Moment::default() };
        cutter.add(Happening::End);
        cutter.timeline
    }
}

impl Cutter<'_> {
    pub fn add(&mut self, happening: Happening) {
        use Happening::*;
        let is_stop = matches!(happening, Start | Postpone | Return | End);
        let is_event = matches!(happening, Enter | Cells | Postpone | Return);
        let events = self.at..self.at + usize::from(is_event);
        let deeds = self.frame().map_or(0, |frame| frame.deeds.len());
        self.timeline.moments.push(Moment { happening, events, deeds, is_stop, ..self.now });
    }

    /// This moment, or else the last, is a stop if since the one before a call has begun or a button
    /// has opened.
    fn stop(&mut self, at: Option<usize>) {
        let (then, now) = (std::mem::replace(&mut self.told, self.now.counts), self.now.counts);
        let at = at.unwrap_or(self.timeline.moments.len() - 1);
        self.timeline.moments[at].is_stop |= now.calls > then.calls || now.opened > then.opened;
    }

    fn take_event(&mut self, grid: Grid, event: &Event) {
        let opening = self.openings.by_event[self.at];
        let opening = opening.filter(|index| !self.timeline.order.contains_key(index));
        self.tell_frame(grid, event);
        // A step by call ends just before the next call or return. If another opening comes first,
        // as with a queue, it ends at the last write: after that, the variables have moved on.
        if event.access().is_none() {
            self.stop(None);
        } else if opening.is_some() && self.now.counts.opened > self.told.opened {
            self.stop(Some(self.written));
        }
        let index = |row, col| grid.find(row, col).unwrap_or_default();
        match *event {
            Event::Enter(row, col, _) => self.enter(index(row, col), opening),
            Event::Postpone(row, col) | Event::Refuse(row, col) => self.postpone(index(row, col)),
            Event::Return => self.leave(),
            Event::Access(ref access) => self.access(access, opening),
        }
        if event.access().is_some_and(|it| it.old.is_some()) {
            self.written = self.timeline.moments.len() - 1;
        }
    }

    fn enter(&mut self, index: usize, opening: Option<usize>) {
        self.visit(index, true);
        let Cutter { timeline: Timeline { moments, calls, .. }, now, .. } = self;
        let (caller, entered) = (now.call.replace(calls.len()), moments.len());
        calls.push(Invocation { index, caller, entered, ..Invocation::default() });
        now.subject = Some(index);
        now.counts.calls += 1;
        now.counts.depth += 1;
        now.counts.deepest = now.counts.deepest.max(now.counts.depth);
        opening.inspect(|&index| self.open(index));
        self.add(Happening::Enter);
    }

    fn postpone(&mut self, index: usize) {
        self.visit(index, true);
        self.now.subject = Some(index);
        self.add(Happening::Postpone);
        self.now.subject = self.now.call.map(|call| self.timeline.calls[call].index);
    }

    fn leave(&mut self) {
        let Some(call) = self.now.call.map(|call| &mut self.timeline.calls[call]) else { return };
        (self.now.subject, call.returned) = (Some(call.index), Some(self.timeline.moments.len()));
        let caller = call.caller;
        self.add(Happening::Return);
        self.now.call = caller;
        self.now.subject = caller.map(|call| self.timeline.calls[call].index);
        self.now.counts.depth -= 1;
    }

    fn open(&mut self, index: usize) {
        self.timeline.order.insert(index, self.now.counts.opened);
        self.now.call.inspect(|&call| self.timeline.calls[call].openings += 1);
        self.now.subject = Some(index);
        self.now.counts.opened += 1;
    }

    /// An opening and a look at another button have moments of their own. Any other joins those on
    /// its line, or outside the calls, as in the laying of the mines, is passed over.
    fn access(&mut self, access: &Access, opening: Option<usize>) {
        let (at, is_in_call) = (self.at, self.now.call.is_some());
        let other = self.openings.asked(access).filter(|&it| Some(it) != self.now.subject);
        let line = |at: usize| self.events[at].place().map(|it| (it.file(), it.line()));
        let Some(last) = self.timeline.moments.last_mut() else { return };
        let is_next = last.happening == Happening::Cells && last.events.end == at;
        if let Some(index) = opening {
            self.open(index);
            self.add(Happening::Cells);
        } else if let Some(other) = other.filter(|_| is_in_call) {
            self.visit(other, false);
            self.add(Happening::Cells);
        } else if last.happening == Happening::Start {
            last.events = at + 1..at + 1;
        } else if is_next && line(at - 1) == line(at) {
            last.events.end = at + 1;
        } else if is_in_call {
            self.add(Happening::Cells);
        }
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
