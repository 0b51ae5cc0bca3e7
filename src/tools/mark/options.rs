//! What the teacher asked for.

use crate::tools::ROOT;
use crate::tools::assignment::{choose, sentence};
use lexopt::Arg::{Long, Value};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

pub const WARNING: &str =
    "Marking builds and runs the students' code on this computer, with all your rights.";
pub const HELP: &str = "\
cargo mark DIR [--out FOLDER] [--steps LIST] [--gallery]

  DIR           holds one .rs file, folder or zip for each student
  --out FOLDER  where marks.csv and report.html go; otherwise target/marks
  --steps LIST  the same as you gave to cargo starter, such as is_valid,neighbors
  --gallery     also writes each student's game as a web page, and an index

Marking builds and runs the students' code on this computer, with all your rights.";

pub struct Options {
    pub class: PathBuf,
    pub out: PathBuf,
    /// Where the students' code is built. It is deleted afterwards.
    pub work: PathBuf,
    pub steps: Vec<&'static str>,
    pub has_gallery: bool,
}

pub fn read(args: &[OsString]) -> Result<Options, String> {
    let options = parse(args).map_err(|error| format!("{error}\n\n{HELP}"))?;
    let name = options.class.display();
    let class = options.class.canonicalize();
    let class = class.map_err(|error| format!("Cannot use the folder {name}: {error}."))?;
    if !class.is_dir() {
        return Err(format!(
            "{name} is a file. Name a folder with one submission for each student. If this is a \
             zip of the whole class, unpack it first."
        ));
    }
    for folder in [&options.out, &options.out.join("gallery"), &options.work] {
        if resolved(folder).starts_with(&class) {
            let folder = folder.display();
            return Err(format!("Marking writes to {folder}, which must not be inside {name}."));
        }
    }
    Ok(options)
}

fn parse(args: &[OsString]) -> Result<Options, String> {
    let target = std::env::var_os("CARGO_TARGET_DIR");
    let target = target.map_or(Path::new(ROOT).join("target"), PathBuf::from);
    let (mut class, mut out) = (None, target.join("marks"));
    let (mut parser, mut steps, mut has_gallery) = (lexopt::Parser::from_args(args), vec![], false);
    while let Some(arg) = parser.next().map_err(sentence)? {
        match arg {
            Long("out") => out = parser.value().map_err(sentence)?.into(),
            Long("steps") => steps.push(parser.value().map_err(sentence)?),
            Long("gallery") => has_gallery = true,
            Value(name) if class.is_none() => class = Some(name.into()),
            arg => return Err(sentence(arg.unexpected())),
        }
    }
    let class = class.ok_or("Name the folder of submissions.")?;
    let work = target.join(format!("marking-{}", std::process::id()));
    let work = std::path::absolute(&work).unwrap_or(work);
    Ok(Options { class, out, work, steps: choose(&steps)?, has_gallery })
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
