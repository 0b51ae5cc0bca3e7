use crate::Game;
use crate::checking::board::{check_change, check_message};
use minesweeper::State::{Lost, Playing};

pub fn run() {
    let (tried, lost) = ("display_losing_message", Lost(""));
    for (before, after, hint) in [
        ("*.. ..*", "M.. ..M", "Two things change: the state of the game, and what buttons show."),
        ("F1 .. f. .* *.", "M1 .. !. .M M.", "Flags too must show whether they were right."),
    ] {
        check_change(tried, [(before, Playing), (after, lost)], hint, Game::display_losing_message);
    }
    check_message(tried, "*.. ..*", Game::display_losing_message);
}
