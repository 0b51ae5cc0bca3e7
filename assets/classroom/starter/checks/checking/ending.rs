//! The checks of the two messages. They use a board of the student's own size, since a message may
//! be spelled on its buttons, and ask only for what the step does.

use super::board::{Size, buttons, game, own_size, picture, places};
use super::note::{afresh, check, hint, hint_if_off_board};
use super::stand_in::{mines_around, use_board};
use crate::{Game, MSButton};
use minesweeper::{State, Tile, WinRule};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const STATE: &str = "How does the game know that it has ended? See `self.state`.";
const HIDDEN: &str = "A button shows what is under it once it is `revealed`. Does that happen to \
    every mine, in every row and column?";
const OPENED: &str = "An open mine is one that the player has hit. To show a mine, leave `clicked` \
    alone, and set `revealed`.";
const FLAGS: &str = "Flags too must show whether they were right. Is each one `revealed`, in every \
    row and column?";
const NO_FLAG: &str = "A player may win with only some of the mines flagged. Flag the others, and \
    only those: `toggle_flag` also takes a flag off.";

/// Set for the trial that only warns.
pub static USES_OTHER_SIZES: AtomicBool = AtomicBool::new(false);

pub fn run(step: &str, end: fn(&Game)) {
    hint_if_off_board(
        "Your code has asked for a button that is not on this board. Counting from 0, what are its \
         last row and column? `is_valid` can tell whether there is room for a letter.",
    );
    if USES_OTHER_SIZES.load(Relaxed) {
        for size in [(3, 5, 4), (2, 3, 2), (16, 30, 99)] {
            on_size(step, end, size, 1);
        }
    } else {
        on_size(step, end, own_size(), 3);
    }
}

fn on_size(step: &str, end: fn(&Game), size: Size, turns: usize) {
    let (is_win, (rows, cols, mines)) = (step == "display_win_message", size);
    let tried = format!("{step}, on a board of {rows} by {cols} with {mines} mines");
    let expected = match is_win {
        true => "The game is won, and every mine has a flag.",
        false => "The game is lost, and every mine and every wrong flag shows.",
    };
    for turn in 0..turns {
        let board = board(size, is_win, turn);
        let drawn = if rows.max(cols) <= 10 { picture(&board, State::Playing) } else { "".into() };
        check(&tried, &drawn, expected, STATE, || {
            // On the last turn, a game is won by its flags alone.
            let rule = if turn == 2 { WinRule::Flags } else { WinRule::Clear };
            let game = game(&board, rule);
            let before: Vec<Before> = buttons(&game).map(Before::new).collect();
            afresh(|| end(&game));
            let fault = wrong_state(game.state.get(), is_win);
            let fault = fault.or_else(|| afresh(|| wrong_button(&game, &before, is_win)));
            fault.inspect(|it| hint(it.1)).map_or(expected.into(), |it| it.0)
        });
    }
}

/// A game at its end. The mines reach from the first corner to the last, and each turn has flags on
/// others.
fn board((rows, cols, mines): Size, is_win: bool, turn: usize) -> String {
    let area = rows * cols;
    let is_open = |at: usize| if is_win { turn < 2 } else { turn > 0 && at % 3 == turn };
    let mut letters: Vec<_> = (0..area).map(|at| if is_open(at) { '1' } else { '.' }).collect();
    for number in 0..mines {
        let at = number * (area - 1) / (mines - 1).max(1);
        let has_flag = (number + turn) % 3 == 1 || (is_win && turn == 2);
        letters[at] = if has_flag { 'F' } else { '*' };
        if !is_win && turn > 0 && number == mines / 2 {
            letters[at] = 'X';
        } else if !is_win && !has_flag && at > 0 && "1.".contains(letters[at - 1]) {
            letters[at - 1] = 'f';
        }
    }
    let text = |letters: &[char]| {
        letters.chunks(cols).map(String::from_iter).collect::<Vec<_>>().join(" ")
    };
    // Only a board that is drawn needs its right numbers.
    if rows.max(cols) <= 10 {
        let places: Vec<_> = places(&text(&letters)).collect();
        use_board(&places);
        for (letter, (row, col, _)) in letters.iter_mut().zip(places).filter(|it| *it.0 == '1') {
            *letter = char::from(b'0' + mines_around(row, col) as u8);
        }
    }
    text(&letters)
}

/// What happened, and the hint for that.
type Fault = Option<(String, &'static str)>;

/// Any message will do, except the constant for the other ending.
fn wrong_state(state: State, is_win: bool) -> Fault {
    // These count only if the sketch has no constants of these names.
    const WIN_MESSAGE: () = ();
    const LOSE_MESSAGE: () = ();
    let messages = {
        use crate::*;
        [format!("{WIN_MESSAGE:?}"), format!("{LOSE_MESSAGE:?}")]
    };
    let (message, [right, wrong]) = match (state, is_win, &messages) {
        (State::Won(message), true, [right, wrong])
        | (State::Lost(message), false, [wrong, right]) => (format!("{message:?}"), [right, wrong]),
        (State::Won(_), ..) => return Some(("The game is won.".into(), STATE)),
        (State::Lost(_), ..) => return Some(("The game is lost.".into(), STATE)),
        (State::Playing, ..) => return Some(("The game was neither won nor lost.".into(), STATE)),
    };
    (message == *wrong && message != *right)
        .then(|| (format!("It says {message}."), "Which message is for this ending?"))
}

struct Before {
    is_open: bool,
    has_flag: bool,
    label: String,
}

impl Before {
    fn new(button: &MSButton) -> Before {
        let label = button.label.get().to_string();
        Before { is_open: button.clicked.get(), has_flag: button.flagged.get(), label }
    }
}

fn wrong_button(game: &Game, before: &[Before], is_win: bool) -> Fault {
    // A button that has got a letter of the message may show just that, unless most have one.
    let has_letter = |(button, before): &(&MSButton, &Before)| {
        let label = button.label.get().to_string();
        !label.trim().is_empty() && label != before.label
    };
    let all = || buttons(game).zip(before);
    let spares_letters = all().filter(has_letter).count() * 2 < before.len();
    for (button, before) in all().filter(|it| !(spares_letters && has_letter(it))) {
        let (is_open, has_flag) = (button.clicked.get(), button.flagged.get());
        let shows = |tiles: &[Tile]| button.revealed.get() || tiles.contains(&button.tile(game));
        let (what, happened, hint) = match (button.has_mine.get(), is_win) {
            _ if before.is_open => continue,
            (true, true) if is_open || !has_flag => ("mine", "shows no flag", NO_FLAG),
            (false, true) if has_flag => ("safe button", "has got a flag", NO_FLAG),
            (true, false) if is_open => ("mine", "was opened", OPENED),
            (true, false) if !shows(&[Tile::Mine, Tile::FlaggedMine]) => {
                ("mine", "does not show", if has_flag { FLAGS } else { HIDDEN })
            }
            (false, false) if before.has_flag && (is_open || !has_flag) => {
                ("wrong flag", "is gone", FLAGS)
            }
            (false, false) if has_flag && !shows(&[Tile::WrongFlag]) => {
                ("wrong flag", "is not crossed out", FLAGS)
            }
            _ => continue,
        };
        return Some((format!("The {what} at ({}, {}) {happened}.", button.row, button.col), hint));
    }
    let flags = buttons(game).filter(|button| button.flagged.get()).count() as i32;
    let count = game.num_flags.get();
    (is_win && count != flags && count != game.settings.mines).then(|| {
        let hint = "Call `toggle_flag`, and do not set its cell yourself: it also counts.";
        (format!("`num_flags` is {count}, not {flags}."), hint)
    })
}
