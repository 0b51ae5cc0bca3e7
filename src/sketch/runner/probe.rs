//! What a copy of the sketch with probes in it calls. `tools::build::probes` writes that copy.
//!
//! Each function and loop counts against the runner's limits. While a move is recorded, each line
//! also leaves a `Sign`; at other times a function only tests one flag.

pub use super::sample::{Sample, place};

use super::slip::{ENDLESS_LOOP, ENDLESS_RECURSION};
use super::watch::{self, WATCH};
use macroquad::miniquad::date;
use std::cell::Cell;
use std::mem::ManuallyDrop;

/// A move that leaves more goes on with only its calls, reads and writes.
const MAX_SIGNS: usize = 400_000;
/// A browser counts its stack in calls too, and ends it after some 10,000 of the smallest.
const MAX_FRAMES: usize = 2_500;
/// Where the runner has no limits, a frame of the window may take this many checks, and then go on
/// for this many seconds.
const FREE_CHECKS: usize = 100_000;
const PATIENCE: f64 = 2.0;

thread_local! {
    /// Whether the move that is being made keeps its events.
    pub(super) static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
    static GLOSSARY: Cell<Option<&'static Glossary>> = const { Cell::new(None) };
    static FRAMES: Cell<usize> = const { Cell::new(0) };
    /// The checks since the window's frame began, and when the free ones ran out.
    static BUSY: Cell<(usize, Option<f64>)> = const { Cell::new((0, None)) };
}

/// What only the copy can know.
pub struct Glossary {
    /// Reads a value of one of the sketch's own types.
    pub read: fn(&Sample) -> Option<String>,
    /// For each `get` and `set` its line, its column in the copy, and its column in the sketch.
    pub columns: &'static [[u32; 3]],
}

#[derive(Clone, Debug)]
pub(crate) enum Sign {
    /// A function or closure begins: its name, its first line, and the line of its `}` if it can
    /// run into that.
    Enter(&'static str, u32, Option<u32>),
    /// A statement begins on this line, with this many variables in scope.
    Line(u32, usize),
    Condition(bool),
    /// Whether a `for` has another turn.
    Turn(bool),
    /// The variable at this place among those in scope, and its value if that can be read.
    Variable(usize, &'static str, Option<String>),
    /// The function gives this back.
    Return(Option<String>),
    Exit,
}

/// The copy's `main` begins with this, if its probes record lines.
pub fn announce(glossary: &'static Glossary) {
    GLOSSARY.set(Some(glossary));
}

/// `None` in a program that records no lines.
pub(crate) fn glossary() -> Option<&'static Glossary> {
    GLOSSARY.get()
}

fn note(sign: &dyn Fn(&Glossary) -> Sign) {
    let has_room = WATCH.with_borrow(|it| it.keeps_events && it.trace.signs.len() < MAX_SIGNS);
    // Reading a value may run the sketch's own `Debug`, which is no part of the move.
    if IS_RECORDING.replace(false)
        && has_room
        && let Some(sign) = glossary().map(sign)
    {
        WATCH.with_borrow_mut(|watch| watch.trace.signs.push((watch.trace.events.len(), sign)));
        IS_RECORDING.set(true);
    }
}

/// The window's frame begins.
pub(super) fn rest() {
    BUSY.take();
}

/// A turn of a loop in `main` or `play`, where each `send_events` starts the runner's limits anew.
#[track_caller]
pub fn spin() {
    spend(100);
}

#[track_caller]
fn spend(more: usize) {
    let (checks, since) = BUSY.get();
    let is_free = checks < FREE_CHECKS;
    BUSY.set((
        checks.saturating_add(more),
        if is_free { None } else { since.or(Some(date::now())) },
    ));
    if since.is_some_and(|since| date::now() - since > PATIENCE) {
        panic!("{ENDLESS_LOOP}");
    }
}

#[cold]
#[track_caller]
fn check_limits() {
    watch::check_limits();
    if FRAMES.get() > MAX_FRAMES {
        panic!("{ENDLESS_RECURSION}");
    }
    // A desktop has its watchdog.
    if cfg!(target_arch = "wasm32") && !WATCH.with_borrow(watch::Watch::has_limits) {
        spend(1);
    }
}

/// A turn of a `for`, or a call of a closure.
#[inline(always)]
#[track_caller]
pub fn count() {
    if watch::is_due() {
        check_limits();
    }
}

/// A turn of a `while` or a `loop`. It is stopped a little sooner than the functions that it calls,
/// so that the slip names its line.
#[track_caller]
pub fn repeat() {
    count();
    if WATCH.with_borrow(watch::Watch::is_nearly_spent) {
        panic!("{ENDLESS_LOOP}");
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

/// `last` is 0 for one that ends with a value.
#[inline(always)]
pub fn enter(name: &'static str, first: u32, last: u32) -> Probe {
    let is_recorded = is_recording();
    if is_recorded {
        note_entry(name, first, last);
    }
    Probe(is_recorded)
}

/// The probes. They are few words each, since every one is compiled again after each edit.
impl Probe {
    #[inline(always)]
    pub fn line(&self, number: u32, variables: usize) {
        if self.0 {
            note_line(number, variables);
        }
    }

    #[inline(always)]
    pub fn condition(&self, is_true: bool) -> bool {
        if self.0 {
            note_answer(Sign::Condition, is_true);
        }
        is_true
    }

    /// It asks nothing of `T`, so it cannot change which type the compiler infers.
    #[inline(always)]
    pub fn variable<T>(&self, place: usize, name: &'static str, value: &T) {
        if self.0 {
            // SAFETY: the twin is only looked at. It lets the variable stay in a register.
            let twin = ManuallyDrop::new(unsafe { std::ptr::read(value) });
            note_variable(place, name, Some(Sample::of::<T>(&twin)));
        }
    }

    /// The variable may change in a way that no probe can follow.
    #[inline(always)]
    pub fn forget(&self, place: usize, name: &'static str) {
        if self.0 {
            note_variable(place, name, None);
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

    /// What a `for` on this line goes through.
    #[inline(always)]
    pub fn turns<I: IntoIterator>(
        &self,
        line: u32,
        variables: usize,
        all: I,
    ) -> Turns<I::IntoIter> {
        Turns { is_recorded: self.0, line, variables, has_begun: false, rest: all.into_iter() }
    }
}

impl Drop for Probe {
    #[inline(always)]
    fn drop(&mut self) {
        if self.0 {
            note_answer(|_| Sign::Exit, true);
        }
    }
}

pub struct Turns<I> {
    is_recorded: bool,
    line: u32,
    variables: usize,
    has_begun: bool,
    rest: I,
}

impl<I: Iterator> Iterator for Turns<I> {
    type Item = I::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<I::Item> {
        if self.is_recorded && std::mem::replace(&mut self.has_begun, true) {
            note_line(self.line, self.variables);
        }
        let next = self.rest.next();
        if self.is_recorded {
            note_answer(Sign::Turn, next.is_some());
        }
        next
    }
}

#[cold]
fn note_entry(name: &'static str, first: u32, last: u32) {
    note(&|_| Sign::Enter(name, first, Some(last).filter(|&last| last > 0)));
}

#[cold]
fn note_line(number: u32, variables: usize) {
    note(&|_| Sign::Line(number, variables));
}

#[cold]
fn note_answer(sign: fn(bool) -> Sign, answer: bool) {
    note(&|_| sign(answer));
}

#[cold]
fn note_variable(place: usize, name: &'static str, value: Option<Sample>) {
    note(&|glossary| {
        Sign::Variable(place, name, value.as_ref().and_then(|value| value.text(glossary)))
    });
}

#[cold]
fn note_result(value: Sample) {
    note(&|glossary| Sign::Return(value.text(glossary)));
}
