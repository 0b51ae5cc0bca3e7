//! Plans the order in which a region's buttons are decided.
//!
//! A number is *active* from when the first of its neighbors is decided until the last one is.
//! Counting costs about twice as much for each number that is active at the same time, so a good
//! order matters more than anything else.

use super::knowledge::Knowledge;
use super::patch::{Patch, Spot};

/// The mines that each active number has got so far. Each has a *slot* of four bits.
pub type NodeKey = u128;

const SLOT: NodeKey = 0b1111;

/// Unknown buttons that touch the same numbers. Only how many of them are mines matters, not
/// which, so they are decided together.
pub struct Bundle {
    pub spots: Patch,
    numbers: Vec<TouchedNumber>,
}

/// One of the numbers that a bundle touches.
struct TouchedNumber {
    /// Where its slot begins.
    shift: u32,
    need: i8,
    /// How many of its neighbors are decided after this bundle.
    still_to_come: i8,
}

impl Bundle {
    /// The key that follows `key`, if the bundle can hold this many mines. No number may get too
    /// many, or too few for its other neighbors to make up.
    pub fn next_key(&self, mut key: NodeKey, mines: u8) -> Option<NodeKey> {
        for number in &self.numbers {
            let so_far = ((key >> number.shift) & SLOT) as i8;
            let missing = number.need - so_far - mines as i8;
            if missing < 0 || missing > number.still_to_come {
                return None;
            }
            if number.still_to_come == 0 {
                key &= !(SLOT << number.shift); // It is finished, and frees its slot.
            } else {
                key += NodeKey::from(mines) << number.shift;
            }
        }
        Some(key)
    }
}

struct ActiveNumber {
    spot: Spot,
    /// Where its slot begins.
    shift: u32,
    undecided: Patch,
    /// How many numbers would become active if this one were finished.
    inactive_partners: usize,
}

/// The bundles in the order to decide them, from the last of `numbers` on. Gives `None` if more
/// numbers would be active at once than a key holds.
pub fn plan(known: &Knowledge, numbers: &[Spot]) -> Option<Vec<Bundle>> {
    // Numbers that become active together do so in the order of `numbers`, which settles ties.
    let ranks = Ranks::new(numbers);
    let mut bundles = Vec::with_capacity(64);
    let mut active: Vec<ActiveNumber> = Vec::with_capacity(8);
    let mut to_decide = known.unknown_around(*numbers.last()?);
    while let Some(first) = to_decide.min() {
        let is_alike = |spot| known.numbers_around(spot).eq(known.numbers_around(first));
        let spots = to_decide.only(is_alike);
        let mut touched: Vec<Spot> = known.numbers_around(first).collect();
        touched.sort_by_key(|&number| ranks.of(number));

        let mut bundle = Bundle { spots, numbers: Vec::new() };
        for spot in touched {
            let number = activate(known, spot, &mut active)?;
            number.undecided = number.undecided.only(|neighbor| !spots.contains(neighbor));
            bundle.numbers.push(TouchedNumber {
                shift: number.shift,
                need: known.squares[spot].need,
                still_to_come: number.undecided.len() as i8,
            });
        }
        bundles.push(bundle);

        active.retain(|number| !number.undecided.is_empty());
        to_decide.mask &= !spots.mask;
        if to_decide.is_empty() {
            // Greedily finish the active number that makes the fewest others active.
            match active.iter().min_by_key(|number| number.inactive_partners) {
                Some(next) => to_decide = next.undecided,
                None => break,
            }
        }
    }
    Some(bundles)
}

/// Finds the number at `spot` in `active`, or adds it. Gives `None` if no slot is free.
fn activate<'a>(
    known: &Knowledge,
    spot: Spot,
    active: &'a mut Vec<ActiveNumber>,
) -> Option<&'a mut ActiveNumber> {
    if let Some(found) = active.iter().position(|number| number.spot == spot) {
        return Some(&mut active[found]);
    }
    let mut taken: NodeKey = 0;
    for number in active.iter() {
        taken |= SLOT << number.shift;
    }
    let shift = taken.trailing_ones();
    if shift == NodeKey::BITS {
        return None;
    }
    let mut inactive_partners = 0;
    for partner in known.partners(spot) {
        match active.iter_mut().find(|number| number.spot == partner.spot) {
            Some(number) => number.inactive_partners -= 1,
            None => inactive_partners += 1,
        }
    }
    let undecided = known.unknown_around(spot);
    active.push(ActiveNumber { spot, shift, undecided, inactive_partners });
    active.last_mut()
}

/// Tells quickly where in a list each of its numbers stands.
struct Ranks {
    /// Each number and its position in the list, sorted.
    by_spot: Vec<(Spot, usize)>,
}

impl Ranks {
    fn new(numbers: &[Spot]) -> Ranks {
        let mut by_spot: Vec<(Spot, usize)> = numbers.iter().copied().zip(0..).collect();
        by_spot.sort_unstable();
        Ranks { by_spot }
    }

    fn of(&self, number: Spot) -> usize {
        let found = self.by_spot.partition_point(|&(spot, _)| spot < number);
        let (_, rank) = self.by_spot[found];
        rank
    }
}
