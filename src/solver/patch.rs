//! How the solver names one button, and a few that lie close together.

use super::bits::set_bits;

/// A button's position in a board with a margin of two all round. With the margin, looking at a
/// neighbor, or at a neighbor's neighbor, is one addition and needs no test for the edge.
pub type Spot = usize;

/// A few buttons that lie close together. As an iterator, it gives their spots in reading order.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    /// A little picture of the board, with eight bits to a row. To shift it moves the picture.
    pub mask: u64,
    /// The spot of the picture's top left corner, which is its lowest bit.
    pub corner: Spot,
    /// The distance from a spot to the one below it.
    pub stride: usize,
}

impl Patch {
    pub fn len(self) -> usize {
        self.mask.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.mask == 0
    }

    pub fn contains(mut self, spot: Spot) -> bool {
        self.any(|member| member == spot)
    }

    /// The part of it that passes a test.
    pub fn only(self, is_kept: impl Fn(Spot) -> bool) -> Patch {
        let mut mask = 0;
        for bit in set_bits(self.mask) {
            if is_kept(self.spot_of(bit)) {
                mask |= 1 << bit;
            }
        }
        Patch { mask, ..self }
    }

    fn spot_of(self, bit: usize) -> Spot {
        self.corner + bit / 8 * self.stride + bit % 8
    }
}

impl Iterator for Patch {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        if self.is_empty() {
            return None;
        }
        let lowest = self.mask.trailing_zeros() as usize;
        self.mask &= self.mask - 1; // Clears the lowest bit.
        Some(self.spot_of(lowest))
    }
}
