//! The hints that come from how a run ended, or from the student's text. Those for a wrong result
//! are in the steps' files.

use super::{Checklist, Fault, Step};
use crate::shared::check::{Check, Panic};
use crate::shared::hints::{self, LOOP_HINT, MEMORY_HINT, RECURSION_HINT};
use crate::shared::source::{CallGraph, Item, ItemKind, mask, words};

const LARGE_ARRAY_HINT: &str = "No recursion was found, so look for a very large array in a \
    variable. A list that is made with `vec![…]` can be much larger.";
/// Each constant, and the field of the settings that should be read in its place.
const SETTINGS: [(&str, &str); 4] =
    [("NUM_ROWS", "rows"), ("NUM_COLS", "cols"), ("NUM_MINES", "mines"), ("WIN_RULE", "win_rule")];

/// `None` for a wrong result, whose hint comes from the check, and for code that was not built.
pub(super) fn for_fault(fault: &Fault, check: Option<&Check>, sketch: &str) -> Option<String> {
    let called = check.map_or("", |check| &check.call.function);
    let may_recurse = || CallGraph::new(sketch).leading_to_recursion().contains(called);
    let hint = match fault {
        Fault::Wrong(_) | Fault::NotBuilt(_) => return None,
        Fault::Panicked(panic) => for_panic(panic, check),
        Fault::NeverEnded if may_recurse() => {
            return Some(format!("{RECURSION_HINT}\n{LOOP_HINT}"));
        }
        Fault::NeverEnded => LOOP_HINT,
        Fault::TooSlow => "Does your code wait, or do the same work many times over?",
        Fault::StackOverflow if !may_recurse() => LARGE_ARRAY_HINT,
        Fault::StackOverflow | Fault::EndlessRecursion => RECURSION_HINT,
        Fault::OutOfMemory => MEMORY_HINT,
        Fault::Exited => "Use `return` to leave a function.",
    };
    Some(hint.into())
}

fn for_panic<'a>(panic: &Panic, check: Option<&'a Check>) -> &'a str {
    let off_board_hint = check.map_or("", |check| &check.off_board_hint);
    if hints::is_out_of_bounds(&panic.message) && !off_board_hint.is_empty() {
        off_board_hint
    } else if panic.file.contains("/macroquad-") {
        "The checks open no window, and this call of macroquad needs one. Draw with the pen."
    } else if panic.message.contains("on this platform") {
        "Marking gives a sketch no files or threads."
    } else {
        hints::panic_hint(&panic.message)
    }
}

/// For a function that reads a constant, where the checks ask for other settings.
pub(super) fn for_constant(function: &str, step: &Step, checklist: &Checklist) -> Option<String> {
    if step.is_message() {
        return None;
    }
    let masked = mask(function);
    let is_varied = |constant: &str| constant != "WIN_RULE" || !checklist.skips("other-win-rules");
    let is_read =
        |constant: &str| is_varied(constant) && words(&masked).any(|word| word == constant);
    let (constant, field) = SETTINGS.into_iter().find(|&(constant, _)| is_read(constant))?;
    let settings = if step.name == "setup" {
        "settings"
    } else if step.function.starts_with("MSButton::") {
        "game.settings"
    } else {
        "self.settings"
    };
    Some(format!(
        "Use `{settings}.{field}` in place of `{constant}`. The constant is only for the first \
         board: a player can ask for another, and so do these checks."
    ))
}

/// For a counter that is changed to no effect.
pub(super) fn for_counter(function: &str) -> Option<String> {
    let masked = mask(function);
    let squeezed: String = masked.split_whitespace().filter(|word| *word != "mut").collect();
    if let Some(name) = words(&masked).find(|name| is_made_again(&squeezed, name)) {
        return Some(format!("`let {name}` makes a new variable. To change one, leave out `let`."));
    }
    // In Java, `i--` makes a `for` loop take a turn again.
    let hint = "Changing the counter of a `for` loop does not change its turns. Use `while`.";
    masked.contains("for mut ").then(|| hint.into())
}

/// As in `let n = 0; … let n = n + 1;`. With no earlier `let`, that is a right way to go on from
/// an argument.
fn is_made_again(squeezed: &str, name: &str) -> bool {
    let declaration = format!("let{name}=");
    let mut later_values = squeezed.split(&declaration).skip(2);
    later_values
        .any(|value| value.strip_prefix(name).is_some_and(|rest| rest.starts_with(['+', '-'])))
}

/// Why a step whose function is not among the sketch's items cannot be checked.
pub fn missing_function(step: &Step, items: &[Item]) -> String {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    let name = &step.name;
    for item in items.iter().filter(|item| item.kind == ItemKind::Function) {
        let own = words(&item.name).last().unwrap_or_default();
        let line = item.line;
        if own != name && plain(own) == plain(name) {
            return format!(
                "The function on line {line} is spelled `{own}`. Spell it `{name}`, there and \
                 wherever you call it."
            );
        } else if own == name && name != "draw" {
            let owner = words(&step.function).next().unwrap_or_default();
            return format!("`{name}` on line {line} must be inside `impl {owner}`.");
        }
    }
    format!("The sketch has no function `{}`.", step.function)
}
