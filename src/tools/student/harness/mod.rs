//! The checks, as they run beside the sketch. This folder is no module of the tools: they hand it
//! to rustc together with a sketch, and listen to the program from outside. See `../checks`.
//!
//! One run of the program answers one `Request`, and ends at the first check that fails.
//!
//! | File | Job |
//! |---|---|
//! | `main` | The program's root, which brings in this folder and the sketch. |
//! | `sandbox` | The only way in and out under `cargo mark`. |
//! | `channel` | The request, and the messages that answer it. |
//! | `stand_in` | When our version of a step runs in place of the student's. |
//! | `looks` | What `draw` draws, for all that the fields do not show. |
//! | `games` | Sets up a `Game` from a board in letters, and reads one back. |
//! | `case` | `check(...)`, with which a step's file writes its checks. |
//! | `ending` | What the checks of the win message and the losing message share. |
//! | `steps` | The assignment's steps, and all that their files can name. |
//! | `whole_game` | Plays a game without a mistake. |
//! | `clock`, `memory` | Make a run go the same way each time, and keep it within bounds. |
//! | `inspected` | Takes the place of `main.rs` and `run`, when a check is stepped through. |

#[cfg(target_family = "wasm")]
#[macro_use]
#[path = "../printing.rs"]
mod printing;
#[cfg(all(target_family = "wasm", not(inspected)))]
pub mod sandbox;

#[macro_use]
mod case;
mod channel;
pub mod clock;
mod ending;
mod games;
#[cfg(inspected)]
pub mod inspected;
mod looks;
#[cfg(not(inspected))]
mod memory;
pub mod stand_in;
pub mod steps;
mod whole_game;

use minesweeper::shared::check::{Message, Rule, Trial};

// `SKIPPED`, the names of the checks that the teacher leaves out, and `OWN_RULE`, their win rule.
include!(concat!(env!("CHECKED_FOLDER"), "/choices.rs"));

#[cfg(not(inspected))]
pub fn run() {
    channel::open();
    memory::set_limit();
    with_large_stack(answer_request);
}

fn answer_request() {
    match &channel::request().trial {
        Trial::Step(name) | Trial::OtherSizes(name) => steps::run(name),
        Trial::WholeGame { seed } => whole_game::play(*seed),
    }
    channel::finish(Message::Passed);
}

/// Windows gives the first thread only 1 MB, and a verdict must not depend on the system.
#[cfg(not(target_family = "wasm"))]
fn with_large_stack(job: fn()) {
    let thread = std::thread::Builder::new().stack_size(minesweeper::shared::check::STACK_BYTES);
    let _ = thread.spawn(job).expect("A thread can be started").join();
}

/// The linker has been told the size.
#[cfg(target_family = "wasm")]
fn with_large_stack(job: fn()) {
    job();
}
