//! Perfect play when few layouts are left: lists them all, and searches for the guess that goes on
//! to win in the most of them.
//!
//! The unknown buttons are numbered from 0, and a layout is a `u64` with a bit set for each mine.

use super::big::Big;
use super::budget::Budget;
use super::census::numbers_by_region;
use super::knowledge::{Belief, Knowledge};
use super::patch::Spot;
use super::region::Region;
use std::collections::HashMap;

/// As many as a `u64` has bits. That also bounds the depth of the search.
const MAX_BUTTONS: usize = 64;
const MAX_LAYOUTS: f64 = 500.0;
const MAX_WORK: u64 = 5_000_000;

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
    if known.unknown > MAX_BUTTONS || layouts.to_f64() > MAX_LAYOUTS {
        return None;
    }
    let mut spots: Vec<Spot> = known.all(Belief::Unknown).collect();
    // The border comes first, since its numbers rule layouts out early.
    spots.sort_by_key(|&spot| known.is_interior(spot));
    solve(known, &spots, known.unproven_mines(), &mut Budget::new(MAX_WORK))
}

/// A region that touches no other unknown button and has a fixed number of mines is a game of its
/// own. Nothing that happens elsewhere can help it.
pub fn walled_off_area(known: &Knowledge) -> Option<BestPlay> {
    let mut budget = Budget::new(MAX_WORK);
    let regions = numbers_by_region(known);
    regions.iter().find_map(|numbers| solve_if_walled_off(known, numbers, &mut budget))
}

fn solve_if_walled_off(
    known: &Knowledge,
    numbers: &[Spot],
    budget: &mut Budget,
) -> Option<BestPlay> {
    let mut spots: Vec<Spot> =
        numbers.iter().flat_map(|&number| known.unknown_around(number)).collect();
    spots.sort_unstable();
    spots.dedup();
    let touches_outside =
        |&spot: &Spot| known.unknown_around(spot).any(|neighbor| !spots.contains(&neighbor));
    if spots.len() > MAX_BUTTONS || spots.iter().any(touches_outside) {
        return None;
    }
    let region = Region::count(known, numbers, budget)?;
    let has_fixed_mines = region.layouts.len() == 1;
    if !has_fixed_mines || region.layouts[0].to_f64() > MAX_LAYOUTS {
        return None;
    }
    solve(known, &spots, region.least, budget)
}

/// So many of these buttons are mines.
struct Constraint {
    buttons: u64,
    mines: u32,
}

/// Plays `spots`, which hold `mines` mines, perfectly. `None` if the budget runs out.
fn solve(known: &Knowledge, spots: &[Spot], mines: usize, budget: &mut Budget) -> Option<BestPlay> {
    let mut constraints = Vec::new();
    for number in known.frontier() {
        let buttons = neighbors_among(known, number, spots);
        if buttons != 0 {
            constraints.push(Constraint { buttons, mines: known.squares[number].need as u32 });
        }
    }
    let all_buttons = u64::MAX >> (MAX_BUTTONS - spots.len());
    constraints.push(Constraint { buttons: all_buttons, mines: mines as u32 });
    let layouts = list_layouts(spots.len(), &constraints, budget)?;

    let mut shows = Vec::new();
    for (button, &spot) in spots.iter().enumerate() {
        let neighbors = neighbors_among(known, spot, spots);
        let shown = |&layout: &u64| {
            if has_mine(layout, button) { MINE } else { (layout & neighbors).count_ones() as u8 }
        };
        shows.push(layouts.iter().map(shown).collect());
    }
    let mut search = EndgameSearch { shows, solved: HashMap::new(), budget };
    let all_layouts: Vec<u16> = (0..layouts.len() as u16).collect();
    let best = search.best_opening(&all_layouts)?;

    let losses =
        |&button: &usize| layouts.iter().filter(|&&layout| has_mine(layout, button)).count();
    let button = match best.button {
        Some(button) => button,
        // Only one layout can be won, so the safest button will do.
        None => (0..spots.len()).min_by_key(losses)?,
    };
    Some(BestPlay { spot: spots[button], wins: best.wins, layouts: layouts.len() })
}

fn has_mine(layout: u64, button: usize) -> bool {
    (layout >> button) & 1 == 1
}

/// A bit for each of `spots` that touches `center`.
fn neighbors_among(known: &Knowledge, center: Spot, spots: &[Spot]) -> u64 {
    let mut buttons = 0;
    for neighbor in known.unknown_around(center) {
        if let Some(button) = spots.iter().position(|&spot| spot == neighbor) {
            buttons |= 1 << button;
        }
    }
    buttons
}

/// Every layout of so many buttons that meets all the constraints.
fn list_layouts(
    buttons: usize,
    constraints: &[Constraint],
    budget: &mut Budget,
) -> Option<Vec<u64>> {
    let mut layouts = vec![0u64];
    for button in 0..buttons {
        budget.spend(2 * layouts.len(), constraints.len())?;
        layouts = layouts.iter().flat_map(|&layout| [layout | 1 << button, layout]).collect();
        for constraint in constraints {
            // In two shifts, because one shift by 64 would overflow.
            let undecided = (constraint.buttons >> button >> 1).count_ones();
            let possible = constraint.mines.saturating_sub(undecided)..=constraint.mines;
            layouts.retain(|layout| possible.contains(&(layout & constraint.buttons).count_ones()));
        }
    }
    Some(layouts)
}

/// The button that perfect play opens first, and in how many layouts it wins.
struct BestOpening {
    /// `None` if no button wins more than a blind bet on one layout.
    button: Option<usize>,
    wins: usize,
}

/// A button that is worth trying. The one that is a mine in the fewest layouts sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TrialOpening {
    losses: usize,
    button: usize,
}

/// It names a layout by its position in the list. Its methods give `None` if the budget runs out.
struct EndgameSearch<'a> {
    /// What each button shows in each layout, not counting the mines already proven.
    shows: Vec<Vec<u8>>,
    /// The wins of each set of layouts met so far.
    solved: HashMap<Vec<u16>, usize>,
    budget: &'a mut Budget,
}

impl EndgameSearch<'_> {
    fn best_opening(&mut self, layouts: &[u16]) -> Option<BestOpening> {
        self.budget.spend(self.shows.len(), layouts.len() + 4)?;
        let mut best = BestOpening { button: None, wins: 1 };
        for TrialOpening { losses, button } in self.openings_to_try(layouts) {
            // Start from a win in every other layout, and stop as soon as this cannot be the best.
            let mut wins = layouts.len() - losses;
            if wins <= best.wins {
                break;
            }
            let mut by_number: [Vec<u16>; MINE as usize + 1] = Default::default();
            for &layout in layouts {
                let shown = self.shows[button][usize::from(layout)];
                by_number[usize::from(shown)].push(layout);
            }
            for alike in &by_number[..usize::from(MINE)] {
                if wins > best.wins {
                    wins -= alike.len() - self.wins(alike)?;
                }
            }
            if wins > best.wins {
                best = BestOpening { button: Some(button), wins };
            }
            if losses == 0 {
                break; // A safe move can do no harm, so no other can be better.
            }
        }
        Some(best)
    }

    /// Safest first. A button that can show only one number tells nothing, so it can wait.
    fn openings_to_try(&self, layouts: &[u16]) -> Vec<TrialOpening> {
        let mut openings = Vec::new();
        for (button, shows) in self.shows.iter().enumerate() {
            let mut losses = 0;
            let mut seen = 0u32; // A bit for each thing that it can show.
            for &layout in layouts {
                let shown = shows[usize::from(layout)];
                losses += usize::from(shown == MINE);
                seen |= 1 << shown;
            }
            let numbers = seen & !(1 << MINE);
            if numbers.count_ones() > 1 {
                openings.push(TrialOpening { losses, button });
            }
        }
        openings.sort_unstable();
        openings
    }

    /// In how many of these layouts perfect play wins.
    fn wins(&mut self, layouts: &[u16]) -> Option<usize> {
        if layouts.len() < 2 {
            return Some(layouts.len());
        }
        if let Some(&wins) = self.solved.get(layouts) {
            return Some(wins);
        }
        let wins = self.best_opening(layouts)?.wins;
        self.solved.insert(layouts.to_vec(), wins);
        Some(wins)
    }
}
