//! The step view, without its pixels. It runs no code step by step: the runner makes the whole move
//! and traces it, and this module plays that trace back.
//!
//! # Glossary
//!
//! | Word | Meaning |
//! |---|---|
//! | trace | What the runner noted of one move: each call of `mouse_pressed`, `get` and `set`. |
//! | probe | A call added to the sketch when it is built for a page. A desktop build has none. |
//! | probe event | What a probe noted: a line, a condition or a variable. |
//! | button call | One call of `mouse_pressed`, from the trace. |
//! | stack frame | One call of any of the sketch's functions or closures, from the probe events. |
//! | moment | A point in the move that can be shown. The timeline lists them in order. |
//! | stride | How far a step goes: by call, or by line. |
//! | step | A moment at which the stride pauses. A step by call is also called a stop. |
//! | followed | Of a stack frame: a step by line goes into it. Others need "step into". |
//! | subject | The button that a moment is about. |
//! | visit | A button call presses another button, or reads whether that is open. |
//! | rank | A button's place in the order in which the move opened them, from 0. |
//! | past | What the cells held at a moment. The sketch draws that moment from it. |
//!
//! # Invariants
//!
//! - All that is shown comes from the recording. Nothing assumes what the sketch's code does.
//! - Stepping changes neither the recording nor the game, which stays as the move left it.
//! - A cell is known by its address. So a playback is good only until the game is moved in memory,
//!   set up again or played on.
//! - Moments, button calls and stack frames refer to each other by their indexes in the timeline.
//!   A button is its index in the grid.
//! - Probes do not change the stops. Without probes, a step by line is a read or a write.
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
//! | `inspection` | Under `cargo live`, a playback of a check's call, or of a call that has crashed. |
//! | `stepper` | What the window holds: the switches, the latest playback and its timer. |

mod board;
mod inspection;
mod navigation;
mod playback;
mod recording;
mod stepper;
mod text;

pub use inspection::{BoardSource, Face, check_run};
pub(crate) use inspection::{InspectedCall, Inspection};
pub(crate) use navigation::{Bookmark, Stride};
pub(crate) use playback::Playback;
pub(crate) use recording::Counts;
pub(crate) use stepper::{Stepper, has_probes};
pub(crate) use text::{StackRow, Trail};
