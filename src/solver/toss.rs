//! Coin tosses: two ways to fill a few buttons that no number can ever tell apart.
//!
//! Half of the layouts that hold a toss are lost, whatever the player does. So a guess that fails
//! mostly in such layouts costs less than its chance of a mine suggests.

use super::Chance;
use super::big::Big;
use super::budget::Budget;
use super::census::survey_after;
use super::knowledge::{Belief, Knowledge, Spot};

const MOST_BUTTONS: usize = 10;
const MOST_WALLS: usize = 3;

/// A toss whose walls are less likely than this is not worth counting.
const LEAST_CHANCE: f64 = 0.015;

/// If all the walls are mines, the two sides can swap their mines unseen.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Toss {
    walls: Vec<Spot>,
    /// Each button, with 1 for one side and -1 for the other.
    sides: Vec<(Spot, i8)>,
}

/// By spot, the share by which tosses raise the worth of a guess there, or lower it.
pub fn relief(known: &Knowledge, safety: &[f64], layouts: Big, budget: &mut Budget) -> Vec<f64> {
    let mut relief = vec![0.0; safety.len()];
    for Toss { walls, sides } in tosses(known, budget) {
        if walls.iter().map(|&wall| 1.0 - safety[wall]).product::<f64>() < LEAST_CHANCE {
            continue;
        }
        let one_way = survey_after(known, budget, |next| {
            walls.iter().for_each(|&wall| next.settle(wall, Belief::Mine));
            for &(spot, side) in &sides {
                next.settle(spot, if side > 0 { Belief::Mine } else { Belief::Safe });
            }
        });
        let Some(Some((next, survey, count))) = one_way else { continue };
        // Take the lost layouts away from all layouts, and from those that a guess survives.
        // A guess at the toss itself has paid for it already.
        let (lost, mut survives) = (count.over(layouts), survey.by_spot(&next, Chance::safety));
        sides.iter().for_each(|&(spot, _)| survives[spot] = 0.0);
        for spot in known.spots().filter(|&spot| safety[spot] > 0.0) {
            relief[spot] += lost / (1.0 - lost) * (1.0 - survives[spot] / safety[spot]);
        }
    }
    relief
}

/// Finds pairs, 2×2 boxes, and the chains that numbers link them into. Those with no walls first.
fn tosses(known: &Knowledge, budget: &mut Budget) -> Vec<Toss> {
    let change = vec![0; known.cells.len()];
    let mut search = TossSearch { known, budget, sides: Vec::new(), change, found: Vec::new() };
    for spot in known.spots().filter(|&spot| known.cells[spot].unknown < 8) {
        let [.., right, _, below, across] = known.neighbors(spot);
        if known.is_interior(spot) {
            search.add(&[(spot, 1), (right, -1)]);
            search.add(&[(spot, 1), (below, -1)]);
        } else {
            search.add(&[(spot, 1)]);
        }
        search.add(&[(spot, 1), (right, -1), (below, -1), (across, 1)]);
    }
    search.found.sort_unstable();
    search.found.dedup();
    search.found
}

struct TossSearch<'a> {
    known: &'a Knowledge,
    budget: &'a mut Budget,
    sides: Vec<(Spot, i8)>,
    /// By spot, how a swap would change its number.
    change: Vec<i8>,
    found: Vec<Toss>,
}

impl TossSearch<'_> {
    fn add(&mut self, buttons: &[(Spot, i8)]) {
        if buttons.iter().all(|&(spot, _)| self.is_free(spot))
            && self.budget.spend(1, 100).is_some()
        {
            self.sides.extend(buttons);
            self.count(buttons, 1);
            self.grow();
            self.count(buttons, -1);
            self.sides.truncate(self.sides.len() - buttons.len());
        }
    }

    fn count(&mut self, buttons: &[(Spot, i8)], times: i8) {
        for &(spot, side) in buttons {
            self.known.neighbors(spot).into_iter().for_each(|at| self.change[at] += side * times);
        }
    }

    fn is_free(&self, spot: Spot) -> bool {
        self.known.is(spot, Belief::Unknown) && self.sides.iter().all(|&(taken, _)| taken != spot)
    }

    /// An open number that would change needs another button, to make up for it.
    /// A covered one needs to be a wall.
    fn grow(&mut self) {
        let (mut walls, mut number) = (Vec::new(), None);
        for spot in self.sides.iter().flat_map(|&(spot, _)| self.known.neighbors(spot)) {
            if self.change[spot] != 0 && self.known.is(spot, Belief::Open) {
                number = number.or(Some(spot));
            } else if self.change[spot] != 0 && self.is_free(spot) && !walls.contains(&spot) {
                walls.push(spot);
            }
        }
        let (size, first) = (self.sides.len(), self.sides[0].0);
        if let Some(number) = number {
            if size == 1 || size < MOST_BUTTONS && walls.len() <= MOST_WALLS + 1 {
                for spot in self.known.unknown_around(number).filter(|&spot| spot > first) {
                    self.add(&[(spot, -self.change[number].signum())]);
                }
            }
        } else if walls.len() <= MOST_WALLS && self.sides.iter().map(|it| it.1).sum::<i8>() == 0 {
            let mut sides = self.sides.clone();
            sides.sort_unstable();
            walls.sort_unstable();
            self.found.push(Toss { walls, sides });
        }
    }
}
