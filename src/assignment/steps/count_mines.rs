//! Open a button, press `E` and point at it: the line below the board has your count.

use super::*;

#[cfg(false)]
impl Game {
    fn count_mines() {
        // STEP: Return how many of the buttons that touch this one have a mine.
        // The function `neighbors` lists those buttons.
        0
    }
}

pub fn stand_in(game: &Game, row: i32, col: i32) -> i32 {
    mines_touching(game, at(row, col))
}

// Each board is followed by the count at each place. A `-` is a mine, whose count never shows.
pub fn checks() {
    counts(|board| check("one-mine", board), ".*.. ....", "1-10 -1-0");
    counts(|board| check("one-mine", board), ".... .*.. ....", "1110 1-10 1110");
    counts(|board| check("many-mines", board), "*** *.* *** ...", "--- -8- --- 232");
    counts(|board| check("many-mines", board), "**. ...", "--1 221");
    counts(|board| check("edges", board), "*...* ..... *...*", "-101- 22022 -101-");
    counts(|board| check("mines-under-flags", board), "F.f. ..f. *.*.", "-1-0 23-1 -2-1");

    let advice = "It counts the button itself, as well as its neighbors. That never shows in play.";
    note_if(|| count_in_middle("... .*. ...") == 1, advice);
}

fn counts(check: fn(&str) -> Case, text: &str, counts: &str) {
    for (row, line) in (0..).zip(counts.split(' ')) {
        for (col, letter) in (0..).zip(line.chars()) {
            let Some(count) = letter.to_digit(10) else { continue };
            let hint = || diagnose(text, at(row, col), count as i32);
            check(text).hint_from(hint).returns(count as i32, call!(count_mines(row, col)));
        }
    }
}

fn count_in_middle(text: &str) -> i32 {
    set_up(&board(text), Rule::Both).count_mines(1, 1)
}

/// Tries the function on boards that each differ in one thing, and says what it does there.
fn diagnose(text: &str, place: Place, expected: i32) -> String {
    const CORNERS: &str = "It misses the mines that touch only a corner. Those count too.";
    const FLAGS: &str = "A flag is only a guess. Does it change what is under it?";
    let middle = at(1, 1);
    let mut missed = ring(middle);
    missed.retain(|&mine| {
        let mut board = Board::covered(3, 3);
        board.set(mine, '*');
        count_in_middle(&board.to_string()) == 0
    });
    let counted = set_up(&board(text), Rule::Both).count_mines(place.row, place.col);

    if count_in_middle("f... ...*") > count_in_middle(".... ...*") {
        format!("It counts a flag that has no mine under it. {FLAGS}")
    } else if count_in_middle(".... .... ...*") > 0 {
        "It counts more than 0 where no mine touches the button. What must be true of a neighbor \
         for the count to go up?"
            .into()
    } else if missed.len() == 8 {
        "It finds no mine on any side. Does the number that you return go up when a neighbor has \
         a mine?"
            .into()
    } else if are_the_corners(middle, &missed) {
        CORNERS.into()
    } else if !missed.is_empty() {
        let sides = directions(middle, &missed);
        format!("It finds some mines, but misses one {sides}. Does your loop reach all eight?")
    } else if count_in_middle("F.. ...") != count_in_middle("*.. ...") {
        format!("It counts a mine otherwise once that has a flag. {FLAGS}")
    } else if count_in_middle("*.. ...") > 1 {
        "It counts one mine more than once.".into()
    } else if count_in_middle("*.* ... *.*") == 1 {
        "It finds each mine alone, but counts four as one. Do you go on counting after the first?"
            .into()
    } else if counted > expected {
        "It counts too many here. Which buttons touch this one?".into()
    } else {
        "It counts too few here. Which buttons touch this one?".into()
    }
}
