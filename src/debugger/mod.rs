//! The step view, without its pixels. It runs no code step by step: the runner makes the whole move
//! and traces it, and this module plays that trace back.
//!
//! # Glossary
//!
//! | Word | Meaning |
//! |---|---|
//! | trace | What the runner noted of one move: each call of `mouse_pressed`, `get` and `set`. |
//! | probe event | A line, a condition or a variable. Only a page's sketch has probes to note these. |
//! | button call | One call of `mouse_pressed`, from the trace. |
//! | stack frame | One call of any of the sketch's functions or closures, from the probe events. |
//! | moment | A point in the move that can be shown. The timeline lists them in order. |
//! | stride | How far a step goes: by call, or by line. |
//! | step | A moment at which the stride pauses. A step by call is also called a stop. |
//! | subject | The button that a moment is about. |
//! | past | What the cells held at a moment. The sketch draws that moment from it. |
//!
//! # Invariants
//!
//! - All that is shown comes from the recording. Nothing assumes what the sketch's code does.
//! - Stepping changes neither the recording nor the game, which stays as the move left it.
//! - A cell is known by its address. So a playback is good only until the game is moved in memory,
//!   set up again or played on.
//! - Moments, button calls and stack frames refer to each other by their indexes in the timeline.
//! - The stops are the same with probes and without. Without them, a step by line is a read or write.
//!
//! # Reading order
//!
//! Each part uses only those before it.
//!
//! | Part | Job |
//! |---|---|
//! | `recording` | Turns a trace into a timeline, and says how the move ended. |
//! | `playback` | A position in a recording, and the calls that are running there. |
//! | `navigation` | Every way to change that position. |
//! | `board` | What the board shows there. |
//! | `text` | What the code, the stack and the sentences say there. |
//! | `stepper` | What the window holds: the switches, the latest playback and its timer. |

mod board;
mod navigation;
mod playback;
mod recording;
mod stepper;
mod text;

pub(crate) use navigation::{Bookmark, Stride};
pub(crate) use playback::Playback;
pub(crate) use recording::Counts;
pub(crate) use stepper::{Stepper, has_probes};
pub(crate) use text::{StackRow, Trail};
