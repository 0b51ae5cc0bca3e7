//! Sets up a `Game` from a board in letters, and reads one back.

use super::channel::mode;
use super::looks;
use super::stand_in::is_together;
use crate::{Game, MSButton};
use macroquad::input::MouseButton;
use minesweeper::shared::check::{Board, Ending, Mode, Place, Rule, has_flag, has_mine, is_open};
use minesweeper::{Settings, State, WinRule};

/// On a larger board, a `set_mines` with no choice of places would take too long.
const MAX_BUTTONS_FOR_SET_MINES: usize = 1000;

/// What the harness calls in place of a function that the sketch lacks, or spells otherwise. Rust
/// prefers the sketch's own. So a missing step fails alone, and `set_label` may be deleted.
trait Missing {
    fn set_mines(&self) {}
    fn mouse_pressed(&self, _: &Game, _: MouseButton) {}
    fn display_losing_message(&self) {}
    fn display_win_message(&self) {}
    fn set_label(&self, _: i32) {}
}

impl Missing for Game {}
impl Missing for MSButton {}

/// `set_mines` with or without `keep_clear`, which a game with no safe first press has no use for.
trait SetMines<Parameters> {
    fn call(self, game: &Game, keep_clear: &[&MSButton]);
}

impl<F: Fn(&Game)> SetMines<()> for F {
    fn call(self, game: &Game, _: &[&MSButton]) {
        self(game);
    }
}

impl<F: Fn(&Game, &[&MSButton])> SetMines<MSButton> for F {
    fn call(self, game: &Game, keep_clear: &[&MSButton]) {
        self(game, keep_clear);
    }
}

pub fn lay_mines(game: &Game, keep_clear: &[Place]) {
    let keep_clear: Vec<&MSButton> = keep_clear.iter().map(|&place| button(game, place)).collect();
    SetMines::call(Game::set_mines, game, &keep_clear);
}

/// The board that this text describes.
#[track_caller]
pub fn board(text: &str) -> Board {
    match Board::parse(text) {
        Some(board) => board,
        None => {
            panic!("A check has {text:?} for a board. Write rows of one length, as in \"*1. 11.\".")
        }
    }
}

pub fn at(row: i32, col: i32) -> Place {
    Place { row, col }
}

pub fn button(game: &Game, place: Place) -> &MSButton {
    game.button(place.row, place.col)
}

pub fn is_on_board(game: &Game, place: Place) -> bool {
    (0..game.settings.rows).contains(&place.row) && (0..game.settings.cols).contains(&place.col)
}

/// The eight places that touch this one, in reading order, whether or not they are on the board.
pub fn ring(middle: Place) -> Vec<Place> {
    let square = (0..9).map(|index| at(middle.row + index / 3 - 1, middle.col + index % 3 - 1));
    square.filter(|&place| place != middle).collect()
}

pub fn touching(game: &Game, middle: Place) -> Vec<&MSButton> {
    let places = ring(middle).into_iter().filter(|&place| is_on_board(game, place));
    places.map(|place| button(game, place)).collect()
}

pub fn mines_touching(game: &Game, middle: Place) -> i32 {
    touching(game, middle).iter().filter(|button| button.has_mine.get()).count() as i32
}

pub fn settings(board: &Board, mines: usize, rule: Rule) -> Settings {
    let win_rule = match rule {
        Rule::Clear => WinRule::Clear,
        Rule::Flags => WinRule::Flags,
        Rule::Both => WinRule::Both,
    };
    Settings::new(board.rows() as i32, board.cols() as i32, mines as i32, win_rule)
}

/// The game that this board shows.
pub fn set_up(board: &Board, rule: Rule) -> Game {
    if mode() != Mode::Played {
        return set_up_directly(board, rule);
    }
    let game = with_mines(board, rule);
    for place in board.places_where(has_flag) {
        button(&game, place).mouse_pressed(&game, MouseButton::Right);
    }
    // A mine goes off last.
    let mut presses = board.places_where(is_open);
    presses.sort_by_key(|&place| has_mine(board.letter(place)));
    for place in presses {
        if !button(&game, place).clicked.get() {
            button(&game, place).mouse_pressed(&game, MouseButton::Left);
        }
    }
    // A `mouse_pressed` may look for the win itself.
    if ending(&game).is_none() && read(&game).lines() != board.lines() && board.ending.is_none() {
        // The presses have made another board, so this mode can tell nothing.
        std::process::exit(0);
    }
    end(&game, board.ending);
    game
}

/// The same, with the functions that students are given, and with no press.
pub fn set_up_directly(board: &Board, rule: Rule) -> Game {
    let game = with_mines(board, rule);
    for place in board.places_where(is_open) {
        button(&game, place).open(&game);
        if let Some(number @ 1..) = board.letter(place).to_digit(10) {
            button(&game, place).set_label(number as i32);
        }
    }
    for place in board.places_where(has_flag) {
        button(&game, place).toggle_flag(&game);
    }
    end(&game, board.ending);
    game
}

fn with_mines(board: &Board, rule: Rule) -> Game {
    let mines = board.places_where(has_mine);
    let game = Game::setup(settings(board, mines.len().max(1), rule));
    let is_small = board.rows() * board.cols() < MAX_BUTTONS_FOR_SET_MINES;
    if is_together() && is_small && !mines.is_empty() {
        // The student's `set_mines` may keep a list of the mines, which another step reads. So it
        // is run, with every safe place kept clear.
        let safe = board.places_where(|letter| !has_mine(letter));
        lay_mines(&game, &safe);
        for place in safe {
            button(&game, place).has_mine.set(false);
        }
    }
    for place in mines {
        button(&game, place).has_mine.set(true);
    }
    game.mines_are_set.set(true);
    game
}

fn end(game: &Game, wanted: Option<Ending>) {
    // The student's own message may keep the end in a field of its own.
    if is_together() && ending(game).is_none() {
        match wanted {
            Some(Ending::Won) => game.display_win_message(),
            Some(Ending::Lost) => game.display_losing_message(),
            None => {}
        }
    }
    match wanted {
        Some(Ending::Won) => game.state.set(State::Won("")),
        Some(Ending::Lost) => game.state.set(State::Lost("")),
        None => {}
    }
}

pub fn ending(game: &Game) -> Option<Ending> {
    match game.state.get() {
        State::Playing => None,
        State::Won(_) => Some(Ending::Won),
        State::Lost(_) => Some(Ending::Lost),
    }
}

/// The board that this game shows. A lost one is taken to show its mines, which is another step.
pub fn read(game: &Game) -> Board {
    let mut board = Board::covered(game.settings.rows as usize, game.settings.cols as usize);
    board.ending = ending(game);
    for place in board.places() {
        board.set(place, letter(game, place, board.ending));
    }
    board
}

fn letter(game: &Game, place: Place, ending: Option<Ending>) -> char {
    let button = button(game, place);
    let is_lost = ending == Some(Ending::Lost);
    if button.has_mine.get() {
        if button.clicked.get() {
            'X'
        } else if is_lost {
            'M'
        } else if button.flagged.get() {
            'F'
        } else {
            '*'
        }
    } else if button.clicked.get() {
        let number = u32::try_from(shown_number(game, place)).ok();
        number.and_then(|number| char::from_digit(number, 9)).unwrap_or('?')
    } else if button.flagged.get() {
        if is_lost { '!' } else { 'f' }
    } else {
        '.'
    }
}

/// What an open button says. A sign of the student's own, such as "III", is taken to be right
/// here, and so is any label once the game has ended.
fn shown_number(game: &Game, place: Place) -> i32 {
    let right = mines_touching(game, place);
    let label = looks::label(button(game, place));
    if ending(game).is_some() {
        right
    } else if !label.is_empty() {
        label.parse().unwrap_or(right)
    } else if right > 0 && looks::may_draw() && differs_from_blank(game, place) {
        right
    } else {
        0
    }
}

/// Is this button drawn otherwise than an open one in its place that touches no mine?
fn differs_from_blank(game: &Game, place: Place) -> bool {
    let mut board = Board::covered(game.settings.rows as usize, game.settings.cols as usize);
    board.set(place, '0');
    looks::drawing(game, place) != looks::drawing(&set_up_directly(&board, Rule::Both), place)
}

/// The rows, columns and mines of the sketch's constants, up to 100 by 100.
pub fn own_size() -> [usize; 3] {
    // Inside the block below, the sketch's constants hide these, if it has any of these names.
    const NUM_ROWS: () = ();
    const NUM_COLS: () = ();
    const NUM_MINES: () = ();
    let [rows, cols, mines] = {
        use crate::*;
        [format!("{NUM_ROWS:?}"), format!("{NUM_COLS:?}"), format!("{NUM_MINES:?}")]
    };
    let rows = rows.parse().unwrap_or(20).clamp(2, 100);
    let cols = cols.parse().unwrap_or(20).clamp(2, 100);
    [rows, cols, mines.parse().unwrap_or(50).clamp(1, rows * cols - 1)]
}
