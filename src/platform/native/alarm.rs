//! A thread that wakes the window when a frame is due. miniquad has no timer of its own.

use std::sync::{Mutex, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The end of a wait, which the thread spends asleep and not parked. Windows wakes a parked thread
/// up to 16 ms late, and a sleeping one on time.
const LAST_STRETCH: Duration = Duration::from_millis(if cfg!(windows) { 20 } else { 0 });

static DUE: Mutex<Option<Instant>> = Mutex::new(None);
static THREAD: OnceLock<JoinHandle<()>> = OnceLock::new();

/// `ring` wakes the window. It is called on the alarm's own thread.
pub fn start(ring: impl Fn() + Send + 'static) {
    THREAD.get_or_init(|| {
        thread::spawn(move || {
            loop {
                wait_until_due();
                ring();
            }
        })
    });
}

/// There is no alarm if the system gave no way to wake the window.
pub fn is_started() -> bool {
    THREAD.get().is_some()
}

/// Rings once after this long, or never for `None`. It replaces whatever was set before.
pub fn set(after: Option<Duration>) {
    *DUE.lock().unwrap() = after.and_then(|after| Instant::now().checked_add(after));
    if let Some(handle) = THREAD.get() {
        handle.thread().unpark();
    }
}

/// Returns when the time that is set has come, and clears it. That time may change meanwhile.
fn wait_until_due() {
    loop {
        let mut due = DUE.lock().unwrap();
        let left = match *due {
            Some(time) => time.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        };
        if left.is_zero() {
            *due = None;
            return;
        }
        drop(due);
        if left > LAST_STRETCH {
            thread::park_timeout(left - LAST_STRETCH);
        } else {
            thread::sleep(left);
        }
    }
}
