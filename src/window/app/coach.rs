//! What helps the player to reason: the hint, auto-play, and the overlays.

use crate::play::{Aid, Play};
use crate::sketch::Look;
use crate::solver::{Chance, Hint, Odds, ProofStep};

#[derive(Default)]
enum HintView {
    #[default]
    Hidden,
    /// With the number of the step of its proof that is on show.
    Shown(Hint, usize),
    /// Why there is none.
    Refused(String),
}

#[derive(Default)]
enum OddsView {
    #[default]
    Off,
    /// On, but not worked out for this board.
    Due,
    /// The odds if there are any, and a sentence about them.
    Shown(Option<Odds>, String),
}

#[derive(Default)]
pub struct Coach {
    hint: HintView,
    odds: OddsView,
    /// While auto-play is on, when it makes its next move.
    next_move: Option<f64>,
    peeks: bool,
    is_in_lesson: bool,
    shows_neighbors: bool,
}

impl Coach {
    pub fn hint(&self) -> Option<&Hint> {
        if let HintView::Shown(hint, _) = &self.hint { Some(hint) } else { None }
    }

    pub fn refusal(&self) -> Option<&str> {
        if let HintView::Refused(sentence) = &self.hint { Some(sentence) } else { None }
    }

    /// The step of the hint's proof that is on show, its number from 1, and how many there are.
    pub fn proof_step(&self) -> Option<(&ProofStep, usize, usize)> {
        let HintView::Shown(hint, step) = &self.hint else { return None };
        Some((&hint.steps[*step], step + 1, hint.steps.len()))
    }

    /// Is there a proof to step through?
    pub fn is_walking(&self) -> bool {
        self.hint().is_some_and(|hint| hint.steps.len() > 1) && !self.auto_plays()
    }

    pub fn show_hint(&mut self, hint: Result<Hint, String>) {
        self.hint = hint.map_or_else(HintView::Refused, |hint| HintView::Shown(hint, 0));
    }

    pub fn walk_proof(&mut self, steps: isize) {
        if let HintView::Shown(hint, step) = &mut self.hint {
            *step = step.saturating_add_signed(steps).min(hint.steps.len() - 1);
        }
    }

    pub fn hide_hint(&mut self) {
        self.hint = HintView::Hidden;
    }

    pub fn auto_plays(&self) -> bool {
        self.next_move.is_some()
    }

    pub fn next_move(&self) -> Option<f64> {
        self.next_move
    }

    pub fn plan_move(&mut self, due: f64) {
        self.next_move = Some(due);
    }

    pub fn stop_auto_play(&mut self) {
        self.next_move = None;
    }

    pub fn shows_odds(&self) -> bool {
        !matches!(self.odds, OddsView::Off)
    }

    pub fn toggle_odds(&mut self) {
        self.odds = if self.shows_odds() { OddsView::Off } else { OddsView::Due };
    }

    pub fn work_out_odds(&mut self, play: &Play, game: Look) {
        if matches!(self.odds, OddsView::Due) && play.has_mines() && !play.is_over() {
            let (odds, sentence) = play.advisor().odds(game);
            self.odds = OddsView::Shown(odds, sentence);
        }
    }

    pub fn odds_sentence(&self) -> Option<&str> {
        if let OddsView::Shown(_, sentence) = &self.odds { Some(sentence) } else { None }
    }

    pub fn chance(&self, index: usize) -> Option<Chance> {
        if let OddsView::Shown(Some(odds), _) = &self.odds {
            Some(odds.chances[index])
        } else {
            None
        }
    }

    pub fn peeks(&self) -> bool {
        self.peeks
    }

    pub fn toggle_peek(&mut self) {
        self.peeks = !self.peeks;
    }

    /// A lesson's boards show their mines, which the class needs for its predictions.
    pub fn follow_lesson(&mut self, is_in_lesson: bool) {
        if std::mem::replace(&mut self.is_in_lesson, is_in_lesson) != is_in_lesson {
            self.peeks = is_in_lesson;
        }
    }

    pub fn shows_neighbors(&self) -> bool {
        self.shows_neighbors
    }

    pub fn toggle_neighbors(&mut self) {
        self.shows_neighbors = !self.shows_neighbors;
    }

    /// An overlay that is on helps with whatever game is under it.
    pub fn aid(&self) -> Option<Aid> {
        self.peeks.then_some(Aid::Peek).or(self.shows_odds().then_some(Aid::Odds))
    }

    /// Forgets what was true of the board before it changed.
    pub fn forget_board(&mut self) {
        self.hide_hint();
        if self.shows_odds() {
            self.odds = OddsView::Due;
        }
    }
}
