//! Picks the move that is easiest to explain.
//!
//! There are two views of the position. `known` holds all that the solver can prove. `screen` holds
//! only what the player can check: the numbers, and the flags that are proven right. Every
//! explanation is worked out on `screen`, so none leans on a step that the player has not seen.

use super::big::Big;
use super::budget::{Budget, WORK_LIMIT};
use super::census::{Survey, survey};
use super::guess::best_guess;
use super::knowledge::{Belief, Knowledge, Spot};
use super::proof::{Claim, Proof, proof_from, shortest_proof};
use super::rules::Finding;
use super::walk::walk;
use super::wording::PlayerView;
use super::{Hint, NoLayout, Position, Verdict};

/// A wrong flag if one can be proven, else the simplest certain move, else the best guess.
/// `None` means that every covered button is a proven mine with a flag on it.
///
/// Flags are never evidence. They only tell which moves are made already.
pub fn hint(position: &Position, flags: &[bool]) -> Result<Option<Hint>, NoLayout> {
    let mut screen = Knowledge::new(position)?;
    let mut flagged: Vec<Spot> = screen.all(Belief::Unknown).collect();
    flagged.retain(|&spot| flags[screen.index(spot)]);
    let solution = Solution::new(&screen, &flagged)?;
    for &spot in flagged.iter().filter(|&&spot| solution.known.is(spot, Belief::Mine)) {
        screen.settle(spot, Belief::Mine);
    }
    let scene = PlayerView { position, screen: &screen, flagged: Some(&flagged) };
    let wrong_flag = flagged.iter().any(|&spot| solution.known.is(spot, Belief::Safe));
    let wanted = |spot: Spot, verdict| match verdict {
        Verdict::Safe => !wrong_flag || scene.has_flag(spot),
        // There are as many flags as mines. With none left, flagging is not a move.
        _ => !wrong_flag && flagged.len() < position.mines,
    };
    let guess = || best_guess(&solution.known, &solution.survey, &solution.budget);
    Ok(solution.simplest(&scene, &wanted).or_else(guess))
}

/// A button that is certainly safe, with a reason that leans on no flag.
pub fn safe_move(position: &Position) -> Option<Hint> {
    let screen = Knowledge::new(position).ok()?;
    let scene = PlayerView { position, screen: &screen, flagged: None };
    Solution::new(&screen, &[]).ok()?.simplest(&scene, &|_, verdict| verdict == Verdict::Safe)
}

/// The proof that this button is a mine, if there is one. It leans on no flag.
pub fn proven_mine(position: &Position, index: usize) -> Option<Hint> {
    let screen = Knowledge::new(position).ok()?;
    let (button, scene) =
        (screen.spot(index), PlayerView { position, screen: &screen, flagged: None });
    let solution = Solution::new(&screen, &[button]).ok()?;
    solution.simplest(&scene, &|spot, verdict| (spot, verdict) == (button, Verdict::Mine))
}

/// Tells which moves are of interest.
type Wanted<'a> = &'a dyn Fn(Spot, Verdict) -> bool;

/// All that can be proven about a position.
struct Solution {
    known: Knowledge,
    /// What the numbers prove with no help from the mine count.
    by_numbers: Knowledge,
    survey: Survey,
    budget: Budget,
}

impl Solution {
    /// It must judge the buttons in `to_judge`, even if it has an easier move.
    fn new(screen: &Knowledge, to_judge: &[Spot]) -> Result<Solution, NoLayout> {
        let mut known = screen.clone();
        let has_safe_move = known.deduce()? > 0;
        // If the rules do all that is asked, counting only checks that a layout fits.
        let is_easy = has_safe_move && !to_judge.iter().any(|&at| known.is(at, Belief::Unknown));
        let mut budget = Budget(if is_easy { WORK_LIMIT / 20 } else { WORK_LIMIT });
        let survey = survey(&known, &mut budget)?;

        let (mut by_numbers, mut chances) = (known.clone(), Vec::new());
        survey.settle(&mut known);
        for region in survey.regions.iter().filter(|_| known.unknown < by_numbers.unknown) {
            region.chances(&vec![Big::ONE; region.layouts.len()], &mut chances);
        }
        chances.into_iter().for_each(|(spot, chance)| by_numbers.learn(spot, chance));
        Ok(Solution { known, by_numbers, survey, budget })
    }

    fn simplest(&self, scene: &PlayerView, wanted: Wanted) -> Option<Hint> {
        let screen = scene.screen;
        let mut claims = Vec::new();
        for (state, verdict) in [(Belief::Safe, Verdict::Safe), (Belief::Mine, Verdict::Mine)] {
            for spot in self.known.all(state).filter(|&spot| screen.is(spot, Belief::Unknown)) {
                let claim = Claim { spot, verdict, by_count: !self.by_numbers.is(spot, state) };
                claims.extend(wanted(spot, verdict).then_some(claim));
            }
        }
        let first = *claims.first()?;
        let proof = by_rule(screen, &self.by_numbers, wanted)
            .or_else(|| proof_from(screen, Claim { by_count: true, ..first }, &[]))
            .or_else(|| shortest_proof(screen, &claims));
        let (claim, steps) = match proof {
            Some(proof) => (proof.claim, walk(scene, &proof)),
            None => (first, vec![scene.too_long(first)]),
        };
        Some(Hint { verdict: claim.verdict, index: screen.index(claim.spot), steps })
    }
}

/// A move from one number, or else from two. Opening comes before flagging: it shows something new.
fn by_rule(screen: &Knowledge, known: &Knowledge, wanted: Wanted) -> Option<Proof> {
    let pick = |finding: Option<Finding>, verdict, numbers: &[Spot]| {
        let mut spots = if verdict == Verdict::Safe { finding?.safe } else { finding?.mines };
        let spot = spots.find(|&spot| wanted(spot, verdict))?;
        Some((Claim { spot, verdict, by_count: false }, numbers.to_vec()))
    };
    let numbers: Vec<Spot> = screen.frontier().collect();
    let by_one = |verdict| {
        let mut moves = numbers.iter().filter_map(|&n| pick(screen.one_number(n), verdict, &[n]));
        match verdict {
            Verdict::Mine => moves.min_by_key(|(claim, _)| flags_to_go(screen, known, claim.spot)),
            _ => moves.next(),
        }
    };
    let by_two = |verdict| {
        numbers.iter().find_map(|&high| {
            screen.partners(high).find_map(|(low, shift)| {
                pick(screen.two_numbers(high, low, shift), verdict, &[high, low])
            })
        })
    };
    let verdicts = || [Verdict::Safe, Verdict::Mine].into_iter();
    let (claim, numbers) = verdicts().find_map(by_one).or_else(|| verdicts().find_map(by_two))?;
    proof_from(screen, claim, &numbers)
}

/// How few flags, starting with this mine's, would finish a number that touches a safe button.
/// Without this, someone who sets no flags would be led through every mine behind them.
fn flags_to_go(screen: &Knowledge, known: &Knowledge, mine: Spot) -> i8 {
    let is_safe = |spot: Spot| known.is(spot, Belief::Safe);
    let numbers = screen.numbers_at(mine).filter(|&at| screen.unknown_around(at).any(is_safe));
    numbers.map(|number| screen.cells[number].need).min().unwrap_or(i8::MAX)
}
