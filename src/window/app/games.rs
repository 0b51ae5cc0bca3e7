//! The games of one window: the one on show with its clock, and the records and saved ones.

use super::Surroundings;
use super::handover::before_move;
use super::words::game_lines;
use crate::play::{Aid, Ending, History, Move, Outcome, Play, Tally, Timing};
use crate::saves::{Category, MAX_GAMES, News, SavedGame, Saves};
use crate::settings::{Plan, Seed, Settings};
use crate::sketch::{Runner, State, Tile};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const CODE_CHANGED: &str = "A saved game no longer replays as it was saved: your code has changed, \
    or does not play the same each time. It is kept among the unfinished games.";
/// A game with fewer moves is dropped for room without a word, as after each of many quick restarts.
const WORTH_A_WORD: usize = 10;
/// In seconds: how often, at most, a frame looks for other windows' games.
const LOOK_AGAIN: f64 = 0.5;

pub(crate) struct Games {
    play: Play,
    saves: Saves,
    ending: Option<Ending>,
    fingerprint: u64,
    is_paused: bool,
    /// In seconds.
    now: f64,
    moved: f64,
    looked: f64,
    /// What the player is still to be told.
    notice: Option<String>,
    today: fn() -> String,
    /// For seeds and ids.
    dice: Xoshiro256PlusPlus,
}

/// `None` unless it comes out as it was saved.
fn replay(game: &mut Runner, saved: &SavedGame) -> Option<Play> {
    let play = Play::new(game, saved.history.clone());
    let is_same = saved.fingerprint.is_none_or(|it| it == game.look().fingerprint());
    (is_same && !play.is_over()).then_some(play)
}

impl Games {
    /// Goes on with the saved game that this plan stands for, or else begins one.
    pub fn open(game: &mut Runner, plan: Plan, surroundings: Surroundings) -> Games {
        let Surroundings { storage, entropy, today, tab_game, .. } = surroundings;
        let mut saves = Saves::open(storage);
        let saved = saves.game_for(&plan, tab_game).cloned();
        let resumed = saved.as_ref().and_then(|saved| replay(game, saved));
        match saved.as_ref().filter(|_| resumed.is_some()) {
            Some(saved) => saves.go_on_with(saved),
            None => saves.begin(&plan),
        }
        let mut games = Games {
            notice: (saved.is_some() && resumed.is_none()).then(|| CODE_CHANGED.into()),
            play: resumed.unwrap_or_else(|| Play::new(game, History::new(plan))),
            saves,
            ending: None,
            fingerprint: 0,
            is_paused: false,
            now: 0.0,
            moved: 0.0,
            looked: 0.0,
            today,
            dice: Xoshiro256PlusPlus::seed_from_u64(entropy),
        };
        games.settle(game, None, Timing::NoRecord);
        games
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

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn now(&self) -> f64 {
        self.now
    }

    /// When the latest move was made.
    pub fn moved(&self) -> f64 {
        self.moved
    }

    /// It changes with the board.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub fn seconds(&self) -> f64 {
        self.play.history().clock.seconds(self.now)
    }

    /// When the clock next shows another second, or saving is tried again.
    pub fn next_change(&self) -> Option<f64> {
        let is_running = self.play.history().clock.is_running();
        let tick = is_running.then(|| self.now + 1.0 - self.seconds().fract());
        tick.into_iter().chain(self.saves.next_retry()).reduce(f64::min)
    }

    pub fn set_time(&mut self, now: f64) {
        self.now = now;
    }

    /// Runs or stops the clock, and saves what is due. Returns what the player should be told.
    pub fn tick(&mut self, is_at_rest: bool) -> Option<String> {
        self.play.run_clock(self.play.is_under_way() && !is_at_rest, self.now);
        self.saves.tick(self.play.history(), self.now);
        if self.now >= self.looked + LOOK_AGAIN {
            self.looked = self.now;
            self.saves.refresh();
        }
        self.notice.take().or_else(|| self.saves.take_notice())
    }

    pub fn fresh_seed(&mut self) -> Seed {
        Seed::random(self.dice.random())
    }

    /// The sketch ends this game, and asks for the one that is returned.
    pub fn hand_over(&mut self, settings: &Settings) -> History {
        self.saves.end(self.play.history(), false);
        self.play.successor(settings, Seed::random(self.dice.random()))
    }

    /// Returns whether the sketch has changed how the game stands outside of a move.
    pub fn follow_status(&mut self, game: &mut Runner) -> bool {
        let has_changed = game.look().status() != self.play.status();
        if has_changed {
            self.play.take_status(game.look());
            self.play.mark_aided(Aid::Steered);
            self.after_move(game, Some(&game.look().tiles()));
        }
        has_changed
    }

    /// Sets the game up again, as it was.
    pub fn restore(&mut self, game: &mut Runner) {
        self.play.rewind(game, self.play.history().done);
    }

    /// The caller makes the plan's first press. The game that was on show stays saved.
    pub fn begin(&mut self, game: &mut Runner, history: History) {
        self.saves.save(self.play.history(), self.now);
        self.saves.begin(&history.plan);
        self.play = Play::new(game, history);
        self.settle(game, None, Timing::NoRecord);
    }

    /// If it cannot, the game on show stays, and a sentence says why.
    pub fn resume(&mut self, game: &mut Runner, id: u64) -> Result<(), &'static str> {
        self.saves.save(self.play.history(), self.now);
        self.saves.refresh();
        let saved = self.saves.others().find(|saved| saved.id == id).cloned();
        self.go_on_with(game, saved.ok_or("That game is no longer among the unfinished ones.")?)
    }

    /// Takes in what another window has done with this game. Returns what the player must know of
    /// that before making a move.
    pub fn catch_up(&mut self, game: &mut Runner) -> Option<&'static str> {
        match self.saves.news()? {
            News::SameMoves(copy) => {
                self.play.take_in(&copy, self.now);
                None
            }
            News::PlayedOn(mut saved) => {
                saved.history.take_in(self.play.history(), self.now);
                if self.go_on_with(game, saved).is_ok() {
                    return Some(
                        "This game went on in another window, and this window has caught up.",
                    );
                }
                self.saves.let_go();
                self.play.mark_aided(Aid::Retry);
                Some(CODE_CHANGED)
            }
            News::Ended => {
                self.saves.let_go();
                self.play.mark_aided(Aid::Copy);
                self.play.mark_tallied(Tally::Ended);
                self.set_paused(false);
                Some("This game has ended in another window. You can play on, for no record.")
            }
        }
    }

    /// Only a game that is under way can be paused.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.play.is_under_way();
        if is_paused {
            self.saves.save(self.play.history(), self.now);
        }
    }

    /// Before the mines are laid and after the end, there is nothing to give away.
    pub fn mark_aided(&mut self, aid: Option<Aid>) {
        if let Some(aid) = aid.filter(|_| self.play.has_mines() && !self.play.is_over()) {
            self.play.mark_aided(aid);
            self.saves.save(self.play.history(), self.now);
            self.saves.give_away(self.play.history());
        }
    }

    /// The plan's first press, if it is still to be made. It is not the player's, so it is neither
    /// counted nor saved.
    pub fn press_start(&mut self, game: &mut Runner, is_watched: bool) -> Option<Outcome> {
        let start = self.play.plan().start.filter(|_| self.play.history().turns.is_empty())?;
        before_move(&self.play, game.look(), self.now, Move::Open(start));
        let outcome = self.play.make(game, Move::Open(start), is_watched);
        self.settle(game, outcome.before.as_deref(), Timing::FirstPress);
        Some(outcome)
    }

    pub fn make(&mut self, game: &mut Runner, new: Move, is_watched: bool) -> Outcome {
        let state = self.play.status().state;
        before_move(&self.play, game.look(), self.now, new);
        let outcome = self.play.make(game, new, is_watched);
        // What is told of an ending stays, whatever keys follow it.
        if outcome.counts && !(self.play.is_over() && self.play.status().state == state) {
            self.after_move(game, outcome.before.as_deref());
        }
        outcome
    }

    /// Redoes a move, or else undoes one.
    pub fn step(&mut self, game: &mut Runner, goes_on: bool) {
        if goes_on {
            self.play.redo(game)
        } else {
            self.play.undo(game)
        }
        self.after_move(game, None);
    }

    fn go_on_with(&mut self, game: &mut Runner, saved: SavedGame) -> Result<(), &'static str> {
        let Some(play) = replay(game, &saved) else {
            self.restore(game);
            return Err(CODE_CHANGED);
        };
        self.saves.go_on_with(&saved);
        self.play = play;
        self.settle(game, None, Timing::NoRecord);
        Ok(())
    }

    fn after_move(&mut self, game: &mut Runner, before: Option<&[Tile]>) {
        let timing = self.tally();
        self.settle(game, before, timing);
        let mut history = self.play.history().clone();
        if history.aid.is_some() {
            self.saves.give_away(&history);
        }
        if self.play.is_over() {
            return self.saves.end(&history, matches!(self.play.status().state, State::Won(_)));
        }
        if history.played() == 0 {
            return;
        }
        history.clock.set_running(false, self.now);
        let (id, fingerprint) = (self.dice.random(), Some(self.fingerprint));
        let dropped = self.saves.save_move(SavedGame { id, revision: 1, fingerprint, history });
        if let Some(lost) = dropped.filter(|it| it.history.played() >= WORTH_A_WORD) {
            let [board, about] = game_lines(&lost.history);
            let why =
                format!("Only {MAX_GAMES} games are kept, so the least played one was dropped");
            self.notice = Some(format!("{why}: {board}. {about}"));
        }
    }

    /// Brings all that follows from the board up to date.
    fn settle(&mut self, game: &mut Runner, before: Option<&[Tile]>, timing: Timing) {
        (self.is_paused, self.moved) = (false, self.now);
        self.fingerprint = game.look().fingerprint();
        self.ending = Ending::of(&mut self.play, game, before, timing);
    }

    /// Counts the game as played and as won, each once, and times a win.
    fn tally(&mut self) -> Timing {
        let (history, status) = (self.play.history(), self.play.status());
        let (category, millis) = (Category::of(history), history.clock.millis(self.now));
        let opens = history.made().filter(|made| matches!(made, Move::Open(_))).count();
        let is_first_press =
            opens == 1 && matches!(history.made().next_back(), Some(Move::Open(_)));
        let is_won = matches!(status.state, State::Won(_));
        let is_timed = is_won && !is_first_press && history.aid.is_none();
        let (old, today) = (history.tally, self.today);
        let new = match status.state {
            State::Playing if status.open == 0 => old,
            State::Playing => old.max(Tally::Played),
            _ => Tally::Ended,
        };
        let mut is_best = false;
        if new != old && !self.saves.is_lesson() {
            self.saves.change_records(|records| {
                let record = records.entry(category).or_default();
                record.played = record.played.saturating_add(u32::from(old == Tally::New));
                record.won = record.won.saturating_add(u32::from(is_won));
                is_best = is_timed && record.add_time(millis, Some(today()));
            });
        }
        self.play.mark_tallied(new);
        match self.saves.records().get(&category).and_then(|record| record.best) {
            _ if is_first_press => Timing::FirstPress,
            _ if is_best => Timing::NewRecord,
            Some(best) => Timing::BestIs(best),
            None => Timing::NoRecord,
        }
    }
}
