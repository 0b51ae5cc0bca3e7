//! Plays one game without a mistake, with all of the sketch's own functions.

use super::case::{check, fail, invocation, is_skipped};
use super::channel::with_fresh_time;
use super::games::{button, ending, own_size, settings};
use crate::Game;
use macroquad::input::MouseButton;
use minesweeper::shared::check::{Board, Ending, Observation};

/// A right `is_won` may look at every button after every press, which is slow on a large board.
const MAX_BUTTONS: usize = 2500;

pub fn play(seed: u64) {
    let [rows, cols, mines] = own_size();
    if rows * cols > MAX_BUTTONS {
        return;
    }
    let board = Board::covered(rows, cols);
    let detail =
        format!("to open each safe button of a {rows} by {cols} board, and to flag each mine");
    let case = check("whole-game", ".").without_picture().with_mines(mines).detail(&detail);
    case.run(invocation("click", &[]), Observation::words("The game is won."), |_| {
        let mut settings = settings(&board, mines, super::OWN_RULE);
        settings.seed = seed;
        minesweeper::__private::seed_random(seed);
        let game = Game::setup(settings);
        game.click(0, 0, MouseButton::Left);
        if is_skipped("safe-first-press") && game.button(0, 0).has_mine.get() {
            return;
        }
        for place in board.places() {
            let button = button(&game, place);
            if ending(&game).is_none() && !button.clicked.get() && !button.flagged.get() {
                let side =
                    if button.has_mine.get() { MouseButton::Right } else { MouseButton::Left };
                with_fresh_time(|| game.click(place.row, place.col, side));
            }
        }
        let happened = match ending(&game) {
            Some(Ending::Won) => return,
            Some(Ending::Lost) => "The game was lost.",
            None => "The game was neither won nor lost.",
        };
        fail(Observation::words(happened), String::new);
    });
}
