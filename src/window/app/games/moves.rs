//! A move, and all that follows from it: the ending, the records, the saved copy and the tries.

use super::Games;
use crate::advice::has_own_rules;
use crate::play::{Aid, EndSummary, Move, MoveResult, RaceWin, Timing};
use crate::saves::{GameStatus, SavedGame};
use crate::sketch::{Look, Runner, Tile};
use crate::window::app::live_report::report_coming_move;
use crate::window::app::tally::tally;
use rand::RngExt;

impl Games {
    /// `is_watched` has the move traced for the step view.
    pub fn make(&mut self, game: &mut Runner, new_move: Move, is_watched: bool) -> MoveResult {
        let state_before = self.play.status().state;
        report_coming_move(&self.play, game.look(), self.now, new_move);
        let result = self.play.make(game, new_move, is_watched);
        let has_same_ending = self.play.is_over() && self.play.status().state == state_before;
        if result.is_turn && has_same_ending {
            // Such a move, as in a shop between two levels, leaves the ending as it was told.
            self.fingerprint = game.look().fingerprint();
            if new_move.is_for_optional_function() {
                self.save_moves();
            }
        } else if result.is_turn {
            self.after_move(game, result.before.as_deref());
        }
        result
    }

    /// The plan's first press is not the player's, so it is neither counted nor saved.
    pub fn make_first_press(
        &mut self,
        game: &mut Runner,
        index: usize,
        is_watched: bool,
    ) -> MoveResult {
        report_coming_move(&self.play, game.look(), self.now, Move::Open(index));
        let result = self.play.make(game, Move::Open(index), is_watched);
        self.follow_board(game, result.before.as_deref(), Timing::FirstPress);
        result
    }

    /// A race is saved even before the player's first move. A reload must neither cost a try, nor
    /// give back the time that was spent looking.
    pub fn save_new_race(&mut self) {
        let is_counted = self.play.history().try_at_board.is_some();
        let is_new = self.saves.is_untouched() && !self.play.is_over();
        if self.play.plan().no_help && is_counted && is_new {
            self.save_moves();
        }
    }

    pub fn undo(&mut self, game: &mut Runner) {
        self.play.undo(game);
        self.after_move(game, None);
    }

    pub fn redo(&mut self, game: &mut Runner) {
        self.play.redo(game);
        self.after_move(game, None);
    }

    pub fn forget_latest_move(&mut self, game: &mut Runner) {
        self.play.forget_latest_move(game);
        self.follow_board(game, None, Timing::NoRecord);
        self.save_moves();
    }

    /// Returns whether the sketch has changed how the game stands outside of a move.
    pub fn follow_status(&mut self, game: &mut Runner) -> bool {
        let has_changed = game.look().status() != self.play.status();
        if has_changed {
            self.play.refresh_status(game.look());
            self.play.mark_aided(Aid::Steered);
            self.has_own_rules = true;
            self.after_move(game, Some(&game.look().tiles()));
        }
        has_changed
    }

    fn after_move(&mut self, game: &mut Runner, before: Option<&[Tile]>) {
        let timing = tally(&mut self.play, &mut self.saves, self.now, self.today);
        self.follow_board(game, before, timing);
        let history = self.play.history();
        if history.aid.is_some() || self.play.is_over() {
            self.saves.mark_board_as_known(history);
        }
        if self.play.is_over() && !self.may_be_between_levels(game.look()) {
            self.saves.end(history, self.play.is_won());
        } else if history.move_count() > 0 {
            self.save_moves();
        }
    }

    /// For a game that has ended. If so, it stays saved until another begins.
    pub(super) fn may_be_between_levels(&self, game: Look) -> bool {
        let can_go_on = game.has_function("mouse_clicked") || game.has_function("key_pressed");
        self.play.plan().round > 0 || (self.play.is_won() && can_go_on)
    }

    pub(super) fn save_moves(&mut self) {
        let mut history = self.play.history().clone();
        history.clock.set_running(false, self.now);
        self.saves.save_move(SavedGame {
            id: self.rng.random(),
            revision: 1,
            status: GameStatus::Unfinished,
            fingerprint: Some(self.fingerprint),
            history,
        });
    }

    /// Brings all that follows from the board up to date.
    pub fn follow_board(&mut self, game: &mut Runner, before: Option<&[Tile]>, timing: Timing) {
        self.is_paused = false;
        self.moved_at = self.now;
        self.fingerprint = game.look().fingerprint();
        self.has_own_rules = self.has_own_rules || has_own_rules(self.play.plan(), game.look());
        self.ending = EndSummary::of(&mut self.play, game, before, timing);
        self.count_try(game.look());
    }

    /// Games with help count too, since they show the player as much of a board as a race does.
    fn count_try(&mut self, game: Look) {
        let keys = self.play.board_keys(game);
        if keys.is_empty() {
            return;
        }
        let before = self.play.history().try_at_board.map(|own| own.number);
        let counted = self.saves.count_try(&keys, self.play.history());
        self.play.mark_try(counted);
        if before != Some(counted.number) {
            self.save();
        }
        let history = self.play.history();
        if self.play.is_won()
            && let Some(race) = history.race_key()
        {
            let millis = history.clock.millis(self.now);
            self.saves.note_race_win(RaceWin { race, try_number: counted.number, millis });
        }
    }
}
