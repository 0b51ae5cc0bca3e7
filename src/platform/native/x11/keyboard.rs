//! What miniquad does not tell of the keyboard. On X11, its key codes follow the layout.

use super::{Server, XLIB, find};
use std::ffi::{c_int, c_ulong};

type KeySymbol = unsafe extern "C" fn(*mut (), key: u8, layout: c_int, level: c_int) -> c_ulong;
type GetState = unsafe extern "C" fn(*mut (), device: u32, state: &mut [u16; 16]) -> c_int;
type ToUnicode = unsafe extern "C" fn(symbol: u32) -> u32;

/// X11's number for the first key of a row, and what that row has on a US keyboard.
const ROWS: [(u8, &str); 3] = [(24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (52, "zxcvbnm,./")];
const MOST_LAYOUTS: c_int = 4;

/// What a US keyboard has on the key that types this, without Shift or else with it.
pub fn place_of(typed: char) -> Option<char> {
    let display = Server::of_window()?.display;
    // SAFETY: these are the signatures in XKBlib.h and xkbcommon.h.
    let (symbol, unicode): (KeySymbol, ToUnicode) = unsafe {
        (find(XLIB, "XkbKeycodeToKeysym")?, find("libxkbcommon.so.0", "xkb_keysym_to_utf32")?)
    };
    // SAFETY: the display is open, and a layout that is not there has no symbols.
    let types = |key, layout, level| unsafe { unicode(symbol(display, key, layout, level) as u32) };
    (0..2).find_map(|level| {
        let mut keys = ROWS.iter().flat_map(|(first, row)| row.chars().zip(*first..));
        let found = keys.find(|&(_, key)| {
            (0..MOST_LAYOUTS).any(|layout| types(key, layout, level) == u32::from(typed))
        });
        found.map(|(place, _)| place)
    })
}

pub fn holds_ctrl() -> bool {
    let (mut state, core_keyboard) = ([0; 16], 0x100);
    // SAFETY: this is the signature in XKBlib.h, and an XkbStateRec is smaller than `state`.
    let ask = |Server { display, .. }| unsafe {
        Some(find::<GetState>(XLIB, "XkbGetState")?(display, core_keyboard, &mut state))
    };
    // The modifiers are its seventh byte, and 4 is Control.
    Server::of_window().and_then(ask).is_some() && state[3].to_ne_bytes()[0] & 4 != 0
}
