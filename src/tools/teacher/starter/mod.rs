//! `cargo starter`: writes the students' project. It is made from this one, so that the two cannot
//! drift apart.
//!
//! | File | Job |
//! |---|---|
//! | `contents` | Which files the starter has. Those that are only its own are in `template`. |
//! | `own_files` | The modules and pictures that a sketch names. |
//! | `manifest`, `recipes` | Its Cargo.toml, and its page of recipes. |

pub mod contents;
pub mod manifest;
pub mod own_files;
mod recipes;

use crate::assignment::{Assignment, answer_key, blank};
use crate::root;
use lexopt::Arg::{Long, Value};
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use student_tools::build::{Compiler, Diagnostic, Target};
use student_tools::checks::{Results, Step, Unchecked, check_project};
use student_tools::files::{self, ScratchFolder};

pub const HELP: &str = "\
cargo starter FOLDER [--steps LIST]

Writes the project that you hand out, as src/assignment/assignment.toml sets it.

  FOLDER        a new or empty folder, such as ../starter
  --steps LIST  other functions to leave blank, such as is_valid,neighbors or all";

/// Inside the starter's folder, until every file is whole.
const UNFINISHED: &str = ".unfinished";

pub fn run(args: &[OsString]) -> Result<(), String> {
    let StarterArguments { folder, steps } = read_arguments(args)?;
    let assignment = Assignment::open(root(), &steps)?;
    require_empty(&folder)?;
    try_answer_key(&Compiler::new(root(), Target::NativeUnoptimized)?, &assignment)?;
    write(&assignment, &folder)?;
    println!("Wrote the starter to {}. Its README.md says how to begin.", folder.display());
    Ok(())
}

struct StarterArguments {
    folder: PathBuf,
    steps: Vec<OsString>,
}

fn read_arguments(args: &[OsString]) -> Result<StarterArguments, String> {
    let misuse = |error: lexopt::Error| format!("Cannot read the command: {error}.\n\n{HELP}");
    let mut parser = lexopt::Parser::from_args(args);
    let mut folder = None;
    let mut steps = Vec::new();
    while let Some(arg) = parser.next().map_err(misuse)? {
        match arg {
            Long("steps") => steps.push(parser.value().map_err(misuse)?),
            Value(name) if folder.is_none() && !name.is_empty() => folder = Some(name.into()),
            arg => return Err(misuse(arg.unexpected())),
        }
    }
    Ok(StarterArguments { folder: folder.ok_or(format!("No folder was named.\n\n{HELP}"))?, steps })
}

fn require_empty(folder: &Path) -> Result<(), String> {
    let name = folder.display();
    match fs::read_dir(folder) {
        Ok(entries) => {
            if entries.flatten().any(|entry| entry.file_name() != UNFINISHED) {
                return Err(format!("{name} is not empty. Name a new or empty folder."));
            }
            Ok(())
        }
        Err(_) if folder.is_file() => Err(format!("{name} is a file, not a folder.")),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(files::cannot("use the folder", folder, error)),
    }
}

/// Checks the teacher's sketch and the blank one, each with the files that students will have.
pub fn try_answer_key(compiler: &Compiler, assignment: &Assignment) -> Result<(), String> {
    let blank = blank::blank(&assignment.sketch, &assignment.checklist)?;
    let (solved, unsolved) = std::thread::scope(|scope| {
        let unsolved = scope.spawn(|| check(compiler, assignment, &blank, "the students' sketch"));
        let solved = check(compiler, assignment, &assignment.sketch, "your own src/main.rs");
        (solved, unsolved.join().expect("The checks do not panic"))
    });
    answer_key::require_all_pass(assignment, &solved?)?;
    answer_key::require_none_pass(&unsolved?)
}

fn check(
    compiler: &Compiler,
    assignment: &Assignment,
    sketch: &str,
    name: &str,
) -> Result<Results, String> {
    let checklist = &assignment.checklist;
    let project = ScratchFolder::new(&compiler.build_folder.join("checks"))?;
    files::write(&project.path().join("src/main.rs"), sketch)?;
    for path in own_files::named_by(sketch, &checklist.library)? {
        files::write(&project.path().join(&path), files::read(&checklist.library.join(&path))?)?;
    }
    let steps: Vec<&Step> = checklist.steps.iter().collect();
    match check_project(compiler, project.path(), checklist, &steps) {
        Ok(results) => Ok(results),
        Err(Unchecked::Problem(sentence)) => Err(sentence),
        Err(Unchecked::Errors(errors)) => {
            let errors: String = errors.iter().map(Diagnostic::rendered).collect();
            let why = format!("{name} does not compile with the checks");
            Err(format!("{errors}Nothing was written, because {why}."))
        }
    }
}

/// Writes all of the starter or none of it, so that the same command works after a full disk.
pub fn write(assignment: &Assignment, folder: &Path) -> Result<(), String> {
    let contents = contents::contents(assignment)?;
    let unfinished = folder.join(UNFINISHED);
    let _ = fs::remove_dir_all(&unfinished);
    let written = fill(&unfinished, contents).and_then(|()| {
        move_entries(&unfinished, folder).map_err(|error| files::cannot("write to", folder, error))
    });
    let _ = fs::remove_dir_all(&unfinished);
    written
}

fn fill(folder: &Path, contents: contents::StarterFiles) -> Result<(), String> {
    for (path, bytes) in contents {
        files::write(&folder.join(path), bytes)?;
    }
    fit_lock_file(folder)
}

fn move_entries(from: &Path, to: &Path) -> std::io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        fs::rename(entry.path(), to.join(entry.file_name()))?;
    }
    Ok(())
}

/// Students build with the real versions. Cargo adds their packages, and drops what they lack.
fn fit_lock_file(folder: &Path) -> Result<(), String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["update", "--workspace", "--offline", "--quiet", "--manifest-path"]);
    match cargo.arg(folder.join("Cargo.toml")).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err("Cargo could not write the starter's Cargo.lock, as shown above.".into()),
        Err(error) => Err(format!("Cannot run cargo: {error}.")),
    }
}
