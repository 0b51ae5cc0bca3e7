//! Marks one sketch.

use super::confine::{self, CHECKS};
use super::mend::Draft;
use super::outline::Outline;
use super::reading;
use super::sandbox::Sandbox;
use super::student::{Excerpt, StepMark, Student};
use super::work::Work;
use crate::tools::ROOT;
use crate::tools::assignment::steps::blank;
use crate::tools::build::{self, Compiler, Target, WASM};
use crate::tools::checks::items::{Item, ItemKind};
use crate::tools::checks::report::{self, Failure};
use crate::tools::checks::watch::{self, Attempt};
use crate::tools::checks::{copy, name_of};
use std::path::Path;
use std::{env, fs};

/// Each failed one takes at least one broken item out.
const MAX_BUILDS: usize = 50;

/// A sketch that is built with the checks. Give it a step.
type Checks = Box<dyn Fn(&str) -> Result<Attempt, String>>;

pub struct Marker<'a> {
    pub compiler: Compiler,
    has_sandbox: bool,
    teachers: Outline,
    starters: Outline,
    steps: &'a [&'static str],
}

impl Marker<'_> {
    pub fn new<'a>(steps: &'a [&'static str]) -> Result<Marker<'a>, String> {
        let code = fs::read_to_string(Path::new(ROOT).join("src/main.rs"));
        let code = code.map_err(|error| format!("Cannot read src/main.rs: {error}."))?;
        let has_sandbox = build::require_wasm().is_ok();
        if !has_sandbox {
            eprintln!(
                "Marking builds and runs the students' code on this computer, with all your \
                 rights.\nTo run it in a sandbox, where it reaches no file, run this once:\n\n    \
                 rustup target add {WASM}\n"
            );
        }
        let target = if has_sandbox { Target::Wasm } else { Target::Native };
        let compiler = Compiler::new(ROOT.as_ref(), target)?;
        // If no starter can be made of it, no step counts as untouched.
        let starters = Outline::new(&blank(&code, steps).unwrap_or_default());
        Ok(Marker { compiler, has_sandbox, teachers: Outline::new(&code), starters, steps })
    }

    /// Marks the teacher's sketch, so that a fault of this computer or project is not the class's.
    pub fn try_out(&self, folder: &Path) -> Result<(), String> {
        let sketch = Work { code: self.teachers.code.clone(), ..Work::default() };
        let mut teacher = Student::default();
        let marking = self.mark(&sketch, folder, &mut teacher);
        for StepMark { step, .. } in teacher.marks.iter().filter(|mark| mark.failure.is_some()) {
            eprintln!("Your own {step} in src/main.rs fails its checks. Have you changed a rule?");
        }
        marking.map_err(|reason| format!("Cannot check your own src/main.rs. {reason}"))
    }

    /// Fills in the marks, helpers and notes. An error is the reason why nothing could be checked.
    pub fn mark(&self, sketch: &Work, folder: &Path, student: &mut Student) -> Result<(), String> {
        let (code, harm) = reading::unpasted(&sketch.code);
        let (shown, sketch) = (Outline::new(&code), Work { code, ..sketch.clone() });
        if sketch.code.trim().is_empty() {
            return Err("The sketch is an empty file.".into());
        } else if self.steps.iter().all(|step| shown.find(&name_of(step)).is_none()) {
            return Err("The sketch has none of the functions of the assignment.".into());
        }
        student.helpers = self.helpers(&sketch, &shown);

        let (work, was_refused) = confine::confined(&sketch, folder);
        let work = work.with_code(|_, code| copy::without_clock_or_window(code));
        let own = Outline::new(&work.code);
        let mut draft = Draft::new(&own, &self.teachers, self.steps);
        let checks = self.build(&mut draft, &work, folder).or_else(|reason| {
            draft.use_teachers_types(self.steps);
            self.build(&mut draft, &work, folder).map_err(|_| reason)
        })?;
        let (mut marks, mut passed) = (Vec::new(), Vec::new());
        for &step in self.steps {
            let item = shown.find(&name_of(step));
            let function = item.map(|item| shown.excerpt(item)).unwrap_or_default();
            let is_untouched = item.is_some_and(|item| self.starters.has_same(&shown, item));
            let mut mark = StepMark { step, failure: None, function, is_untouched };
            mark.failure = check(&draft, &checks, &mark)?;
            passed.extend(mark.failure.is_none().then_some(step));
            marks.push(mark);
        }
        let warnings = report::warnings(&passed, draft.error.is_none(), checks)?;

        // The fault may lie in a function that was given, and that the student has changed.
        let failed = marks.iter_mut().filter(|mark| mark.failure.is_some());
        let failed: Vec<_> = failed.filter(|mark| draft.obstacle(mark.step).is_none()).collect();
        if !failed.is_empty()
            && draft.restore_given(false)
            && let Ok(checks) = self.build(&mut draft, &work, folder)
        {
            for mark in failed {
                mark.failure = check(&draft, &checks, mark)?.and(mark.failure.take());
            }
        }

        let notes = &mut student.notes;
        if was_refused {
            notes.push("It names a file outside the hand-in, which is not read.".into());
        }
        if let Some(error) = harm.or(draft.error.as_deref()) {
            let place = if was_refused { "here" } else { "as handed in" };
            notes.push(format!("It does not compile {place}. {}.", error.trim_end_matches('.')));
        }
        let code: String = sketch.modules().map(|(_, code)| code + "\n").collect();
        if passed.contains(&"mouse_pressed") && !reading::has_recursion(&(code + &sketch.code)) {
            notes.push("`mouse_pressed` works, but has no recursion.".into());
        }
        notes.extend(warnings);
        student.marks = marks;
        Ok(())
    }

    /// What the student has added or changed besides the steps.
    fn helpers(&self, sketch: &Work, own: &Outline) -> Vec<Excerpt> {
        let is_code = |it: &&Item| it.kind == ItemKind::Function || it.name.starts_with("impl ");
        let is_step = |item: &Item| self.steps.iter().any(|step| name_of(step) == item.name);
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
    fn build(&self, draft: &mut Draft, work: &Work, folder: &Path) -> Result<Checks, String> {
        let ending = if self.has_sandbox { ".wasm" } else { env::consts::EXE_SUFFIX };
        let program = folder.join(format!("checked{ending}"));
        let (root, mut last) = (Path::new(ROOT).join(CHECKS).join("checked.rs"), String::new());
        for _ in 0..MAX_BUILDS {
            let text = draft.text();
            let main = work.write(folder, &text);
            let main = main.map_err(|error| format!("Cannot write its copy: {error}."))?;
            let flags = copy::flags(&draft.checked, &folder.join("src"));
            let errors = confine::build(&self.compiler, [&root, &program, folder], |rustc| {
                rustc.args(&flags).env("CHECKED_SKETCH", &main)
            })?;
            if let Some(first) = errors.first() {
                last = first.sentence();
            } else if self.has_sandbox {
                let sandbox = Sandbox::new(&fs::read(&program).map_err(cannot_run)?);
                let sandbox = sandbox.map_err(cannot_run)?;
                return Ok(Box::new(move |step| watch::judge(step, |it| Ok(sandbox.run(it)))));
            } else {
                return Ok(Box::new(move |step| watch::check(&program, step).map_err(cannot_run)));
            }
            if !draft.mend(&text, &errors) {
                break;
            }
        }
        Err(format!("It cannot be built with the checks. {}", draft.error.clone().unwrap_or(last)))
    }
}

fn check(draft: &Draft, checks: &Checks, mark: &StepMark) -> Result<Option<Failure>, String> {
    let Some(obstacle) = draft.obstacle(mark.step) else {
        return Ok(report::failure(&checks(mark.step)?, mark.step, &mark.function.code));
    };
    let tried = format!("To build {} with its checks", mark.step);
    Ok(Some(vec![("Tried", tried), ("Expected", "It compiles.".into()), ("Happened", obstacle)]))
}

fn cannot_run(error: impl std::error::Error) -> String {
    format!("Cannot run its checks: {error}.")
}
