//! Builds a copy of the sketch with *probes* in it: calls of the library's `probe` module, which
//! stop endless code and record lines for the step view. They go in as text and hold no line end,
//! so every line keeps its number.
//!
//! | File | Job |
//! |---|---|
//! | `rewriter` | Puts the probes into one file. |
//! | `text` | The whole text of a file's copy. |
//! | `nesting` | Finds code that is too deep to parse. |
//! | `folder` | Writes the copies of all the sketch's files. |
//! | `compile` | Builds those, or else the sketch as it is. |

mod compile;
mod folder;
mod nesting;
mod rewriter;
mod text;

pub use compile::build_sketch;
pub use folder::write_copy;
pub use nesting::{MAX_DEPTH, too_deep_line};
pub use text::{COPY_NAME, Probes, probed};
