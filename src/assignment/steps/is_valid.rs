//! Press `E` and point at the right edge: no neighbor lies beyond it.

use super::*;

#[cfg(false)]
impl Game {
    fn is_valid() {
        // STEP: Return true if this place is on the board, and false if it is off an edge.
        // Take the size from `self.settings`, because a player can ask for another one.
        false
    }
}

pub fn stand_in(game: &Game, row: i32, col: i32) -> bool {
    is_on_board(game, at(row, col))
}

const INSIDE: &str = "This place is on the board. Which rows are there, and which columns?";
const BEFORE: &str = "A neighbor of the first row or column can be at -1. Is a button there?";
const PAST: &str = "Counting from 0, what are the last row and the last column of this board?";

// The boards are not square, so that swapping rows and columns shows.
pub fn checks() {
    on_and_around("..... .....", [(2, 0), (0, 5), (2, 5), (4, 1), (1, 1000)]);
    on_and_around("... ... ... ... ... ...", [(6, 0), (0, 3), (6, 3), (2, 5), (1000, 1)]);
}

fn on_and_around(text: &str, past_the_end: [(i32, i32); 5]) {
    for Place { row, col } in board(text).places() {
        check("on-the-board", text).hint(INSIDE).returns(true, call!(is_valid(row, col)));
    }
    for (row, col) in [(-1, 0), (0, -1), (-1, -1), (-2, 1)] {
        check("before-the-start", text).hint(BEFORE).returns(false, call!(is_valid(row, col)));
    }
    for (row, col) in past_the_end {
        check("past-the-end", text).hint(PAST).returns(false, call!(is_valid(row, col)));
    }
}
