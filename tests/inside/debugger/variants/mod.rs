//! What the step view must say of each *variant* of the sketch: a planted fault, a recipe or another
//! solution, with probes in it. Only the tools can write those. So a plain `cargo test` leaves this
//! folder out, and tests/tools/step_view.rs builds it together with the variants.
//!
//! | File | Job |
//! |---|---|
//! | `games` | The boards and moves that are played. |
//! | `steps` | All that the step view shows at each step. |
//! | `log` | The log that a variant keeps of its own calls, reads and writes. |
//! | `log_reader` | Goes through a log beside the steps, and checks each step. |
//! | `against_log` | A test: every step agrees with the log. |
//! | `against_marks` | A test: every line that ran is a step. |
//! | `shipped`, `lesson` | Tests of the very words, for the shipped sketch with probes. |

pub mod against_log;
pub mod against_marks;
mod games;
pub mod lesson;
pub mod log;
mod log_reader;
pub mod shipped;
mod steps;

// A module for each variant, with its tests.
include!(env!("VARIANTS"));
