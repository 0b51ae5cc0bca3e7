//! Reads the trace's events into button calls, their moments and the stops.

use super::builder::TimelineBuilder;
use super::openings::Openings;
use super::timeline::{ButtonCall, Counts, MomentKind, NeighborVisit};
use crate::grid::Grid;
use crate::sketch::runner::{Access, Event};

pub struct ButtonCallReader<'a> {
    grid: Grid,
    events: &'a [Event],
    openings: &'a Openings,
    counts_at_last_stop: Counts,
    /// The moment of the latest write.
    last_write: usize,
}

impl<'a> ButtonCallReader<'a> {
    pub fn new(grid: Grid, events: &'a [Event], openings: &'a Openings) -> Self {
        let counts_at_last_stop = Counts::default();
        ButtonCallReader { grid, events, openings, counts_at_last_stop, last_write: 0 }
    }

    pub fn read(&mut self, builder: &mut TimelineBuilder, event: &Event) {
        // A step by call ends just before the next call or return.
        if event.access().is_none() {
            self.mark_stop(builder, builder.last_moment());
        }
        match *event {
            Event::Enter(row, col, _) => enter(builder, self.button(row, col)),
            Event::Postpone(row, col) => {
                add_call_not_made(builder, self.button(row, col), MomentKind::Postpone);
            }
            Event::Refuse(row, col) => {
                add_call_not_made(builder, self.button(row, col), MomentKind::Refuse);
            }
            Event::Return => leave(builder),
            Event::Access(ref access) => self.read_access(builder, access),
        }
    }

    /// Makes this moment a stop, if a call began or a button opened since the previous stop.
    pub fn mark_stop(&mut self, builder: &mut TimelineBuilder, moment: usize) {
        let before = self.counts_at_last_stop;
        if builder.counts.calls > before.calls || builder.counts.opened > before.opened {
            builder.timeline.moments[moment].is_stop = true;
        }
        self.counts_at_last_stop = builder.counts;
    }

    fn button(&self, row: i32, col: i32) -> usize {
        self.grid.find(row, col).unwrap_or_default()
    }

    fn read_access(&mut self, builder: &mut TimelineBuilder, access: &Access) {
        let opened = self.openings.opened_by(builder.next_event);
        let asked = self.openings.asked_if_open(access);
        if let Some(button) = opened
            && !builder.timeline.ranks.contains_key(&button)
        {
            self.open(builder, button);
        } else if let Some(button) = asked
            && asked != builder.subject
            && builder.call.is_some()
        {
            look_at(builder, button);
        } else {
            self.add_plain_access(builder);
        }
        if access.is_write() {
            self.last_write = builder.last_moment();
        }
    }

    fn open(&mut self, builder: &mut TimelineBuilder, button: usize) {
        // A sketch with a queue opens many buttons in one call, and each gets a stop. The previous
        // button's stop is at its last write: after that, the variables are about this button.
        if builder.counts.opened > self.counts_at_last_stop.opened {
            self.mark_stop(builder, self.last_write);
        }
        builder.timeline.ranks.insert(button, builder.counts.opened);
        if let Some(call) = builder.running_call() {
            call.opened += 1;
        }
        builder.subject = Some(button);
        builder.counts.opened += 1;
        builder.add(MomentKind::Access);
    }

    /// Accesses on one line share a moment. Those outside any call, which lay the mines or look for
    /// a win, get no moment of their own.
    fn add_plain_access(&self, builder: &mut TimelineBuilder) {
        let event = builder.next_event;
        let last_moment = builder.last_moment();
        let last = &mut builder.timeline.moments[last_moment];
        let follows_access = last.kind == MomentKind::Access && last.events.end == event;
        if last.kind == MomentKind::Start {
            // The start moves up to the first call, so it shows the mines as laid.
            last.events = event + 1..event + 1;
        } else if follows_access && self.are_on_one_line(event - 1, event) {
            last.events.end = event + 1;
        } else if builder.call.is_some() {
            builder.add(MomentKind::Access);
        }
    }

    fn are_on_one_line(&self, first: usize, second: usize) -> bool {
        let line = |event: usize| self.events[event].place().map(|at| (at.file(), at.line()));
        line(first) == line(second)
    }
}

fn enter(builder: &mut TimelineBuilder, button: usize) {
    note_press(builder, button);
    let call = ButtonCall {
        button,
        caller: builder.call,
        first_moment: builder.next_moment(),
        ..ButtonCall::default()
    };
    builder.call = Some(builder.timeline.calls.len());
    builder.timeline.calls.push(call);
    builder.subject = Some(button);
    builder.counts.calls += 1;
    builder.counts.depth += 1;
    builder.counts.deepest = builder.counts.deepest.max(builder.counts.depth);
    builder.add(MomentKind::Enter);
}

/// A call that the runner has postponed or refused.
fn add_call_not_made(builder: &mut TimelineBuilder, button: usize, kind: MomentKind) {
    note_press(builder, button);
    builder.subject = Some(button);
    builder.add(kind);
    builder.subject = builder.running_call().map(|call| call.button);
}

fn leave(builder: &mut TimelineBuilder) {
    let moment = builder.next_moment();
    let Some(call) = builder.running_call() else { return };
    call.last_moment = Some(moment);
    let caller = call.caller;
    builder.subject = Some(call.button);
    builder.add(MomentKind::Return);

    builder.call = caller;
    builder.subject = builder.running_call().map(|call| call.button);
    builder.counts.depth -= 1;
}

/// The running call reads whether another button is open.
fn look_at(builder: &mut TimelineBuilder, button: usize) {
    note_visit(builder, button, false);
    builder.add(MomentKind::Access);
}

fn note_press(builder: &mut TimelineBuilder, button: usize) {
    let moment = builder.next_moment();
    if let Some(call) = builder.running_call() {
        call.first_press = call.first_press.or(Some(moment));
    }
    note_visit(builder, button, true);
}

fn note_visit(builder: &mut TimelineBuilder, button: usize, is_pressed: bool) {
    let moment = builder.next_moment();
    let Some(call) = builder.running_call() else { return };
    match call.visits.last_mut() {
        // To look at a button and then press it is one visit.
        Some(last) if last.button == button && !last.is_pressed => last.is_pressed = is_pressed,
        _ => call.visits.push(NeighborVisit { button, moment, is_pressed }),
    }
}
