//! The seam between the sketch and the library.

mod calls;
mod canvas;

pub use calls::{Call, begin_call, next_postponed_call};
pub(crate) use calls::{Step, Trace, record_calls};
pub(crate) use canvas::Status;
pub use canvas::{Canvas, State, Tile};

use crate::settings::Settings;
use macroquad::input::MouseButton;

/// The game as the library sees it: three events that change it, and three ways to look at it.
/// The library names only rows and columns that are on the board.
pub trait Sketch {
    /// Forgets the game, and sets up a new one.
    fn on_new_game(&mut self, settings: Settings);
    /// Opens a button (`Left`) or flags it (`Right`), with all that follows from that.
    fn on_press(&self, row: i32, col: i32, mouse_button: MouseButton);
    /// Opens the neighbors of a number whose flags are all placed.
    fn on_chord(&self, row: i32, col: i32);
    /// Draws what the player sees. The terminal and the solver read the game this way too.
    fn on_draw(&self, canvas: &mut Canvas);
    /// For the peek, the score and sharing. The solver never asks.
    fn has_mine_at(&self, row: i32, col: i32) -> bool;
    /// The rows and columns that `count_mines` looks at.
    fn neighbors_of(&self, row: i32, col: i32) -> Vec<(i32, i32)>;
}
