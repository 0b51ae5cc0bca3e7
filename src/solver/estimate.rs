//! Odds for a position that is past the work limit. What it calls certain is still proven.

use super::big::{Big, dot};
use super::chance::Chance;
use super::knowledge::Knowledge;
use super::patch::Spot;
use super::region::Region;

/// How often, at most, a number is fitted: each one, and all of them together.
const MAX_ROUNDS: usize = 30;
const MAX_FITS: usize = 300_000;

/// How often the search for the density halves its range.
const HALVINGS: usize = 20;

/// An estimate stays this far from 0 and 1.
const DOUBT: f64 = 0.001;

/// Only the ratios of weights matter. Starting this high, they share one scale, and add faster.
const FIRST_WEIGHT: f64 = 1e38;

pub struct Estimate {
    pub border: Vec<(Spot, Chance)>,
    /// `Open` if there is no interior.
    pub interior: Chance,
}

/// `uncounted` is the numbers outside `regions`. `spare` is the mines beyond each region's least,
/// and `outside` is the unknown buttons that are in no region.
///
/// On a large board, the mine count acts on each region like a fixed density of mines. So this
/// looks for the density at which the expected number of mines comes out right.
pub fn estimate(
    known: &Knowledge,
    regions: &[Region],
    uncounted: &[Spot],
    spare: usize,
    outside: usize,
) -> Estimate {
    let mut border = fit(known, uncounted);
    let interior = outside - border.len();
    let fitted_mines: f64 = border.iter().map(|(_, chance)| 1.0 - chance.safety()).sum();
    let spare = spare as f64 - fitted_mines;

    let longest = regions.iter().map(|region| region.layouts.len()).max().unwrap_or(0);
    let mut low = 0.0;
    let mut high = 1.0;
    let mut density = 0.5;
    for _ in 0..HALVINGS {
        density = (low + high) / 2.0;
        let weights = weights_at(density, longest);
        let in_regions: f64 = regions.iter().map(|region| expected_spare(region, &weights)).sum();
        if in_regions + density * (interior as f64) < spare {
            low = density;
        } else {
            high = density;
        }
    }

    let weights = weights_at(density, longest);
    for region in regions {
        region.append_chances(&weights[..region.layouts.len()], &mut border);
    }
    let interior = if interior == 0 { Chance::Open } else { Chance::Maybe(density) };
    Estimate { border, interior }
}

/// The weight of a layout with no spare mine, with one, and so on.
fn weights_at(density: f64, count: usize) -> Vec<Big> {
    let per_mine = Big::new(density / (1.0 - density));
    let mut weights = Vec::with_capacity(count);
    let mut weight = Big::new(FIRST_WEIGHT);
    for _ in 0..count {
        weights.push(weight);
        weight = weight * per_mine;
    }
    weights
}

/// The mean number of mines in a region, beyond its least.
fn expected_spare(region: &Region, weights: &[Big]) -> f64 {
    let all = dot(&region.layouts, weights);
    let mut mean = 0.0;
    for (spare, &layouts) in region.layouts.iter().enumerate() {
        let share = (layouts * weights[spare]).divided_by(all);
        mean += spare as f64 * share;
    }
    mean
}

/// Starts from the board's density, and again and again adjusts the chances around each number
/// until they add up to its need.
fn fit(known: &Knowledge, numbers: &[Spot]) -> Vec<(Spot, Chance)> {
    let density = known.unproven_mines() as f64 / known.unknown as f64;
    let mut chances = vec![0.0; known.squares.len()];
    for &number in numbers {
        for spot in known.unknown_around(number) {
            chances[spot] = density.clamp(DOUBT, 1.0 - DOUBT);
        }
    }
    let rounds = (MAX_FITS / numbers.len().max(1)).clamp(1, MAX_ROUNDS);
    for _ in 0..rounds {
        for &number in numbers {
            fit_number(known, number, &mut chances);
        }
    }
    let mut fitted = Vec::new();
    for (spot, &chance) in chances.iter().enumerate() {
        if chance > 0.0 {
            fitted.push((spot, Chance::Maybe(chance)));
        }
    }
    fitted
}

/// Moves the chances around one number toward its need.
fn fit_number(known: &Knowledge, number: Spot, chances: &mut [f64]) {
    let around = known.unknown_around(number);
    let need = f64::from(known.squares[number].need);
    let size = f64::from(known.squares[number].unknown);
    let expected: f64 = around.map(|spot| chances[spot]).sum();
    let mine_factor = need / expected;
    let clear_factor = (size - need) / (size - expected);
    for spot in around {
        let mine = chances[spot] * mine_factor;
        let clear = (1.0 - chances[spot]) * clear_factor;
        chances[spot] = (mine / (mine + clear)).clamp(DOUBT, 1.0 - DOUBT);
    }
}
