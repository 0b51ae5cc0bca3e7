//! Counts the ways to place mines around a region's numbers, without listing them.
//!
//! Decide one bundle of buttons after another. Two partial layouts that have given each active
//! number the same mines can be finished in the same ways, so they merge into one *node*. Each
//! choice of how many mines go in the next bundle is an *edge* to another node, and the paths
//! through this graph are the layouts. A pass forward counts the ways to reach each node, a pass
//! backward the ways to finish from it, and their product counts the layouts that use an edge.

use super::big::{Big, add_times, dot};
use super::budget::Budget;
use super::chance::Chance;
use super::knowledge::Knowledge;
use super::patch::{Patch, Spot};
use super::sweep::{NodeKey, plan};
use std::ops::Range;

/// Prices in units of work. Storing a count is priced high, so that the budget bounds memory too.
const NUMBER_PRICE: usize = 250;
const EDGE_PRICE: usize = 24;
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

/// An edge that is not yet merged with the others that lead to its node.
struct Arrival {
    /// The node that it leads to.
    key: NodeKey,
    /// The fewest mines used on a way through it.
    least: usize,
    /// The `ways` of the node that it comes from.
    from: Range<usize>,
    /// The mines that it puts in the bundle.
    mines: u8,
}

/// Putting so many mines in a bundle adds the counts at `from` in `Region::ways` to those at `to`.
struct Edge {
    from: Range<usize>,
    to: usize,
    mines: u8,
}

/// A bundle's buttons, and its part of `Region::edges`.
struct DecidedBundle {
    spots: Patch,
    edges: Range<usize>,
}

#[derive(Default)]
pub struct Region {
    bundles: Vec<DecidedBundle>,
    edges: Vec<Edge>,
    /// The counts of all the nodes, one node after another.
    ways: Vec<Big>,
    /// The fewest mines that fit.
    pub least: usize,
    /// The layouts with `least` mines, with one more, and so on. Empty if none fits.
    pub layouts: Vec<Big>,
}

impl Region {
    /// The forward pass. Each number must have an unknown neighbor. Gives `None` if the budget
    /// runs out, or if the region is too wide.
    pub fn count(known: &Knowledge, numbers: &[Spot], budget: &mut Budget) -> Option<Region> {
        budget.spend(numbers.len(), NUMBER_PRICE)?;
        let mut region = Region { ways: vec![Big::ONE], ..Region::default() };
        let mut nodes = vec![Node { key: 0, least: 0, ways: 0..1 }];
        let mut arrivals = Vec::with_capacity(32);
        for bundle in plan(known, numbers)? {
            let size = bundle.spots.len();
            arrivals.clear();
            for node in &nodes {
                for mines in 0..=size as u8 {
                    let Some(key) = bundle.next_key(node.key, mines) else { continue };
                    budget.spend(1, EDGE_PRICE)?;
                    let least = node.least + usize::from(mines);
                    arrivals.push(Arrival { key, least, from: node.ways.clone(), mines });
                }
            }
            // No two are equal in all three, so the sums always round the same way.
            arrivals.sort_unstable_by_key(|edge| (edge.key, edge.from.start, edge.mines));

            let first_edge = region.edges.len();
            nodes.clear();
            for same_node in arrivals.chunk_by(|one, next| one.key == next.key) {
                nodes.push(region.merge(same_node, size, budget)?);
            }
            let edges = first_edge..region.edges.len();
            region.bundles.push(DecidedBundle { spots: bundle.spots, edges });
        }
        // No number is active at the end, so all layouts have met in one node.
        if let Some(end) = nodes.pop() {
            region.least = end.least;
            region.layouts = region.ways[end.ways].to_vec();
        }
        Some(region)
    }

    /// Makes one node, by adding up the ways of all the edges that lead to it. `size` is that of
    /// their bundle.
    fn merge(&mut self, arrivals: &[Arrival], size: usize, budget: &mut Budget) -> Option<Node> {
        let least = arrivals.iter().map(|arrival| arrival.least).min()?;
        let end = arrivals.iter().map(|arrival| arrival.least + arrival.from.len()).max()?;
        let counts = end - least;
        budget.spend(counts, STORE_PRICE + USE_PRICE * arrivals.len())?;

        let start = self.ways.len();
        self.ways.resize(start + counts, Big::ZERO);
        for arrival in arrivals {
            let from = arrival.from.clone();
            let to = start + arrival.least - least;
            let (earlier, later) = self.ways.split_at_mut(to);
            add_times(later, &earlier[from.clone()], choose(size, arrival.mines));
            self.edges.push(Edge { from, to, mines: arrival.mines });
        }
        Some(Node { key: arrivals[0].key, least, ways: start..self.ways.len() })
    }

    /// How many unknown buttons the region has.
    pub fn size(&self) -> usize {
        self.bundles.iter().map(|bundle| bundle.spots.len()).sum()
    }

    /// The backward pass: appends each button's chance. `weights` goes with `layouts`, and says in
    /// how many ways the rest of the board can go with a layout of that many mines.
    pub fn append_chances(&self, weights: &[Big], chances: &mut Vec<(Spot, Chance)>) {
        // It is laid out like `ways`, and so ends with the last node.
        let mut to_finish = vec![Big::ZERO; self.ways.len() - weights.len()];
        to_finish.extend_from_slice(weights);
        for bundle in self.bundles.iter().rev() {
            let size = bundle.spots.len();
            let mut mined = Big::ZERO;
            let mut clear = Big::ZERO;
            for edge in &self.edges[bundle.edges.clone()] {
                let (earlier, later) = to_finish.split_at_mut(edge.to);
                let picks = choose(size, edge.mines);
                add_times(&mut earlier[edge.from.clone()], later, picks);
                let layouts = dot(&self.ways[edge.from.clone()], later) * picks;
                mined += layouts * Big::new(f64::from(edge.mines));
                clear += layouts * Big::new(size as f64 - f64::from(edge.mines));
            }
            let chance = Chance::from_counts(mined, clear);
            chances.extend(bundle.spots.map(|spot| (spot, chance)));
        }
    }
}

/// The ways to put `mines` mines in `size` buttons.
fn choose(size: usize, mines: u8) -> Big {
    let mut ways: u32 = 1;
    for laid in 0..u32::from(mines) {
        ways = ways * (size as u32 - laid) / (laid + 1);
    }
    Big::new(f64::from(ways))
}
