//! All that is behind the sketch in `main.rs`. How a press opens, flags, wins and loses is the
//! sketch's to say: the library asks it, through the trait `Sketch`.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `font` | The fonts: which letters they have, and how wide those are. |
//! | `grid` | Rows, columns and indexes. |
//! | `listed` | Enums whose cases are declared once. |
//! | `memory` | Counts the memory in use. |
//! | `plural` | "1 mine", "2 mines". |
//! | `shared` | What the tools compile too: a reader of Rust source, hints, and a check as data. |
//! | `solver` | Hints, exact odds and no-guess boards, from what the player sees. |
//! | `settings` | One validator for constants, form, flags and link; board files. |
//! | `sketch` | What the sketch draws with and is asked; and the `runner`, which alone calls it. |
//! | `platform` | All that differs between a desktop and a browser. |
//! | `advice` | What the solver may say of this sketch. |
//! | `play` | One game: its moves, clock and score. |
//! | `saves` | Records, preferences and unfinished games. |
//! | `debugger` | The step view: the record of a move, its playback and its sentences. |
//! | `watchdog` | Ends a program that the runner cannot stop. |
//! | `deadline` | The same for a page of the gallery, which has no second thread. |
//! | `terminal` | Text mode, and the commands that print. |
//! | `window` | Input, layout and painting. |
//! | `rehearsal` | Plays a game of the gallery with no window, for `cargo mark`. |
//! | `start` | Reads the flags or the link, and starts one of those three. |
//!
//! Two folders beside these are no part of the library. `assignment` is what a teacher edits, and
//! `tools` has the packages behind `cargo web`, `live`, `starter` and `mark`.

mod advice;
#[cfg(target_family = "wasm")]
mod deadline;
mod debugger;
mod font;
mod grid;
mod listed;
mod memory;
mod platform;
mod play;
mod plural;
mod rehearsal;
mod saves;
mod settings;
#[doc(hidden)]
pub mod shared;
mod sketch;
mod solver;
mod start;
mod terminal;
mod watchdog;
mod window;

pub use settings::{Settings, WinRule};
pub use sketch::crash::empty_window;
pub use sketch::keys::{BACKSPACE, DOWN, ENTER, LEFT, RIGHT, UP};
pub use sketch::runner::{Cell, get_item, make_postponed_calls, new_game, store_item};
pub use sketch::{ACCENT, COVERED, Color, FLAG, HIT, OPEN, TEXT, number_color, rgb, rgba};
pub use sketch::{Align, HALF_PI, PI, TWO_PI};
pub use sketch::{Canvas, Pen, State, Text, Tile, random, random_int, text};
pub use window::Guido;

/// What the macros, the probes and the checks call. A sketch never names it, and it may change in
/// any release.
#[doc(hidden)]
pub mod __private {
    #[cfg(target_family = "wasm")]
    pub use crate::deadline::{count_turn, renew};
    pub use crate::debugger::check_run::{hear_checks, watch_checks_call};
    pub use crate::debugger::{BoardSource, Face};
    pub use crate::memory::set_memory_limit;
    pub use crate::platform::print_for_sketch;
    pub use crate::rehearsal::ask_for_rehearsal;
    pub use crate::sketch::connect::go_live;
    pub use crate::sketch::optional::{HasSignature, StandIns, are_different};
    pub use crate::sketch::runner::{begin_call, next_postponed_call, probe, seed_random};
    pub use crate::sketch::{Code, Picture, Sketch, Status, names_own_colors};
    pub use crate::start::run_sketch;
    pub use crate::window::inspect_check;
    pub use macroquad::input::MouseButton;
}

// The tests run the real `main.rs`, which knows the library by this name. They sit inside the
// library so that nothing has to be public for their sake. A starter has no tests, so rustfmt must
// not look for their files.
#[cfg(test)]
extern crate self as minesweeper;
#[cfg(all(feature = "inside", not(test)))]
#[doc(hidden)]
#[rustfmt::skip]
#[path = "../tests/inside/outward.rs"]
pub mod inside;
#[cfg(test)]
#[rustfmt::skip]
#[path = "../tests/inside/mod.rs"]
mod tests;
