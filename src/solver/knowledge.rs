//! What is known about each button, kept up to date as buttons are proven and opened.

use super::{Chance, NoLayout, Position, members, no_layout};
use crate::grid::Grid;

/// A button's place in a board with a margin of two all round. With the margin, looking at a
/// neighbor, or at a neighbor's neighbor, is one addition and needs no test for the edge.
pub type Spot = usize;

/// Each neighbor's bit in a mask, in reading order. A mask is a little picture of the board with
/// eight bits to a row, so shifting it moves the picture.
const NEIGHBOR_BITS: [u32; 8] = [1, 1 << 1, 1 << 2, 1 << 8, 1 << 10, 1 << 16, 1 << 17, 1 << 18];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Belief {
    Margin,
    Unknown,
    /// Proven safe, but still covered.
    Safe,
    Mine,
    Open,
}

#[derive(Clone, Copy)]
pub struct Square {
    pub state: Belief,
    /// The unknown neighbors, as a mask.
    pub around: u32,
    /// How many neighbors are unknown.
    pub unknown: i8,
    /// The number shown (0 while covered), less the proven mines next to it.
    pub need: i8,
    /// The rules that have yet to look at this number: `ALONE`, `IN_PAIRS`, both or neither.
    pub waiting: u8,
}

pub const ALONE: u8 = 1;
pub const IN_PAIRS: u8 = 2;

/// A few buttons that lie close together: a mask, and the spot of its top left corner.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub mask: u64,
    corner: Spot,
    stride: usize,
}

impl Patch {
    pub fn len(self) -> usize {
        self.mask.count_ones() as usize
    }

    pub fn only(self, is_kept: impl Fn(Spot) -> bool) -> Patch {
        let kept = members(self.mask).zip(self).filter(|&(_, spot)| is_kept(spot));
        Patch { mask: kept.map(|(bit, _)| 1 << bit).sum(), ..self }
    }
}

impl Iterator for Patch {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        let bit = (self.mask != 0).then(|| self.mask.trailing_zeros() as usize)?;
        self.mask &= self.mask - 1;
        Some(self.corner + bit / 8 * self.stride + bit % 8)
    }
}

#[derive(Clone)]
pub struct Knowledge {
    pub grid: Grid,
    pub cells: Vec<Square>,
    /// The mines on the whole board.
    pub mines: usize,
    pub proven_mines: usize,
    pub unknown: usize,
    /// Numbers that have changed since the rule for one number looked at them.
    pub to_check_alone: Vec<Spot>,
    /// The same, for the rule for two numbers.
    pub to_check_in_pairs: Vec<Spot>,
}

impl Knowledge {
    /// What the numbers say, before any reasoning.
    pub fn new(position: &Position) -> Result<Knowledge, NoLayout> {
        let grid = position.grid;
        let margin = Square { state: Belief::Margin, around: 0, unknown: 0, need: 0, waiting: 0 };
        let mut known = Knowledge {
            grid,
            cells: vec![margin; (grid.rows + 4) * (grid.cols + 2) + 2],
            mines: position.mines,
            proven_mines: 0,
            unknown: position.numbers.iter().filter(|number| number.is_none()).count(),
            to_check_alone: Vec::new(),
            to_check_in_pairs: Vec::new(),
        };
        for (spot, number) in known.spots().zip(&position.numbers) {
            known.cells[spot].state = if number.is_some() { Belief::Open } else { Belief::Unknown };
            known.cells[spot].need = number.unwrap_or(0).min(9) as i8;
        }
        for spot in known.spots() {
            let (mut around, mut unknown) = (0, 0);
            for (neighbor, bit) in known.neighbors(spot).into_iter().zip(NEIGHBOR_BITS) {
                let is_unknown = known.is(neighbor, Belief::Unknown);
                around |= bit * u32::from(is_unknown);
                unknown += i8::from(is_unknown);
            }
            let cell = &mut known.cells[spot];
            (cell.around, cell.unknown) = (around, unknown);
            if cell.need > unknown {
                return known.contradiction(spot);
            } else if unknown > 0 {
                known.recheck(spot);
            }
        }
        Ok(known)
    }

    /// The distance between rows. One row's right margin is the next row's left margin.
    fn stride(&self) -> usize {
        self.grid.cols + 2
    }

    pub fn spot(&self, index: usize) -> Spot {
        let (row, col) = self.grid.place(index);
        (row + 2) * self.stride() + col + 2
    }

    pub fn index(&self, spot: Spot) -> usize {
        self.grid.index(spot / self.stride() - 2, spot % self.stride() - 2)
    }

    /// "(1, 0)".
    pub fn name(&self, spot: Spot) -> String {
        format!("{:?}", self.grid.place(self.index(spot)))
    }

    /// Every button, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let stride = self.stride();
        (2..self.grid.rows + 2).flat_map(move |row| row * stride + 2..(row + 1) * stride)
    }

    pub fn is(&self, spot: Spot, state: Belief) -> bool {
        self.cells[spot].state == state
    }

    /// The buttons in this state, in reading order.
    pub fn all(&self, state: Belief) -> impl Iterator<Item = Spot> {
        (0..self.cells.len()).filter(move |&spot| self.is(spot, state))
    }

    /// The numbers that have unknown neighbors.
    pub fn frontier(&self) -> impl Iterator<Item = Spot> {
        let cells = self.cells.iter().enumerate();
        cells.filter(|(_, cell)| cell.unknown > 0 && cell.state == Belief::Open).map(|(at, _)| at)
    }

    pub fn is_interior(&self, spot: Spot) -> bool {
        self.is(spot, Belief::Unknown) && self.numbers_at(spot).next().is_none()
    }

    /// The open neighbors.
    pub fn numbers_at(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.neighbors(spot).into_iter().filter(|&neighbor| self.is(neighbor, Belief::Open))
    }

    /// In reading order, margin included.
    pub fn neighbors(&self, spot: Spot) -> [Spot; 8] {
        let (above, below) = (spot - self.stride(), spot + self.stride());
        [above - 1, above, above + 1, spot - 1, spot + 1, below - 1, below, below + 1]
    }

    /// The neighbors of `spot` that are in `mask`.
    pub fn patch(&self, spot: Spot, mask: u32) -> Patch {
        Patch { mask: mask.into(), corner: spot - self.stride() - 1, stride: self.stride() }
    }

    pub fn unknown_around(&self, spot: Spot) -> Patch {
        self.patch(spot, self.cells[spot].around)
    }

    /// The numbers that share an unknown neighbor with this one, each with the shift that moves
    /// its mask onto this number's mask.
    pub fn partners(&self, number: Spot) -> impl Iterator<Item = (Spot, i32)> {
        const CENTER: i32 = 2 * 8 + 2;
        // Smear each unknown neighbor over the 3×3 buttons that it touches.
        let around = u64::from(self.cells[number].around);
        let wide = around | around << 1 | around << 2;
        let (corner, stride) = (number - 2 * self.stride() - 2, self.stride());
        // To look at all 5×5 costs less than a branch for each one in reach, which is a coin toss.
        let mut open = 0;
        for row in 0..5 {
            for (col, cell) in self.cells[corner + row * stride..][..5].iter().enumerate() {
                open |= u64::from(cell.state == Belief::Open) << (8 * row + col);
            }
        }
        let mask = (wide | wide << 8 | wide << 16) & open & !(1 << CENTER);
        let mut reach = Patch { mask, corner, stride };
        std::iter::from_fn(move || {
            let shift = reach.mask.trailing_zeros() as i32 - CENTER;
            Some((reach.next()?, shift))
        })
    }

    /// Records that an unknown button is `Safe` or a `Mine`.
    pub fn settle(&mut self, spot: Spot, state: Belief) {
        let is_mine = state == Belief::Mine;
        self.cells[spot].state = state;
        self.unknown -= 1;
        self.proven_mines += usize::from(is_mine);
        // Seen from the neighbor, this button lies in the opposite direction.
        for (direction, neighbor) in self.neighbors(spot).into_iter().enumerate() {
            let cell = &mut self.cells[neighbor];
            cell.around &= !NEIGHBOR_BITS[7 - direction];
            cell.unknown -= 1;
            cell.need -= i8::from(is_mine);
            self.recheck(neighbor);
        }
    }

    /// Settles an unknown button if its chance is certain.
    pub fn learn(&mut self, spot: Spot, chance: Chance) {
        match chance {
            Chance::Safe => self.settle(spot, Belief::Safe),
            Chance::Mine => self.settle(spot, Belief::Mine),
            Chance::Open | Chance::Maybe(_) => {}
        }
    }

    /// Opens a button that is not a mine.
    pub fn open(&mut self, spot: Spot, number: i8) {
        if self.is(spot, Belief::Unknown) {
            self.settle(spot, Belief::Safe);
        }
        self.cells[spot].state = Belief::Open;
        self.cells[spot].need += number;
        self.recheck(spot);
    }

    /// If this is a number, has the rules look at it again.
    pub fn recheck(&mut self, spot: Spot) {
        let cell = &mut self.cells[spot];
        if cell.state == Belief::Open && cell.waiting & ALONE == 0 {
            cell.waiting |= ALONE;
            self.to_check_alone.push(spot);
        }
    }

    pub fn contradiction<T>(&self, number: Spot) -> Result<T, NoLayout> {
        no_layout(format!("the numbers at and near {} cannot all be right", self.name(number)))
    }
}
