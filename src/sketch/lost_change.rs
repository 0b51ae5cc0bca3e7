//! Finds a change to the copy that a cell's `get` gives, as in `self.monster.get().row += 1`. If the
//! value is `Copy`, Rust builds that without a word, and the cell stays as it was.

use super::code::Code;
use crate::shared::source::{is_in_name, line_at, mask};

const GET: &str = ".get()";

/// A sentence about the first such change.
pub(crate) fn lost_change(code: &Code) -> Option<String> {
    let masked = mask(code.text);
    let (start, _) = masked
        .match_indices(GET)
        .find(|(start, _)| is_changed(&masked[start + GET.len()..], &masked))?;
    let place = format!("Line {} of {}", line_at(code.text, start), code.path);
    Some(format!(
        "{place} changes only a copy, and not its cell. Write .edit() in place of .get()."
    ))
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
        } else if let Some(rest) = without_index(after) {
            after = rest;
        } else {
            return is_part && is_assignment(after.trim_start());
        }
        is_part = true;
    }
}

/// What follows the `[…]` that this code starts with.
fn without_index(code: &str) -> Option<&str> {
    let inside = code.strip_prefix('[')?;
    let mut depth = 1;
    for (at, sign) in inside.char_indices() {
        match sign {
            '[' => depth += 1,
            ']' if depth == 1 => return Some(&inside[at + 1..]),
            ']' => depth -= 1,
            _ => {}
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
