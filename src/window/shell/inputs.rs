//! Does to the app what each input means.

use super::Shell;
use crate::platform::{Input, Key, TouchPhase};
use crate::sketch::{Runner, SIDE, keys};
use crate::window::app::{Choice, Hand, Press};
use crate::window::input::{Context, Intent, Mouse, Stroke, Touch, key_intent};
use macroquad::math::{Vec2, vec2};

/// How far apart, in logical pixels, the two halves of a double click and of a double tap may be.
const CLICK_REACH: f32 = 8.0;
const TAP_REACH: f32 = 24.0;

impl Shell {
    pub(super) fn handle(&mut self, game: &mut Runner, input: Input) {
        let stroke = self.stroke(&input);
        let is_aimed = stroke.is_some() || matches!(input, Input::Activate(_) | Input::Press(..));
        if is_aimed && self.app.catch_up(game) {
            stroke.inspect(|&stroke| self.second_stroke.expect(stroke, None));
            return self.let_go();
        }
        match input {
            Input::Move(at) | Input::Down { at, .. } | Input::Up(_, at) => {
                self.point(game, input, at, Hand::Mouse)
            }
            Input::Touch(_, _, at) => self.point(game, input, at, Hand::Finger),
            Input::Wheel { by, at, ctrl: true } if !self.app.dialogs().is_open() => {
                let steps = (by.y / (60.0 * self.monitor.scale)).clamp(-1.0, 1.0);
                self.carry_out(game, Intent::Zoom(1.2_f32.powf(-steps), at, Vec2::ZERO), None);
            }
            Input::Wheel { by, .. } => self.scroll(by),
            Input::Key { key, shift, repeat } => self.key(game, key, shift, repeat),
            Input::Paste(text) => self.app.edit(None, &|old| old.push_str(text.trim())),
            Input::PasteFailed(cause) => self.app.refuse_paste(cause),
            Input::Copied(was_copied) => self.app.note_copied(was_copied),
            Input::Activate(id) => self.activate(game, &id),
            Input::Focus(id) => self.choice(&id).into_iter().for_each(|choice| self.focus(choice)),
            Input::Field(id, text) => {
                if let Some(Choice::Field(field)) = self.choice(&id) {
                    self.app.edit(Some(field), &|old| *old = text.clone());
                }
            }
            Input::Press(row, col) => {
                let press =
                    if self.app.is_in_flag_mode() { Press::FlagOrChord } else { Press::Open };
                let index = self.app.play().grid().find(row, col);
                if let Some(index) = index.filter(|_| !self.app.dialogs().is_open()) {
                    self.carry_out(game, Intent::Press(press, index), None);
                }
            }
            Input::System(system) => self.app.set_system(system),
            Input::Drop(name, file) => self.app.play_file(game, &name, file),
            Input::Leave => self.let_go(),
            Input::Hidden => {
                self.let_go();
                self.app.pause();
            }
        }
    }

    /// `None` unless a button, a finger or a key goes down.
    fn stroke(&self, input: &Input) -> Option<Stroke> {
        match *input {
            Input::Down { at, .. } => Some(self.stroke_at(at, Hand::Mouse)),
            Input::Touch(TouchPhase::Started, _, at) => Some(self.stroke_at(at, Hand::Finger)),
            Input::Key { key, .. } => Some(Stroke::Key(key)),
            _ => None,
        }
    }

    fn stroke_at(&self, at: Vec2, hand: Hand) -> Stroke {
        let reach = if hand == Hand::Finger { TAP_REACH } else { CLICK_REACH };
        Stroke::At(at, reach * self.monitor.scale)
    }

    /// Forgets every press, since its release may never arrive.
    fn let_go(&mut self) {
        self.mouse = Mouse::default();
        self.touch = Touch::default();
    }

    /// Takes an input of the mouse or of a finger.
    fn point(&mut self, game: &mut Runner, input: Input, at: Vec2, hand: Hand) {
        let (stroke, is_down) = (self.stroke_at(at, hand), self.stroke(&input).is_some());
        // A hand that brushes the mouse must not take the cursor from a keyboard player, unless
        // pointing is what Neighbors is on for.
        if is_down || hand == Hand::Mouse && self.app.coach().shows_neighbors() {
            self.app.set_hand(hand);
        }
        let context = Context { app: &self.app, scene: &self.scene, game: game.look() };
        let intent = match input {
            _ if is_down && self.second_stroke.swallows(stroke, context.aim(at)) => None,
            Input::Down { button, ctrl, .. } => self.mouse.pressed(&context, button, at, ctrl),
            Input::Up(button, _) => self.mouse.released(&context, button, at),
            Input::Touch(phase, id, _) => self.touch.touched(&context, phase, id, at),
            _ => self.mouse.moved(&context, at),
        };
        match intent {
            Some(Intent::Choose(_)) if self.repeater.has_repeated() => return,
            Some(Intent::Choose(choice)) => self.second_stroke.expect(stroke, Some(choice)),
            Some(Intent::Press(..)) if self.app.games().is_paused() => {
                self.second_stroke.expect(stroke, None)
            }
            _ => {}
        }
        let round = self.app.play().plan().round;
        intent.into_iter().for_each(|intent| self.carry_out(game, intent, Some(at)));
        // The second half of a double click on the sketch's own Start is not for the new board.
        if self.app.play().plan().round > round {
            self.second_stroke.expect(stroke, None);
        }
    }

    /// The sketch is asked first.
    fn key(&mut self, game: &mut Runner, key: Key, shift: bool, repeat: bool) {
        let letters = match key {
            Key::Char(typed) => vec![typed],
            Key::Foreign { typed, latin } => vec![typed, latin],
            Key::Backspace => vec![keys::BACKSPACE],
            _ if shift || self.app.stepper().has_keys() => Vec::new(),
            Key::Arrow(-1, _) => vec![keys::UP],
            Key::Arrow(1, _) => vec![keys::DOWN],
            Key::Arrow(_, -1) => vec![keys::LEFT],
            Key::Arrow(..) => vec![keys::RIGHT],
            Key::Enter => vec![keys::ENTER],
            _ => Vec::new(),
        };
        if letters.into_iter().any(|letter| self.app.send_key(game, letter)) {
            return;
        }
        let context = Context { app: &self.app, scene: &self.scene, game: game.look() };
        let Some(intent) = key_intent(&context, key, shift, repeat) else { return };
        let is_risky = matches!(intent, Intent::Press(..)) && self.app.play().is_under_way();
        if self.second_stroke.swallows(Stroke::Key(key), None) && is_risky {
            return;
        }
        if self.app.hides_board() {
            self.second_stroke.expect(Stroke::Key(key), None);
        }
        if let Intent::Press(_, index) | Intent::Point(index) = intent {
            self.app.set_hand(Hand::Keys);
            self.camera.reveal(&self.scene.viewport, index);
        }
        match intent {
            Intent::Choose(choice) => self.choose_aloud(game, choice),
            _ => self.carry_out(game, intent, None),
        }
    }

    /// `at` is where the pointer is. A key or a screen reader clicks the middle of its button.
    pub(super) fn carry_out(&mut self, game: &mut Runner, intent: Intent, at: Option<Vec2>) {
        match intent {
            Intent::Choose(choice) => self.app.choose(game, choice),
            Intent::Press(press, index) => {
                let (row, col) = self.app.play().grid().place(index);
                let middle = (vec2(col as f32, row as f32) + 0.5) * SIDE;
                let at = at.and_then(|at| self.scene.to_pen(at));
                self.app.press(game, press, index, at.unwrap_or(middle));
            }
            Intent::Point(index) => self.app.point_at(game.look(), index),
            Intent::Scroll(by) => self.scroll(by),
            Intent::Zoom(factor, at, by) => {
                self.camera.zoom_by(&self.scene.viewport, factor, at);
                self.lay_out(game.look());
                self.scroll(by);
            }
            Intent::MoveFocus(by) => self.move_focus(by),
            Intent::Type(typed) => self.app.edit(None, &|text| text.push(typed)),
            Intent::Erase => self.app.edit(None, &|text| _ = text.pop()),
        }
    }
}
