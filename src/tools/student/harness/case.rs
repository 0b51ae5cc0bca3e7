//! How a step's file writes a check:
//!
//! ```ignore
//! check("corners", "*.. ... ...")
//!     .hint("Does a mine count if it touches only a corner?")
//!     .returns(1, call!(count_mines(1, 1)));
//! ```

use super::channel::{finish, send};
use super::games::{self, at};
use crate::Game;
use minesweeper::shared::check::{Arguments, Board, Check, Invocation, Message, Observation, Rule};
use minesweeper::shared::check::{Place, has_mine};
use std::any::Any;
use std::fmt::Debug;

/// A board with a longer side is not shown to the student.
const LONGEST_SHOWN_SIDE: usize = 12;

/// A call of one of `Game`'s functions, such as `call!(count_mines(1, 1))`.
macro_rules! call {
    ($function:ident($($argument:expr),*)) => {
        GameCall {
            invocation: invocation(stringify!($function), &[$(&$argument),*]),
            run: &|game| game.$function($($argument),*),
        }
    };
}

pub struct GameCall<'a, T> {
    pub invocation: Invocation,
    pub run: &'a dyn Fn(&Game) -> T,
}

pub trait Argument: Any + Debug {}

impl<T: Any + Debug> Argument for T {}

/// Two whole numbers are taken for a row and a column.
pub fn invocation(function: &str, arguments: &[&dyn Argument]) -> Invocation {
    let number = |argument: &dyn Argument| (argument as &dyn Any).downcast_ref::<i32>().copied();
    let numbers: Vec<Option<i32>> = arguments.iter().map(|&argument| number(argument)).collect();
    let arguments = match numbers[..] {
        [] => Arguments::None,
        [Some(row), Some(col)] => Arguments::Place(at(row, col)),
        _ => {
            let texts: Vec<String> = arguments.iter().map(|value| format!("{value:?}")).collect();
            Arguments::Other(texts.join(", "))
        }
    };
    Invocation { function: function.into(), arguments }
}

/// A check that is being put together. `returns`, `leaves` or `run` carries it out.
#[must_use]
pub struct Case<'a> {
    check: Check,
    board: Board,
    hint: Box<dyn Fn() -> String + 'a>,
}

/// Begins a check on this board. `name` is what `skip` calls it in assignment.toml, where it is
/// found only if it is written out here, between quotes.
#[track_caller]
pub fn check<'a>(name: &str, board: &str) -> Case<'a> {
    let board = games::board(board);
    let is_shown = board.rows().max(board.cols()) <= LONGEST_SHOWN_SIDE;
    let check = Check {
        name: name.into(),
        board: is_shown.then(|| board.clone()),
        mines: board.places_where(has_mine).len().max(1),
        ..Check::default()
    };
    Case { check, board, hint: Box::new(String::new) }
}

impl<'a> Case<'a> {
    /// What the student is told if the result is wrong. It must be true of any wrong result.
    pub fn hint(self, hint: &'a str) -> Case<'a> {
        self.hint_from(move || hint.into())
    }

    /// The same, from a function that may call the student's code again to see what it does.
    pub fn hint_from(mut self, find: impl Fn() -> String + 'a) -> Case<'a> {
        self.hint = Box::new(find);
        self
    }

    /// What the student is told if their code asks for a button that is not there.
    pub fn hint_if_off_board(mut self, hint: &str) -> Case<'a> {
        self.check.off_board_hint = hint.into();
        self
    }

    pub fn by(mut self, rule: Rule) -> Case<'a> {
        self.check.win_rule = Some(rule);
        self
    }

    /// For a board on which the mines are not laid yet.
    pub fn with_mines(mut self, mines: usize) -> Case<'a> {
        self.check.mines = mines;
        self
    }

    /// For a check whose board is only a size.
    pub fn without_picture(mut self) -> Case<'a> {
        self.check.board = None;
        self
    }

    /// More words for the line that says what was tried.
    pub fn detail(mut self, detail: &str) -> Case<'a> {
        self.check.detail = detail.into();
        self
    }

    /// The call must return this value.
    pub fn returns<T: Debug + PartialEq>(self, expected: T, call: GameCall<T>) {
        let words = |value: &T| Observation::words(format!("{value:?}"));
        self.run(call.invocation, words(&expected), |case| {
            let returned = (call.run)(&case.game());
            if returned != expected {
                fail(words(&returned), &case.hint);
            }
        });
    }

    /// The call must leave this board behind.
    #[track_caller]
    pub fn leaves(self, expected: &str, call: GameCall<()>) {
        let expected = games::board(expected);
        self.run(call.invocation, Observation::board(expected.clone()), |case| {
            let game = case.game();
            (call.run)(&game);
            let after = games::read(&game);
            if after != expected {
                fail(Observation::board(after), &case.hint);
            }
        });
    }

    /// For any other kind of check. It passes unless `test` calls [`fail`].
    pub fn run(mut self, call: Invocation, expected: Observation, test: impl FnOnce(&Case)) {
        if is_skipped(&self.check.name) {
            return;
        }
        self.check.call = call;
        self.check.expected = expected;
        send(Message::Begin(Box::new(self.check.clone())));
        test(&self);
    }

    /// A new game on this check's board.
    pub fn game(&self) -> Game {
        games::set_up(&self.board, self.check.win_rule.unwrap_or_default())
    }
}

pub fn is_skipped(name: &str) -> bool {
    super::SKIPPED.contains(&name)
}

/// Ends the run: the check that is under way has failed.
pub fn fail(happened: Observation, hint: impl FnOnce() -> String) -> ! {
    send(Message::Wrong(happened));
    finish(Message::Hint(hint()))
}

/// Gives the student this advice if `applies` says so. It comes after a step's last check, and
/// changes no mark, whatever the student's code does in it.
pub fn note_if(applies: impl FnOnce() -> bool, advice: &str) {
    send(Message::Passed);
    if applies() {
        send(Message::Note(advice.into()));
    }
}

/// Where these places lie, as seen from the one that they touch: "above, and below left".
pub fn directions(middle: Place, places: &[Place]) -> String {
    const NAMES: [[&str; 3]; 3] = [
        ["above left", "straight above", "above right"],
        ["on the left", "in the middle", "on the right"],
        ["below left", "straight below", "below right"],
    ];
    let mut names = Vec::new();
    for place in places {
        let row = (place.row - middle.row).signum() + 1;
        let col = (place.col - middle.col).signum() + 1;
        names.push(NAMES[row as usize][col as usize]);
    }
    match names.split_last() {
        Some((last, [])) => last.to_string(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

/// Are these just the four places that touch the middle one at its corners?
pub fn are_the_corners(middle: Place, places: &[Place]) -> bool {
    places.len() == 4
        && places.iter().all(|place| place.row != middle.row && place.col != middle.col)
}
