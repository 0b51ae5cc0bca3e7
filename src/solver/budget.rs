//! Limits on effort. They count work, never time, so every machine gives the same answer.

/// The work that one call of `odds` or `hint` may spend on counting and searching.
pub const WORK_LIMIT: u64 = 60_000_000;

/// The work that may still be done. A unit is roughly one multiplication and addition.
pub struct Budget {
    left: u64,
}

impl Budget {
    pub fn new(work: u64) -> Budget {
        Budget { left: work }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// Pays for `count` things at `price` units each. If too little is left, it pays nothing and
    /// returns `None`, so that a search can give up with `?`.
    pub fn spend(&mut self, count: usize, price: usize) -> Option<()> {
        self.left = self.left.checked_sub(count as u64 * price as u64)?;
        Some(())
    }
}
