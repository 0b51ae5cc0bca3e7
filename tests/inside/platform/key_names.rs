//! What a desktop's keys are taken for, on any keyboard layout.

use crate::platform::Key;
use crate::platform::keys::{named, typed};
use macroquad::miniquad::{KeyCode, KeyMods};

const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

#[test]
fn a_latin_letter_goes_by_itself_and_any_other_by_its_place() {
    let on_y = |letter, mods| typed(letter, mods, || Some('y'));
    for letter in ['z', 'ü', 'ế', '€', '?'] {
        assert_eq!(on_y(letter, PLAIN), Some(Key::Char(letter)));
    }
    for letter in ['н', 'Υ', 'ט', 'غ', 'ั', 'ㅛ'] {
        assert_eq!(on_y(letter, PLAIN), Some(Key::Foreign { typed: letter, latin: 'y' }));
        assert_eq!(on_y(letter, CTRL), Some(Key::Ctrl('y')));
    }
    assert_eq!(on_y('Z', CTRL), Some(Key::Ctrl('z')));
    assert_eq!(on_y('z', KeyMods { logo: true, ..PLAIN }), Some(Key::Ctrl('z')));
}

#[test]
fn alt_sends_no_key_unless_it_is_for_typing() {
    let alt = KeyMods { alt: true, ..PLAIN };
    let alt_gr = KeyMods { alt: true, ..CTRL };
    let at_sign = |mods| typed('@', mods, || None) == Some(Key::Char('@'));
    assert_eq!(at_sign(alt), cfg!(target_os = "macos"));
    assert_eq!(at_sign(alt_gr), !cfg!(target_os = "linux"));
    assert_eq!(named(KeyCode::Tab, alt).is_some(), cfg!(target_os = "macos"));
}
