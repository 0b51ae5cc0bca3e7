//! Finds a few numbers that are enough to prove a move, so that a hint highlights only those.

use super::Verdict;
use super::budget::{Budget, WORK_LIMIT};
use super::census::linked;
use super::knowledge::{Knowledge, Spot, State};
use super::region::Region;

/// How many moves are compared, at most.
const MOVES: usize = 40;

/// Of `moves`, which the numbers must prove with no help from the mine count, the one with the
/// shortest proof found.
pub fn shortest_proof(
    screen: &Knowledge,
    moves: &[(Spot, Verdict)],
) -> Option<(Spot, Verdict, Vec<Spot>)> {
    let budget = &mut Budget(WORK_LIMIT / 8);
    let mut seen = vec![false; screen.cells.len()];
    let mut best: Option<(Spot, Verdict, Vec<Spot>)> = None;
    for &(spot, verdict) in moves.iter().take(MOVES) {
        let numbers = proof(screen, spot, &mut seen, budget);
        let is_last = budget.spend(numbers.len(), 100).is_none() || numbers.len() <= 3;
        if best.as_ref().is_none_or(|(.., shortest)| numbers.len() < shortest.len()) {
            best = Some((spot, verdict, numbers));
        }
        // One or two numbers would have been found by a rule, so three cannot be beaten.
        if is_last {
            break;
        }
    }
    best
}

/// Widens the circle of numbers around the button until they prove it, then drops each one that
/// the others can do without. Out of budget, the proof is longer than need be, but still a proof.
fn proof(screen: &Knowledge, spot: Spot, seen: &mut [bool], budget: &mut Budget) -> Vec<Spot> {
    let mut proves = |numbers: &[Spot]| {
        let region = Region::count(screen, numbers, budget).filter(|it| !it.layouts.is_empty());
        region.is_some_and(|region| region.certainties().iter().any(|&(at, _)| at == spot))
    };
    let mut numbers = screen.neighbors(spot).to_vec();
    numbers.retain(|&neighbor| screen.is(neighbor, State::Open));
    while !proves(&numbers) {
        let before = numbers.len();
        numbers = linked(screen, numbers, seen, 2 * before);
        numbers.iter().for_each(|&number| seen[number] = false);
        if numbers.len() == before {
            return numbers;
        }
    }
    // The farthest go first, which keeps the proof close to the button.
    for place in (0..numbers.len()).rev() {
        let dropped = numbers.remove(place);
        if !proves(&numbers) {
            numbers.insert(place, dropped);
        }
    }
    numbers
}
