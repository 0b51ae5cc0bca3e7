//! Runs the assignment's checks on a sketch, and gives their results as data.
//!
//! A *step* is a function that students write. Its file in `src/assignment/steps` has its *checks*.
//! Those are compiled together with `../harness` and a copy of the sketch into one *program*,
//! which runs apart from the tool: nothing else can outlive a stack overflow or an endless loop.
//!
//! A *message* is one of the two steps that end a game, such as `display_win_message`. A *stand-in*
//! is our own version of a step, which runs in place of the student's while another is checked.
//!
//! Read the files in this order:
//!
//! | File | Job |
//! |---|---|
//! | `step`, `checklist` | A step's file; and the steps and rules that the teacher has chosen. |
//! | `result` | What comes of checking a step. |
//! | `placeholder` | Finds the line that a step was given with, where a student has left it in. |
//! | `copy`, `program` | The copy of the sketch, and how rustc builds it with the checks. |
//! | `attempt`, `process` | One run of the program; and how it is run on this computer. |
//! | `hints`, `judge` | The verdict on a step, from one or more runs. |
//! | `project` | All of the above, for the sketch in a folder. |
//! | `inspected` | One step's checks as a page, to be stepped through. |
//! | `words` | Results in words. |

mod attempt;
mod checklist;
pub mod copy;
mod hints;
#[cfg(feature = "live")]
mod inspected;
mod judge;
pub mod placeholder;
mod process;
pub mod program;
mod project;
mod result;
mod step;
pub mod words;

pub use attempt::{Attempt, MAX_LINE_BYTES, Program};
pub use checklist::Checklist;
pub use hints::missing_function;
#[cfg(feature = "live")]
pub use inspected::build_inspected;
pub use judge::Judge;
pub use project::{Unchecked, check_project};
pub use result::{Failure, Fault, Note, Results, StepResult, StepState};
pub use step::Step;
