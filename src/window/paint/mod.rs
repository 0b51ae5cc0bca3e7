//! Turns shapes and text into tinted rectangles, and draws those. Everything here is in pixels, and
//! only `atlas` and `gpu` need a window.
//!
//! | Word | Meaning |
//! |---|---|
//! | quad | A rectangle of one color, with its coverage |
//! | coverage | Which part of a quad is painted: all of it, a sprite, a triangle or an ellipse |
//! | sprite | A letter, icon or picture at one size. Each size is made anew, so all are crisp. |
//! | atlas | The one texture, which holds the sprites in use |
//!
//! Read it in this order. Each file uses only those before it.
//!
//! 1. `rect`: helpers for rectangles.
//! 2. `mask`, `icons`, `font` and `resample`: the pixels of sprites.
//! 3. `quad`: the result.
//! 4. `painter`, with `figures` and `text`: the calls that make quads.
//! 5. `atlas`, `shader` and `gpu`: put quads on the screen.

mod atlas;
mod figures;
mod font;
mod gpu;
mod icons;
mod mask;
mod painter;
mod quad;
mod rect;
mod resample;
mod shader;
mod text;

pub use font::{CODE_WIDTH, missing_letter_notice};
pub use gpu::Gpu;
pub use icons::{Icon, grid_line, window_icon};
pub use painter::Painter;
pub use quad::Quad;
pub use rect::{around, inset, snap, square};
pub use text::{Align, LINE_HEIGHT, text_width, wrap};
#[cfg(test)]
pub use {font::Font, quad::Coverage, quad::Sprite};
