//! Exact odds: the share of all layouts that have a mine on each button.
//!
//! Regions affect each other only through the total mine count. So each is counted alone, by how
//! many mines it uses, and then weighed by the ways to put the other mines everywhere else.
//! The *spare* mines are those that are left when every region has its least.

use super::big::{Big, add_times, dot};
use super::budget::{Budget, WORK_LIMIT};
use super::chance::{Chance, Odds};
use super::estimate::estimate;
use super::knowledge::{Belief, Knowledge};
use super::patch::Spot;
use super::position::{NoLayout, Position};
use super::region::Region;

/// The work that `odds` keeps back for each number, since an estimate takes time too.
const ESTIMATE_PRICE: u64 = 200;
/// The work of copying and scanning one square of the board.
const COPY_PRICE: usize = 8;

/// The chances of the unknown buttons.
pub struct Survey {
    /// The regions that were counted.
    pub regions: Vec<Region>,
    pub border: Vec<(Spot, Chance)>,
    /// The buttons of the interior share one chance. It is `Open` if there are none.
    pub interior: Chance,
    /// How many layouts fit, or `None` if the chances are estimates.
    pub layouts: Option<Big>,
}

impl Survey {
    /// Each spot's probability of no mine.
    pub fn safety_by_spot(&self, known: &Knowledge) -> Vec<f64> {
        self.by_spot(known, Chance::safety)
    }

    fn by_spot<T: Copy>(&self, known: &Knowledge, convert: impl Fn(Chance) -> T) -> Vec<T> {
        // A table is quicker than a `match`, whose branches the processor could not predict.
        let mut by_belief = [convert(Chance::Open); 5];
        by_belief[Belief::Unknown as usize] = convert(self.interior);
        by_belief[Belief::Safe as usize] = convert(Chance::Safe);
        by_belief[Belief::Mine as usize] = convert(Chance::Mine);
        let mut values: Vec<T> =
            known.squares.iter().map(|square| by_belief[square.belief as usize]).collect();
        for &(spot, chance) in &self.border {
            values[spot] = convert(chance);
        }
        values
    }

    /// Settles the buttons that are proven safe or a mine.
    pub fn settle(&self, known: &mut Knowledge) {
        for &(spot, chance) in &self.border {
            known.settle_if_certain(spot, chance);
        }
        if matches!(self.interior, Chance::Safe | Chance::Mine) {
            for spot in known.spots() {
                if known.is_interior(spot) {
                    known.settle_if_certain(spot, self.interior);
                }
            }
        }
    }
}

/// The chance of a mine under each button, taking every layout that fits as equally likely.
pub fn odds(position: &Position) -> Result<Odds, NoLayout> {
    let mut known = Knowledge::new(position)?;
    known.deduce()?;
    let kept_back = (ESTIMATE_PRICE * known.frontier().count() as u64).min(WORK_LIMIT / 2);
    let survey = survey(&known, &mut Budget::new(WORK_LIMIT - kept_back))?;
    let mut chances = survey.by_spot(&known, |chance| chance);
    // Drop the margin in place, since a large board's list is slow to copy.
    for (index, spot) in known.spots().enumerate() {
        chances[index] = chances[spot];
    }
    chances.truncate(position.grid.area());
    Ok(Odds { chances, exact: survey.layouts.is_some() })
}

/// Counts each region alone, then brings in the mine count.
pub fn survey(known: &Knowledge, budget: &mut Budget) -> Result<Survey, NoLayout> {
    // Small ones first, so that one huge region cannot use up the budget of all the rest.
    let mut sets = numbers_by_region(known);
    sets.sort_by_key(Vec::len);
    let mut regions = Vec::new();
    let mut uncounted = Vec::new();
    for numbers in sets {
        match Region::count(known, &numbers, budget) {
            Some(region) if region.layouts.is_empty() => {
                return Err(known.contradiction_at(numbers[0]));
            }
            Some(region) => regions.push(region),
            None => uncounted.extend(numbers),
        }
    }

    let mut least = known.proven_mines;
    let mut spare_room = 0; // How many spare mines the regions can take.
    let mut outside = known.unknown; // The unknown buttons that are in no counted region.
    for region in &regions {
        least += region.least;
        spare_room += region.layouts.len() - 1;
        outside -= region.size();
    }
    let most = least + spare_room + outside;
    let mines = known.mines;
    if mines < least {
        return Err(NoLayout::TooFewMines { mines, least });
    }
    if mines > most {
        return Err(NoLayout::TooManyMines { mines, most });
    }

    let spare = mines - least;
    if uncounted.is_empty() && budget.spend(spare_room, 2 * spare_room).is_some() {
        return join_regions(regions, spare, outside).ok_or(NoLayout::WrongMineCount { mines });
    }
    uncounted.sort_unstable(); // Reading order is kinder to the processor's cache.
    let rough = estimate(known, &regions, &uncounted, spare, outside);
    Ok(Survey { regions, border: rough.border, interior: rough.interior, layouts: None })
}

/// A position that might come about, counted exactly.
pub struct Supposition {
    pub known: Knowledge,
    pub survey: Survey,
    pub layouts: Big,
}

pub enum NotCounted {
    /// No layout fits.
    Impossible,
    OutOfBudget,
}

/// Counts the layouts that would be left after `change`.
pub fn survey_after(
    known: &Knowledge,
    budget: &mut Budget,
    change: impl FnOnce(&mut Knowledge),
) -> Result<Supposition, NotCounted> {
    budget.spend(known.squares.len(), COPY_PRICE).ok_or(NotCounted::OutOfBudget)?;
    let mut known = known.clone();
    change(&mut known);
    known.deduce().map_err(|_| NotCounted::Impossible)?;
    let survey = survey(&known, budget).map_err(|_| NotCounted::Impossible)?;
    let layouts = survey.layouts.ok_or(NotCounted::OutOfBudget)?;
    Ok(Supposition { known, survey, layouts })
}

/// The exact chances, given the size of the interior. `None` if no layout has `spare` spare mines.
///
/// The regions are the leaves of a binary tree. Its root is node 1, and node `i` has the children
/// `2i` and `2i + 1`. Counts go up the tree, and weights come down it.
fn join_regions(regions: Vec<Region>, spare: usize, interior: usize) -> Option<Survey> {
    let first_leaf = regions.len().max(1);
    let ways = ways_under_nodes(&regions, first_leaf);

    // `weights[i][k]` counts the ways to put all other mines outside the regions under node `i`,
    // when those use `k` spare mines. For the root, outside means the interior.
    let mut weights = vec![Vec::new(); ways.len()];
    weights[1] = vec![Big::ZERO; ways[1].len()];
    let mut mined = Big::ZERO;
    let mut clear = Big::ZERO;
    let mut picks = Big::ONE; // The ways to put `inside` mines in the interior.
    for inside in 0..=spare.min(interior) {
        if let Some(&count) = ways[1].get(spare - inside) {
            weights[1][spare - inside] = picks;
            mined += count * picks * Big::new(inside as f64);
            clear += count * picks * Big::new((interior - inside) as f64);
        }
        picks = picks * Big::new((interior - inside) as f64 / (inside + 1) as f64);
    }
    let layouts = dot(&ways[1], &weights[1]);
    if layouts.is_zero() {
        return None;
    }
    for node in 2..ways.len() {
        let sibling = &ways[node ^ 1];
        let parent = &weights[node / 2];
        weights[node] = (0..ways[node].len()).map(|used| dot(sibling, &parent[used..])).collect();
    }

    let mut border = Vec::new();
    for (region, weights) in regions.iter().zip(&weights[first_leaf..]) {
        region.append_chances(weights, &mut border);
    }
    let interior = if interior == 0 { Chance::Open } else { Chance::from_counts(mined, clear) };
    Some(Survey { regions, border, interior, layouts: Some(layouts) })
}

/// `ways[i][k]` counts the layouts of the regions under node `i` that use `k` spare mines.
fn ways_under_nodes(regions: &[Region], first_leaf: usize) -> Vec<Vec<Big>> {
    let mut ways = vec![Vec::new(); 2 * first_leaf];
    ways[first_leaf] = vec![Big::ONE]; // With no region at all, there is one way to use no mines.
    for (leaf, region) in ways[first_leaf..].iter_mut().zip(regions) {
        leaf.clone_from(&region.layouts);
    }
    for node in (1..first_leaf).rev() {
        let left = &ways[2 * node];
        let right = &ways[2 * node + 1];
        let mut both = vec![Big::ZERO; left.len() + right.len() - 1];
        for (used, &count) in left.iter().enumerate() {
            add_times(&mut both[used..], right, count);
        }
        ways[node] = both;
    }
    ways
}

/// The numbers of each region.
pub fn numbers_by_region(known: &Knowledge) -> Vec<Vec<Spot>> {
    let mut seen = vec![false; known.squares.len()];
    let mut regions = Vec::new();
    for number in known.frontier() {
        if !seen[number] {
            regions.push(linked_numbers(known, vec![number], &mut seen, usize::MAX));
        }
    }
    regions
}

/// Extends `numbers` with those linked to them, nearest first, until there are `enough`.
/// Marks them all in `seen`.
pub fn linked_numbers(
    known: &Knowledge,
    mut numbers: Vec<Spot>,
    seen: &mut [bool],
    enough: usize,
) -> Vec<Spot> {
    for &number in &numbers {
        seen[number] = true;
    }
    let mut next = 0;
    while next < numbers.len() && numbers.len() < enough {
        for partner in known.partners(numbers[next]) {
            if !seen[partner.spot] {
                seen[partner.spot] = true;
                numbers.push(partner.spot);
            }
        }
        next += 1;
    }
    numbers
}
