//! Plays one game without a mistake, with all of the sketch's own functions.

use super::board::{buttons, own_size};
use super::note::{afresh, check};
use crate::Game;
use macroquad::input::MouseButton::{Left, Right};
use minesweeper::{Settings, State, WinRule};

pub fn run() {
    let (rows, cols, mines) = own_size();
    // A right `is_won` may look at every button after every press, which is slow on a large board.
    if rows * cols > 2500 {
        return;
    }
    let tried =
        format!("opening each safe button of a {rows} by {cols} board, and flagging each mine");
    check(&tried, "", "It is won.", "", || {
        let game =
            Game::setup(Settings::new(rows as i32, cols as i32, mines as i32, WinRule::Both));
        game.click(0, 0, Left);
        for button in buttons(&game).filter(|it| !it.clicked.get() && !it.flagged.get()) {
            let side = if button.has_mine.get() { Right } else { Left };
            afresh(|| game.click(button.row, button.col, side));
        }
        match game.state.get() {
            State::Won(_) => "It is won.",
            State::Lost(_) => "The game was lost.",
            State::Playing => "The game was neither won nor lost.",
        }
        .into()
    });
}
