//! Reads the clipboard, which on X11 means asking the program that copied. miniquad's reader
//! throws away every key and click until that program answers, and waits for ever if it does not.

use super::{Property, Server};
use macroquad::miniquad::native::linux_x11::libx11::{SelectionNotify, Window, XEvent};
use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(5);

thread_local! {
    /// A connection and an unseen window of its own. They stay open, because a program that
    /// answers late would crash on a window that is gone.
    static READER: RefCell<Option<(Window, Server)>> = const { RefCell::new(None) };
    static ASKED: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// The X server never refuses: the last program to claim the clipboard has it.
pub fn copy(text: &str) -> bool {
    macroquad::miniquad::window::clipboard_set(text);
    true
}

/// Call it until it gives more than `None`. The text is empty if the clipboard holds none.
pub fn clipboard_text() -> Result<Option<String>, &'static str> {
    READER.with_borrow_mut(|reader| {
        *reader = reader.take().or_else(|| Server::connect().map(|it| (it.hidden_window(), it)));
        let (window, server) = reader.as_ref().ok_or("the clipboard cannot be opened")?;
        let asked = ASKED.take().unwrap_or_else(|| ask(server, *window));
        match answer(server, *window)? {
            None if asked.elapsed() > PATIENCE => Err("the program that copied it does not answer"),
            text => {
                ASKED.set(text.is_none().then_some(asked));
                Ok(text)
            }
        }
    })
}

fn ask(server: &Server, window: Window) -> Instant {
    // Late answers to earlier questions.
    while answer(server, window) != Ok(None) {}
    // One atom names both the clipboard and the property that the answer is put in.
    let (name, utf8) = (server.atom(c"CLIPBOARD"), server.atom(c"UTF8_STRING"));
    // SAFETY: the display is open.
    unsafe { (server.xlib.XConvertSelection)(server.display, name, utf8, name, window, 0) };
    Instant::now()
}

fn answer(server: &Server, window: Window) -> Result<Option<String>, &'static str> {
    let Server { xlib, display } = server;
    // SAFETY: the display is open, and zeros are a valid event.
    let value = unsafe {
        let mut event: XEvent = std::mem::zeroed();
        while event.type_0 != SelectionNotify {
            if (xlib.XPending)(*display) == 0 {
                return Ok(None);
            }
            (xlib.XNextEvent)(*display, &mut event);
        }
        let name = event.xselection.selection;
        let value = server.property(window, name);
        (xlib.XDeleteProperty)(*display, window, name);
        value.filter(|_| event.xselection.property != 0)
    };
    match value {
        None => Ok(Some(String::new())),
        Some(Property::Text(text)) => Ok(Some(text)),
        // In place of a very long text comes a number, as an offer to send it in parts.
        Some(Property::Numbers(_) | Property::TooLong) => Err("the text is too long"),
    }
}
