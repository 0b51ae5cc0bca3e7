//! The copy of the sketch that is checked. `checked.rs` builds it into one program with the checks,
//! so they see its private fields, and no line of the sketch can leave them out.

use super::items::{self, Item};
use super::name_of;
use crate::source::{mask, without_comments};
use std::path::Path;

/// The steps that other steps call. Each has a stand-in, in `checking/stand_in.rs`.
const CALLED: [&str; 6] = [
    "is_valid",
    "neighbors",
    "count_mines",
    "is_won",
    "display_losing_message",
    "display_win_message",
];
/// Calls that need a window or a clock, and what stands in their place.
const ANSWERS: [(&str, &str); 10] = [
    ("get_time()", "1.0_f64"),
    ("get_frame_time()", "0.02_f32"),
    ("get_fps()", "50_i32"),
    ("screen_width()", "800.0_f32"),
    ("screen_height()", "600.0_f32"),
    ("mouse_position()", "(0.0_f32, 0.0_f32)"),
    ("Instant::now()", "crate::checking::clock::now::<::std::time::Instant>()"),
    ("SystemTime::now()", "crate::checking::clock::now::<::std::time::SystemTime>()"),
    (".elapsed()", ".duration_since(crate::checking::clock::Moment::first())"),
    ("sleep(", "drop("),
];
/// What the sketch's `main` is called in the copy, which has a `main` of its own.
pub const MAIN: &str = "main_of_the_sketch";
/// Ends each line that is added for a stand-in.
pub const STAND_IN: &str = "/* stand-in */";

/// The sketch, in which these steps can give way to their stand-ins. Every line keeps its number.
pub fn copy(sketch: &str, steps: &[&str]) -> String {
    let mut copy = without_clock_or_window(sketch);
    let items = items::items(&copy);
    let setup = blank_setup(&copy, &items);
    for item in items.iter().rev() {
        let (range, text) = (item.range.clone(), &copy[item.range.clone()]);
        if text.starts_with("#!") {
            copy.replace_range(range, &blank(text));
        } else if item.name == "fn main" {
            copy.replace_range(range, &text.replacen("main", MAIN, 1));
        } else if let Some(step) = steps.iter().find(|step| name_of(step) == item.name) {
            let names: Vec<String> = item.members(&copy).into_iter().map(|it| it.0).collect();
            let names = names.join(", ");
            let value = match *step {
                "setup" => format!("{{ let settings = {names}; {setup} }}"),
                _ if CALLED.contains(step) => format!("crate::checking::stand_in::{step}({names})"),
                _ => continue,
            };
            let test = format!("crate::checking::stand_in::is_on({step:?})");
            copy.insert_str(item.body, &format!("if {test} {{ return {value}; }} {STAND_IN}"));
        }
    }
    copy
}

/// The code without its comments, and with the `ANSWERS`: a check goes the same way every time.
pub fn without_clock_or_window(code: &str) -> String {
    let mut code = without_comments(code);
    for (call, answer) in ANSWERS {
        let (masked, name) = (mask(&code), call.trim_matches(['.', '(', ')']));
        let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        let is_own = masked.contains(&format!("fn {name}("));
        for (at, _) in masked.rmatch_indices(call).filter(|_| !is_own) {
            let is_method = call.starts_with('.');
            let path = masked[..at].trim_end_matches(|it| is_name(it) || it == ':');
            let start = if masked[..at].ends_with("::") { path.len() } else { at };
            if is_method || !masked[..at].ends_with(|it| is_name(it) || it == '.') {
                code.replace_range(start..at + call.len(), answer);
            }
        }
    }
    code
}

/// The steps that get stand-ins if these are set. A message that was given gets one too, since it
/// may have been changed to need a board of the student's own size.
pub fn stand_ins<'a>(steps: &[&'a str]) -> Vec<&'a str> {
    let messages =
        CALLED.into_iter().filter(|it| it.starts_with("display_") && !steps.contains(it));
    steps.iter().copied().chain(messages).collect()
}

/// A body for `setup` that starts any field of the student's own at its default.
fn blank_setup(sketch: &str, items: &[Item]) -> String {
    let fields = items::fields_of_game(items, sketch);
    let others = fields.iter().filter(|name| *name != "buttons" && *name != "settings");
    let others: String = others.map(|name| format!("{name}: Default::default(), ")).collect();
    format!("Game {{ buttons: crate::checking::stand_in::buttons(), settings, {others}}}")
}

/// Only the line ends of this text.
pub fn blank(text: &str) -> String {
    text.matches('\n').collect()
}

/// What the compiler is told, to build `checked.rs` with these steps and a copy in this folder.
pub fn flags(steps: &[&str], folder: &Path) -> Vec<String> {
    let mut flags: Vec<_> = steps.iter().map(|step| format!("--cfg=step=\"{step}\"")).collect();
    flags.push(format!("--remap-path-prefix={}=src", folder.display()));
    flags.extend(["-Awarnings", "-Copt-level=0", "-Cdebuginfo=0"].map(String::from));
    flags
}
