//! Finds a compiler's error on the students' sheet of errors and fixes.

use super::{Diagnostic, text};
use crate::source::words;
use serde_json::{Value, json};

const SHEET: &str = include_str!("../../../assets/classroom/starter/from-java.md");

/// The error, with the first row that fits it.
pub fn explain(error: &Diagnostic) -> Value {
    let table = SHEET.lines().skip_while(|line| !line.starts_with("| The error shows")).skip(2);
    let fix = table.take_while(|line| line.starts_with('|')).find_map(|row| {
        let cells: Vec<&str> = row.trim_matches('|').split(" | ").map(str::trim).collect();
        let [says, wrote, write, why] = cells[..] else { return None };
        // The sheet's `game.state` is `self.state` to a student who is inside `Game`.
        let member = wrote.split_once("game.").and_then(|it| words(it.1).next());
        let is_in_game = member.is_some_and(|it| error.rendered.contains(&format!("self.{it}")));
        let owner = if is_in_game { "self." } else { "game." };
        let [wrote, write] = [wrote, write].map(|cell| code(cell).replace("game.", owner));
        let fix = json!({ "wrote": wrote, "write": write, "why": why });
        error.rendered.lines().any(|line| shows(line, code(says))).then_some(fix)
    });
    json!({ "sentence": error.sentence(), "report": error.report, "fix": fix })
}

/// The error's sentence, followed by its fix if the sheet has one.
pub fn with_fix(error: &Diagnostic) -> String {
    let (sentence, fix) = (error.sentence(), &explain(error)["fix"]);
    let [wrote, write, why] = ["wrote", "write", "why"].map(|name| text(&fix[name]));
    match fix.is_null() {
        true => sentence,
        false => format!("{sentence}. {why} For example, `{wrote}` becomes `{write}`"),
    }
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
