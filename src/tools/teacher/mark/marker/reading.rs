//! What can be told of a sketch from its text.

use super::outline::Outline;
use crate::mark::results::PasteDamage;
use crate::mark::work::Work;
use std::collections::BTreeSet;
use student_tools::shared::source::{CallGraph, ItemKind, items, mask, without_comments, words};

/// The library calls these by name, in a sketch that has them. The teacher's shows the others.
const OPTIONAL_FUNCTIONS: [&str; 3] =
    ["Game::key_pressed", "Game::mouse_clicked", "Game::second_passed"];

pub struct Repaired {
    /// Its lines keep their numbers.
    pub code: String,
    pub damage: Option<PasteDamage>,
}

/// The sketch without the harm that pasting does.
pub fn repair_pasting(code: &str) -> Repaired {
    let plain = with_plain_signs(code);
    let single = without_doubles(&plain);
    let damage = if single != plain {
        Some(PasteDamage::PastedTwice)
    } else if plain != code {
        Some(PasteDamage::WordProcessor)
    } else {
        None
    };
    Repaired { code: single, damage }
}

/// With plain quotes and spaces, except in comments and strings.
fn with_plain_signs(code: &str) -> String {
    let masked = mask(code);
    let mut plain = String::new();
    for (index, letter) in code.char_indices() {
        // The mask has `_` for what is not ASCII, and is neither in a comment nor in a string.
        let is_suspect = !letter.is_ascii() && masked.as_bytes()[index] == b'_';
        plain.push(match letter {
            _ if !is_suspect => letter,
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '\u{200b}' | '\u{feff}' => ' ',
            _ if letter.is_whitespace() => ' ',
            _ => letter,
        });
    }
    plain
}

/// With spaces in place of each item that is the same as an earlier one.
fn without_doubles(code: &str) -> String {
    let bare = without_comments(code);
    let mut single = code.to_string();
    let mut seen = BTreeSet::new();
    for item in items(&bare).into_iter().filter(|item| !item.name.is_empty()) {
        let text = &bare[item.range.clone()];
        let squeezed: String = text.split_whitespace().collect();
        if !seen.insert((item.name, squeezed)) {
            let blank = text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
            single.replace_range(item.range, &blank.collect::<String>());
        }
    }
    single
}

/// Whether `mouse_pressed`, or a function that it leads to, can lead to itself.
pub fn has_recursion(work: &Work) -> bool {
    let code = modules_text(work) + &work.code;
    CallGraph::new(&code).leading_to_recursion().contains("mouse_pressed")
}

/// The fields and functions of `Game` and `MSButton` that are `pub`, though nothing needs that.
pub fn needlessly_public(work: &Work, teachers: &Outline) -> Vec<String> {
    let own = Outline::new(&work.code);
    let mut modules = modules_text(work);
    for module in own.items.iter().filter(|item| item.name.starts_with("mod ")) {
        modules += own.text_of(module);
    }
    let modules = mask(&modules);
    let used_by_modules: BTreeSet<&str> = words(&modules).collect();
    let given = public_members(teachers);

    let mut needless = public_members(&own);
    needless.retain(|member| {
        let name = words(member).last().unwrap_or_default();
        !given.contains(member)
            && !OPTIONAL_FUNCTIONS.contains(&member.as_str())
            && !used_by_modules.contains(name)
    });
    needless
}

/// A field is written `Game.state`, and a function `Game::setup`.
fn public_members(sketch: &Outline) -> Vec<String> {
    let mut members = Vec::new();
    for item in &sketch.items {
        if let Some(owner @ ("Game" | "MSButton")) = item.name.strip_prefix("struct ") {
            let fields = item.members(&sketch.bare).into_iter().filter(|field| field.is_public);
            members.extend(fields.map(|field| format!("{owner}.{}", field.name)));
        } else if item.kind == ItemKind::Function && item.name.contains("::") {
            let text = mask(sketch.text_of(item));
            let mut head = words(&text).take_while(|&word| word != "fn");
            if head.any(|word| word == "pub") {
                members.push(item.name.clone());
            }
        }
    }
    members
}

fn modules_text(work: &Work) -> String {
    work.modules().map(|(_, code)| code + "\n").collect()
}
