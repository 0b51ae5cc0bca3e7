//! Builds the sketch's copy, or else the sketch as it is.

use super::folder::write_copy;
use super::text::{COPY_NAME, Probes};
use crate::build::{Compiler, Diagnostic, NO_SOURCE, errors};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const UNPROBED: &str = "This sketch could not be prepared for stepping by line. So the page \
    cannot show every line or what is printed, and an endless loop may freeze it.";

impl Compiler {
    /// The errors that it returns are always those of the student's own text.
    pub fn build_sketch(
        &self,
        program: &Path,
        probes: Probes,
        deadline: Instant,
    ) -> Result<Vec<Diagnostic>, String> {
        let sketch = format!("{}/main.rs", self.source);
        let folder = std::path::absolute(program).unwrap_or_default().with_extension("copy");
        fs::create_dir_all(&folder)
            .map_err(|error| format!("Cannot write {}: {error}.", folder.display()))?;

        if write_copy(&self.project, self.source.as_ref(), &folder, probes).is_some() {
            let copy = folder.join(COPY_NAME);
            let mut rustc = self.sketch_command(&copy, program, probes);
            // A crash must name the student's files.
            rustc.arg(format!("--remap-path-prefix={}={}", folder.display(), self.source));
            rustc.arg(format!("--remap-path-prefix={}={sketch}", copy.display()));
            rustc.arg("-Awarnings");
            if errors(rustc, deadline)?.is_empty() {
                return Ok(Vec::new());
            }
        }
        let own_errors = errors(self.sketch_command(sketch.as_ref(), program, probes), deadline)?;
        if own_errors.is_empty() {
            eprintln!("{UNPROBED}");
        }
        Ok(own_errors)
    }

    fn sketch_command(&self, root: &Path, program: &Path, probes: Probes) -> Command {
        let mut rustc = self.command(root, program);
        match probes {
            Probes::Limits => rustc.env(NO_SOURCE, "1"),
            Probes::Lines => rustc.env_remove(NO_SOURCE),
        };
        rustc
    }
}
