//! How likely each button is to hold a mine.

use super::big::Big;

/// How likely a button is to hold a mine. `Safe` and `Mine` are proven, never rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    Open,
    Safe,
    Mine,
    Maybe(f64),
}

impl Chance {
    /// From the counts of the layouts with a mine on the button, and of those without.
    pub(crate) fn from_counts(mined: Big, clear: Big) -> Chance {
        if mined.is_zero() {
            return Chance::Safe;
        }
        if clear.is_zero() {
            return Chance::Mine;
        }
        let mut all = mined;
        all += clear;
        // Rounding must not make it look certain.
        Chance::Maybe(mined.divided_by(all).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }

    /// The probability of no mine.
    pub(crate) fn safety(self) -> f64 {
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
    /// In reading order.
    pub chances: Vec<Chance>,
    /// False if the position is past the work limit, so that each `Maybe` is an estimate.
    pub exact: bool,
}
