//! Reads the lines that the page makes of the browser's events.

use super::bridge::{ask, ask_for_bytes, read_number};
use crate::platform::input::{Button, Input, Key, NAMED_KEYS, System, TouchPhase};
use crate::settings::Contents;
use macroquad::math::{Vec2, vec2};

/// The bits of a line's flags.
const CTRL: u32 = 1;
const SHIFT: u32 = 2;
const REPEAT: u32 = 4;

/// Empties the page's queue of events.
pub fn take_inputs() -> Vec<Input> {
    let mut inputs = Vec::new();
    loop {
        let line = ask("input", "");
        if line.is_empty() {
            return inputs;
        }
        if let Some(input) = PageEvent::read(&line).and_then(PageEvent::into_input) {
            inputs.push(input);
        }
    }
}

/// Every line has all of these, in this order and between spaces, even those that it does not use.
struct PageEvent<'a> {
    kind: &'a str,
    /// Where the pointer is.
    at: Vec2,
    /// How far the wheel has moved.
    by: Vec2,
    /// The mouse button, or the finger.
    which: u64,
    flags: u32,
    /// The rest of the line. Where it has two parts, a tab is between them.
    text: &'a str,
}

impl PageEvent<'_> {
    fn read(line: &str) -> Option<PageEvent<'_>> {
        let words: Vec<&str> = line.splitn(8, ' ').collect();
        let [kind, at_x, at_y, by_x, by_y, which, flags, text] = words[..] else { return None };
        Some(PageEvent {
            kind,
            at: read_pixels(at_x, at_y)?,
            by: read_pixels(by_x, by_y)?,
            which: which.parse().ok()?,
            flags: flags.parse().ok()?,
            text,
        })
    }

    /// `None` for an event that the game has no use for.
    fn into_input(self) -> Option<Input> {
        let PageEvent { kind, at, by, which, flags, text } = self;
        let ctrl = flags & CTRL != 0;
        let shift = flags & SHIFT != 0;
        let repeat = flags & REPEAT != 0;
        let input = match kind {
            "move" => Input::Move(at),
            "down" => Input::Down { button: mouse_button(which)?, at, ctrl },
            "up" => Input::Up(mouse_button(which)?, at),
            "leave" => Input::Leave,
            "wheel" => Input::Wheel { by, at, ctrl },
            "touchstart" => Input::Touch(TouchPhase::Started, which, at),
            "touchmove" => Input::Touch(TouchPhase::Moved, which, at),
            "touchend" => Input::Touch(TouchPhase::Ended, which, at),
            "touchcancel" => Input::Touch(TouchPhase::Cancelled, which, at),
            "key" => Input::Key { key: read_key(text, ctrl)?, shift, repeat },
            "foreignKey" => Input::Key { key: read_foreign_key(text)?, shift, repeat },
            "paste" => Input::Paste(text.into()),
            "copied" => Input::Copied(text == "true"),
            "activate" => Input::Activate(text.into()),
            "focus" => Input::Focus(text.into()),
            "field" => {
                let (id, value) = text.split_once('\t')?;
                Input::Field(id.into(), value.into())
            }
            "press" => {
                let (row, col) = text.split_once('\t')?;
                Input::Press(row.parse().ok()?, col.parse().ok()?)
            }
            "system" => Input::System(read_system(text)?),
            "drop" => Input::Drop(text.into(), dropped_file()),
            "hidden" => Input::Hidden,
            _ => return None,
        };
        Some(input)
    }
}

fn read_pixels(x: &str, y: &str) -> Option<Vec2> {
    Some(vec2(read_number(x)? as f32, read_number(y)? as f32))
}

fn mouse_button(number: u64) -> Option<Button> {
    match number {
        0 => Some(Button::Left),
        1 => Some(Button::Middle),
        2 => Some(Button::Right),
        _ => None,
    }
}

fn read_key(name: &str, ctrl: bool) -> Option<Key> {
    if let Some(named) = NAMED_KEYS.iter().find(|named| named.browser_name == name) {
        return Some(named.key);
    }
    let typed: char = name.parse().ok()?;
    Some(if ctrl { Key::Ctrl(typed.to_ascii_lowercase()) } else { Key::Char(typed) })
}

fn read_foreign_key(text: &str) -> Option<Key> {
    let (typed, latin) = text.split_once('\t')?;
    Some(Key::Foreign { typed: typed.parse().ok()?, latin: latin.parse().ok()? })
}

fn read_system(text: &str) -> Option<System> {
    let (wishes, text_scale) = text.split_once('\t')?;
    Some(System {
        is_dark: wishes.contains("dark"),
        wants_contrast: wishes.contains("contrast"),
        text_scale: read_number(text_scale)? as f32,
        is_touch_screen: wishes.contains("touch"),
    })
}

/// The file of the "drop" event that was taken last.
fn dropped_file() -> Result<Contents, String> {
    Ok(Contents { bytes: ask_for_bytes("droppedBytes", "")?, text: ask("droppedText", "") })
}
