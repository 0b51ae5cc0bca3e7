//! Tests of `src/saves`.

mod files;
mod game_list;
mod levels;
mod places;
mod three_tabs;
mod unfinished_games;
