use crate::checking::board::{button, letters, picture, places, unlaid};
use crate::checking::note::{self, check, hint_if_off_board};
use minesweeper::{State::Playing, WinRule::Both};
use std::collections::BTreeSet;

/// The board after `set_mines`, which must lay as many mines as `board` has, and none on a `k`.
fn lay(board: &str, seed: u64) -> String {
    let game = unlaid(board, Both, seed);
    let kept = places(board).filter(|place| place.2 == 'k');
    game.set_mines(&kept.map(|(row, col, _)| button(&game, row, col)).collect::<Vec<_>>());
    letters(&game)
}

pub fn run() {
    let blank = |board: &str| picture(&board.replace(['*', 'k'], "."), Playing);
    const SIZE: &str = "Your code picked a row or a column that this board does not have. Take the \
        size from `self.settings.rows` and `self.settings.cols`. `0..3` gives 0, 1 or 2.";
    const ORDER: &str = "It works on a square board, but not on this one. Look at the order: the \
        row comes first, and is below `rows`; the column comes second, and is below `cols`.";
    const COUNT: &str = "How many times must a mine be laid, and how does a button get one?";
    for (board, off_board, hint) in [
        ("**. *.. ...", SIZE, COUNT),
        ("**.. *... ....", ORDER, COUNT),
        (
            "*** *** *** **. ...",
            ORDER,
            "What should happen when you pick a button that has a mine?",
        ),
    ] {
        hint_if_off_board(off_board);
        let mines = board.matches('*').count();
        let (tried, expected) = (format!("set_mines, for {mines} mines"), format!("{mines} mines"));
        for seed in 0..20 {
            let hint = format!("{hint} A button that is picked twice still holds only one.");
            check(&tried, &blank(board), &expected, &hint, || {
                let laid = lay(board, seed);
                match laid.matches('*').count() {
                    count if count == mines => expected.clone(),
                    count => format!("{}\n{count} of {mines} mines", picture(&laid, Playing)),
                }
            });
        }
    }

    let (board, everywhere) = ("**.. *... ....", "Every button gets a mine about as often.");
    let hint = "Which numbers can you pick? `0..3` gives 0, 1 or 2. Does the size come from \
        `self.settings`, and does every number come from `rng`?";
    check("set_mines, in 300 games with 3 mines", &blank(board), everywhere, hint, || {
        let boards: Vec<String> = (0..300).map(|seed| note::afresh(|| lay(board, seed))).collect();
        let times = |at: usize| boards.iter().filter(|it| it.as_bytes()[at] == b'*').count();
        let times = board.match_indices(['*', '.']).map(|(at, _)| times(at));
        let mut times: Vec<_> = times.zip(places(board)).collect();
        times.sort();
        let different = boards.iter().collect::<BTreeSet<_>>().len();
        match times[..] {
            [(0, (row, col, _)), ..] => format!("({row}, {col}) never got one."),
            _ if different < 50 => format!("Only {different} boards came up."),
            // Each has 75 coming. Chance alone never gets near this.
            [(least, rare), .., (most, usual)] if most > 4 * least => {
                note::hint("Does every button have the same chance? Pick a place for each mine.");
                let [rare, usual] = [rare, usual].map(|(row, col, _)| format!("({row}, {col})"));
                format!("{usual} got one {most} times, but {rare} only {least} times.")
            }
            _ => everywhere.into(),
        }
    });

    let (same, hint) = ("The same board twice.", "Undo needs this. Is every number from `rng`?");
    for seed in 0..5 {
        check("set_mines, in two games with one seed", &blank(board), same, hint, || {
            let [one, two] = [(); 2].map(|()| picture(&lay(board, seed), Playing));
            if one == two { same.into() } else { format!("{one}\nand then\n{two}") }
        });
    }

    for board in ["kk** kk** ****", "*** *k* *** ***", "******k *******", "k* ** ** ** ** ** **"] {
        let kept = places(board).filter(|place| place.2 == 'k').map(|(row, col, _)| (row, col));
        let (kept, mines) = (kept.collect::<Vec<_>>(), board.matches('*').count());
        let tried = format!("set_mines, for {mines} mines, with keep_clear = {kept:?}");
        let expected = picture(&board.replace('k', "."), Playing);
        let hint = "The first press must be safe. Which buttons may not get a mine?";
        for seed in 0..5 {
            check(&tried, &blank(board), &expected, hint, || picture(&lay(board, seed), Playing));
        }
    }
}
