//! The tools. A test that builds sketches runs only when asked:
//! `cargo test --all-features --test tools -- --ignored`.

mod building;
mod edits;
mod fairness;
mod generator;
mod handins;
mod live;
mod marking;
mod mutants;
mod probes;
mod proof;
mod reading;
mod recipes;
mod safety;
mod sites;
mod step_view;
mod worksheets;

use minesweeper::tools::assignment::{self, steps};
use minesweeper::tools::mark::{download, handin};
use minesweeper::tools::starter::{self, files, manifest};
use minesweeper::tools::{build, checks};
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, process};

fn default_steps() -> Vec<&'static str> {
    assignment::choose(&[]).unwrap()
}

fn real_sketch() -> String {
    files::read_text("src/main.rs").unwrap()
}

/// The real body of one of the sketch's functions.
fn real_body(name: &str) -> String {
    let sketch = real_sketch();
    sketch[steps::body(&sketch, name).unwrap()].into()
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

/// What the submission of this name holds.
fn handin(class: &std::path::Path, name: &str) -> Result<handin::Handin, String> {
    let (students, _) = download::open(class)?;
    handin::read(&students.iter().find(|it| it.name == name).expect(name).files)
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
