//! All that differs between a desktop and a browser. Both sides offer the same names.

mod input;

pub(crate) use input::{Button, Control, Finger, Input, Key, Output};

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::*;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::*;
