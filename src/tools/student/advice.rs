//! The fix for a compiler's error or warning.
//!
//! Most come from the students' *error sheet*, the last table of from-java.md. A row fits if the
//! compiler's words and the line that it points at have all of the row's patterns. Comments and
//! strings in that line do not count.

use crate::build::Diagnostic;
use crate::checks::{Step, placeholder};
use crate::shared::source::{find_item, is_in_name, items, line_at, mask, words};

const SHEET: &str = include_str!("../../../assets/docs/from-java.md");

#[derive(Debug, PartialEq)]
pub struct Advice {
    pub why: String,
    pub example: Option<Example>,
}

#[derive(Debug, PartialEq)]
pub struct Example {
    pub wrong: String,
    pub right: String,
}

impl Advice {
    fn plain(why: impl ToString) -> Advice {
        Advice { why: why.to_string(), example: None }
    }

    pub fn sentence(&self) -> String {
        match &self.example {
            Some(Example { wrong, right }) => {
                format!("{} For example, `{wrong}` becomes `{right}`", self.why)
            }
            None => self.why.clone(),
        }
    }
}

/// `sketch` is the student's `main.rs`. Outside the assignment there are no `steps`.
pub fn for_diagnostic(diagnostic: &Diagnostic, sketch: &str, steps: &[Step]) -> Option<Advice> {
    if let Some(advice) = for_leftover(diagnostic, sketch, steps) {
        return Some(advice);
    }
    if diagnostic.is_error {
        from_sheet(diagnostic).or_else(|| for_unknown_name(diagnostic, sketch))
    } else {
        for_warning(diagnostic)
    }
}

/// For a given value that is still under the student's own, with or without a `;` between them.
fn for_leftover(diagnostic: &Diagnostic, sketch: &str, steps: &[Step]) -> Option<Advice> {
    let lints = ["unused_must_use", "path_statements"];
    let is_value_unused = lints.contains(&diagnostic.code.as_str())
        || diagnostic.message.starts_with("expected `;`")
        || diagnostic.message.contains("expected `()`");
    if !is_value_unused || !diagnostic.is_in_sketch() {
        return None;
    }
    for leftover in steps.iter().filter_map(|step| placeholder::leftover(sketch, step)) {
        // The student's own value ends just before it, but for the brackets of an `if` or `match`.
        let before = mask(&sketch[..leftover.range.start]);
        let own_end =
            before.trim_end_matches(|sign: char| sign.is_whitespace() || "};,".contains(sign));
        let own_line = line_at(sketch, own_end.len());
        let is_there = diagnostic.lines.iter().any(|lines| lines.contains(&own_line));
        if leftover.is_value && is_there {
            return Some(Advice::plain(leftover.advice()));
        }
    }
    None
}

fn for_warning(warning: &Diagnostic) -> Option<Advice> {
    let why = match warning.code.as_str() {
        "unused_must_use" if warning.message.contains(" operation ") => {
            "This works out a value, and then throws it away. Should it be kept with `=` or `+=`, \
             or be the last line, with no `;`?"
        }
        "unused_variables" if is_made_from_itself(warning) => {
            "Nothing reads this new variable. To change the older one of that name, leave out \
             `let`."
        }
        "unused_variables" => "Nothing reads this variable. Should a later line use it?",
        _ => return None,
    };
    Some(Advice::plain(why))
}

/// As in `let count = count + 1;`.
fn is_made_from_itself(warning: &Diagnostic) -> bool {
    let line = mask(&warning.source_line);
    let Some((declaration, value)) = line.split_once('=') else { return false };
    let name = words(declaration).find(|word| !["let", "mut"].contains(word));
    line.trim_start().starts_with("let ") && words(value).any(|word| Some(word) == name)
}

/// For a function that the sketch has, but in Rust's spelling or in its other type.
fn for_unknown_name(error: &Diagnostic, sketch: &str) -> Option<Advice> {
    let name = error.message.strip_prefix("no method named `")?.split('`').next()?;
    let items = items(sketch);
    let has = |owner: &str, name: &str| find_item(&items, &format!("{owner}::{name}")).is_some();
    let mut rust_name = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() {
            rust_name.push('_');
        }
        rust_name.extend(letter.to_lowercase());
    }
    if rust_name != name && (has("Game", &rust_name) || has("MSButton", &rust_name)) {
        Some(Advice::plain(format!("In this sketch, `{name}` is spelled `{rust_name}`.")))
    } else if error.message.contains("MSButton`") && has("Game", name) {
        Some(Advice::plain(format!("`{name}` is a function of the game, and not of a button.")))
    } else {
        None
    }
}

/// A row of the error sheet.
pub struct SheetRow {
    pub patterns: Vec<&'static str>,
    pub wrong: &'static str,
    pub right: &'static str,
    pub why: &'static str,
}

pub fn sheet() -> Vec<SheetRow> {
    let table = SHEET.lines().skip_while(|line| !line.starts_with("| The error shows")).skip(2);
    let mut rows = Vec::new();
    for line in table.take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = line.trim_matches('|').split(" | ").map(str::trim).collect();
        if let [patterns, wrong, right, why] = cells[..] {
            let patterns = patterns.split(" and ").map(without_backticks);
            rows.push(SheetRow {
                patterns: patterns.collect(),
                wrong: without_backticks(wrong),
                right: without_backticks(right),
                why,
            });
        }
    }
    rows
}

fn from_sheet(error: &Diagnostic) -> Option<Advice> {
    let line = mask(&error.source_line);
    let is_shown =
        |pattern: &&str| error.texts.iter().chain([&line]).any(|text| shows(text, pattern));
    let row = sheet().into_iter().find(|row| row.patterns.iter().all(is_shown))?;
    // The sheet's `game.state` is `self.state` to a student who is inside `Game`.
    let member = row.wrong.split_once("game.").and_then(|(_, after)| words(after).next());
    let is_in_game = member.is_some_and(|member| line.contains(&format!("self.{member}")));
    let own = |code: &str| if is_in_game { code.replace("game.", "self.") } else { code.into() };
    let example = Example { wrong: own(row.wrong), right: own(row.right) };
    Some(Advice { why: row.why.into(), example: Some(example) })
}

/// Is the pattern in the text, at the start of a word? Its `…` stands for anything. One that ends
/// in `… =` is for Java's `int n =`, so it does not match a type after a `:`.
fn shows(text: &str, pattern: &str) -> bool {
    let (start, end) = pattern.split_once('…').unwrap_or((pattern, ""));
    text.match_indices(start).any(|(index, _)| {
        let before = &text[..index];
        let is_annotation = end == " =" && before.trim_end_matches([' ', '&']).ends_with(':');
        !before.ends_with(is_in_name) && !is_annotation && text[index + start.len()..].contains(end)
    })
}

fn without_backticks(cell: &str) -> &str {
    let inside = |fence| cell.strip_prefix(fence)?.strip_suffix(fence);
    inside("``").or(inside("`")).unwrap_or(cell).trim()
}
