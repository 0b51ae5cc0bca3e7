//! Hints, exact odds and no-guess boards. The solver sees only what the player sees.
//!
//! Words used here:
//! - A covered button is *unknown* until it is proven safe or a mine.
//! - A *number* is an open button. Its *need* is how many mines it has among its unknown neighbors.
//! - A *layout* is one way to place all the mines that fits every number.
//! - A *region* is a set of numbers linked by shared unknown neighbors.
//! - The *border* is the unknown buttons that touch a number, and the *interior* is the others.
//! - The *frontier* is the other side of the border: the numbers that touch an unknown button.
//! - To *settle* a button is to record that it is safe or a mine.
//! - A *spot* is a button's position in the solver's own copy of the board, which has a margin.
//!
//! Each step builds on the ones before, so read in this order:
//! 1. `position`, `chance` and `explanation` are what goes in and what comes out.
//! 2. `big`, `bits`, `budget` and `patch` are small tools.
//! 3. `knowledge` holds what is proven, and `rules` proves more from one or two numbers.
//! 4. `sweep` and `region` count the layouts of one region.
//! 5. `census` joins the regions with the mine count into a chance for each button. Past the work
//!    limit it takes an `estimate`.
//! 6. `puzzle` is a small part of the board, in which `proof` finds a short argument. `wording`
//!    and `walk` put that into sentences.
//! 7. `endgame`, `toss` and `lookahead` each judge guesses, and `guess` chooses one.
//! 8. `hint` picks a move: the one with the simplest proof, or else a guess.
//! 9. `generate` makes boards that never need a guess.
//!
//! The modules that are `pub(crate)` are so for the tests alone.

pub(crate) mod big;
mod bits;
pub(crate) mod budget;
pub(crate) mod census;
mod chance;
mod endgame;
mod estimate;
mod explanation;
mod generate;
mod guess;
mod hint;
pub(crate) mod knowledge;
mod lookahead;
mod patch;
mod position;
pub(crate) mod proof;
mod puzzle;
mod region;
mod rules;
mod sweep;
pub(crate) mod toss;
mod walk;
mod wording;

pub use census::odds;
pub use chance::{Chance, Odds};
pub use explanation::{Hint, ProofStep, Role, Verdict};
pub use generate::{needs_no_guess, no_guess};
pub use hint::{hint, proven_mine, safe_move};
pub use position::Position;
