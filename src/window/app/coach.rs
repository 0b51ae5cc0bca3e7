//! What helps the player to reason: the hint, auto-play, and the overlays.

use crate::play::{Aid, Play};
use crate::sketch::Look;
use crate::solver::{Chance, Hint, Odds, ProofStep};

/// What can be shown over the board.
pub enum Overlay {
    Odds,
    Peek,
    Neighbors,
}

/// The step of a hint's proof that is on show.
pub struct ShownStep<'a> {
    pub step: &'a ProofStep,
    /// From 1.
    pub number: usize,
    pub count: usize,
}

struct BoardOdds {
    /// `None` if the sentence says why there are none.
    odds: Option<Odds>,
    sentence: String,
}

#[derive(Default)]
pub struct Coach {
    /// The hint on show, or why there is none.
    hint: Option<Result<Hint, String>>,
    /// The step of its proof that is on show.
    step: usize,
    shows_odds: bool,
    /// Once they are worked out for this board.
    odds: Option<BoardOdds>,
    /// While auto-play is on, when it makes its next move.
    next_move: Option<f64>,
    peeks: bool,
    is_in_lesson: bool,
    shows_neighbors: bool,
}

impl Coach {
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()?.as_ref().ok()
    }

    /// Why no hint could be given.
    pub fn refusal(&self) -> Option<&String> {
        self.hint.as_ref()?.as_ref().err()
    }

    pub fn proof_step(&self) -> Option<ShownStep<'_>> {
        let steps = &self.hint()?.steps;
        Some(ShownStep { step: &steps[self.step], number: self.step + 1, count: steps.len() })
    }

    /// Is there a proof to step through?
    pub fn is_walking(&self) -> bool {
        self.hint().is_some_and(|hint| hint.steps.len() > 1) && !self.auto_plays()
    }

    pub fn can_walk_back(&self) -> bool {
        self.is_walking() && self.step > 0
    }

    pub fn can_walk_on(&self) -> bool {
        self.is_walking() && self.proof_step().is_some_and(|shown| shown.number < shown.count)
    }

    /// At the first step of its proof. The error says why there is none.
    pub fn show_hint(&mut self, hint: Result<Hint, String>) {
        self.hint = Some(hint);
        self.step = 0;
    }

    /// Goes this many steps on in the proof, as far as there are any.
    pub fn walk(&mut self, steps: isize) {
        if let Some(hint) = self.hint() {
            self.step = self.step.saturating_add_signed(steps).min(hint.steps.len() - 1);
        }
    }

    /// Forgets what was true of the board before it changed.
    pub fn forget_board(&mut self) {
        self.hint = None;
        self.odds = None;
    }

    pub fn hide_hint(&mut self) {
        self.hint = None;
    }

    pub fn auto_plays(&self) -> bool {
        self.next_move.is_some()
    }

    pub fn next_move(&self) -> Option<f64> {
        self.next_move
    }

    /// Turns auto-play on, if it is not.
    pub fn set_next_move(&mut self, time: f64) {
        self.next_move = Some(time);
    }

    pub fn stop_auto_play(&mut self) {
        self.next_move = None;
    }

    pub fn toggle(&mut self, overlay: Overlay) {
        match overlay {
            Overlay::Odds => {
                self.shows_odds = !self.shows_odds;
                self.odds = None;
            }
            Overlay::Peek => self.peeks = !self.peeks,
            Overlay::Neighbors => self.shows_neighbors = !self.shows_neighbors,
        }
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    pub fn work_out_odds(&mut self, play: &Play, game: Look) {
        if self.shows_odds && self.odds.is_none() && play.has_mines() && !play.is_over() {
            let (odds, sentence) = play.advisor().odds(game);
            self.odds = Some(BoardOdds { odds, sentence });
        }
    }

    pub fn odds_sentence(&self) -> Option<&str> {
        Some(&self.odds.as_ref()?.sentence)
    }

    pub fn chance(&self, index: usize) -> Option<Chance> {
        Some(self.odds.as_ref()?.odds.as_ref()?.chances[index])
    }

    pub fn peeks(&self) -> bool {
        self.peeks
    }

    /// A lesson's boards show their mines, which the class needs for its predictions.
    pub fn follow_lesson(&mut self, is_in_lesson: bool) {
        if self.is_in_lesson != is_in_lesson {
            self.is_in_lesson = is_in_lesson;
            self.peeks = is_in_lesson;
        }
    }

    pub fn shows_neighbors(&self) -> bool {
        self.shows_neighbors
    }

    /// Turns off the overlays that a race does not allow.
    pub fn hide_help(&mut self) {
        self.peeks = false;
        self.shows_odds = false;
    }

    /// An overlay that is on helps with whatever game is under it.
    pub fn aid(&self) -> Option<Aid> {
        if self.peeks {
            Some(Aid::Peek)
        } else if self.shows_odds {
            Some(Aid::Odds)
        } else {
            None
        }
    }
}
