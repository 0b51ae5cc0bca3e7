//! Plans the order in which a region's buttons are decided.
//!
//! A number is *active* from when the first of its neighbors is decided until the last one is.
//! Counting costs about twice as much for each number that is active at the same time, so a good
//! order matters more than anything else.

use super::knowledge::{Knowledge, Spot};

/// The most numbers that can be active at once: each takes four bits of a `u128`.
const SLOTS: usize = 32;

/// Up to eight items, with no allocation. Nothing has more than eight neighbors.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[self.len()] = item as u32;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len()].iter().map(|&item| item as usize)
    }
}

/// Unknown buttons that touch the same numbers. Only how many of them are mines matters, not
/// which, so they are decided together.
#[derive(Clone, Copy)]
pub struct Bundle {
    pub spots: Few,
    /// Places in the region's list of numbers.
    pub numbers: Few,
}

/// The groups in the order to decide them, and the slot that is each number's own while it is
/// active. Starts from the last of `numbers`. Gives `None` if too many would be active at once.
pub fn plan(known: &Knowledge, numbers: &[Spot]) -> Option<(Vec<Bundle>, Vec<usize>)> {
    let groups = groups(known, numbers);
    let mut groups_of = vec![Few::default(); numbers.len()];
    for (id, group) in groups.iter().enumerate() {
        group.numbers.iter().for_each(|number| groups_of[number].push(id));
    }

    const NOT_YET: usize = usize::MAX;
    let mut order = Vec::with_capacity(groups.len());
    let mut slots = vec![NOT_YET; numbers.len()];
    let mut done = vec![false; groups.len()];
    let mut active: Vec<usize> = Vec::with_capacity(SLOTS);
    let mut starts = (0..numbers.len()).rev();
    loop {
        // Greedily finish the active number that makes the fewest others active.
        let cost = |&number: &usize| {
            let mut woken = [0; 24];
            let mut count = 0;
            for id in groups_of[number].iter().filter(|&id| !done[id]) {
                for other in groups[id].numbers.iter() {
                    if slots[other] == NOT_YET && !woken[..count].contains(&other) {
                        woken[count] = other;
                        count += 1;
                    }
                }
            }
            count
        };
        let next = active.iter().copied().min_by_key(cost);
        let Some(next) = next.or_else(|| starts.find(|&number| slots[number] == NOT_YET)) else {
            return Some((order, slots));
        };
        for id in groups_of[next].iter() {
            if std::mem::replace(&mut done[id], true) {
                continue;
            }
            order.push(groups[id]);
            for number in groups[id].numbers.iter() {
                if slots[number] == NOT_YET {
                    let taken = active.iter().fold(0u32, |bits, &n| bits | 1 << slots[n]);
                    slots[number] = Some(taken.trailing_ones() as usize).filter(|&s| s < SLOTS)?;
                    active.push(number);
                }
            }
            active.retain(|&number| groups_of[number].iter().any(|id| !done[id]));
        }
    }
}

fn groups(known: &Knowledge, numbers: &[Spot]) -> Vec<Bundle> {
    let mut links = Vec::with_capacity(4 * numbers.len());
    for (id, &number) in numbers.iter().enumerate() {
        links.extend(known.unknown_around(number).map(|spot| (spot, id)));
    }
    links.sort_unstable();

    let mut groups: Vec<Bundle> = Vec::with_capacity(links.len());
    let mut led_by = vec![Few::default(); numbers.len()]; // Each group, under its first number.
    for links in links.chunk_by(|a, b| a.0 == b.0) {
        let (spot, first) = links[0];
        let mut numbers = Few::default();
        links.iter().for_each(|&(_, id)| numbers.push(id));
        let twin = led_by[first].iter().find(|&id| groups[id].numbers == numbers);
        let id = twin.unwrap_or_else(|| {
            led_by[first].push(groups.len());
            groups.push(Bundle { spots: Few::default(), numbers });
            groups.len() - 1
        });
        groups[id].spots.push(spot);
    }
    groups
}
