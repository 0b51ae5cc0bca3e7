//! Odds for a position that is past the work limit. What it calls certain is still proven.

use super::Chance;
use super::big::{Big, dot};
use super::knowledge::{Knowledge, Spot};
use super::region::Region;

/// How often, at most, a number is fitted: each one, and all of them together.
const ROUNDS: usize = 30;
const FITS: usize = 300_000;

/// An estimate stays this far from 0 and 1.
const DOUBT: f64 = 0.001;

/// Only the ratios of weights matter. Starting this high, they share one scale, and add faster.
const HEAD_ROOM: f64 = 1e38;

/// The chances of the buttons that touch a number, and that of the interior.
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
) -> (Vec<(Spot, Chance)>, Chance) {
    let mut border = fit(known, uncounted);
    let interior = outside - border.len();
    let spare = spare as f64 - border.iter().map(|(_, chance)| 1.0 - chance.safety()).sum::<f64>();

    let (mut low, mut high) = (0.0, 1.0);
    let mut weights = Vec::new();
    let longest = regions.iter().map(|region| region.layouts.len()).max().unwrap_or(0);
    let mut density = 0.5;
    for _ in 0..20 {
        density = (low + high) / 2.0;
        let per_mine = Big::new(density / (1.0 - density));
        let powers =
            std::iter::successors(Some(Big::new(HEAD_ROOM)), |&power| Some(power * per_mine));
        weights = powers.take(longest).collect();
        let in_regions: f64 = regions.iter().map(|region| expected(region, &weights)).sum();
        let is_too_low = in_regions + density * (interior as f64) < spare;
        (low, high) = if is_too_low { (density, high) } else { (low, density) };
    }
    for region in regions {
        region.chances(&weights[..region.layouts.len()], &mut border);
    }
    (border, if interior == 0 { Chance::Open } else { Chance::Maybe(density) })
}

/// The mean number of mines in a region, beyond its least.
fn expected(region: &Region, weights: &[Big]) -> f64 {
    let all = dot(&region.layouts, weights);
    let shares =
        region.layouts.iter().zip(weights).map(|(&ways, &weight)| (ways * weight).over(all));
    shares.enumerate().map(|(mines, share)| mines as f64 * share).sum()
}

/// Starts from the board's density, and again and again adjusts the chances around each number
/// until they add up to its need.
fn fit(known: &Knowledge, numbers: &[Spot]) -> Vec<(Spot, Chance)> {
    let density = (known.mines - known.proven_mines) as f64 / known.unknown as f64;
    let mut chances = vec![0.0; known.cells.len()];
    for spot in numbers.iter().flat_map(|&number| known.unknown_around(number)) {
        chances[spot] = density.clamp(DOUBT, 1.0 - DOUBT);
    }
    for _ in 0..(FITS / numbers.len().max(1)).clamp(1, ROUNDS) {
        for &number in numbers {
            let (cell, around) = (known.cells[number], known.unknown_around(number));
            let (need, size) = (f64::from(cell.need), f64::from(cell.unknown));
            let sum: f64 = around.map(|spot| chances[spot]).sum();
            let (if_mine, if_clear) = (need / sum, (size - need) / (size - sum));
            for spot in around {
                let (mine, clear) = (chances[spot] * if_mine, (1.0 - chances[spot]) * if_clear);
                chances[spot] = (mine / (mine + clear)).clamp(DOUBT, 1.0 - DOUBT);
            }
        }
    }
    let fitted = chances.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0);
    fitted.map(|(spot, chance)| (spot, Chance::Maybe(chance))).collect()
}
