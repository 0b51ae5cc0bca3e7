//! What the probes call. `cargo web` and `cargo live` write them into a copy of the sketch.
//!
//! | File | Job |
//! |---|---|
//! | `sample` | Reads a variable. |
//! | `sketch_copy` | What the copy tells the library about itself. |
//! | `counting` | The probes that stop endless code. They are always at work. |
//! | `recording` | The probes for the step view. They are idle unless a move is recorded. |

mod counting;
mod recording;
mod sample;
mod sketch_copy;

pub use super::trace::ProbedValue;
pub(crate) use super::trace::{ProbeEvent, TracedProbeEvent};
pub use counting::{count_lasting_turn, count_recursive_call, count_turn, count_while_turn};
pub(super) use counting::{forget_recursive_calls, renew_frame_limits};
pub use recording::{IDLE, enter, in_one_step, is_recording};
pub(super) use recording::{has_room, set_recording};
pub use sample::{Sample, place};
pub(crate) use sketch_copy::sketch_copy;
pub use sketch_copy::{SketchCopy, register};
