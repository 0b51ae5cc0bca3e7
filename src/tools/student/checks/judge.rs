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
            TrialVerdict::Failed(failure) => *failure,
            TrialVerdict::Passed(advice) => {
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
            TrialVerdict::Passed(_) => None,
            TrialVerdict::Failed(failure) => {
                Some(Note::OtherSize { step: step.name.clone(), failure: *failure })
            }
        })
    }

    /// The note on a sketch in which a player who makes no mistake does not always win.
    pub fn whole_games(&self) -> Result<Option<Note>, String> {
        let mut games = 0;
        let mut failures = Vec::new();
        for seed in 0..WHOLE_GAMES as u64 {
            games += 1;
            let verdict = self.run(&Trial::WholeGame { seed }, Mode::Together)?;
            let TrialVerdict::Failed(failure) = verdict else { continue };
            let is_endless = failure.fault.is_endless();
            failures.push(*failure);
            // Code that never ends takes long to stop, so one such game is enough.
            if is_endless {
                break;
            }
        }
        let games_won = games - failures.len();
        let Some(failure) = failures.into_iter().next() else { return Ok(None) };
        Ok(Some(Note::GameNotWon { games_won, games, failure }))
    }

    /// Passes if any mode does. Otherwise the failure is from the mode that got furthest, since the
    /// others may have failed only because the student does things in a way of their own.
    fn in_any_mode(&self, trial: &Trial) -> Result<TrialVerdict, String> {
        let mut furthest = match self.run(trial, Mode::Alone)? {
            TrialVerdict::Failed(failure) if is_worth_another_mode(&failure) => failure,
            verdict => return Ok(verdict),
        };
        for mode in FURTHER_MODES {
            match self.run(trial, mode)? {
                TrialVerdict::Failed(failure) if failure.fault.is_endless() => break,
                TrialVerdict::Failed(failure) => {
                    if is_worth_another_mode(&failure)
                        && failure.checks_passed > furthest.checks_passed
                    {
                        furthest = failure;
                    }
                }
                passed => return Ok(passed),
            }
        }
        Ok(TrialVerdict::Failed(furthest))
    }

    /// The same fault on a small board, if the student's own is too large for a picture.
    fn on_a_board_that_can_be_shown(&self, step: &Step, own: Failure) -> Result<Failure, String> {
        let Some(check) = own.check.as_ref().filter(|check| check.board.is_none()) else {
            return Ok(own);
        };
        if let TrialVerdict::Failed(small) =
            self.run(&Trial::OtherSizes(step.name.clone()), own.mode)?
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
            TrialVerdict::Passed(_) => true,
            TrialVerdict::Failed(other) => other.checks_passed > failure.checks_passed,
        })
    }

    fn run(&self, trial: &Trial, mode: Mode) -> Result<TrialVerdict, String> {
        let password = format!("{:016x}", RandomState::new().hash_one(()));
        let attempt = self.program.run(&Request { password, trial: trial.clone(), mode })?;
        let Attempt { check, checks_begun, has_passed, fault, hint, notes, printed } = attempt;
        if has_passed {
            return Ok(TrialVerdict::Passed(notes));
        }
        let fault = fault.unwrap_or(Fault::Exited);
        let hint = hints::for_fault(&fault, check.as_ref(), self.sketch).unwrap_or(hint);
        let checks_passed = checks_begun.saturating_sub(1);
        let trial = Some(trial.clone());
        let failure =
            Failure { check, checks_passed, trial, mode, fault, hint, printed: printed.into() };
        Ok(TrialVerdict::Failed(Box::new(failure)))
    }
}

enum TrialVerdict {
    /// With the advice that the checks have for the student.
    Passed(Vec<String>),
    Failed(Box<Failure>),
}

fn is_worth_another_mode(failure: &Failure) -> bool {
    matches!(failure.fault, Fault::Wrong(_) | Fault::Panicked(_))
}
