//! All that differs between a desktop and a browser. Both sides offer the same names.

mod description;
mod input;

pub(crate) use description::{ButtonsInView, Control, Description, Purpose};
pub(crate) use input::{Button, Finger, Input, Key, Output, System};

/// Whether the player can change the scale at will, as with a browser's zoom.
pub(crate) const HAS_ZOOM: bool = cfg!(target_arch = "wasm32");

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::*;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::*;

/// Stands in for `print!`, which on a page goes nowhere.
pub fn print_for_sketch(text: std::fmt::Arguments) {
    #[cfg(target_arch = "wasm32")]
    web::ask("print", &text.to_string());
    #[cfg(not(target_arch = "wasm32"))]
    print!("{text}");
}
