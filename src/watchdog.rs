//! The last resort for an endless loop that uses no cell and no pen, which nothing can stop from
//! inside: another thread says so, and ends the program, so that no frozen window stays behind. It
//! also measures the memory for the runner. A page has no threads, and its probes stand in for this.

use crate::platform;
use crate::sketch::runner::crash::{LOOP_HINT, MEMORY_HINT};
use crate::sketch::runner::{heartbeat, renew_limits, report_growth};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const FREEZE_TIMEOUT: Duration = Duration::from_secs(20);
/// A list can grow by 50 MB in this time.
const TICK: Duration = Duration::from_millis(20);

/// Goes up when a frame begins and when it ends, so it is odd during one.
static FRAME: AtomicUsize = AtomicUsize::new(0);
static WATCHDOG: LazyLock<Option<JoinHandle<()>>> =
    LazyLock::new(|| thread::Builder::new().spawn(watch).ok());

/// How many frames have ended.
pub fn frame() -> usize {
    FRAME.load(Ordering::Relaxed) / 2
}

/// A frame is all that the program does between two waits for the player.
pub fn during<T>(frame: impl FnOnce() -> T) -> T {
    renew_limits();
    FRAME.fetch_add(1, Ordering::Relaxed);
    WATCHDOG.iter().for_each(|watchdog| watchdog.thread().unpark());
    let result = frame();
    FRAME.fetch_add(1, Ordering::Relaxed);
    result
}

fn watch() {
    loop {
        thread::park();
        let (frame, memory) = (FRAME.load(Ordering::Relaxed), platform::peak_memory());
        // Ticks are counted, and not read off a clock, so that a laptop may sleep meanwhile.
        let (mut beat, mut silence) = (heartbeat(), Duration::ZERO);
        thread::sleep(TICK);
        while frame % 2 == 1 && FRAME.load(Ordering::Relaxed) == frame {
            // The system's count is rough, so even its peak can fall.
            if report_growth(platform::peak_memory().saturating_sub(memory)) {
                close("it took more and more memory", MEMORY_HINT);
            }
            let is_silent = std::mem::replace(&mut beat, heartbeat()) == beat;
            silence = if is_silent { silence + TICK } else { Duration::ZERO };
            if silence >= FREEZE_TIMEOUT {
                close(
                    &format!("it did not answer for {} seconds", FREEZE_TIMEOUT.as_secs()),
                    LOOP_HINT,
                );
            }
            thread::sleep(TICK);
        }
    }
}

fn close(why: &str, hint: &str) {
    platform::report_crash(&format!(
        "The game was closed, because {why}. Look for an endless loop with no get or set in \
        it.\n\nHint: {hint}"
    ));
    std::process::exit(101);
}
