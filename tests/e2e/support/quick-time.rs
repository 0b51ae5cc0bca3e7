// Added to a sketch, this takes the place of three functions of Linux's C library. While `IS_ON`, a
// sleep lasts 2 ms at most, and processor time passes a hundred times as fast.
mod quick_time {
    use std::ffi::{c_char, c_void};
    use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};

    const THREAD_CPUTIME: i32 = 3;
    const NEXT_LIBRARY: isize = -1;

    static IS_ON: AtomicBool = AtomicBool::new(false);
    static MILLIS_SLEPT: AtomicI64 = AtomicI64::new(0);

    #[repr(C)]
    struct Time {
        seconds: i64,
        nanos: i64,
    }

    unsafe extern "C" {
        fn poll(files: usize, count: usize, millis: i32) -> i32;
        fn dlsym(library: isize, name: *const c_char) -> *const c_void;
    }

    pub fn set_on(is_on: bool) {
        IS_ON.store(is_on, Relaxed);
    }

    /// How long the threads believe that they have slept.
    pub fn seconds_slept() -> i64 {
        MILLIS_SLEPT.load(Relaxed) / 1000
    }

    #[unsafe(no_mangle)]
    extern "C" fn nanosleep(time: &Time, _left: usize) -> i32 {
        let mut millis = 1000 * time.seconds + time.nanos / 1_000_000;
        if IS_ON.load(Relaxed) {
            MILLIS_SLEPT.fetch_add(millis, Relaxed);
            millis = millis.min(2);
        }
        unsafe { poll(0, 0, millis as i32) };
        0
    }

    #[unsafe(no_mangle)]
    extern "C" fn clock_nanosleep(_clock: i32, _flags: i32, time: &Time, left: usize) -> i32 {
        nanosleep(time, left)
    }

    #[unsafe(no_mangle)]
    extern "C" fn clock_gettime(clock: i32, time: &mut Time) -> i32 {
        let real: extern "C" fn(i32, &mut Time) -> i32 =
            unsafe { std::mem::transmute(dlsym(NEXT_LIBRARY, c"clock_gettime".as_ptr())) };
        let status = real(clock, time);
        if clock == THREAD_CPUTIME && IS_ON.load(Relaxed) {
            time.seconds = 100 * time.seconds + time.nanos / 10_000_000;
            time.nanos = 0;
        }
        status
    }
}
