//! The tools. A test that builds sketches runs only when asked:
//! `cargo test -p teacher-tools -F tests -- --include-ignored`.

mod advice;
mod answer_key;
mod assignment;
mod building;
mod corrections;
mod edits;
mod fairness;
mod handins;
mod harness;
mod marking;
mod marking_again;
mod marks_folder;
mod mutants;
mod pages;
mod probes;
mod recipes;
mod report;
mod safety;
mod sites;
mod source;
mod starter_files;
mod starter_in_use;
mod starter_steps;
mod step_view;
mod worksheets;

use std::io::{Cursor, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, process};
use student_tools::build;
use student_tools::shared::source::{find_item, items};
use teacher_tools::assignment::Assignment;
use teacher_tools::root;

const ALL: [&str; 10] = [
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

fn default_steps() -> Vec<&'static str> {
    ALL.into_iter().filter(|step| !["setup", "draw", "neighbors"].contains(step)).collect()
}

/// This project's, with these steps.
fn assignment(steps: &[&str]) -> Assignment {
    let mut assignment = Assignment::open(root(), &["all".into()]).unwrap();
    assignment.checklist.steps.retain(|step| steps.contains(&step.name.as_str()));
    assignment
}

/// A file of this project.
fn read_text(path: &str) -> Result<String, String> {
    student_tools::files::read_text(&root().join(path))
}

fn real_sketch() -> String {
    read_text("src/main.rs").unwrap()
}

/// The starter's sketch, as it is made from this one.
fn blank(sketch: &str, steps: &[&str]) -> Result<String, String> {
    teacher_tools::assignment::blank::blank(sketch, &assignment(steps).checklist)
}

/// `MSButton::draw` for `draw`, and `Game::is_won` for `is_won`.
fn function_name(sketch: &str, name: &str) -> String {
    let of_button = format!("MSButton::{name}");
    if find_item(&items(sketch), &of_button).is_some() {
        of_button
    } else {
        format!("Game::{name}")
    }
}

/// All that is between the braces of the function of this name.
fn body(sketch: &str, name: &str) -> Result<Range<usize>, String> {
    teacher_tools::assignment::blank::body(sketch, &function_name(sketch, name))
}

/// The real body of one of the sketch's functions.
fn real_body(name: &str) -> String {
    let sketch = real_sketch();
    sketch[body(&sketch, name).unwrap()].into()
}

/// An empty folder outside the repository, whose settings cargo would otherwise inherit.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Scratch {
        let folder = env::temp_dir().join(format!("minesweeper-{name}-{}", process::id()));
        fs::create_dir(&folder).unwrap();
        Scratch(folder)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// A file that keeps its date gives cargo no reason to build again.
fn write_if_changed(path: &std::path::Path, text: &str) {
    if !fs::read_to_string(path).is_ok_and(|old| old == text) {
        fs::write(path, text).unwrap();
    }
}

/// Whether the command succeeded, and all that it printed.
fn run(command: &mut Command) -> (bool, String) {
    let output = command.env("CARGO_TERM_COLOR", "never").output().unwrap();
    let text = [output.stderr, output.stdout].concat();
    (output.status.success(), String::from_utf8_lossy(&text).into_owned())
}

fn succeed(command: &mut Command) -> String {
    let (succeeded, text) = run(command);
    assert!(succeeded, "{command:?} failed:\n{text}");
    text
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
