//! What helps the player to reason: the hint, auto-play, and the overlays.

use super::{Action, App, Effect, words};
use crate::play::{Aid, Ending, Move, Play};
use crate::sketch::{Look, Runner, Tile};
use crate::solver::{Chance, Hint, Odds, ProofStep, Role, Verdict};

#[derive(Default)]
pub struct Coach {
    /// The hint on show, or why there is none.
    hint: Option<Result<Hint, String>>,
    /// The step of its proof that is on show.
    step: usize,
    shows_odds: bool,
    /// Once they are worked out for this board: the odds if there are any, and a sentence about them.
    odds: Option<(Option<Odds>, String)>,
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

    pub fn refusal(&self) -> Option<&String> {
        self.hint.as_ref()?.as_ref().err()
    }

    /// The step of the hint's proof that is on show, its number from 1, and how many there are.
    pub fn proof_step(&self) -> Option<(&ProofStep, usize, usize)> {
        self.hint().map(|hint| (&hint.steps[self.step], self.step + 1, hint.steps.len()))
    }

    /// Is there a proof to step through?
    pub fn is_walking(&self) -> bool {
        self.hint().is_some_and(|hint| hint.steps.len() > 1) && !self.auto_plays()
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
            self.odds = Some(play.advisor().odds(game));
        }
    }

    pub fn odds_sentence(&self) -> Option<&str> {
        Some(&self.odds.as_ref()?.1)
    }

    pub fn chance(&self, index: usize) -> Option<Chance> {
        Some(self.odds.as_ref()?.0.as_ref()?.chances[index])
    }

    pub fn peeks(&self) -> bool {
        self.peeks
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

    /// An overlay that is on helps with whatever game is under it.
    pub fn aid(&self) -> Option<Aid> {
        self.peeks.then_some(Aid::Peek).or(self.shows_odds.then_some(Aid::Odds))
    }
}

impl App {
    pub(super) fn toggle_overlay(&mut self, overlay: Action) {
        let coach = &mut self.coach;
        match overlay {
            Action::Odds => (coach.shows_odds, coach.odds) = (!coach.shows_odds, None),
            Action::Peek => coach.peeks = !coach.peeks,
            _ => coach.shows_neighbors = !coach.shows_neighbors,
        }
        self.games.mark_aided(self.coach.aid());
    }

    /// Forgets what was true of the board before it changed.
    pub(super) fn forget_board(&mut self) {
        (self.coach.hint, self.coach.odds) = (None, None);
        self.stepper.forget();
        self.games.mark_aided(self.coach.aid());
    }

    /// Asked for again, a hint goes on through its proof.
    pub(super) fn give_hint(&mut self, game: Look) {
        if self.coach.is_walking() {
            return self.walk_proof(game, 1);
        }
        self.games.set_paused(false);
        self.stepper.forget();
        let missed = self.games.ending().and_then(Ending::missed).cloned();
        let hint = missed.map_or_else(|| self.play().advisor().hint(game), Ok);
        self.games.mark_aided(hint.is_ok().then_some(Aid::Hint));
        (self.coach.hint, self.coach.step) = (Some(hint), 0);
        self.walk_proof(game, if self.coach.auto_plays() { isize::MAX } else { 0 });
    }

    /// Goes this many steps on, and shows and tells the one that it comes to.
    pub(super) fn walk_proof(&mut self, game: Look, steps: isize) {
        if let Some(Ok(hint)) = &self.coach.hint {
            self.coach.step =
                self.coach.step.saturating_add_signed(steps).min(hint.steps.len() - 1);
            self.cursor = hint.index;
            // Where not all fits, the last stays in view: the number that the step counts from.
            let marks = &hint.steps[self.coach.step].marks;
            let marks = marks.iter().chain(marks.iter().filter(|mark| mark.1 == Role::Number));
            self.effects.push(Effect::Reveal(hint.index));
            self.effects.extend(marks.map(|mark| Effect::Reveal(mark.0)));
        }
        self.say(words::hint_text(self, game).unwrap_or_default());
    }

    pub(super) fn toggle_auto_play(&mut self, game: Look) {
        if self.coach.next_move.take().is_none() {
            return self.plan_move(game);
        }
        self.coach.hide_hint();
        if self.stepper.is_behind() {
            self.stepper.step(game, 0);
        }
    }

    fn plan_move(&mut self, game: Look) {
        self.coach.next_move = Some(self.next_beat());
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
        let goes_on = match self.coach.hint().map(|hint| (hint.verdict, hint.index)) {
            Some((Verdict::Mine, index)) => self.make(game, Move::Flag(index)),
            Some((_, index)) => {
                // A flag that is in the way comes off first.
                if game.look().tile(index) == Tile::Flag {
                    self.make(game, Move::Flag(index));
                }
                self.coach.auto_plays() && self.make(game, Move::Open(index))
            }
            None => self.coach.refusal().is_none(),
        };
        // A move that had the sketch begin a new game has stopped it.
        if !goes_on || self.play().is_over() || !self.coach.auto_plays() {
            return self.coach.stop_auto_play();
        }
        self.plan_move(game.look());
    }
}
