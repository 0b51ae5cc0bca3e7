//! Where the mines of a board are, and the code that carries that in a link.

use crate::grid::Grid;
use crate::plural::counted;
use std::sync::Arc;

/// One character for six buttons. None of these needs escaping in a link or a shell.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    pub grid: Grid,
    pub mines: Arc<[bool]>,
}

impl Layout {
    pub fn new(grid: Grid, mines: Vec<bool>) -> Result<Layout, String> {
        if !mines.contains(&false) {
            return Err("every cell is a mine, but at least one must be safe".into());
        }
        Ok(Layout { grid, mines: mines.into() })
    }

    pub fn count(&self) -> usize {
        self.mines.iter().filter(|&&mine| mine).count()
    }

    pub fn code(&self) -> String {
        let digit = |six: &[bool]| {
            let value: usize = six.iter().zip(0..).map(|(&mine, i)| usize::from(mine) << i).sum();
            char::from(DIGITS[value])
        };
        self.mines.chunks(6).map(digit).collect()
    }

    pub fn from_code(grid: Grid, code: &str) -> Result<Layout, String> {
        let (has, needs) = (code.chars().count(), grid.area().div_ceil(6));
        if has != needs {
            let has = counted(has, "character");
            return Err(format!("it has {has}, but a board of this size needs {needs}"));
        }
        let mut mines = Vec::with_capacity(needs * 6);
        for byte in code.bytes() {
            let value = DIGITS.iter().position(|&digit| digit == byte);
            let value = value.ok_or("it may hold only letters, digits, - and _")?;
            mines.extend((0..6).map(|i| value >> i & 1 == 1));
        }
        if mines.drain(grid.area()..).any(|mine| mine) {
            return Err("it has a mine past the end of the board".into());
        }
        Layout::new(grid, mines)
    }
}
