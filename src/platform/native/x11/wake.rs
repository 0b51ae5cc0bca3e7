//! Gets a frame out of miniquad's loop after every event.
//!
//! That loop sleeps until an event comes, and has two faults. It draws only for keys and the mouse.
//! And if an event is already waiting when it comes round, it first sleeps until one more arrives.
//!
//! So we watch each event as Xlib reads it. Between frames, each sets the alarm for a millisecond
//! later. The alarm's *ring* is an event that we send to ourselves, which ends the sleep and asks
//! for a frame. If the frame begins sooner, it turns the alarm off.
//!
//! On a busy computer the alarm rings although its frame is on the way. Three checks keep that from
//! costing another frame, which could be late in its turn:
//! - A ring that is read after its frame has begun is dropped. It carries a frame count for that.
//! - A ring that is read before then asks for nothing, if an earlier event has asked already.
//! - A ring that is read during a frame is dropped at its end, since that frame is what it asks for.

use super::server::{XLIB, XServer, find_function};
use crate::platform::native::alarm;
use macroquad::miniquad::window::schedule_update;
use std::cell::Cell;
use std::ffi::{c_char, c_int, c_long, c_uint, c_void};
use std::ops::RangeInclusive;
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::time::Duration;

/// Turns an event's 32 bytes, of which the first is its kind, into an `XEvent`.
type ReadEvent =
    unsafe extern "C" fn(display: *mut (), event: *mut c_void, bytes: *const u8) -> c_int;
type SetReader = unsafe extern "C" fn(display: *mut (), kind: c_int, ReadEvent) -> ReadEvent;
/// Takes a waiting event of this kind, if there is one. An `XEvent` has 24 longs.
type TakeEvent = unsafe extern "C" fn(display: *mut (), kind: c_int, &mut [c_long; 24]) -> c_int;
/// The address of an `xcb_connection_t`, which any thread may use.
type XcbConnection = usize;
type XcbConnect = unsafe extern "C" fn(display: *const c_char, screen: *mut c_int) -> XcbConnection;
type XcbSendEvent =
    unsafe extern "C" fn(XcbConnection, propagate: u8, window: u32, mask: u32, &[u8; 32]) -> c_uint;
type XcbFlush = unsafe extern "C" fn(XcbConnection) -> c_int;

const XCB: &str = "libxcb.so.1";

/// The kinds of event, from Xlib's `KeyPress` to `ClientMessage`.
const KINDS: RangeInclusive<c_int> = 2..=33;
const KEY_RELEASE: c_int = 3;
/// A part of the window must be painted again.
const EXPOSE: u8 = 12;
/// An `EXPOSE` with the top bit set, which marks an event that a program sent.
const RING: u8 = EXPOSE | 0x80;

static XLIB_READER: OnceLock<ReadEvent> = OnceLock::new();
static TAKE_EVENT: OnceLock<TakeEvent> = OnceLock::new();
/// Counts the frames that have begun, and wraps round.
static FRAME_COUNT: AtomicU8 = AtomicU8::new(0);

thread_local! {
    static SERVER: Option<XServer> = XServer::of_window();
    /// Only then is `schedule_update` safe: within a frame, miniquad may be holding its lock.
    static IS_BETWEEN_FRAMES: Cell<bool> = const { Cell::new(false) };
    static HAS_ASKED_FOR_FRAME: Cell<bool> = const { Cell::new(false) };
}

/// Has Xlib pass its events through `read_event`. Returns the alarm's ring.
pub fn watch_window() -> Option<impl Fn() + Send> {
    let server = XServer::of_window()?;
    // SAFETY: these are the signatures in Xlibint.h, and the display is open.
    unsafe {
        let set_reader: SetReader = find_function(XLIB, "XESetWireToEvent")?;
        XLIB_READER.set(find_function(XLIB, "_XWireToEvent")?).ok()?;
        TAKE_EVENT.set(find_function(XLIB, "XCheckTypedEvent")?).ok()?;
        for kind in KINDS.filter(|&kind| kind != KEY_RELEASE) {
            set_reader(server.display, kind, read_event);
        }
    }
    make_ring(server.create_hidden_window() as u32)
}

/// It rings through XCB, because Xlib would end the program if the window had just been closed.
fn make_ring(window: u32) -> Option<impl Fn() + Send> {
    // SAFETY: these are the signatures in xcb.h. A connection that failed ignores its requests.
    unsafe {
        let connect: XcbConnect = find_function(XCB, "xcb_connect")?;
        let send: XcbSendEvent = find_function(XCB, "xcb_send_event")?;
        let flush: XcbFlush = find_function(XCB, "xcb_flush")?;
        let connection = connect(null(), null_mut());
        Some(move || {
            let mut event = [0; 32];
            event[0] = EXPOSE;
            event[1] = FRAME_COUNT.load(Relaxed); // An `EXPOSE` leaves this byte unused.
            send(connection, 0, window, 0, &event);
            flush(connection);
        })
    }
}

/// Xlib drops the event if this returns 0.
unsafe extern "C" fn read_event(display: *mut (), event: *mut c_void, bytes: *const u8) -> c_int {
    let Some(xlib_reader) = XLIB_READER.get() else { return 0 };
    // SAFETY: an event has 32 bytes.
    let [kind, frame_count] = unsafe { *bytes.cast::<[u8; 2]>() };
    if kind == RING && frame_count != FRAME_COUNT.load(Relaxed) {
        return 0;
    }
    if IS_BETWEEN_FRAMES.get() {
        alarm::set(Some(Duration::from_millis(1)));
        if matches!(kind, EXPOSE | RING) && !HAS_ASKED_FOR_FRAME.get() {
            HAS_ASKED_FOR_FRAME.set(true);
            schedule_update();
        }
    }
    // SAFETY: this is Xlib's own reader, with Xlib's own arguments.
    unsafe { xlib_reader(display, event, bytes) }
}

pub fn begin_frame() {
    IS_BETWEEN_FRAMES.set(false);
    FRAME_COUNT.fetch_add(1, Relaxed);
}

/// Set the alarm only after this, or its ring may be lost.
pub fn end_frame() {
    // An event that came during the frame has set no alarm.
    if SERVER.with(|server| server.as_ref().is_some_and(has_new_events)) {
        schedule_update();
    }
    IS_BETWEEN_FRAMES.set(true);
    HAS_ASKED_FOR_FRAME.set(false);
}

/// Does any event wait, besides those that ask only for the frame which is about to be painted?
fn has_new_events(server: &XServer) -> bool {
    if let Some(take_event) = TAKE_EVENT.get() {
        // SAFETY: the display is open, and there is room for an event.
        while unsafe { take_event(server.display, EXPOSE.into(), &mut [0; 24]) } != 0 {}
    }
    server.has_events()
}
