//! Turns miniquad's events into [`Input`]s. It takes every event in order, because asking for
//! the state of the mouse once a frame loses quick clicks.

use super::{keys, os};
use crate::platform::{Button, Input, Key};
use crate::settings::{Contents, MAX_FILE_BYTES};
use macroquad::input::{is_mouse_button_down, utils};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, TouchPhase, window};

/// How far the view moves, in logical pixels, for each unit that miniquad reports of a wheel. A
/// notch is 1 on X11, and 120 on Windows, where a trackpad sends parts of one. macOS counts pixels.
const WHEEL_UNIT: Vec2 = if cfg!(windows) {
    vec2(0.5, -0.5)
} else if cfg!(target_os = "macos") {
    vec2(-1.0, -1.0)
} else {
    vec2(-60.0, -60.0)
};

#[derive(Default)]
pub struct Events {
    inputs: Vec<Input>,
    pointer: Vec2,
    /// The last button to go down, until one comes up.
    held: Option<Button>,
    /// Whether these two keys are held, which a mouse event does not say.
    ctrl: bool,
    shift: bool,
    /// A typed character comes without its key, which went down just before.
    last_key: Option<KeyCode>,
}

impl Events {
    /// The input since the last call.
    pub fn take(&mut self, subscriber: usize) -> Vec<Input> {
        utils::repeat_all_miniquad_input(self, subscriber);
        // macroquad forgets a button when the pointer leaves the window, where no release is seen.
        if self.held.is_some_and(|held| !is_mouse_button_down(held)) {
            self.lose_held_button();
        }
        if let Some(file) = take_dropped_file() {
            self.push(file);
        }
        let ready = self.resolve_pastes();
        self.inputs.drain(..ready).collect()
    }

    /// Turns Ctrl+V into the clipboard's text, and returns how many inputs are ready. The text may
    /// take some frames, and later input waits, so that an Enter neither gets lost nor comes first.
    fn resolve_pastes(&mut self) -> usize {
        let is_paste = |input: &Input| matches!(input, Input::Key { key: Key::Ctrl('v'), .. });
        while let Some(index) = self.inputs.iter().position(is_paste) {
            match os::clipboard_text() {
                Ok(Some(text)) => self.inputs[index] = Input::Paste(text),
                Ok(None) => return index,
                Err(cause) => {
                    self.inputs.retain(|input| !is_paste(input));
                    // Last, or an Enter that is waiting would dismiss the message.
                    self.push(Input::PasteFailed(cause));
                }
            }
        }
        self.inputs.len()
    }

    /// Whether input is held back until the clipboard answers.
    pub fn is_waiting_for_clipboard(&self) -> bool {
        !self.inputs.is_empty()
    }

    pub fn push(&mut self, input: Input) {
        self.inputs.push(input);
    }

    /// The button that was held has been released unseen.
    fn lose_held_button(&mut self) {
        self.held = None;
        self.push(Input::Leave);
    }

    /// What a US keyboard has on the key that has just typed this.
    #[cfg(target_os = "linux")]
    fn us_key_of(&self, typed: char) -> Option<char> {
        os::us_key_of(typed)
    }

    #[cfg(not(target_os = "linux"))]
    fn us_key_of(&self, _typed: char) -> Option<char> {
        // miniquad's code for a letter or a sign is its ASCII value.
        let ascii = u8::try_from(self.last_key? as u16).ok()?;
        Some(char::from(ascii).to_ascii_lowercase())
    }

    /// A key that went down in another window sends no event, and on macOS neither does the first
    /// press of Command after Command+Tab. So the system is asked too.
    fn holds_ctrl(&self) -> bool {
        self.ctrl || os::holds_ctrl()
    }

    fn note_modifier(&mut self, code: KeyCode, held: bool) {
        match code {
            KeyCode::LeftControl | KeyCode::RightControl => self.ctrl = held,
            KeyCode::LeftSuper | KeyCode::RightSuper if cfg!(target_os = "macos") => {
                self.ctrl = held
            }
            KeyCode::LeftShift | KeyCode::RightShift => self.shift = held,
            _ => {}
        }
    }
}

/// The file that was dropped on the window since the last call; of several, the first.
fn take_dropped_file() -> Option<Input> {
    #[cfg(windows)]
    let path = os::take_dropped()?;
    #[cfg(not(windows))]
    let path = macroquad::input::get_dropped_files().into_iter().next()?.path?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Some(Input::Drop(name, Contents::load_without_waiting(&path, MAX_FILE_BYTES)))
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer = vec2(x, y);
        self.push(Input::Move(self.pointer));
    }

    fn mouse_button_down_event(&mut self, button: Button, x: f32, y: f32) {
        self.pointer = vec2(x, y);
        if button != Button::Unknown {
            self.held = Some(button);
            self.push(Input::Down { button, at: self.pointer, ctrl: self.holds_ctrl() });
        }
    }

    fn mouse_button_up_event(&mut self, button: Button, x: f32, y: f32) {
        // When the pointer comes back into the window, macroquad makes up a release: of the button
        // that is still held, or else of `Unknown`. A real release is where the pointer last moved.
        let is_made_up = cfg!(target_os = "linux") && self.pointer != vec2(x, y);
        if button == Button::Unknown {
            if self.held.is_some() {
                self.lose_held_button();
            }
        } else if !is_made_up {
            self.held = None;
            self.push(Input::Up(button, vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let mut by = vec2(x, y) * WHEEL_UNIT * window::dpi_scale();
        // With Shift, a plain wheel scrolls sideways.
        if self.shift && x == 0.0 {
            by = vec2(by.y, 0.0);
        }
        self.push(Input::Wheel { by, at: self.pointer, ctrl: self.holds_ctrl() });
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.push(Input::Touch(phase, id, vec2(x, y)));
    }

    fn char_event(&mut self, typed: char, mods: KeyMods, repeat: bool) {
        if let Some(key) = keys::typed(typed, mods, || self.us_key_of(typed)) {
            self.push(Input::Key { key, shift: mods.shift, repeat });
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.note_modifier(code, true);
        self.last_key = Some(code);
        if let Some(key) = keys::named(code, mods) {
            self.push(Input::Key { key, shift: mods.shift, repeat });
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.note_modifier(code, false);
    }

    fn window_minimized_event(&mut self) {
        // On macOS, miniquad also reports this for a window that is only being moved.
        #[cfg(target_os = "macos")]
        if os::has_focus() {
            return;
        }
        self.ctrl = false;
        self.shift = false;
        self.push(Input::Hidden);
    }
}
