//! The time, as a sketch reads it during a check: a second more at each reading, on any computer.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime};

pub trait Moment: std::ops::Add<Duration, Output = Self> + Sized {
    /// Long enough ago that a sketch can subtract from it.
    fn first() -> Self;
}

impl Moment for Instant {
    fn first() -> Instant {
        // SAFETY: It is made of numbers, and the sandbox has no other way to make one.
        unsafe { std::mem::zeroed::<Instant>() + Duration::from_secs(1 << 20) }
    }
}

impl Moment for SystemTime {
    fn first() -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30)
    }
}

pub fn now<T: Moment>() -> T {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    T::first() + Duration::from_millis(1001 * READINGS.fetch_add(1, Relaxed))
}
