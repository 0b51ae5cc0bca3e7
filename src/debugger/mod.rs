//! The step view, without its pixels.
//!
//! The runner's trace of a move is cut into a `timeline`, with the help of its `openings`.
//! `playback` moves through that and puts each step into words, and the `stepper` says when.

mod listing;
mod openings;
mod playback;
mod stepper;
mod timeline;

#[cfg(test)]
pub(crate) use listing::Listing;
pub(crate) use playback::{Counts, Phase, Playback, Stride};
pub(crate) use stepper::Stepper;
