//! Tests of `src/settings`.

mod board_files;
pub mod flags_and_links;
mod text_grids;
