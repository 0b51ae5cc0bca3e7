//! `cargo web`, `cargo live`, `cargo starter` and `cargo mark`. Each is a feature with a program in
//! `bin`, so that the game waits for none of them, and none for another's crates.
//!
//! | Shared module | Job |
//! |---|---|
//! | `build` | Builds any sketch against the library, and packs it into a page. |
//! | `checks` | Runs a step's checks, and explains a failure. |

// These are for the teacher, and the starter's library lacks them.
#[cfg(any(feature = "starter", feature = "mark"))]
pub mod assignment;
#[cfg(feature = "mark")]
pub mod mark;
#[cfg(feature = "starter")]
pub mod starter;

#[cfg(feature = "build")]
pub mod build;
pub mod checks;
#[cfg(feature = "live")]
pub mod live;
#[cfg(feature = "web")]
pub mod web;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

/// The library's folder. Outside the starter, that is the teacher's whole project.
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("Cannot read {}: {error}.", path.display()))
}

/// Makes the file's folder too.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), String> {
    let written = fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, bytes));
    written.map_err(|error| format!("Cannot write {}: {error}.", path.display()))
}

/// Runs a tool with the program's arguments, and prints its error.
pub fn run(tool: fn(&[OsString]) -> Result<(), String>) -> ExitCode {
    match tool(&std::env::args_os().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(sentence) => {
            eprintln!("{sentence}");
            ExitCode::from(2)
        }
    }
}
