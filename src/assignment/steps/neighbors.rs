//! Press `E` and point at a button: all its neighbors are numbered.

use super::*;

#[cfg(false)]
impl Game {
    fn neighbors() {
        // STEP: Return a list of the buttons around this place, but not the place itself.
        // Use one loop inside another, and leave out what `is_valid` refuses.
        // `Vec::new()` is an empty list, and `push` adds `self.button(row, col)` to it.
        // For now, the line below gives only the neighbor on the right.
        if self.is_valid(row, col + 1) { vec![self.button(row, col + 1)] } else { vec![] }
    }
}

pub fn stand_in(game: &Game, row: i32, col: i32) -> Vec<&MSButton> {
    touching(game, at(row, col))
}

const BOARD: &str = ".... .... ....";

pub fn checks() {
    for middle in [at(1, 1), at(1, 2)] {
        compare(check("eight-neighbors", BOARD), middle);
    }
    for middle in [at(0, 0), at(0, 2), at(1, 3), at(2, 0), at(2, 3)] {
        compare(check("neighbors-at-edges", BOARD), middle);
    }
}

fn compare(case: Case, middle: Place) {
    const OFF_BOARD: &str =
        "Some of the places around this one are off the board. Who knows which?";
    let mut expected = board(BOARD).places();
    expected.retain(|place| place.touches(middle));
    let call = invocation("neighbors", &[&middle.row, &middle.col]);
    let case = case.detail("in any order").hint_if_off_board(OFF_BOARD);
    case.run(call, list(&expected), |case| {
        let game = case.game();
        let mut found = Vec::new();
        for button in game.neighbors(middle.row, middle.col) {
            found.push(at(button.row, button.col));
        }
        found.sort();
        if found != expected {
            fail(list(&found), || diagnose(middle, &expected, &found));
        }
    });
}

fn list(places: &[Place]) -> Observation {
    let places: Vec<String> = places.iter().map(Place::to_string).collect();
    Observation::words(if places.is_empty() { "No buttons.".into() } else { places.join(" ") })
}

fn diagnose(middle: Place, expected: &[Place], found: &[Place]) -> String {
    let mut missed = expected.to_vec();
    missed.retain(|place| !found.contains(place));
    if found.contains(&middle) {
        format!("The list has {middle}. Is a button its own neighbor?")
    } else if let Some(far) = found.iter().find(|place| !place.touches(middle)) {
        format!("{far} does not touch {middle}. Which rows and columns can a neighbor be in?")
    } else if found.len() <= 1 {
        "Which three rows can a neighbor be in, and which three columns?".into()
    } else if !missed.is_empty() {
        format!("The list lacks what lies {}.", directions(middle, &missed))
    } else {
        "The list has a button more than once.".into()
    }
}
