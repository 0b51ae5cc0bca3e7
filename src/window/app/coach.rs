//! What helps the player to reason: the hint, auto-play, and the overlays.

use super::{App, CameraRequest, words};
use crate::play::{Aid, EndSummary, Move, Play};
use crate::sketch::{Look, Runner, Tile};
use crate::solver::{Chance, Hint, Odds, ProofStep, Role, Verdict};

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

    pub fn hide_hint(&mut self) {
        self.hint = None;
    }

    pub fn auto_plays(&self) -> bool {
        self.next_move.is_some()
    }

    pub fn next_move(&self) -> Option<f64> {
        self.next_move
    }

    pub fn stop_auto_play(&mut self) {
        self.next_move = None;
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

impl App {
    pub(super) fn toggle_overlay(&mut self, overlay: Overlay) {
        let coach = &mut self.coach;
        match overlay {
            Overlay::Odds => {
                coach.shows_odds = !coach.shows_odds;
                coach.odds = None;
            }
            Overlay::Peek => coach.peeks = !coach.peeks,
            Overlay::Neighbors => coach.shows_neighbors = !coach.shows_neighbors,
        }
        self.count_overlay_as_aid();
    }

    /// Forgets what was true of the board before it changed.
    pub(super) fn forget_board(&mut self) {
        self.coach.hint = None;
        self.coach.odds = None;
        self.stepper.forget();
        self.reset_step_panes();
        self.count_overlay_as_aid();
    }

    fn count_overlay_as_aid(&mut self) {
        if let Some(aid) = self.coach.aid() {
            self.games.mark_aided(aid);
        }
    }

    /// Asked for again, a hint goes on through its proof.
    pub(super) fn give_hint(&mut self, game: Look) {
        if self.coach.is_walking() {
            return self.walk_proof(game, 1);
        }
        self.games.set_paused(false);
        self.stepper.forget();
        let hint = match self.games.ending().and_then(EndSummary::missed) {
            Some(missed) => Ok(missed.clone()),
            None => self.play().advisor().hint(game),
        };
        if hint.is_ok() {
            self.games.mark_aided(Aid::Hint);
        }
        self.coach.hint = Some(hint);
        self.coach.step = 0;
        self.walk_proof(game, if self.coach.auto_plays() { isize::MAX } else { 0 });
    }

    /// Goes this many steps on, and shows and tells the one that it comes to.
    pub(super) fn walk_proof(&mut self, game: Look, steps: isize) {
        if let Some(Ok(hint)) = &self.coach.hint {
            self.coach.step =
                self.coach.step.saturating_add_signed(steps).min(hint.steps.len() - 1);
            self.cursor = hint.index;
            self.camera_requests.push(CameraRequest::Reveal(hint.index));
            let marks = &hint.steps[self.coach.step].marks;
            for &(index, _) in marks {
                self.camera_requests.push(CameraRequest::Reveal(index));
            }
            // The last request wins if not all fit. So end with the number that the step is about.
            for &(index, role) in marks {
                if role == Role::Number {
                    self.camera_requests.push(CameraRequest::Reveal(index));
                }
            }
        }
        self.say(words::hint_text(self, game).unwrap_or_default());
    }

    pub(super) fn toggle_auto_play(&mut self, game: Look) {
        if !self.coach.auto_plays() {
            return self.plan_move(game);
        }
        self.coach.stop_auto_play();
        self.coach.hide_hint();
        if self.stepper.is_behind() {
            self.stepper.step(game, 0);
        }
    }

    fn plan_move(&mut self, game: Look) {
        self.coach.next_move = Some(self.next_step_time());
        if !self.stepper.is_behind() {
            self.give_hint(game);
        }
    }

    /// Takes the hint on show, and shows the next one.
    pub(super) fn advance_auto_play(&mut self, game: &mut Runner) {
        let is_due = self.coach.next_move.is_some_and(|due| due <= self.games.now());
        if !is_due || self.stepper.is_behind() || self.catch_up(game) {
            return;
        }
        let goes_on = self.take_hint(game);
        // A move that had the sketch begin a new game has stopped auto-play.
        if goes_on && !self.play().is_over() && self.coach.auto_plays() {
            self.plan_move(game.look());
        } else {
            self.coach.stop_auto_play();
        }
    }

    /// Makes the move that the hint on show advises. Returns whether auto-play can go on.
    fn take_hint(&mut self, game: &mut Runner) -> bool {
        let Some(&Hint { verdict, index, .. }) = self.coach.hint() else {
            return self.coach.refusal().is_none();
        };
        if verdict == Verdict::Mine {
            return self.make_move(game, Move::Flag(index));
        }
        // A flag that is in the way comes off first.
        if game.look().tile(index) == Tile::Flag {
            self.make_move(game, Move::Flag(index));
        }
        self.coach.auto_plays() && self.make_move(game, Move::Open(index))
    }
}
