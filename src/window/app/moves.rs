//! Changes the board, by a move or by another game, and keeps the coach and the stepper up with it.

use super::share::MAX_SHARED;
use super::{App, Choice, Effect, words};
use crate::debugger::Playback;
use crate::platform::{Button, Output};
use crate::play::{ENDLESS, History, Move, Outcome};
use crate::settings::{BoardFile, Contents, Plan, quoted, read_board, short_query};
use crate::sketch::{Look, Runner, SIDE, Tile};
use macroquad::math::Vec2;

/// What the player means by a press on a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// On a number, it chords.
    Open,
    /// It goes on to a question mark where those are on.
    Flag,
    FlagOrChord,
    Chord,
}

impl App {
    /// The same kind of game with a fresh seed. A given layout stays as it is, and a lesson stays
    /// one for as long as its step view is on.
    pub(super) fn next_plan(&mut self) -> Plan {
        let (seed, plan) = (self.games.fresh_seed(), self.play().plan());
        let (start, step) =
            (plan.layout.as_ref().and(plan.start), plan.step && self.stepper.is_on());
        let code = step && self.stepper.code().is_some();
        Plan { seed, start, round: 0, step, code, ..plan.clone() }
    }

    pub(super) fn begin(&mut self, game: &mut Runner, history: History) {
        if history.plan.grid != self.play().grid() {
            self.cursor = 0;
        }
        self.games.begin(game, history);
        self.change_game(game);
    }

    pub(super) fn resume(&mut self, game: &mut Runner, id: u64) {
        self.dialogs.close();
        match self.games.resume(game, id) {
            Ok(()) => self.change_game(game),
            Err(sentence) => {
                self.stepper.forget();
                self.warn(sentence.into());
            }
        }
    }

    /// The list stays open while there is more in it.
    pub(super) fn discard(&mut self, id: u64) {
        self.games.saves_mut().discard(id);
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
        if let Some(outcome) = self.games.press_start(game, self.stepper.is_on()) {
            self.follow_move(game.look(), Move::Open(self.cursor), 0, outcome);
        }
        self.grant_requests(game);
    }

    /// Before the player acts: another window may have played on. Returns whether it has, in which
    /// case the player has aimed at a game that is no more.
    pub fn catch_up(&mut self, game: &mut Runner) -> bool {
        let Some(news) = self.games.catch_up(game) else { return false };
        self.coach.stop_auto_play();
        self.greet_game(game);
        self.refuse(news);
        true
    }

    /// The window cannot be seen any more.
    pub fn pause(&mut self) {
        self.games.set_paused(true);
    }

    /// Moves the cursor, and says what is there.
    pub fn point_at(&mut self, game: Look, index: usize) {
        self.cursor = index;
        self.notices.forget_input();
        self.stepper.leave();
        if self.coach.is_walking() {
            self.coach.hide_hint();
        }
        self.say(words::button_text(self, game, index));
    }

    /// `at` is in the board pen's measure, and may be beside the board. `index` is the nearest button.
    pub fn press(&mut self, game: &mut Runner, press: Press, index: usize, at: Vec2) {
        self.cursor = index;
        self.coach.stop_auto_play();
        self.notices.forget_input();
        if self.games.is_paused() {
            self.games.set_paused(false);
            return self.say("Resumed.".into());
        }
        if self.stepper.is_behind() {
            // The board on show is not the real one yet, so the press could do harm.
            return self.refuse("This press is still under way. Step on, or skip to the end.");
        }
        let place = (at / SIDE).floor();
        let is_beside = self.play().grid().find(place.y as i32, place.x as i32).is_none();
        let round = self.play().plan().round;
        if self.send_click(game, press, at) || is_beside || self.play().plan().round != round {
            return;
        }
        let question_marks = self.games.saves().preferences().question_marks;
        let new = match (press, game.look().tile(index)) {
            // Half of a chord with both buttons, which should not count as a wasted click.
            (Press::Flag, Tile::Open(_)) => return,
            (Press::Chord, _) | (_, Tile::Open(_)) => Move::Chord(index),
            (Press::Open, _) => Move::Open(index),
            (_, Tile::Flag) if question_marks => Move::Question(index),
            (_, Tile::Covered) if self.play().has_question(index) => Move::Question(index),
            _ => Move::Flag(index),
        };
        if !self.play().is_over() {
            self.effects.push(Effect::Anchor(index));
            self.make(game, new);
        }
    }

    /// Returns whether the move has changed anything or, if it is for one of the sketch's optional
    /// functions, whether that has used it.
    pub(super) fn make(&mut self, game: &mut Runner, new: Move) -> bool {
        if new.function().is_some_and(|name| !game.look().has_function(name)) {
            return false;
        }
        let (open_before, seen) = (self.play().status().open, self.games.fingerprint());
        let is_watched = self.stepper.is_on() && !matches!(new, Move::Second(_));
        let mut outcome = self.games.make(game, new, is_watched);
        let is_optional = new.function().is_some();
        let is_used = if is_optional { outcome.trace.is_used } else { outcome.counts };
        // A countdown must not hide a hint, or talk over a screen reader, each second.
        if !is_optional || is_used || self.games.fingerprint() != seen {
            outcome.before.take_if(|_| is_optional && outcome.trace.calls == 0);
            self.follow_move(game.look(), new, open_before, outcome);
        }
        self.grant_requests(game);
        is_used
    }

    fn follow_move(&mut self, game: Look, made: Move, open_before: usize, outcome: Outcome) {
        let Outcome { trace, counts, before } = outcome;
        if counts {
            self.forget_board();
        }
        if trace.endless {
            self.warn(ENDLESS.into());
        }
        // A press that did nothing is worth a look, but a chord that did nothing has called nobody.
        if let Some(before) = before.filter(|_| counts || !matches!(made, Move::Chord(_))) {
            self.coach.hide_hint();
            super::handover::after_watched_move();
            self.stepper.show(Playback::new(game, made.index(), before, trace));
            if !matches!(made, Move::Open(_) | Move::Chord(_) | Move::Click(.., Button::Left)) {
                // Nobody predicts a flag, but it can be stepped back through.
                self.stepper.step(game, isize::MAX);
                self.stepper.leave();
            } else if self.coach.auto_plays() {
                self.stepper.play(game, self.next_beat());
            }
        }
        self.say(match self.stepper.is_behind() {
            true => self.stepper().spoken(),
            false => words::result_text(self, game, made.index(), open_before),
        });
    }

    pub(super) fn advance_steps(&mut self, game: Look) {
        if self.stepper.tick(game, self.games.now(), self.pace()) {
            self.follow_step(!self.stepper.is_behind());
        }
    }

    pub(super) fn follow_step(&mut self, is_told: bool) {
        let subject = self.stepper.playback().and_then(Playback::subject);
        self.effects.extend(subject.map(Effect::Reveal));
        if is_told {
            self.say(self.stepper().spoken());
        }
    }
}
