//! Writes the [`Trace`] of the move that is being made.

use super::trace::{Event, ProbeEvent, Trace, TracedProbeEvent};
use std::cell::{Cell, RefCell};

/// A longer move is counted in full, but only its start is kept.
const MAX_EVENTS: usize = 300_000;

thread_local! {
    static TRACE: RefCell<Trace> = RefCell::default();
    /// Whether events are kept. Most moves only count them.
    static IS_ON: Cell<bool> = const { Cell::new(false) };
    static WRITES: Cell<u32> = const { Cell::new(0) };
}

/// A move begins.
pub(super) fn start(is_recorded: bool) {
    TRACE.take();
    IS_ON.set(is_recorded);
    WRITES.set(0);
}

/// The move has ended. The trace has its events, but not yet its counts of calls.
pub(super) fn finish() -> Trace {
    IS_ON.set(false);
    Trace { wrote: num_writes() > 0, ..TRACE.take() }
}

pub(super) fn is_on() -> bool {
    IS_ON.get()
}

/// Takes a closure, so that an event which is not kept costs nothing to make.
pub(super) fn record(make_event: impl FnOnce() -> Event) {
    if !is_on() {
        return;
    }
    TRACE.with_borrow_mut(|trace| {
        if trace.events.len() < MAX_EVENTS {
            trace.events.push(make_event());
        } else {
            trace.cut_short = true;
            IS_ON.set(false);
        }
    });
}

pub(super) fn record_probe_event(event: ProbeEvent) {
    TRACE.with_borrow_mut(|trace| {
        let events_before = trace.events.len();
        trace.probe_events.push(TracedProbeEvent { events_before, event });
    });
}

pub(super) fn num_probe_events() -> usize {
    TRACE.with_borrow(|trace| trace.probe_events.len())
}

#[inline]
pub(super) fn count_write() {
    // `WRITES.set` would be a slow call in a debug build.
    WRITES.with(|writes| writes.set(writes.get().wrapping_add(1)));
}

/// How often a cell has been written in this move.
pub(super) fn num_writes() -> u32 {
    WRITES.get()
}
