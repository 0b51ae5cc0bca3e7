//! Makes a move, and keeps the coach and the stepper up with it.

use super::{App, Effect, words};
use crate::debugger::Playback;
use crate::platform::{Button, live_page};
use crate::play::{ENDLESS, Move, Outcome};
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

    pub fn follow_move(&mut self, game: Look, made: Move, open_before: usize, outcome: Outcome) {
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
            // `cargo live` makes this press again, even one that the history lacks.
            live_page::report_move_recorded();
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
