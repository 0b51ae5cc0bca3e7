//! Turns miniquad's events into [`Input`]s. It takes every event in order, because asking for
//! the state of the mouse once a frame loses quick clicks.

use super::{keys, system};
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
    /// Mouse events come without the keys that are held.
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
        if self.held.take_if(|held| !is_mouse_button_down(*held)).is_some() {
            self.push(Input::Leave);
        }
        self.inputs.extend(dropped_file());
        let ready = self.paste();
        self.inputs.drain(..ready).collect()
    }

    /// Turns Ctrl+V into the clipboard's text, and returns how many inputs are ready. The text may
    /// take some frames, and later input waits, so that an Enter neither gets lost nor comes first.
    fn paste(&mut self) -> usize {
        let is_paste = |input: &Input| matches!(input, Input::Key { key: Key::Ctrl('v'), .. });
        while let Some(place) = self.inputs.iter().position(is_paste) {
            match system::clipboard_text() {
                Ok(Some(text)) => self.inputs[place] = Input::Paste(text),
                Ok(None) => return place,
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
    pub fn is_waiting(&self) -> bool {
        !self.inputs.is_empty()
    }

    pub fn push(&mut self, input: Input) {
        self.inputs.push(input);
    }

    /// A key that went down in another window sends no event, and on macOS neither does the first
    /// press of Command after Command+Tab. So the system is asked too.
    fn holds_ctrl(&self) -> bool {
        self.ctrl || system::holds_ctrl()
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
fn dropped_file() -> Option<Input> {
    #[cfg(windows)]
    let path = system::take_dropped()?;
    #[cfg(not(windows))]
    let path = macroquad::input::get_dropped_files().into_iter().next()?.path?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Some(Input::Drop(name, Contents::load_at_once(&path, MAX_FILE_BYTES)))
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
        // When the pointer comes back into the window, macroquad releases the button that is still
        // held, or `Unknown` if none is. A true release is where the pointer last moved to.
        let is_false = cfg!(target_os = "linux") && self.pointer != vec2(x, y);
        if button == Button::Unknown {
            self.inputs.extend(self.held.take().map(|_| Input::Leave));
        } else if !is_false {
            self.held = None;
            self.push(Input::Up(button, vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let by = vec2(x, y) * WHEEL_UNIT * window::dpi_scale();
        let by = if self.shift && x == 0.0 { vec2(by.y, 0.0) } else { by };
        self.push(Input::Wheel { by, at: self.pointer, ctrl: self.holds_ctrl() });
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.push(Input::Touch(phase, id, vec2(x, y)));
    }

    fn char_event(&mut self, typed: char, mods: KeyMods, repeat: bool) {
        #[cfg(target_os = "linux")]
        let place = || system::place_of(typed);
        // The code of a letter or a sign is its ASCII.
        #[cfg(not(target_os = "linux"))]
        let place =
            || Some(char::from(u8::try_from(self.last_key? as u16).ok()?).to_ascii_lowercase());
        if let Some(key) = keys::typed(typed, mods, place) {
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
        if system::has_focus() {
            return;
        }
        self.ctrl = false;
        self.shift = false;
        self.push(Input::Hidden);
    }
}
