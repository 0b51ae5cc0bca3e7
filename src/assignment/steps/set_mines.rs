//! Click a button, then press `K` to peek at the mines.

use super::*;

#[cfg(false)]
impl Game {
    fn set_mines() {
        // GIVEN: seed_from_u64

        // STEP: Hide exactly `self.settings.mines` mines, each in a random button.
        // The board has `self.settings.rows` rows and `self.settings.cols` columns.
        // `rng.random_range(0..6)` is a number from 0 to 5. `self.button(row, col)` is a
        // button, and its `has_mine` is a `Cell`.
        // No button of `keep_clear` gets one: ask if it `contains(&button)`. [safe-first-press]
    }
}

const SIZE_HINT: &str = "Your code picked a row or a column that this board does not have. Take \
    the size from `self.settings.rows` and `self.settings.cols`. `0..3` gives 0, 1 or 2.";
const ORDER_HINT: &str = "It works on a square board, but not on this one. Look at the order: the \
    row comes first, and is below `rows`; the column comes second, and is below `cols`.";
const WIDE: &str = ".... .... ....";
const GAMES_FOR_COUNT: u64 = 20;
const GAMES_FOR_CHANCE: u64 = 300;

pub fn checks() {
    check_count("... ... ...", 3, SIZE_HINT);
    check_count(WIDE, 3, ORDER_HINT);
    check_count("... ... ... ... ...", 11, ORDER_HINT);
    check_chance();
    check_seed();
    // Each `.` is to be kept clear, so there is only one way to lay the mines.
    for full in ["..** ..** ****", "*** *.* *** ***", "******. *******", ".* ** ** ** ** ** **"] {
        check_keep_clear(&board(full));
    }
}

/// The board after `set_mines`.
fn lay(size: &Board, mines: usize, keep_clear: &[Place], seed: u64) -> Board {
    let mut settings = settings(size, mines, Rule::Both);
    settings.seed = seed;
    minesweeper::__private::seed_random(seed);
    let game = with_fresh_time(|| Game::setup(settings));
    lay_mines(&game, keep_clear);
    read(&game)
}

fn count(board: &Board) -> usize {
    board.places_where(has_mine).len()
}

fn check_count(text: &str, mines: usize, off_board_hint: &str) {
    let case = check("mine-count", text).with_mines(mines).hint_if_off_board(off_board_hint);
    let case = case.detail(&format!("for {mines} mines"));
    let expected = Observation::words(format!("{mines} mines"));
    case.run(invocation("set_mines", &[]), expected, |_| {
        for seed in 0..GAMES_FOR_COUNT {
            let laid = lay(&board(text), mines, &[], seed);
            if count(&laid) != mines {
                let words = format!("{} of {mines} mines", count(&laid));
                let is_too_many = count(&laid) > mines;
                fail(Observation { boards: vec![laid], words }, || count_hint(is_too_many).into());
            }
        }
    });
}

/// Tries more games, to tell a loop that is short from one that loses mines by chance.
fn count_hint(is_too_many: bool) -> &'static str {
    if is_too_many {
        return "It lays too many. How many turns does your loop take, and when does it stop?";
    }
    let laid = |seed| count(&lay(&board("... ... ..."), 5, &[], seed));
    let counts: Vec<usize> = (0..GAMES_FOR_COUNT).map(laid).collect();
    if counts.iter().all(|&count| count == 0) {
        "It lays no mine at all. How does a button get one, and how many times must that happen?"
    } else if counts.iter().all(|&count| count == counts[0]) {
        "It lays too few. How many turns does your loop take, and when does it stop?"
    } else {
        "It lays more in some games than in others. A button that is picked twice still holds only \
         one mine. What should happen then?"
    }
}

fn check_chance() {
    let case = check("even-chance", WIDE).with_mines(3).hint_if_off_board(ORDER_HINT);
    let case = case.detail(&format!("in {GAMES_FOR_CHANCE} games with 3 mines"));
    let expected = Observation::words("Every button gets a mine about as often.");
    case.run(invocation("set_mines", &[]), expected, |_| {
        let size = board(WIDE);
        let boards: Vec<Board> =
            (0..GAMES_FOR_CHANCE).map(|seed| lay(&size, 3, &[], seed)).collect();
        require_even_chance(&boards);
    });
}

fn require_even_chance(boards: &[Board]) {
    let times = |place| boards.iter().filter(|board| has_mine(board.letter(place))).count();
    let mut places = boards[0].places();
    places.sort_by_cached_key(|&place| times(place));
    let rarest = places[0];
    let commonest = places[places.len() - 1];
    let mut different: Vec<Vec<Place>> =
        boards.iter().map(|laid| laid.places_where(has_mine)).collect();
    different.sort();
    different.dedup();

    let (happened, hint) = if different.len() == 1 {
        ("Every game had the same board.".into(), "Does each row and column come from `rng`?")
    } else if times(rarest) == 0 {
        let hint = "Which rows and columns can your code pick? `0..3` gives 0, 1 or 2.";
        (format!("{rarest} never got one."), hint)
    } else if different.len() < 50 {
        let hint = "Does each mine get a row and a column of its own from `rng`?";
        (format!("Only {} boards came up.", different.len()), hint)
    } else if times(commonest) > 4 * times(rarest) {
        // Each has 75 coming. Chance alone never gets near this.
        let most = format!("{commonest} got one {} times", times(commonest));
        let hint = "Does every button have the same chance? Pick a place for each mine.";
        (format!("{most}, but {rarest} only {} times.", times(rarest)), hint)
    } else {
        return;
    };
    fail(Observation::words(happened), || hint.into());
}

fn check_seed() {
    let case = check("same-seed", WIDE).with_mines(3).detail("in two games with one seed");
    case.run(invocation("set_mines", &[]), Observation::words("The same board twice."), |_| {
        for seed in 0..5 {
            let first = lay(&board(WIDE), 3, &[], seed);
            let second = lay(&board(WIDE), 3, &[], seed);
            if first != second {
                let happened = Observation { boards: vec![first, second], words: String::new() };
                fail(happened, || "Undo needs this. Is every number from `rng`?".into());
            }
        }
    });
}

fn check_keep_clear(expected: &Board) {
    let keep_clear = expected.places_where(|letter| !has_mine(letter));
    let mines = count(expected);
    let names: Vec<String> = keep_clear.iter().map(Place::to_string).collect();
    let detail = format!("for {mines} mines, with keep_clear = [{}]", names.join(", "));
    let size = Board::covered(expected.rows(), expected.cols());
    let case = check("safe-first-press", &size.to_string()).with_mines(mines).detail(&detail);
    case.run(invocation("set_mines", &[]), Observation::board(expected.clone()), |_| {
        for seed in 0..5 {
            let laid = lay(&size, mines, &keep_clear, seed);
            if laid != *expected {
                let hint = match keep_clear.iter().find(|&&place| has_mine(laid.letter(place))) {
                    Some(place) => format!(
                        "{place} has got a mine, but the first press must be safe. Which buttons \
                         may not get one?"
                    ),
                    None => "It lays too few here. What should happen when you pick a button that \
                             must stay clear?"
                        .into(),
                };
                fail(Observation::board(laid), || hint);
            }
        }
    });
}
