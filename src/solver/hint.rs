//! Picks the move that is easiest to explain.
//!
//! There are two views of the position. `known` holds all that the solver can prove. `screen` holds
//! only what the player can check: the numbers, and the flags that are proven right. Every
//! explanation is worked out on `screen`, so none leans on a step that the player has not seen.

use super::big::Big;
use super::budget::{Budget, WORK_LIMIT};
use super::census::{Survey, survey};
use super::explanation::{Hint, Verdict};
use super::guess::best_guess;
use super::knowledge::{Belief, Knowledge};
use super::patch::Spot;
use super::position::{NoLayout, Position};
use super::proof::{Claim, Proof, proof_from, shortest_proof};
use super::rules::Finding;
use super::walk::walk;
use super::wording::PlayerView;

/// A wrong flag if one can be proven, else the simplest certain move, else the best guess.
/// `None` means that every covered button is a proven mine with a flag on it.
///
/// Flags are never evidence. They only tell which moves are made already.
pub fn hint(position: &Position, flags: &[bool]) -> Result<Option<Hint>, NoLayout> {
    let mut screen = Knowledge::new(position)?;
    let mut flagged: Vec<Spot> = screen.all(Belief::Unknown).collect();
    flagged.retain(|&spot| flags[screen.index(spot)]);
    let solution = Solution::new(&screen, &flagged)?;
    for &spot in &flagged {
        if solution.known.is(spot, Belief::Mine) {
            screen.settle(spot, Belief::Mine);
        }
    }
    let view = PlayerView { position, screen: &screen, flagged: Some(&flagged) };
    let has_wrong_flag = flagged.iter().any(|&spot| solution.known.is(spot, Belief::Safe));
    let has_flags_left = flagged.len() < position.mines;
    let is_wanted = |spot: Spot, verdict: Verdict| {
        if has_wrong_flag {
            verdict == Verdict::Safe && view.has_flag(spot)
        } else {
            verdict == Verdict::Safe || has_flags_left
        }
    };
    match solution.simplest_move(&view, &is_wanted) {
        Some(certain) => Ok(Some(certain)),
        None => Ok(best_guess(&solution.known, &solution.survey, solution.work_left)),
    }
}

/// A button that is certainly safe, with a reason that leans on no flag.
pub fn safe_move(position: &Position) -> Option<Hint> {
    let screen = Knowledge::new(position).ok()?;
    let solution = Solution::new(&screen, &[]).ok()?;
    let view = PlayerView { position, screen: &screen, flagged: None };
    solution.simplest_move(&view, &|_, verdict| verdict == Verdict::Safe)
}

/// The proof that this button is a mine, if there is one. It leans on no flag.
pub fn proven_mine(position: &Position, index: usize) -> Option<Hint> {
    let screen = Knowledge::new(position).ok()?;
    let button = screen.spot(index);
    let solution = Solution::new(&screen, &[button]).ok()?;
    let view = PlayerView { position, screen: &screen, flagged: None };
    solution.simplest_move(&view, &|spot, verdict| spot == button && verdict == Verdict::Mine)
}

/// Tells which moves are of interest.
type MoveFilter<'a> = &'a dyn Fn(Spot, Verdict) -> bool;

/// All that can be proven about a position.
struct Solution {
    known: Knowledge,
    /// What the numbers prove with no help from the mine count.
    by_numbers: Knowledge,
    survey: Survey,
    work_left: u64,
}

impl Solution {
    /// It must judge the buttons in `to_judge`, even if it has an easier move.
    fn new(screen: &Knowledge, to_judge: &[Spot]) -> Result<Solution, NoLayout> {
        let mut known = screen.clone();
        let has_safe_move = known.deduce()? > 0;
        let has_judged_all = to_judge.iter().all(|&spot| !known.is(spot, Belief::Unknown));
        // If the rules do all that is asked, counting only checks that a layout fits.
        let work = if has_safe_move && has_judged_all { WORK_LIMIT / 20 } else { WORK_LIMIT };
        let mut budget = Budget::new(work);
        let survey = survey(&known, &mut budget)?;

        let mut by_numbers = known.clone();
        survey.settle(&mut known);
        let has_proven_more = known.unknown < by_numbers.unknown;
        if has_proven_more {
            // With equal weights, the mine count plays no part.
            let mut chances = Vec::new();
            for region in &survey.regions {
                region.append_chances(&vec![Big::ONE; region.layouts.len()], &mut chances);
            }
            for (spot, chance) in chances {
                by_numbers.settle_if_certain(spot, chance);
            }
        }
        Ok(Solution { known, by_numbers, survey, work_left: budget.left() })
    }

    /// The wanted move with the simplest proof, if any is certain.
    fn simplest_move(&self, view: &PlayerView, is_wanted: MoveFilter) -> Option<Hint> {
        let screen = view.screen;
        let claims = self.claims(screen, is_wanted);
        let first = *claims.first()?;
        let by_mine_count_alone =
            || proof_from(screen, Claim { needs_mine_count: true, ..first }, &[]);
        let proof = self
            .proof_by_rule(screen, is_wanted)
            .or_else(by_mine_count_alone)
            .or_else(|| shortest_proof(screen, &claims));
        let hint = |claim: Claim, steps| Hint {
            verdict: claim.verdict,
            index: screen.index(claim.spot),
            steps,
        };
        Some(match proof {
            Some(proof) => hint(proof.claim, walk(view, &proof)),
            None => hint(first, vec![view.too_long(first)]),
        })
    }

    /// The wanted moves that are certain and not made yet. The safe ones come first.
    fn claims(&self, screen: &Knowledge, is_wanted: MoveFilter) -> Vec<Claim> {
        let mut claims = Vec::new();
        for (belief, verdict) in [(Belief::Safe, Verdict::Safe), (Belief::Mine, Verdict::Mine)] {
            for spot in self.known.all(belief) {
                if screen.is(spot, Belief::Unknown) && is_wanted(spot, verdict) {
                    let needs_mine_count = !self.by_numbers.is(spot, belief);
                    claims.push(Claim { spot, verdict, needs_mine_count });
                }
            }
        }
        claims
    }

    /// A move from one number, or else from two. Opening comes before flagging, since it shows
    /// something new.
    fn proof_by_rule(&self, screen: &Knowledge, is_wanted: MoveFilter) -> Option<Proof> {
        let search = RuleSearch { screen, numbers: screen.frontier().collect(), is_wanted };
        let flags_to_go = |found: &RuleMove| self.flags_to_go(screen, found.claim.spot);
        let found = search
            .by_one_number(Verdict::Safe)
            .next()
            .or_else(|| search.by_one_number(Verdict::Mine).min_by_key(flags_to_go))
            .or_else(|| search.by_two_numbers(Verdict::Safe))
            .or_else(|| search.by_two_numbers(Verdict::Mine))?;
        proof_from(screen, found.claim, &found.numbers)
    }

    /// How few flags, starting with this mine's, would finish a number that touches a safe button.
    /// Without this, someone who sets no flags would be led through every mine behind them.
    fn flags_to_go(&self, screen: &Knowledge, mine: Spot) -> i8 {
        let is_safe = |spot: Spot| self.by_numbers.is(spot, Belief::Safe);
        let mut fewest = i8::MAX;
        for number in screen.numbers_around(mine) {
            if screen.unknown_around(number).any(is_safe) {
                fewest = fewest.min(screen.squares[number].need);
            }
        }
        fewest
    }
}

/// A move, and the one or two numbers that prove it.
struct RuleMove {
    claim: Claim,
    numbers: Vec<Spot>,
}

/// Looks for a wanted move that one of the two rules proves at once.
struct RuleSearch<'a> {
    screen: &'a Knowledge,
    /// The numbers that have unknown neighbors.
    numbers: Vec<Spot>,
    is_wanted: MoveFilter<'a>,
}

impl RuleSearch<'_> {
    fn by_one_number(&self, verdict: Verdict) -> impl Iterator<Item = RuleMove> {
        self.numbers.iter().filter_map(move |&number| {
            let finding = self.screen.one_number(number)?;
            self.wanted_move(finding, verdict, &[number])
        })
    }

    fn by_two_numbers(&self, verdict: Verdict) -> Option<RuleMove> {
        for &high in &self.numbers {
            for low in self.screen.partners(high) {
                if let Some(finding) = self.screen.two_numbers(high, low.spot, low.shift)
                    && let Some(found) = self.wanted_move(finding, verdict, &[high, low.spot])
                {
                    return Some(found);
                }
            }
        }
        None
    }

    fn wanted_move(
        &self,
        finding: Finding,
        verdict: Verdict,
        numbers: &[Spot],
    ) -> Option<RuleMove> {
        let mut spots = if verdict == Verdict::Safe { finding.safe } else { finding.mines };
        let spot = spots.find(|&spot| (self.is_wanted)(spot, verdict))?;
        Some(RuleMove {
            claim: Claim { spot, verdict, needs_mine_count: false },
            numbers: numbers.to_vec(),
        })
    }
}
