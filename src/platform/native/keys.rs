//! Names keys. Letters go by what they type, since miniquad's codes for them are places on a US
//! keyboard, except on X11.

use crate::platform::input::{Key, NAMED_KEYS};
use macroquad::miniquad::{KeyCode, KeyMods};

/// Is Ctrl or Command held? Ctrl with Alt is AltGr, which types characters.
fn is_command(mods: KeyMods) -> bool {
    mods.logo || (mods.ctrl && !mods.alt)
}

/// Alt belongs to the desktop's own shortcuts. But on Windows it is half of AltGr, and on macOS
/// it is the Option key, which types characters too.
fn is_for_desktop(mods: KeyMods) -> bool {
    let types_characters = (cfg!(windows) && mods.ctrl) || cfg!(target_os = "macos");
    mods.alt && !types_characters
}

/// Whether it is of another alphabet than the Latin one: Greek to Khmer, or East Asian.
fn is_foreign(typed: char) -> bool {
    matches!(typed, '\u{370}'..'\u{1d00}' | '\u{3000}'..='\u{d7ff}')
}

/// A key that types nothing.
pub fn named(code: KeyCode, mods: KeyMods) -> Option<Key> {
    if is_for_desktop(mods) {
        return None;
    }
    NAMED_KEYS.iter().find(|named| named.code == code).map(|named| named.key)
}

/// The key for a typed character. `us_key` gives what a US keyboard has on that key.
pub fn typed(typed: char, mods: KeyMods, us_key: impl FnOnce() -> Option<char>) -> Option<Key> {
    if is_for_desktop(mods) {
        return None;
    }
    // Windows and macOS type Ctrl+A to Ctrl+Z as 1 to 26. On X11 those are Tab and Enter.
    let is_control_letter = matches!(typed, '\u{1}'..='\u{1a}') && !cfg!(target_os = "linux");
    if is_command(mods) && is_control_letter {
        return Some(Key::Ctrl(char::from(b'a' - 1 + typed as u8)));
    }
    // macOS types its arrow and function keys as private characters.
    if typed.is_control() || matches!(typed, '\u{f700}'..='\u{f8ff}') {
        return None;
    }
    let latin = if is_foreign(typed) { us_key() } else { None };
    if is_command(mods) {
        return Some(Key::Ctrl(latin.unwrap_or(typed).to_ascii_lowercase()));
    }
    match latin {
        Some(latin) => Some(Key::Foreign { typed, latin }),
        None => Some(Key::Char(typed)),
    }
}
