//! What miniquad does not tell of the keyboard. On X11, its key codes follow the layout.

use super::server::{XLIB, XServer, find_function};
use std::ffi::{c_int, c_ulong};

type KeyToSymbol =
    unsafe extern "C" fn(display: *mut (), key: u8, layout: c_int, level: c_int) -> c_ulong;
type SymbolToUnicode = unsafe extern "C" fn(symbol: u32) -> u32;
type GetKeyboardState =
    unsafe extern "C" fn(display: *mut (), device: u32, state: &mut KeyboardState) -> c_int;

/// Xlib's `XkbStateRec`, with room to spare.
#[repr(C, align(2))]
#[derive(Default)]
struct KeyboardState {
    layouts: [u8; 6],
    modifiers: u8,
    rest: [u8; 25],
}

/// X11's number for the first key of a row, and what that row has on a US keyboard.
const US_ROWS: [(u8, &str); 3] = [(24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (52, "zxcvbnm,./")];
const MOST_LAYOUTS: c_int = 4;
/// A key's levels.
const UNSHIFTED: c_int = 0;
const SHIFTED: c_int = 1;

const CORE_KEYBOARD: u32 = 0x100;
const CONTROL_MASK: u8 = 4;

/// What a US keyboard has on the key that types this, without Shift or else with it.
pub fn us_key_of(typed: char) -> Option<char> {
    let display = XServer::of_window()?.display;
    // SAFETY: this is the signature in XKBlib.h.
    let to_symbol: KeyToSymbol = unsafe { find_function(XLIB, "XkbKeycodeToKeysym")? };
    // SAFETY: this is the signature in xkbcommon.h.
    let to_unicode: SymbolToUnicode =
        unsafe { find_function("libxkbcommon.so.0", "xkb_keysym_to_utf32")? };
    let types_it = |key, layout, level| {
        // SAFETY: the display is open, and a layout that is not there has no symbols.
        let unicode = unsafe { to_unicode(to_symbol(display, key, layout, level) as u32) };
        unicode == u32::from(typed)
    };
    for level in [UNSHIFTED, SHIFTED] {
        for (first_key, row) in US_ROWS {
            for (us_key, key) in row.chars().zip(first_key..) {
                if (0..MOST_LAYOUTS).any(|layout| types_it(key, layout, level)) {
                    return Some(us_key);
                }
            }
        }
    }
    None
}

pub fn holds_ctrl() -> bool {
    keyboard_state().is_some_and(|state| state.modifiers & CONTROL_MASK != 0)
}

fn keyboard_state() -> Option<KeyboardState> {
    let server = XServer::of_window()?;
    let mut state = KeyboardState::default();
    // SAFETY: this is the signature in XKBlib.h, and the display is open.
    unsafe {
        let get_state: GetKeyboardState = find_function(XLIB, "XkbGetState")?;
        get_state(server.display, CORE_KEYBOARD, &mut state);
    }
    Some(state)
}
