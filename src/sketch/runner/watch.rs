//! Watches the sketch's code while it runs. Each use of a cell or a pen counts down, and when the
//! count runs out, the limits are checked. That happens at every 256th use, or at every use while a
//! move is recorded or the past is on show.

use super::limits::{self, Limits};
use super::trace::{Past, Value};
use super::{recorder, work};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub(super) const USES_PER_CHECK: u32 = 256;
/// The `get` of a list copies it, which is as much work as this many uses.
const USES_PER_COPY: u32 = 16;

/// What the sketch's code runs under.
struct Conditions {
    /// `None` outside a [`Scope`], so nothing is stopped in a student's test.
    limits: Option<Limits>,
    /// If there is one, each `get` answers from it.
    past: Option<Rc<Past>>,
}

thread_local! {
    // One for each thread, as there is one call stack for each thread.
    static CONDITIONS: RefCell<Conditions> =
        const { RefCell::new(Conditions { limits: None, past: None }) };
    static USES_UNTIL_CHECK: Cell<u32> = const { Cell::new(0) };
}

static HEARTBEAT: AtomicUsize = AtomicUsize::new(0);

/// While this lasts, the sketch's code has limits, and maybe a past that every `get` answers from.
pub(crate) struct Scope {
    /// These apply again when the scope is dropped.
    outer: Conditions,
}

impl Scope {
    /// For a board of this many buttons.
    pub fn open(area: usize, past: Option<Rc<Past>>) -> Scope {
        limits::allow_growth_for(area);
        USES_UNTIL_CHECK.set(0);
        let inner = Conditions { limits: Some(Limits::new(area)), past };
        Scope { outer: CONDITIONS.replace(inner) }
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        USES_UNTIL_CHECK.set(0);
        CONDITIONS.with_borrow_mut(|conditions| std::mem::swap(conditions, &mut self.outer));
    }
}

/// Counts one use of a cell or a pen. If it returns `true`, the caller must call [`check_limits`].
#[inline]
pub(crate) fn count_use() -> bool {
    // `USES_UNTIL_CHECK.set` would be a slow call in a debug build.
    USES_UNTIL_CHECK.with(|uses| {
        let left = uses.get();
        uses.set(left.wrapping_sub(1));
        left == 0
    })
}

/// # Panics
/// At the sketch's line, if its code is a runaway.
#[track_caller]
pub(crate) fn check_limits() {
    HEARTBEAT.fetch_add(1, Relaxed);
    let verdict = CONDITIONS.with_borrow_mut(|conditions| {
        let sees_each_use = recorder::is_on() || conditions.past.is_some();
        let uses = if sees_each_use { 1 } else { USES_PER_CHECK };
        work::count_uses(match USES_UNTIL_CHECK.replace(uses - 1) {
            u32::MAX => uses,
            // The `get` of a list comes here before the count has run out.
            left => uses.saturating_sub(left) + USES_PER_COPY,
        });
        match &mut conditions.limits {
            Some(limits) => limits.spend(uses as usize),
            None => Ok(()),
        }
    });
    if let Err(runaway) = verdict {
        // The sketch's destructors may use cells, and a second panic would abort the program.
        CONDITIONS.with_borrow_mut(|conditions| conditions.limits = None);
        runaway.stop();
    }
}

pub(super) fn has_limits() -> bool {
    CONDITIONS.with_borrow(|conditions| conditions.limits.is_some())
}

/// Is the code about to be stopped as an endless loop?
pub(super) fn is_nearly_spent() -> bool {
    CONDITIONS
        .with_borrow(|conditions| conditions.limits.as_ref().is_some_and(Limits::is_nearly_spent))
}

/// Gives the open scope, if there is one, its full limits again.
pub(super) fn renew_limits() {
    CONDITIONS.with_borrow_mut(|conditions| {
        if let Some(limits) = &mut conditions.limits {
            limits.renew();
        }
    });
}

/// What the cell at this address held in the past that is on show, if it has changed since.
pub(super) fn past_value(cell: usize) -> Option<Rc<dyn Value>> {
    CONDITIONS.with_borrow(|conditions| conditions.past.as_ref()?.cells.get(&cell).cloned())
}

/// How many events of the trace had happened in the past that is on show, if one is.
pub(crate) fn events_on_show() -> Option<usize> {
    CONDITIONS.with_borrow(|conditions| Some(conditions.past.as_ref()?.events_done))
}

/// Changes with each check, which tells the watchdog that the runner can still stop the sketch.
pub(crate) fn heartbeat() -> usize {
    HEARTBEAT.load(Relaxed)
}
