//! A connection to the X server, through miniquad's own table of Xlib's functions.

use macroquad::miniquad::native::linux_x11::libx11::*;
use macroquad::miniquad::native::module::Module;
use std::ffi::{CStr, c_int, c_long};
use std::mem::ManuallyDrop;
use std::ptr::null_mut;
use std::slice::from_raw_parts;

pub const XLIB: &str = "libX11.so.6";

/// How much of a property is read, in units of 4 bytes. No field of the form takes nearly as much.
const MOST_WORDS: c_long = 1000;

/// A named value that the server keeps on a window.
pub enum Property {
    Text(String),
    Numbers(Vec<c_long>),
    TooLong,
}

/// A function that miniquad's table lacks. Its library stays loaded.
///
/// # Safety
/// `F` must be the type of that function.
pub unsafe fn find_function<F>(library: &str, name: &str) -> Option<F> {
    let library = ManuallyDrop::new(Module::load(library).ok()?);
    library.get_symbol(name).ok()
}

pub struct XServer {
    pub xlib: LibX11,
    /// Always an open one.
    pub display: *mut Display,
}

impl XServer {
    /// miniquad's connection, which is open during every frame. `None` if it does not use GLX.
    pub fn of_window() -> Option<XServer> {
        type GetDisplay = unsafe extern "C" fn() -> *mut Display;
        // SAFETY: this is the signature in glx.h.
        let display =
            unsafe { find_function::<GetDisplay>("libGL.so.1", "glXGetCurrentDisplay")?() };
        if display.is_null() {
            return None;
        }
        Some(XServer { xlib: LibX11::try_load().ok()?, display })
    }

    /// A new connection.
    pub fn connect() -> Option<XServer> {
        let xlib = LibX11::try_load().ok()?;
        // SAFETY: a null name means the default display.
        let display = unsafe { (xlib.XOpenDisplay)(null_mut()) };
        if display.is_null() { None } else { Some(XServer { xlib, display }) }
    }

    pub fn screen(&self) -> Screen {
        let display = self.display as _XPrivDisplay;
        // SAFETY: this is `DefaultScreenOfDisplay` in Xlib.h.
        unsafe { *(*display).screens.offset((*display).default_screen as isize) }
    }

    pub fn create_hidden_window(&self) -> Window {
        let create = self.xlib.XCreateWindow;
        let root = self.screen().root;
        // SAFETY: with zeros, it takes its depth, class and looks from the root.
        unsafe { create(self.display, root, 0, 0, 1, 1, 0, 0, 0, null_mut(), 0, null_mut()) }
    }

    /// The number that stands for a name.
    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the name ends in a zero.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    pub fn has_events(&self) -> bool {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XPending)(self.display) > 0 }
    }

    /// The first waiting event of this kind. Those before it are thrown away.
    pub fn take_event(&self, kind: c_int) -> Option<XEvent> {
        while self.has_events() {
            // SAFETY: the display is open, zeros are a valid event, and every event has a type.
            unsafe {
                let mut event: XEvent = std::mem::zeroed();
                (self.xlib.XNextEvent)(self.display, &mut event);
                if event.type_0 == kind {
                    return Some(event);
                }
            }
        }
        None
    }

    pub fn property(&self, window: Window, name: Atom) -> Option<Property> {
        let mut kind = 0;
        let mut item_bits = 0;
        let mut items = 0;
        let mut bytes_left = 0;
        let mut data = null_mut();
        // SAFETY: it gives `items` items at `data`, and widens those of 32 bits to `long`.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                name,
                0, // From the start.
                MOST_WORDS,
                0, // Without deleting it.
                0, // Of any type.
                &mut kind,
                &mut item_bits,
                &mut items,
                &mut bytes_left,
                &mut data,
            );
            if data.is_null() {
                return None;
            }
            let items = items as usize;
            let value = if item_bits == 32 {
                Property::Numbers(from_raw_parts(data.cast(), items).to_vec())
            } else if item_bits == 8 && bytes_left == 0 {
                Property::Text(String::from_utf8_lossy(from_raw_parts(data, items)).into())
            } else {
                Property::TooLong
            };
            (self.xlib.XFree)(data.cast());
            Some(value)
        }
    }

    pub fn delete_property(&self, window: Window, name: Atom) {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDeleteProperty)(self.display, window, name) };
    }
}
