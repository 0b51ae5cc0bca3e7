//! What the solver is given, and why it may refuse it.

use crate::grid::Grid;
use crate::plural::counted;
use std::fmt;

/// What the player sees, flags aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub grid: Grid,
    pub mines: usize,
    /// Each button's number, or `None` while it is covered.
    pub numbers: Vec<Option<u8>>,
}

/// Why no layout fits a position. `mines` is the position's mine count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLayout {
    /// The numbers at and near this button contradict each other.
    Contradiction {
        row: usize,
        col: usize,
    },
    TooFewMines {
        mines: usize,
        least: usize,
    },
    TooManyMines {
        mines: usize,
        most: usize,
    },
    /// Fewer mines would fit, and so would more.
    WrongMineCount {
        mines: usize,
    },
}

impl fmt::Display for NoLayout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cause = match *self {
            NoLayout::Contradiction { row, col } => {
                format!("the numbers at and near ({row}, {col}) cannot all be right")
            }
            NoLayout::TooFewMines { mines, least } => {
                format!("the numbers need at least {}, not {mines}", counted(least, "mine"))
            }
            NoLayout::TooManyMines { mines, most } => {
                format!("there is room for at most {}, not {mines}", counted(most, "mine"))
            }
            NoLayout::WrongMineCount { mines } => {
                format!("the numbers cannot be met with exactly {}", counted(mines, "mine"))
            }
        };
        write!(out, "No layout fits this position: {cause}.")
    }
}

impl std::error::Error for NoLayout {}
