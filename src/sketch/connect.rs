//! [`run!`](crate::run!), which connects the sketch to the library. It finds the sketch's functions
//! by their names, as Processing does.

use std::cell::Cell;

thread_local! {
    static IS_LIVE: Cell<bool> = const { Cell::new(false) };
}

/// Only a build by `cargo live` calls this. In any other page, the optimizer can therefore drop
/// whatever depends on `is_live`.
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
/// | `mouse_clicked(&self, x: f64, y: f64, mouse_button: MouseButton) -> bool` | The same |
/// | `second_passed(&self, seconds: i32)` | Each second of the game's clock |
#[macro_export]
macro_rules! run {
    ($game:ty, $settings:expr, $play:expr) => {{
        use $crate::__private::names_own_colors;
        use $crate::__private::{Code, HasSignature, MouseButton, StandIns, are_different};

        #[allow(non_local_definitions)]
        impl $crate::__private::Sketch for $game {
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
                    "key_pressed" => {
                        are_different(<$game>::key_pressed, <$game as StandIns>::key_pressed)
                    }
                    "mouse_clicked" => {
                        are_different(<$game>::mouse_clicked, <$game as StandIns>::mouse_clicked)
                    }
                    "second_passed" => {
                        are_different(<$game>::second_passed, <$game as StandIns>::second_passed)
                    }
                    _ => false,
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

            fn status(&self) -> $crate::__private::Status {
                let state = self.state.get();
                $crate::__private::Status::new(state, self.num_open.get(), self.num_flags.get())
            }

            fn tile_at(&self, row: i32, col: i32) -> $crate::Tile {
                self.button(row, col).tile(self)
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

            fn spare(&self, settings: $crate::Settings) -> Box<dyn $crate::__private::Sketch> {
                Box::new(<$game>::setup(settings))
            }
        }

        const CODE: Code = Code {
            package: env!("CARGO_PKG_NAME"),
            path: file!(),
            // `cargo web` sets this, unless it has `--source`.
            text: match option_env!("MINESWEEPER_NO_SOURCE") {
                None => include_str!("main.rs"),
                Some(_) => "",
            },
        };
        const SETTINGS: $crate::Settings = $crate::Settings::checked($settings);
        // Reading the text while it compiles takes time, so only a build that drops the text does.
        let has_own_colors = names_own_colors(CODE.text)
            || const { CODE.text.is_empty() && names_own_colors(include_str!("main.rs")) };
        if const { option_env!("MINESWEEPER_LIVE").is_some() } {
            $crate::__private::go_live();
        }
        $crate::__private::run_sketch(<$game>::setup, SETTINGS, CODE, has_own_colors, $play)
    }};
}
