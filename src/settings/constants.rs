//! The settings that the sketch sees, and the check of its constants while it compiles.

use super::{Layout, MAX_SIDE, MIN_SIDE};
use crate::grid::Grid;
use crate::listed::listed;

listed! {
    /// What it takes to win.
    pub enum WinRule: (&'static str, &'static str) {
        /// Every mine is flagged, and every other button is open.
        Both => ("Both", "Open every safe button and flag every mine."),
        /// Every safe button is open.
        Clear => ("Clear", "Open every safe button."),
        /// Every mine is flagged.
        Flags => ("Flags", "Flag every mine."),
    }
}

impl WinRule {
    pub(crate) fn title(self) -> &'static str {
        self.facts().0
    }

    /// As flags, links and saved data spell it.
    pub(crate) fn name(self) -> String {
        self.title().to_lowercase()
    }

    pub(crate) fn goal(self) -> &'static str {
        self.facts().1
    }

    pub(crate) fn named(name: &str) -> Option<WinRule> {
        WinRule::ALL.into_iter().find(|rule| rule.title().eq_ignore_ascii_case(name))
    }
}

/// What the sketch needs to set up one game.
#[derive(Clone, Debug)]
pub struct Settings {
    pub rows: i32,
    pub cols: i32,
    pub mines: i32,
    pub win_rule: WinRule,
    /// Where the random numbers of `set_mines` start.
    pub seed: u64,
    /// 0 in a game that the player has started, and one more after each [`new_game`](crate::new_game).
    pub round: i32,
    pub(super) layout: Option<Layout>,
}

impl Settings {
    pub const fn new(rows: i32, cols: i32, mines: i32, win_rule: WinRule) -> Settings {
        Settings { rows, cols, mines, win_rule, seed: 0, round: 0, layout: None }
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
        if let Some(OutOfRange { constant, value, min, max, .. }) = self.out_of_range() {
            let condition = if min == 1 { " on a board of this size" } else { "" };
            let mut sentence = Sentence { bytes: [0; 128], len: 0 };
            sentence
                .text(constant)
                .text(" is ")
                .number(value as i64)
                .text(", but it must be from ");
            sentence.number(min as i64).text(" to ").number(max as i64).text(condition).text(".");
            if let Ok(sentence) = str::from_utf8(sentence.bytes.split_at(sentence.len).0) {
                panic!("{}", sentence);
            }
        }
        self
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid { rows: self.rows as usize, cols: self.cols as usize }
    }

    /// For the starter's checks: as if a board file gave these mines, in reading order.
    #[doc(hidden)]
    pub fn with_given_mines(self, mines: &[bool]) -> Settings {
        Settings { layout: Some(Layout { grid: self.grid(), mines: mines.into() }), ..self }
    }

    /// Do the mines come with these settings, as from a board file, and not from `set_mines`?
    pub fn gives_mines(&self) -> bool {
        self.layout.is_some()
    }

    /// Is one of the given mines at this row and column?
    pub fn gives_mine_at(&self, row: i32, col: i32) -> bool {
        let Some(layout) = &self.layout else { return false };
        layout.grid.find(row, col).is_some_and(|index| layout.mines[index])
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

/// `format!` cannot run while compiling, so this stands in for it.
struct Sentence {
    bytes: [u8; 128],
    len: usize,
}

impl Sentence {
    const fn text(&mut self, text: &str) -> &mut Sentence {
        let free = self.bytes.split_at_mut(self.len).1;
        free.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        self.len += text.len();
        self
    }

    const fn number(&mut self, number: i64) -> &mut Sentence {
        match number {
            ..0 => self.text("-").number(-number),
            0..10 => self.text("0123456789".split_at(number as usize).1.split_at(1).0),
            10.. => self.number(number / 10).number(number % 10),
        }
    }
}
