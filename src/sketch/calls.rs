//! Watches the sketch's real `mouse_pressed` calls: bounds their depth, and records them.

use std::cell::RefCell;

/// Deep enough that a 20 x 20 board recurses all the way, and a tenth of what a browser allows.
const MAX_DEPTH: usize = 500;
/// A longer cascade is counted in full, but only its start is kept for playback.
const MAX_STEPS: usize = 100_000;
/// A right cascade tries a button at most 16 times: once from each neighbor, and again for each
/// of those calls that was postponed. One that goes far past this would never end.
const TRIES_PER_BUTTON: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Enter(i32, i32),
    /// The latest call that is still running returns.
    Return,
    Postpone(i32, i32),
}

/// The calls that one move made.
#[derive(Debug, Default)]
pub(crate) struct Trace {
    pub steps: Vec<Step>,
    pub calls: usize,
    pub deepest: usize,
    /// There were more steps than were kept.
    pub cut_short: bool,
    /// The recursion did not end by itself, and was stopped.
    pub endless: bool,
}

impl Trace {
    fn add(&mut self, step: Step) {
        if self.steps.len() < MAX_STEPS {
            self.steps.push(step);
        } else {
            self.cut_short = true;
        }
    }
}

#[derive(Default)]
struct Watcher {
    depth: usize,
    postponed: Vec<(i32, i32)>,
    tries: usize,
    /// `None` outside [`record_calls`], as when a test presses the sketch itself.
    area: Option<usize>,
    trace: Trace,
}

thread_local! {
    // One for each thread, as there is one call stack for each thread.
    static WATCHER: RefCell<Watcher> = RefCell::default();
}

/// A call of `mouse_pressed` that is running. It has returned when this is dropped.
#[must_use]
pub struct Call(());

impl Drop for Call {
    fn drop(&mut self) {
        WATCHER.with_borrow_mut(|watcher| {
            watcher.depth -= 1;
            watcher.trace.add(Step::Return);
        });
    }
}

/// Notes that `mouse_pressed` was called on this button.
///
/// `None` means that the call must return at once. Either it is so deep that the stack could
/// overflow, and [`next_postponed_call`] will hand it back, or the recursion is endless.
pub fn begin_call(row: i32, col: i32) -> Option<Call> {
    WATCHER.with_borrow_mut(|watcher| {
        watcher.tries += 1;
        if watcher.tries > TRIES_PER_BUTTON * watcher.area.unwrap_or(1_000_000) {
            watcher.trace.endless = true;
            watcher.postponed.clear();
            return None;
        }
        if watcher.depth == MAX_DEPTH {
            watcher.postponed.push((row, col));
            watcher.trace.add(Step::Postpone(row, col));
            return None;
        }
        watcher.depth += 1;
        watcher.trace.calls += 1;
        watcher.trace.deepest = watcher.trace.deepest.max(watcher.depth);
        watcher.trace.add(Step::Enter(row, col));
        Some(Call(()))
    })
}

/// The row and column of a button that is still to be pressed, now that the stack has unwound.
pub fn next_postponed_call() -> Option<(i32, i32)> {
    WATCHER.with_borrow_mut(|watcher| {
        if watcher.postponed.is_empty() {
            watcher.tries = 0;
        }
        watcher.postponed.pop()
    })
}

/// Makes a move on a board of this many buttons, and returns its calls.
pub(crate) fn record_calls(area: usize, make_move: impl FnOnce()) -> Trace {
    WATCHER.set(Watcher { area: Some(area), ..Watcher::default() });
    make_move();
    WATCHER.take().trace
}
