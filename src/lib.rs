//! The plumbing behind the sketch in `main.rs`. It holds no rule of the game: it looks at the game
//! and changes it only through [`Sketch`].
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `grid` | Rows, columns and indexes. |
//! | `listed` | Enums whose cases are declared once. |
//! | `plural` | "1 mine", "2 mines". |
//! | `solver` | Hints, exact odds and no-guess boards, from what the player sees. |
//! | `settings` | One validator for constants, form, flags and link; board files. |
//! | `sketch` | The seam: what the sketch implements and draws on, and the record of its calls. |
//! | `platform` | All that differs between a desktop and a browser. |
//! | `progress` | One game's history, clock and score; records and saved data. |
//! | `terminal` | Text mode, and the commands that print. |
//! | `window` | Input, layout and painting. |
//! | `start` | Reads the flags or the link, and starts one of those two. |

mod grid;
mod listed;
mod platform;
mod plural;
mod progress;
mod settings;
mod sketch;
mod solver;
mod start;
mod terminal;
mod window;

pub use settings::{Settings, WinRule};
pub use sketch::{ACCENT, COVERED, Color, FLAG, HIT, OPEN, TEXT, number_color, rgb, rgba};
pub use sketch::{Call, begin_call, make_postponed_calls, next_postponed_call, watch_call};
pub use sketch::{Canvas, Cell, Pen, Picture, Sketch, State, Text, Tile, text};
pub use start::run;
pub use window::Guido;

// For the macros and the starter's checks, and for nobody else.
#[doc(hidden)]
pub use {sketch::connect, sketch::slip, start::run_sketch};

// The tests run the real `main.rs`, which knows the library by this name. They sit inside the
// library so that nothing has to be public for their sake.
#[cfg(test)]
extern crate self as minesweeper;
#[cfg(test)]
#[path = "../tests/inside/mod.rs"]
mod tests;
