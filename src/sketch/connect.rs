//! What the sketch is asked, and [`run!`](crate::run!), which finds the answers by their names, as
//! Processing does.

pub use super::code::Code;
pub use macroquad::input::MouseButton;

use super::Canvas;
use crate::settings::Settings;
use std::ops::Range;

/// The game as the library sees it: events that change it, and ways to look at it. [`run!`]
/// implements this for the sketch. The library names only rows and columns that are on the board.
///
/// [`run!`]: crate::run!
pub trait Sketch {
    /// Forgets the game, and sets up a new one.
    fn on_new_game(&mut self, settings: Settings);
    /// Opens a button (`Left`) or flags it (`Right`), with all that follows from that.
    fn on_press(&self, row: i32, col: i32, mouse_button: MouseButton);
    /// Opens the neighbors of a number whose flags are all placed.
    fn on_chord(&self, row: i32, col: i32);
    /// Says what the buttons are, with [`Canvas::draw_tile`] and [`Canvas::draw_status`]. Hints,
    /// text mode and screen readers know the game only this way.
    fn on_draw(&self, canvas: &mut Canvas);
    /// For the peek, the score and sharing. The solver never asks.
    fn has_mine_at(&self, row: i32, col: i32) -> bool;
    /// The rows and columns that `count_mines` looks at.
    fn neighbors_of(&self, row: i32, col: i32) -> Vec<(i32, i32)>;

    /// Has it `key_pressed`, `mouse_clicked` or `second_passed`, which the next three call?
    #[doc(hidden)]
    fn has_function(&self, name: &str) -> bool {
        name == "key_pressed"
    }

    #[doc(hidden)]
    fn on_click(&self, _x: f64, _y: f64, _mouse_button: MouseButton) -> bool {
        false
    }

    #[doc(hidden)]
    fn on_second(&self, _seconds: i32) {}

    #[doc(hidden)]
    fn on_key(&self, _key: char) -> bool {
        false
    }

    /// Makes a call of `mouse_pressed` that [`watch_call!`](crate::watch_call!) had to postpone.
    #[doc(hidden)]
    fn on_postponed_call(&self, _row: i32, _col: i32) {}

    /// Where a button is in memory, which tells whose [`Cell`](crate::Cell) was read or written.
    #[doc(hidden)]
    fn memory_of(&self, _row: i32, _col: i32) -> Range<usize> {
        0..0
    }

    /// Another game of this sketch, to try things out on.
    #[doc(hidden)]
    fn spare(&self, _settings: Settings) -> Option<Box<dyn Sketch>> {
        None
    }
}

thread_local!(static IS_LIVE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Only a build of `cargo live` calls this, so the optimizer drops what depends on it from a page.
pub fn go_live() {
    IS_LIVE.set(true);
}

pub(crate) fn is_live() -> bool {
    IS_LIVE.get()
}

/// Starts the program: `run!(Game, settings, play)`, in a file named `main.rs`.
///
/// It opens a window and runs the loop `play` in it, unless the flags ask for the terminal. The
/// settings supply whatever the flags or the link do not; an impossible one stops the build.
///
/// | The library uses | For |
/// |---|---|
/// | `Game::setup` | A new game. Undo is a new game and the same moves. |
/// | `Game::click`, `Game::chord` | The player's moves |
/// | `Game::state`, `num_open`, `num_flags` | The status bar |
/// | `Game::button`, `Game::neighbors` | Finding buttons |
/// | A button's `tile`, `has_mine`, `row`, `col` | Hints, text mode, screen readers |
/// | A button's `mouse_pressed` | The calls that [`watch_call!`](crate::watch_call!) postponed |
///
/// | `Game` may also have | For |
/// |---|---|
/// | `key_pressed(&self, key: char) -> bool` | A key. `false` passes it on to the library. |
/// | `mouse_clicked(&self, x: f64, y: f64, mouse_button: MouseButton) -> bool` | A click, likewise |
/// | `second_passed(&self, seconds: i32)` | Each second of the game's clock |
#[macro_export]
macro_rules! run {
    ($game:ty, $settings:expr, $play:expr) => {{
        use $crate::connect::{Code, MouseButton};
        use $crate::optional::{Has, StandIns, differ};

        #[allow(non_local_definitions)]
        impl $crate::Sketch for $game {
            fn on_new_game(&mut self, settings: $crate::Settings) {
                *self = <$game>::setup(settings);
            }

            fn on_press(&self, row: i32, col: i32, mouse_button: MouseButton) {
                self.click(row, col, mouse_button);
            }

            fn on_chord(&self, row: i32, col: i32) {
                self.chord(row, col);
            }

            fn has_function(&self, name: &str) -> bool {
                match name {
                    "key_pressed" => differ(<$game>::key_pressed, <$game as StandIns>::key_pressed),
                    "mouse_clicked" => {
                        differ(<$game>::mouse_clicked, <$game as StandIns>::mouse_clicked)
                    }
                    _ => differ(<$game>::second_passed, <$game as StandIns>::second_passed),
                }
            }

            fn on_key(&self, key: char) -> bool {
                let function = <$game>::key_pressed;
                function.signature().key_pressed(function, self, key)
            }

            fn on_click(&self, x: f64, y: f64, mouse_button: MouseButton) -> bool {
                let function = <$game>::mouse_clicked;
                function.signature().mouse_clicked(function, self, x, y, mouse_button)
            }

            fn on_second(&self, seconds: i32) {
                let function = <$game>::second_passed;
                function.signature().second_passed(function, self, seconds)
            }

            fn on_postponed_call(&self, row: i32, col: i32) {
                self.button(row, col).mouse_pressed(self, MouseButton::Left);
            }

            fn on_draw(&self, canvas: &mut $crate::Canvas) {
                for row in canvas.rows() {
                    for col in canvas.cols() {
                        canvas.draw_tile(row, col, self.button(row, col).tile(self));
                    }
                }
                canvas.draw_status(self.state.get(), self.num_open.get(), self.num_flags.get());
            }

            fn has_mine_at(&self, row: i32, col: i32) -> bool {
                self.button(row, col).has_mine.get()
            }

            fn neighbors_of(&self, row: i32, col: i32) -> Vec<(i32, i32)> {
                let mut places = Vec::new();
                for button in self.neighbors(row, col) {
                    places.push((button.row, button.col));
                }
                places
            }

            fn memory_of(&self, row: i32, col: i32) -> ::std::ops::Range<usize> {
                let button = self.button(row, col);
                let start = ::std::ptr::from_ref(button).addr();
                start..start + size_of_val(button)
            }

            fn spare(&self, settings: $crate::Settings) -> Option<Box<dyn $crate::Sketch>> {
                Some(Box::new(<$game>::setup(settings)))
            }
        }

        const CODE: Code = Code {
            package: env!("CARGO_PKG_NAME"),
            path: file!(),
            // `cargo web --no-source` sets this.
            text: match option_env!("MINESWEEPER_NO_SOURCE") {
                None => include_str!("main.rs"),
                Some(_) => "",
            },
        };
        const SETTINGS: $crate::Settings = $crate::Settings::checked($settings);
        if const { option_env!("MINESWEEPER_LIVE").is_some() } {
            $crate::connect::go_live();
        }
        $crate::run_sketch(<$game>::setup, SETTINGS, CODE, $play)
    }};
}
