//! A connection to the X server, through miniquad's own table of Xlib's functions.

use macroquad::miniquad::native::linux_x11::libx11::*;
use macroquad::miniquad::native::module::Module;
use std::ffi::{CStr, c_long};
use std::ptr::null_mut;
use std::slice::from_raw_parts;

/// Of a property, in units of 4 bytes. No field takes nearly as much.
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
pub unsafe fn find<F>(library: &str, name: &str) -> Option<F> {
    std::mem::ManuallyDrop::new(Module::load(library).ok()?).get_symbol(name).ok()
}

pub struct Server {
    pub xlib: LibX11,
    /// It is open.
    pub display: *mut Display,
}

impl Server {
    /// miniquad's connection, which is open during every frame. `None` if it does not use GLX.
    pub fn of_window() -> Option<Server> {
        type GetDisplay = unsafe extern "C" fn() -> *mut Display;
        // SAFETY: this is the signature in glx.h.
        let display = unsafe { find::<GetDisplay>("libGL.so.1", "glXGetCurrentDisplay")?() };
        (!display.is_null()).then_some(Server { xlib: LibX11::try_load().ok()?, display })
    }

    pub fn connect() -> Option<Server> {
        let xlib = LibX11::try_load().ok()?;
        // SAFETY: no name stands for the usual display.
        let display = unsafe { (xlib.XOpenDisplay)(null_mut()) };
        (!display.is_null()).then_some(Server { xlib, display })
    }

    pub fn screen(&self) -> Screen {
        let display = self.display as _XPrivDisplay;
        // SAFETY: this is `DefaultScreenOfDisplay` in Xlib.h.
        unsafe { *(*display).screens.offset((*display).default_screen as isize) }
    }

    pub fn hidden_window(&self) -> Window {
        let (create, root) = (self.xlib.XCreateWindow, self.screen().root);
        // SAFETY: with zeros, it takes its depth, class and looks from the root.
        unsafe { create(self.display, root, 0, 0, 1, 1, 0, 0, 0, null_mut(), 0, null_mut()) }
    }

    /// The number that stands for a name.
    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the name ends in a zero.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    pub fn property(&self, window: Window, name: Atom) -> Option<Property> {
        let (mut kind, mut bits, mut count, mut left, mut data) = (0, 0, 0, 0, null_mut());
        let (get, display) = (self.xlib.XGetWindowProperty, self.display);
        // SAFETY: it gives `count` items at `data`, and widens those of 32 bits to `long`.
        unsafe {
            get(
                display, window, name, 0, MOST_WORDS, 0, 0, &mut kind, &mut bits, &mut count,
                &mut left, &mut data,
            );
            let count = (!data.is_null()).then_some(count as usize)?;
            let text = || String::from_utf8_lossy(from_raw_parts(data, count)).into();
            let value = match (bits, left) {
                (8, 0) => Property::Text(text()),
                (32, _) => Property::Numbers(from_raw_parts(data.cast(), count).to_vec()),
                _ => Property::TooLong,
            };
            (self.xlib.XFree)(data.cast());
            Some(value)
        }
    }
}
