//! Tests of `src/main.rs` and `src/sketch`.

mod changed_rules;
mod margins;
pub mod optional_functions;
mod own_colors;
mod own_types;
mod pen;
mod pictures;
mod random_games;
mod random_numbers;
mod rules;
mod shapes;
mod work;
