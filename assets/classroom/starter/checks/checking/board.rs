//! Games to and from text. A board is written as its rows with spaces between: "*1. 11.". The
//! letters are in the `KEY` of `report.rs`.

use super::note::{check, hint};
use super::stand_in;
use crate::{Game, MSButton};
use minesweeper::WinRule::{self, Both};
use minesweeper::{Settings, State};

/// A board's rows, columns and mines.
pub type Size = (usize, usize, usize);

/// That of the sketch's constants, up to 100 by 100.
pub fn own_size() -> Size {
    // These count only if the sketch has no constants of these names.
    const NUM_ROWS: () = ();
    const NUM_COLS: () = ();
    const NUM_MINES: () = ();
    let [rows, cols, mines] = {
        use crate::*;
        [format!("{NUM_ROWS:?}"), format!("{NUM_COLS:?}"), format!("{NUM_MINES:?}")]
    };
    let [rows, cols] = [rows, cols].map(|side| side.parse().unwrap_or(20).clamp(2, 100));
    (rows, cols, mines.parse().unwrap_or(50).clamp(1, rows * cols - 1))
}

/// Each place on a board, with its letter.
pub fn places(board: &str) -> impl Iterator<Item = (i32, i32, char)> {
    let rows = (0..).zip(board.split(' '));
    rows.flat_map(|(row, text)| (0..).zip(text.chars()).map(move |(col, it)| (row, col, it)))
}

pub fn button(game: &Game, row: i32, col: i32) -> &MSButton {
    &game.buttons[row as usize][col as usize]
}

pub fn buttons(game: &Game) -> impl Iterator<Item = &MSButton> {
    game.buttons.iter().flatten()
}

/// A game with this board's size and mine count, but with no mine laid yet.
pub fn unlaid(board: &str, win_rule: WinRule, seed: u64) -> Game {
    let (row, col, _) = places(board).last().expect("A board has buttons");
    let mines = board.matches(['*', 'F', 'X', 'M']).count() as i32;
    let mut settings = Settings::new(row + 1, col + 1, mines, win_rule);
    settings.seed = seed;
    stand_in::use_board(&places(board).collect::<Vec<_>>());
    Game::setup(settings)
}

/// The game that this board shows.
pub fn game(board: &str, win_rule: WinRule) -> Game {
    let game = unlaid(board, win_rule, 0);
    let is_mine = |letter| "*FXM".contains(letter);
    // On a large board, this would take too long.
    if stand_in::is_together() && board.len() < 1000 {
        // It may keep a list of the mines, which another step reads. It has no choice of places.
        let safe = places(board).filter(|place| !is_mine(place.2));
        game.set_mines(&safe.map(|(row, col, _)| button(&game, row, col)).collect::<Vec<_>>());
    }
    game.mines_are_set.set(true);
    for (row, col, letter) in places(board) {
        button(&game, row, col).has_mine.set(is_mine(letter));
    }
    for (row, col, letter) in places(board) {
        let button = button(&game, row, col);
        match letter {
            '0' | 'X' => button.open(&game),
            '1'..='8' => {
                button.open(&game);
                button.set_label(letter as i32 - '0' as i32);
            }
            'F' | 'f' | '!' => button.toggle_flag(&game),
            _ => {}
        }
    }
    game
}

/// The board of this game.
pub fn letters(game: &Game) -> String {
    let row = |row: &Vec<MSButton>| row.iter().map(|it| letter(game, it)).collect::<String>();
    game.buttons.iter().map(row).collect::<Vec<_>>().join(" ")
}

fn letter(game: &Game, button: &MSButton) -> char {
    let revealed = button.revealed.get() || stand_in::has_lost();
    match (button.has_mine.get(), button.flagged.get()) {
        (true, _) if button.clicked.get() => 'X',
        (false, _) if button.clicked.get() => number(game, button),
        (true, _) if revealed => 'M',
        (false, true) if revealed => '!',
        (true, true) => 'F',
        (true, false) => '*',
        (false, true) => 'f',
        (false, false) => '.',
    }
}

/// What an open button says. A label of the student's own, such as "III", is taken to be right, and
/// so is any label once the game has ended.
fn number(game: &Game, button: &MSButton) -> char {
    let label = button.label.get().to_string();
    let right = stand_in::count_mines(game, button.row, button.col);
    let number = match label.trim() {
        _ if game.state.get() != State::Playing => right,
        "" => 0,
        label => label.parse().unwrap_or(right),
    };
    char::from_digit(number as u32, 10).unwrap_or('?')
}

/// A board with the numbers of its rows and columns, and a line more if the game has ended.
pub fn picture(board: &str, state: State) -> String {
    let spaced = |row: &str| row.chars().map(|letter| format!(" {letter}")).collect::<String>();
    let width = board.find(' ').unwrap_or(board.len());
    let mut text = format!("  {}", spaced(&"0123456789"[..width]));
    for (number, row) in board.split(' ').enumerate() {
        text += &format!("\n{number} {}", spaced(row));
    }
    text + match state {
        State::Playing => "",
        State::Won(_) => "\nThe game is won.",
        State::Lost(_) => "\nThe game is lost.",
    }
}

/// The picture of a game, with a line more for each fault that a picture would hide.
fn describe(game: &Game) -> String {
    let mut text = picture(&letters(game), game.state.get());
    if buttons(game).any(|button| button.clicked.get() && button.flagged.get()) {
        text += "\nAn open button has a flag too. The picture cannot show both.";
    }
    let open = buttons(game).filter(|button| button.clicked.get()).count();
    let flags = buttons(game).filter(|button| button.flagged.get()).count();
    for (name, count, real, helper) in [
        ("num_open", game.num_open.get(), open, "open"),
        ("num_flags", game.num_flags.get(), flags, "toggle_flag"),
    ] {
        if count != real as i32 {
            text += &format!("\n`{name}` is {count}, not {real}.");
            hint(&format!("Call `{helper}`, and do not set its cell yourself: it also counts."));
        }
    }
    text
}

/// Checks that `change` turns one board and state into another.
pub fn check_change(
    tried: &str,
    [from, to]: [(&str, State); 2],
    advice: &str,
    change: impl Fn(&Game),
) {
    check(tried, &picture(from.0, from.1), &picture(to.0, to.1), advice, || {
        let game = game(from.0, Both);
        game.state.set(from.1);
        change(&game);
        describe(&game)
    });
}
