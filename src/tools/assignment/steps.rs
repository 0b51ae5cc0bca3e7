//! Takes the steps out of the sketch and the recipes, and puts instructions in their place.

use super::ALL;
use crate::source;
use crate::tools::checks::items::{self, Item, ItemKind};
use crate::tools::checks::name_of;
use std::ops::Range;

const STUBS: &str = include_str!("../../../assets/classroom/stubs.rs");
/// In these steps, the real line that has this text is plumbing, and stays.
pub const GIVEN: [(&str, &str); 2] =
    [("set_mines", "seed_from_u64"), ("mouse_pressed", "watch_call")];

/// `cargo mark` reads it.
const NAME_LINE: &str = "//! Your name:\n//!\n";
const PREFACE: &str = "\
//!
//! Your part is to write the functions marked STEP. `cargo test` says which one is next.

// Until the steps are written, much of this file is unused. Delete the next line when you are done.
#![allow(unused_imports, unused_mut, unused_variables)]
";

/// The students' sketch, with instructions in place of these steps.
pub fn blank(sketch: &str, steps: &[&str]) -> Result<String, String> {
    let mut sketch = with_unused_allowed(sketch, steps)?;
    for (number, &step) in (1..).zip(steps) {
        let range = body(&sketch, step)?;
        let real = &sketch[range.clone()];
        let stub = stub(step).replacen("STEP", &format!("STEP {number}"), 1);
        let stub = match GIVEN.iter().find(|it| it.0 == step) {
            Some((_, text)) => given_line(step, text, real)? + &stub,
            None if step == "setup" => stub + &game_value(real)?,
            None => stub,
        };
        sketch.replace_range(range, &(stub + "\n    "));
    }
    let header = sketch.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    sketch.insert_str(header.map(str::len).sum(), PREFACE);
    Ok(format!("{NAME_LINE}{sketch}"))
}

/// Allows each function and constant to be unused that only these steps use. Any other warns, as a
/// misspelled `key_pressed` should.
fn with_unused_allowed(sketch: &str, steps: &[&str]) -> Result<String, String> {
    let (mut sketch, mut rest) = (sketch.to_string(), source::mask(sketch));
    for step in steps {
        rest.replace_range(body(&rest, step)?, "");
    }
    for item in items::items(&sketch).iter().rev() {
        let name = source::words(&item.name).last().unwrap_or_default();
        let is_named = item.kind == ItemKind::Function || item.name.starts_with("const ");
        let is_used = match name {
            "new" => rest.contains(&item.name),
            _ => name == "main" || source::words(&rest).filter(|word| *word == name).count() > 1,
        };
        if is_named && !is_used && !sketch[item.range.clone()].starts_with("pub ") {
            let margin = if item.name.contains("::") { "    " } else { "" };
            sketch.insert_str(item.range.start, &format!("#[allow(dead_code)]\n{margin}"));
        }
    }
    Ok(sketch)
}

/// The page of recipes, without what they quote of these steps. One that rewrites such a step, as
/// the queue does, is left out.
pub fn recipes(page: &str, steps: &[&str]) -> String {
    let recipe = |section: &str| {
        let (mut text, mut step) = (String::new(), None);
        for line in section.split_inclusive('\n') {
            if line.starts_with(['@', '`']) {
                step = steps.iter().find(|step| line.contains(&format!(" {} ", name_of(step))));
            }
            // A line that names a step says no more than the instructions do.
            let is_told = ALL.iter().any(|it| line.contains(&format!(" {it}(")))
                || line.contains(".display_");
            text += match (step.filter(|_| !is_told), line.as_bytes()[0]) {
                (Some(_), b' ') => " ...\n",
                (Some(step), b'-') => {
                    let title = section.lines().next().unwrap_or_default();
                    let why = format!("This recipe would give `{step}` away.");
                    return format!("{title}\n\n{why} Ask your teacher for it.\n");
                }
                _ => line,
            };
        }
        text
    };
    page.split("\n## ").map(recipe).collect::<Vec<_>>().join("\n## ")
}

/// The rows of the table in the starter's README.
pub fn table(steps: &[&str]) -> String {
    let row = |(number, &step): (u32, &&str)| {
        let to_see = around(step).0.rsplit("/// ").next().unwrap_or_default().trim();
        let name = if step == "draw" { "MSButton::draw" } else { step };
        format!("| {number} | `{name}` | {to_see} |")
    };
    (1..).zip(steps).map(row).collect::<Vec<_>>().join("\n")
}

/// What the stubs have before and after the first line of this step's.
fn around(step: &str) -> (&str, &str) {
    STUBS.split_once(&format!("fn {step}() {{")).expect("Each step has a stub")
}

/// The body of a step's stub, indented for a method.
pub fn stub(step: &str) -> String {
    let lines = around(step).1.lines().skip(1).take_while(|line| *line != "}");
    lines.map(|line| if line.is_empty() { "\n".into() } else { format!("\n    {line}") }).collect()
}

/// All that is between the braces of a step's function.
pub fn body(sketch: &str, step: &str) -> Result<Range<usize>, String> {
    let (name, items) = (name_of(step), items::items(sketch));
    match items.iter().filter(|item| item.name == name).collect::<Vec<_>>()[..] {
        [Item { body, range, is_whole: true, .. }] => Ok(*body..range.end - 1),
        [_] => Err(format!("In src/main.rs, the brackets or quotes of {step} do not pair up.")),
        [] => Err(format!("src/main.rs has no function named {step}, which is a step.")),
        _ => Err(format!("src/main.rs has more than one function named {step}.")),
    }
}

/// The line of a step's body that has this text, with its comments.
fn given_line(step: &str, text: &str, body: &str) -> Result<String, String> {
    let lines: Vec<&str> = body.lines().collect();
    let is_comment = |line: &&str| line.trim_start().starts_with("//");
    let is_given = |it: &&str| it.contains(text) && it.contains(';') && !is_comment(it);
    let lack = format!("In src/main.rs, {step} has no line with {text}, which students are given.");
    let at = lines.iter().position(is_given).ok_or(lack)?;
    let comments = lines[..at].iter().copied().rev().take_while(is_comment).count();
    Ok(format!("\n{}\n", lines[at - comments..=at].join("\n")))
}

/// The `Game { ... }` that ends `setup`, made of the students' `buttons`.
fn game_value(body: &str) -> Result<String, String> {
    let start = body.rfind("Game {").ok_or("In src/main.rs, setup must end with Game { ... }.")?;
    let is_grid = |line: &str| line.trim_start().starts_with("buttons:");
    let lines = body[start..].trim_end().lines();
    let lines = lines.map(|line| if is_grid(line) { "            buttons," } else { line });
    Ok(format!("\n\n        {}", lines.collect::<Vec<_>>().join("\n")))
}
