//! The step view, without its pixels.
//!
//! The runner's trace of a move is cut into a `timeline`, with the help of its `openings`, and of
//! the `frames` if the sketch has probes. `playback` moves through that and puts each step into
//! words, and the `stepper` says when.

mod frames;
mod openings;
mod playback;
mod stepper;
mod timeline;

pub(crate) use playback::{Playback, StackRow, Stride, Trail};
pub(crate) use stepper::{Stepper, has_probes};
pub(crate) use timeline::Counts;
