//! The settings that the sketch sees, and the check of its constants while it compiles.

use super::given_mines::GivenMines;
use super::limits::{MAX_SIDE, MIN_SIDE};
use super::win_rule::WinRule;
use crate::grid::Grid;

/// What the sketch needs to set up one game.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub rows: i32,
    pub cols: i32,
    pub mines: i32,
    pub win_rule: WinRule,
    /// Where the random numbers of `set_mines` start.
    pub seed: u64,
    /// 0 in a game that the player has started, and one more after each
    /// [`new_game`](crate::new_game).
    pub round: i32,
    /// For [`new_game`](crate::new_game): `true` lays the mines where this game has them.
    pub same_mines: bool,
    /// It is public only so that `Settings { mines: 9, ..self.settings }` compiles.
    #[doc(hidden)]
    pub given_mines: Option<GivenMines>,
}

impl Settings {
    pub const fn new(rows: i32, cols: i32, mines: i32, win_rule: WinRule) -> Settings {
        Settings {
            rows,
            cols,
            mines,
            win_rule,
            seed: 0,
            round: 0,
            same_mines: false,
            given_mines: None,
        }
    }

    /// The first of the numbers that no board can have.
    pub(crate) const fn out_of_range(&self) -> Option<OutOfRange> {
        let min = MIN_SIDE as i32;
        let max = MAX_SIDE as i32;
        if self.rows < min || self.rows > max {
            let value = self.rows;
            return Some(OutOfRange { constant: "NUM_ROWS", noun: "rows", value, min, max });
        }
        if self.cols < min || self.cols > max {
            let value = self.cols;
            return Some(OutOfRange { constant: "NUM_COLS", noun: "columns", value, min, max });
        }
        let max = self.rows * self.cols - 1;
        if self.mines < 1 || self.mines > max {
            let value = self.mines;
            return Some(OutOfRange { constant: "NUM_MINES", noun: "mines", value, min: 1, max });
        }
        None
    }

    /// # Panics
    /// If no such board can be played. In a `const`, that stops the build with a sentence.
    #[doc(hidden)]
    #[track_caller]
    pub const fn checked(self) -> Settings {
        if let Some(fault) = self.out_of_range() {
            panic!("{}", fault.sentence().as_str());
        }
        self
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid { rows: self.rows as usize, cols: self.cols as usize }
    }

    /// For the starter's checks: as if a board file gave these mines, in reading order.
    #[doc(hidden)]
    pub fn with_given_mines(self, mines: &[bool]) -> Settings {
        Settings { given_mines: Some(GivenMines::new(self.grid(), mines)), ..self }
    }

    /// Do the mines come with these settings, as from a board file, and not from `set_mines`?
    pub fn gives_mines(&self) -> bool {
        self.given_mines.is_some()
    }

    /// Is one of the given mines at this row and column?
    pub fn gives_mine_at(&self, row: i32, col: i32) -> bool {
        self.given_mines.is_some_and(|mines| mines.has_mine_at(row, col))
    }
}

/// A number of [`Settings`] that no board can have, and the range that it must be in.
#[derive(Clone, Copy)]
pub(crate) struct OutOfRange {
    /// Its name in `main.rs`.
    pub constant: &'static str,
    /// What it counts, in the plural.
    pub noun: &'static str,
    pub value: i32,
    pub min: i32,
    pub max: i32,
}

impl OutOfRange {
    /// "NUM_ROWS is 1, but it must be from 2 to 1000."
    const fn sentence(self) -> ConstString {
        let mut sentence = ConstString { bytes: [0; 128], len: 0 };
        sentence.push_str(self.constant);
        sentence.push_str(" is ");
        sentence.push_number(self.value);
        sentence.push_str(", but it must be from ");
        sentence.push_number(self.min);
        sentence.push_str(" to ");
        sentence.push_number(self.max);
        let is_mine_count = self.min == 1;
        if is_mine_count {
            sentence.push_str(" on a board of this size");
        }
        sentence.push_str(".");
        sentence
    }
}

/// `format!` and `String` cannot be used while compiling, so this stands in for them.
struct ConstString {
    bytes: [u8; 128],
    len: usize,
}

impl ConstString {
    const fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    const fn push_str(&mut self, text: &str) {
        let mut index = 0;
        while index < text.len() {
            self.push(text.as_bytes()[index]);
            index += 1;
        }
    }

    const fn push_number(&mut self, number: i32) {
        if number < 0 {
            self.push(b'-');
        }
        self.push_digits(number.unsigned_abs());
    }

    const fn push_digits(&mut self, number: u32) {
        if number >= 10 {
            self.push_digits(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
    }

    const fn as_str(&self) -> &str {
        let (written, _) = self.bytes.split_at(self.len);
        match str::from_utf8(written) {
            Ok(text) => text,
            Err(_) => panic!("only whole texts and digits were pushed"),
        }
    }
}
