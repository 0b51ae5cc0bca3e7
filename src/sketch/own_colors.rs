//! Finds out from the sketch's text whether it has colors of its own.
//!
//! Its first frame cannot tell: confetti comes only with the win, and the board must not change
//! its theme then.

/// The calls that make a color or a picture. The last is macroquad's.
const CALLS: [&str; 4] = ["rgb", "rgba", "load_image!", "Color::new"];

/// Does the text make one of those calls, outside of a `//` comment?
pub const fn names_own_colors(sketch: &str) -> bool {
    let bytes = sketch.as_bytes();
    let mut is_in_comment = false;
    let mut at = 0;
    while at < bytes.len() {
        match bytes[at] {
            b'\n' => is_in_comment = false,
            b'/' if at > 0 && bytes[at - 1] == b'/' => is_in_comment = true,
            b'(' if !is_in_comment && is_after_call(bytes, at) => return true,
            _ => {}
        }
        at += 1;
    }
    false
}

// A page without its source asks this while it compiles, and a `const fn` can use
// neither `for` nor `ends_with`.
const fn is_after_call(bytes: &[u8], bracket: usize) -> bool {
    let mut number = 0;
    while number < CALLS.len() {
        let call = CALLS[number].as_bytes();
        let mut matched = 0;
        while matched < call.len()
            && matched < bracket
            && bytes[bracket - 1 - matched] == call[call.len() - 1 - matched]
        {
            matched += 1;
        }
        if matched == call.len() {
            return true;
        }
        number += 1;
    }
    false
}
