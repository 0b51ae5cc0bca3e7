//! Coin tosses: two ways to fill a few buttons that no number can ever tell apart.
//!
//! A toss has two *sides*: the buttons of one are mines, and those of the other are safe. A
//! covered button whose number would tell which is a *wall*. The toss is real only if all of its
//! walls are mines.
//!
//! Half of the layouts that hold a toss are lost, whatever the player does. So a guess that fails
//! mostly in such layouts costs less than its chance of a mine suggests. That is its *relief*.

use super::big::Big;
use super::budget::Budget;
use super::census::survey_after;
use super::knowledge::{Belief, Knowledge};
use super::patch::Spot;

const MAX_BUTTONS: usize = 10;
const MAX_WALLS: usize = 3;

/// The work of trying one more button in a toss.
const TRY_PRICE: usize = 100;

/// A toss whose walls are less likely than this is not worth counting.
const MIN_CHANCE: f64 = 0.015;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Toss {
    walls: Vec<Spot>,
    buttons: Vec<TossButton>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TossButton {
    spot: Spot,
    /// 1 or -1.
    side: i8,
}

/// By spot, the share by which tosses raise the worth of a guess there, or lower it.
pub fn relief(known: &Knowledge, safety: &[f64], layouts: Big, budget: &mut Budget) -> Vec<f64> {
    let mut relief = vec![0.0; safety.len()];
    for toss in find_tosses(known, budget) {
        let chance_of_walls: f64 = toss.walls.iter().map(|&wall| 1.0 - safety[wall]).product();
        if chance_of_walls < MIN_CHANCE {
            continue;
        }
        let Ok(one_way) = survey_after(known, budget, |next| toss.settle_one_way(next)) else {
            continue;
        };
        // Take the lost layouts away from all layouts, and from those that a guess survives.
        let lost = one_way.layouts.divided_by(layouts);
        let mut survives = one_way.survey.safety_by_spot(&one_way.known);
        // A guess at the toss itself has paid for it already.
        for button in &toss.buttons {
            survives[button.spot] = 0.0;
        }
        for spot in known.spots().filter(|&spot| safety[spot] > 0.0) {
            relief[spot] += lost / (1.0 - lost) * (1.0 - survives[spot] / safety[spot]);
        }
    }
    relief
}

impl Toss {
    fn settle_one_way(&self, known: &mut Knowledge) {
        for &wall in &self.walls {
            known.settle(wall, Belief::Mine);
        }
        for button in &self.buttons {
            known.settle(button.spot, if button.side > 0 { Belief::Mine } else { Belief::Safe });
        }
    }
}

/// Finds pairs, 2×2 boxes, and the chains that numbers link them into. Those with no walls first.
fn find_tosses(known: &Knowledge, budget: &mut Budget) -> Vec<Toss> {
    let change = vec![0; known.squares.len()];
    let mut search = TossSearch { known, budget, buttons: Vec::new(), change, found: Vec::new() };
    let one_side = |spot| TossButton { spot, side: 1 };
    let other_side = |spot| TossButton { spot, side: -1 };
    // A button with only unknown neighbors would need too many walls.
    for spot in known.spots().filter(|&spot| known.squares[spot].unknown < 8) {
        let [.., right, _, below, across] = known.neighbors(spot);
        if known.is_interior(spot) {
            search.try_with(&[one_side(spot), other_side(right)]);
            search.try_with(&[one_side(spot), other_side(below)]);
        } else {
            search.try_with(&[one_side(spot)]);
        }
        search.try_with(&[one_side(spot), other_side(right), other_side(below), one_side(across)]);
    }
    search.found.sort_unstable();
    search.found.dedup();
    search.found
}

/// Grows a toss a button at a time, and backtracks.
struct TossSearch<'a> {
    known: &'a Knowledge,
    budget: &'a mut Budget,
    /// The toss so far.
    buttons: Vec<TossButton>,
    /// By spot, how its number would change if the sides swapped their mines.
    change: Vec<i8>,
    found: Vec<Toss>,
}

impl TossSearch<'_> {
    /// Searches on with these buttons added, and then takes them out again.
    fn try_with(&mut self, added: &[TossButton]) {
        let are_free = added.iter().all(|button| self.is_free(button.spot));
        if !are_free || self.budget.spend(1, TRY_PRICE).is_none() {
            return;
        }
        self.buttons.extend(added);
        self.add_to_change(added, 1);
        self.grow();
        self.add_to_change(added, -1);
        self.buttons.truncate(self.buttons.len() - added.len());
    }

    fn add_to_change(&mut self, buttons: &[TossButton], times: i8) {
        for button in buttons {
            for neighbor in self.known.neighbors(button.spot) {
                self.change[neighbor] += button.side * times;
            }
        }
    }

    fn is_free(&self, spot: Spot) -> bool {
        self.known.is(spot, Belief::Unknown) && self.buttons.iter().all(|taken| taken.spot != spot)
    }

    /// An open number that would change needs another button, to make up for it.
    /// A covered one needs to be a wall.
    fn grow(&mut self) {
        let mut walls = Vec::new();
        let mut first_changed_number = None;
        for button in &self.buttons {
            for spot in self.known.neighbors(button.spot) {
                if self.change[spot] == 0 {
                    continue;
                }
                if self.known.is(spot, Belief::Open) {
                    first_changed_number.get_or_insert(spot);
                } else if self.is_free(spot) && !walls.contains(&spot) {
                    walls.push(spot);
                }
            }
        }
        match first_changed_number {
            Some(number) => self.make_up_for(number, walls.len()),
            None => self.keep_if_toss(walls),
        }
    }

    fn make_up_for(&mut self, number: Spot, walls: usize) {
        let size = self.buttons.len();
        let is_promising = size == 1 || (size < MAX_BUTTONS && walls <= MAX_WALLS + 1);
        if !is_promising {
            return;
        }
        // A toss is found from its first button in reading order, so earlier ones are left out.
        let first = self.buttons[0].spot;
        let side = -self.change[number].signum();
        for spot in self.known.unknown_around(number).filter(|&spot| spot > first) {
            self.try_with(&[TossButton { spot, side }]);
        }
    }

    /// The sides must be equally large, or the mine count would tell them apart.
    fn keep_if_toss(&mut self, mut walls: Vec<Spot>) {
        let imbalance: i8 = self.buttons.iter().map(|button| button.side).sum();
        if imbalance == 0 && walls.len() <= MAX_WALLS {
            let mut buttons = self.buttons.clone();
            buttons.sort_unstable();
            walls.sort_unstable();
            self.found.push(Toss { walls, buttons });
        }
    }
}
