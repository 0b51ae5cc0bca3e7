//! What can be told of a sketch from its text.

use std::collections::BTreeSet;
use student_tools::shared::source::{CallGraph, items, mask, without_comments};

/// The sketch without the harm that pasting does, and what that was. Its lines keep their numbers.
pub fn unpasted(code: &str) -> (String, Option<&'static str>) {
    let (masked, mut harm) = (mask(code), None);
    let plain = |(at, letter): (usize, char)| {
        let plain = match letter {
            _ if letter.is_ascii() || masked.as_bytes()[at] != b'_' => return letter,
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '\u{200b}' | '\u{feff}' => ' ',
            _ if letter.is_whitespace() => ' ',
            _ => return letter,
        };
        harm = Some("It has spaces or quotes from a word processor.");
        plain
    };
    let mut code: String = code.char_indices().map(plain).collect();
    let (bare, mut seen) = (without_comments(&code), BTreeSet::new());
    for item in items(&bare).into_iter().filter(|item| !item.name.is_empty()) {
        let text = &bare[item.range.clone()];
        if !seen.insert((item.name, text.split_whitespace().collect::<String>())) {
            let blank = text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
            code.replace_range(item.range, &blank.collect::<String>());
            harm = Some("Some of the code is there twice.");
        }
    }
    (code, harm)
}

/// Whether `mouse_pressed`, or a function that it leads to, can lead to itself.
pub fn has_recursion(code: &str) -> bool {
    CallGraph::new(code).leading_to_recursion().contains("mouse_pressed")
}
