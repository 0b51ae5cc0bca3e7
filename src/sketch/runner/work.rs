//! How much work this thread has done, in seconds that do not depend on how busy the computer is.
//!
//! A desktop tells its processor time. A browser does not, so a page counts what the sketch does,
//! and takes each thing to last about as long as it does on a laptop.

use crate::sketch::connect::is_live;
use std::cell::Cell;

const USE_SECONDS: f64 = 10e-9;
/// `cargo live` does not optimize the sketch.
const LIVE_USE_SECONDS: f64 = 100e-9;
const PRINT_SECONDS: f64 = 4e-6;
const FRAME_SECONDS: f64 = 1e-3;

thread_local! {
    static COUNTED_SECONDS: Cell<f64> = const { Cell::new(0.0) };
}

pub(super) fn count_uses(uses: u32) {
    count(f64::from(uses) * if is_live() { LIVE_USE_SECONDS } else { USE_SECONDS });
}

pub(crate) fn count_print() {
    count(PRINT_SECONDS);
}

/// The library's own part of a frame, for which a loop of the sketch's may ask without end.
pub(crate) fn count_frame() {
    count(FRAME_SECONDS);
}

fn count(seconds: f64) {
    COUNTED_SECONDS.set(COUNTED_SECONDS.get() + seconds);
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn seconds_of_work() -> f64 {
    COUNTED_SECONDS.get()
}

#[cfg(unix)]
pub(crate) fn seconds_of_work() -> f64 {
    // SAFETY: Zeros are a valid `timespec`, and the call fills only that.
    let time = unsafe {
        let mut time: libc::timespec = std::mem::zeroed();
        libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time);
        time
    };
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

#[cfg(windows)]
pub(crate) fn seconds_of_work() -> f64 {
    use winapi::shared::minwindef::FILETIME;
    use winapi::um::processthreadsapi::{GetCurrentThread, GetThreadTimes};
    const TICKS_PER_SECOND: f64 = 1e7;

    let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: The call fills only what it is given.
    unsafe { GetThreadTimes(GetCurrentThread(), &mut created, &mut ended, &mut kernel, &mut user) };
    let ticks =
        |time: FILETIME| (u64::from(time.dwHighDateTime) << 32) | u64::from(time.dwLowDateTime);
    (ticks(kernel) + ticks(user)) as f64 / TICKS_PER_SECOND
}
