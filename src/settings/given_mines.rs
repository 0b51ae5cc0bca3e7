//! The mines that come with the settings, in a form that lets a sketch copy those like a number.

use crate::grid::Grid;
use std::cell::RefCell;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug)]
pub struct GivenMines {
    grid: Grid,
    /// One bit for each button, in reading order.
    bits: &'static [u8],
}

thread_local! {
    /// Each layout is kept once, until the program ends. Expert's takes 60 bytes.
    static INTERNED: RefCell<BTreeSet<&'static [u8]>> = RefCell::default();
}

impl GivenMines {
    pub(super) fn new(grid: Grid, mines: &[bool]) -> GivenMines {
        let mut bits = vec![0; mines.len().div_ceil(8)];
        for (index, &is_mine) in mines.iter().enumerate() {
            bits[index / 8] |= u8::from(is_mine) << (index % 8);
        }
        GivenMines { grid, bits: intern(bits) }
    }

    pub(super) fn has_mine_at(self, row: i32, col: i32) -> bool {
        let Some(index) = self.grid.find(row, col) else { return false };
        (self.bits[index / 8] >> (index % 8)) & 1 == 1
    }
}

fn intern(bits: Vec<u8>) -> &'static [u8] {
    INTERNED.with_borrow_mut(|interned| {
        if let Some(&copy) = interned.get(bits.as_slice()) {
            return copy;
        }
        let copy: &'static [u8] = bits.leak();
        interned.insert(copy);
        copy
    })
}
