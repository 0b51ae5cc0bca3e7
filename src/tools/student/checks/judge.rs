//! The verdict on a step, and the notes on a whole sketch.

use super::placeholder::leftover;
use super::{Attempt, Checklist, Failure, Fault, Note, Program, Step, hints};
use crate::shared::check::{Mode, Request, Trial};
use crate::shared::source::{find_item, items};
use std::hash::{BuildHasher, RandomState};

/// A step that fails alone is tried in each of these, and is done if it passes in any. So it may
/// rely on anything of the student's own, and still no fault in another step costs it its mark.
const FURTHER_MODES: [Mode; 3] = [Mode::Drawn, Mode::Together, Mode::Played];
const WHOLE_GAMES: usize = 3;

pub struct Judge<'a> {
    pub program: &'a dyn Program,
    pub checklist: &'a Checklist,
    /// As the student wrote it.
    pub sketch: &'a str,
}

impl Judge<'_> {
    /// `None` if the step is done. Then its checks may add to the notes.
    pub fn step(&self, step: &Step, notes: &mut Vec<Note>) -> Result<Option<Failure>, String> {
        let mut failure = match self.in_any_mode(&Trial::Step(step.name.clone()))? {
            Verdict::Failed(failure) => *failure,
            Verdict::Passed(advice) => {
                let note = |advice| Note::FromStep { step: step.name.clone(), advice };
                notes.extend(advice.into_iter().map(note));
                return Ok(None);
            }
        };
        if step.is_message() {
            failure = self.on_a_board_that_can_be_shown(step, failure)?;
        }
        failure.hint = self.best_hint(step, &failure)?;
        Ok(Some(failure))
    }

    /// The note on a message that is done, if it fails on the other sizes that a player can pick.
    pub fn other_sizes(&self, step: &Step) -> Result<Option<Note>, String> {
        if !step.is_message() {
            return Ok(None);
        }
        Ok(match self.in_any_mode(&Trial::OtherSizes(step.name.clone()))? {
            Verdict::Passed(_) => None,
            Verdict::Failed(failure) => {
                Some(Note::OtherSize { step: step.name.clone(), failure: *failure })
            }
        })
    }

    /// The note on a sketch in which a player who makes no mistake does not always win.
    pub fn whole_games(&self) -> Result<Option<Note>, String> {
        let mut games = 0;
        let mut failures = Vec::new();
        // Code that never ends takes long to stop, so one such game is enough.
        while games < WHOLE_GAMES
            && !failures.iter().any(|failure: &Failure| failure.fault.is_endless())
        {
            let trial = Trial::WholeGame { seed: games as u64 };
            if let Verdict::Failed(failure) = self.run(&trial, Mode::Together)? {
                failures.push(*failure);
            }
            games += 1;
        }
        let games_won = games - failures.len();
        Ok(failures.into_iter().next().map(|failure| Note::GameNotWon {
            games_won,
            games,
            failure,
        }))
    }

    /// A failure is from the mode that got furthest: an earlier one only took the student's own way
    /// for a fault.
    fn in_any_mode(&self, trial: &Trial) -> Result<Verdict, String> {
        let mut furthest = match self.run(trial, Mode::Alone)? {
            Verdict::Failed(failure) if is_worth_another_mode(&failure) => failure,
            verdict => return Ok(verdict),
        };
        for mode in FURTHER_MODES {
            match self.run(trial, mode)? {
                Verdict::Failed(failure) if failure.fault.is_endless() => break,
                Verdict::Failed(failure) => {
                    if is_worth_another_mode(&failure)
                        && failure.checks_passed > furthest.checks_passed
                    {
                        furthest = failure;
                    }
                }
                passed => return Ok(passed),
            }
        }
        Ok(Verdict::Failed(furthest))
    }

    /// The same fault on a small board, if the student's own is too large for a picture.
    fn on_a_board_that_can_be_shown(&self, step: &Step, own: Failure) -> Result<Failure, String> {
        let Some(check) = own.check.as_ref().filter(|check| check.board.is_none()) else {
            return Ok(own);
        };
        if let Verdict::Failed(small) = self.run(&Trial::OtherSizes(step.name.clone()), own.mode)?
            && matches!((&small.fault, &own.fault), (Fault::Wrong(_), Fault::Wrong(_)))
            && small.check.as_ref().is_some_and(|other| other.name == check.name)
            && small.hint == own.hint
        {
            return Ok(*small);
        }
        Ok(own)
    }

    /// What the student's text shows comes before what the result suggests.
    fn best_hint(&self, step: &Step, failure: &Failure) -> Result<String, String> {
        if let Some(leftover) = leftover(self.sketch, step)
            && (leftover.is_value || self.gets_further_without_leftover(step, failure)?)
        {
            return Ok(leftover.advice());
        }
        let items = items(self.sketch);
        let function = find_item(&items, &step.function);
        let function = function.map_or("", |item| &self.sketch[item.range.clone()]);
        let hint = hints::for_constant(function, step, self.checklist);
        let hint = hint.unwrap_or(failure.hint.clone());
        Ok(match hints::for_counter(function) {
            Some(more) => format!("{hint} {more}").trim_start().into(),
            None => hint,
        })
    }

    fn gets_further_without_leftover(
        &self,
        step: &Step,
        failure: &Failure,
    ) -> Result<bool, String> {
        Ok(match self.run(&Trial::Step(step.name.clone()), Mode::WithoutPlaceholder)? {
            Verdict::Passed(_) => true,
            Verdict::Failed(other) => other.checks_passed > failure.checks_passed,
        })
    }

    fn run(&self, trial: &Trial, mode: Mode) -> Result<Verdict, String> {
        let password = format!("{:016x}", RandomState::new().hash_one(()));
        let attempt = self.program.run(&Request { password, trial: trial.clone(), mode })?;
        let Attempt { check, checks_begun, has_passed, fault, hint, notes, printed } = attempt;
        if has_passed {
            return Ok(Verdict::Passed(notes));
        }
        let fault = fault.unwrap_or(Fault::Exited);
        let hint = hints::for_fault(&fault, check.as_ref(), self.sketch).unwrap_or(hint);
        let checks_passed = checks_begun.saturating_sub(1);
        let failure = Failure { check, checks_passed, mode, fault, hint, printed: printed.into() };
        Ok(Verdict::Failed(Box::new(failure)))
    }
}

enum Verdict {
    /// With the advice that the checks have for the student.
    Passed(Vec<String>),
    Failed(Box<Failure>),
}

fn is_worth_another_mode(failure: &Failure) -> bool {
    matches!(failure.fault, Fault::Wrong(_) | Fault::Panicked(_))
}
