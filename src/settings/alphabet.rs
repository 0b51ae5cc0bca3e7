//! Which characters are cells, in each kind of grid that is written as text.

pub struct Alphabet {
    /// Every character that is a cell. All are ASCII.
    pub cells: &'static str,
    /// Those of them that mean the same as a spreadsheet's empty cell.
    pub blanks: &'static str,
    /// What to tell someone whose file does not fit.
    pub advice: &'static str,
}

/// The characters that stand for a mine.
pub const MINES: &str = "*xXmM";

pub const PLAIN_BOARD: Alphabet = Alphabet {
    cells: "*xXmM.-",
    blanks: ".-",
    advice: "use *, x or m for a mine, . or - for none, and # before a comment",
};

/// A board with its numbers filled in, or one of only 0 and 1.
pub const BOARD_WITH_DIGITS: Alphabet =
    Alphabet { cells: "*xXmM.-012345678", blanks: ".-0", advice: PLAIN_BOARD.advice };

/// `H` is covered. So is a flag, because the solver trusts no flag.
pub const POSITION: Alphabet = Alphabet {
    cells: "012345678.-HFf",
    blanks: ".-H",
    advice: "use 0 to 8 for an open cell, . for a covered one, and # before a comment",
};

impl Alphabet {
    pub fn has(&self, character: char) -> bool {
        self.cells.contains(character)
    }

    /// Is this one of its characters, or else empty?
    pub fn is_cell(&self, text: &str) -> bool {
        match text.as_bytes() {
            [] => true,
            [byte] => self.cells.as_bytes().contains(byte),
            _ => false,
        }
    }
}
