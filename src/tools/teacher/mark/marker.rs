//! Marks one sketch.

use super::confine;
use super::mend::Draft;
use super::outline::Outline;
use super::reading;
use super::sandbox::Sandbox;
use super::student::{Excerpt, StepMark, Student};
use super::work::Work;
use crate::assignment::{Assignment, answer_key, blank::blank};
use crate::root;
use std::fs;
use std::path::Path;
use student_tools::build::{Compiler, Target};
use student_tools::checks::placeholder::is_untouched;
use student_tools::checks::program::Sources;
use student_tools::checks::{
    Checklist, Failure, Judge, Note, Results, Step, StepResult, copy, words,
};
use student_tools::shared::check::STACK_BYTES;
use student_tools::shared::source::{Item, ItemKind};

/// Each failed one takes at least one broken item out.
const MAX_BUILDS: usize = 50;

pub struct Marker<'a> {
    pub compiler: Compiler,
    teachers: Outline,
    assignment: &'a Assignment,
    checklist: &'a Checklist,
    steps: &'a [Step],
}

impl Marker<'_> {
    pub fn new(assignment: &Assignment) -> Result<Marker<'_>, String> {
        Ok(Marker {
            compiler: Compiler::new(root(), Target::Wasm)?,
            teachers: Outline::new(&assignment.sketch),
            assignment,
            checklist: &assignment.checklist,
            steps: assignment.steps(),
        })
    }

    /// Marks the teacher's sketch and the blank one, so that a fault of this computer or of the
    /// assignment is not the class's.
    pub fn try_out(&self, folder: &Path) -> Result<(), String> {
        let results = |code: String| {
            let mut student = Student::default();
            let marking = self.mark(&Work { code, ..Work::default() }, folder, &mut student);
            marking.map_err(|reason| format!("Cannot check your own src/main.rs. {reason}"))?;
            let result = |mark: StepMark| StepResult { step: mark.step, failure: mark.failure };
            let steps = student.marks.into_iter().map(result).collect();
            Ok::<Results, String>(Results { steps, notes: Vec::new() })
        };
        answer_key::require_all_pass(self.assignment, &results(self.teachers.code.clone())?)?;
        answer_key::require_none_pass(&results(blank(&self.teachers.code, self.checklist)?)?)
    }

    /// Fills in the marks, helpers and notes. An error is the reason why nothing could be checked.
    pub fn mark(&self, sketch: &Work, folder: &Path, student: &mut Student) -> Result<(), String> {
        let (code, harm) = reading::unpasted(&sketch.code);
        let (shown, sketch) = (Outline::new(&code), Work { code, ..sketch.clone() });
        if sketch.code.trim().is_empty() {
            return Err("The sketch is an empty file.".into());
        } else if self.steps.iter().all(|step| shown.find(&step.function).is_none()) {
            return Err("The sketch has none of the functions of the assignment.".into());
        }
        student.helpers = self.helpers(&sketch, &shown);

        let (work, was_refused) = confine::confined(&sketch, folder);
        let work = work.with_code(|_, code| copy::isolated(code));
        let own = Outline::new(&work.code);
        let mut draft = Draft::new(&own, &self.teachers, self.steps);
        let checks = self.build(&mut draft, &work, folder).or_else(|reason| {
            draft.use_teachers_types();
            self.build(&mut draft, &work, folder).map_err(|_| reason)
        })?;
        let judge = |program| Judge { program, checklist: self.checklist, sketch: &shown.code };
        let mut marks = Vec::new();
        let mut advice = Vec::new();
        for step in self.steps {
            let item = shown.find(&step.function);
            let failure = check(&draft, &judge(&checks), step, &mut advice)?;
            if failure.is_none() {
                advice.extend(judge(&checks).other_sizes(step)?);
            }
            marks.push(StepMark {
                step: step.name.clone(),
                failure,
                function: item.map(|item| shown.excerpt(item)).unwrap_or_default(),
                is_untouched: item.is_some_and(|item| is_untouched(&shown.code, item, step)),
            });
        }
        if draft.error.is_none() {
            advice.extend(judge(&checks).whole_games()?);
        }

        // The fault may lie in a function that was given, and that the student has changed.
        let failed = marks.iter_mut().zip(self.steps).filter(|(mark, _)| mark.failure.is_some());
        let failed: Vec<_> = failed.filter(|(_, step)| draft.obstacle(step).is_none()).collect();
        if !failed.is_empty()
            && draft.restore_given(false)
            && let Ok(checks) = self.build(&mut draft, &work, folder)
        {
            let judge = Judge { program: &checks, checklist: self.checklist, sketch: &shown.code };
            for (mark, step) in failed {
                mark.failure = check(&draft, &judge, step, &mut advice)?.and(mark.failure.take());
            }
        }
        let is_done = |name| marks.iter().any(|mark| mark.step == name && mark.failure.is_none());

        let notes = &mut student.notes;
        if was_refused {
            notes.push("It names a file outside the hand-in, which is not read.".into());
        }
        if let Some(error) = harm.or(draft.error.as_deref()) {
            let place = if was_refused { "here" } else { "as handed in" };
            notes.push(format!("It does not compile {place}. {}.", error.trim_end_matches('.')));
        }
        let code: String = sketch.modules().map(|(_, code)| code + "\n").collect();
        if is_done("mouse_pressed") && !reading::has_recursion(&(code + &sketch.code)) {
            notes.push("`mouse_pressed` works, but has no recursion.".into());
        }
        notes.extend(advice.iter().map(words::note));
        student.marks = marks;
        Ok(())
    }

    /// What the student has added or changed besides the steps.
    fn helpers(&self, sketch: &Work, own: &Outline) -> Vec<Excerpt> {
        let is_code = |it: &&Item| it.kind == ItemKind::Function || it.name.starts_with("impl ");
        let is_step = |item: &Item| self.steps.iter().any(|step| step.function == item.name);
        let added = own.items.iter().filter(is_code);
        let added = added.filter(|item| !is_step(item) && !self.teachers.has_same(own, item));
        let modules = sketch.modules().filter_map(|(path, code)| {
            let names = path.with_extension("");
            names.iter().find_map(|name| own.find(&format!("mod {}", name.display())))?;
            Some(Excerpt { name: path.display().to_string(), first_line: 1, code })
        });
        added.map(|item| own.excerpt(item)).chain(modules).take(100).collect()
    }

    /// Mends the draft until it compiles.
    fn build(&self, draft: &mut Draft, work: &Work, folder: &Path) -> Result<Sandbox, String> {
        let program = folder.join("checked.wasm");
        let mut last = String::new();
        for _ in 0..MAX_BUILDS {
            let text = draft.text();
            work.write(folder, &text)
                .map_err(|error| format!("Cannot write its copy: {error}."))?;
            let steps = draft.checked.clone();
            let sources =
                Sources { checklist: self.checklist, steps: &steps, sketch: &text, folder };
            sources.write()?;
            let paths = [&sources.root(), &program, folder];
            let errors =
                confine::build(&self.compiler, paths, &sources.library_folders(), |rustc| {
                    sources.configure(rustc.arg(format!("-Clink-arg=-zstack-size={STACK_BYTES}")));
                })?;
            let Some(first) = errors.first() else {
                return Sandbox::new(&fs::read(&program).map_err(cannot_run)?).map_err(cannot_run);
            };
            last = first.sentence();
            if !draft.mend(&text, &errors) {
                break;
            }
        }
        Err(format!("It cannot be built with the checks. {}", draft.error.clone().unwrap_or(last)))
    }
}

fn check(
    draft: &Draft,
    judge: &Judge,
    step: &Step,
    notes: &mut Vec<Note>,
) -> Result<Option<Failure>, String> {
    match draft.obstacle(step) {
        Some(obstacle) => Ok(Some(Failure::not_built(obstacle))),
        None => judge.step(step, notes),
    }
}

fn cannot_run(error: impl std::error::Error) -> String {
    format!("Cannot run its checks: {error}.")
}
