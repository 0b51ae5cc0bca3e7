use crate::checking::board::{game, picture, places};
use crate::checking::note::{self, check};
use minesweeper::{State::Playing, WinRule::Both};

const FIRST_HINT: &str = "Look at each neighbor. Does your count go up when it has a mine? \
    `count += 1` does that, but another `let` only makes a new variable.";
const CORNER_HINT: &str = "Does a mine count if it touches only a corner?";
const SOME_MISSED: &str = "It counts some neighbors, but misses this mine. Does your loop reach \
    all eight? `0..2` gives only 0 and 1, and `0..=2` gives 2 as well.";

pub fn run() {
    // A `-` is not asked about: no number ever shows on a mine.
    for (board, counts, hint) in [
        (".*.. ....", "1-10 -1-0", FIRST_HINT),
        (".... .*.. ....", "1110 1-10 1110", CORNER_HINT),
        ("*** *.* *** ...", "--- -8- --- 232", "Do you go on looking after the first mine?"),
        ("*...* ..... *...*", "-101- 22022 -101-", "Does the board end at its edges?"),
        ("**. ...", "--1 221", "Do you count each mine once?"),
        (
            "F.f. ..f. *.*.",
            "-1-0 23-1 -2-1",
            "A flag is only a guess. Does it change what is under it?",
        ),
    ] {
        let drawn = picture(board, Playing);
        for (row, col, count) in places(counts).filter(|place| place.2 != '-') {
            let run = || {
                let counted = game(board, Both).count_mines(row, col).to_string();
                // If it finds such a mine on another side, then its loop falls short.
                let finds = |mines| game(mines, Both).count_mines(1, 1).to_string() != "0";
                let is_missed = count == '1' && counted == "0";
                if is_missed && hint == FIRST_HINT && finds("*** *.* ***")
                    || is_missed && hint == CORNER_HINT && finds("*.* ... *.*")
                {
                    note::hint(SOME_MISSED);
                }
                counted
            };
            check(&format!("count_mines({row}, {col})"), &drawn, &count.to_string(), hint, run);
        }
    }
}
