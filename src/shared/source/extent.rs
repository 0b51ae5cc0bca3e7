//! Where one item of masked code begins and ends.
//!
//! With a `}` too few, an item would run to the end of the file. So a line that can only begin
//! another item, such as `fn is_won(&self)`, is a *fence*, at which the item before it must end.

use super::mask::UNCLOSED;
use super::words::{is_in_name, words};

const KEYWORDS: [&str; 11] =
    ["fn", "const", "static", "use", "type", "struct", "enum", "impl", "trait", "mod", "extern"];

pub struct Extent {
    pub length: usize,
    /// It starts as an item does, and its brackets and quotes pair up.
    pub is_whole: bool,
}

/// Measures the item that this text starts with.
pub fn extent(text: &str) -> Extent {
    let is_item = starts_item(text);
    let ends_at_brace = !["const", "static", "use", "type"].contains(&first_word(text));
    let mut is_whole = is_item;
    let mut awaited_brackets = Vec::new();
    let mut open_braces = 0;
    for (index, byte) in text.bytes().enumerate() {
        // Text that is no item ends with its line. A `}` that closes nothing ends any text.
        if open_braces == 0 && (byte == b'}' || byte == b'\n' && !is_item) {
            return Extent { length: index, is_whole: false };
        }
        match byte {
            b'(' => awaited_brackets.push(b')'),
            b'[' => awaited_brackets.push(b']'),
            b'{' => awaited_brackets.push(b'}'),
            b')' | b']' | b'}' => is_whole &= awaited_brackets.pop() == Some(byte),
            UNCLOSED => is_whole = false,
            _ => {}
        }
        match byte {
            b'{' => open_braces += 1,
            b'}' => open_braces -= 1,
            _ => {}
        }
        let all_are_closed = awaited_brackets.is_empty();
        let is_end = match byte {
            b'}' => open_braces == 0 && ends_at_brace,
            b';' => open_braces == 0 && all_are_closed,
            b']' => text.starts_with("#!") && all_are_closed,
            _ => false,
        };
        if is_end {
            return Extent { length: index + 1, is_whole: is_whole && all_are_closed };
        }
    }
    Extent { length: text.len(), is_whole: false }
}

pub struct Fence {
    pub line_start: usize,
    /// Where its keyword is, after any `pub`.
    pub keyword_start: usize,
    /// False if the line begins `main`, `play`, a type, an `impl` or a macro.
    pub is_method: bool,
    pub is_indented: bool,
}

pub fn fences(masked: &str) -> Vec<Fence> {
    let mut fences = Vec::new();
    let mut next_line_start = 0;
    for line in masked.split_inclusive('\n') {
        let line_start = next_line_start;
        next_line_start += line.len();
        let rest = without_prefix(line);
        let is_indented = line.starts_with([' ', '\t']);
        let heading: Vec<&str> = words(rest).take(4).collect();
        let is_method = match heading[..] {
            ["fn", "setup" | "new", ..] => true,
            ["fn", ..] if heading.contains(&"self") => true,
            ["fn", "main" | "play", ..] | ["impl" | "trait" | "macro_rules", ..] => false,
            ["struct", ..] if !is_indented => false,
            _ => continue,
        };
        let keyword_start = next_line_start - rest.len();
        fences.push(Fence { line_start, keyword_start, is_method, is_indented });
    }
    fences
}

/// The first of these fences at which an item with this keyword must end.
pub fn first_stop<'a>(fences: &'a [Fence], keyword: &str) -> Option<&'a Fence> {
    if keyword != "fn" {
        return fences.iter().find(|fence| !fence.is_method && !fence.is_indented);
    }
    // An indented type is inside the function, and so are the methods that follow it.
    fences.first().filter(|fence| fence.is_method || !fence.is_indented)
}

pub fn first_word(text: &str) -> &str {
    let end = text.find(|letter| !is_in_name(letter)).unwrap_or(text.len());
    &text[..end]
}

/// It starts with an item's keyword, or with a macro.
pub fn starts_item(text: &str) -> bool {
    let after_path = text.trim_start_matches(|letter| is_in_name(letter) || ":#".contains(letter));
    KEYWORDS.contains(&first_word(text)) || after_path.starts_with('!')
}

/// The text without the attributes, the `pub` and the like that it starts with.
pub fn without_prefix(text: &str) -> &str {
    let mut rest = text.trim_start();
    while let Some(length) = prefix_length(rest) {
        rest = rest[length..].trim_start();
    }
    rest
}

fn prefix_length(text: &str) -> Option<usize> {
    let word = first_word(text);
    let after = text[word.len()..].trim_start();
    match word {
        "" if text.starts_with("#[") => Some(text.find(']')? + 1),
        "pub" if after.starts_with('(') => Some(text.find(')')? + 1),
        "pub" | "async" | "unsafe" => Some(word.len()),
        "const" if first_word(after) == "fn" => Some(word.len()),
        _ => None,
    }
}
