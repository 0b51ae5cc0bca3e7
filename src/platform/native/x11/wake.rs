//! Gets a frame out of miniquad's loop after every event. Left alone, it draws for none but keys
//! and the mouse, and if one of those comes during a frame, it first waits for another event.
//!
//! So each event that Xlib reads between frames sets the alarm, whose ring is that other event.
//! A frame that begins in time turns it off again. If it rings all the same, as on a busy
//! computer, that brings no second frame.

use super::{Server, XLIB, find};
use crate::platform::native::alarm;
use macroquad::miniquad::window::schedule_update;
use std::cell::Cell;
use std::ffi::{c_char, c_int, c_long, c_uint, c_void};
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::time::Duration;

type Display = *mut ();
/// Turns an event's bytes, of which the first is its kind, into an `XEvent`.
type ReadEvent = unsafe extern "C" fn(Display, event: *mut c_void, bytes: *const u8) -> c_int;
type SetReader = unsafe extern "C" fn(Display, kind: c_int, ReadEvent) -> ReadEvent;
type TakeEvent = unsafe extern "C" fn(Display, kind: c_int, &mut [c_long; 24]) -> c_int;
/// The address of an `xcb_connection_t`, which any thread may use.
type Connection = usize;
type Connect = unsafe extern "C" fn(*const c_char, *mut c_int) -> Connection;
type SendEvent = unsafe extern "C" fn(Connection, u8, window: u32, mask: u32, &[u8; 32]) -> c_uint;
type Flush = unsafe extern "C" fn(Connection) -> c_int;

const KEY_RELEASE: c_int = 3;
const EXPOSE: u8 = 12;
/// The top bit marks an event that a program sent.
const RING: u8 = EXPOSE | 0x80;
/// Xlib's `KeyPress` to `ClientMessage`.
const KINDS: std::ops::RangeInclusive<c_int> = 2..=33;

static XLIB_READER: OnceLock<ReadEvent> = OnceLock::new();
static TAKE_EVENT: OnceLock<TakeEvent> = OnceLock::new();
/// Counts the frames that have begun. A ring carries it, which tells if a frame has answered it.
static FRAME: AtomicU8 = AtomicU8::new(0);

thread_local! {
    static SERVER: Option<Server> = Server::of_window();
    /// Within a frame, Xlib may be reading while miniquad holds the lock of `schedule_update`.
    static BETWEEN_FRAMES: Cell<bool> = const { Cell::new(false) };
    static IS_SCHEDULED: Cell<bool> = const { Cell::new(false) };
}

/// Returns the alarm's ring.
pub fn watch_window() -> Option<impl Fn() + Send> {
    let server = Server::of_window()?;
    // SAFETY: these are the signatures in Xlib.h and Xlibint.h, and the display is open.
    unsafe {
        let set_reader: SetReader = find(XLIB, "XESetWireToEvent")?;
        XLIB_READER.set(find(XLIB, "_XWireToEvent")?).ok()?;
        TAKE_EVENT.set(find(XLIB, "XCheckTypedEvent")?).ok()?;
        for kind in KINDS.filter(|&kind| kind != KEY_RELEASE) {
            set_reader(server.display, kind, read_event);
        }
    }
    ringer(server.hidden_window() as u32)
}

/// It rings through XCB, because Xlib would end the program if the window had just been closed.
fn ringer(window: u32) -> Option<impl Fn() + Send> {
    let xcb = "libxcb.so.1";
    // SAFETY: these are the signatures in xcb.h. A connection that failed ignores its requests.
    unsafe {
        let connection = find::<Connect>(xcb, "xcb_connect")?(null(), null_mut());
        let send: SendEvent = find(xcb, "xcb_send_event")?;
        let flush: Flush = find(xcb, "xcb_flush")?;
        Some(move || {
            let mut event = [0; 32];
            (event[0], event[1]) = (EXPOSE, FRAME.load(Relaxed));
            send(connection, 0, window, 0, &event);
            flush(connection);
        })
    }
}

unsafe extern "C" fn read_event(display: Display, event: *mut c_void, bytes: *const u8) -> c_int {
    let Some(read) = XLIB_READER.get() else { return 0 };
    // SAFETY: an event has 32 bytes.
    let (kind, frame) = unsafe { (*bytes, *bytes.add(1)) };
    if kind == RING && frame != FRAME.load(Relaxed) {
        return 0; // Xlib drops it.
    }
    if BETWEEN_FRAMES.get() {
        alarm::set(Some(Duration::from_millis(1)));
        if [EXPOSE, RING].contains(&kind) && !IS_SCHEDULED.replace(true) {
            schedule_update();
        }
    }
    // SAFETY: this is Xlib's own reader, with Xlib's own arguments.
    unsafe { read(display, event, bytes) }
}

pub fn begin_frame() {
    BETWEEN_FRAMES.set(false);
    FRAME.fetch_add(1, Relaxed);
}

/// Set the alarm only after this, or its ring may be lost.
pub fn end_frame() {
    // SAFETY: the display is open, and an `XEvent` has 24 longs.
    let has_events = |Server { xlib, display }: &Server| unsafe {
        // This frame is about to be painted, which is all that those ask for.
        let take = |take: &TakeEvent| take(*display, EXPOSE.into(), &mut [0; 24]) != 0;
        while TAKE_EVENT.get().is_some_and(take) {}
        (xlib.XPending)(*display) > 0
    };
    if SERVER.with(|server| server.as_ref().is_some_and(has_events)) {
        schedule_update();
    }
    BETWEEN_FRAMES.set(true);
    IS_SCHEDULED.set(false);
}
