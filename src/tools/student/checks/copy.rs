//! The copy of the sketch that is checked. Every line keeps its number.

use super::placeholder::leftover;
use super::step::{MESSAGES, Step};
use crate::shared::source::{Item, fields_of, is_in_name, items, line_ends, mask};
use crate::shared::source::{without_comments, word_indices};

/// The harness's name in the program.
const HARNESS: &str = "checks_harness";
/// What the sketch's `main` is called in the copy, since the program has a `main` of its own.
pub const MAIN: &str = "main_of_the_sketch";
/// Ends the code that is added to a function for its stand-in.
const STAND_IN_END: &str = "/* stand-in */";
/// Calls that need a window or a clock, and what takes their place.
const FIXED_ANSWERS: [(&str, &str); 11] = [
    ("get_time()", "1.0_f64"),
    ("get_frame_time()", "0.02_f32"),
    ("get_fps()", "50_i32"),
    ("screen_width()", "800.0_f32"),
    ("screen_height()", "600.0_f32"),
    ("mouse_position()", "(0.0_f32, 0.0_f32)"),
    ("Instant::now()", "crate::checks_harness::clock::now::<::std::time::Instant>()"),
    ("SystemTime::now()", "crate::checks_harness::clock::now::<::std::time::SystemTime>()"),
    (".elapsed()", ".duration_since(crate::checks_harness::clock::Moment::first())"),
    ("sleep(", "drop("),
    ("empty_window(", "drop("),
];

/// A function of the harness to which one of the sketch's can give way.
#[derive(Clone, Debug, PartialEq)]
pub struct StandIn {
    /// The sketch's, as an item: `Game::is_valid`.
    pub function: String,
    /// The harness's, from its root on.
    path: String,
}

/// The stand-ins for a program with these steps.
pub fn stand_ins(steps: &[&Step]) -> Vec<StandIn> {
    let mut stand_ins = Vec::new();
    for step in steps.iter().filter(|step| step.has_stand_in) {
        let path = format!("steps::{}::stand_in", step.name);
        stand_ins.push(StandIn { function: step.function.clone(), path });
    }
    for name in MESSAGES {
        let path = format!("stand_in::{name}");
        stand_ins.push(StandIn { function: format!("Game::{name}"), path });
    }
    stand_ins
}

/// Any file of the student's code, as it is checked: without its comments, with no way into the
/// harness, and with fixed answers in place of a clock, so that a check always goes the same way.
pub fn isolated(code: &str) -> String {
    let mut code = without_comments(code);
    let masked = mask(&code);
    for (index, word) in word_indices(&masked) {
        if word == HARNESS {
            code.replace_range(index..index + HARNESS.len(), &HARNESS.to_uppercase());
        }
    }
    for (call, answer) in FIXED_ANSWERS {
        replace_calls(&mut code, call, answer);
    }
    code
}

fn replace_calls(code: &mut String, call: &str, answer: &str) {
    // Most sketches have none, and `cargo live` waits for this after each save.
    if !code.contains(call) {
        return;
    }
    let masked = mask(code);
    let is_students_own = masked.contains(&format!("fn {}(", call.trim_matches(['.', '(', ')'])));
    if is_students_own {
        return;
    }
    for (index, _) in masked.rmatch_indices(call) {
        let before = &masked[..index];
        let is_longer_name = before.ends_with(|letter| is_in_name(letter) || letter == '.');
        if is_longer_name && !call.starts_with('.') {
            continue;
        }
        let mut start = index;
        if before.ends_with("::") {
            start = before.trim_end_matches(|letter| is_in_name(letter) || letter == ':').len();
        }
        code.replace_range(start..index + call.len(), answer);
    }
}

/// The [`isolated`] sketch, made ready for the checks of these steps.
pub fn checked(sketch: &str, steps: &[&Step], stand_ins: &[StandIn]) -> String {
    let mut copy = sketch.to_string();
    for step in steps {
        make_leftover_optional(&mut copy, step);
    }
    let items = items(&copy);
    let fields = fields_of("Game", &items, &copy);
    // From the end, so that the items before keep their places.
    for item in items.iter().rev() {
        let text = &copy[item.range.clone()];
        if text.starts_with("#!") {
            // Such a line could leave the checks out.
            copy.replace_range(item.range.clone(), &line_ends(text));
        } else if item.name == "fn main" {
            copy.replace_range(item.function_name(&copy), MAIN);
        } else if let Some(stand_in) = stand_ins.iter().find(|known| known.function == item.name) {
            let line = stand_in_line(stand_in, item, &copy, &fields);
            copy.insert_str(item.body_start, &line);
        }
    }
    copy
}

/// Is this byte of the copy in the code that was added to this function for its stand-in?
pub fn is_in_stand_in(copy: &str, function: &Item, byte: usize) -> bool {
    let rest = copy.get(byte..function.range.end).unwrap_or_default();
    byte >= function.body_start && rest.contains(STAND_IN_END)
}

/// Puts a leftover statement under an `if`, so that a run without it can show whether it is the
/// cause of a failure.
fn make_leftover_optional(copy: &mut String, step: &Step) {
    let Some(leftover) = leftover(copy, step).filter(|leftover| !leftover.is_value) else { return };
    let test = format!("crate::{HARNESS}::stand_in::runs_placeholder({:?})", step.name);
    copy.replace_range(leftover.range, &format!("if {test} {{ {} }}", leftover.code));
}

fn stand_in_line(stand_in: &StandIn, function: &Item, code: &str, fields: &[String]) -> String {
    let name = &code[function.function_name(code)];
    let parameters: Vec<String> =
        function.members(code).into_iter().map(|member| member.name).collect();
    let arguments = parameters.join(", ");
    let path = format!("crate::{HARNESS}::{}", stand_in.path);
    let value = if name == "setup" {
        // Its stand-in makes only the buttons, since a student may have added fields.
        let others =
            fields.iter().filter(|field| !["buttons", "settings"].contains(&field.as_str()));
        let others: String = others.map(|field| format!("{field}: Default::default(), ")).collect();
        format!("Game {{ buttons: {path}(&{arguments}), settings: {arguments}, {others}}}")
    } else {
        format!("{path}({arguments})")
    };
    let module = format!("crate::{HARNESS}::stand_in");
    let call = format!("{module}::run(\"the check's own {name}\", move || {value})");
    format!("if {module}::replaces({name:?}) {{ return {call}; }} {STAND_IN_END}")
}
