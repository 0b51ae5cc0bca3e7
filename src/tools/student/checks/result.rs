//! What comes of checking a sketch. No sentence is made yet, except the hint.

use crate::shared::check::{Check, Mode, Observation, Panic, Trial};

#[derive(Clone, Debug, Default)]
pub struct Results {
    pub steps: Vec<StepResult>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub struct StepResult {
    pub step: String,
    /// `None` if the step is done.
    pub failure: Option<Failure>,
}

/// Where a step stands in the student's list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepState {
    Done,
    /// The first that is not done.
    Next,
    ToDo,
}

/// The first check of a step that has failed.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// `None` if no check could begin.
    pub check: Option<Check>,
    /// How many of the step's checks had passed before it, in this mode.
    pub checks_passed: usize,
    /// What was run. `None` if nothing could be.
    pub trial: Option<Trial>,
    pub mode: Mode,
    pub fault: Fault,
    /// Empty if nothing that was observed points to a cause.
    pub hint: String,
    /// The last lines that the student's code printed in this check.
    pub printed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The call did this, and not what was expected.
    Wrong(Observation),
    Panicked(Panic),
    /// One check used up its time.
    NeverEnded,
    /// Each check ended, but together they used up the step's time.
    TooSlow,
    /// The library stopped a recursion of `mouse_pressed`.
    EndlessRecursion,
    StackOverflow,
    OutOfMemory,
    Exited,
    /// The function is missing or does not compile, as this sentence says.
    NotBuilt(String),
}

/// Advice that changes no mark.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// From the checks of a step that is done.
    FromStep { step: String, advice: String },
    /// A win or losing message works on the sketch's own size of board, but not on another.
    OtherSize { step: String, failure: Failure },
    /// Of the games that were played without a mistake, some ended in this way.
    GameNotWon { games_won: usize, games: usize, failure: Failure },
}

impl Failure {
    pub fn not_built(reason: String) -> Failure {
        Failure {
            check: None,
            checks_passed: 0,
            trial: None,
            mode: Mode::Alone,
            fault: Fault::NotBuilt(reason),
            hint: String::new(),
            printed: Vec::new(),
        }
    }
}

impl Fault {
    /// The code had to be stopped.
    pub fn is_endless(&self) -> bool {
        !matches!(self, Fault::Wrong(_) | Fault::Panicked(_) | Fault::Exited | Fault::NotBuilt(_))
    }
}

impl Results {
    pub fn first_failure(&self) -> Option<(&str, &Failure)> {
        self.steps.iter().find_map(|result| Some((result.step.as_str(), result.failure.as_ref()?)))
    }

    /// `None` if that step was not checked.
    pub fn state_of(&self, step: &str) -> Option<StepState> {
        let result = self.steps.iter().find(|result| result.step == step)?;
        let is_next = self.first_failure().is_some_and(|(next, _)| next == step);
        Some(match result.failure {
            None => StepState::Done,
            Some(_) if is_next => StepState::Next,
            Some(_) => StepState::ToDo,
        })
    }

    pub fn is_done(&self, step: &str) -> bool {
        self.steps.iter().any(|result| result.step == step && result.failure.is_none())
    }
}
