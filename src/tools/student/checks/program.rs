//! How rustc builds the checks' program.

use super::{Checklist, Step};
use crate::build::Diagnostic;
use crate::files;
use crate::shared::source::{fields_of, items};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What goes into one program.
pub struct Sources<'a> {
    pub checklist: &'a Checklist,
    /// Those whose checks are built in.
    pub steps: &'a [&'a Step],
    /// From `copy::checked`.
    pub sketch: &'a str,
    /// It is laid out as a project is, and has the student's other files already.
    pub folder: &'a Path,
}

impl Sources<'_> {
    /// The file to give to rustc.
    pub fn root(&self) -> PathBuf {
        self.checklist.harness_folder().join("main.rs")
    }

    /// Writes the sketch, and the two files that tell the harness of the checklist.
    pub fn write(&self) -> Result<(), String> {
        let mut modules = String::new();
        let mut table = String::new();
        for Step { name, file, .. } in self.steps {
            modules += &format!("#[path = {file:?}]\npub mod {name};\n");
            table += &format!("({name:?}, {name}::checks), ");
        }
        let steps = format!("{modules}const ALL: &[(&str, fn())] = &[{table}];\n");
        let Checklist { skip, win_rule, .. } = self.checklist;
        let choices = format!(
            "const SKIPPED: &[&str] = &{skip:?};\npub const OWN_RULE: Rule = Rule::{};\n",
            win_rule.name()
        );
        files::write(&self.folder.join("steps.rs"), steps)?;
        files::write(&self.folder.join("choices.rs"), choices)?;
        files::write(&self.folder.join("src/main.rs"), self.sketch)
    }

    /// Adds all that rustc must know, besides the root and the libraries.
    pub fn configure(&self, rustc: &mut Command) {
        rustc.env("CHECKED_FOLDER", self.folder);
        rustc.args(["-Awarnings", "-Copt-level=0", "-Cdebuginfo=0"]);
        for field in fields_of("MSButton", &items(self.sketch), self.sketch) {
            if field == "label" || field == "revealed" {
                rustc.arg(format!("--cfg=has_{field}"));
            }
        }
        // A message then names `src/main.rs`, and no folder of this computer. The last rule that
        // fits a path counts.
        rustc.arg(format!("--remap-path-prefix={}=library", self.checklist.library.display()));
        rustc.arg(format!("--remap-path-prefix={}=src", self.folder.join("src").display()));
    }

    /// The step in whose checks this error is.
    pub fn step_with(&self, error: &Diagnostic) -> Option<&Step> {
        self.steps.iter().copied().find(|step| step.has_error(error))
    }
}

/// The folders besides its own from which a program is built.
pub fn library_folders(checklist: &Checklist) -> [PathBuf; 2] {
    ["src/tools/student", Step::FOLDER].map(|folder| checklist.library.join(folder))
}
