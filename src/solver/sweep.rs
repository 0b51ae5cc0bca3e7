//! Plans the order in which a region's buttons are decided.
//!
//! A number is *active* from when the first of its neighbors is decided until the last one is.
//! Counting costs about twice as much for each number that is active at the same time, so a good
//! order matters more than anything else.

use super::knowledge::{Knowledge, Patch, Spot};

/// The mines that each active number has got so far, in four bits each.
pub type NodeKey = u128;

/// Unknown buttons that touch the same numbers. Only how many of them are mines matters, not
/// which, so they are decided together.
pub struct Bundle {
    pub spots: Patch,
    /// For each of those numbers: its shift in a key, its need, and its neighbors still to come.
    numbers: Vec<(u32, i8, i8)>,
}

impl Bundle {
    /// The key that follows `key`, if the bundle can hold this many mines. No number may get too
    /// many, or too few for its other neighbors to make up.
    pub fn after(&self, mut key: NodeKey, mines: u8) -> Option<NodeKey> {
        for &(shift, need, later) in &self.numbers {
            let missing = need - (key >> shift & 15) as i8 - mines as i8;
            if !(0..=later).contains(&missing) {
                return None;
            }
            key = if later == 0 {
                key & !(15 << shift)
            } else {
                key + (NodeKey::from(mines) << shift)
            };
        }
        Some(key)
    }
}

struct Active {
    number: Spot,
    shift: u32,
    undecided: Patch,
    /// How many numbers would become active if this one were finished.
    sleeping: usize,
}

/// The bundles in the order to decide them, from the last of `numbers` on. Gives `None` if more
/// numbers would be active at once than a key holds.
pub fn plan(known: &Knowledge, numbers: &[Spot]) -> Option<Vec<Bundle>> {
    // Numbers that become active together do so in the order of `numbers`, which settles ties.
    let mut ranks: Vec<(Spot, u64)> = numbers.iter().copied().zip(0..).collect();
    ranks.sort_by_cached_key(|&(number, _)| number as u64);
    let (mut bundles, mut active) = (Vec::with_capacity(64), Vec::<Active>::with_capacity(8));
    let mut to_decide = known.unknown_around(*numbers.last()?);
    while let Some(first) = to_decide.min() {
        let spots = to_decide.only(|spot| known.numbers_at(spot).eq(known.numbers_at(first)));
        let mut touched: Vec<Spot> = known.numbers_at(first).collect();
        touched.sort_by_cached_key(|&number| ranks[ranks.partition_point(|it| it.0 < number)].1);
        let mut bundle = Bundle { spots, numbers: Vec::new() };
        for number in touched {
            let at = active.iter().position(|it| it.number == number);
            let at = at.or_else(|| wake(known, number, &mut active))?;
            let Active { shift, undecided, .. } = &mut active[at];
            *undecided = undecided.only(|spot| !spots.into_iter().any(|decided| decided == spot));
            bundle.numbers.push((*shift, known.cells[number].need, undecided.len() as i8));
        }
        bundles.push(bundle);
        active.retain(|it| it.undecided.mask != 0);
        to_decide.mask &= !spots.mask;
        if to_decide.mask == 0 {
            // Greedily finish the active number that makes the fewest others active.
            let next = active.iter().min_by_key(|it| it.sleeping);
            to_decide = next.map_or(to_decide, |next| next.undecided);
        }
    }
    Some(bundles)
}

/// Adds a number to `active` and gives its place there, if a key has room for it.
fn wake(known: &Knowledge, number: Spot, active: &mut Vec<Active>) -> Option<usize> {
    let taken = active.iter().fold(0, |bits: NodeKey, it| bits | 15 << it.shift);
    let shift = Some(taken.trailing_ones()).filter(|&shift| shift < NodeKey::BITS)?;
    let mut sleeping = 0;
    for (partner, _) in known.partners(number) {
        match active.iter_mut().find(|it| it.number == partner) {
            Some(partner) => partner.sleeping -= 1,
            None => sleeping += 1,
        }
    }
    active.push(Active { number, shift, undecided: known.unknown_around(number), sleeping });
    Some(active.len() - 1)
}
