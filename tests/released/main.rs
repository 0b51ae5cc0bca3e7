//! Each release's `main.rs`, unchanged, must build against the public library, and play.
//! `tests/inside/sketch/changed_rules.rs` plays them in the window too.

#![allow(dead_code, reason = "the tests do not call `main`")]

mod first {
    pub mod main;
}
mod second {
    pub mod main;
}

use macroquad::input::MouseButton::Left;
use minesweeper::{Canvas, Settings, Sketch, State, Tile, WinRule};

const DEEP: Settings = Settings::new(100, 100, 1, WinRule::Clear);

#[test]
fn each_wins_a_board_that_is_deeper_than_the_stack() {
    let games: [&dyn Sketch; 2] =
        [&first::main::Game::setup(DEEP), &second::main::Game::setup(DEEP)];
    for game in games {
        game.on_press(50, 50, Left);
        let mut canvas = Canvas::new(0..100, 0..100);
        game.on_draw(&mut canvas);
        assert_eq!(canvas.tile(50, 50), Some(Tile::Open(0)));
        assert!(format!("{canvas:?}").contains(&format!("{:?}", State::Won("You win!"))));
    }
}
