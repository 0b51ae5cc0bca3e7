//! What is known about each button, kept up to date as buttons are proven and opened.

use super::chance::Chance;
use super::patch::{Patch, Spot};
use super::position::{NoLayout, Position};
use crate::grid::Grid;

/// Each neighbor's bit in a 3×3 mask, in reading order. As in a [`Patch`], a row has eight bits.
const NEIGHBOR_BITS: [u32; 8] = [1, 1 << 1, 1 << 2, 1 << 8, 1 << 10, 1 << 16, 1 << 17, 1 << 18];
/// The bit of the button in the middle of that mask.
pub const MIDDLE_BIT: u32 = 1 << 9;

/// The two flags of [`Square::queues`].
pub const QUEUED_ALONE: u8 = 1;
pub const QUEUED_IN_PAIRS: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Belief {
    /// Off the board.
    Margin,
    Unknown,
    /// Proven safe, but still covered.
    Safe,
    Mine,
    Open,
}

/// What is known at one spot. Boards are copied often, so it is kept to eight bytes.
#[derive(Clone, Copy)]
pub struct Square {
    pub belief: Belief,
    /// The unknown neighbors, as a 3×3 mask.
    pub around: u32,
    /// How many neighbors are unknown.
    pub unknown: i8,
    /// The number shown (0 while covered), less the proven mines next to it.
    pub need: i8,
    /// A flag for each of `to_check_alone` and `to_check_in_pairs` that lists this spot.
    pub queues: u8,
}

/// A number that shares an unknown neighbor with a given button.
#[derive(Clone, Copy)]
pub struct Partner {
    pub spot: Spot,
    /// The shift that lines its mask up with that button's mask.
    pub shift: i32,
}

#[derive(Clone)]
pub struct Knowledge {
    pub grid: Grid,
    /// By spot.
    pub squares: Vec<Square>,
    /// The mines on the whole board.
    pub mines: usize,
    pub proven_mines: usize,
    /// How many buttons are unknown.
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
        let margin = Square { belief: Belief::Margin, around: 0, unknown: 0, need: 0, queues: 0 };
        let mut known = Knowledge {
            grid,
            squares: vec![margin; (grid.rows + 4) * (grid.cols + 2) + 2],
            mines: position.mines,
            proven_mines: 0,
            unknown: position.numbers.iter().filter(|number| number.is_none()).count(),
            to_check_alone: Vec::new(),
            to_check_in_pairs: Vec::new(),
        };
        for (spot, number) in known.spots().zip(&position.numbers) {
            let square = &mut known.squares[spot];
            square.belief = if number.is_some() { Belief::Open } else { Belief::Unknown };
            // A 9 is as impossible as anything above it, and fits in an `i8`.
            square.need = number.unwrap_or(0).min(9) as i8;
        }
        for spot in known.spots() {
            let mut around = 0;
            let mut unknown = 0;
            // Arithmetic is quicker here than a branch, which the processor could not predict.
            for (neighbor, bit) in known.neighbors(spot).into_iter().zip(NEIGHBOR_BITS) {
                let is_unknown = known.is(neighbor, Belief::Unknown);
                around |= bit * u32::from(is_unknown);
                unknown += i8::from(is_unknown);
            }
            let square = &mut known.squares[spot];
            square.around = around;
            square.unknown = unknown;
            if square.need > unknown {
                return Err(known.contradiction_at(spot));
            }
            if unknown > 0 {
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
        let (row, col) = self.grid.place(self.index(spot));
        format!("({row}, {col})")
    }

    /// The mines that are not proven yet.
    pub fn unproven_mines(&self) -> usize {
        self.mines - self.proven_mines
    }

    /// Every button, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let stride = self.stride();
        (2..self.grid.rows + 2).flat_map(move |row| row * stride + 2..(row + 1) * stride)
    }

    pub fn is(&self, spot: Spot, belief: Belief) -> bool {
        self.squares[spot].belief == belief
    }

    /// The buttons of which this is known, in reading order.
    pub fn all(&self, belief: Belief) -> impl Iterator<Item = Spot> {
        (0..self.squares.len()).filter(move |&spot| self.is(spot, belief))
    }

    /// The numbers that have unknown neighbors.
    pub fn frontier(&self) -> impl Iterator<Item = Spot> {
        self.squares
            .iter()
            .enumerate()
            .filter(|(_, square)| square.unknown > 0 && square.belief == Belief::Open)
            .map(|(spot, _)| spot)
    }

    pub fn is_interior(&self, spot: Spot) -> bool {
        self.is(spot, Belief::Unknown) && self.numbers_around(spot).next().is_none()
    }

    /// The open neighbors.
    pub fn numbers_around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.neighbors(spot).into_iter().filter(|&neighbor| self.is(neighbor, Belief::Open))
    }

    /// In reading order, margin included.
    pub fn neighbors(&self, spot: Spot) -> [Spot; 8] {
        let above = spot - self.stride();
        let below = spot + self.stride();
        [above - 1, above, above + 1, spot - 1, spot + 1, below - 1, below, below + 1]
    }

    /// The neighbors of `spot` that are in a 3×3 `mask`.
    pub fn patch(&self, spot: Spot, mask: u32) -> Patch {
        Patch { mask: mask.into(), corner: spot - self.stride() - 1, stride: self.stride() }
    }

    pub fn unknown_around(&self, spot: Spot) -> Patch {
        self.patch(spot, self.squares[spot].around)
    }

    /// The numbers that share an unknown neighbor with this button. They lie in the 5×5 around it.
    pub fn partners(&self, spot: Spot) -> impl Iterator<Item = Partner> {
        /// The button's own bit in a 5×5 mask.
        const CENTER: i32 = 2 * 8 + 2;
        let stride = self.stride();
        let corner = spot - 2 * stride - 2;

        // Spread each unknown neighbor over the 3×3 buttons that it touches.
        let unknown = u64::from(self.squares[spot].around);
        let widened = unknown | unknown << 1 | unknown << 2;
        let in_reach = widened | widened << 8 | widened << 16;

        // Reading all 25 is quicker than branching on which of them are in reach.
        let mut open = 0;
        for row in 0..5 {
            for (col, square) in self.squares[corner + row * stride..][..5].iter().enumerate() {
                open |= u64::from(square.belief == Belief::Open) << (8 * row + col);
            }
        }

        let mut partners = Patch { mask: in_reach & open & !(1 << CENTER), corner, stride };
        std::iter::from_fn(move || {
            let shift = partners.mask.trailing_zeros() as i32 - CENTER;
            let spot = partners.next()?;
            Some(Partner { spot, shift })
        })
    }

    /// Records that an unknown button is `Safe` or a `Mine`.
    pub fn settle(&mut self, spot: Spot, belief: Belief) {
        let is_mine = belief == Belief::Mine;
        self.squares[spot].belief = belief;
        self.unknown -= 1;
        self.proven_mines += usize::from(is_mine);
        for (direction, neighbor) in self.neighbors(spot).into_iter().enumerate() {
            let square = &mut self.squares[neighbor];
            // Seen from the neighbor, this button lies in the opposite direction.
            square.around &= !NEIGHBOR_BITS[7 - direction];
            square.unknown -= 1;
            square.need -= i8::from(is_mine);
            self.recheck(neighbor);
        }
    }

    /// Settles an unknown button if its chance is certain.
    pub fn settle_if_certain(&mut self, spot: Spot, chance: Chance) {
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
        self.squares[spot].belief = Belief::Open;
        self.squares[spot].need += number;
        self.recheck(spot);
    }

    /// If this is a number, queues it for the rules to look at again.
    pub fn recheck(&mut self, spot: Spot) {
        let square = &mut self.squares[spot];
        if square.belief == Belief::Open && square.queues & QUEUED_ALONE == 0 {
            square.queues |= QUEUED_ALONE;
            self.to_check_alone.push(spot);
        }
    }

    pub fn contradiction_at(&self, number: Spot) -> NoLayout {
        let (row, col) = self.grid.place(self.index(number));
        NoLayout::Contradiction { row, col }
    }
}
