//! What the solver may say of this sketch. It gets the player's view of the game, and never learns
//! where the mines are.
//!
//! The solver assumes the *usual* rules: eight neighbors, and mines that fall at random. A student
//! may have written others, so the sketch's behavior is checked first. Read in this order:
//! 1. `evenness` tests whether layouts look random.
//! 2. `assumptions` checks the sketch's neighbors, its numbers and its `set_mines`.
//! 3. `advisor` gives hints, odds and the review of a loss, as far as those checks allow.
//! 4. `own_rules` notices a game to which 3BV and records do not apply.

mod advisor;
mod assumptions;
mod evenness;
mod own_rules;

pub(crate) use advisor::{Advisor, Review};
pub(crate) use assumptions::check_neighbors;
pub(crate) use own_rules::has_own_rules;
