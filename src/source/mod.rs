//! Reads Rust source, also where it is broken: for the code view, the tools and the starter's
//! checks. Nothing in a comment, a string or a character is taken for code.

mod mask;

pub use mask::{UNCLOSED, mask, without_comments};

use std::ops::Range;

/// The names, keywords and numbers in masked code.
pub fn words(masked: &str) -> impl Iterator<Item = &str> {
    masked.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

/// The inside of the braces of the item at `start` in masked code. `None` if it ends with a `;`,
/// or never.
pub fn block(masked: &str, start: usize) -> Option<Range<usize>> {
    let (mut open, mut depth) = (start, 0);
    for (at, byte) in masked.bytes().enumerate().skip(start) {
        match (byte, depth) {
            (b';' | b')' | b']' | b'}', 0) => return None,
            (b'{', 0) => open = at + 1,
            (b'}', 1) => return (open > start).then_some(open..at),
            _ => {}
        }
        depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
    }
    None
}
