//! Checks the sketch in a folder, on this computer: for `cargo test` and `cargo live` in the
//! starter, and for the teacher's own sketch.

use super::copy::{self, StandIn};
use super::process::Process;
use super::program::Sources;
use super::{Checklist, Failure, Judge, Note, Results, Step, StepResult, missing_function};
use crate::build::{self, Compiler, Diagnostic, Workbench};
use crate::files;
use crate::shared::source::{find_item, items};
use std::path::Path;
use std::process::Command;
use std::{env, fs, thread};

/// Why no step could be checked.
pub enum Unchecked {
    /// The sketch does not compile together with the checks.
    Errors(Vec<Diagnostic>),
    /// A sentence about this computer.
    Problem(String),
}

impl From<String> for Unchecked {
    fn from(sentence: String) -> Unchecked {
        Unchecked::Problem(sentence)
    }
}

/// Checks these steps of the checklist. `compiler` must build for this computer.
pub fn check_project(
    compiler: &Compiler,
    project: &Path,
    checklist: &Checklist,
    steps: &[&Step],
) -> Result<Results, Unchecked> {
    let sketch = files::read_text(&project.join("src/main.rs"))?;
    let bench = Workbench::open(compiler, "checks")?;
    copy_other_files(project, &bench.folder)?;
    let mut parts = ProgramParts::new(checklist, &sketch);
    let process = parts.compile(&bench.compiler, project, &bench.folder)?;

    let mut results = Results::default();
    // All at once, since one endless loop can hold up the checks of every step.
    thread::scope(|scope| -> Result<(), String> {
        let mut threads = Vec::new();
        for step in steps {
            threads.push(scope.spawn(|| {
                let judge = Judge { program: &process, checklist, sketch: &sketch };
                check_step(&judge, step, parts.obstacle(step))
            }));
        }
        for thread in threads {
            let Ok(checked) = thread.join() else { return Err("The checks have failed.".into()) };
            let (result, notes) = checked?;
            results.steps.push(result);
            results.notes.extend(notes);
        }
        Ok(())
    })?;
    if steps.len() == checklist.steps.len() && results.first_failure().is_none() {
        let judge = Judge { program: &process, checklist, sketch: &sketch };
        results.notes.extend(judge.whole_games()?);
    }
    Ok(results)
}

/// `obstacle` says why the step was left out of the program, if it was.
fn check_step(
    judge: &Judge,
    step: &Step,
    obstacle: Option<&str>,
) -> Result<(StepResult, Vec<Note>), String> {
    let mut notes = Vec::new();
    let failure = match obstacle {
        Some(reason) => Some(Failure::not_built(reason.into())),
        None => judge.step(step, &mut notes)?,
    };
    if failure.is_none() {
        notes.extend(judge.other_sizes(step)?);
    }
    Ok((StepResult { step: step.name.clone(), failure }, notes))
}

/// What goes into the program. A step that does not fit the sketch is left out, and fails alone.
pub(super) struct ProgramParts<'a> {
    checklist: &'a Checklist,
    /// The isolated sketch.
    sketch: String,
    steps: Vec<&'a Step>,
    stand_ins: Vec<StandIn>,
    /// The steps that were left out, each with the reason.
    obstacles: Vec<(&'a Step, String)>,
}

impl<'a> ProgramParts<'a> {
    pub fn new(checklist: &'a Checklist, sketch: &str) -> ProgramParts<'a> {
        let steps: Vec<&Step> = checklist.steps.iter().collect();
        let stand_ins = copy::stand_ins(&steps);
        let items = items(sketch);
        let sketch = copy::isolated(sketch);
        let mut parts = ProgramParts { checklist, sketch, steps, stand_ins, obstacles: Vec::new() };
        for step in &checklist.steps {
            if find_item(&items, &step.function).is_none() {
                parts.leave_out(step, missing_function(step, &items));
            }
        }
        parts
    }

    fn obstacle(&self, step: &Step) -> Option<&str> {
        let found = self.obstacles.iter().find(|(left_out, _)| left_out.name == step.name);
        found.map(|(_, reason)| reason.as_str())
    }

    fn leave_out(&mut self, step: &'a Step, reason: String) {
        self.steps.retain(|kept| kept.name != step.name);
        self.stand_ins.retain(|kept| kept.function != step.function);
        self.obstacles.push((step, reason));
    }

    fn compile(
        &mut self,
        compiler: &Compiler,
        project: &Path,
        folder: &Path,
    ) -> Result<Process, Unchecked> {
        let path = folder.join(format!("checked{}", env::consts::EXE_SUFFIX));
        let checklist = self.checklist;
        let sketch = self.sketch.clone();
        self.compile_with(|steps, stand_ins| {
            let copy = copy::checked(&sketch, steps, stand_ins);
            let sources = Sources { checklist, steps, sketch: &copy, folder };
            sources.write()?;
            let mut rustc = compiler.command(&sources.root(), &path);
            sources.configure(rustc.env("CARGO_MANIFEST_DIR", project));
            Ok((copy, rustc))
        })?;
        Ok(Process { path })
    }

    /// Builds until all that is left fits. `prepare` writes the sources for these steps and
    /// stand-ins, and gives the copy of the sketch and the command.
    pub fn compile_with(
        &mut self,
        prepare: impl Fn(&[&Step], &[StandIn]) -> Result<(String, Command), String>,
    ) -> Result<(), Unchecked> {
        loop {
            let (copy, rustc) = prepare(&self.steps, &self.stand_ins)?;
            let errors = build::errors(rustc, build::deadline())?;
            if errors.is_empty() {
                return Ok(());
            }
            if !self.leave_out_misfits(&copy, &errors) {
                return Err(Unchecked::Errors(errors));
            }
        }
    }

    /// Leaves out each step's checks and each stand-in that has an error, as happens when a student
    /// changes a function's first line. Returns whether it left any out.
    fn leave_out_misfits(&mut self, copy: &str, errors: &[Diagnostic]) -> bool {
        let before = self.steps.len() + self.stand_ins.len();
        let items = items(copy);
        for error in errors {
            let step = self.steps.iter().copied().find(|step| step.has_error(error));
            if let Some(step) = step.filter(|step| self.obstacle(step).is_none()) {
                self.leave_out(step, format!("The checks cannot call it: {}", error.message));
            } else if error.is_in_sketch() {
                let is_there = |item: &&_| copy::is_in_stand_in(copy, item, error.byte);
                if let Some(function) = items.iter().find(is_there) {
                    self.stand_ins.retain(|kept| kept.function != function.name);
                }
            }
        }
        self.steps.len() + self.stand_ins.len() < before
    }
}

/// The student's other files, which the sketch may name with `mod` or `include_str!`.
pub(super) fn copy_other_files(project: &Path, to: &Path) -> Result<(), String> {
    let mut paths = files::list(&project.join("src"))?;
    paths.extend(files::list(&project.join("assets"))?);
    if let Ok(entries) = fs::read_dir(project) {
        for entry in entries.flatten() {
            let path = entry.path();
            if path.is_file() && path.extension() == Some("txt".as_ref()) {
                paths.push(path);
            }
        }
    }
    for path in paths {
        let copy = to.join(path.strip_prefix(project).unwrap_or(&path));
        if path.extension() == Some("rs".as_ref()) {
            files::write(&copy, copy::isolated(&files::read_text(&path)?))?;
        } else {
            files::write(&copy, files::read(&path)?)?;
        }
    }
    Ok(())
}
