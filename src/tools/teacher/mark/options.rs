//! The command line.

use crate::root;
use lexopt::Arg::{Long, Value};
use std::env;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use student_tools::files;

pub const HELP: &str = "\
cargo mark CLASS... [--out FOLDER] [--steps LIST] [--worksheet FILE] [--gallery]

Marks a class, as src/assignment/assignment.toml sets it.

  CLASS             the course site's zip, or a folder with each student's file, folder or zip.
                    Several are marked as one class. Name the latest last.
  --out FOLDER      where the marks and the feedback go; for class.zip, class-marks beside it
  --steps LIST      the same as you gave to cargo starter, such as is_valid,neighbors
  --worksheet FILE  Moodle's grading worksheet, of which a copy is filled in
  --gallery         also writes each student's game as a web page, and an index

The students' code runs in a sandbox, which needs: rustup target add wasm32-unknown-unknown";

pub struct Options {
    pub downloads: Vec<PathBuf>,
    pub out: PathBuf,
    /// Cargo's `target`.
    pub build_folder: PathBuf,
    /// The value of each `--steps`.
    pub steps: Vec<OsString>,
    pub worksheet: Option<PathBuf>,
    pub has_gallery: bool,
}

pub fn read(args: &[OsString]) -> Result<Options, String> {
    let misuse = |error: lexopt::Error| format!("Cannot read the command: {error}.\n\n{HELP}");
    let mut downloads: Vec<PathBuf> = Vec::new();
    let mut out = None;
    let mut steps = Vec::new();
    let mut worksheet = None;
    let mut has_gallery = false;
    let mut parser = lexopt::Parser::from_args(args);
    while let Some(arg) = parser.next().map_err(misuse)? {
        match arg {
            Long("out") => out = Some(PathBuf::from(parser.value().map_err(misuse)?)),
            Long("steps") => steps.push(parser.value().map_err(misuse)?),
            Long("worksheet") => worksheet = Some(parser.value().map_err(misuse)?.into()),
            Long("gallery") => has_gallery = true,
            Value(name) => downloads.push(name.into()),
            arg => return Err(misuse(arg.unexpected())),
        }
    }
    let Some(first) = downloads.first() else {
        return Err(format!("Name the class's zip or folder.\n\n{HELP}"));
    };
    let out = out.unwrap_or_else(|| beside(first));
    let build_folder = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
    let build_folder = std::path::absolute(&build_folder).unwrap_or(build_folder);
    for download in &downloads {
        require_outside(download, &[&out, &out.join("gallery"), &build_folder.join("marking")])?;
    }
    Ok(Options { downloads, out, build_folder, steps, worksheet, has_gallery })
}

/// `class-marks`, for `class.zip` or the folder `class`.
fn beside(download: &Path) -> PathBuf {
    // `.` and `..` have no name of their own.
    let download =
        if download.file_name().is_some() { download.into() } else { resolved(download) };
    let name = if download.is_dir() { download.file_name() } else { download.file_stem() };
    let mut name = name.unwrap_or_default().to_os_string();
    name.push("-marks");
    download.with_file_name(name)
}

/// The next run would take what is written inside a download for a submission.
fn require_outside(download: &Path, written: &[&Path]) -> Result<(), String> {
    let real = download.canonicalize().map_err(|error| files::cannot("use", download, error))?;
    for folder in written {
        if resolved(folder).starts_with(&real) {
            return Err(format!(
                "Marking writes to {}, which must not be inside {}.",
                folder.display(),
                download.display()
            ));
        }
    }
    Ok(())
}

/// Where a path leads, even if its last parts do not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    let mut so_far = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            so_far.pop();
        } else {
            so_far.push(part);
        }
        if so_far.has_root()
            && let Ok(real) = so_far.canonicalize()
        {
            so_far = real;
        }
    }
    so_far
}
