//! The sketch is in charge: it hears keys, clicks and seconds before the library acts on them, and
//! the library follows what it asks for and what it has done.

use super::{App, Press, words};
use crate::play::Move;
use crate::sketch::Runner;
use crate::sketch::runner::{Requests, take_requests};
use macroquad::input::MouseButton;
use macroquad::math::Vec2;

const UNREPEATABLE: &str = "Your code changed the game between moves, perhaps in draw. Undo and \
    Resume cannot repeat that, so do it in mouse_clicked, key_pressed or second_passed.";

impl App {
    /// Returns whether the sketch has used the key. In a playback it must not change the board
    /// that is hidden behind the steps.
    pub fn send_key(&mut self, game: &mut Runner, key: char) -> bool {
        !self.is_at_rest() && !self.stepper.is_behind() && self.make(game, Move::Key(key))
    }

    /// `at` is in the board pen's measure. Returns whether the sketch has used the click.
    pub(super) fn send_click(&mut self, game: &mut Runner, press: Press, at: Vec2) -> bool {
        let mouse_button = match press {
            Press::Open => MouseButton::Left,
            Press::Flag | Press::FlagOrChord => MouseButton::Right,
            Press::Chord => MouseButton::Middle,
        };
        self.make(game, Move::Click(at.x.floor() as i32, at.y.floor() as i32, mouse_button))
    }

    /// Before a frame's input: takes in what the sketch has done by itself, and tells it the time.
    /// `now` is in seconds.
    pub fn begin_frame(&mut self, game: &mut Runner, now: f64) {
        self.games.set_time(now);
        let open_before = self.play().status().open;
        if self.games.follow_status(game) {
            self.forget_board();
            match self.play().is_over() {
                true => self.say(words::result_text(self, game.look(), None, open_before)),
                false => self.warn(UNREPEATABLE.into()),
            }
        }
        self.grant_requests(game);
        if self.is_second_due() && !self.catch_up(game) {
            self.make(game, Move::Second(self.play().history().heard + 1));
        }
    }

    /// Seconds wait, as keys do, while a playback hides the board.
    pub(super) fn is_second_due(&self) -> bool {
        self.hears_seconds
            && self.games.seconds() >= f64::from(self.play().history().heard) + 1.0
            && self.play().is_under_way()
            && !self.is_at_rest()
            && !self.stepper.is_behind()
    }

    /// Does what the sketch has asked for. All but a new game can be done without the runner.
    pub fn take_requests(&mut self) {
        let Requests { new_game, items, problem } = take_requests();
        if !items.is_empty() {
            self.games.saves_mut().store_items(items);
        }
        let refusal = new_game.as_ref().and_then(|_| self.play().refuses_new_game());
        self.new_game = new_game.filter(|_| refusal.is_none()).or(self.new_game.take());
        // `draw` asks again in each frame.
        if let Some(sentence) = problem.or(refusal).filter(|it| Some(it) != self.refused.as_ref()) {
            self.warn(sentence.clone());
            self.refused = Some(sentence);
        }
    }

    pub(super) fn grant_requests(&mut self, game: &mut Runner) {
        self.take_requests();
        if let Some(settings) = self.new_game.take() {
            self.begin_successor(game, &settings);
        }
    }
}
