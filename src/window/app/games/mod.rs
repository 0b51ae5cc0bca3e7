//! The game on show, with its clock and its ending, and the saved games beside it.
//!
//! This file has its state, its clock and its saving. `moves` plays it, and `changes` replaces it.

mod changes;
mod moves;

pub use changes::Elsewhere;

use crate::platform::Storage;
use crate::play::{Aid, EndSummary, History, Play};
use crate::saves::{SavedGame, Saves};
use crate::settings::{Plan, Seed};
use crate::sketch::Runner;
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
