//! Everything that the library can tell the sketch, or ask it.

use super::tile::{Status, Tile};
use crate::settings::Settings;
use macroquad::input::MouseButton;
use std::ops::Range;

/// The game as the library sees it. [`run!`](crate::run!) implements this for the sketch's `Game`.
/// The library names only rows and columns that are on the board.
pub trait Sketch: 'static {
    /// Forgets the game, and sets up a new one.
    fn on_new_game(&mut self, settings: Settings);
    /// Opens a button (`Left`) or flags it (`Right`), with all that follows from that.
    fn on_press(&self, row: i32, col: i32, mouse_button: MouseButton);
    /// Opens the neighbors of a number whose flags are all placed.
    fn on_chord(&self, row: i32, col: i32);
    /// Makes a call of `mouse_pressed` that [`watch_call!`](crate::watch_call!) had to postpone.
    fn on_postponed_call(&self, row: i32, col: i32);

    /// Does the sketch have `key_pressed`, `mouse_clicked` or `second_passed`?
    fn has_function(&self, name: &str) -> bool;
    /// Calls `key_pressed`. Returns whether the sketch used the key.
    fn on_key(&self, key: char) -> bool;
    /// Calls `mouse_clicked`. Returns whether the sketch used the click.
    fn on_click(&self, x: f64, y: f64, mouse_button: MouseButton) -> bool;
    /// Calls `second_passed`.
    fn on_second(&self, seconds: i32);

    fn status(&self) -> Status;
    /// Hints, text mode and screen readers know the board only through this.
    fn tile_at(&self, row: i32, col: i32) -> Tile;
    /// For the peek, the score and sharing. The solver never asks.
    fn has_mine_at(&self, row: i32, col: i32) -> bool;
    /// The rows and columns that `count_mines` looks at.
    fn neighbors_of(&self, row: i32, col: i32) -> Vec<(i32, i32)>;
    /// A button's addresses, which tell whose [`Cell`](crate::Cell) was read or written.
    fn memory_of(&self, row: i32, col: i32) -> Range<usize>;
    /// Another game of this sketch, to try things out on.
    fn spare(&self, settings: Settings) -> Box<dyn Sketch>;
}
