//! Counts the ways to place mines around a region's numbers, without listing them.
//!
//! Decide one group of buttons after another. Two partial layouts that have given each active
//! number the same mines can be finished in the same ways, so they merge into one *node*. The
//! nodes and the choices between them form a graph whose paths are the layouts. A pass forward
//! counts the ways to reach each node, a pass backward the ways to finish from it, and their
//! product is the number of layouts that make a given choice.

use super::Chance;
use super::big::{Big, add_times, dot};
use super::budget::Budget;
use super::chance::certain;
use super::knowledge::{Belief, Knowledge, Spot};
use super::sweep::{Bundle, plan};
use std::ops::Range;

/// Prices in units of work. Storing a count is priced high, so that the budget bounds memory too.
const NUMBER_PRICE: usize = 250;
const CHOICE_PRICE: usize = 24;
const USE_PRICE: usize = 3;
const STORE_PRICE: usize = 24;

/// Its counts are kept apart by mines used so far, because the total mine count will matter.
struct Node {
    /// The fewest mines used on a way here.
    least: usize,
    /// Its part of `Region::ways`: the ways with `least` mines, with one more, and so on.
    ways: Range<usize>,
}

/// Putting so many mines in a group leads from one node to another.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

pub struct Region {
    /// Each group, with its part of `choices`.
    steps: Vec<(Bundle, Range<usize>)>,
    choices: Vec<Edge>,
    nodes: Vec<Node>,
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
        let (groups, slots) = plan(known, numbers)?;
        let room = 4 * groups.len(); // Enough for most, since growing costs more than counting.
        let mut region = Region {
            steps: Vec::with_capacity(groups.len()),
            choices: Vec::with_capacity(room),
            nodes: Vec::with_capacity(room),
            ways: Vec::with_capacity(room),
            least: 0,
            layouts: Vec::new(),
        };
        region.nodes.push(Node { least: 0, ways: 0..1 });
        region.ways.push(Big::ONE);
        let mut undecided: Vec<i8> = numbers.iter().map(|&n| known.cells[n].unknown).collect();
        // The newest nodes' keys. A key holds the mines that each active number has got so far.
        let mut keys = vec![0u128];
        let (mut arrivals, mut limits) = (Vec::with_capacity(32), Vec::with_capacity(8));
        for group in groups {
            let size = group.spots.len() as i8;
            let (mut one_mine, mut finished) = (0u128, 0u128);
            limits.clear();
            for id in group.numbers.iter() {
                let (shift, need) = (4 * slots[id], known.cells[numbers[id]].need);
                undecided[id] -= size;
                limits.push((shift, need, undecided[id]));
                one_mine |= 1 << shift;
                if undecided[id] == 0 {
                    finished |= 15 << shift;
                }
            }

            arrivals.clear();
            for (from, &key) in (region.nodes.len() - keys.len()..).zip(&keys) {
                // No number may get too many mines, or too few for its other neighbors to make up.
                let (mut fewest, mut most) = (0, size);
                for &(shift, need, later) in &limits {
                    let missing = need - (key >> shift & 15) as i8;
                    (fewest, most) = (fewest.max(missing - later), most.min(missing));
                }
                for mines in fewest..=most {
                    budget.spend(1, CHOICE_PRICE)?;
                    let next = (key + one_mine * mines as u128) & !finished;
                    arrivals.push((next, from as u32, mines as u8));
                }
            }
            arrivals.sort_by_key(|&(key, ..)| key);

            keys.clear();
            let first_choice = region.choices.len();
            for same in arrivals.chunk_by(|a, b| a.0 == b.0) {
                keys.push(same[0].0);
                region.add_node(same, group.spots.len(), budget)?;
            }
            region.steps.push((group, first_choice..region.choices.len()));
        }
        // No number is active at the end, so all layouts have met in one node.
        if let (false, Some(end)) = (keys.is_empty(), region.nodes.last()) {
            (region.least, region.layouts) = (end.least, region.ways[end.ways.clone()].to_vec());
        }
        Some(region)
    }

    /// The forward pass for one node: adds up the ways of all the choices that lead to it.
    fn add_node(
        &mut self,
        arrivals: &[(u128, u32, u8)],
        size: usize,
        budget: &mut Budget,
    ) -> Option<()> {
        let (mut least, mut end) = (usize::MAX, 0);
        for &(_, from, mines) in arrivals {
            let from = &self.nodes[from as usize];
            least = least.min(from.least + usize::from(mines));
            end = end.max(from.least + usize::from(mines) + from.ways.len());
        }
        budget.spend(end - least, STORE_PRICE + USE_PRICE * arrivals.len())?;

        let start = self.ways.len();
        self.ways.resize(start + end - least, Big::ZERO);
        let (old, new) = self.ways.split_at_mut(start);
        for &(_, from, mines) in arrivals {
            self.choices.push(Edge { from, to: self.nodes.len() as u32, mines });
            let from = &self.nodes[from as usize];
            let offset = from.least + usize::from(mines) - least;
            add_times(&mut new[offset..], &old[from.ways.clone()], choose(size, mines));
        }
        self.nodes.push(Node { least, ways: start..self.ways.len() });
        Some(())
    }

    /// How many unknown buttons the region has.
    pub fn size(&self) -> usize {
        self.steps.iter().map(|(group, _)| group.spots.len()).sum()
    }

    /// The backward pass: appends each button's chance. `weights` goes with `layouts`, and says in
    /// how many ways the rest of the board can go with a layout of that many mines.
    pub fn chances(&self, weights: &[Big], chances: &mut Vec<(Spot, Chance)>) {
        let mut to_finish = vec![Big::ZERO; self.ways.len() - weights.len()];
        to_finish.extend_from_slice(weights);
        for (group, choices) in self.steps.iter().rev() {
            let size = group.spots.len();
            let (mut mined, mut clear) = (Big::ZERO, Big::ZERO);
            for &Edge { from, to, mines } in &self.choices[choices.clone()] {
                let (from, to) = (&self.nodes[from as usize], &self.nodes[to as usize]);
                let offset = from.least + usize::from(mines) - to.least;
                let (earlier, later) = to_finish.split_at_mut(to.ways.start + offset);
                let picks = choose(size, mines);
                add_times(&mut earlier[from.ways.clone()], later, picks);
                let layouts = dot(&self.ways[from.ways.clone()], later) * picks;
                mined += layouts * Big::new(mines.into());
                clear += layouts * Big::new(size as f64 - f64::from(mines));
            }
            let chance = Chance::from_counts(mined, clear);
            chances.extend(group.spots.iter().map(|spot| (spot, chance)));
        }
    }

    /// What the region's numbers prove with no help from the mine count.
    pub fn certainties(&self) -> Vec<(Spot, Belief)> {
        let mut chances = Vec::new();
        self.chances(&vec![Big::ONE; self.layouts.len()], &mut chances);
        certain(&chances)
    }
}

/// The ways to put `mines` mines in `size` buttons.
fn choose(size: usize, mines: u8) -> Big {
    let more = |ways: u32, laid: u32| ways * (size as u32 - laid) / (laid + 1);
    Big::new((0..mines.into()).fold(1, more).into())
}
