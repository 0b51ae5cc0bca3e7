//! Reads the clipboard, which on X11 means asking the program that copied. miniquad's reader
//! throws away every key and click until that program answers, and waits for ever if it does not.

use super::server::{Property, XServer};
use macroquad::miniquad::native::linux_x11::libx11::{SelectionNotify, Window};
use std::cell::RefCell;
use std::time::{Duration, Instant};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);

thread_local! {
    /// It stays open, because a program that answers late would crash on a window that is gone.
    static READER: RefCell<Option<ClipboardReader>> = const { RefCell::new(None) };
}

/// Returns whether it worked. The X server never refuses: the last program to claim the clipboard
/// has it.
pub fn copy(text: &str) -> bool {
    macroquad::miniquad::window::clipboard_set(text);
    true
}

/// `Ok(None)` means no answer yet: call it again. The text is empty if the clipboard holds none.
pub fn clipboard_text() -> Result<Option<String>, &'static str> {
    READER.with_borrow_mut(|reader| {
        if reader.is_none() {
            *reader = ClipboardReader::open();
        }
        reader.as_mut().ok_or("the clipboard cannot be opened")?.poll()
    })
}

/// A connection and an unseen window of its own, so that it takes none of the game's events.
struct ClipboardReader {
    server: XServer,
    window: Window,
    /// When it asked, while it waits for the answer.
    waiting_since: Option<Instant>,
}

impl ClipboardReader {
    fn open() -> Option<ClipboardReader> {
        let server = XServer::connect()?;
        let window = server.create_hidden_window();
        Some(ClipboardReader { server, window, waiting_since: None })
    }

    /// Asks for the text unless it has done so, and looks for the answer.
    fn poll(&mut self) -> Result<Option<String>, &'static str> {
        let asked = match self.waiting_since.take() {
            Some(asked) => asked,
            None => {
                self.ask();
                Instant::now()
            }
        };
        if let Some(text) = self.take_answer()? {
            return Ok(Some(text));
        }
        if asked.elapsed() > ANSWER_TIMEOUT {
            return Err("the program that copied it does not answer");
        }
        self.waiting_since = Some(asked);
        Ok(None)
    }

    fn ask(&self) {
        // Throw away late answers to earlier questions.
        while self.take_answer() != Ok(None) {}
        // One atom names both the clipboard and the property that the answer is put in.
        let name = self.server.atom(c"CLIPBOARD");
        let utf8 = self.server.atom(c"UTF8_STRING");
        let XServer { xlib, display } = &self.server;
        // SAFETY: the display is open.
        unsafe { (xlib.XConvertSelection)(*display, name, utf8, name, self.window, 0) };
    }

    /// `None` if no answer has come.
    fn take_answer(&self) -> Result<Option<String>, &'static str> {
        let Some(event) = self.server.take_event(SelectionNotify) else { return Ok(None) };
        // SAFETY: an event of this kind is an `xselection`.
        let answer = unsafe { event.xselection };
        let value = self.server.property(self.window, answer.selection);
        self.server.delete_property(self.window, answer.selection);
        let has_no_text = answer.property == 0;
        if has_no_text {
            return Ok(Some(String::new()));
        }
        match value {
            None => Ok(Some(String::new())),
            Some(Property::Text(text)) => Ok(Some(text)),
            // In place of a very long text comes a number, as an offer to send it in parts.
            Some(Property::Numbers(_) | Property::TooLong) => Err("the text is too long"),
        }
    }
}
