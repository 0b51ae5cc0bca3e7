//! Builds a copy of the sketch with *probes* in it: calls of the library's `probe` module, which
//! stop endless code and record lines for the step view. They go in as text and hold no line end,
//! so every line keeps its number.
//!
//! | File | Job |
//! |---|---|
//! | `rewriter` | Puts the probes into one file. |
//! | `text` | The whole text of a file's copy. |
//! | `folder` | Writes the copies of all the sketch's files. |
//! | `compile` | Builds those, or else the sketch as it is. |

mod compile;
mod folder;
mod rewriter;
mod text;

pub use text::{Probes, probed};
