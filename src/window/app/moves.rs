//! Changes the board, by a move or by another game, and keeps the coach and the stepper up with it.

use super::share::MAX_SHARED;
use super::words;
use super::{App, Choice, Effect};
use crate::debugger::Playback;
use crate::platform::Output;
use crate::play::{ENDLESS, History, Move, Outcome};
use crate::settings::{BoardFile, Contents, Plan, quoted, read_board, short_query};
use crate::sketch::{Look, Runner, SIDE, Tile};
use crate::solver::{Role, Verdict};
use macroquad::input::MouseButton;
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
    /// A lesson stays one for as long as its step view is on.
    pub(super) fn next_plan(&mut self) -> Plan {
        let plan = self.games.next_plan();
        let step = plan.step && self.stepper.is_on();
        Plan { round: 0, step, code: step && self.stepper.code().is_some(), ..plan }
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
        self.games.discard(id);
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
        let query = short_query(self.play().plan(), &self.constants);
        if self.play().plan().round == 0 {
            self.output(Output::Address(if query.len() > MAX_SHARED {
                String::new()
            } else {
                query
            }));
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

    fn refuse(&mut self, sentence: &str) {
        self.say(sentence.into());
        self.notices.set_passing(Some(sentence.into()));
    }

    /// Moves the cursor, and says what is there.
    pub fn point_at(&mut self, game: Look, index: usize) {
        self.cursor = index;
        self.notices.set_passing(None);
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
        self.notices.set_passing(None);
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

    /// Returns whether the move changed anything.
    pub(super) fn make(&mut self, game: &mut Runner, new: Move) -> bool {
        let open_before = self.play().status().open;
        let outcome = self.games.make(game, new, self.stepper.is_on());
        let counts = outcome.counts;
        self.follow_move(game.look(), new, open_before, outcome);
        self.grant_requests(game);
        counts
    }

    pub(super) fn follow_move(
        &mut self,
        game: Look,
        made: Move,
        open_before: usize,
        outcome: Outcome,
    ) {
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
            if !matches!(made, Move::Open(_) | Move::Chord(_) | Move::Click(.., MouseButton::Left))
            {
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

    pub(super) fn forget_board(&mut self) {
        self.coach.forget_board();
        self.stepper.forget();
        self.note_aid();
    }

    pub(super) fn note_aid(&mut self) {
        if let Some(aid) = self.coach.aid() {
            self.games.mark_aided(aid);
        }
    }

    pub(super) fn show_hint(&mut self, game: Look) {
        self.games.set_paused(false);
        self.stepper.forget();
        self.coach.show_hint(self.games.hint(game));
        if self.coach.auto_plays() {
            self.coach.walk_proof(isize::MAX);
        }
        self.tell_hint(game);
    }

    pub(super) fn tell_hint(&mut self, game: Look) {
        if let Some(hint) = self.coach.hint() {
            self.cursor = hint.index;
            // Where not all fits, the last stays in view: the number that the step counts from.
            let marks = self.coach.proof_step().map_or(&[][..], |it| &it.0.marks);
            let marks = marks.iter().chain(marks.iter().filter(|mark| mark.1 == Role::Number));
            self.effects.push(Effect::Reveal(hint.index));
            self.effects.extend(marks.map(|mark| Effect::Reveal(mark.0)));
        }
        self.say(words::hint_text(self, game).unwrap_or_default());
    }

    /// Takes the hint on show, and shows the next one.
    pub(super) fn advance_auto_play(&mut self, game: &mut Runner) {
        if self.coach.next_move().is_none_or(|due| due > self.games.now())
            || self.stepper.is_behind()
            || self.catch_up(game)
        {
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
        self.coach.plan_move(self.next_beat());
        if !self.stepper.is_behind() {
            self.show_hint(game.look());
        }
    }

    pub(super) fn advance_steps(&mut self, game: Look) {
        if self.stepper.tick(game, self.games.now(), self.pace()) {
            self.follow_step(!self.stepper.is_behind());
        }
    }

    pub(super) fn follow_step(&mut self, is_told: bool) {
        self.effects
            .extend(self.stepper.playback().and_then(Playback::subject).map(Effect::Reveal));
        if is_told {
            self.say(self.stepper().spoken());
        }
    }
}
