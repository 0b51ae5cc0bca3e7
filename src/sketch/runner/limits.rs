//! Decides when the sketch's code is a runaway: a loop, a recursion or a list that would never end.

use super::work::seconds_of_work;
use crate::memory;
use crate::sketch::connect::is_live;
use macroquad::miniquad::date;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// A correct move uses a cell about 30 times for each button. Code that passes this many uses, and
/// then does [`GRACE_SECONDS`] of work more, is taken to be endless.
const USES_PER_BUTTON: usize = 200;
const GRACE_SECONDS: f64 = 2.0;
/// By the clock. Code that mostly waits, or whose work a page cannot count, is stopped after this
/// long, but is not called endless.
const TIMEOUT_SECONDS: f64 = 20.0;
/// A board with fewer buttons gets as many uses as one with this many.
const MIN_AREA: usize = 500;
/// Windows and browsers give a program 1 MB. The deepest correct recursion takes a tenth of that.
pub(super) const MAX_STACK_BYTES: usize = 600_000;
/// How many bytes the memory may grow by in one frame, and how many more for each button.
const MAX_GROWTH: usize = 250_000_000;
const GROWTH_PER_BUTTON: usize = 1000;
/// No count of bytes is above this, so between frames the memory never seems to have grown.
const BETWEEN_FRAMES: usize = usize::MAX;

// These are atomic because the watchdog's thread reads them.
static BYTES_AT_FRAME_START: AtomicUsize = AtomicUsize::new(BETWEEN_FRAMES);
static ALLOWED_GROWTH: AtomicUsize = AtomicUsize::new(MAX_GROWTH);

static HAS_GRACE: AtomicBool = AtomicBool::new(true);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Runaway {
    Loop,
    Recursion,
    Memory,
    Timeout,
}

impl Runaway {
    /// Panics at the caller's line, with this as the payload.
    #[track_caller]
    pub(super) fn stop(self) -> ! {
        std::panic::panic_any(self)
    }
}

/// How much one call of the sketch has used so far.
pub(super) struct Limits {
    allowed_uses: usize,
    uses: usize,
    /// From when `uses` has reached `allowed_uses`.
    grace: Option<Grace>,
    /// Where the stack was when the call began.
    stack_top: usize,
}

/// All in seconds.
struct Grace {
    began_at: f64,
    work_before: f64,
    /// As of the latest check.
    work_done: f64,
}

impl Grace {
    fn begin() -> Grace {
        Grace { began_at: date::now(), work_before: seconds_of_work(), work_done: 0.0 }
    }

    fn check(&mut self) -> Result<(), Runaway> {
        self.work_done = seconds_of_work() - self.work_before;
        if self.work_done > GRACE_SECONDS {
            Err(Runaway::Loop)
        } else if date::now() - self.began_at > TIMEOUT_SECONDS {
            Err(Runaway::Timeout)
        } else {
            Ok(())
        }
    }
}

impl Limits {
    /// For a board of this many buttons.
    pub fn new(area: usize) -> Limits {
        let allowed_uses = USES_PER_BUTTON * area.max(MIN_AREA);
        Limits { allowed_uses, uses: 0, grace: None, stack_top: stack_address() }
    }

    /// Starts counting again.
    pub fn renew(&mut self) {
        self.uses = 0;
        self.grace = None;
        self.stack_top = stack_address();
    }

    /// Counts these uses, and checks every limit.
    pub fn spend(&mut self, uses: usize) -> Result<(), Runaway> {
        if self.stack_top.saturating_sub(stack_address()) > MAX_STACK_BYTES {
            return Err(Runaway::Recursion);
        }
        if growth() > ALLOWED_GROWTH.load(Relaxed) {
            return Err(Runaway::Memory);
        }
        self.uses = self.uses.saturating_add(uses);
        if self.uses < self.allowed_uses {
            return Ok(());
        }
        if is_live() && !HAS_GRACE.load(Relaxed) {
            return Err(Runaway::Loop);
        }
        self.grace.get_or_insert_with(Grace::begin).check()
    }

    /// Is the code about to be stopped as an endless loop?
    pub fn is_nearly_spent(&self) -> bool {
        self.grace.as_ref().is_some_and(|grace| grace.work_done > 0.9 * GRACE_SECONDS)
    }
}

/// Roughly where the stack ends. It grows towards lower addresses.
pub(super) fn stack_address() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&local)).addr()
}

/// From now on, code is stopped as soon as it has had its uses.
pub(super) fn end_grace() {
    HAS_GRACE.store(false, Relaxed);
}

pub(super) fn allow_growth_for(area: usize) {
    ALLOWED_GROWTH.store(MAX_GROWTH + GROWTH_PER_BUTTON * area, Relaxed);
}

pub(super) fn start_measuring_growth() {
    BYTES_AT_FRAME_START.store(memory::bytes_in_use(), Relaxed);
}

pub(super) fn stop_measuring_growth() {
    BYTES_AT_FRAME_START.store(BETWEEN_FRAMES, Relaxed);
}

/// By how many bytes the memory has grown in this frame.
fn growth() -> usize {
    memory::bytes_in_use().saturating_sub(BYTES_AT_FRAME_START.load(Relaxed))
}

/// Has the memory grown so far that the runner has plainly had no chance to stop the sketch? A list
/// doubles when it is full, so up to twice the limit can be reached between two checks.
pub(crate) fn is_memory_out_of_control() -> bool {
    growth() / 2 > ALLOWED_GROWTH.load(Relaxed)
}
