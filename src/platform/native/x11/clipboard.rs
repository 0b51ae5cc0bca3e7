//! Reads the clipboard, which on X11 means asking the program that copied. miniquad's reader
//! throws away every key and click until that program answers, and waits for ever if it does not.

use super::{Display, XLIB, find};
use libc::{c_char, c_int, c_long, c_uint, c_ulong};
use std::ptr::{null, null_mut};

/// A window or an atom.
type Id = c_ulong;
/// Room for any `XEvent`.
type Event = [c_long; 24];

type OpenDisplay = unsafe extern "C" fn(*const c_char) -> Display;
type RootWindow = unsafe extern "C" fn(Display) -> Id;
type CreateWindow =
    unsafe extern "C" fn(Display, Id, c_int, c_int, c_uint, c_uint, c_uint, Id, Id) -> Id;
type InternAtom = unsafe extern "C" fn(Display, *const c_char, c_int) -> Id;
type ConvertSelection = unsafe extern "C" fn(Display, Id, Id, Id, Id, c_ulong) -> c_int;
type CheckEvent = unsafe extern "C" fn(Display, c_int, &mut Event) -> c_int;
type GetProperty = unsafe extern "C" fn(
    Display,
    window: Id,
    property: Id,
    offset: c_long,
    most_words: c_long,
    delete: c_int,
    wanted_kind: Id,
    kind: &mut Id,
    item_bits: &mut c_int,
    items: &mut c_ulong,
    bytes_left: &mut c_ulong,
    data: &mut *mut u8,
) -> c_int;
type Free = unsafe extern "C" fn(*mut u8) -> c_int;

const SELECTION_NOTIFY: c_int = 31;
/// Where that event names the property with the answer, or has 0 for no text.
const ANSWER_PROPERTY: usize = 7;
/// In units of 4 bytes. No field takes nearly as much.
const MOST_WORDS: c_long = 1000;

/// A connection and an unseen window of its own. They stay open, because a program that answers
/// late would crash on a window that is gone.
pub struct Clipboard {
    display: Display,
    window: Id,
    /// Names both the clipboard and the property of the window that the answer is put in.
    clipboard: Id,
    utf8: Id,
    convert: ConvertSelection,
    check_event: CheckEvent,
    get_property: GetProperty,
    free: Free,
}

impl Clipboard {
    pub fn open() -> Option<Clipboard> {
        // SAFETY: these are the signatures in Xlib.h, and the display is checked before its use.
        unsafe {
            let display = find::<OpenDisplay>(XLIB, c"XOpenDisplay")?(null());
            if display.is_null() {
                return None;
            }
            let root = find::<RootWindow>(XLIB, c"XDefaultRootWindow")?(display);
            let create: CreateWindow = find(XLIB, c"XCreateSimpleWindow")?;
            let atom: InternAtom = find(XLIB, c"XInternAtom")?;
            Some(Clipboard {
                display,
                window: create(display, root, 0, 0, 1, 1, 0, 0, 0),
                clipboard: atom(display, c"CLIPBOARD".as_ptr(), 0),
                utf8: atom(display, c"UTF8_STRING".as_ptr(), 0),
                convert: find(XLIB, c"XConvertSelection")?,
                check_event: find(XLIB, c"XCheckTypedEvent")?,
                get_property: find(XLIB, c"XGetWindowProperty")?,
                free: find(XLIB, c"XFree")?,
            })
        }
    }

    pub fn ask(&self) {
        // Late answers to earlier questions.
        while self.answer() != Ok(None) {}
        let Clipboard { display, window, clipboard, utf8, .. } = *self;
        // SAFETY: the display is open.
        unsafe { (self.convert)(display, clipboard, utf8, clipboard, window, 0) };
    }

    /// `None` until the answer has come. It is empty if the clipboard holds no text.
    pub fn answer(&self) -> Result<Option<String>, &'static str> {
        let mut event = [0; 24];
        let (mut kind, mut bits, mut count, mut left, mut data) = (0, 0, 0, 0, null_mut());
        // SAFETY: the display is open, and Xlib gives `count` items of `bits` bits at `data`.
        unsafe {
            if (self.check_event)(self.display, SELECTION_NOTIFY, &mut event) == 0 {
                return Ok(None);
            }
            if event[ANSWER_PROPERTY] == 0 {
                return Ok(Some(String::new()));
            }
            (self.get_property)(
                self.display,
                self.window,
                self.clipboard,
                0,
                MOST_WORDS,
                1,
                0,
                &mut kind,
                &mut bits,
                &mut count,
                &mut left,
                &mut data,
            );
            if data.is_null() {
                return Ok(Some(String::new()));
            }
            // In place of a very long text comes a number, as an offer to send it in parts.
            let is_whole = bits == 8 && left == 0;
            let length = if is_whole { count as usize } else { 0 };
            let text = String::from_utf8_lossy(std::slice::from_raw_parts(data, length)).into();
            (self.free)(data);
            if is_whole { Ok(Some(text)) } else { Err("the text is too long") }
        }
    }
}
