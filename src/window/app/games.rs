//! The games of one window: the one on show with its clock, the saved ones, and the change from one
//! to another.

use super::handover::before_move;
use super::share::MAX_SHARED;
use super::tally::tally;
use super::{App, Choice, Effect, Surroundings, words};
use crate::platform::Output;
use crate::play::{Aid, Ending, History, Move, Outcome, Play, Tally, Timing};
use crate::saves::{MAX_GAMES, News, SavedGame, Saves};
use crate::settings::{BoardFile, Contents, Plan, Seed, Settings, quoted, read_board, short_query};
use crate::sketch::{Runner, State, Tile};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const CODE_CHANGED: &str = "A saved game no longer replays as it was saved: your code has changed, \
    or does not play the same each time. It is kept among the unfinished games.";
const PLAYED_ON: &str = "This game went on in another window, and this window has caught up.";
const ENDED: &str = "This game has ended in another window. You can play on, for no record.";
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
        Games {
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

    fn after_move(&mut self, game: &mut Runner, before: Option<&[Tile]>) {
        let timing = tally(&mut self.play, &mut self.saves, self.now, self.today);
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
            let [board, about] = words::game_lines(&lost.history);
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
}

impl App {
    /// The same kind of game with a fresh seed. A given layout stays as it is, and a lesson stays
    /// one for as long as its step view is on.
    pub(super) fn next_plan(&mut self) -> Plan {
        let (seed, plan) = (Seed::random(self.games.dice.random()), self.play().plan());
        let start = plan.layout.as_ref().and(plan.start);
        let step = plan.step && self.stepper.is_on();
        let code = step && self.stepper.code().is_some();
        Plan { seed, start, round: 0, step, code, ..plan.clone() }
    }

    /// The game that was on show stays saved.
    pub(super) fn begin(&mut self, game: &mut Runner, history: History) {
        if history.plan.grid != self.play().grid() {
            self.cursor = 0;
        }
        let Games { play, saves, now, .. } = &mut self.games;
        saves.save(play.history(), *now);
        saves.begin(&history.plan);
        *play = Play::new(game, history);
        self.change_game(game);
    }

    /// The sketch ends this game, and asks for another.
    pub(super) fn begin_successor(&mut self, game: &mut Runner, settings: &Settings) {
        let Games { play, saves, dice, .. } = &mut self.games;
        saves.end(play.history(), false);
        let history = play.successor(settings, Seed::random(dice.random()));
        self.begin(game, history);
    }

    pub(super) fn resume(&mut self, game: &mut Runner, id: u64) {
        self.dialogs.close();
        let Games { play, saves, now, .. } = &mut self.games;
        saves.save(play.history(), *now);
        saves.refresh();
        let saved = saves.others().find(|saved| saved.id == id).cloned();
        match saved.map(|saved| self.go_on_with(game, &saved)) {
            Some(true) => self.change_game(game),
            Some(false) => self.warn(CODE_CHANGED.into()),
            None => self.warn("That game is no longer among the unfinished ones.".into()),
        }
    }

    /// Returns whether it replays as it was saved. If not, the game on show stays.
    fn go_on_with(&mut self, game: &mut Runner, saved: &SavedGame) -> bool {
        let Some(play) = replay(game, saved) else {
            self.restore(game);
            return false;
        };
        self.games.saves.go_on_with(saved);
        self.games.play = play;
        true
    }

    /// Sets the game on show up again, after another has been in its place.
    pub fn restore(&mut self, game: &mut Runner) {
        self.games.play.rewind(game, self.games.play.history().done);
        self.stepper.forget();
    }

    /// The list stays open while there is more in it.
    pub(super) fn discard(&mut self, id: u64) {
        self.games.saves.discard(id);
        self.say("Discarded.".into());
        match self.games.saves().others().next() {
            Some(next) => self.dialogs.set_focus(Choice::Resume(next.id)),
            None => self.dialogs.close(),
        }
    }

    pub fn play_file(&mut self, game: &mut Runner, name: &str, file: Result<Contents, String>) {
        match file.and_then(|file| read_board(&file)) {
            Ok(BoardFile { layout, start }) => {
                let plan = Plan { start, ..self.next_plan().with_layout(layout) };
                self.begin(game, History::new(plan));
            }
            Err(why) => self.warn(format!("Cannot read {}: {why}.", quoted(name))),
        }
    }

    fn change_game(&mut self, game: &mut Runner) {
        self.dialogs.close();
        self.notices.forget_game();
        self.refused = None;
        self.coach.stop_auto_play();
        self.flag_mode = false;
        if self.play().plan().round == 0 {
            let query = Some(short_query(self.play().plan(), &self.constants));
            let query = query.filter(|query| query.len() <= MAX_SHARED);
            self.output(Output::Address(query.unwrap_or_default()));
        }
        self.output(Output::FocusBoard);
        self.greet_game(game);
    }

    /// A game has come on show.
    pub(super) fn greet_game(&mut self, game: &mut Runner) {
        self.games.settle(game, None, Timing::NoRecord);
        let Plan { grid, mines, start, .. } = *self.play().plan();
        self.largest.rows = self.largest.rows.max(grid.rows);
        self.largest.cols = self.largest.cols.max(grid.cols);
        self.coach.follow_lesson(self.games.play().plan().is_on_lesson_board());
        self.forget_board();
        self.say(words::size_text(grid, mines) + ".");
        let latest = self.play().history().made().rev().find_map(|made| made.index());
        let place = latest.or(start);
        self.cursor = place.unwrap_or(if self.cursor < grid.area() { self.cursor } else { 0 });
        self.effects.extend(place.map(Effect::Reveal));
        // The plan's first press is not the player's, so it is neither counted nor saved.
        if let Some(start) = start.filter(|_| self.play().history().turns.is_empty()) {
            before_move(self.play(), game.look(), self.games.now, Move::Open(start));
            let outcome = self.games.play.make(game, Move::Open(start), self.stepper.is_on());
            self.games.settle(game, outcome.before.as_deref(), Timing::FirstPress);
            self.follow_move(game.look(), Move::Open(start), 0, outcome);
        }
        self.grant_requests(game);
    }

    /// Before the player acts: another window may have played on. Returns whether it has, in which
    /// case the player has aimed at a game that is no more.
    pub fn catch_up(&mut self, game: &mut Runner) -> bool {
        let (sentence, aid) = match self.games.saves.news() {
            None => return false,
            Some(News::SameMoves(copy)) => {
                self.games.play.take_in(&copy, self.games.now);
                return false;
            }
            Some(News::PlayedOn(mut saved)) => {
                saved.history.take_in(self.play().history(), self.games.now);
                let goes_on = self.go_on_with(game, &saved);
                if goes_on { (PLAYED_ON, None) } else { (CODE_CHANGED, Some(Aid::Retry)) }
            }
            Some(News::Ended) => {
                self.games.play.mark_tallied(Tally::Ended);
                (ENDED, Some(Aid::Copy))
            }
        };
        if let Some(aid) = aid {
            self.games.saves.let_go();
            self.games.play.mark_aided(aid);
        }
        self.coach.stop_auto_play();
        self.greet_game(game);
        self.refuse(sentence);
        true
    }

    /// The window cannot be seen any more. But a teacher who turns to the code or to the slides
    /// comes back to the same step.
    pub fn pause(&mut self) {
        // A page that is closing could not tell of damage that it found, so that waits for the next.
        self.games.looked = self.games.now;
        if !self.stepper.is_on() {
            self.games.set_paused(true);
        }
    }
}
