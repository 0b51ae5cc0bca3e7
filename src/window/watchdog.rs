//! The last resort for an endless loop that uses no cell and no pen, which nothing can stop from
//! inside: another thread says so, and ends the program, so that no frozen window stays behind.

use crate::platform;
use crate::sketch::runner::{heartbeat, slip::LOOP_HINT};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

const PATIENCE_SECONDS: usize = 20;

/// Goes up when a frame begins and when it ends, so it is odd during one.
static FRAME: AtomicUsize = AtomicUsize::new(0);

pub fn during<T>(frame: impl FnOnce() -> T) -> T {
    FRAME.fetch_add(1, Ordering::Relaxed);
    let result = frame();
    FRAME.fetch_add(1, Ordering::Relaxed);
    result
}

/// A page has no threads, and there the browser offers to stop it.
pub fn start() {
    let watch = || {
        // Seconds are counted, and not read off a clock, so that a laptop may sleep meanwhile.
        let (mut last, mut seconds) = ((0, 0), 0);
        while seconds < PATIENCE_SECONDS {
            std::thread::sleep(Duration::from_secs(1));
            let now = (FRAME.load(Ordering::Relaxed), heartbeat());
            seconds = if now == last && now.0 % 2 == 1 { seconds + 1 } else { 0 };
            last = now;
        }
        platform::report_slip(&format!(
            "The game was closed, because it did not answer for {PATIENCE_SECONDS} seconds. Look \
             for an endless loop with no get or set in it.\n\nHint: {LOOP_HINT}"
        ));
        std::process::exit(101);
    };
    drop(std::thread::Builder::new().spawn(watch));
}
