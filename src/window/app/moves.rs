//! Makes a move, and keeps the coach and the stepper up with it.

use super::inspecting::ONLY_A_RECORD;
use super::state::{App, CameraRequest};
use super::words;
use crate::debugger::Playback;
use crate::platform::{Button, live_page};
use crate::play::{ENDLESS_RECURSION, Move, MoveResult};
use crate::sketch::{Look, Runner, SIDE, Tile};
use macroquad::math::Vec2;

/// What the player means by a press on a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// On a number, it chords.
    Open,
    /// On a flag, it puts a question mark if those are turned on.
    Flag,
    FlagOrChord,
    Chord,
}

impl App {
    /// Moves the cursor, and says what is there.
    pub fn point_at(&mut self, game: Look, index: usize) {
        self.cursor = index;
        self.notices.clear_refusal();
        self.stepper.release_keys();
        if self.coach.is_walking() {
            self.coach.hide_hint();
        }
        self.say(words::button_text(self, game, index));
    }

    /// `at` is in the board pen's coordinates, and may be beside the board. `index` is the nearest
    /// button.
    pub fn press(&mut self, game: &mut Runner, press: Press, index: usize, at: Vec2) {
        self.cursor = index;
        self.coach.stop_auto_play();
        self.notices.clear_refusal();
        if self.games.is_paused() {
            self.games.set_paused(false);
            return self.say("Resumed.".into());
        }
        let is_beside = self.arrangement.button_at(self.play().grid(), at / SIDE).is_none();
        if self.stepper.is_inspecting() {
            if is_beside || !self.go_to_call(game.look(), index) {
                self.refuse(ONLY_A_RECORD);
            }
            return;
        }
        if self.stepper.is_behind() {
            // The board on show is not the real one yet, so the press is no move.
            if is_beside {
                self.refuse("This press is still under way. Step on, or skip to the end.");
            } else if !self.go_to_call(game.look(), index) {
                self.refuse(&words::no_call_text(self, index));
            }
            return;
        }
        let round = self.play().plan().round;
        let is_used = self.send_click(game, press, at);
        let is_another_game = self.play().plan().round != round;
        if is_used || is_beside || is_another_game {
            return;
        }
        let tile = game.look().tile(index);
        let mut is_idle = self.play().is_over();
        if !is_idle && let Some(new_move) = self.move_for(press, index, tile) {
            self.camera_requests.push(CameraRequest::Anchor(index));
            let has_changed = self.make_move(game, new_move);
            is_idle = tile.is_open() && !has_changed;
        }
        // At the end of a playback, a click that is no move goes back to that button's call.
        if is_idle && press != Press::Chord {
            self.go_to_call(game.look(), index);
        }
    }

    /// Only if the latest move put a flag on or took one off. A win stays a win.
    pub fn take_back_flag(&mut self, game: &mut Runner) {
        let latest = self.play().history().moves_made().next_back();
        let Some(Move::Flag(index) | Move::Question(index)) = latest else { return };
        if !self.play().is_over() {
            self.games.forget_latest_move(game);
            self.forget_board();
            self.say(words::button_text(self, game.look(), index));
        }
    }

    fn move_for(&self, press: Press, index: usize, tile: Tile) -> Option<Move> {
        let question_marks = self.games.saves().preferences().question_marks;
        match (press, tile) {
            // Half of a chord with both buttons, which should not count as a wasted click.
            (Press::Flag, Tile::Open(_)) => None,
            (Press::Chord, _) | (_, Tile::Open(_)) => Some(Move::Chord(index)),
            (Press::Open, _) => Some(Move::Open(index)),
            (_, Tile::Flag) if question_marks => Some(Move::Question(index)),
            (_, Tile::Covered) if self.play().has_question(index) => Some(Move::Question(index)),
            _ => Some(Move::Flag(index)),
        }
    }

    /// Returns whether the move has changed anything. For a key, a click or a second, which go to
    /// the sketch's optional functions, it returns whether the sketch has used it.
    pub(super) fn make_move(&mut self, game: &mut Runner, new_move: Move) -> bool {
        if new_move.function().is_some_and(|name| !game.look().has_function(name)) {
            return false;
        }
        let open_before = self.play().status().open;
        let board_before = self.games.fingerprint();
        let is_watched = self.stepper.is_on() && !matches!(new_move, Move::Second(_));
        let mut result = self.games.make(game, new_move, is_watched);
        let is_optional = new_move.is_for_optional_function();
        let is_used = if is_optional { result.trace.is_used } else { result.is_turn };
        if is_optional && result.trace.calls == 0 {
            // It has pressed no button, so there is nothing to step through.
            result.before = None;
        }
        // A countdown must not hide a hint, or talk over a screen reader, each second.
        if !is_optional || is_used || self.games.fingerprint() != board_before {
            self.follow_move(game.look(), new_move, open_before, result);
        }
        self.grant_requests(game);
        is_used
    }

    /// Shows and tells what a move has done.
    pub(super) fn follow_move(
        &mut self,
        game: Look,
        made: Move,
        open_before: usize,
        result: MoveResult,
    ) {
        if result.is_turn {
            self.forget_board();
        }
        if result.trace.endless {
            self.warn(ENDLESS_RECURSION.into());
        }
        // A press that did nothing can still be stepped through. Such a chord has made no call.
        let is_idle_chord = !result.is_turn && matches!(made, Move::Chord(_));
        if let Some(before) = result.before
            && !is_idle_chord
        {
            self.begin_playback(
                game,
                made,
                Playback::new(game, made.index(), before, result.trace),
            );
        }
        if self.stepper.is_behind() {
            self.say(self.stepper.spoken());
        } else {
            self.say(words::result_text(self, game, made.index(), open_before));
        }
    }

    fn begin_playback(&mut self, game: Look, made: Move, playback: Playback) {
        self.coach.hide_hint();
        // The next build makes this press again, even if it changed nothing and was not kept.
        live_page::report_move_recorded();
        self.stepper.show(game, playback);
        self.reset_step_panes();
        if !matches!(made, Move::Open(_) | Move::Chord(_) | Move::Click(.., Button::Left)) {
            // A flag is nothing to predict, so its playback starts at the end.
            self.stepper.step(game, isize::MAX);
            self.stepper.release_keys();
        } else if self.coach.auto_plays() {
            self.stepper.play(game, self.next_step_time());
        }
    }

    /// A running playback is told only at its end, since speech could not keep up with it.
    pub(super) fn advance_steps(&mut self, game: Look) {
        if !self.stepper.tick(game, self.games.now(), self.pace()) {
            return;
        }
        if self.stepper.is_behind() {
            self.show_step();
        } else {
            self.show_and_tell_step();
        }
    }

    /// Scrolls to the button, the line and the call that the step is about.
    fn show_step(&mut self) {
        self.reset_step_panes();
        if let Some(index) = self.stepper.playback().and_then(Playback::subject) {
            self.camera_requests.push(CameraRequest::Reveal(index));
        }
    }

    pub(super) fn show_and_tell_step(&mut self) {
        self.show_step();
        self.say(self.stepper.spoken());
    }
}
