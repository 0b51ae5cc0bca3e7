//! The seam between the sketch and the library: what the sketch draws with and is asked, and the
//! runner, which alone asks it.

mod canvas;
mod code;
mod color;
pub mod connect;
mod interface;
mod number;
pub mod optional;
mod pen;
mod picture;
pub mod runner;
mod text;
mod tile;

pub use canvas::Canvas;
pub use code::Code;
pub(crate) use code::{Function, without_comment};
pub(crate) use color::Ink;
pub use color::{ACCENT, COVERED, Color, FLAG, HIT, OPEN, TEXT, number_color, rgb, rgba};
pub use interface::Sketch;
pub use pen::Pen;
pub(crate) use pen::{Figure, FrameInfo, Mark, SIDE, Style};
pub(crate) use picture::Bitmap;
pub use picture::Picture;
pub(crate) use runner::{Look, Runner};
pub use text::{Text, text};
pub use tile::{State, Status, Tile};
