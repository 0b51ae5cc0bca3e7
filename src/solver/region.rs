//! Counts the ways to place mines around a region's numbers, without listing them.
//!
//! Decide one bundle of buttons after another. Two partial layouts that have given each active
//! number the same mines can be finished in the same ways, so they merge into one *node*. The
//! nodes and the choices between them form a graph whose paths are the layouts. A pass forward
//! counts the ways to reach each node, a pass backward the ways to finish from it, and their
//! product is the number of layouts that make a given choice.

use super::Chance;
use super::big::{Big, add_times, dot};
use super::budget::Budget;
use super::knowledge::{Knowledge, Patch, Spot};
use super::sweep::{NodeKey, plan};
use std::ops::Range;

/// Prices in units of work. Storing a count is priced high, so that the budget bounds memory too.
const NUMBER_PRICE: usize = 250;
const CHOICE_PRICE: usize = 24;
const USE_PRICE: usize = 3;
const STORE_PRICE: usize = 24;

/// Its counts are kept apart by mines used so far, because the total mine count will matter.
struct Node {
    key: NodeKey,
    /// The fewest mines used on a way here.
    least: usize,
    /// Its part of `Region::ways`: the ways with `least` mines, with one more, and so on.
    ways: Range<usize>,
}

/// Putting so many mines in a bundle adds the counts at `from` in `Region::ways` to those at `to`.
struct Edge {
    from: Range<usize>,
    to: usize,
    mines: u8,
}

#[derive(Default)]
pub struct Region {
    /// Each bundle's buttons, with its part of `choices`.
    steps: Vec<(Patch, Range<usize>)>,
    choices: Vec<Edge>,
    ways: Vec<Big>,
    /// The fewest mines that fit.
    pub least: usize,
    /// The layouts with `least` mines, with one more, and so on. Empty if none fits.
    pub layouts: Vec<Big>,
}

impl Region {
    /// Gives `None` if the budget runs out. Each number must have an unknown neighbor.
    pub fn count(known: &Knowledge, numbers: &[Spot], budget: &mut Budget) -> Option<Region> {
        budget.spend(numbers.len(), NUMBER_PRICE)?;
        let mut region = Region { ways: vec![Big::ONE], ..Region::default() };
        let mut nodes = vec![Node { key: 0, least: 0, ways: 0..1 }];
        let mut arrivals = Vec::with_capacity(32);
        for bundle in plan(known, numbers)? {
            let (size, first_choice) = (bundle.spots.len(), region.choices.len());
            arrivals.clear();
            for node in &nodes {
                for mines in 0..=size as u8 {
                    let Some(key) = bundle.after(node.key, mines) else { continue };
                    budget.spend(1, CHOICE_PRICE)?;
                    let least = node.least + usize::from(mines);
                    arrivals.push((Node { key, least, ways: node.ways.clone() }, mines));
                }
            }
            arrivals.sort_unstable_by_key(|(node, mines)| (node.key, node.ways.start, *mines));
            nodes.clear();
            for same in arrivals.chunk_by(|a, b| a.0.key == b.0.key) {
                nodes.push(region.merge(same, size, budget)?);
            }
            region.steps.push((bundle.spots, first_choice..region.choices.len()));
        }
        // No number is active at the end, so all layouts have met in one node.
        if let Some(end) = nodes.pop() {
            (region.least, region.layouts) = (end.least, region.ways[end.ways].to_vec());
        }
        Some(region)
    }

    /// The forward pass for one node: adds up the ways of all the choices that lead to it.
    fn merge(&mut self, arrivals: &[(Node, u8)], size: usize, budget: &mut Budget) -> Option<Node> {
        let least = arrivals.iter().map(|(node, _)| node.least).min()?;
        let end = arrivals.iter().map(|(node, _)| node.least + node.ways.len()).max()?;
        budget.spend(end - least, STORE_PRICE + USE_PRICE * arrivals.len())?;

        let start = self.ways.len();
        self.ways.resize(start + end - least, Big::ZERO);
        for &(ref node, mines) in arrivals {
            let (from, to) = (node.ways.clone(), start + node.least - least);
            let (earlier, later) = self.ways.split_at_mut(to);
            add_times(later, &earlier[from.clone()], choose(size, mines));
            self.choices.push(Edge { from, to, mines });
        }
        Some(Node { key: arrivals[0].0.key, least, ways: start..self.ways.len() })
    }

    /// How many unknown buttons the region has.
    pub fn size(&self) -> usize {
        self.steps.iter().map(|(spots, _)| spots.len()).sum()
    }

    /// The backward pass: appends each button's chance. `weights` goes with `layouts`, and says in
    /// how many ways the rest of the board can go with a layout of that many mines.
    pub fn chances(&self, weights: &[Big], chances: &mut Vec<(Spot, Chance)>) {
        let mut to_finish = vec![Big::ZERO; self.ways.len() - weights.len()];
        to_finish.extend_from_slice(weights);
        for (spots, choices) in self.steps.iter().rev() {
            let size = spots.len();
            let (mut mined, mut clear) = (Big::ZERO, Big::ZERO);
            for &Edge { ref from, to, mines } in &self.choices[choices.clone()] {
                let (earlier, later) = to_finish.split_at_mut(to);
                let picks = choose(size, mines);
                add_times(&mut earlier[from.clone()], later, picks);
                let layouts = dot(&self.ways[from.clone()], later) * picks;
                mined += layouts * Big::new(mines.into());
                clear += layouts * Big::new(size as f64 - f64::from(mines));
            }
            let chance = Chance::from_counts(mined, clear);
            chances.extend(spots.map(|spot| (spot, chance)));
        }
    }
}

/// The ways to put `mines` mines in `size` buttons.
fn choose(size: usize, mines: u8) -> Big {
    let more = |ways: u32, laid: u32| ways * (size as u32 - laid) / (laid + 1);
    Big::new((0..mines.into()).fold(1, more).into())
}
