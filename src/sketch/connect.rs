//! [`run!`](crate::run!), which finds the sketch's functions by their names, as Processing does.

pub use super::code::Code;
pub use macroquad::input::MouseButton;

/// Stands in for a `key_pressed` that the sketch does not have. Rust prefers the sketch's own.
pub trait NoKeys {
    fn key_pressed(&self, _key: char) -> bool {
        false
    }
}

impl<T> NoKeys for T {}

/// Starts the program: `run!(Game, settings, play)`, in a file named `main.rs`.
///
/// It opens a window and runs the loop `play` in it, unless the flags ask for the terminal. The
/// settings supply whatever the flags or the link do not; an impossible one stops the build.
///
/// | The library uses | For |
/// |---|---|
/// | `Game::setup` | A new game. Undo is a new game and the same moves. |
/// | `Game::click`, `Game::chord` | The player's moves |
/// | `Game::key_pressed(&self, key: char) -> bool`, if there is one | A key; `true` makes it a move |
/// | `Game::state`, `num_open`, `num_flags` | The status bar |
/// | `Game::button`, `Game::neighbors` | Finding buttons |
/// | A button's `tile`, `has_mine`, `row`, `col` | Hints, text mode, screen readers |
/// | A button's `mouse_pressed` | The calls that [`watch_call!`](crate::watch_call!) postponed |
#[macro_export]
macro_rules! run {
    ($game:ty, $settings:expr, $play:expr) => {{
        use $crate::connect::{Code, MouseButton};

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

            fn on_key(&self, key: char) -> bool {
                #[allow(unused_imports)]
                use $crate::connect::NoKeys;
                self.key_pressed(key)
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
        const SETTINGS: $crate::Settings = $settings;
        $crate::run_sketch(<$game>::setup, SETTINGS, CODE, $play)
    }};
}
