//! Marks one sketch.

use super::BUILD_PATIENCE;
use super::handin::Work;
use super::mend::{Draft, Outline, own_error};
use super::student::StepMark;
use crate::tools::ROOT;
use crate::tools::build::{self, Compiler, Diagnostic};
use crate::tools::checks::report::{self, Failure};
use crate::tools::checks::{copy, name_of, watch};
use std::path::{Path, PathBuf};
use std::time::Instant;

const CHECKS: &str = "assets/classroom/starter/checks/checked.rs";
/// Each failed one takes at least one broken item out.
const MAX_BUILDS: usize = 50;

pub struct Marker<'a> {
    pub compiler: Compiler,
    pub teachers: Outline,
    pub steps: &'a [&'static str],
}

pub struct Marking {
    /// One for each step.
    pub marks: Vec<StepMark>,
    /// The compiler's first error, if the sketch does not compile as it was handed in.
    pub error: Option<String>,
}

impl Marker<'_> {
    /// An error is the reason why no function could be checked.
    pub fn mark(&self, sketch: &Work, folder: &Path) -> Result<Marking, String> {
        let own = Outline::new(&sketch.code);
        let mut marks: Vec<StepMark> =
            self.steps.iter().map(|it| unmarked(sketch, &own, it)).collect();
        if sketch.code.trim().is_empty() {
            return Err("The sketch is an empty file.".into());
        } else if marks.iter().all(|mark| mark.function.is_none()) {
            return Err("The sketch has none of the functions of the assignment.".into());
        }
        let deadline = Instant::now() + BUILD_PATIENCE;
        let mut job = Job { marker: self, sketch, folder, deadline, error: None };
        let mut draft = Draft::new(&own, &self.teachers, self.steps);
        let program = job.build(&mut draft).or_else(|reason| {
            draft = Draft::new(&own, &self.teachers, self.steps).in_teachers_types();
            job.build(&mut draft).map_err(|_| reason)
        })?;
        let error = job.error.take();
        for (step, mark) in self.steps.iter().zip(&mut marks) {
            mark.failure = check(&draft, &program, step, mark)?;
        }

        // The fault may lie in a function that was given, and that the student has changed.
        let failed = self.steps.iter().zip(&mut marks).filter(|(_, mark)| mark.failure.is_some());
        let failed: Vec<_> = failed.filter(|(step, _)| draft.obstacle(step).is_none()).collect();
        if !failed.is_empty() && draft.restore_given(false) && job.build(&mut draft).is_ok() {
            for (step, mark) in failed {
                if check(&draft, &program, step, mark)?.is_none() {
                    mark.failure = None;
                }
            }
        }
        Ok(Marking { marks, error })
    }
}

fn unmarked(sketch: &Work, own: &Outline, step: &str) -> StepMark {
    let function = own.find(&name_of(step)).map(|item| {
        let before = &sketch.code[..item.range.start];
        let start = before.trim_end_matches([' ', '\t']).len();
        (before.matches('\n').count() + 1, sketch.code[start..item.range.end].into())
    });
    StepMark { failure: None, function }
}

fn check(
    draft: &Draft,
    program: &Path,
    step: &str,
    mark: &StepMark,
) -> Result<Option<Failure>, String> {
    if let Some(obstacle) = draft.obstacle(step) {
        let (tried, expected) = (format!("To build {step} with its checks"), "It compiles.".into());
        return Ok(Some(vec![("Tried", tried), ("Expected", expected), ("Happened", obstacle)]));
    }
    let attempt = watch::check(program, step);
    let attempt = attempt.map_err(|error| format!("Cannot run its checks: {error}."))?;
    Ok(report::failure(&attempt, step, mark.function.as_ref().map_or("", |it| &it.1)))
}

struct Job<'a> {
    marker: &'a Marker<'a>,
    sketch: &'a Work,
    folder: &'a Path,
    deadline: Instant,
    /// The first in the student's own code.
    error: Option<String>,
}

impl Job<'_> {
    /// Mends the draft until it compiles, and returns the program.
    fn build(&mut self, draft: &mut Draft) -> Result<PathBuf, String> {
        let program = self.folder.join(format!("checked{}", std::env::consts::EXE_SUFFIX));
        let root = Path::new(ROOT).join(CHECKS);
        let mut last = String::new();
        for round in 0..MAX_BUILDS {
            let text = draft.text();
            let main = self.sketch.write(self.folder, &text);
            let main = main.map_err(|error| format!("Cannot write its copy: {error}."))?;
            let mut rustc = self.marker.compiler.command(&root, &program);
            rustc.args(copy::flags(&draft.checked, &self.folder.join("src")));
            rustc.env("CHECKED_SKETCH", main).env("CARGO_MANIFEST_DIR", self.folder);
            let errors = build::errors(rustc, self.deadline)?;
            let Some(first) = errors.first() else { return Ok(program) };
            last = first.sentence();
            if round == 0 && self.error.is_none() {
                self.error = own_error(&text, &errors).map(Diagnostic::sentence);
            }
            if !draft.mend(&text, &errors) {
                break;
            }
        }
        Err(format!("It cannot be built with the checks. {}", self.error.clone().unwrap_or(last)))
    }
}
