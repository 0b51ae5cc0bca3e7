//! Tests of `src/saves`.

pub mod files;
mod three_tabs;
mod unfinished_games;
