//! All that differs between a desktop and a browser.
//!
//! Read in this order:
//! 1. `input` is what passes between a platform and the game, and `description` is a frame as a
//!    screen reader meets it.
//! 2. `native` is the desktops, and `web` is the browser. A build has one of the two, and both
//!    offer the same names: a `Screen`, a `Storage` and a few functions.
//! 3. `page` and `live_page` are what only a web page can answer.

mod description;
mod input;
pub(crate) mod live_page;
pub(crate) mod page;

pub(crate) use description::{ButtonsInView, Control, Description, Purpose, ScrollingPane};
pub(crate) use input::{Button, Input, Key, Output, System, TouchPhase};

/// Whether this build is for a browser.
pub(crate) const IS_PAGE: bool = cfg!(target_arch = "wasm32");
/// Whether the player can change the scale at will, as with a browser's zoom.
pub(crate) const HAS_ZOOM: bool = IS_PAGE;

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::*;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::*;

/// Makes the terminal obey escape codes, and says whether it does. Only Windows's needs telling.
#[cfg(not(windows))]
pub(crate) fn turn_on_colors() -> bool {
    true
}

/// Stands in for `print!`, which on a page goes nowhere.
pub fn print_for_sketch(text: std::fmt::Arguments) {
    crate::sketch::runner::work::count_print();
    if IS_PAGE { page::print(&text.to_string()) } else { print!("{text}") }
}
