//! Picks the move that is easiest to explain.
//!
//! There are two views of the position. `known` holds all that the solver can prove. `screen` holds
//! only what the player can check: the numbers, and the flags that are proven right. Every
//! explanation is worked out on `screen`, so none leans on a step that the player has not seen.

use super::budget::{Budget, WORK_LIMIT};
use super::census::survey;
use super::chance::Survey;
use super::guess::best_guess;
use super::knowledge::{Belief, Knowledge, Spot};
use super::proof::{Claim, Proof, proof_from, shortest_proof};
use super::rules::Finding;
use super::walk::walk;
use super::wording::Outlook;
use super::{Hint, NoLayout, Position, Verdict};

/// A wrong flag if one can be proven, else the simplest certain move, else the best guess.
/// `None` means that every covered button is a proven mine with a flag on it.
///
/// Flags are never evidence. They only tell which moves are made already.
pub fn hint(position: &Position, flags: &[bool]) -> Result<Option<Hint>, NoLayout> {
    let mut screen = Knowledge::new(position)?;
    let mut flagged = vec![false; screen.cells.len()];
    for (spot, &flag) in screen.spots().zip(flags) {
        flagged[spot] = flag && screen.is(spot, Belief::Unknown);
    }
    let mut solution = Solution::new(&screen, &flagged)?;
    let (mut flag_count, mut wrong_flag) = (0, false);
    for spot in (0..flagged.len()).filter(|&spot| flagged[spot]) {
        flag_count += 1;
        wrong_flag |= solution.proves(spot, Belief::Safe);
        if solution.proves(spot, Belief::Mine) {
            screen.settle(spot, Belief::Mine);
        }
    }

    // There are as many flags as mines. With none left, flagging is not a move.
    let can_flag = flag_count < position.mines;
    let wanted = |spot: Spot, verdict| match verdict {
        Verdict::Safe => flagged[spot] || !wrong_flag,
        _ => can_flag && !wrong_flag,
    };
    let scene = Outlook { position, screen: &screen, flagged: Some(&flagged) };
    Ok(solution.simplest(&scene, &wanted).or_else(|| solution.guess(&scene)))
}

/// A button that is certainly safe, with a reason that leans on no flag.
pub fn safe_move(position: &Position) -> Option<Hint> {
    let screen = Knowledge::new(position).ok()?;
    let solution = Solution::new(&screen, &[]).ok()?;
    let scene = Outlook { position, screen: &screen, flagged: None };
    solution.simplest(&scene, &|_, verdict| verdict == Verdict::Safe)
}

/// The proof that this button is a mine, if there is one. It leans on no flag.
pub fn proven_mine(position: &Position, index: usize) -> Option<Hint> {
    let screen = Knowledge::new(position).ok()?;
    let button = screen.spot(index);
    // As with a flag, the solver must judge this button even if it has an easier move.
    let mut to_judge = vec![false; screen.cells.len()];
    to_judge[button] = true;
    let solution = Solution::new(&screen, &to_judge).ok()?;
    let scene = Outlook { position, screen: &screen, flagged: None };
    solution.simplest(&scene, &|spot, verdict| (spot, verdict) == (button, Verdict::Mine))
}

/// Tells which moves are of interest.
type Wanted<'a> = &'a dyn Fn(Spot, Verdict) -> bool;

/// All that can be proven about a position.
struct Solution {
    /// With everything settled that the numbers prove alone.
    known: Knowledge,
    /// What it takes the mine count to prove, by spot. `Unknown` everywhere else.
    by_count: Vec<Belief>,
    survey: Survey,
    budget: Budget,
}

impl Solution {
    fn new(screen: &Knowledge, flagged: &[bool]) -> Result<Solution, NoLayout> {
        let mut known = screen.clone();
        let has_safe_move = known.deduce()? > 0;
        // If the rules give a move and judge every flag, counting only checks that a layout fits.
        let doubtful = |spot: Spot| flagged[spot] && known.is(spot, Belief::Unknown);
        let is_easy = has_safe_move && !(0..flagged.len()).any(doubtful);
        let mut budget = Budget(if is_easy { WORK_LIMIT / 20 } else { WORK_LIMIT });
        let survey = survey(&known, &mut budget)?;

        let mut by_count = vec![Belief::Unknown; known.cells.len()];
        let certainties = survey.certainties(&known);
        for &(spot, belief) in &certainties {
            by_count[spot] = belief;
        }
        // The numbers alone prove no more than that. Move what they do prove over to `known`.
        if !certainties.is_empty() {
            for (spot, belief) in survey.regions.iter().flat_map(|region| region.certainties()) {
                known.settle(spot, belief);
                by_count[spot] = Belief::Unknown;
            }
        }
        Ok(Solution { known, by_count, survey, budget })
    }

    fn proves(&self, spot: Spot, state: Belief) -> bool {
        self.known.is(spot, state) || self.by_count[spot] == state
    }

    fn simplest(&self, scene: &Outlook, wanted: Wanted) -> Option<Hint> {
        let screen = scene.screen;
        let mut claims = Vec::new();
        for (state, verdict) in [(Belief::Safe, Verdict::Safe), (Belief::Mine, Verdict::Mine)] {
            for spot in screen.spots().filter(|&spot| screen.is(spot, Belief::Unknown)) {
                if self.proves(spot, state) && wanted(spot, verdict) {
                    claims.push(Claim { spot, verdict, by_count: self.by_count[spot] == state });
                }
            }
        }
        let first = *claims.first()?;
        let proof = by_rule(screen, &self.known, wanted)
            .or_else(|| proof_from(screen, Claim { by_count: true, ..first }, &[]))
            .or_else(|| shortest_proof(screen, &claims));
        let (claim, steps) = match proof {
            Some(proof) => (proof.claim, walk(scene, &proof)),
            None => (first, vec![scene.too_long(first)]),
        };
        Some(Hint { verdict: claim.verdict, index: screen.index(claim.spot), steps })
    }

    fn guess(&mut self, scene: &Outlook) -> Option<Hint> {
        for spot in self.known.spots().filter(|&spot| self.by_count[spot] == Belief::Mine) {
            self.known.settle(spot, Belief::Mine);
        }
        let guess = best_guess(&self.known, &self.survey, &mut self.budget)?;
        let why = scene.guess(&guess, self.survey.layouts.is_some());
        Some(Hint::plain(Verdict::Guess, self.known.index(guess.spot), why))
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
    let frees_a_button = |&number: &Spot| {
        screen.is(number, Belief::Open)
            && screen.unknown_around(number).any(|spot| known.is(spot, Belief::Safe))
    };
    let numbers = screen.neighbors(mine).into_iter().filter(frees_a_button);
    numbers.map(|number| screen.cells[number].need).min().unwrap_or(i8::MAX)
}
