//! What the teacher asked for.

use super::worksheet::Worksheet;
use crate::assignment::Assignment;
use crate::root;
use lexopt::Arg::{Long, Value};
use std::env;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

pub const HELP: &str = "\
cargo mark CLASS [--out FOLDER] [--steps LIST] [--worksheet FILE] [--gallery]

  CLASS             the course site's zip, or a folder with each student's file, folder or zip
  --out FOLDER      where the marks and the feedback go; otherwise target/marks
  --steps LIST      the same as you gave to cargo starter, such as is_valid,neighbors
  --worksheet FILE  Moodle's grading worksheet, of which a copy is filled in
  --gallery         also writes each student's game as a web page, and an index

The students' code runs in a sandbox, which needs: rustup target add wasm32-unknown-unknown";

pub struct Options {
    pub class: PathBuf,
    pub out: PathBuf,
    pub assignment: Assignment,
    pub worksheet: Option<Worksheet>,
    pub has_gallery: bool,
}

pub fn read(args: &[OsString]) -> Result<Options, String> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), Into::into);
    let (mut class, mut out, mut worksheet) = (None, target.join("marks"), None);
    let (mut parser, mut steps, mut has_gallery) = (lexopt::Parser::from_args(args), vec![], false);
    let misuse = |error| format!("Cannot read the command: {error}.\n\n{HELP}");
    while let Some(arg) = parser.next().map_err(misuse)? {
        match arg {
            Long("out") => out = parser.value().map_err(misuse)?.into(),
            Long("steps") => steps.push(parser.value().map_err(misuse)?),
            Long("worksheet") => worksheet = Some(parser.value().map_err(misuse)?),
            Long("gallery") => has_gallery = true,
            Value(name) if class.is_none() => class = Some(PathBuf::from(name)),
            arg => return Err(misuse(arg.unexpected())),
        }
    }
    let class = class.ok_or(format!("Name the class's zip or folder.\n\n{HELP}"))?;
    let (name, written) = (class.display(), [&out, &out.join("gallery"), &target.join("marking")]);
    let real = class.canonicalize().map_err(|error| format!("Cannot use {name}: {error}."))?;
    if let Some(folder) = written.iter().find(|folder| resolved(folder).starts_with(&real)) {
        let folder = folder.display();
        return Err(format!("Marking writes to {folder}, which must not be inside {name}."));
    }
    let worksheet = worksheet.map(|path| Worksheet::open(path.as_ref())).transpose()?;
    Ok(Options {
        class,
        out,
        assignment: Assignment::open(root(), &steps)?,
        worksheet,
        has_gallery,
    })
}

/// Where a path leads, even if its last parts do not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    path.components().fold(PathBuf::new(), |mut so_far, part| {
        match part {
            Component::ParentDir => drop(so_far.pop()),
            part => so_far.push(part),
        }
        if so_far.has_root() { so_far.canonicalize().unwrap_or(so_far) } else { so_far }
    })
}
