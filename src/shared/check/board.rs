//! A board as a check writes it: a letter for each button, and a space between two rows, as in
//! `"*1. 11."`. The word `won` or `lost` may follow.

use std::fmt::{self, Display, Formatter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: i32,
    pub col: i32,
}

impl Display for Place {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.row, self.col)
    }
}

impl Place {
    /// Is the other one of the eight places around this one?
    pub fn touches(self, other: Place) -> bool {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)) == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    cols: usize,
    /// In reading order.
    letters: Vec<char>,
    pub ending: Option<Ending>,
}

pub fn has_mine(letter: char) -> bool {
    matches!(letter, '*' | 'F' | 'X' | 'M')
}

pub fn has_flag(letter: char) -> bool {
    matches!(letter, 'F' | 'f' | '!')
}

pub fn is_open(letter: char) -> bool {
    matches!(letter, '0'..='8' | '?' | 'X')
}

impl Board {
    /// Each letter, and what it means. `1` to `8` are open buttons that show that number.
    pub const KEY: [(char, &str); 9] = [
        ('0', "open, with no number"),
        ('?', "open, with another number"),
        ('.', "covered"),
        ('*', "hidden mine"),
        ('F', "flag on a mine"),
        ('f', "flag on no mine"),
        ('X', "opened mine"),
        ('M', "shown mine"),
        ('!', "crossed-out flag"),
    ];

    /// A board of covered buttons, with no mine.
    pub fn covered(rows: usize, cols: usize) -> Board {
        Board { cols: cols.max(1), letters: vec!['.'; rows * cols], ending: None }
    }

    /// `None` if it has no row, rows of different lengths, or an unknown letter.
    pub fn parse(text: &str) -> Option<Board> {
        let mut rows: Vec<&str> = text.split_whitespace().collect();
        let ending = match rows.last() {
            Some(&"won") => Some(Ending::Won),
            Some(&"lost") => Some(Ending::Lost),
            _ => None,
        };
        if ending.is_some() {
            rows.pop();
        }
        let cols = rows.first()?.len();
        let letters: Vec<char> = rows.concat().chars().collect();
        let is_rectangle = rows.iter().all(|row| row.len() == cols);
        let are_known = letters.iter().all(|&letter| "012345678?.*FfXM!".contains(letter));
        (is_rectangle && are_known).then_some(Board { cols, letters, ending })
    }

    pub fn rows(&self) -> usize {
        self.letters.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Panics if the place is off the board.
    pub fn letter(&self, place: Place) -> char {
        self.letters[self.index(place)]
    }

    pub fn set(&mut self, place: Place, letter: char) {
        let index = self.index(place);
        self.letters[index] = letter;
    }

    /// Every place, in reading order.
    pub fn places(&self) -> Vec<Place> {
        self.places_where(|_| true)
    }

    /// The places whose letters pass this test, such as [`has_mine`].
    pub fn places_where(&self, test: fn(char) -> bool) -> Vec<Place> {
        let mut places = Vec::new();
        for (index, &letter) in self.letters.iter().enumerate() {
            if test(letter) {
                let row = (index / self.cols) as i32;
                places.push(Place { row, col: (index % self.cols) as i32 });
            }
        }
        places
    }

    /// The places at which another board has other letters. Empty if it is of another size.
    pub fn differences(&self, other: &Board) -> Vec<Place> {
        if (self.rows(), self.cols) != (other.rows(), other.cols) {
            return Vec::new();
        }
        let mut places = self.places();
        places.retain(|&place| self.letter(place) != other.letter(place));
        places
    }

    /// The letters of each row.
    pub fn lines(&self) -> Vec<String> {
        self.letters.chunks(self.cols).map(String::from_iter).collect()
    }

    fn index(&self, place: Place) -> usize {
        place.row as usize * self.cols + place.col as usize
    }
}

/// As [`Board::parse`] reads it.
impl Display for Board {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let ending = match self.ending {
            None => "",
            Some(Ending::Won) => " won",
            Some(Ending::Lost) => " lost",
        };
        write!(out, "{}{ending}", self.lines().join(" "))
    }
}
