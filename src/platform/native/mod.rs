//! Linux, macOS and Windows.
//!
//! Read in this order:
//! 1. `date` and `storage` need no window.
//! 2. `alarm` is a timer that wakes the window. Its *ring* is the function that does the waking.
//! 3. `os` is `x11`, `macos` or `windows`. Each does by itself what miniquad, the window library
//!    under macroquad, does wrongly there or not at all.
//! 4. `keys` and `events` turn miniquad's events into inputs.
//! 5. `screen` joins those into the window that the game sees.

mod alarm;
mod date;
mod events;
pub(crate) mod keys;
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod screen;
mod storage;

pub(crate) use date::today;
#[cfg(windows)]
pub(crate) use os::turn_on_colors;
pub(crate) use screen::Screen;
pub(crate) use storage::Storage;

use std::hash::{BuildHasher, RandomState};
use std::io::{IsTerminal, Read, Write};
use std::panic::PanicHookInfo;

/// Standard input. PowerShell saves a file of moves as UTF-16, which this decodes.
pub(crate) fn stdin_as_utf8() -> Box<dyn Read> {
    let stdin = std::io::stdin();
    if stdin.is_terminal() {
        // The decoder would wait for a byte order mark, and so swallow a first Ctrl+D.
        Box::new(stdin)
    } else {
        Box::new(encoding_rs_io::DecodeReaderBytes::new(stdin))
    }
}

/// There is no page to ask.
pub(super) fn ask(_service: &str, _text: &str) -> String {
    String::new()
}

/// Random bits, for seeds and ids. The standard library seeds its hashers from the system.
pub(crate) fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

/// Tells of a crash in the sketch, in the terminal.
pub(crate) fn report_crash(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// miniquad panics if it cannot open a window. Until another panic hook is set, such a panic
/// becomes a sentence.
pub(crate) fn expect_window() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic_message(panic);
        let cause = if message.contains("XOpenDisplay") { "there is no display" } else { message };
        let advice = "Add --text to play in the terminal";
        let _ = writeln!(std::io::stderr(), "Cannot open a window: {cause}. {advice}.");
        std::process::exit(1);
    }));
}

fn panic_message<'a>(panic: &'a PanicHookInfo) -> &'a str {
    if let Some(message) = panic.payload().downcast_ref::<String>() {
        message
    } else if let Some(message) = panic.payload().downcast_ref::<&str>() {
        message
    } else {
        ""
    }
}

/// `None` if the job has panicked.
pub(crate) fn catch_crash<T>(job: impl FnOnce() -> T) -> Option<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(job)).ok()
}
