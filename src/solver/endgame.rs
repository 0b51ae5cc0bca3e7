//! Perfect play when few layouts are left: lists them all, and searches for the guess that goes on
//! to win in the most of them.

use super::big::Big;
use super::budget::Budget;
use super::census::linked_sets;
use super::knowledge::{Belief, Knowledge, Spot};
use super::region::Region;
use std::collections::HashMap;

/// A layout is the bits of a `u64`. That also bounds the depth of the search.
const MOST_BUTTONS: usize = 64;
const MOST_LAYOUTS: f64 = 500.0;
const MOST_WORK: u64 = 5_000_000;

/// Stands for a mine among the numbers that a button can show.
const MINE: u8 = 9;

/// The best guess, and in how many of the layouts perfect play goes on to win.
pub struct BestPlay {
    pub spot: Spot,
    pub wins: usize,
    pub layouts: usize,
}

/// `None` if there are too many layouts.
pub fn whole_board(known: &Knowledge, layouts: Big) -> Option<BestPlay> {
    if known.unknown > MOST_BUTTONS || layouts.over(Big::ONE) > MOST_LAYOUTS {
        return None;
    }
    let mut spots: Vec<Spot> = known.all(Belief::Unknown).collect();
    spots.sort_by_cached_key(|&spot| u64::from(known.is_interior(spot)));
    solve(known, &spots, known.mines - known.proven_mines, &mut Budget(MOST_WORK))
}

/// A region that touches no other unknown button and has a fixed number of mines is a game of its
/// own. Nothing that happens elsewhere can help it.
pub fn pocket(known: &Knowledge) -> Option<BestPlay> {
    let budget = &mut Budget(MOST_WORK);
    linked_sets(known).find_map(|numbers| {
        let mut spots: Vec<Spot> = numbers.iter().flat_map(|&n| known.unknown_around(n)).collect();
        spots.sort_unstable();
        spots.dedup();
        let is_inside = |&spot: &Spot| known.unknown_around(spot).all(|n| spots.contains(&n));
        if spots.len() > MOST_BUTTONS || !spots.iter().all(is_inside) {
            return None;
        }
        let region = Region::count(known, &numbers, budget)?;
        let is_small =
            matches!(region.layouts[..], [count] if count.over(Big::ONE) <= MOST_LAYOUTS);
        is_small.then(|| solve(known, &spots, region.least, budget))?
    })
}

fn solve(known: &Knowledge, spots: &[Spot], mines: usize, budget: &mut Budget) -> Option<BestPlay> {
    let around = |spot: Spot| {
        let bits = known.unknown_around(spot).filter_map(|n| spots.iter().position(|&s| s == n));
        bits.fold(0u64, |mask, bit| mask | 1 << bit)
    };
    let mut sums: Vec<_> =
        known.frontier().map(|n| (around(n), known.cells[n].need as u32)).collect();
    sums.retain(|&(mask, _)| mask != 0);
    sums.push((u64::MAX >> (64 - spots.len()), mines as u32));
    let layouts = list_layouts(spots.len(), &sums, budget)?;

    let shows = spots.iter().enumerate().map(|(bit, &spot)| {
        let mask = around(spot);
        let shown = |&mines: &u64| {
            if mines >> bit & 1 == 1 { MINE } else { (mines & mask).count_ones() as u8 }
        };
        layouts.iter().map(shown).collect()
    });
    let mut search = Search { shows: shows.collect(), solved: HashMap::new(), budget };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (wins, button) = search.best(&all)?;
    // Where only one layout can be won, any button that is safe in some layout will do.
    let deaths = |button: &usize| layouts.iter().filter(|&mines| mines >> button & 1 == 1).count();
    let button = button.or_else(|| (0..spots.len()).min_by_key(deaths))?;
    Some(BestPlay { spot: spots[button], wins, layouts: layouts.len() })
}

/// Every way to set `buttons` bits so that each mask in `sums` has its number of them.
fn list_layouts(buttons: usize, sums: &[(u64, u32)], budget: &mut Budget) -> Option<Vec<u64>> {
    let mut layouts = vec![0u64];
    for bit in 0..buttons {
        budget.spend(2 * layouts.len(), sums.len())?;
        layouts = layouts.iter().flat_map(|&mines| [mines | 1 << bit, mines]).collect();
        for &(mask, need) in sums {
            let undecided = (mask >> bit >> 1).count_ones();
            let possible = need.saturating_sub(undecided)..=need;
            layouts.retain(|mines| possible.contains(&(mines & mask).count_ones()));
        }
    }
    Some(layouts)
}

struct Search<'a> {
    /// What each button shows in each layout, not counting the mines already proven.
    shows: Vec<Vec<u8>>,
    /// The wins of each set of layouts met so far.
    solved: HashMap<Vec<u16>, usize>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// In how many of these layouts perfect play wins, and the button that it opens first.
    fn best(&mut self, layouts: &[u16]) -> Option<(usize, Option<usize>)> {
        self.budget.spend(self.shows.len(), layouts.len() + 4)?;
        let mut moves = Vec::new();
        for (button, shows) in self.shows.iter().enumerate() {
            let (mut deaths, mut numbers) = (0, 0u32);
            for &layout in layouts {
                deaths += usize::from(shows[usize::from(layout)] == MINE);
                numbers |= 1 << shows[usize::from(layout)];
            }
            // A button that can show only one number tells nothing, so it can wait.
            if (numbers & !(1 << MINE)).count_ones() > 1 {
                moves.push((deaths, button));
            }
        }
        moves.sort_unstable();

        // With nothing to learn, the player bets on one layout and wins in that one.
        let mut best = (1, None);
        for (deaths, button) in moves {
            // Start from a win in every survivor, and stop as soon as this cannot be the best.
            let mut wins = layouts.len() - deaths;
            if wins <= best.0 {
                break;
            }
            let mut parts: [Vec<u16>; MINE as usize + 1] = Default::default();
            for &layout in layouts {
                parts[usize::from(self.shows[button][usize::from(layout)])].push(layout);
            }
            for part in &parts[..usize::from(MINE)] {
                if wins > best.0 {
                    wins -= part.len() - self.wins(part)?;
                }
            }
            if wins > best.0 {
                best = (wins, Some(button));
            }
            if deaths == 0 {
                break; // A safe move can do no harm, so no other can be better.
            }
        }
        Some(best)
    }

    fn wins(&mut self, layouts: &[u16]) -> Option<usize> {
        if layouts.len() < 2 {
            return Some(layouts.len());
        } else if let Some(&wins) = self.solved.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best(layouts)?;
        self.solved.insert(layouts.to_vec(), wins);
        Some(wins)
    }
}
