//! Watches the sketch use its cells: to record that, to answer from the past, and to stop code
//! that would never end. Most uses only count down; every 256th, or each one while it matters,
//! checks in here.

use super::crash::{ENDLESS_GROWTH, ENDLESS_LOOP, ENDLESS_RECURSION};
use super::trace::{Access, Event, Past, Trace, Value};
use macroquad::miniquad::date;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

const STRIDE: u32 = 256;
/// A right move uses a cell some 30 times for each button. Code that goes far past that, and then
/// on for [`GRACE_SECONDS`] seconds, is taken to be endless.
const USES_PER_BUTTON: usize = 200;
const GRACE_SECONDS: f64 = 2.0;
/// Windows and browsers give a program 1 MB. The deepest right recursion takes a tenth of that.
pub(super) const MAX_STACK_BYTES: usize = 600_000;
/// How far the memory may grow in one frame, and by how much more for each button.
const MAX_GROWTH: usize = 250_000_000;
const GROWTH_PER_BUTTON: usize = 1000;

#[derive(Default)]
pub(super) struct Watch {
    /// `None` outside a [`Scope`], so nothing is stopped in a student's test.
    limits: Option<Limits>,
    past: Option<Rc<Past>>,
    pub trace: Trace,
    pub keeps_events: bool,
}

pub(super) struct Limits {
    area: usize,
    uses: usize,
    overdrawn_since: Option<f64>,
    stack_top: usize,
}

thread_local! {
    // One for each thread, as there is one call stack for each thread.
    pub(super) static WATCH: RefCell<Watch> = RefCell::default();
    static COUNTDOWN: Cell<u32> = const { Cell::new(0) };
    pub(super) static WRITES: Cell<u32> = const { Cell::new(0) };
}

static HEARTBEAT: AtomicUsize = AtomicUsize::new(0);
/// In bytes, in this frame. A page has no watchdog to measure it, so there it is the size at the start.
static GROWTH: AtomicUsize = AtomicUsize::new(0);
static ALLOWED_GROWTH: AtomicUsize = AtomicUsize::new(MAX_GROWTH);

/// Returns whether it has gone on growing, far past where the sketch should have been stopped.
pub(crate) fn report_growth(bytes: usize) -> bool {
    GROWTH.store(bytes, Ordering::Relaxed);
    bytes > ALLOWED_GROWTH.load(Ordering::Relaxed) / 4 * 5
}

fn page_memory() -> Option<usize> {
    #[cfg(target_arch = "wasm32")]
    return Some(std::arch::wasm32::memory_size::<0>() << 16);
    #[cfg(not(target_arch = "wasm32"))]
    None
}

/// A frame begins. A scope lasts for several if the sketch has a loop of frames of its own.
pub(crate) fn renew_limits() {
    super::probe::rest();
    GROWTH.store(page_memory().unwrap_or(0), Ordering::Relaxed);
    WATCH.with_borrow_mut(|watch| {
        watch.limits = watch.limits.as_ref().map(|it| Limits::new(it.area))
    });
}

/// Changes whenever the sketch is seen to be at work.
pub(crate) fn heartbeat() -> usize {
    HEARTBEAT.load(Ordering::Relaxed)
}

pub(super) fn stack_place() -> usize {
    std::ptr::from_ref(std::hint::black_box(&0_u8.clone())).addr()
}

/// While this lasts, the sketch's code has limits, and maybe a past that every `get` answers from.
/// It holds what there was before.
pub(crate) struct Scope(Option<Limits>, Option<Rc<Past>>);

impl Scope {
    /// For a board of this many buttons.
    pub(super) fn open(area: usize, past: Option<Rc<Past>>) -> Scope {
        ALLOWED_GROWTH.store(MAX_GROWTH + GROWTH_PER_BUTTON * area, Ordering::Relaxed);
        let mut scope = Scope(Some(Limits::new(area)), past);
        scope.swap();
        scope
    }

    fn swap(&mut self) {
        COUNTDOWN.set(0);
        WATCH.with_borrow_mut(|watch| {
            std::mem::swap(&mut watch.limits, &mut self.0);
            std::mem::swap(&mut watch.past, &mut self.1);
        });
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        self.swap();
    }
}

/// Here and in `note_write`, the key's own `set` would be a slow call in a debug build.
#[inline]
pub(in crate::sketch) fn is_due() -> bool {
    COUNTDOWN.with(|left| left.replace(left.get().wrapping_sub(1)) == 0)
}

#[inline]
pub(super) fn note_write() {
    WRITES.with(|writes| writes.set(writes.get().wrapping_add(1)));
}

pub(super) enum Verb<'a> {
    Read,
    Write { old: &'a dyn Value },
}

pub(super) fn note(place: &'static Location<'static>, cell: usize, verb: Verb, value: &dyn Value) {
    WATCH.with_borrow_mut(|watch| {
        watch.add(|| {
            let old = match verb {
                Verb::Read => None,
                Verb::Write { old } => Some(old.kept()),
            };
            Event::Access(Access { place, cell, value: value.kept(), old })
        });
    });
}

/// Gives `take` what this cell held in the past that is on show, if that was something else.
pub(super) fn recall(cell: usize, take: &mut dyn FnMut(&dyn Any)) {
    WATCH.with_borrow(|watch| {
        if let Some(value) = watch.past.as_ref().and_then(|past| past.get(&cell)) {
            take(&**value);
        }
    });
}

/// # Panics
/// At the sketch's line, if its code would never end.
#[track_caller]
pub(in crate::sketch) fn check_limits() {
    HEARTBEAT.fetch_add(1, Ordering::Relaxed);
    let fault = WATCH.with_borrow_mut(|watch| {
        let stride = if watch.keeps_events || watch.past.is_some() { 1 } else { STRIDE };
        COUNTDOWN.set(stride - 1);
        let fault = watch.limits.as_mut()?.spend(stride as usize)?;
        watch.limits = None;
        Some(fault)
    });
    if let Some(fault) = fault {
        panic!("{fault}");
    }
}

impl Watch {
    pub fn has_limits(&self) -> bool {
        self.limits.is_some()
    }

    pub fn is_nearly_spent(&self) -> bool {
        let since = self.limits.as_ref().and_then(|limits| limits.overdrawn_since);
        since.is_some_and(|since| date::now() - since > 0.9 * GRACE_SECONDS)
    }

    #[inline]
    pub fn add(&mut self, event: impl FnOnce() -> Event) {
        if self.keeps_events {
            self.keeps_events = self.trace.add(event);
        }
    }
}

impl Limits {
    pub fn new(area: usize) -> Limits {
        Limits { area, uses: 0, overdrawn_since: None, stack_top: stack_place() }
    }

    pub fn spend(&mut self, uses: usize) -> Option<&'static str> {
        if self.stack_top.saturating_sub(stack_place()) > MAX_STACK_BYTES {
            return Some(ENDLESS_RECURSION);
        }
        let growth = GROWTH.load(Ordering::Relaxed);
        if page_memory().map_or(growth, |now| now - growth) > ALLOWED_GROWTH.load(Ordering::Relaxed)
        {
            return Some(ENDLESS_GROWTH);
        }
        self.uses = self.uses.saturating_add(uses);
        let now = (self.uses >= USES_PER_BUTTON * self.area.max(500)).then(date::now)?;
        (now - *self.overdrawn_since.get_or_insert(now) > GRACE_SECONDS).then_some(ENDLESS_LOOP)
    }
}
