//! Turns shapes and text into tinted rectangles, and draws those. Everything here is in pixels, and
//! only `atlas` and `gpu` need a window.
//!
//! | Word | Meaning |
//! |---|---|
//! | quad | A rectangle of one color, with its coverage |
//! | coverage | Which part of a quad is painted: all of it, a sprite, or a smooth shape |
//! | turn | A transform that does not scale. Under one, a painter paints everything turned. |
//! | sprite | A letter, icon or picture at one size. Each size is made anew, so all are crisp. |
//! | atlas | The one texture, which holds the sprites in use |
//!
//! Read it in this order. Each file uses only those before it.
//!
//! 1. `rect`: helpers for rectangles.
//! 2. `mask`, `icons` and `glyphs`: the pixels of sprites.
//! 3. `quad`: the result.
//! 4. `painter`, with `figures`, `polygon` and `text`: the calls that make quads.
//! 5. `atlas`, `shader` and `gpu`: put quads on the screen.

mod atlas;
mod figures;
mod glyphs;
mod gpu;
mod icons;
mod mask;
mod painter;
mod polygon;
mod quad;
mod rect;
mod shader;
mod text;

pub use crate::font::{CODE_WIDTH, Font};
pub use crate::sketch::Align;
pub use gpu::Gpu;
pub use icons::{Icon, grid_line, window_icon};
pub use painter::Painter;
pub use quad::Quad;
#[cfg(test)]
pub use quad::{Coverage, Sprite};
pub use rect::{around, inset, snap, square};
pub use text::{LINE_HEIGHT, text_width, wrap};
