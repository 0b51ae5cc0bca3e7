//! `--steps LIST`, which `cargo starter` and `cargo mark` both take.

use super::spelling::suggestion;
use std::ffi::OsString;
use student_tools::checks::Step;

/// The order in which a student writes the steps that come with the project.
const USUAL_ORDER: [&str; 10] = [
    "setup",
    "draw",
    "set_mines",
    "is_valid",
    "neighbors",
    "count_mines",
    "mouse_pressed",
    "is_won",
    "display_losing_message",
    "display_win_message",
];

/// Its position in [`USUAL_ORDER`]. `None` for a step that the teacher has added.
fn usual_place(step: &Step) -> Option<usize> {
    USUAL_ORDER.iter().position(|&name| name == step.name)
}

pub fn sort(steps: &mut [Step]) {
    steps.sort_by_key(|step| usual_place(step).unwrap_or(USUAL_ORDER.len()));
}

/// The steps that these values name. Those that assignment.toml lists keep its order and points.
pub fn choose(values: &[OsString], listed: Vec<Step>, all: &[Step]) -> Result<Vec<Step>, String> {
    if values.is_empty() {
        return Ok(listed);
    }
    let list = values.join(",".as_ref()).to_string_lossy().replace("MSButton::", "");
    let names: Vec<&str> = list.split([',', ' ']).filter(|name| !name.is_empty()).collect();
    let mut choices: Vec<&str> = all.iter().map(|step| step.name.as_str()).collect();
    choices.extend(["default", "all"]);
    if names.is_empty() {
        return Err(format!("--steps names no step. Choose from {}.", choices.join(", ")));
    }
    if let Some(name) = names.iter().find(|name| !choices.contains(name)) {
        return Err(format!("No step is named {name}. {}", suggestion(name, &choices)));
    }

    let is_named = |step: &Step| names.contains(&step.name.as_str()) || names.contains(&"all");
    let is_listed = |step: &Step| listed.iter().any(|other| other.name == step.name);
    let further: Vec<&Step> =
        all.iter().filter(|step| is_named(step) && !is_listed(step)).collect();
    let mut chosen = listed;
    chosen.retain(|step| is_named(step) || names.contains(&"default"));
    for step in further {
        let comes_later =
            |other: &Step| usual_place(step).is_some() && usual_place(other) > usual_place(step);
        let index = chosen.iter().position(comes_later).unwrap_or(chosen.len());
        chosen.insert(index, step.clone());
    }
    Ok(chosen)
}
