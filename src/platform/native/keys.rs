//! Names keys. Letters go by what they type, since miniquad's codes for them are places on a US
//! keyboard, except on X11.

use crate::platform::input::{Key, NAMED_KEYS};
use macroquad::miniquad::{KeyCode, KeyMods};

/// Ctrl with Alt is AltGr, which types characters.
fn is_command(mods: KeyMods) -> bool {
    mods.logo || mods.ctrl && !mods.alt
}

/// Alt belongs to the desktop's own shortcuts. But on Windows it is half of AltGr, and on macOS
/// it is the Option key, which types characters too.
fn is_for_desktop(mods: KeyMods) -> bool {
    mods.alt && !(cfg!(windows) && mods.ctrl || cfg!(target_os = "macos"))
}

/// Whether it is of another alphabet than the Latin one: Greek to Khmer, or East Asian.
fn is_foreign(typed: char) -> bool {
    matches!(typed, '\u{370}'..'\u{1d00}' | '\u{3000}'..='\u{d7ff}')
}

/// A key that types nothing.
pub fn named(code: KeyCode, mods: KeyMods) -> Option<Key> {
    NAMED_KEYS.iter().find(|it| it.1 == code && !is_for_desktop(mods)).map(|it| it.0)
}

/// The key for a typed character. `place` gives what a US keyboard has on that key.
pub fn typed(typed: char, mods: KeyMods, place: impl FnOnce() -> Option<char>) -> Option<Key> {
    let place = is_foreign(typed).then(place).flatten();
    match (typed, place) {
        _ if is_for_desktop(mods) => None,
        // Windows and macOS type Ctrl+A to Ctrl+Z as 1 to 26. On X11 those are Tab and Enter.
        ('\u{1}'..='\u{1a}', _) if is_command(mods) && !cfg!(target_os = "linux") => {
            Some(Key::Ctrl(char::from(b'a' - 1 + typed as u8)))
        }
        // macOS types its arrow and function keys as private characters.
        _ if typed.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&typed) => None,
        _ if is_command(mods) => Some(Key::Ctrl(place.unwrap_or(typed).to_ascii_lowercase())),
        (_, Some(latin)) => Some(Key::Foreign { typed, latin }),
        (_, None) => Some(Key::Char(typed)),
    }
}
