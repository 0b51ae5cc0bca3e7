//! The result of counting: a chance for each unknown button.

use super::Chance;
use super::big::Big;
use super::knowledge::{Belief, Knowledge, Spot};
use super::region::Region;

impl Chance {
    /// From the layouts with a mine on the button and those without.
    pub(super) fn from_counts(mined: Big, clear: Big) -> Chance {
        let mut all = mined;
        all += clear;
        match (mined.is_zero(), clear.is_zero()) {
            (true, _) => Chance::Safe,
            (_, true) => Chance::Mine,
            _ => Chance::Maybe(mined.over(all).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)),
        }
    }

    /// What it proves, if anything.
    pub(super) fn belief(self) -> Option<Belief> {
        match self {
            Chance::Safe => Some(Belief::Safe),
            Chance::Mine => Some(Belief::Mine),
            Chance::Open | Chance::Maybe(_) => None,
        }
    }

    /// The probability of no mine.
    pub(super) fn safety(self) -> f64 {
        match self {
            Chance::Open | Chance::Safe => 1.0,
            Chance::Mine => 0.0,
            Chance::Maybe(mine) => 1.0 - mine,
        }
    }
}

/// The chances of the unknown buttons.
pub struct Survey {
    /// Those that were counted.
    pub regions: Vec<Region>,
    /// Those that touch a number.
    pub border: Vec<(Spot, Chance)>,
    /// All the others share one chance. It is `Open` if there are none.
    pub interior: Chance,
    /// How many layouts fit, or `None` if the chances are estimates.
    pub layouts: Option<Big>,
}

impl Survey {
    /// Something `of` the chance of each spot.
    pub fn by_spot<T: Copy>(&self, known: &Knowledge, of: impl Fn(Chance) -> T) -> Vec<T> {
        let mut by_state = [of(Chance::Open); 5];
        by_state[Belief::Unknown as usize] = of(self.interior);
        by_state[Belief::Safe as usize] = of(Chance::Safe);
        by_state[Belief::Mine as usize] = of(Chance::Mine);
        let mut all: Vec<T> = known.cells.iter().map(|it| by_state[it.state as usize]).collect();
        self.border.iter().for_each(|&(spot, chance)| all[spot] = of(chance));
        all
    }

    /// The unknown buttons that are proven safe or a mine.
    pub fn certainties(&self, known: &Knowledge) -> Vec<(Spot, Belief)> {
        let mut found = certain(&self.border);
        if let Some(belief) = self.interior.belief() {
            found.extend(known.spots().filter(|&at| known.is_interior(at)).map(|at| (at, belief)));
        }
        found
    }
}

pub fn certain(chances: &[(Spot, Chance)]) -> Vec<(Spot, Belief)> {
    chances.iter().filter_map(|&(spot, chance)| Some((spot, chance.belief()?))).collect()
}
