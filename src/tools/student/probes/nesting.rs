//! Finds code that is nested too deeply to parse.
//!
//! The parser calls itself for each bracket, and for each link of a chain such as `- - - x` or
//! `else if`. So does the compiler, and both would overflow their stacks. Each such call takes at
//! least one token, so the tokens of a statement, plus the depth of its deepest bracket, are a bound.

use crate::shared::source::{is_in_name, line_at, mask};

/// A long statement of the sketch comes to about 100.
pub const MAX_DEPTH: usize = 2500;

/// What has been read between one pair of brackets, or outside of all.
#[derive(Default)]
struct Group {
    /// Of the statement or list item that is being read.
    tokens: usize,
    /// The depth of the deepest group in that statement.
    deepest_inner: usize,
    /// The tokens up to its latest `<` or `|`. Those may open a list, which a comma does not end.
    tokens_before_list: usize,
    /// Of all its statements so far.
    depth: usize,
}

impl Group {
    fn end_statement(&mut self) {
        *self = Group { depth: self.depth, ..Group::default() };
    }

    fn count(&mut self, token: &str) {
        self.tokens += 1;
        self.depth = self.depth.max(self.tokens + self.deepest_inner);
        match token {
            ";" | "=>" => self.end_statement(),
            "," => self.tokens = self.tokens_before_list,
            "<" | "|" => self.tokens_before_list = self.tokens,
            _ => {}
        }
    }
}

/// The line on which the code becomes too deep, if it does.
pub fn too_deep_line(code: &str) -> Option<usize> {
    let masked = mask(code);
    let mut outer_groups = Vec::new();
    let mut group = Group::default();
    let mut previous = "";
    let mut rest = masked.trim_start();
    while !rest.is_empty() {
        let token = first_token(rest);
        if previous == "}" && starts_statement(token) {
            group.end_statement();
        }
        match token {
            "(" | "[" | "{" => outer_groups.push(std::mem::take(&mut group)),
            ")" | "]" | "}" => {
                let inner_depth = group.depth;
                group = outer_groups.pop().unwrap_or_default();
                group.deepest_inner = group.deepest_inner.max(inner_depth);
                group.count(token);
            }
            _ => group.count(token),
        }
        if group.depth.max(outer_groups.len()) > MAX_DEPTH {
            return Some(line_at(&masked, masked.len() - rest.len()));
        }
        previous = token;
        rest = rest[token.len()..].trim_start();
    }
    None
}

/// A word, a string, `=>`, or else one sign. The mask is ASCII, and a string in it is all quotes.
fn first_token(masked: &str) -> &str {
    let rest = if masked.starts_with(is_in_name) {
        masked.trim_start_matches(is_in_name)
    } else if masked.starts_with('"') {
        masked.trim_start_matches('"')
    } else {
        masked.strip_prefix("=>").unwrap_or(&masked[1..])
    };
    &masked[..masked.len() - rest.len()]
}

/// For the token after a `}`.
fn starts_statement(token: &str) -> bool {
    let goes_on = ["else", "as", "in"].contains(&token);
    token == "#" || (token.starts_with(is_in_name) && !goes_on)
}
