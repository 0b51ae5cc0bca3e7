//! Takes each input: asks `input` what it means, and has that carried out.

use super::state::Shell;
use crate::platform::{Input, Key, Output, TouchPhase};
use crate::sketch::{Runner, keys};
use crate::window::app::{Action, Choice, Device};
use crate::window::input::{InputContext, Intent, KeyPress, Mouse, PressOrigin, Touch, key_intent};
use macroquad::math::Vec2;

/// How far apart, in logical pixels, the two halves of a double click and of a double tap may be.
const CLICK_REACH: f32 = 8.0;
const TAP_REACH: f32 = 24.0;
/// One notch of a mouse wheel scrolls by so many logical pixels, or with Ctrl zooms by this factor.
const WHEEL_NOTCH: f32 = 60.0;
const WHEEL_ZOOM: f32 = 1.2;

impl Shell {
    pub(super) fn handle(&mut self, game: &mut Runner, input: Input) {
        // If another window has changed this game, the press was aimed at a board that is gone.
        let origin = self.press_origin(&input);
        let is_press = origin.is_some() || matches!(input, Input::Activate(_) | Input::Press(..));
        if is_press && self.app.catch_up(game) {
            if let Some(origin) = origin {
                self.double_press.arm(origin, None);
            }
            self.let_go();
            return;
        }

        match input {
            Input::Move(at) | Input::Down { at, .. } | Input::Up(_, at) => {
                self.handle_pointer(game, input, at, Device::Mouse);
            }
            Input::Touch(_, _, at) => self.handle_pointer(game, input, at, Device::Finger),
            Input::Wheel { by, at, ctrl: true } if !self.app.dialogs().is_open() => {
                self.zoom_by_wheel(game, by.y, at);
            }
            Input::Wheel { by, at, .. } => {
                let context =
                    InputContext { app: &self.app, scene: &self.scene, game: game.look() };
                let intent = context.scroll_at(at, by);
                self.carry_out(game, intent, None);
            }
            Input::Key { key, shift, repeat } => {
                self.handle_key(game, KeyPress { key, shift, is_repeat: repeat });
            }
            Input::Paste(pasted) => self.app.edit(None, &|text| text.push_str(pasted.trim())),
            Input::PasteFailed(cause) => self.app.refuse_paste(cause),
            Input::Copied(was_copied) => self.app.note_copied(was_copied),
            Input::Activate(id) => self.activate(game, &id),
            Input::Focus(id) => {
                if let Some(choice) = self.choice_with_id(&id) {
                    self.focus(choice);
                }
            }
            Input::Field(id, typed) => {
                if let Some(Choice::Field(field)) = self.choice_with_id(&id) {
                    self.app.edit(Some(field), &|text| *text = typed.clone());
                }
            }
            Input::Press(row, col) => self.press_for_screen_reader(game, row, col),
            Input::System(system) => self.app.set_system(system),
            Input::Drop(name, file) => self.app.play_file(game, &name, file),
            Input::Leave => self.let_go(),
            Input::Hidden => {
                self.let_go();
                self.app.pause();
            }
        }
    }

    /// `None` unless a mouse button, a finger or a key goes down.
    fn press_origin(&self, input: &Input) -> Option<PressOrigin> {
        match *input {
            Input::Down { at, .. } => Some(self.pointer_origin(at, Device::Mouse)),
            Input::Touch(TouchPhase::Started, _, at) => {
                Some(self.pointer_origin(at, Device::Finger))
            }
            Input::Key { key, .. } => Some(PressOrigin::Key(key)),
            _ => None,
        }
    }

    fn pointer_origin(&self, at: Vec2, device: Device) -> PressOrigin {
        let reach = if device == Device::Finger { TAP_REACH } else { CLICK_REACH };
        PressOrigin::Pointer { at, reach: reach * self.metrics.scale }
    }

    /// Forgets every press, since its release may never arrive.
    fn let_go(&mut self) {
        self.mouse = Mouse::default();
        self.touch = Touch::default();
    }

    /// Takes an input of the mouse or of a finger.
    fn handle_pointer(&mut self, game: &mut Runner, input: Input, at: Vec2, device: Device) {
        let origin = self.pointer_origin(at, device);
        let is_down = self.press_origin(&input).is_some();
        // A hand that brushes the mouse must not take the cursor from a keyboard player, unless
        // Neighbors is on, which works by pointing.
        if is_down || (device == Device::Mouse && self.app.coach().shows_neighbors()) {
            self.app.set_device(device);
        }

        let context = InputContext { app: &self.app, scene: &self.scene, game: game.look() };
        if is_down && self.double_press.swallows(&context, origin) {
            return;
        }
        let intent = match input {
            Input::Down { button, ctrl, .. } => self.mouse.pressed(&context, button, at, ctrl),
            Input::Up(button, _) => self.mouse.released(&context, button, at),
            Input::Touch(phase, id, _) => self.touch.touched(&context, phase, id, at),
            _ => self.mouse.moved(&context, at),
        };
        let Some(intent) = intent else { return };

        match intent {
            Intent::Choose(_) if self.repeater.has_repeated() => return,
            Intent::Choose(choice) => self.double_press.arm(origin, Some(choice)),
            // This press ends the pause, and uncovers the board.
            Intent::Press(..) if self.app.games().is_paused() => {
                self.double_press.arm(origin, None)
            }
            _ => {}
        }
        let round_before = self.app.play().plan().round;
        self.carry_out(game, intent, Some(at));
        // The second half of a double click on the sketch's own Start is not for the new board.
        let has_begun_round = self.app.play().plan().round > round_before;
        // Nor may it leave the step that the first half has led to.
        let has_shown_step = matches!(intent, Intent::Press(..)) && self.app.stepper().is_behind();
        if has_begun_round || has_shown_step {
            self.double_press.arm(origin, None);
        }
    }

    fn zoom_by_wheel(&mut self, game: &mut Runner, pixels: f32, at: Vec2) {
        let notches = (pixels / (WHEEL_NOTCH * self.metrics.scale)).clamp(-1.0, 1.0);
        let factor = WHEEL_ZOOM.powf(-notches);
        self.carry_out(game, Intent::Zoom { factor, around: at, then_scroll: Vec2::ZERO }, None);
    }

    /// The sketch's `key_pressed` is asked first.
    fn handle_key(&mut self, game: &mut Runner, press: KeyPress) {
        for letter in self.letters_for_sketch(press) {
            if self.app.send_key(game, letter) {
                return;
            }
        }

        let context = InputContext { app: &self.app, scene: &self.scene, game: game.look() };
        let Some(intent) = key_intent(&context, press) else { return };
        let origin = PressOrigin::Key(press.key);
        let is_second_half = self.double_press.swallows(&context, origin);
        let could_lose_game = matches!(intent, Intent::Press(..)) && self.app.play().is_under_way();
        if is_second_half && could_lose_game {
            return;
        }
        if self.app.hides_board() {
            self.double_press.arm(origin, None);
        }

        if let Intent::Press(_, index) | Intent::Point(index) = intent {
            self.app.set_device(Device::Keyboard);
            self.camera.reveal(&self.scene.viewport, index);
        }
        match intent {
            Intent::Choose(choice) => self.choose_aloud(game, choice),
            _ => self.carry_out(game, intent, None),
        }
    }

    /// What `key_pressed` may know a key as, in the order in which to offer them.
    fn letters_for_sketch(&self, press: KeyPress) -> Vec<char> {
        match press.key {
            Key::Char(typed) => vec![typed],
            Key::Foreign { typed, latin } => vec![typed, latin],
            Key::Backspace => vec![keys::BACKSPACE],
            // With Shift the arrows scroll, and in the step view they step.
            _ if press.shift || self.app.stepper().has_keys() => Vec::new(),
            Key::Arrow(-1, _) => vec![keys::UP],
            Key::Arrow(1, _) => vec![keys::DOWN],
            Key::Arrow(_, -1) => vec![keys::LEFT],
            Key::Arrow(..) => vec![keys::RIGHT],
            Key::Enter => vec![keys::ENTER],
            _ => Vec::new(),
        }
    }

    /// A page names the controls by their ids.
    fn choice_with_id(&self, id: &str) -> Option<Choice> {
        let widget = self.scene.widgets.iter().find(|widget| widget.control.id == id)?;
        Some(widget.choice)
    }

    /// A screen reader or the page's own keyboard focus has worked a control.
    fn activate(&mut self, game: &mut Runner, id: &str) {
        let Some(choice) = self.choice_with_id(id) else { return };
        self.choose_aloud(game, choice);
        // After a hint, the next key is for the board.
        if choice == Action::Hint.into() {
            self.app.set_device(Device::Keyboard);
            self.app.output(Output::FocusBoard);
        }
    }

    fn press_for_screen_reader(&mut self, game: &mut Runner, row: i32, col: i32) {
        if self.app.dialogs().is_open() {
            return;
        }
        let Some(index) = self.app.play().grid().find(row, col) else { return };
        let context = InputContext { app: &self.app, scene: &self.scene, game: game.look() };
        let intent = Intent::Press(context.main_press(), index);
        self.carry_out(game, intent, None);
    }
}
