//! The checks of each step. They list what is expected and never work it out, which would give the
//! answer away. They use their own boards, so the constants do not matter, and no board is square,
//! so that swapping rows and columns shows.

use super::board::{describe, game, letters, picture, places, press, unlaid};
use super::watch::check;
use crate::{Game, LOSE_MESSAGE, WIN_MESSAGE};
use macroquad::input::MouseButton::{self, Left, Right};
use minesweeper::State::{self, Lost, Playing, Won};
use minesweeper::WinRule::{Both, Clear, Flags};
use minesweeper::{begin_call, next_postponed_call};
use std::collections::BTreeSet;

pub const STEPS: [(&str, fn()); 7] = [
    ("set_mines", set_mines),
    ("is_valid", is_valid),
    ("count_mines", count_mines),
    ("mouse_pressed", mouse_pressed),
    ("is_won", is_won),
    ("display_losing_message", display_losing_message),
    ("display_win_message", display_win_message),
];

/// The board after `set_mines`, which must lay as many mines as `board` has, and none on a `k`.
fn lay(board: &str, seed: u64) -> String {
    let game = unlaid(board, Both, seed);
    let kept = places(board).filter(|place| place.2 == 'k');
    game.set_mines(&kept.map(|(row, col, _)| game.button(row, col)).collect::<Vec<_>>());
    letters(&game)
}

fn set_mines() {
    let blank = |board: &str| picture(&board.replace(['*', 'k'], "."), Playing);
    for (board, hint) in [
        ("**.. *... ....", "How many times must a mine be laid, and how does a button get one?"),
        ("*** *** *** **. ...", "What should happen when you draw a button that has a mine?"),
    ] {
        let mines = board.matches('*').count();
        let (tried, expected) = (format!("set_mines, for {mines} mines"), format!("{mines} mines"));
        for seed in 0..20 {
            let hint = format!("{hint} A button that is drawn twice still holds only one.");
            check(&tried, &blank(board), &expected, &hint, || {
                let laid = lay(board, seed);
                match laid.matches('*').count() {
                    count if count == mines => expected.clone(),
                    count => format!("{}\n{count} of {mines} mines", picture(&laid, Playing)),
                }
            });
        }
    }

    let (board, everywhere) = ("**.. *... ....", "Every button gets a mine in some game.");
    let hint = "Which numbers can you draw? `0..3` gives 0, 1 or 2. Does the size come from \
        `self.settings`, and does every number come from `rng`?";
    check("set_mines, in 300 games with 3 mines", &blank(board), everywhere, hint, || {
        let boards: BTreeSet<String> = (0..300).map(|seed| lay(board, seed)).collect();
        let mines: BTreeSet<_> = boards.iter().flat_map(|board| places(board)).collect();
        match places(board).find(|&(row, col, _)| !mines.contains(&(row, col, '*'))) {
            Some((row, col, _)) => format!("({row}, {col}) never got one."),
            None if boards.len() < 50 => format!("Only {} boards came up.", boards.len()),
            None => everywhere.into(),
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

fn is_valid() {
    const INSIDE: &str = "This place is on the board. Which rows are there, and which columns?";
    const BEFORE: &str = "A neighbor of the first row or column can be at -1. Is a button there?";
    const PAST: &str = "Counting from 0, what are the last row and the last column of this board?";
    let wide = [(2, 0, PAST), (0, 5, PAST), (2, 5, PAST), (4, 1, PAST), (1, 1000, PAST)];
    let tall = [(6, 0, PAST), (0, 3, PAST), (6, 3, PAST), (2, 5, PAST), (1000, 1, PAST)];
    let before = [(-1, 0, BEFORE), (0, -1, BEFORE), (-1, -1, BEFORE), (-2, 1, BEFORE)];
    for (board, past) in [("*.... .....", wide), ("*.. ... ... ... ... ...", tall)] {
        let (game, drawn) = (game(board, Both), picture(&board.replace('*', "."), Playing));
        let inside = places(board).map(|(row, col, _)| (row, col, INSIDE));
        for (row, col, hint) in inside.chain(before).chain(past) {
            let (tried, expected) = (format!("is_valid({row}, {col})"), hint == INSIDE);
            let run = || game.is_valid(row, col).to_string();
            check(&tried, &drawn, &expected.to_string(), hint, run);
        }
    }
}

fn count_mines() {
    // A `-` is not asked about.
    for (board, counts, hint) in [
        (".*.. ....", "1-10 -1-0", "Look at each neighbor. What do you do when it has a mine?"),
        (".... .*.. ....", "1110 1-10 1110", "Does a mine count if it touches only a corner?"),
        ("*** *.* *** ...", "--- -8- --- 232", "Do you go on looking after the first mine?"),
        ("*...* ..... *...*", "-101- 22022 -101-", "Does the board end at its edges?"),
        ("**. ...", "111 221", "Is a button its own neighbor?"),
        (
            "F.f. ..f. *.*.",
            "-1-0 23-1 -2-1",
            "A flag is only a guess. Does it change what is under it?",
        ),
    ] {
        let (game, drawn) = (game(board, Both), picture(board, Playing));
        for (row, col, count) in places(counts).filter(|place| place.2 != '-') {
            let run = || game.count_mines(row, col).to_string();
            check(&format!("count_mines({row}, {col})"), &drawn, &count.to_string(), hint, run);
        }
    }
}

/// Checks that `change` turns one board and state into another.
fn check_change(tried: &str, [from, to]: [(&str, State); 2], hint: &str, change: impl Fn(&Game)) {
    check(tried, &picture(from.0, from.1), &picture(to.0, to.1), hint, || {
        let game = game(from.0, Both);
        game.state.set(from.1);
        change(&game);
        describe(&game)
    });
}

fn check_press(
    button: MouseButton,
    (row, col): (i32, i32),
    boards: [(&str, State); 2],
    hint: &str,
) {
    let tried = format!("mouse_pressed on ({row}, {col}), with MouseButton::{button:?}");
    check_change(&tried, boards, hint, |game| press(game, row, col, button));
}

fn mouse_pressed() {
    let play = |button, place, before, after, hint| {
        check_press(button, place, [(before, Playing), (after, Playing)], hint);
    };
    let hint = "Two things happen to a button that is next to a mine. Do its neighbors change?";
    play(Left, (0, 1), "*.* ...", "*2* ...", hint);
    let hint = "Which mouse button was it? Should anything else happen after a flag is put on?";
    play(Right, (0, 0), "*... ....", "F... ....", hint);
    play(Right, (1, 3), "*... ....", "*... ...f", hint);
    let hint = "Taking a flag off must not tell the player what is under it.";
    play(Right, (0, 1), "*f.. ....", "*... ....", hint);
    play(Right, (0, 0), "F... ....", "*... ....", hint);
    let hint = "There are only as many flags as mines. Which function knows that?";
    play(Right, (1, 1), "*f.. ....", "*f.. ....", hint);
    let hint = "What should a press do to a button that is open already?";
    play(Right, (0, 1), "*1.. ....", "*1.. ....", hint);
    play(Left, (0, 1), "*1.. ....", "*1.. ....", hint);
    let hint = "A flag protects its button. What must you ask before you open one?";
    play(Left, (0, 1), "*f.. ....", "*f.. ....", hint);
    play(Left, (0, 0), "F... ....", "F... ....", hint);

    let hint = "No mine is next to this button, so all its neighbors are safe. Which function \
        already knows what to do with each of them?";
    play(Left, (0, 0), "..*. ..*.", "02*. 02*.", hint);
    let hint = "A button has up to 8 neighbors. Is each one pressed, the diagonal ones too?";
    play(
        Left,
        (2, 2),
        "*.*.*. ...... *...*. ...... *.*.*.",
        "*.*.*. .313.. *101*. .313.. *.*.*.",
        hint,
    );
    play(Left, (2, 2), "..... ..... ..... ....*", "00000 00000 00011 0001*", hint);
    play(Left, (0, 0), "...*. ..... ..... *....", "001*. 00111 11000 *1000", hint);
    let hint = "The recursion goes around a flag, and leaves it as it is. Should a button with \
        a flag press its neighbors?";
    play(Left, (0, 0), "....* .ff.. ....*", "0001* 0ff2. 0001*", hint);
    play(Left, (0, 0), ".f..* .f..*", "0f..* 0f..*", hint);

    for state in [Lost(LOSE_MESSAGE), Won(WIN_MESSAGE)] {
        for button in [Left, Right] {
            let hint = "This game has ended. What should a press do now?";
            check_press(button, (0, 1), [("*.* ...", state); 2], hint);
        }
    }

    let (board, seen) = ("...* ....", "The library sees mouse_pressed called on the neighbors.");
    let hint = "Is the line with `begin_call` still first, as it was given? It lets you step \
        through the calls, and saves a large board from a stack overflow. And is each neighbor \
        opened by its own mouse_pressed?";
    check("mouse_pressed on (0, 0)", &picture(board, Playing), seen, hint, || {
        // With room for one more call, a call from inside that one is postponed, and so shows.
        let mut calls: Vec<_> = std::iter::from_fn(|| begin_call(0, 0)).collect();
        calls.pop();
        let game = game(board, Both);
        game.button(0, 0).mouse_pressed(&game, Left);
        let postponed: BTreeSet<_> = std::iter::from_fn(next_postponed_call).collect();
        if postponed.contains(&(1, 1)) { seen } else { "It saw no such call." }.into()
    });
}

fn is_won() {
    // Each board, and the rules by which it is won.
    for (board, rules, hint) in [
        ("F2F 121", &[Clear, Flags, Both][..], "Is there anything left for the player to do?"),
        ("F1 11 00", &[Clear, Flags, Both], "Is there anything left for the player to do?"),
        ("*.* ...", &[], "Has the player done anything yet?"),
        ("*2* 121", &[Clear], "All that is safe is open. Which rules ask for more than that?"),
        ("F2* 121", &[Clear], "One mine has no flag. Which rules mind?"),
        ("*2F 121", &[Clear], "One mine has no flag. Which rules mind?"),
        ("F.F ...", &[Flags], "Every mine has a flag. Which rules ask for more than that?"),
        ("F2F 12.", &[Flags], "One safe button is still covered. Which rules mind?"),
        ("F1 11 .0", &[Flags], "One safe button is still covered. Which rules mind?"),
        ("Ff* ...", &[], "Every flag is used. Does it matter where they are?"),
        ("*2F 12f", &[], "Every flag is used. Does it matter where they are?"),
        ("F1 11 00 11 1*", &[Clear], "Do you look at every row?"),
    ] {
        for rule in [Clear, Flags, Both] {
            let (tried, won) = (format!("is_won, by WinRule::{rule:?}"), rules.contains(&rule));
            let run = || game(board, rule).is_won().to_string();
            check(&tried, &picture(board, Playing), &won.to_string(), hint, run);
        }
    }
}

/// Any message will do, except the one for the other ending.
fn check_message(tried: &str, [right, wrong]: [&'static str; 2], end: fn(&Game)) {
    let (board, expected) = ("F2F 121", format!("{right:?}"));
    check(tried, &picture(board, Playing), &expected, "Which message is for this ending?", || {
        let game = game(board, Both);
        end(&game);
        let is_wrong = [Won(wrong), Lost(wrong)].contains(&game.state.get());
        format!("{:?}", if is_wrong { wrong } else { right })
    });
}

fn display_losing_message() {
    let (tried, lost) = ("display_losing_message", Lost(LOSE_MESSAGE));
    for (before, after, hint) in [
        ("*.. ..*", "M.. ..M", "Two things change: the state of the game, and what buttons show."),
        ("F1 .. f. .* *.", "M1 .. !. .M M.", "Flags too must show whether they were right."),
    ] {
        check_change(tried, [(before, Playing), (after, lost)], hint, Game::display_losing_message);
    }
    check_message(tried, [LOSE_MESSAGE, WIN_MESSAGE], Game::display_losing_message);

    // Step 4 could not check this, because until now a loss did not show.
    let hint = "display_losing_message works, so look at mouse_pressed. What does it do when it \
        opens a mine, and does it stop there?";
    check_press(Left, (0, 0), [("*... ...*", Playing), ("X... ...M", lost)], hint);
    check_press(Left, (0, 0), [("**. ...", Playing), ("XM. ...", lost)], hint);
}

fn display_win_message() {
    let (tried, won) = ("display_win_message", Won(WIN_MESSAGE));
    for (before, after, hint) in [
        ("F2F 121", "F2F 121", "How does the game know that it has ended? The flags stay on."),
        ("*1 11 00 11 1*", "F1 11 00 11 1F", "By WinRule::Clear, a player can win with no flags."),
        ("F2* 121", "F2F 121", "Which mines still need a flag?"),
    ] {
        check_change(tried, [(before, Playing), (after, won)], hint, Game::display_win_message);
    }
    check_message(tried, [WIN_MESSAGE, LOSE_MESSAGE], Game::display_win_message);
}
