//! Finds a change to the copy that a cell's `get` gives, as in `self.monster.get().row += 1`. If the
//! value is `Copy`, Rust builds that without a word, and the cell stays as it was.

use super::code::Code;
use crate::shared::source::{is_in_name, line_at, mask, words};

const GET: &str = ".get()";

/// A sentence about the first such change.
pub(crate) fn lost_change(code: &Code) -> Option<String> {
    let masked = mask(code.text);
    for (start, _) in masked.match_indices(GET) {
        let before = &masked[..start];
        let after = &masked[start + GET.len()..];
        let fix = if is_changed(after, &masked) {
            ".edit()"
        } else if is_changed_in_loop(before, after, &masked) {
            ".edit().iter_mut()"
        } else {
            continue;
        };
        let place = format!("Line {} of {}", line_at(code.text, start), code.path);
        let fault = "changes only a copy, and not its cell";
        return Some(format!("{place} {fault}. Write {fix} in place of {GET}."));
    }
    None
}

/// As in `for mut bat in self.bats.get() { bat.fly(); }`, where nothing uses the changed `bat`.
fn is_changed_in_loop(before: &str, after: &str, sketch: &str) -> bool {
    let line = before.lines().last().unwrap_or_default().trim_start();
    let Some((name, _)) = line.strip_prefix("for mut ").and_then(|rest| rest.split_once(" in "))
    else {
        return false;
    };
    let Some((body, _)) = split_brackets(after.trim_start(), '{', '}') else { return false };
    let mut statements = body.split([';', '{', '}']);
    let last_use = statements.rfind(|statement| words(statement).any(|word| word == name));
    let after_name = last_use.and_then(|statement| statement.trim_start().strip_prefix(name));
    after_name.is_some_and(|after_name| is_changed(after_name, sketch))
}

/// `after` is the code that follows a value, and `sketch` is all of the code.
fn is_changed(mut after: &str, sketch: &str) -> bool {
    let mut is_part = false;
    loop {
        if let Some(member) = after.strip_prefix('.') {
            after = member.trim_start_matches(is_in_name);
            if after.starts_with('(') {
                return changes_self(&member[..member.len() - after.len()], sketch);
            }
        } else if let Some((_, rest)) = split_brackets(after, '[', ']') {
            after = rest;
        } else {
            return is_part && is_assignment(after.trim_start());
        }
        is_part = true;
    }
}

/// For code that starts with `open`: what is between that and its `close`, and what follows.
fn split_brackets(code: &str, open: char, close: char) -> Option<(&str, &str)> {
    let inside = code.strip_prefix(open)?;
    let mut depth = 1;
    for (at, sign) in inside.char_indices() {
        depth += i32::from(sign == open) - i32::from(sign == close);
        if depth == 0 {
            return Some((&inside[..at], &inside[at + 1..]));
        }
    }
    None
}

fn is_assignment(code: &str) -> bool {
    let code = code.strip_prefix(['+', '-', '*', '/', '%']).unwrap_or(code);
    code.strip_prefix('=').is_some_and(|rest| !rest.starts_with(['=', '>']))
}

/// Does every method of this name take `&mut self`? One with a result may be called for that.
fn changes_self(method: &str, sketch: &str) -> bool {
    let head = format!("fn {method}(");
    let mut signatures = sketch.split(&head).skip(1).filter_map(|rest| rest.split('{').next());
    let changes = |signature: &str| signature.starts_with("&mut self") && !signature.contains("->");
    sketch.contains(&head) && signatures.all(changes)
}
