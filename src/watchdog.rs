//! The last resort for an endless loop that uses no cell and no pen, which the runner cannot stop.
//! Another thread says so and ends the program, so that no frozen window stays behind. A page has
//! no threads; there, the probes stop such a loop.
//!
//! A *frame* is all that the program does between two waits for the player.

use crate::platform;
use crate::shared::hints::{LOOP_HINT, MEMORY_HINT};
use crate::sketch::runner;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const FREEZE_TIMEOUT: Duration = Duration::from_secs(20);
/// How often a running frame is looked at. A list can grow by 50 MB in this time.
const TICK: Duration = Duration::from_millis(20);
/// The status that Rust gives a program which has panicked.
const EXIT_STATUS: i32 = 101;

static FRAMES_BEGUN: AtomicUsize = AtomicUsize::new(0);
static FRAMES_ENDED: AtomicUsize = AtomicUsize::new(0);
/// `None` where there are no threads.
static WATCHDOG: LazyLock<Option<JoinHandle<()>>> =
    LazyLock::new(|| thread::Builder::new().spawn(watch_frames).ok());

pub fn frames_ended() -> usize {
    FRAMES_ENDED.load(Relaxed)
}

/// Runs one frame under the watchdog.
pub fn during<T>(run_frame: impl FnOnce() -> T) -> T {
    runner::begin_frame();
    FRAMES_BEGUN.fetch_add(1, Relaxed);
    if let Some(watchdog) = &*WATCHDOG {
        watchdog.thread().unpark();
    }
    let result = run_frame();
    FRAMES_ENDED.fetch_add(1, Relaxed);
    runner::end_frame();
    result
}

fn watch_frames() {
    loop {
        thread::park();
        watch_frame(FRAMES_BEGUN.load(Relaxed));
    }
}

/// Returns once the frame of this number has ended. The first is number 1.
fn watch_frame(number: usize) {
    let mut last_heartbeat = runner::heartbeat();
    // This adds up ticks, and reads no clock, so that a laptop may sleep meanwhile.
    let mut silence = Duration::ZERO;
    loop {
        thread::sleep(TICK);
        if FRAMES_ENDED.load(Relaxed) >= number {
            return;
        }
        if runner::is_memory_out_of_control() {
            close("it took more and more memory", MEMORY_HINT);
        }
        let heartbeat = runner::heartbeat();
        silence = if heartbeat == last_heartbeat { silence + TICK } else { Duration::ZERO };
        last_heartbeat = heartbeat;
        if silence >= FREEZE_TIMEOUT {
            let why = format!("it did not answer for {} seconds", FREEZE_TIMEOUT.as_secs());
            close(&why, LOOP_HINT);
        }
    }
}

fn close(why: &str, hint: &str) -> ! {
    platform::report_crash(&format!(
        "The game was closed, because {why}. Look for an endless loop with no get or set in \
        it.\n\nHint: {hint}"
    ));
    std::process::exit(EXIT_STATUS);
}
