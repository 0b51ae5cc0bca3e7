//! Records the sketch's calls, lines and values, as [`ProbeEvent`]s.
//!
//! Each probe is inlined into the sketch, and does no more there than test a flag. The rest is in
//! cold functions, which keeps the sketch quick to compile and its recursion light on the stack.

use super::sample::Sample;
use super::sketch_copy::sketch_copy;
use crate::sketch::runner::recorder;
use crate::sketch::runner::trace::{ProbeEvent, ProbedValue};
use std::cell::Cell;
use std::mem::ManuallyDrop;

/// After this many, a move is recorded with only its calls, reads and writes.
const MAX_PROBE_EVENTS: usize = 400_000;

thread_local! {
    static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
}

pub fn set_recording(is_recording: bool) {
    IS_RECORDING.set(is_recording);
}

#[inline(always)]
pub fn is_recording() -> bool {
    IS_RECORDING.with(Cell::get)
}

/// Would another probe event be kept?
pub fn has_room() -> bool {
    recorder::is_on() && recorder::num_probe_events() < MAX_PROBE_EVENTS
}

/// Records code that is not the sketch's as a call with this name, which has a result but no lines.
pub fn in_one_step<T>(name: &'static str, run: impl FnOnce() -> T) -> T {
    let probe = enter(name, 0, None);
    let was_recording = IS_RECORDING.replace(false);
    let result = run();
    set_recording(was_recording);
    probe.result(result)
}

/// One call of a function or closure. It has returned when this is dropped.
pub struct Probe {
    is_recorded: bool,
}

/// With this constant, the compiler removes a body's probes.
pub const IDLE: Probe = Probe { is_recorded: false };

#[inline(always)]
pub fn enter(name: &'static str, first_line: u32, closing_line: Option<u32>) -> Probe {
    let is_recorded = is_recording();
    if is_recorded {
        record(move || ProbeEvent::Enter { name, first_line, closing_line });
    }
    Probe { is_recorded }
}

// No method asks a trait of its value, so none can change which type the compiler infers.
impl Probe {
    #[inline(always)]
    pub fn line(&self, number: u32, variables_in_scope: usize) {
        if self.is_recorded {
            record(move || ProbeEvent::Line { number, variables_in_scope });
        }
    }

    #[inline(always)]
    pub fn condition(&self, is_true: bool) -> bool {
        if self.is_recorded {
            record(move || ProbeEvent::Condition(is_true));
        }
        is_true
    }

    #[inline(always)]
    pub fn variable<T>(&self, slot: usize, name: &'static str, value: &T) {
        if self.is_recorded {
            // SAFETY: the copy is only read while `value` is borrowed, and is never dropped. Unlike
            // a reference, it lets the variable stay in a register.
            let copy = ManuallyDrop::new(unsafe { std::ptr::read(value) });
            record_variable(slot, name, Sample::of::<T>(&copy));
        }
    }

    /// The variable may change where no probe can see it.
    #[inline(always)]
    pub fn unknown(&self, slot: usize, name: &'static str) {
        if self.is_recorded {
            record(move || ProbeEvent::Variable { slot, name, value: ProbedValue::Unknown });
        }
    }

    #[inline(always)]
    pub fn result<T>(&self, value: T) -> T {
        if self.is_recorded {
            // SAFETY: as in `variable`.
            let copy = ManuallyDrop::new(unsafe { std::ptr::read(&value) });
            record_result(Sample::of::<T>(&copy));
        }
        value
    }

    /// Wraps what the `for` on this line goes through.
    #[inline(always)]
    pub fn turns<I: IntoIterator>(
        &self,
        line: u32,
        variables_in_scope: usize,
        items: I,
    ) -> ProbedLoop<I::IntoIter> {
        ProbedLoop {
            is_recorded: self.is_recorded,
            line,
            variables_in_scope,
            has_begun: false,
            items: items.into_iter(),
        }
    }
}

impl Drop for Probe {
    #[inline(always)]
    fn drop(&mut self) {
        if self.is_recorded {
            record(|| ProbeEvent::Exit);
        }
    }
}

pub struct ProbedLoop<I> {
    is_recorded: bool,
    line: u32,
    variables_in_scope: usize,
    has_begun: bool,
    items: I,
}

impl<I: Iterator> Iterator for ProbedLoop<I> {
    type Item = I::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<I::Item> {
        // The first turn's line was recorded before the loop, as any statement's is.
        if self.is_recorded && self.has_begun {
            let ProbedLoop { line: number, variables_in_scope, .. } = *self;
            record(move || ProbeEvent::Line { number, variables_in_scope });
        }
        self.has_begun = true;
        let item = self.items.next();
        if self.is_recorded {
            let has_turn = item.is_some();
            record(move || ProbeEvent::Turn(has_turn));
        }
        item
    }
}

#[cold]
#[inline(never)]
fn record(make_event: impl FnOnce() -> ProbeEvent) {
    if !is_recording() {
        return;
    }
    // Reading a value may run the sketch's own `Debug`, whose lines are no part of the move.
    set_recording(false);
    if has_room() {
        recorder::record_probe_event(make_event());
        set_recording(true);
    }
}

#[cold]
fn record_variable(slot: usize, name: &'static str, sample: Sample) {
    record(|| ProbeEvent::Variable { slot, name, value: read(&sample) });
}

#[cold]
fn record_result(sample: Sample) {
    record(|| ProbeEvent::Return(read(&sample)));
}

fn read(sample: &Sample) -> ProbedValue {
    match sketch_copy() {
        Some(copy) => sample.read(copy.read_own_type),
        None => ProbedValue::Unknown,
    }
}
