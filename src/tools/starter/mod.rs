//! `cargo starter DIR [--steps LIST]`: writes the students' project. It is made from this one, so
//! that the two cannot drift apart.

pub mod files;
pub mod manifest;

use super::{assignment, write};
use lexopt::Arg::{Long, Value};
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

const USAGE: &str = "Name one new or empty folder, as in: cargo starter ../starter
To choose the functions that are left blank, add: --steps is_valid,neighbors,count_mines";
/// The features that are not for students. Each has its tool's name, if it has a tool.
const LEFT_OUT: [&str; 3] = ["starter", "mark", "inside"];

/// Writes the starter into the one folder that the arguments name.
pub fn run(args: &[OsString]) -> Result<(), String> {
    let (folder, steps) = read_args(args).map_err(|error| format!("{error}\n{USAGE}"))?;
    let name = folder.display();
    match fs::read_dir(&folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => return Err(format!("{name} is not empty. Name a new or empty folder.")),
        Err(_) if folder.is_file() => return Err(format!("{name} is a file, not a folder.")),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return Err(format!("Cannot use the folder {name}: {error}."));
        }
        _ => {}
    }
    // Every file is made before one is written, so a fault in the sketch leaves nothing behind.
    for (path, bytes) in files::files(&steps)? {
        write(&folder.join(path), bytes)?;
    }
    fit_lock_file(&folder)?;
    println!("Wrote the starter to {name}. Its README.md says how to begin.");
    Ok(())
}

fn read_args(args: &[OsString]) -> Result<(PathBuf, Vec<&'static str>), String> {
    let (mut parser, mut folder, mut steps) = (lexopt::Parser::from_args(args), None, Vec::new());
    while let Some(arg) = parser.next().map_err(assignment::sentence)? {
        match arg {
            Long("steps") => steps.push(parser.value().map_err(assignment::sentence)?),
            Value(name) if folder.is_none() && !name.is_empty() => folder = Some(name.into()),
            arg => return Err(assignment::sentence(arg.unexpected())),
        }
    }
    Ok((folder.ok_or("No folder was named.")?, assignment::choose(&steps)?))
}

/// Students build with the real versions. Cargo adds their package, and drops what they lack.
fn fit_lock_file(folder: &Path) -> Result<(), String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["update", "--workspace", "--offline", "--quiet", "--manifest-path"]);
    match cargo.arg(folder.join("Cargo.toml")).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err("Cargo could not write the starter's Cargo.lock, as shown above.".into()),
        Err(error) => Err(format!("Cannot run cargo: {error}.")),
    }
}
