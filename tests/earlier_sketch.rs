//! The `main.rs` of commit e422546, unchanged, must build against the public library, and play.

#[allow(dead_code, reason = "the test does not call `main`")]
#[path = "data/e422546/main.rs"]
mod sketch;

use macroquad::input::MouseButton::Left;
use minesweeper::{Settings, State, Tile, WinRule};

#[test]
fn it_wins_a_board_whose_cascade_is_deeper_than_the_stack() {
    let game = sketch::Game::setup(Settings::new(100, 100, 1, WinRule::Clear));
    game.click(50, 50, Left);
    assert_eq!(game.button(50, 50).tile(&game), Tile::Open(0));
    assert_eq!(game.num_open.get(), 9999);
    assert_eq!(game.state.get(), State::Won("You win!"));
}
