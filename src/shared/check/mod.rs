//! A check of the assignment, as data: a board, a call on it, and what is expected of that call.
//!
//! The program that runs the checks sends each as a [`Message`] before it makes the call, so the
//! tools know what was tried even if that call never returns. The terminal, the panel of
//! `cargo live`, the teacher's report and the step view are all made from these types.
//!
//! Read `board` first, then `definition`, which is the [`Check`] itself, and then `message`.

mod board;
mod definition;
mod message;

pub use board::{Board, Ending, Place, has_flag, has_mine, is_open};
pub use definition::{Arguments, Check, Invocation, Observation, Rule};
pub use message::{Message, Mode, Panic, Request, Trial};

/// The stack of the checks' program, on every system and in the sandbox.
pub const STACK_BYTES: usize = 8 << 20;
