//! All that is behind the sketch in `main.rs`. How a press opens, flags, wins and loses is the
//! sketch's to say: the library asks it, through the trait `Sketch`.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `grid` | Rows, columns and indexes. |
//! | `listed` | Enums whose cases are declared once. |
//! | `memory` | Counts the memory in use. |
//! | `plural` | "1 mine", "2 mines". |
//! | `source` | Reads Rust source: the code view's, the tools' and the checks' one scanner. |
//! | `solver` | Hints, exact odds and no-guess boards, from what the player sees. |
//! | `settings` | One validator for constants, form, flags and link; board files. |
//! | `sketch` | What the sketch draws with and is asked; and the `runner`, which alone calls it. |
//! | `platform` | All that differs between a desktop and a browser. |
//! | `advice` | What the solver may say of this sketch. |
//! | `play` | One game: its moves, clock and score. |
//! | `saves` | Records, preferences and unfinished games. |
//! | `debugger` | The step view: the record of a move, its playback and its sentences. |
//! | `watchdog` | Ends a program that the runner cannot stop. |
//! | `terminal` | Text mode, and the commands that print. |
//! | `window` | Input, layout and painting. |
//! | `start` | Reads the flags or the link, and starts one of those two. |
//! | `tools` | `cargo web`, `live`, `starter` and `mark`, each behind a feature. |

mod advice;
mod debugger;
mod grid;
mod listed;
mod memory;
mod platform;
mod play;
mod plural;
mod saves;
mod settings;
mod sketch;
mod solver;
#[doc(hidden)]
pub mod source;
mod start;
mod terminal;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod tools;
mod watchdog;
mod window;

pub use settings::{Settings, WinRule};
pub use sketch::keys::{BACKSPACE, DOWN, ENTER, LEFT, RIGHT, UP};
pub use sketch::runner::{Cell, get_item, make_postponed_calls, new_game, store_item};
pub use sketch::{ACCENT, COVERED, Color, FLAG, HIT, OPEN, TEXT, number_color, rgb, rgba};
pub use sketch::{Canvas, Pen, State, Text, Tile, text};
pub use window::Guido;

/// What the macros and the checks call. A sketch never names it, and it may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::memory::set_memory_limit;
    pub use crate::sketch::connect::go_live;
    pub use crate::sketch::optional::{HasSignature, StandIns, are_different};
    pub use crate::sketch::runner::{begin_call, next_postponed_call};
    pub use crate::sketch::{Code, Picture, Sketch, Status};
    pub use crate::start::run_sketch;
    pub use macroquad::input::MouseButton;
}

#[doc(hidden)]
pub use sketch::crash as slip;

// For the copy of the sketch that has probes in it.
#[doc(hidden)]
pub use {platform::print_for_sketch, sketch::runner::probe};

// The tests run the real `main.rs`, which knows the library by this name. They sit inside the
// library so that nothing has to be public for their sake.
#[cfg(test)]
extern crate self as minesweeper;
#[cfg(all(feature = "inside", not(test)))]
#[doc(hidden)]
#[path = "../tests/inside/outward.rs"]
pub mod inside;
#[cfg(test)]
#[path = "../tests/inside/mod.rs"]
mod tests;
