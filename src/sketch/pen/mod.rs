//! The pen. It only notes marks; the window turns those into pixels, at whatever zoom it has.
//!
//! The methods of [`Pen`] are in these files. Each uses only those above it.
//!
//! | File | Job |
//! |---|---|
//! | `state` | The type, and how it notes a mark. |
//! | `problems` | Checks the arguments, and says what is wrong with one. |
//! | `style` | Colors, and the width of lines. |
//! | `transforms` | Moving, turning and scaling. |
//! | `figures` | Rectangles, ellipses, lines, and shapes of many corners. |
//! | `words` | Text. |
//! | `pictures` | The sketch's pictures, and the usual ones. |
//! | `questions` | The time, the mouse, the size and random numbers. |

mod figures;
mod pictures;
mod problems;
mod questions;
mod state;
mod style;
mod transforms;
mod words;

pub use state::Pen;

pub(super) use problems::out_of_range;
pub(crate) use state::FrameInfo;
