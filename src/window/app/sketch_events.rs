//! The sketch is in charge: it hears keys, clicks and seconds before the library acts on them, and
//! the library follows what it asks for and what it has done.

use super::moves::Press;
use super::notices::Trouble;
use super::state::App;
use super::words;
use crate::font::missing_letter;
use crate::platform::Output;
use crate::play::Move;
use crate::sketch::runner::{Requests, take_requests};
use crate::sketch::{Canvas, Runner};
use macroquad::input::MouseButton;
use macroquad::math::Vec2;

const UNREPEATABLE: &str = "Your code changed the game between moves, perhaps in draw. Undo and \
    Resume cannot repeat that, so do it in mouse_clicked, key_pressed or second_passed.";

impl App {
    /// Returns whether the sketch has used the key. In a playback it must not change the board
    /// that is hidden behind the steps.
    pub fn send_key(&mut self, game: &mut Runner, key: char) -> bool {
        !self.is_at_rest() && !self.stepper.is_behind() && self.make_move(game, Move::Key(key))
    }

    /// `at` is in the board pen's coordinates. Returns whether the sketch has used the click.
    pub(super) fn send_click(&mut self, game: &mut Runner, press: Press, at: Vec2) -> bool {
        let mouse_button = match press {
            Press::Open => MouseButton::Left,
            Press::Flag | Press::FlagOrChord => MouseButton::Right,
            Press::Chord => MouseButton::Middle,
        };
        self.make_move(game, Move::Click(at.x.floor() as i32, at.y.floor() as i32, mouse_button))
    }

    /// Before a frame's input: takes in what the sketch has done by itself, and tells it the time.
    /// `now` is in seconds.
    pub fn begin_frame(&mut self, game: &mut Runner, now: f64) {
        self.games.set_time(now);
        let open_before = self.play().status().open;
        if self.games.follow_status(game) {
            self.forget_board();
            if self.play().is_over() {
                self.say(words::result_text(self, game.look(), None, open_before));
            } else {
                self.warn(UNREPEATABLE.into());
            }
        }
        self.grant_requests(game);
        if self.is_second_due() && !self.catch_up(game) {
            self.make_move(game, Move::Second(self.play().history().last_second_sent + 1));
        }
    }

    /// Seconds wait, as keys do, while a playback hides the board.
    pub(super) fn is_second_due(&self) -> bool {
        self.has_second_passed_function
            && self.games.seconds() >= f64::from(self.play().history().last_second_sent) + 1.0
            && self.play().is_under_way()
            && !self.is_at_rest()
            && !self.stepper.is_behind()
    }

    /// Takes the sketch's words for the status bar, its arrangement, what it could not draw, and
    /// what it has asked for. Returns whether the screen must be laid out again.
    pub fn follow_drawing(&mut self, canvas: &Canvas) -> bool {
        let troubles_before = self.notices.troubles_on_show();
        let outputs_before = self.outputs.len();
        let has_new_text = self.status_text != canvas.status_text;
        if has_new_text {
            self.status_text = canvas.status_text.clone();
            self.tell_status_text();
        }
        // Colors from another file than `main.rs` are first known here.
        self.has_own_colors |= canvas.has_own_colors();
        let arrangement = canvas.arrangement();
        let is_rearranged = arrangement != *self.arrangement;
        if is_rearranged {
            self.arrangement = arrangement.into();
        }
        self.take_requests();
        self.update_trouble(Trouble::Drawing, self.drawing_problem(canvas));
        self.update_trouble(Trouble::Seed, self.seed_problem());
        has_new_text
            || is_rearranged
            || self.notices.troubles_on_show() != troubles_before
            || self.outputs.len() > outputs_before
    }

    /// A screen reader hears the sketch's new words with the move that has brought them.
    fn tell_status_text(&mut self) {
        let latest = self.outputs.iter_mut().rfind(|output| matches!(output, Output::Say(_)));
        if let Some(Output::Say(said)) = latest {
            *said = format!("{said} {}", self.status_text);
        }
    }

    fn drawing_problem(&self, canvas: &Canvas) -> Option<String> {
        if let Some(problem) = canvas.problem() {
            return Some(problem);
        }
        if let Some(letter) = missing_letter(&canvas.status_text) {
            return Some(format!("The status text has {letter}"));
        }
        let letter = missing_letter(&self.play().message()?)?;
        Some(format!("The game's message has {letter}"))
    }

    fn seed_problem(&self) -> Option<String> {
        let plan = self.play().plan();
        // Only a board without a layout shows its seed.
        let letter = missing_letter(&plan.seed.text).filter(|_| plan.layout.is_none())?;
        Some(format!("The seed works, but it has {letter}"))
    }

    /// Does what the sketch has asked for. A new game needs the runner, so it waits for
    /// `grant_requests`.
    fn take_requests(&mut self) {
        let Requests { new_game, items, problem } = take_requests();
        if !items.is_empty() {
            self.games.saves_mut().store_items(items);
        }
        let mut refusal = None;
        if let Some(settings) = &new_game {
            refusal = self.play().new_game_refusal(settings);
            if refusal.is_none() {
                self.new_game = new_game;
            }
        }
        // `draw` asks again in each frame, and is answered only once.
        if let Some(sentence) = problem.or(refusal)
            && self.last_refusal.as_ref() != Some(&sentence)
        {
            self.warn(sentence.clone());
            self.last_refusal = Some(sentence);
        }
    }

    pub(super) fn grant_requests(&mut self, game: &mut Runner) {
        self.take_requests();
        if let Some(settings) = self.new_game.take() {
            self.begin_successor(game, &settings);
        }
    }
}
