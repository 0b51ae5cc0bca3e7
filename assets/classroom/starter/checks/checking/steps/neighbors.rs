use crate::checking::board::{game, picture};
use crate::checking::note::check;
use minesweeper::{State::Playing, WinRule::Both};

pub fn run() {
    const MIDDLE: &str = "Which three rows can a neighbor be in, and which three columns? Is a \
        button its own neighbor?";
    const EDGE: &str = "Some of the places around this one are off the board. Who knows which?";
    let board = "*... .... ....";
    for (row, col, expected, hint) in [
        (1, 1, "(0, 0) (0, 1) (0, 2) (1, 0) (1, 2) (2, 0) (2, 1) (2, 2)", MIDDLE),
        (1, 2, "(0, 1) (0, 2) (0, 3) (1, 1) (1, 3) (2, 1) (2, 2) (2, 3)", MIDDLE),
        (0, 0, "(0, 1) (1, 0) (1, 1)", EDGE),
        (0, 2, "(0, 1) (0, 3) (1, 1) (1, 2) (1, 3)", EDGE),
        (1, 3, "(0, 2) (0, 3) (1, 2) (2, 2) (2, 3)", EDGE),
        (2, 0, "(1, 0) (1, 1) (2, 1)", EDGE),
        (2, 3, "(1, 2) (1, 3) (2, 2)", EDGE),
    ] {
        let tried = format!("neighbors({row}, {col}), in any order");
        check(&tried, &picture(&board.replace('*', "."), Playing), expected, hint, || {
            let game = game(board, Both);
            let found = game.neighbors(row, col).into_iter();
            let mut found: Vec<_> = found.map(|it| format!("({}, {})", it.row, it.col)).collect();
            found.sort();
            if found.is_empty() { "No buttons.".into() } else { found.join(" ") }
        });
    }
}
