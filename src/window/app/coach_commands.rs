//! Gives hints, plays by them, and switches the overlays.

use super::coach::Overlay;
use super::state::{App, CameraRequest};
use super::words;
use crate::play::{Aid, EndSummary, Move};
use crate::sketch::{Look, Runner, Tile};
use crate::solver::{Hint, Role, Verdict};

impl App {
    pub(super) fn toggle_overlay(&mut self, overlay: Overlay) {
        self.coach.toggle(overlay);
        self.count_overlay_as_aid();
    }

    /// Forgets what was true of the board before it changed.
    pub(super) fn forget_board(&mut self) {
        self.coach.forget_board();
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
        self.coach.show_hint(hint);
        self.walk_proof(game, if self.coach.auto_plays() { isize::MAX } else { 0 });
    }

    /// Goes this many steps on, and shows and tells the one that it comes to.
    pub(super) fn walk_proof(&mut self, game: Look, steps: isize) {
        self.coach.walk(steps);
        if let Some(hint) = self.coach.hint()
            && let Some(shown) = self.coach.proof_step()
        {
            self.cursor = hint.index;
            self.camera_requests.push(CameraRequest::Reveal(hint.index));
            let marks = &shown.step.marks;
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
        self.coach.set_next_move(self.next_step_time());
        if !self.stepper.is_behind() {
            self.give_hint(game);
        }
    }

    /// Takes the hint on show, and shows the next one.
    pub(super) fn advance_auto_play(&mut self, game: &mut Runner) {
        let is_due = self.coach.next_move().is_some_and(|due| due <= self.games.now());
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
