//! Limits on effort. They count work, never time, so every machine gives the same answer.

/// The work that one call of `odds` or `hint` may spend on counting and searching.
pub const WORK_LIMIT: u64 = 60_000_000;

/// The work that is left. A unit is roughly one multiplication and addition.
pub struct Budget(pub u64);

impl Budget {
    /// Pays for `count` things at `price` units each, or pays nothing and returns `None`.
    pub fn spend(&mut self, count: usize, price: usize) -> Option<()> {
        self.0 = self.0.checked_sub(count as u64 * price as u64)?;
        Some(())
    }
}
