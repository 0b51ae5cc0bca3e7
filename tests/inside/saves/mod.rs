//! Tests of `src/saves`.

mod files;
mod game_list;
mod three_tabs;
mod unfinished_games;
