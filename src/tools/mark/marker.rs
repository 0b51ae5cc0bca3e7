//! Marks one sketch.

use super::confine::{self, CHECKS};
use super::handin::Work;
use super::mend::{Draft, Outline, own_error};
use super::reading;
use super::sandbox::Sandbox;
use super::student::{Excerpt, StepMark, Student};
use crate::tools::ROOT;
use crate::tools::build::{Compiler, Diagnostic};
use crate::tools::checks::items::{Item, ItemKind};
use crate::tools::checks::report::{self, Failure};
use crate::tools::checks::watch::{self, Attempt};
use crate::tools::checks::{copy, name_of};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Each failed one takes at least one broken item out.
const MAX_BUILDS: usize = 50;

pub struct Marker<'a> {
    pub compiler: Compiler,
    /// The compiler is one for wasm.
    pub has_sandbox: bool,
    pub teachers: Outline,
    pub steps: &'a [&'static str],
}

impl Marker<'_> {
    /// Fills in the marks, helpers and notes. An error is the reason why nothing could be checked.
    pub fn mark(&self, sketch: &Work, folder: &Path, student: &mut Student) -> Result<(), String> {
        let (code, harm) = reading::unpasted(&sketch.code);
        let sketch = Work { code, ..sketch.clone() };
        let shown = Outline::new(&sketch.code);
        let function = |step| shown.find(&name_of(step)).map(|item| excerpt(&sketch.code, item));
        let marks = self.steps.iter().map(|it| StepMark { failure: None, function: function(it) });
        let mut marks: Vec<StepMark> = marks.collect();
        if sketch.code.trim().is_empty() {
            return Err("The sketch is an empty file.".into());
        } else if marks.iter().all(|mark| mark.function.is_none()) {
            return Err("The sketch has none of the functions of the assignment.".into());
        }
        student.helpers = self.helpers(&sketch, &shown);

        let (work, was_refused) = confine::confined(&sketch, folder);
        let work = work.with_code(|_, code| copy::without_clock_or_window(code));
        let own = Outline::new(&work.code);
        let mut job = Job { marker: self, work: &work, folder, error: None };
        let mut draft = Draft::new(&own, &self.teachers, self.steps);
        let program = job.build(&mut draft).or_else(|reason| {
            draft = Draft::new(&own, &self.teachers, self.steps).in_teachers_types();
            job.build(&mut draft).map_err(|_| reason)
        })?;
        let error = job.error.take();
        for (step, mark) in self.steps.iter().zip(&mut marks) {
            mark.failure = check(&draft, &program, step, mark)?;
        }
        let passed = self.steps.iter().zip(&marks).filter(|(_, mark)| mark.failure.is_none());
        let passed: Vec<&str> = passed.map(|(step, _)| *step).collect();
        let warnings = report::warnings(&passed, error.is_none(), |it| program.check(it))?;

        // The fault may lie in a function that was given, and that the student has changed.
        let failed = self.steps.iter().zip(&mut marks).filter(|(_, mark)| mark.failure.is_some());
        let failed: Vec<_> = failed.filter(|(step, _)| draft.obstacle(step).is_none()).collect();
        if !failed.is_empty()
            && draft.restore_given(false)
            && let Ok(program) = job.build(&mut draft)
        {
            for (step, mark) in failed {
                if check(&draft, &program, step, mark)?.is_none() {
                    mark.failure = None;
                }
            }
        }

        let notes = &mut student.notes;
        notes.extend(
            was_refused.then(|| "It names a file outside the hand-in, which is not read.".into()),
        );
        let place = if was_refused { "here" } else { "as handed in" };
        let errors = harm.map(String::from).into_iter().chain(error);
        notes.extend(
            errors
                .map(|it| format!("It does not compile {place}. {}.", it.trim_end_matches('.')))
                .take(1),
        );
        let code: String = sketch.modules().map(|(_, code)| code + "\n").collect();
        if passed.contains(&"mouse_pressed") && !reading::has_recursion(&(code + &sketch.code)) {
            notes.push("`mouse_pressed` works, but has no recursion.".into());
        }
        notes.extend(warnings);
        student.marks = marks;
        Ok(())
    }

    fn helpers(&self, sketch: &Work, own: &Outline) -> Vec<(String, Excerpt)> {
        let is_code = |it: &&Item| it.kind == ItemKind::Function || it.name.starts_with("impl ");
        let added = own.items.iter().filter(is_code);
        let added = added.filter(|item| self.teachers.find(&item.name).is_none());
        let added = added.map(|item| (item.name.clone(), excerpt(&sketch.code, item)));
        let modules = sketch.modules().filter(|(path, _)| {
            let names = path.with_extension("");
            names.iter().any(|name| own.find(&format!("mod {}", name.display())).is_some())
        });
        let modules = modules.map(|(path, code)| (path.display().to_string(), (1, code)));
        added.chain(modules).take(100).collect()
    }
}

fn excerpt(code: &str, item: &Item) -> Excerpt {
    let before = &code[..item.range.start];
    let start = before.trim_end_matches([' ', '\t']).len();
    (before.matches('\n').count() + 1, code[start..item.range.end].into())
}

fn check(
    draft: &Draft,
    program: &Checks,
    step: &str,
    mark: &StepMark,
) -> Result<Option<Failure>, String> {
    if let Some(obstacle) = draft.obstacle(step) {
        let (tried, expected) = (format!("To build {step} with its checks"), "It compiles.".into());
        return Ok(Some(vec![("Tried", tried), ("Expected", expected), ("Happened", obstacle)]));
    }
    Ok(report::failure(&program.check(step)?, step, mark.function.as_ref().map_or("", |it| &it.1)))
}

/// A sketch that is built with the checks.
enum Checks {
    Sandboxed(Sandbox),
    Native(PathBuf),
}

impl Checks {
    fn check(&self, step: &str) -> Result<Attempt, String> {
        let attempt = match self {
            Checks::Sandboxed(sandbox) => watch::judge(step, |request| Ok(sandbox.run(request))),
            Checks::Native(program) => watch::check(program, step),
        };
        attempt.map_err(cannot_run)
    }
}

fn cannot_run(error: impl std::error::Error) -> String {
    format!("Cannot run its checks: {error}.")
}

struct Job<'a> {
    marker: &'a Marker<'a>,
    work: &'a Work,
    folder: &'a Path,
    /// The first in the student's own code.
    error: Option<String>,
}

impl Job<'_> {
    /// Mends the draft until it compiles.
    fn build(&mut self, draft: &mut Draft) -> Result<Checks, String> {
        let Job { marker, folder, .. } = *self;
        let ending = if marker.has_sandbox { ".wasm" } else { env::consts::EXE_SUFFIX };
        let program = folder.join(format!("checked{ending}"));
        let (root, mut last) = (Path::new(ROOT).join(CHECKS).join("checked.rs"), String::new());
        for round in 0..MAX_BUILDS {
            let text = draft.text();
            let main = self.work.write(folder, &text);
            let main = main.map_err(|error| format!("Cannot write its copy: {error}."))?;
            let flags = copy::flags(&draft.checked, &folder.join("src"));
            let errors = confine::build(&marker.compiler, [&root, &program, folder], |rustc| {
                rustc.args(&flags).env("CHECKED_SKETCH", &main)
            })?;
            if errors.is_empty() && marker.has_sandbox {
                let sandbox = Sandbox::new(&fs::read(&program).map_err(cannot_run)?);
                return sandbox.map(Checks::Sandboxed).map_err(cannot_run);
            }
            let Some(first) = errors.first() else { return Ok(Checks::Native(program)) };
            last = first.sentence();
            if round == 0 && self.error.is_none() {
                let own = own_error(&text, &errors).map(Diagnostic::sentence);
                self.error = draft.unpaired(&errors).or(own);
            }
            if !draft.mend(&text, &errors) {
                break;
            }
        }
        Err(format!("It cannot be built with the checks. {}", self.error.clone().unwrap_or(last)))
    }
}
