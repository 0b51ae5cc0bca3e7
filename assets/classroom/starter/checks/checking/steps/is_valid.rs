use crate::checking::board::{game, picture, places};
use crate::checking::note::check;
use minesweeper::{State::Playing, WinRule::Both};

pub fn run() {
    const INSIDE: &str = "This place is on the board. Which rows are there, and which columns?";
    const BEFORE: &str = "A neighbor of the first row or column can be at -1. Is a button there?";
    const PAST: &str = "Counting from 0, what are the last row and the last column of this board?";
    let wide = [(2, 0, PAST), (0, 5, PAST), (2, 5, PAST), (4, 1, PAST), (1, 1000, PAST)];
    let tall = [(6, 0, PAST), (0, 3, PAST), (6, 3, PAST), (2, 5, PAST), (1000, 1, PAST)];
    let before = [(-1, 0, BEFORE), (0, -1, BEFORE), (-1, -1, BEFORE), (-2, 1, BEFORE)];
    for (board, past) in [("*.... .....", wide), ("*.. ... ... ... ... ...", tall)] {
        let drawn = picture(&board.replace('*', "."), Playing);
        let inside = places(board).map(|(row, col, _)| (row, col, INSIDE));
        for (row, col, hint) in inside.chain(before).chain(past) {
            let (tried, expected) = (format!("is_valid({row}, {col})"), hint == INSIDE);
            let run = || game(board, Both).is_valid(row, col).to_string();
            check(&tried, &drawn, &expected.to_string(), hint, run);
        }
    }
}
