//! Takes the steps out of the teacher's sketch, and puts their placeholders in.

use std::ops::Range;
use student_tools::checks::{Checklist, Step};
use student_tools::shared::source::{Item, ItemKind, items, mask, words};

/// `cargo mark` reads it.
const NAME_LINE: &str = "//! Your name:\n//!\n";
/// Begins the line from which `cargo mark` knows the steps of a student's starter.
pub const STEPS_LABEL: &str = "//! Steps: ";
const PREFACE: &str = "\
//!
//! Your part is to write the functions marked STEP. `cargo test` says which one is next.
{steps}

// Until the steps are written, much of this file is unused. Delete the next line when you are done.
#![allow(unused_imports, unused_mut, unused_variables)]
";
/// That of a statement in a method.
const INDENT: &str = "        ";

/// The students' sketch.
pub fn blank(sketch: &str, checklist: &Checklist) -> Result<String, String> {
    let mut sketch = with_unused_allowed(sketch, &checklist.steps)?;
    for (number, step) in (1..).zip(&checklist.steps) {
        let range = body(&sketch, &step.function)?;
        let placeholder = placeholder(step, number, &sketch[range.clone()], checklist)?;
        sketch.replace_range(range, &placeholder);
    }
    let header = sketch.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    let steps = format!("{STEPS_LABEL}{}", checklist.names().join(", "));
    sketch.insert_str(header.map(str::len).sum(), &PREFACE.replace("{steps}", &steps));
    Ok(format!("{NAME_LINE}{sketch}"))
}

/// All that is between the braces of a function, such as `Game::is_valid`.
pub fn body(sketch: &str, function: &str) -> Result<Range<usize>, String> {
    let items = items(sketch);
    let found: Vec<&Item> = items.iter().filter(|item| item.name == function).collect();
    match found[..] {
        [item] if item.is_whole => Ok(item.body()),
        [_] => Err(format!("In src/main.rs, the brackets or quotes of {function} do not pair up.")),
        [] => Err(format!("src/main.rs has no function {function}, which is a step.")),
        _ => Err(format!("src/main.rs has more than one function {function}.")),
    }
}

/// The body that students get. `solution` is the teacher's.
fn placeholder(
    step: &Step,
    number: usize,
    solution: &str,
    checklist: &Checklist,
) -> Result<String, String> {
    let mut lines = Vec::new();
    for line in step.placeholder.lines() {
        if let Some(text) = line.trim().strip_prefix("// GIVEN:") {
            lines.push(given_statement(step, text.trim(), solution)?);
        } else if let Some(line) = instruction(line, checklist) {
            let line = line.replace("// STEP:", &format!("// STEP {number}:"));
            lines.push(line.replace("{step}", &number.to_string()));
        }
    }
    Ok(lines.join("\n") + "\n    ")
}

/// A line of a placeholder as students get it, or `None` if it is left out. One that ends with the
/// name of a check, such as `[flag-cap]`, loses that tag, and is left out if the check is skipped.
fn instruction<'a>(line: &'a str, checklist: &Checklist) -> Option<&'a str> {
    let Some((text, name)) = split_tag(line, checklist) else { return Some(line) };
    // The teacher's own win rule is checked even if the others are skipped.
    let is_own_rule = text.contains(&format!("`WinRule::{}`", checklist.win_rule.name()));
    if checklist.skips(name) && !is_own_rule { None } else { Some(text) }
}

/// The text and the check's name, if the line ends with such a tag.
fn split_tag<'a>(line: &'a str, checklist: &Checklist) -> Option<(&'a str, &'a str)> {
    let (text, name) = line.strip_suffix(']')?.rsplit_once(" [")?;
    let mut known_names = checklist.steps.iter().flat_map(|step| &step.check_names);
    if known_names.any(|known| known == name) { Some((text, name)) } else { None }
}

/// The teacher's last statement that has this text, with its comments. It is plumbing, and stays.
fn given_statement(step: &Step, text: &str, solution: &str) -> Result<String, String> {
    let masked = mask(solution);
    let Some(found) = masked.rfind(text) else {
        return Err(format!(
            "In src/main.rs, {} has no line with {text}, which students are given.",
            step.name
        ));
    };
    let start = masked[..found].rfind(['\n', ';']).map_or(0, |index| index + 1);
    let end = end_of_part(&masked, start, ';');
    let mut statement = solution[start..end].trim().to_string();
    if masked[end..].starts_with(';') {
        statement.push(';');
    }
    // A `Game { … }` takes the students' own `buttons`, however the teacher's are made.
    let masked_statement = mask(&statement);
    if let Some(field) = masked_statement.find("buttons:") {
        statement.replace_range(field..end_of_part(&masked_statement, field, ','), "buttons");
    }

    let before = solution[..start].lines().rev();
    let mut lines: Vec<&str> =
        before.take_while(|line| line.trim_start().starts_with("//")).collect();
    lines.reverse();
    let comments: String = lines.iter().map(|line| format!("{line}\n")).collect();
    Ok(format!("{comments}{INDENT}{statement}"))
}

/// Where this separator next stands outside all brackets, or where the bracket around it closes.
fn end_of_part(masked: &str, start: usize, separator: char) -> usize {
    let mut depth = 0;
    for (index, letter) in masked.char_indices().skip(start) {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ')' | ']' | '}' => return index,
            _ if letter == separator && depth == 0 => return index,
            _ => {}
        }
    }
    masked.len()
}

/// Puts `#[allow(dead_code)]` on each function and constant that only these steps use. Any other
/// still warns, as a misspelled `key_pressed` should.
fn with_unused_allowed(sketch: &str, steps: &[Step]) -> Result<String, String> {
    let mut outside_steps = mask(sketch);
    for step in steps {
        outside_steps.replace_range(body(&outside_steps, &step.function)?, "");
    }
    let mut sketch = sketch.to_string();
    for item in items(&sketch).iter().rev() {
        let can_be_unused = item.kind == ItemKind::Function || item.name.starts_with("const ");
        let is_public = sketch[item.range.clone()].starts_with("pub ");
        if can_be_unused && !is_public && !is_used(item, &outside_steps) {
            let margin = if item.name.contains("::") { "    " } else { "" };
            sketch.insert_str(item.range.start, &format!("#[allow(dead_code)]\n{margin}"));
        }
    }
    Ok(sketch)
}

fn is_used(item: &Item, masked: &str) -> bool {
    match words(&item.name).last().unwrap_or_default() {
        "main" => true,
        // Other types have a `new` too.
        "new" => masked.contains(&item.name),
        name => words(masked).filter(|&word| word == name).count() > 1,
    }
}
