//! Picks the move that is easiest to explain.
//!
//! There are two views of the position. `known` holds all that the solver can prove. `screen` holds
//! only what the player can check: the numbers, and the flags that are proven right. Every
//! explanation is worked out on `screen`, so none leans on a step that the player has not seen.

use super::budget::{Budget, WORK_LIMIT};
use super::census::{Census, Survey};
use super::guess::best_guess;
use super::knowledge::{Knowledge, Spot, State};
use super::proof::shortest_proof;
use super::rules::Finding;
use super::wording::{Reason, explain};
use super::{Chance, Hint, NoLayout, Position, Verdict};

/// A wrong flag if one can be proven, else the simplest certain move, else the best guess.
/// `None` means that every covered button is a proven mine with a flag on it.
///
/// Flags are never evidence. They only tell which moves are made already.
pub fn hint(position: &Position, flags: &[bool]) -> Result<Option<Hint>, NoLayout> {
    let mut screen = Knowledge::new(position)?;
    let mut flagged = vec![false; screen.cells.len()];
    for (spot, &flag) in screen.spots().zip(flags) {
        flagged[spot] = flag && screen.is(spot, State::Unknown);
    }
    let mut solution = Solution::new(&screen, &flagged)?;
    let (mut flag_count, mut wrong_flag) = (0, false);
    for spot in (0..flagged.len()).filter(|&spot| flagged[spot]) {
        flag_count += 1;
        wrong_flag |= solution.proves(spot, State::Safe);
        if solution.proves(spot, State::Mine) {
            screen.settle(spot, State::Mine);
        }
    }

    // There are as many flags as mines. With none left, flagging is not a move.
    let can_flag = flag_count < position.mines;
    let wanted = |spot: Spot, verdict| match verdict {
        Verdict::Safe => flagged[spot] || !wrong_flag,
        _ => can_flag && !wrong_flag,
    };
    let found = solution.simplest(&screen, &wanted).or_else(|| solution.guess());
    Ok(found.map(|(spot, verdict, reason)| {
        explain(position, screen.index(spot), verdict, flagged[spot], &reason, &screen)
    }))
}

/// A button that is certainly safe, with a reason that leans on no flag.
pub fn safe_move(position: &Position) -> Option<Hint> {
    let screen = Knowledge::new(position).ok()?;
    let mut solution = Solution::new(&screen, &[]).ok()?;
    let (spot, verdict, reason) = solution.simplest(&screen, &|_, v| v == Verdict::Safe)?;
    Some(explain(position, screen.index(spot), verdict, false, &reason, &screen))
}

type Move = (Spot, Verdict, Reason);

/// Tells which moves are of interest.
type Wanted<'a> = &'a dyn Fn(Spot, Verdict) -> bool;

/// All that can be proven about a position.
struct Solution {
    /// With everything settled that the numbers prove alone.
    known: Knowledge,
    /// What it takes the mine count to prove, by spot. `Unknown` everywhere else.
    by_count: Vec<State>,
    survey: Survey,
    budget: Budget,
}

impl Solution {
    fn new(screen: &Knowledge, flagged: &[bool]) -> Result<Solution, NoLayout> {
        let mut known = screen.clone();
        let has_safe_move = known.deduce()? > 0;
        // If the rules give a move and judge every flag, counting only checks that a layout fits.
        let doubtful_flag = flagged
            .iter()
            .zip(&known.cells)
            .any(|(&flag, cell)| flag && cell.state == State::Unknown);
        let mut budget =
            Budget(if has_safe_move && !doubtful_flag { WORK_LIMIT / 20 } else { WORK_LIMIT });
        let census = Census::take(&known, &mut budget)?;
        let survey = census.survey(&known, &mut budget)?;

        let state = |chance| if chance == Chance::Mine { State::Mine } else { State::Safe };
        let mut by_count = vec![State::Unknown; known.cells.len()];
        let certainties = survey.certainties(&known);
        for &(spot, chance) in &certainties {
            by_count[spot] = state(chance);
        }
        if !certainties.is_empty() {
            for (spot, chance) in census.regions.iter().flat_map(|region| region.certainties()) {
                known.settle(spot, state(chance));
                by_count[spot] = State::Unknown;
            }
        }
        Ok(Solution { known, by_count, survey, budget })
    }

    fn proves(&self, spot: Spot, state: State) -> bool {
        self.known.is(spot, state) || self.by_count[spot] == state
    }

    fn simplest(&mut self, screen: &Knowledge, wanted: Wanted) -> Option<Move> {
        if let Some(found) = by_rule(screen, wanted) {
            return Some(found);
        }
        let moves = |proven: &dyn Fn(Spot) -> State| {
            let mut moves = Vec::new();
            for (state, verdict) in [(State::Safe, Verdict::Safe), (State::Mine, Verdict::Mine)] {
                let new = |&spot: &Spot| proven(spot) == state && screen.is(spot, State::Unknown);
                let spots = screen.spots().filter(new).filter(|&spot| wanted(spot, verdict));
                moves.extend(spots.map(|spot| (spot, verdict)));
            }
            moves
        };
        let by_numbers = moves(&|spot| self.known.cells[spot].state);
        if let Some((spot, verdict, numbers)) = shortest_proof(screen, &by_numbers) {
            return Some((spot, verdict, Reason::Several(numbers)));
        }
        let &(spot, verdict) = moves(&|spot| self.by_count[spot]).first()?;
        Some((spot, verdict, self.count_reason(screen, spot, verdict)))
    }

    /// Supposes the opposite of the verdict, to see how the mine count goes wrong.
    fn count_reason(&mut self, screen: &Knowledge, spot: Spot, verdict: Verdict) -> Reason {
        if screen.proven_mines == screen.mines {
            return Reason::AllFlagged;
        } else if screen.proven_mines + screen.unknown == screen.mines {
            return Reason::AllMines;
        }
        let (mut known, budget) = (self.known.clone(), &mut self.budget);
        known.settle(spot, if verdict == Verdict::Safe { State::Mine } else { State::Safe });
        let survey =
            known.deduce().and_then(|_| Census::take(&known, budget)?.survey(&known, budget));
        Reason::Count(survey.err())
    }

    fn guess(&mut self) -> Option<Move> {
        for spot in self.known.spots().filter(|&spot| self.by_count[spot] == State::Mine) {
            self.known.settle(spot, State::Mine);
        }
        let (spot, safety) = best_guess(&self.known, &self.survey, &mut self.budget)?;
        Some((spot, Verdict::Guess, Reason::Guess { safety, exact: self.survey.layouts.is_some() }))
    }
}

/// A move from one number, or else from two. Opening comes before flagging: it shows something new.
fn by_rule(screen: &Knowledge, wanted: Wanted) -> Option<Move> {
    let pick = |finding: Option<Finding>, verdict| {
        let mut spots = if verdict == Verdict::Safe { finding?.safe } else { finding?.mines };
        spots.find(|&spot| wanted(spot, verdict))
    };
    let numbers: Vec<Spot> = screen.frontier().collect();
    for verdict in [Verdict::Safe, Verdict::Mine] {
        for &number in &numbers {
            if let Some(spot) = pick(screen.one_number(number), verdict) {
                return Some((spot, verdict, Reason::One(number)));
            }
        }
    }
    let mut flag_move = None;
    for &high in &numbers {
        for (low, shift) in screen.partners(high) {
            let finding = screen.two_numbers(high, low, shift);
            if let Some(spot) = pick(finding, Verdict::Safe) {
                return Some((spot, Verdict::Safe, Reason::Two { high, low }));
            } else if let Some(spot) = pick(finding, Verdict::Mine) {
                flag_move.get_or_insert((spot, Verdict::Mine, Reason::Two { high, low }));
            }
        }
    }
    flag_move
}
