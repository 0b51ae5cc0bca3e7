//! Hints, exact odds and no-guess boards. The solver sees only what the player sees.
//!
//! Words used here:
//! - A covered button is *unknown* until it is proven safe or a mine.
//! - A number's *need* is how many mines it has among its unknown neighbors.
//! - A *layout* is one way to place all the mines that fits every number.
//! - A *region* is a set of numbers linked by shared unknown neighbors.
//! - The *interior* is the unknown buttons that touch no number.
//!
//! Each step builds on the one before, so read in this order:
//! 1. `knowledge` holds what is proven, and `rules` proves more from one or two numbers.
//! 2. `sweep` and `region` count the layouts of one region, in `big` numbers.
//! 3. `census` joins the regions with the mine count into a chance each, or else an `estimate`.
//! 4. `proof` finds a short argument within a `puzzle`; `walk` and `wording` tell it.
//! 5. `hint` picks a move: the one with the simplest proof, or else a `guess`, which
//!    leans on `endgame` and `toss`.
//! 6. `generate` makes boards that never need a guess.

mod big;
mod budget;
mod census;
mod endgame;
mod estimate;
mod generate;
mod guess;
mod hint;
mod knowledge;
mod proof;
mod puzzle;
mod region;
mod rules;
mod sweep;
mod toss;
mod walk;
mod wording;

pub use census::odds;
pub use generate::{needs_no_guess, no_guess};
pub use hint::{hint, proven_mine, safe_move};

use crate::grid::Grid;
use big::Big;

/// What the player sees, flags aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub grid: Grid,
    pub mines: usize,
    /// Each button's number, or `None` while it is covered.
    pub numbers: Vec<Option<u8>>,
}

/// A sentence that says why no layout fits a position.
pub type NoLayout = String;

fn no_layout<T>(cause: String) -> Result<T, NoLayout> {
    Err(format!("No layout fits this position: {cause}."))
}

/// The bits that are set, lowest first.
fn members(set: impl Into<u128>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

/// How likely a button is to hold a mine. `Safe` and `Mine` are proven, never rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    Open,
    Safe,
    Mine,
    Maybe(f64),
}

impl Chance {
    /// From the layouts with a mine on the button and those without.
    fn from_counts(mined: Big, clear: Big) -> Chance {
        let mut all = mined;
        all += clear;
        match (mined.is_zero(), clear.is_zero()) {
            (true, _) => Chance::Safe,
            (_, true) => Chance::Mine,
            _ => Chance::Maybe(mined.over(all).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)),
        }
    }

    /// The probability of no mine.
    fn safety(self) -> f64 {
        match self {
            Chance::Open | Chance::Safe => 1.0,
            Chance::Mine => 0.0,
            Chance::Maybe(mine) => 1.0 - mine,
        }
    }
}

/// The chance of every button.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub chances: Vec<Chance>,
    /// False if the position is past the work limit, so that each `Maybe` is an estimate.
    pub exact: bool,
}

/// What a hint says about its button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Safe,
    Mine,
    Guess,
}

/// A move and its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub verdict: Verdict,
    pub index: usize,
    /// Never empty.
    pub steps: Vec<ProofStep>,
}

impl Hint {
    /// A hint of one step that marks nothing.
    pub fn plain(verdict: Verdict, index: usize, why: String) -> Hint {
        let step = ProofStep { text: why, marks: Vec::new(), earlier: Vec::new() };
        Hint { verdict, index, steps: vec![step] }
    }

    /// All the steps, on one line.
    pub fn why(&self) -> String {
        self.steps.iter().map(|step| step.text.as_str()).collect::<Vec<&str>>().join(" ")
    }
}

/// A sentence or two that can be checked by eye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofStep {
    pub text: String,
    /// The buttons that it speaks of, each once.
    pub marks: Vec<(usize, Role)>,
    /// The other buttons that earlier steps have decided, as far as that still holds.
    pub earlier: Vec<(usize, Role)>,
}

/// What a button is to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Number,
    SecondNumber,
    /// One of "those numbers", which earlier steps have added up.
    Tallied,
    /// A place that two numbers share.
    Shared,
    /// Any other covered place that the step counts.
    Place,
    Mine,
    Safe,
    /// These two hold only under the proof's supposition.
    SupposedMine,
    SupposedSafe,
}
