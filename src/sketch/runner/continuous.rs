//! Records whatever the sketch is doing, and not only a move that is watched. `cargo live` uses this
//! to step through a check, or up to a crash.

use super::trace::{Event, ProbeEvent, Trace};
use super::{calls, limits, probe, recorder};
use crate::settings::Settings;
use crate::sketch::connect::is_live;
use crate::sketch::interface::Sketch;
use std::cell::{Cell, RefCell};

thread_local! {
    static AWAITS_CRASH: Cell<bool> = const { Cell::new(false) };
    /// While a crash is awaited: the game that was last called, and what it was set up from.
    static GAME: Cell<Option<*const dyn Sketch>> = const { Cell::new(None) };
    static SETTINGS: RefCell<Option<Settings>> = const { RefCell::new(None) };
}

/// Forgets the trace so far, and begins another.
pub(crate) fn start() {
    recorder::start(true);
    calls::set_recorded(true);
    probe::set_recording(true);
}

/// Ends the trace. Calls may still be running, if the sketch has crashed.
pub(crate) fn finish() -> Trace {
    if probe::has_room() {
        recorder::record_probe_event(ProbeEvent::End);
    }
    probe::set_recording(false);
    calls::set_recorded(false);
    let mut trace = recorder::finish();
    let mut depth = 0;
    for event in &trace.events {
        match event {
            Event::Enter(..) => {
                depth += 1;
                trace.calls += 1;
                trace.deepest = trace.deepest.max(depth);
            }
            Event::Return => depth -= 1,
            _ => {}
        }
    }
    trace
}

/// From now on, each call that the runner makes begins a trace.
pub(crate) fn await_crash() {
    AWAITS_CRASH.set(true);
    start();
}

pub(crate) fn awaits_crash() -> bool {
    is_live() && AWAITS_CRASH.get()
}

/// The runner is about to call this game.
pub(super) fn before_call(game: &dyn Sketch) {
    if awaits_crash() {
        GAME.set(Some(game));
        start();
    }
}

/// Until `setup` has returned, there is no game.
pub(super) fn before_setup(settings: &Settings) {
    if awaits_crash() {
        GAME.set(None);
        SETTINGS.set(Some(*settings));
    }
}

/// The game that has crashed, unless that was in `setup`.
///
/// # Safety
/// Only the panic hook may call this, and it must not keep the game.
pub(crate) unsafe fn crashed_game<'a>() -> Option<(&'a dyn Sketch, Settings)> {
    AWAITS_CRASH.set(false);
    // SAFETY: the call that has crashed still borrows the game.
    Some((unsafe { &*GAME.take()? }, SETTINGS.take()?))
}

/// Lets the sketch be read after a crash, which on a page has run no destructor. The next reading
/// may well run away too, so it is given no time to spare.
pub(crate) fn recover() {
    probe::forget_recursive_calls();
    limits::end_grace();
    limits::start_measuring_growth();
}
