//! The game on show, with its clock and its ending, and the saved games beside it.

use super::live_report::report_coming_move;
use super::tally::tally;
use crate::advice::has_own_rules;
use crate::platform::Storage;
use crate::play::{Aid, EndSummary, History, Move, MoveResult, Play, Tally, Timing};
use crate::saves::{GameStatus, SavedGame, Saves, StoredCopy};
use crate::settings::{Plan, Seed};
use crate::sketch::{Look, Runner, Tile};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub const CODE_CHANGED: &str = "A saved game no longer replays as it was saved: your code has \
    changed, or does not play the same each time. It is kept among the unfinished games.";
/// In seconds: how often, at most, a frame looks for other windows' games.
const REFRESH_INTERVAL: f64 = 0.5;

/// What the window takes from the world outside.
pub struct Surroundings {
    pub storage: Result<Storage, String>,
    pub entropy: u64,
    pub today: fn() -> String,
    /// The page's address; `None` on a desktop.
    pub address: Option<String>,
    /// The id of the game that this tab had before a reload.
    pub tab_game: Option<u64>,
    /// This tab showed a pause before a reload.
    pub was_paused: bool,
}

/// What another window has done to the game on show.
pub enum Elsewhere {
    /// This window now has its moves too.
    PlayedOn,
    /// This window's code cannot repeat its moves, so from here on they are two games.
    PlayedOnWithOtherCode,
    Ended,
}

pub(crate) struct Games {
    play: Play,
    saves: Saves,
    ending: Option<EndSummary>,
    fingerprint: u64,
    /// Once one game has shown it, it holds for the sketch's later games too.
    has_own_rules: bool,
    is_paused: bool,
    // These three are in seconds.
    now: f64,
    moved_at: f64,
    refreshed_at: f64,
    /// What the player is still to be told.
    notice: Option<String>,
    today: fn() -> String,
    /// For seeds and ids.
    rng: Xoshiro256PlusPlus,
}

/// `None` unless the replay gives the board that was saved.
fn replay(game: &mut Runner, saved: &SavedGame) -> Option<Play> {
    let play = Play::resume(game, saved.history.clone());
    let is_same = saved.fingerprint.is_none_or(|saved| saved == game.look().fingerprint());
    if is_same && play.is_over() == saved.history.is_over { Some(play) } else { None }
}

impl Games {
    /// Goes on with the saved game that this plan stands for, or else begins one.
    pub fn open(game: &mut Runner, plan: Plan, surroundings: Surroundings) -> Games {
        let mut saves = Saves::open(surroundings.storage);
        saves.begin(&plan);
        let mut resumed = None;
        let mut notice = None;
        if let Some(saved) = saves.game_for(&plan, surroundings.tab_game).cloned() {
            resumed = replay(game, &saved);
            match resumed {
                Some(_) => saves.go_on_with(saved),
                None => notice = Some(CODE_CHANGED.into()),
            }
        }
        Games {
            play: resumed.unwrap_or_else(|| Play::new(game, History::new(plan))),
            saves,
            ending: None,
            fingerprint: 0,
            has_own_rules: false,
            is_paused: surroundings.was_paused,
            now: 0.0,
            moved_at: 0.0,
            refreshed_at: 0.0,
            notice,
            today: surroundings.today,
            rng: Xoshiro256PlusPlus::seed_from_u64(surroundings.entropy),
        }
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    /// For what does not concern the game on show: preferences, items and the other games.
    pub fn saves_mut(&mut self) -> &mut Saves {
        &mut self.saves
    }

    pub fn ending(&self) -> Option<&EndSummary> {
        self.ending.as_ref()
    }

    /// 3BV, efficiency and records mean nothing for such a sketch, and are not spoken of.
    pub fn has_own_rules(&self) -> bool {
        self.has_own_rules || self.play.plan().round > 0
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn now(&self) -> f64 {
        self.now
    }

    /// When the latest move was made.
    pub fn moved_at(&self) -> f64 {
        self.moved_at
    }

    /// A hash of the board, to tell whether that has changed.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub fn seconds(&self) -> f64 {
        self.play.history().clock.seconds(self.now)
    }

    pub fn random_seed(&mut self) -> Seed {
        Seed::random(self.rng.random())
    }

    /// When the clock next shows another second, or saving is tried again.
    pub fn next_change(&self) -> Option<f64> {
        let is_running = self.play.history().clock.is_running();
        let next_second = is_running.then(|| self.now + 1.0 - self.seconds().fract());
        [next_second, self.saves.next_retry()].into_iter().flatten().reduce(f64::min)
    }

    pub fn set_time(&mut self, now: f64) {
        self.now = now;
    }

    /// Runs or stops the clock, and saves what is due. Returns what the player should be told.
    pub fn tick(&mut self, is_at_rest: bool) -> Option<String> {
        self.play.run_clock(self.play.is_under_way() && !is_at_rest, self.now);
        self.saves.tick(self.play.history(), self.now);
        if self.now >= self.refreshed_at + REFRESH_INTERVAL {
            self.refreshed_at = self.now;
            self.saves.refresh();
        }
        self.notice.take().or_else(|| self.saves.take_notice())
    }

    pub fn postpone_refresh(&mut self) {
        self.refreshed_at = self.now;
    }

    /// Brings the saved copy of the game on show up to date.
    pub fn save(&mut self) {
        self.saves.save(self.play.history(), self.now);
    }

    /// Only a game that is under way can be paused.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.play.is_under_way();
        if is_paused {
            self.save();
        }
    }

    /// Before the mines are laid and after the end, there is nothing to give away.
    pub fn mark_aided(&mut self, aid: Aid) {
        if self.play.has_mines() && !self.play.is_over() {
            self.play.mark_aided(aid);
            self.save();
            self.saves.mark_board_as_known(self.play.history());
        }
    }
}

/// Moves.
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
    fn may_be_between_levels(&self, game: Look) -> bool {
        let can_go_on = game.has_function("mouse_clicked") || game.has_function("key_pressed");
        self.play.plan().round > 0 || (self.play.is_won() && can_go_on)
    }

    fn save_moves(&mut self) {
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
    }
}

/// From one game to another.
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
