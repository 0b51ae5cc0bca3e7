//! What can be told of a sketch from its text.

use crate::source::{block, mask, without_comments, words};
use crate::tools::checks::items::items;
use std::collections::BTreeSet;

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
    let masked = mask(code);
    let function = |(at, _): (usize, &str)| {
        Some((words(&masked[at + 2..]).next()?, &masked[block(&masked, at)?]))
    };
    let functions: Vec<(&str, &str)> = masked.match_indices("fn ").filter_map(function).collect();
    let reach = |from: &str| {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![from.to_string()]);
        while let Some(caller) = waiting.pop() {
            for (_, body) in functions.iter().filter(|it| it.0 == caller) {
                let names = functions.iter().map(|it| it.0).filter(|name| calls(body, name));
                waiting.extend(names.filter(|name| reached.insert(*name)).map(String::from));
            }
        }
        reached
    };
    // A sketch has about 30. With very many, this would take too long.
    functions.len() > 200 || reach("mouse_pressed").iter().any(|name| reach(name).contains(name))
}

fn calls(body: &str, name: &str) -> bool {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    body.match_indices(&format!("{name}(")).map(|(at, _)| &body[..at]).any(|before| {
        // `Vec::new` is not the sketch's `new`.
        let is_foreign = name == "new" && before.ends_with("::");
        !is_foreign && !before.ends_with(is_in_name) && !before.ends_with("fn ")
    })
}
