//! A thread that wakes the window when a frame is due. miniquad has no timer of its own.

use std::sync::{Mutex, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Windows wakes a parked thread up to 16 ms late, and a sleeping one on time.
const LAST_STRETCH: Duration = Duration::from_millis(if cfg!(windows) { 20 } else { 0 });

static DUE: Mutex<Option<Instant>> = Mutex::new(None);
static RINGER: OnceLock<JoinHandle<()>> = OnceLock::new();

pub fn start(ring: impl Fn() + Send + 'static) {
    let wait_and_ring = move || {
        loop {
            let left = DUE.lock().unwrap().map_or(Duration::MAX, |due| due - Instant::now());
            if left > LAST_STRETCH {
                thread::park_timeout(left - LAST_STRETCH);
                continue;
            }
            thread::sleep(left);
            if DUE.lock().unwrap().take_if(|due| *due <= Instant::now()).is_some() {
                ring();
            }
        }
    };
    RINGER.get_or_init(|| thread::spawn(wait_and_ring));
}

/// Has it ring once after this long, or never, in place of what was set before. Returns whether
/// there is an alarm: the system may have given no way to wake the window.
pub fn set(after: Option<Duration>) -> bool {
    *DUE.lock().unwrap() = after.and_then(|after| Instant::now().checked_add(after));
    RINGER.get().inspect(|ringer| ringer.thread().unpark()).is_some()
}
