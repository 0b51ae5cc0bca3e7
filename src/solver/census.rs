//! Exact odds: the share of all layouts that have a mine on each button.
//!
//! Regions affect each other only through the total mine count. So each is counted alone, by how
//! many mines it uses, and then weighed by the ways to put the other mines everywhere else.

use super::big::{Big, add_times, dot};
use super::budget::{Budget, WORK_LIMIT};
use super::estimate::estimate;
use super::knowledge::{Belief, Knowledge, Spot};
use super::region::Region;
use super::{Chance, NoLayout, Odds, Position, no_layout};
use crate::plural::counted;

/// The work that `odds` keeps back for each number, since an estimate takes time too.
const FIT_PRICE: u64 = 200;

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

    /// Settles the buttons that are proven safe or a mine.
    pub fn settle(&self, known: &mut Knowledge) {
        self.border.iter().for_each(|&(spot, chance)| known.learn(spot, chance));
        if matches!(self.interior, Chance::Safe | Chance::Mine) {
            let interior: Vec<Spot> = known.spots().filter(|&at| known.is_interior(at)).collect();
            interior.into_iter().for_each(|spot| known.learn(spot, self.interior));
        }
    }
}

/// The chance of a mine under each button, taking every layout that fits as equally likely.
pub fn odds(position: &Position) -> Result<Odds, NoLayout> {
    let mut known = Knowledge::new(position)?;
    known.deduce()?;
    let set_aside = (FIT_PRICE * known.frontier().count() as u64).min(WORK_LIMIT / 2);
    let survey = survey(&known, &mut Budget(WORK_LIMIT - set_aside))?;
    let mut chances = survey.by_spot(&known, |chance| chance);
    known.spots().enumerate().for_each(|(index, spot)| chances[index] = chances[spot]);
    chances.truncate(position.grid.area());
    Ok(Odds { chances, exact: survey.layouts.is_some() })
}

/// Counts each region alone, then brings in the mine count.
pub fn survey(known: &Knowledge, budget: &mut Budget) -> Result<Survey, NoLayout> {
    // Small ones first, so that one monster cannot use up the budget of all the rest.
    let mut sets: Vec<Vec<Spot>> = linked_sets(known).collect();
    sets.sort_by_cached_key(|numbers| numbers.len() as u64);
    let (mut regions, mut uncounted) = (Vec::new(), Vec::new());
    for numbers in sets {
        match Region::count(known, &numbers, budget) {
            Some(region) if region.layouts.is_empty() => known.contradiction(numbers[0])?,
            Some(region) => regions.push(region),
            None => uncounted.extend(numbers),
        }
    }
    let sum = |each: fn(&Region) -> usize| regions.iter().map(each).sum::<usize>();
    let (mines, least) = (known.mines, known.proven_mines + sum(|region| region.least));
    let spread = sum(|region| region.layouts.len() - 1);
    let interior = known.unknown - sum(Region::size);
    let most = least + spread + interior;
    if mines < least {
        no_layout(format!("the numbers need at least {}, not {mines}", counted(least, "mine")))
    } else if mines > most {
        no_layout(format!("there is room for at most {}, not {mines}", counted(most, "mine")))
    } else if uncounted.is_empty() && budget.spend(spread, 2 * spread).is_some() {
        let cause = || format!("the numbers cannot be met with exactly {}", counted(mines, "mine"));
        weigh(regions, mines - least, interior).map_or_else(|| no_layout(cause()), Ok)
    } else {
        uncounted.sort_unstable(); // In reading order, the memory keeps up.
        let (border, interior) = estimate(known, &regions, &uncounted, mines - least, interior);
        Ok(Survey { regions, border, interior, layouts: None })
    }
}

/// Counts the layouts that would be left after `change`. The outer `None` means that the budget
/// ran out, and the inner one that no layout fits.
pub fn survey_after(
    known: &Knowledge,
    budget: &mut Budget,
    change: impl FnOnce(&mut Knowledge),
) -> Option<Option<(Knowledge, Survey, Big)>> {
    budget.spend(known.cells.len(), 8)?;
    let mut next = known.clone();
    change(&mut next);
    let Ok(survey) = next.deduce().and_then(|_| survey(&next, budget)) else { return Some(None) };
    let layouts = survey.layouts?;
    Some(Some((next, survey, layouts)))
}

/// `spare` is the mines that are left when every region has its least.
fn weigh(regions: Vec<Region>, spare: usize, interior: usize) -> Option<Survey> {
    // Join the regions two by two in a tree, where node `i` has children `2i` and `2i + 1`.
    // `ways[i][k]` counts the layouts of the regions under node `i` that use `k` spare mines.
    let leaves = regions.len().max(1);
    let mut ways = vec![Vec::new(); 2 * leaves];
    ways[leaves] = vec![Big::ONE]; // With no region at all, there is one way to use no mines.
    for (leaf, region) in ways[leaves..].iter_mut().zip(&regions) {
        leaf.clone_from(&region.layouts);
    }
    for node in (1..leaves).rev() {
        let (left, right) = (&ways[2 * node], &ways[2 * node + 1]);
        let mut both = vec![Big::ZERO; left.len() + right.len() - 1];
        for (used, &count) in left.iter().enumerate() {
            add_times(&mut both[used..], right, count);
        }
        ways[node] = both;
    }

    // `weights[i][k]` counts the ways to put all other mines outside the regions under `i`.
    // For the root, that is the interior: "interior choose inside" ways.
    let mut weights = vec![Vec::new(); 2 * leaves];
    weights[1] = vec![Big::ZERO; ways[1].len()];
    let (mut mined, mut clear, mut choose) = (Big::ZERO, Big::ZERO, Big::ONE);
    for inside in 0..=spare.min(interior) {
        if let Some(&count) = ways[1].get(spare - inside) {
            weights[1][spare - inside] = choose;
            mined += count * choose * Big::new(inside as f64);
            clear += count * choose * Big::new((interior - inside) as f64);
        }
        choose = choose * Big::new((interior - inside) as f64 / (inside + 1) as f64);
    }
    let layouts = Some(dot(&ways[1], &weights[1])).filter(|count| !count.is_zero())?;
    for node in 2..2 * leaves {
        let (sibling, parent) = (&ways[node ^ 1], &weights[node / 2]);
        weights[node] = (0..ways[node].len()).map(|k| dot(sibling, &parent[k..])).collect();
    }

    let mut border = Vec::new();
    for (region, weights) in regions.iter().zip(&weights[leaves..]) {
        region.chances(weights, &mut border);
    }
    let interior = if interior == 0 { Chance::Open } else { Chance::from_counts(mined, clear) };
    Some(Survey { regions, border, interior, layouts: Some(layouts) })
}

/// The numbers of each region.
pub fn linked_sets(known: &Knowledge) -> impl Iterator<Item = Vec<Spot>> {
    let mut seen = vec![false; known.cells.len()];
    let mut numbers = known.frontier();
    std::iter::from_fn(move || {
        let first = numbers.find(|&number| !seen[number])?;
        Some(linked(known, vec![first], &mut seen, usize::MAX))
    })
}

/// Extends `numbers` with those linked to them, nearest first, until there are `enough`.
/// Marks them all in `seen`.
pub fn linked(
    known: &Knowledge,
    mut numbers: Vec<Spot>,
    seen: &mut [bool],
    enough: usize,
) -> Vec<Spot> {
    numbers.iter().for_each(|&number| seen[number] = true);
    let mut next = 0;
    while next < numbers.len() && numbers.len() < enough {
        for (partner, _) in known.partners(numbers[next]) {
            if !std::mem::replace(&mut seen[partner], true) {
                numbers.push(partner);
            }
        }
        next += 1;
    }
    numbers
}
