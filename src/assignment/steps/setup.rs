//! The window shows a grid.

use super::*;
use minesweeper::Settings;

#[cfg(false)]
impl Game {
    fn setup() {
        let mut buttons: Vec<Vec<MSButton>> = Vec::new();

        // STEP: Fill `buttons` with `settings.rows` rows of `settings.cols` buttons each.
        // A row is a list too: `Vec::new()` makes an empty one, and `push` adds to its end.
        // `MSButton::new` makes a button.
        // Ask `settings.gives_mine_at(row, col)` whether it has a mine. [board-file]
        if buttons.is_empty() {
            empty_window("Step {step}: write setup in src/main.rs, and a grid appears here.");
        }

        // GIVEN: Game {
    }
}

/// It stands in only for `buttons`. The other fields start at their defaults.
pub fn stand_in(settings: &Settings) -> Vec<Vec<MSButton>> {
    let places = Board::covered(settings.rows as usize, settings.cols as usize).places();
    let new = |place: &Place| MSButton::new(place.row, place.col, false);
    places.chunks(settings.cols as usize).map(|row| row.iter().map(new).collect()).collect()
}

pub fn checks() {
    for text in ["... ...", ".. .. .. .. .."] {
        check_rows(text);
        check_places(text);
        check_no_mines(text);
    }
    check_board_file();
}

fn run(case: Case, text: &str, expected: Observation, test: impl FnOnce(&Game)) {
    let board = board(text);
    let detail = format!("for {} rows and {} columns", board.rows(), board.cols());
    case.without_picture().detail(&detail).run(invocation("setup", &[]), expected, |_| {
        test(&Game::setup(settings(&board, 1, Rule::Both)));
    });
}

fn check_rows(text: &str) {
    let describe =
        |lengths: &[usize]| Observation::words(format!("Buttons in each row: {lengths:?}"));
    let expected = vec![board(text).cols(); board(text).rows()];
    run(check("grid-size", text), text, describe(&expected), |game| {
        let lengths: Vec<usize> = game.buttons.iter().map(|row| row.len()).collect();
        if lengths != expected {
            fail(describe(&lengths), || {
                "`buttons` is a list of rows, and a row is a list of buttons. Which loop is the \
                 outer one, and when does a new row begin?"
                    .into()
            });
        }
    });
}

fn check_places(text: &str) {
    let expected = Observation::words("Each button knows its place.");
    run(check("button-places", text), text, expected, |game| {
        for place in board(text).places() {
            let own = at(button(game, place).row, button(game, place).col);
            if own != place {
                let happened = format!("The button at {place} says that it is at {own}.");
                fail(Observation::words(happened), || "What does `MSButton::new` take?".into());
            }
        }
    });
}

fn check_no_mines(text: &str) {
    const HINT: &str = "These settings give no mines: `set_mines` lays them at the first press.";
    run(check("covered-at-first", text), text, Observation::board(board(text)), |game| {
        if read(game) != board(text) {
            fail(Observation::board(read(game)), || HINT.into());
        }
    });
}

fn check_board_file() {
    const HINT: &str =
        "A board file gives the mines. Do you ask `settings.gives_mine_at` for each button?";
    let expected = board(".*. ..*");
    let case = check("board-file", ".*. ..*").without_picture().detail("for a board file");
    case.run(invocation("setup", &[]), Observation::board(expected.clone()), |_| {
        let mines = [false, true, false, false, false, true];
        let made = read(&Game::setup(settings(&expected, 2, Rule::Both).with_given_mines(&mines)));
        if made != expected {
            fail(Observation::board(made), || HINT.into());
        }
    });
}
