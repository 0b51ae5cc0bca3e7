//! Finds a compiler's error on the students' sheet of errors and fixes.

use super::Diagnostic;
use crate::source::words;
use serde_json::{Value, json};

const SHEET: &str = include_str!("../../../assets/classroom/starter/from-java.md");

/// From the first row that fits the error: what was written, what to write, and why.
fn fix(error: &Diagnostic) -> Option<[String; 3]> {
    let table = SHEET.lines().skip_while(|line| !line.starts_with("| The error shows")).skip(2);
    let [_, wrote, write, why] =
        table.take_while(|line| line.starts_with('|')).find_map(|row| {
            let cells = Vec::from_iter(row.trim_matches('|').split(" | ").map(str::trim));
            let cells: [&str; 4] = cells.try_into().ok()?;
            let is_shown = |part| error.rendered().lines().any(|line| shows(line, code(part)));
            cells[0].split(" and ").all(is_shown).then_some(cells)
        })?;
    // The sheet's `game.state` is `self.state` to a student who is inside `Game`.
    let member = wrote.split_once("game.").and_then(|it| words(it.1).next());
    let is_in_game = member.is_some_and(|it| error.rendered().contains(&format!("self.{it}")));
    let own = |cell| code(cell).replace("game.", if is_in_game { "self." } else { "game." });
    Some([own(wrote), own(write), why.into()])
}

/// For the page of `cargo live`.
pub fn explain(error: &Diagnostic) -> Value {
    let fix = fix(error).map(|[old, new, why]| json!({ "wrote": old, "write": new, "why": why }));
    json!({ "sentence": error.sentence(), "report": error.report, "fix": fix })
}

/// The error's sentence, followed by its fix if the sheet has one.
pub fn with_fix(error: &Diagnostic) -> String {
    let words = |[old, new, why]: [_; 3]| format!(". {why} For example, `{old}` becomes `{new}`");
    error.sentence() + &fix(error).map(words).unwrap_or_default()
}

/// The pattern begins a word, and its `…` stands for anything.
fn shows(line: &str, pattern: &str) -> bool {
    let (start, end) = pattern.split_once('…').unwrap_or((pattern, ""));
    let is_word = |at: usize| !line[..at].ends_with(|it: char| it.is_alphanumeric() || it == '_');
    line.match_indices(start).any(|(at, _)| is_word(at) && line[at + start.len()..].contains(end))
}

fn code(cell: &str) -> &str {
    let inside = |fence| cell.strip_prefix(fence)?.strip_suffix(fence);
    inside("``").or(inside("`")).unwrap_or(cell).trim()
}
