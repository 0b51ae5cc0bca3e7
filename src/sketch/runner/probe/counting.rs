//! Counts loops and recursions against the runner's limits, so that endless code is stopped even if
//! it uses no cell. Each function here panics at its caller's line, if the code is a runaway.

use crate::sketch::runner::limits::{Limits, Runaway};
use crate::sketch::runner::{watch, work};
use std::cell::{Cell, RefCell};

/// A browser limits its stack by calls as well as by bytes: to some 10,000 of the smallest.
const MAX_DEPTH: usize = 2_500;
/// A *lasting* loop is one in `main` or an `async` function. One turn of it may do as much as a
/// whole frame, so it counts as this many uses.
const USES_PER_LASTING_TURN: usize = 100;

thread_local! {
    /// How many calls of functions that may recurse are running.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// For all that runs in one frame of the window, also outside the runner's scopes.
    static FRAME_LIMITS: RefCell<Option<Limits>> = const { RefCell::new(None) };
}

/// A turn of a `for`, or a call of a closure.
#[inline(always)]
#[track_caller]
pub fn count_turn() {
    if watch::count_use() {
        check_limits();
    }
}

/// A turn of a `while` or a `loop`. It is stopped a little sooner than the functions that it calls,
/// so that the crash names the loop's own line.
#[track_caller]
pub fn count_while_turn() {
    count_turn();
    if watch::is_nearly_spent() {
        Runaway::Loop.stop();
    }
}

/// A turn of a loop in `main` or an `async` function. The runner's limits cannot stop that, as each
/// `send_events` renews them.
#[track_caller]
pub fn count_lasting_turn() {
    work::count_uses(1);
    spend_in_frame(USES_PER_LASTING_TURN);
}

/// A call of a function that may recurse. It has returned when this is dropped.
pub struct RecursiveCall(());

#[inline(always)]
#[track_caller]
pub fn count_recursive_call() -> RecursiveCall {
    // `DEPTH.set` would be a slow call in a debug build.
    DEPTH.with(|depth| depth.set(depth.get() + 1));
    // It is made first, so that a panic drops it.
    let call = RecursiveCall(());
    count_turn();
    call
}

impl Drop for RecursiveCall {
    #[inline(always)]
    fn drop(&mut self) {
        DEPTH.with(|depth| depth.set(depth.get() - 1));
    }
}

/// After a crash that has dropped none of them.
pub fn forget_recursive_calls() {
    DEPTH.set(0);
}

pub fn renew_frame_limits() {
    FRAME_LIMITS.set(None);
}

#[cold]
#[track_caller]
fn check_limits() {
    watch::check_limits();
    if DEPTH.get() > MAX_DEPTH {
        Runaway::Recursion.stop();
    }
    // On a desktop, the watchdog ends code that runs outside a scope.
    if cfg!(target_arch = "wasm32") && !watch::has_limits() {
        spend_in_frame(watch::USES_PER_CHECK as usize);
    }
}

#[track_caller]
fn spend_in_frame(uses: usize) {
    let verdict =
        FRAME_LIMITS.with_borrow_mut(|limits| limits.get_or_insert(Limits::new(0)).spend(uses));
    if let Err(runaway) = verdict {
        runaway.stop();
    }
}
