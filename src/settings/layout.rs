//! Where the mines of a board are, and the code that carries that in a link.

use crate::grid::Grid;
use crate::plural::counted;
use std::sync::Arc;

const BUTTONS_PER_DIGIT: usize = 6;

/// The digits of a code. None of them needs escaping in a link or a shell.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    pub grid: Grid,
    /// Whether each button has a mine, in reading order.
    pub mines: Arc<[bool]>,
}

impl Layout {
    pub fn new(grid: Grid, mines: Vec<bool>) -> Result<Layout, String> {
        if !mines.contains(&false) {
            return Err("every cell is a mine, but at least one must be safe".into());
        }
        Ok(Layout { grid, mines: mines.into() })
    }

    /// How many mines it has.
    pub fn count(&self) -> usize {
        self.mines.iter().filter(|&&mine| mine).count()
    }

    /// A digit for each six buttons. The first of them is its lowest bit.
    pub fn code(&self) -> String {
        let mut code = String::new();
        for buttons in self.mines.chunks(BUTTONS_PER_DIGIT) {
            let mut value = 0;
            for (bit, &is_mine) in buttons.iter().enumerate() {
                value |= usize::from(is_mine) << bit;
            }
            code.push(char::from(DIGITS[value]));
        }
        code
    }

    /// An error is a clause that names the cause.
    pub fn from_code(grid: Grid, code: &str) -> Result<Layout, String> {
        let length = code.chars().count();
        let needed = grid.area().div_ceil(BUTTONS_PER_DIGIT);
        if length != needed {
            let characters = counted(length, "character");
            return Err(format!("it has {characters}, but a board of this size needs {needed}"));
        }
        let mut mines = Vec::with_capacity(needed * BUTTONS_PER_DIGIT);
        for byte in code.bytes() {
            let Some(value) = DIGITS.iter().position(|&digit| digit == byte) else {
                return Err("it may hold only letters, digits, - and _".into());
            };
            for bit in 0..BUTTONS_PER_DIGIT {
                mines.push((value >> bit) & 1 == 1);
            }
        }
        if mines[grid.area()..].contains(&true) {
            return Err("it has a mine past the end of the board".into());
        }
        mines.truncate(grid.area());
        Layout::new(grid, mines)
    }
}
