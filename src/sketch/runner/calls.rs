//! Watches the sketch's real `mouse_pressed` calls: bounds their depth, and records them.

use super::trace::{Event, Trace};
use super::watch::{MAX_STACK_BYTES, WATCH, WRITES, stack_place};
use crate::sketch::Sketch;
use std::cell::RefCell;
use std::panic::Location;
use std::thread::LocalKey;

/// Deep enough that a 20 x 20 board recurses all the way, and a tenth of what a browser allows.
const MAX_DEPTH: usize = 500;
/// Calls with large variables wait sooner, or they would be stopped as an endless recursion.
const MAX_BYTES: usize = MAX_STACK_BYTES - 50_000;
/// A right cascade tries a button at most 16 times: once from each neighbor, and again for each
/// of those calls that was postponed. One that goes far past this would never end.
const TRIES_PER_BUTTON: usize = 24;
/// Postponing could end a recursion that runs in a circle, and so hide it. That writes no cell, and
/// has one button at these two depths and at the greatest: 120 calls make whole laps of most circles.
const LAP_ONE: usize = MAX_DEPTH - 240;
const LAP_TWO: usize = MAX_DEPTH - 120;

/// It has nothing to drop, which makes each use of it quicker.
struct Calls {
    depth: usize,
    /// Where the stack was at the outermost call.
    stack_top: usize,
    is_catching_up: bool,
    /// The button, and how many writes there had been, at the depth of each lap.
    laps: [(i32, i32, u32); 2],
    /// Outside a move, the starter's checks fill the stack with one button on purpose.
    is_move: bool,
    tries: usize,
    most_tries: usize,
    made: usize,
    deepest: usize,
    endless: bool,
    is_recorded: bool,
}

thread_local! {
    static CALLS: RefCell<Calls> = const { RefCell::new(Calls::NONE) };
    static POSTPONED: RefCell<Vec<(i32, i32)>> = const { RefCell::new(Vec::new()) };
}

impl Calls {
    const NONE: Calls = Calls {
        depth: 0,
        stack_top: 0,
        is_catching_up: false,
        laps: [(0, 0, 0); 2],
        is_move: false,
        tries: 0,
        // For the largest board, since a test may press the sketch itself, outside [`trace`].
        most_tries: TRIES_PER_BUTTON * 1_000_000,
        made: 0,
        deepest: 0,
        endless: false,
        is_recorded: false,
    };

    /// The event is made only if it is recorded, which few are.
    #[inline]
    fn note(&self, event: impl FnOnce() -> Event) {
        if self.is_recorded {
            record(event());
        }
    }
}

/// The key's own `with` is not inlined, and the largest cascade comes here millions of times.
#[inline(always)]
fn with<T, R>(key: &'static LocalKey<RefCell<T>>, change: impl FnOnce(&mut T) -> R) -> R {
    key.try_with(|it| change(&mut it.borrow_mut())).expect("the thread is running")
}

#[cold]
fn record(event: Event) {
    WATCH.with_borrow_mut(|watch| watch.add(|| event));
}

/// A call of `mouse_pressed` that is running. It has returned when this is dropped.
#[must_use]
pub struct Call(());

impl Drop for Call {
    #[inline]
    fn drop(&mut self) {
        with(&CALLS, |calls| {
            calls.depth -= 1;
            calls.note(|| Event::Return);
        });
    }
}

/// Notes that `mouse_pressed` was called on the button in this row and column: write it as that
/// function's first line.
///
/// It returns from that function at once if the recursion is endless, or if the call is so deep that
/// the stack could overflow. [`make_postponed_calls`] makes such a call again.
#[macro_export]
macro_rules! watch_call {
    ($row:expr, $col:expr) => {
        let Some(_call) = $crate::__private::begin_call($row, $col) else { return };
    };
}

/// What [`watch_call!`] calls. Keep the result until `mouse_pressed` returns, and on `None` return
/// at once.
#[track_caller]
pub fn begin_call(row: i32, col: i32) -> Option<Call> {
    let (place, stack) = (Location::caller(), stack_place());
    with(&CALLS, |calls| {
        calls.tries += 1;
        let lap = || (row, col, WRITES.get());
        match calls.depth {
            LAP_ONE => calls.laps[0] = lap(),
            LAP_TWO => calls.laps[1] = lap(),
            MAX_DEPTH if calls.is_move && calls.laps == [lap(); 2] => {
                calls.tries += calls.most_tries
            }
            _ => {}
        }
        if calls.tries > calls.most_tries {
            calls.endless = true;
            with(&POSTPONED, Vec::clear);
            calls.note(|| Event::Refuse(row, col));
            return None;
        }
        if calls.depth == 0 {
            calls.stack_top = stack;
        }
        if calls.depth == MAX_DEPTH || calls.stack_top.saturating_sub(stack) > MAX_BYTES {
            with(&POSTPONED, |postponed| postponed.push((row, col)));
            calls.note(|| Event::Postpone(row, col));
            return None;
        }
        calls.depth += 1;
        calls.made += 1;
        calls.deepest = calls.deepest.max(calls.depth);
        calls.note(|| Event::Enter(row, col, place));
        Some(Call(()))
    })
}

/// Makes the calls of `mouse_pressed` that were too deep, once the stack has unwound.
pub fn make_postponed_calls(game: &dyn Sketch) {
    let is_due = with(&CALLS, |calls| {
        calls.depth == 0 && !std::mem::replace(&mut calls.is_catching_up, true)
    });
    if is_due {
        while let Some((row, col)) = next_postponed_call().filter(|_| !std::thread::panicking()) {
            game.on_postponed_call(row, col);
        }
        with(&CALLS, |calls| calls.is_catching_up = false);
    }
}

/// The row and column of a button that is still to be pressed, now that the stack has unwound.
#[inline]
pub fn next_postponed_call() -> Option<(i32, i32)> {
    let next = with(&POSTPONED, Vec::pop);
    if next.is_none() {
        with(&CALLS, |calls| calls.tries = 0);
        POSTPONED.take(); // Its room, which can be megabytes.
    }
    next
}

/// Makes a move on a board of this many buttons, and returns what it did: its counts, and if
/// `keeps_events`, each call, read and write.
pub(super) fn trace(area: usize, keeps_events: bool, make_move: impl FnOnce()) -> Trace {
    let most_tries = TRIES_PER_BUTTON * area;
    CALLS.set(Calls { most_tries, is_move: true, is_recorded: keeps_events, ..Calls::NONE });
    POSTPONED.take();
    WATCH.with_borrow_mut(|watch| watch.keeps_events = keeps_events);
    WRITES.set(0);
    make_move();
    let Calls { made, deepest, endless, .. } = CALLS.replace(Calls::NONE);
    WATCH.with_borrow_mut(|watch| {
        watch.keeps_events = false;
        let wrote = WRITES.get() > 0;
        Trace { calls: made, deepest, endless, wrote, ..std::mem::take(&mut watch.trace) }
    })
}
