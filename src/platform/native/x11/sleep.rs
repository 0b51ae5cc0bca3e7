//! Sleeps on miniquad's connection to the X server, so that a running clock costs one frame a
//! second and any event, even one that miniquad would not draw for, wakes the game at once.

use super::{Display, XLIB, find};
use libc::c_int;
use std::time::{Duration, Instant};

type GetDisplay = unsafe extern "C" fn() -> Display;
type AskDisplay = unsafe extern "C" fn(Display) -> c_int;

/// `None` if the window does not use GLX.
pub fn sleeper() -> Option<Box<dyn Fn(Option<Duration>) -> bool>> {
    // SAFETY: these are the signatures in glx.h and Xlib.h.
    let (display, pending, connection) = unsafe {
        (
            find::<GetDisplay>(c"libGL.so.1", c"glXGetCurrentDisplay")?(),
            find::<AskDisplay>(XLIB, c"XPending")?,
            find::<AskDisplay>(XLIB, c"XConnectionNumber")?,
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
