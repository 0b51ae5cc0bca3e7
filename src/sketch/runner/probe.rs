//! What a copy of the sketch with probes in it calls. `tools::build::probes` writes that copy.
//!
//! Each function and loop counts against the runner's limits. While a move is recorded, each line
//! also leaves a `Sign`; at other times a function only tests one flag.

pub use super::sample::{Sample, place};

pub(crate) use super::trace::Sign;

use super::limits::{Limits, Runaway};
use super::{recorder, watch};
use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;

/// A move that leaves more goes on with only its calls, reads and writes.
const MAX_SIGNS: usize = 400_000;
/// A browser counts its stack in calls too, and ends it after some 10,000 of the smallest.
const MAX_FRAMES: usize = 2_500;

thread_local! {
    /// Whether the move that is being made keeps its events.
    pub(super) static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
    static GLOSSARY: Cell<Option<&'static Glossary>> = const { Cell::new(None) };
    static FRAMES: Cell<usize> = const { Cell::new(0) };
    /// Where the runner has no limits, the window's frame has these.
    static FRAME_LIMITS: RefCell<Option<Limits>> = const { RefCell::new(None) };
}

/// What only the copy can know.
pub struct Glossary {
    /// Reads a value of one of the sketch's own types.
    pub read: fn(&Sample) -> Option<String>,
    /// Its own text, in which the columns of its `Location`s count.
    pub copy: &'static str,
}

/// The copy's `main` begins with this, if its probes record lines.
pub fn announce(glossary: &'static Glossary) {
    GLOSSARY.set(Some(glossary));
}

/// `None` in a program that records no lines.
pub(crate) fn glossary() -> Option<&'static Glossary> {
    GLOSSARY.get()
}

/// The sign is made here, so that the sketch's own functions stay small and quick.
#[cold]
#[inline(never)]
fn note(sign: impl FnOnce() -> Sign) {
    let has_room = recorder::is_on() && recorder::num_signs() < MAX_SIGNS;
    // Reading a value may run the sketch's own `Debug`, which is no part of the move.
    if IS_RECORDING.replace(false) && has_room {
        recorder::record_sign(sign());
        IS_RECORDING.set(true);
    }
}

#[cold]
fn note_variable(place: usize, name: &'static str, value: Sample) {
    note(|| Sign::Variable(place, name, glossary().and_then(|it| value.text(it.read))));
}

#[cold]
fn note_result(value: Sample) {
    note(|| Sign::Return(glossary().and_then(|it| value.text(it.read))));
}

/// The window's frame begins.
pub(super) fn rest() {
    FRAME_LIMITS.take();
}

/// For a turn of a loop in `main` or `play`, where each `send_events` renews the runner's limits.
#[track_caller]
pub fn spend(uses: usize) {
    let spend = |limits: &mut Option<Limits>| limits.get_or_insert(Limits::new(0)).spend(uses);
    if let Err(runaway) = FRAME_LIMITS.with_borrow_mut(spend) {
        runaway.stop();
    }
}

#[cold]
#[track_caller]
fn check_limits() {
    watch::check_limits();
    if FRAMES.get() > MAX_FRAMES {
        Runaway::Recursion.stop();
    }
    // A desktop has its watchdog.
    if cfg!(target_arch = "wasm32") && !watch::has_limits() {
        spend(1);
    }
}

/// A turn of a `for`, or a call of a closure.
#[inline(always)]
#[track_caller]
pub fn count() {
    if watch::count_use() {
        check_limits();
    }
}

/// A turn of a `while` or a `loop`. It is stopped a little sooner than the functions that it calls,
/// so that the crash names its line.
#[track_caller]
pub fn repeat() {
    count();
    if watch::is_nearly_spent() {
        Runaway::Loop.stop();
    }
}

/// A call that may lead to another of the same function. It has returned when this is dropped.
pub struct Nested(());

#[inline(always)]
#[track_caller]
pub fn nest() -> Nested {
    FRAMES.with(|frames| frames.set(frames.get() + 1));
    let nested = Nested(());
    count();
    nested
}

impl Drop for Nested {
    #[inline(always)]
    fn drop(&mut self) {
        FRAMES.with(|frames| frames.set(frames.get() - 1));
    }
}

/// A call of a function or closure, and whether it is recorded.
pub struct Probe(bool);

pub const IDLE: Probe = Probe(false);

#[inline(always)]
pub fn is_recording() -> bool {
    IS_RECORDING.with(Cell::get)
}

#[inline(always)]
pub fn enter(name: &'static str, first: u32, last: Option<u32>) -> Probe {
    let is_recorded = is_recording();
    if is_recorded {
        note(move || Sign::Enter(name, first, last));
    }
    Probe(is_recorded)
}

/// The probes. They are few words each: every one is compiled again after each edit, and in
/// `cargo live` adds to the stack that a deep recursion takes.
impl Probe {
    #[inline(always)]
    pub fn line(&self, number: u32, variables: usize) {
        if self.0 {
            note(move || Sign::Line(number, variables));
        }
    }

    #[inline(always)]
    pub fn condition(&self, is_true: bool) -> bool {
        if self.0 {
            note(move || Sign::Condition(is_true));
        }
        is_true
    }

    /// It asks nothing of `T`, so it cannot change which type the compiler infers.
    #[inline(always)]
    pub fn variable<T>(&self, place: usize, name: &'static str, value: &T) {
        if self.0 {
            // SAFETY: the twin is only looked at. It lets the variable stay in a register.
            let twin = ManuallyDrop::new(unsafe { std::ptr::read(value) });
            note_variable(place, name, Sample::of::<T>(&twin));
        }
    }

    #[inline(always)]
    pub fn result<T>(&self, value: T) -> T {
        if self.0 {
            // SAFETY: as in `variable`.
            let twin = ManuallyDrop::new(unsafe { std::ptr::read(&value) });
            note_result(Sample::of::<T>(&twin));
        }
        value
    }

    /// What a `for` goes through. `at` has the arguments of `line` for it.
    #[inline(always)]
    pub fn turns<I: IntoIterator>(&self, at: (u32, usize), all: I) -> Turns<I::IntoIter> {
        Turns { is_recorded: self.0, at, has_begun: false, rest: all.into_iter() }
    }
}

impl Drop for Probe {
    #[inline(always)]
    fn drop(&mut self) {
        if self.0 {
            note(|| Sign::Exit);
        }
    }
}

pub struct Turns<I> {
    is_recorded: bool,
    at: (u32, usize),
    has_begun: bool,
    rest: I,
}

impl<I: Iterator> Iterator for Turns<I> {
    type Item = I::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<I::Item> {
        let (line, variables) = self.at;
        if self.is_recorded && std::mem::replace(&mut self.has_begun, true) {
            note(move || Sign::Line(line, variables));
        }
        let next = self.rest.next();
        if let Some(has_turn) = self.is_recorded.then_some(next.is_some()) {
            note(move || Sign::Turn(has_turn));
        }
        next
    }
}
