//! Reads the lines that the page makes of the browser's events.

use super::{ask, ask_for_bytes, read_number};
use crate::platform::input::{Button, Input, Key, NAMED_KEYS, System, TouchPhase};
use crate::settings::Contents;
use macroquad::math::vec2;

/// A line is a kind, four numbers, a button or finger, the flags and a text, between spaces.
pub fn read_input(line: &str) -> Option<Input> {
    let mut words = line.splitn(8, ' ');
    let kind = words.next()?;
    let mut number = || read_number(words.next()?).map(|number| number as f32);
    let (at, by) = (vec2(number()?, number()?), vec2(number()?, number()?));
    let (which, flags) = (words.next()?.parse().ok()?, words.next()?.parse::<u64>().ok()?);
    let [ctrl, shift, repeat] = [1, 2, 4].map(|flag| flags & flag != 0);
    let text = words.next()?;
    let button = [Button::Left, Button::Middle, Button::Right].get(which as usize).copied();
    let halves = text.split_once('\t');
    Some(match kind {
        "move" => Input::Move(at),
        "down" => Input::Down { button: button?, at, ctrl },
        "up" => Input::Up(button?, at),
        "leave" => Input::Leave,
        "wheel" => Input::Wheel { by, at, ctrl },
        "touchstart" => Input::Touch(TouchPhase::Started, which, at),
        "touchmove" => Input::Touch(TouchPhase::Moved, which, at),
        "touchend" => Input::Touch(TouchPhase::Ended, which, at),
        "touchcancel" => Input::Touch(TouchPhase::Cancelled, which, at),
        "key" => Input::Key { key: read_key(text, ctrl)?, shift, repeat },
        "foreignKey" => {
            let (typed, latin) = (halves?.0.parse().ok()?, halves?.1.parse().ok()?);
            Input::Key { key: Key::Foreign { typed, latin }, shift, repeat }
        }
        "paste" => Input::Paste(text.into()),
        "copied" => Input::Copied(text == "true"),
        "activate" => Input::Activate(text.into()),
        "focus" => Input::Focus(text.into()),
        "field" => Input::Field(halves?.0.into(), halves?.1.into()),
        "press" => Input::Press(halves?.0.parse().ok()?, halves?.1.parse().ok()?),
        "system" => Input::System(System {
            is_dark: halves?.0.contains("dark"),
            wants_contrast: halves?.0.contains("contrast"),
            text_scale: read_number(halves?.1)? as f32,
        }),
        "drop" => Input::Drop(text.into(), dropped_file()),
        "hidden" => Input::Hidden,
        _ => return None,
    })
}

fn dropped_file() -> Result<Contents, String> {
    Ok(Contents { bytes: ask_for_bytes("droppedBytes", "")?, text: ask("droppedText", "") })
}

fn read_key(name: &str, ctrl: bool) -> Option<Key> {
    Some(match NAMED_KEYS.iter().find(|it| it.2 == name) {
        Some(&(key, ..)) => key,
        None if ctrl => Key::Ctrl(name.parse::<char>().ok()?.to_ascii_lowercase()),
        None => Key::Char(name.parse().ok()?),
    })
}
