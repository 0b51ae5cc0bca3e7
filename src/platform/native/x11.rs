//! Sleeps on miniquad's connection to the X server, so that a running clock costs one frame a
//! second and any event, even one that miniquad would not draw for, wakes the game at once.

use libc::{c_int, c_void};
use std::ffi::CStr;
use std::mem::transmute;
use std::time::{Duration, Instant};

type GetDisplay = unsafe extern "C" fn() -> *mut c_void;
type AskDisplay = unsafe extern "C" fn(*mut c_void) -> c_int;

/// A function of a library that miniquad has loaded.
fn find(library: &CStr, name: &CStr) -> Option<*mut c_void> {
    // SAFETY: both strings end in a zero, and RTLD_NOLOAD runs no library's start-up code.
    let function = unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        if library.is_null() { library } else { libc::dlsym(library, name.as_ptr()) }
    };
    (!function.is_null()).then_some(function)
}

/// `None` if the window does not use GLX.
pub fn sleeper() -> Option<Box<dyn Fn(Option<Duration>) -> bool>> {
    // SAFETY: these are the signatures in glx.h and Xlib.h.
    let (display, pending, connection) = unsafe {
        (
            transmute::<*mut c_void, GetDisplay>(find(c"libGL.so.1", c"glXGetCurrentDisplay")?)(),
            transmute::<*mut c_void, AskDisplay>(find(c"libX11.so.6", c"XPending")?),
            transmute::<*mut c_void, AskDisplay>(find(c"libX11.so.6", c"XConnectionNumber")?),
        )
    };
    if display.is_null() {
        return None;
    }
    Some(Box::new(move |limit| {
        let started = Instant::now();
        // SAFETY: this runs only inside a frame, on miniquad's thread, while its display is open.
        unsafe {
            while pending(display) == 0 {
                let millis = match limit.map(|limit| limit.saturating_sub(started.elapsed())) {
                    Some(Duration::ZERO) => return false,
                    Some(left) => left.as_millis().min(60_000) as c_int + 1,
                    None => -1,
                };
                let fd = connection(display);
                libc::poll(&mut libc::pollfd { fd, events: libc::POLLIN, revents: 0 }, 1, millis);
            }
        }
        true
    }))
}
