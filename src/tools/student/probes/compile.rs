//! Builds the sketch's copy, or else the sketch as it is.

use super::folder::{NoCopy, write_copy};
use super::text::{COPY_NAME, Probes};
use crate::build::{Compiler, Diagnostic, NO_SOURCE, errors};
use crate::files::cannot;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const TOO_DEEP: &str = "this is nested too deeply for the compiler. Take some brackets out, or \
    split it into several statements.";
const UNPROBED: &str = "This sketch could not be prepared for stepping by line. So the page \
    cannot show every line or what is printed, and an endless loop may freeze it.";

/// The errors that it returns are always those of the student's own text.
pub fn build_sketch(
    compiler: &Compiler,
    program: &Path,
    probes: Probes,
    deadline: Instant,
) -> Result<Vec<Diagnostic>, String> {
    let sketch = compiler.sketch();
    let folder = std::path::absolute(program).unwrap_or_default().with_extension("copy");
    fs::create_dir_all(&folder).map_err(|error| cannot("make", &folder, error))?;

    match write_copy(&compiler.project, compiler.source.as_ref(), &folder, probes) {
        Ok(()) => {
            let copy = folder.join(COPY_NAME);
            let mut rustc = sketch_command(compiler, &copy, program, probes);
            // A crash must name the student's files.
            rustc.arg(format!("--remap-path-prefix={}={}", folder.display(), compiler.source));
            rustc.arg(format!("--remap-path-prefix={}={sketch}", copy.display()));
            rustc.arg("-Awarnings");
            if errors(rustc, deadline)?.is_empty() {
                return Ok(Vec::new());
            }
        }
        Err(NoCopy::TooDeep { file, line }) => {
            return Err(format!("Line {line} of {}: {TOO_DEEP}", file.display()));
        }
        Err(NoCopy::Failed) => {}
    }
    let own_errors = errors(sketch_command(compiler, sketch.as_ref(), program, probes), deadline)?;
    if own_errors.is_empty() {
        eprintln!("{UNPROBED}");
    }
    Ok(own_errors)
}

fn sketch_command(compiler: &Compiler, root: &Path, program: &Path, probes: Probes) -> Command {
    let mut rustc = compiler.command(root, program);
    // The copy includes files by their whole paths, which must not get into a page.
    rustc.arg(format!("--remap-path-prefix={}=", compiler.project.display()));
    match probes {
        Probes::Limits => rustc.env(NO_SOURCE, "1"),
        Probes::Lines => rustc.env_remove(NO_SOURCE),
    };
    rustc
}
