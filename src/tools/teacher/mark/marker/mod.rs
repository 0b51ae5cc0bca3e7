//! Marks one work. The result depends only on that work, the assignment and this project.
//!
//! It builds the sketch with the checks as wasm, and runs each step's checks in the sandbox. If the
//! sketch does not compile, it takes the broken items out, puts the teacher's in their place, and
//! builds again. So a broken function costs only its own step.
//!
//! | Word | Meaning |
//! |---|---|
//! | item | A function, struct, constant or import. Its name is such as `Game::setup`. |
//! | helper | A function or module that the student has added or changed, and that is no step. |
//! | lend | To put the teacher's item into the draft. A step that is lent earns nothing. |
//! | stand-in | The checks' own right version of a function, used while another step is checked. |
//! | fuel | The sandbox's count of the instructions that the code may still run. |
//!
//! Read this file first, and then:
//!
//! | File | Job |
//! |---|---|
//! | `outline`, `reading` | A sketch's items, and what its text shows without a build. |
//! | `confine` | Takes out what would read a file that is not the student's. |
//! | `compile` | Runs the compiler, within limits of memory and processor time. |
//! | `draft`, `mend` | The copy that is built, and how it is changed until it compiles. |
//! | `sandbox` | Runs the checks, with no way to a file or the network. |
//! | `rehearsal`, `game` | Plays a game in the sandbox; and builds its page for the gallery. |
//! | `guard` | Changes that page's program, so that no code can freeze its tab. |
//! | `game_bar.html` | What that page gets besides: its maker's name, and the way back. |

mod compile;
pub mod confine;
pub mod draft;
pub mod game;
mod guard;
mod mend;
pub mod outline;
pub mod reading;
mod rehearsal;
mod sandbox;

use super::results::{Excerpt, Marks, Remark, StepMark, Unmarked};
use super::work::{ProjectFiles, Work};
use crate::assignment::Assignment;
use crate::assignment::blank::blank;
use crate::root;
use crate::starter::{contents::contents, own_files};
use compile::Compilation;
use draft::Draft;
use outline::Outline;
use sandbox::Sandbox;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use student_tools::build::{Compiler, Diagnostic, Target};
use student_tools::checks::placeholder::is_untouched;
use student_tools::checks::program::{Sources, library_folders};
use student_tools::checks::{Failure, Judge, Note, Step, copy};
use student_tools::files;
use student_tools::shared::check::STACK_BYTES;
use student_tools::shared::source::ItemKind;

/// For one round of mending. Each failed build is answered by a change to the draft.
const MAX_BUILDS: usize = 50;
const MAX_HELPERS: usize = 100;
const COMPILERS_OWN_ERROR: &str = "internal compiler error";

#[derive(Clone)]
pub struct Marker<'a> {
    pub assignment: &'a Assignment,
    pub compiler: Compiler,
    teachers: Outline,
    /// The modules and pictures that the starter has, since many hand in only their `main.rs`.
    pub handed_out: ProjectFiles,
}

/// All that the marker finds out about one work. It is kept for the next run.
#[derive(Serialize, Deserialize)]
pub struct Marking {
    pub marks: Marks,
    pub remarks: Vec<Remark>,
}

impl<'a> Marker<'a> {
    /// Builds the libraries, which takes a while the first time.
    pub fn new(assignment: &'a Assignment) -> Result<Marker<'a>, String> {
        Ok(Marker {
            assignment,
            compiler: Compiler::new(root(), Target::Wasm)?,
            teachers: Outline::new(&assignment.sketch),
            handed_out: handed_out(assignment)?,
        })
    }

    /// The teacher's sketch, with all the files that it names.
    pub fn answer_key(&self) -> Result<Work, String> {
        let mut work = Work { code: self.assignment.sketch.clone(), files: ProjectFiles::new() };
        for path in own_files::named_by(&work.code, root())? {
            let bytes = files::read(&root().join(&path))?;
            work.files.insert(path, bytes);
        }
        Ok(work)
    }

    /// `desk` is a folder to build in. The next work in the same one is built in half the time.
    pub fn mark(&self, handed_in: &Work, desk: &Path) -> Result<Marking, Unmarked> {
        let folder = &desk.join("project");
        clear(folder)?;
        let repaired = reading::repair_pasting(&handed_in.code);
        let work = Work { code: repaired.code, files: handed_in.files.clone() };
        let sketch = Outline::new(&work.code);
        if work.code.trim().is_empty() {
            return Err(Unmarked::EmptySketch);
        }
        if self.assignment.steps().iter().all(|step| sketch.find(&step.function).is_none()) {
            return Err(Unmarked::NoSteps);
        }

        let confined = confine::confine(&work.on_top_of(&self.handed_out), folder);
        let isolated = confined.work.with_code(|_, code| copy::isolated(code));
        let own = Outline::new(&isolated.code);
        let mut examination = Examination {
            marker: self,
            sketch: &sketch,
            isolated: &isolated,
            folder,
            earlier_builds: desk.join("incremental"),
            draft: Draft::new(&own, &self.teachers, self.assignment.steps()),
            notes: Vec::new(),
            error_lines: BTreeSet::new(),
        };
        let steps = examination.mark_steps()?;
        let mut helpers = self.helpers(&work, &sketch);
        for helper in helpers.iter_mut().filter(|helper| !helper.is_module) {
            helper.error_lines = examination.error_lines_in(helper);
        }

        let mut remarks = Vec::new();
        if confined.has_refusal {
            remarks.push(Remark::NamesOutsideFile);
        }
        if let Some(damage) = repaired.damage {
            remarks.push(Remark::Pasted(damage));
        } else if let Some(error) = examination.draft.first_error {
            remarks.push(Remark::DoesNotCompile { error, is_as_handed_in: !confined.has_refusal });
        }
        let can_press =
            steps.iter().any(|mark| mark.step == "mouse_pressed" && mark.failure.is_none());
        if can_press && !reading::has_recursion(&work) {
            remarks.push(Remark::NoRecursion);
        }
        for note in examination.notes {
            remarks.push(Remark::FromChecks(Box::new(note)));
        }
        let public = reading::needlessly_public(&work.on_top_of(&self.handed_out), &self.teachers);
        if !public.is_empty() {
            remarks.push(Remark::NeedlesslyPublic(public));
        }
        let marks = Marks { steps, helpers, extra: 0.0 };
        Ok(Marking { marks, remarks })
    }

    /// What the student has added or changed besides the steps.
    fn helpers(&self, work: &Work, sketch: &Outline) -> Vec<Excerpt> {
        let mut helpers = Vec::new();
        for item in &sketch.items {
            let is_code = item.kind == ItemKind::Function || item.name.starts_with("impl ");
            let is_step = self.assignment.steps().iter().any(|step| step.function == item.name);
            if is_code && !is_step && !self.teachers.has_same_function(sketch, &item.name) {
                helpers.push(sketch.excerpt(item));
            }
            if helpers.len() == MAX_HELPERS {
                break;
            }
        }
        for (path, code) in work.modules() {
            let names = path.with_extension("");
            if names.iter().any(|name| sketch.find(&format!("mod {}", name.display())).is_some()) {
                let name = path.display().to_string();
                helpers.push(Excerpt {
                    name,
                    first_line: 1,
                    code,
                    is_module: true,
                    error_lines: Vec::new(),
                });
            }
        }
        helpers.truncate(MAX_HELPERS);
        helpers
    }
}

/// The building and checking of one work.
struct Examination<'a> {
    marker: &'a Marker<'a>,
    /// As the student sees it.
    sketch: &'a Outline,
    /// As it may be built.
    isolated: &'a Work,
    folder: &'a Path,
    /// Where the compiler keeps what it can use again, which is mostly the harness.
    earlier_builds: PathBuf,
    draft: Draft<'a>,
    notes: Vec<Note>,
    /// The lines of the sketch at which a build has failed.
    error_lines: BTreeSet<usize>,
}

impl<'a> Examination<'a> {
    fn mark_steps(&mut self) -> Result<Vec<StepMark>, Unmarked> {
        let program = self.build_or_start_again()?;
        let judge = self.judge(&program);
        let mut marks = Vec::new();
        for step in self.marker.assignment.steps() {
            let failure = self.check(&judge, step)?;
            if failure.is_none() {
                self.notes.extend(judge.other_sizes(step).map_err(Unmarked::ComputerFault)?);
            }
            marks.push(self.step_mark(step, failure));
        }
        // A whole game would only run into the same endless code, which takes long to stop.
        let has_endless_step =
            marks.iter().flat_map(|mark| &mark.failure).any(|failure| failure.fault.is_endless());
        if self.draft.first_error.is_none() && !has_endless_step {
            self.notes.extend(judge.whole_games().map_err(Unmarked::ComputerFault)?);
        }
        self.retry_with_given_code(&mut marks)?;
        Ok(marks)
    }

    /// A step may have failed only because the student has changed a function that was given.
    fn retry_with_given_code(&mut self, marks: &mut [StepMark]) -> Result<(), Unmarked> {
        let mut failed = Vec::new();
        for (mark, step) in marks.iter_mut().zip(self.marker.assignment.steps()) {
            if mark.failure.is_some() && self.draft.obstacle(step).is_none() {
                failed.push((mark, step));
            }
        }
        if failed.is_empty() || !self.draft.restore_given_bodies() {
            return Ok(());
        }
        let program = match self.build() {
            Ok(program) => program,
            Err(Unmarked::DoesNotBuild(_)) => return Ok(()),
            Err(other) => return Err(other),
        };
        let judge = self.judge(&program);
        for (mark, step) in failed {
            if self.check(&judge, step)?.is_none() {
                mark.failure = None;
            }
        }
        Ok(())
    }

    fn judge<'b>(&self, program: &'b Sandbox) -> Judge<'b>
    where
        'a: 'b,
    {
        Judge { program, checklist: &self.marker.assignment.checklist, sketch: &self.sketch.code }
    }

    fn check(&mut self, judge: &Judge, step: &Step) -> Result<Option<Failure>, Unmarked> {
        match self.draft.obstacle(step) {
            Some(obstacle) => Ok(Some(Failure::not_built(obstacle))),
            None => judge.step(step, &mut self.notes).map_err(Unmarked::ComputerFault),
        }
    }

    fn step_mark(&self, step: &Step, failure: Option<Failure>) -> StepMark {
        let item = self.sketch.find(&step.function);
        let mut function = item.map(|item| self.sketch.excerpt(item)).unwrap_or_default();
        if failure.is_some() {
            function.error_lines = self.error_lines_in(&function);
        }
        StepMark {
            step: step.name.clone(),
            worth: step.points,
            failure,
            function,
            is_untouched: item.is_some_and(|item| is_untouched(&self.sketch.code, item, step)),
            teachers_points: None,
        }
    }

    fn error_lines_in(&self, excerpt: &Excerpt) -> Vec<usize> {
        self.error_lines.range(excerpt.lines()).copied().collect()
    }

    fn build_or_start_again(&mut self) -> Result<Sandbox, Unmarked> {
        match self.build() {
            Err(first_reason @ Unmarked::DoesNotBuild(_)) => {
                self.draft.start_again_with_teachers_types();
                self.build().map_err(|reason| match reason {
                    Unmarked::DoesNotBuild(_) => first_reason,
                    other => other,
                })
            }
            result => result,
        }
    }

    /// Mends the draft until it compiles.
    fn build(&mut self) -> Result<Sandbox, Unmarked> {
        let program = self.folder.join("checked.wasm");
        let mut last_error = String::new();
        for _ in 0..MAX_BUILDS {
            let text = self.draft.text();
            let errors = self.compile(&text, &program)?;
            let Some(error) = errors.first() else {
                let wasm = files::read(&program).map_err(Unmarked::ComputerFault)?;
                return Sandbox::new(&wasm)
                    .map_err(|error| Unmarked::DoesNotBuild(format!("{error}.")));
            };
            last_error = error.sentence();
            let own_errors = errors.iter().filter(|error| error.is_in_sketch());
            self.error_lines.extend(own_errors.map(|error| error.line));
            if !self.draft.mend(&text, &errors) {
                break;
            }
        }
        Err(Unmarked::DoesNotBuild(self.draft.first_error.clone().unwrap_or(last_error)))
    }

    /// If the compiler itself fails, what it has kept of other work may be the cause.
    fn compile(&self, text: &str, program: &Path) -> Result<Vec<Diagnostic>, Unmarked> {
        let result = self.compile_once(text, program);
        let is_compilers_fault = match &result {
            Ok(errors) => errors.iter().any(|error| error.message.contains(COMPILERS_OWN_ERROR)),
            Err(reason) => matches!(reason, Unmarked::CompilerFailed(_)),
        };
        if !is_compilers_fault {
            return result;
        }
        clear(&self.earlier_builds)?;
        self.compile_once(text, program)
    }

    fn compile_once(&self, text: &str, program: &Path) -> Result<Vec<Diagnostic>, Unmarked> {
        let sources = Sources {
            checklist: &self.marker.assignment.checklist,
            steps: &self.draft.checked,
            sketch: text,
            folder: self.folder,
        };
        self.isolated.write(self.folder).map_err(Unmarked::ComputerFault)?;
        sources.write().map_err(Unmarked::ComputerFault)?;
        let mut rustc = self.marker.compiler.command(&sources.root(), program);
        sources.configure(&mut rustc);
        rustc.arg(format!("-Clink-arg=-zstack-size={STACK_BYTES}"));
        // Each core has a student of its own.
        rustc.arg("-Clink-arg=--threads=1");
        // A unit of code is used again only if nothing in it has changed, so each is a small one.
        rustc.arg(format!("-Cincremental={}", self.earlier_builds.display()));
        rustc.arg("-Ccodegen-units=256");
        let library_folders = &library_folders(sources.checklist);
        Compilation { rustc, program, project: self.folder, library_folders }.run()
    }
}

fn clear(folder: &Path) -> Result<(), Unmarked> {
    if !folder.exists() {
        return Ok(());
    }
    let failed = |error| Unmarked::ComputerFault(files::cannot("delete", folder, error));
    fs::remove_dir_all(folder).map_err(failed)
}

/// The starter's files that a sketch can name. The teacher's other ones may give an answer away.
fn handed_out(assignment: &Assignment) -> Result<ProjectFiles, String> {
    let named = own_files::named_by(&blank(&assignment.sketch, &assignment.checklist)?, root())?;
    let mut files = contents(assignment)?;
    files.retain(|path, _| path.starts_with("assets") || named.contains(path));
    Ok(files)
}
