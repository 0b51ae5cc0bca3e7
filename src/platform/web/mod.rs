//! A browser. The other half is src/tools/student/page, whose services.js offers *services*: each
//! has a name, takes a text and gives one back. The rest of the library sees only typed functions.
//!
//! Read in this order:
//! 1. `bridge` calls a service, and `catch` uses one to outlive a panic.
//! 2. `events` reads the page's input, and `description_text` writes a frame's description for it.
//! 3. `screen` is the canvas with its clock, and `storage` is the saved data.

mod bridge;
mod catch;
mod description_text;
mod events;
mod screen;
mod storage;

pub(super) use bridge::ask;
pub(crate) use catch::catch_crash;
pub(crate) use screen::Screen;
pub(crate) use storage::Storage;

/// A page has no standard input.
pub(crate) fn stdin_as_utf8() -> impl std::io::Read {
    std::io::empty()
}

/// Random bits, for seeds and ids.
pub(crate) fn entropy() -> u64 {
    ask("entropy", "").parse().unwrap_or_default()
}

/// As in "2026-12-25".
pub(crate) fn today() -> String {
    ask("today", "")
}

/// Tells of a crash in the sketch, in the browser's console.
pub(crate) fn report_crash(text: &str) {
    ask("print", text);
}

/// The page has checked for WebGL before it starts the game.
pub(crate) fn expect_window() {}
