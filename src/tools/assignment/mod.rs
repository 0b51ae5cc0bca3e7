//! The steps that a teacher can set. `cargo starter` and `cargo mark` take the same `--steps`.

pub mod steps;

use std::ffi::OsString;

/// In the order in which a student writes them.
pub const ALL: [&str; 10] = [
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
/// Set only on request.
const FURTHER: [&str; 3] = ["setup", "draw", "neighbors"];

/// The steps that the values of `--steps` name, or the default ones if there is no value.
pub fn choose(values: &[OsString]) -> Result<Vec<&'static str>, String> {
    let list = values.join(",".as_ref()).to_string_lossy().replace("MSButton::", "");
    let mut names: Vec<&str> = list.split([',', ' ']).filter(|name| !name.is_empty()).collect();
    let choices = format!("Choose from {}, default and all.", ALL.join(", "));
    let is_known = |name: &str| ALL.contains(&name) || ["default", "all"].contains(&name);
    match names.iter().find(|name| !is_known(name)) {
        Some(name) => return Err(format!("No step is named {name}. {choices}")),
        None if values.is_empty() => names.push("default"),
        None if names.is_empty() => return Err(format!("--steps names no step. {choices}")),
        None => {}
    }
    let is_default = |step| names.contains(&"default") && !FURTHER.contains(&step);
    let is_chosen =
        |&step: &&'static str| names.contains(&step) || names.contains(&"all") || is_default(step);
    Ok(ALL.into_iter().filter(is_chosen).collect())
}

pub fn sentence(error: lexopt::Error) -> String {
    format!("Cannot read the command: {error}.")
}
