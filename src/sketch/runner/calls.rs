//! Watches the calls of the sketch's `mouse_pressed`: counts and records them, postpones one that
//! is too deep for the stack, and refuses all once the recursion is plainly endless.

use super::limits::{MAX_STACK_BYTES, stack_address};
use super::recorder;
use super::trace::{Event, Trace};
use crate::sketch::interface::Sketch;
use std::cell::RefCell;
use std::panic::Location;
use std::thread::LocalKey;

/// Deep enough that a 20 x 20 board recurses all the way, and a tenth of what a browser allows.
const MAX_DEPTH: usize = 500;
/// Calls with large variables are postponed sooner, or they would pass the limit of the stack.
const POSTPONE_AT_BYTES: usize = MAX_STACK_BYTES - 50_000;
/// A correct cascade tries a button at most 16 times: once from each neighbor, and again for each
/// of those calls that was postponed. One that goes far past this would never end.
const TRIES_PER_BUTTON: usize = 24;
const LARGEST_AREA: usize = 1_000_000;

/// Postponing could end a recursion that runs in a cycle, and so hide it. The same button at three
/// depths, with no write between, means a cycle. The depths are this far apart, which is a multiple
/// of the length of most short cycles.
const CHECKPOINT_GAP: usize = 120;
const FIRST_CHECKPOINT: usize = MAX_DEPTH - 2 * CHECKPOINT_GAP;
const SECOND_CHECKPOINT: usize = MAX_DEPTH - CHECKPOINT_GAP;

/// A call's button, and how many writes the move had made by then.
#[derive(Clone, Copy, PartialEq)]
struct Checkpoint {
    row: i32,
    col: i32,
    writes: u32,
}

/// The calls of this move so far. It has nothing to drop, which makes its thread-local quicker.
struct Calls {
    depth: usize,
    /// Where the stack was at the outermost call.
    stack_top: usize,
    is_making_postponed_calls: bool,
    /// Off outside a move, because the checks fill the stack with one button on purpose.
    detects_cycles: bool,
    first_checkpoint: Option<Checkpoint>,
    second_checkpoint: Option<Checkpoint>,
    /// The calls of this cascade, including the postponed and the refused ones.
    tries: usize,
    max_tries: usize,
    made: usize,
    deepest: usize,
    is_endless: bool,
    is_recorded: bool,
}

thread_local! {
    static CALLS: RefCell<Calls> = const { RefCell::new(Calls::OUTSIDE_A_MOVE) };
    /// The row and column of each call that is still to be made.
    static POSTPONED: RefCell<Vec<(i32, i32)>> = const { RefCell::new(Vec::new()) };
}

impl Calls {
    /// Tests and checks press the sketch themselves, on a board of any size.
    const OUTSIDE_A_MOVE: Calls = Calls {
        depth: 0,
        stack_top: 0,
        is_making_postponed_calls: false,
        detects_cycles: false,
        first_checkpoint: None,
        second_checkpoint: None,
        tries: 0,
        max_tries: TRIES_PER_BUTTON * LARGEST_AREA,
        made: 0,
        deepest: 0,
        is_endless: false,
        is_recorded: false,
    };

    /// Notes the call if it is at a checkpoint's depth. If it completes a cycle, no try is left.
    #[inline]
    fn watch_for_cycle(&mut self, row: i32, col: i32) {
        let here = || Some(Checkpoint { row, col, writes: recorder::num_writes() });
        match self.depth {
            FIRST_CHECKPOINT => self.first_checkpoint = here(),
            SECOND_CHECKPOINT => self.second_checkpoint = here(),
            MAX_DEPTH if self.detects_cycles => {
                let is_cycle = self.first_checkpoint == here() && self.second_checkpoint == here();
                if is_cycle {
                    self.tries += self.max_tries;
                }
            }
            _ => {}
        }
    }

    #[inline]
    fn record(&self, make_event: impl FnOnce() -> Event) {
        if self.is_recorded {
            record_out_of_line(make_event());
        }
    }
}

/// Few moves are recorded, and this keeps the others' code small.
#[cold]
fn record_out_of_line(event: Event) {
    recorder::record(|| event);
}

/// As `with_borrow_mut`, but inlined: the largest cascade comes here millions of times.
#[inline(always)]
fn borrow_mut<T, R>(key: &'static LocalKey<RefCell<T>>, change: impl FnOnce(&mut T) -> R) -> R {
    key.try_with(|value| change(&mut value.borrow_mut())).expect("the thread is running")
}

/// Notes that `mouse_pressed` was called on the button in this row and column: write it as that
/// function's first line.
///
/// It returns from that function at once if the recursion is endless, or if the call is so deep
/// that the stack could overflow. [`make_postponed_calls`] makes such a call again.
#[macro_export]
macro_rules! watch_call {
    ($row:expr, $col:expr) => {
        let Some(_call) = $crate::__private::begin_call($row, $col) else { return };
    };
}

/// A call of `mouse_pressed` that is running. It has returned when this is dropped.
#[must_use]
pub struct RunningCall(());

impl Drop for RunningCall {
    #[inline]
    fn drop(&mut self) {
        borrow_mut(&CALLS, |calls| {
            calls.depth -= 1;
            calls.record(|| Event::Return);
        });
    }
}

/// What [`watch_call!`] calls. Keep the result until `mouse_pressed` returns, and on `None` return
/// at once.
#[track_caller]
pub fn begin_call(row: i32, col: i32) -> Option<RunningCall> {
    let place = Location::caller();
    let stack = stack_address();
    borrow_mut(&CALLS, |calls| {
        calls.tries += 1;
        calls.watch_for_cycle(row, col);
        if calls.tries > calls.max_tries {
            calls.is_endless = true;
            borrow_mut(&POSTPONED, Vec::clear);
            calls.record(|| Event::Refuse(row, col));
            return None;
        }

        if calls.depth == 0 {
            calls.stack_top = stack;
        }
        let stack_bytes = calls.stack_top.saturating_sub(stack);
        if calls.depth == MAX_DEPTH || stack_bytes > POSTPONE_AT_BYTES {
            borrow_mut(&POSTPONED, |postponed| postponed.push((row, col)));
            calls.record(|| Event::Postpone(row, col));
            return None;
        }

        calls.depth += 1;
        calls.made += 1;
        calls.deepest = calls.deepest.max(calls.depth);
        calls.record(|| Event::Enter(row, col, place));
        Some(RunningCall(()))
    })
}

/// Makes the calls of `mouse_pressed` that were too deep, once the stack has unwound.
pub fn make_postponed_calls(game: &dyn Sketch) {
    // A `mouse_pressed` that calls `click` comes here before the stack has unwound.
    let is_too_early =
        borrow_mut(&CALLS, |calls| calls.depth > 0 || calls.is_making_postponed_calls);
    if is_too_early {
        return;
    }
    borrow_mut(&CALLS, |calls| calls.is_making_postponed_calls = true);
    while let Some((row, col)) = next_postponed_call() {
        game.on_postponed_call(row, col);
    }
    borrow_mut(&CALLS, |calls| calls.is_making_postponed_calls = false);
}

/// Takes the row and column of the latest postponed call. `None` ends the cascade.
#[inline]
pub fn next_postponed_call() -> Option<(i32, i32)> {
    let next = borrow_mut(&POSTPONED, Vec::pop);
    if next.is_none() {
        borrow_mut(&CALLS, |calls| calls.tries = 0);
        // The list's capacity can be megabytes.
        POSTPONED.set(Vec::new());
    }
    next
}

/// Makes a move on a board of this many buttons, and returns what it did: its counts, and if
/// `is_recorded`, each call, read and write.
pub(super) fn trace_move(area: usize, is_recorded: bool, make_move: impl FnOnce()) -> Trace {
    CALLS.set(Calls {
        max_tries: TRIES_PER_BUTTON * area,
        detects_cycles: true,
        is_recorded,
        ..Calls::OUTSIDE_A_MOVE
    });
    POSTPONED.set(Vec::new());
    recorder::start(is_recorded);
    make_move();
    let trace = recorder::finish();
    let calls = CALLS.replace(Calls::OUTSIDE_A_MOVE);
    Trace { calls: calls.made, deepest: calls.deepest, endless: calls.is_endless, ..trace }
}

/// For calls outside a move.
pub(super) fn set_recorded(is_recorded: bool) {
    borrow_mut(&CALLS, |calls| calls.is_recorded = is_recorded);
}

/// Makes a move in which each call of `mouse_pressed` returns at once.
pub(super) fn refusing_all_calls(make_move: impl FnOnce()) {
    // A board of no buttons allows no tries.
    trace_move(0, false, make_move);
}
