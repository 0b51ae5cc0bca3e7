//! From one game to another: a new one, a saved one, or another window's copy of this one.

use super::{Games, replay};
use crate::play::{Aid, History, Play, Tally};
use crate::saves::{SavedGame, StoredCopy};
use crate::sketch::{Look, Runner};

/// What another window has done to the game on show.
pub enum Elsewhere {
    /// This window now has its moves too.
    PlayedOn,
    /// This window's code cannot repeat its moves, so from here on they are two games.
    PlayedOnWithOtherCode,
    Ended,
}

impl Games {
    /// The game that was on show stays saved, unless nothing is left of it to go back to.
    pub fn begin(&mut self, game: &mut Runner, history: History) {
        let is_same_run = history.plan.round > 0;
        let saved = self.saves.id().and_then(|id| self.saves.find(id));
        let is_spent = saved.is_some_and(|saved| {
            saved.history.is_over || (is_same_run && saved.history.move_count() == 0)
        });
        if is_spent {
            self.end();
        } else {
            self.save();
        }
        // A level that the player has earned is saved even before its first move.
        let is_earned = is_same_run && !self.saves.is_untouched();
        self.saves.begin(&history.plan);
        self.play = Play::new(game, history);
        if is_earned {
            self.fingerprint = game.look().fingerprint();
            self.save_moves();
        }
    }

    /// The game on show leaves the saved ones.
    pub fn end(&mut self) {
        if !self.saves.is_untouched() {
            self.saves.end(self.play.history(), self.play.is_won());
        }
    }

    /// Returns whether it replays as it was saved. If not, the game on show stays.
    pub fn go_on_with(&mut self, game: &mut Runner, saved: SavedGame) -> bool {
        let Some(play) = replay(game, &saved) else {
            // The sketch now holds the other game, so this one is set up again.
            self.play.rewind(game, self.play.history().done);
            return false;
        };
        self.saves.go_on_with(saved);
        self.play = play;
        true
    }

    /// The game on show comes from an earlier build of the sketch, which has saved it. It stays
    /// that saved game, and from now on replays with this build's code.
    pub fn adopt_saved_copy(&mut self, game: Look) {
        let history = self.play.history();
        let earlier = self.saves.others().find(|saved| history.continues(&saved.history)).cloned();
        if let Some(earlier) = earlier
            && !self.saves.is_lesson()
            && (!self.play.is_over() || self.may_be_between_levels(game))
        {
            self.saves.go_on_with(earlier);
            self.save_moves();
        }
    }

    /// Takes in what another window has done to this game. `None` if it has made no move.
    pub fn catch_up(&mut self, game: &mut Runner) -> Option<Elsewhere> {
        match self.saves.read_stored_copy()? {
            StoredCopy::SameMoves(copy) => {
                self.play.catch_up_with(&copy, self.now);
                None
            }
            StoredCopy::PlayedOn(mut saved) => {
                saved.history.catch_up_with(self.play.history(), self.now);
                if self.go_on_with(game, saved) {
                    return Some(Elsewhere::PlayedOn);
                }
                self.saves.detach_game();
                self.play.mark_aided(Aid::Retry);
                Some(Elsewhere::PlayedOnWithOtherCode)
            }
            StoredCopy::Ended => {
                self.saves.detach_game();
                self.play.mark_tallied(Tally::Ended);
                self.play.mark_aided(Aid::Copy);
                Some(Elsewhere::Ended)
            }
        }
    }
}
