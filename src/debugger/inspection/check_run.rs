//! Follows a step's checks as they run beside the sketch, up to the one that is asked for.
//!
//! The checks send their messages here, and each of the sketch's functions begins with
//! [`watch_checks_call`]. A check may call the sketch often. The call that is kept is the one that
//! crashes, or else the last of the function that the check names.

use super::{BoardSource, InspectedCall, Inspection, Outcome, StillBoard};
use crate::platform::live_page;
use crate::shared::check::{Check, Message};
use crate::sketch::crash::Crash;
use crate::sketch::runner::{Scope, Trace, continuous};
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;

#[derive(Default)]
struct CheckRun {
    /// How many checks are still to begin, including the one that is asked for.
    checks_to_begin: usize,
    check: Check,
    /// The call that the check is making.
    running: Option<CheckedCall>,
    kept: Option<KeptCall>,
    outcome: Option<Outcome>,
}

struct CheckedCall {
    is_named_by_check: bool,
    game: Option<*const dyn BoardSource>,
    _limits: Scope,
}

struct KeptCall {
    board: StillBoard,
    trace: Trace,
}

thread_local! {
    static RUN: RefCell<CheckRun> = RefCell::default();
    /// Calls are not the check's own while the sketch makes them, or while its board is copied.
    static IS_IN_CALL: Cell<bool> = const { Cell::new(false) };
}

/// The check to keep is the one after this many. If an earlier one fails, that is kept.
pub(crate) fn begin(checks_before: usize) {
    RUN.set(CheckRun { checks_to_begin: checks_before + 1, ..CheckRun::default() });
}

/// Takes a message of the checks. Returns whether they are to go on.
pub fn hear_checks(message: Message) -> bool {
    RUN.with_borrow_mut(|run| {
        run.outcome = match message {
            Message::Begin(check) if run.checks_to_begin > 0 => {
                run.checks_to_begin -= 1;
                run.check = *check;
                run.kept = None;
                live_page::clear_printed();
                None
            }
            Message::Begin(_) | Message::Passed => Some(Outcome::Passed),
            Message::Wrong(happened) => {
                Some(Outcome::Wrong { expected: run.check.expected.clone(), happened })
            }
            Message::EndlessRecursion => Some(Outcome::EndlessRecursion),
            _ => None,
        };
        run.outcome.is_none()
    })
}

/// A call that a check has made. It has returned when this is dropped.
pub struct ChecksCall<'a> {
    game: PhantomData<&'a dyn BoardSource>,
}

/// Keep the result until the function returns. `game` is the one among its arguments.
pub fn watch_checks_call<'a>(
    function: &str,
    game: Option<&'a (dyn BoardSource + 'static)>,
) -> Option<ChecksCall<'a>> {
    if IS_IN_CALL.replace(true) {
        return None;
    }
    let area = game.map_or(0, |game| game.settings().grid().area());
    RUN.with_borrow_mut(|run| {
        run.running = Some(CheckedCall {
            is_named_by_check: function == run.check.call.function,
            game: game.map(std::ptr::from_ref),
            _limits: Scope::open(area, None),
        });
    });
    continuous::start();
    Some(ChecksCall { game: PhantomData })
}

impl Drop for ChecksCall<'_> {
    fn drop(&mut self) {
        let trace = continuous::finish();
        if let Some(call) = RUN.with_borrow_mut(|run| run.running.take())
            && call.is_named_by_check
        {
            keep(call, trace);
        }
        IS_IN_CALL.set(false);
    }
}

/// For the panic hook.
pub(crate) fn note_crash(crash: Crash) {
    if let Some(call) = RUN.with_borrow_mut(|run| run.running.take()) {
        let trace = continuous::finish();
        continuous::recover();
        keep(call, trace);
    }
    RUN.with_borrow_mut(|run| run.outcome = Some(Outcome::Crashed(crash)));
}

fn keep(call: CheckedCall, trace: Trace) {
    let board = match call.game {
        // SAFETY: the call's `ChecksCall` borrows the game, and has not been dropped yet.
        Some(game) => StillBoard::copy(unsafe { &*game }, &trace.events),
        None => StillBoard::empty(),
    };
    RUN.with_borrow_mut(|run| run.kept = Some(KeptCall { board, trace }));
}

/// The checks have stopped.
pub(crate) fn finish() -> Inspection {
    let run = RUN.take();
    let mut kept = run.kept;
    if run.running.is_some() {
        // The sketch has ended the program in the middle of a call, and its game is gone.
        kept = Some(KeptCall { board: StillBoard::empty(), trace: continuous::finish() });
    }
    let KeptCall { board, trace } =
        kept.unwrap_or(KeptCall { board: StillBoard::empty(), trace: Trace::default() });
    let outcome = run.outcome.unwrap_or(Outcome::Exited);
    Inspection { board, call: InspectedCall { trace, outcome, is_of_check: true } }
}
