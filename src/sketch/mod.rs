//! The seam between the sketch and the library: what the sketch draws with, what it is asked, and
//! the runner, which alone asks it.
//!
//! | Word | Meaning |
//! |---|---|
//! | sketch | `main.rs`, or a student's version of it |
//! | tile | What a button is, as far as the player can tell |
//! | mark | One thing that a pen has drawn. The window turns marks into pixels. |
//! | ink | A color as the library holds it: one of the theme's, or the sketch's own |
//! | optional function | `key_pressed`, `mouse_clicked` or `second_passed` |
//! | crash | A panic in the sketch, or a runaway: code that had to be stopped |
//!
//! Start with `interface` and `connect`. Each file uses only those above it:
//!
//! | File | Job |
//! |---|---|
//! | `text` | Labels and messages. |
//! | `whole` | The types of whole numbers. |
//! | `keys` | The names of the keys that type no letter. |
//! | `tile` | What the sketch says about its buttons and the game. |
//! | `interface` | The trait `Sketch`: all that the library can tell the sketch, or ask it. |
//! | `optional` | Finds the optional functions, and checks their signatures. |
//! | `own_colors` | Finds the colors of its own in the sketch's text. |
//! | `connect` | `run!`, which implements that trait. |
//! | `runner` | Calls the sketch within limits, and records what it does. |
//! | `code` | The sketch's own text. |
//! | `crash` | What is said after a crash. |
//! | `near_miss`, `lost_change` | Warnings about mistakes that Rust passes over. |
//! | `number`, `color`, `picture` | What the pen takes. |
//! | `random` | `random` and `random_int`. |
//! | `transform`, `mark` | What the pen leaves. |
//! | `arrangement` | Where a drawing has its buttons, and the margins around them. |
//! | `pen`, `canvas` | What the sketch draws with, and on. |

mod arrangement;
mod canvas;
mod code;
mod color;
pub mod connect;
pub mod crash;
mod interface;
pub mod keys;
mod lost_change;
mod mark;
mod near_miss;
mod number;
pub mod optional;
mod own_colors;
mod pen;
mod picture;
mod random;
pub mod runner;
mod text;
mod tile;
mod transform;
mod whole;

pub use canvas::Canvas;
pub use code::Code;
pub use color::{ACCENT, COVERED, Color, FLAG, HIT, OPEN, TEXT, number_color, rgb, rgba};
pub use interface::Sketch;
pub use mark::Align;
pub use number::{HALF_PI, PI, TWO_PI};
pub use own_colors::names_own_colors;
pub use pen::Pen;
pub use picture::Picture;
pub use random::{random, random_int};
pub use text::{Text, text};
pub use tile::{State, Status, Tile};

pub(crate) use arrangement::Arrangement;
pub(crate) use code::{Function, without_comment};
pub(crate) use color::Ink;
pub(crate) use lost_change::lost_change;
pub(crate) use mark::{Arc, Figure, Mark, SIDE, Style};
pub(crate) use near_miss::near_miss;
pub(crate) use optional::OPTIONAL_FUNCTIONS;
pub(crate) use pen::FrameInfo;
pub(crate) use picture::{Bitmap, resample};
pub(crate) use runner::{Look, Runner};
pub(crate) use transform::Transform;
