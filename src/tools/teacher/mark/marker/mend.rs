//! Answers the compiler's errors by changing the draft, so that a broken sketch compiles and its
//! sound functions can be checked.

use super::draft::{Draft, NEVER_LENT};
use super::outline::unpaired_from;
use std::collections::BTreeSet;
use std::path::Path;
use student_tools::advice;
use student_tools::build::Diagnostic;
use student_tools::checks::copy::{MAIN, is_in_stand_in};
use student_tools::shared::source::{Item, ItemKind, find_item, items, words};

const CHANGED_SIGNATURE: &str = "Its first line was changed, and a call of it no longer fits.";
const DOES_NOT_FIT: &str = "It does not fit the checks.";

/// An error, and the item of the draft that has it.
#[derive(Clone, Copy)]
struct Blame<'a> {
    item: &'a Item,
    error: &'a Diagnostic,
}

impl Blame<'_> {
    /// Whether the error is in the line that was added to the item for its stand-in.
    fn is_in_stand_in(&self, text: &str) -> bool {
        self.error.is_in_sketch() && is_in_stand_in(text, self.item, self.error.byte)
    }
}

/// A function that the student was given, in both versions.
struct GivenFunction<'a> {
    own: &'a Item,
    own_signature: Vec<String>,
    has_same_signature: bool,
}

impl<'a> Draft<'a> {
    /// Answers the errors in this text of the draft. Returns whether that changed anything.
    pub fn mend(&mut self, text: &str, errors: &[Diagnostic]) -> bool {
        let items = items(text);
        let blames: Vec<Blame> = errors.iter().filter_map(|error| blame(&items, error)).collect();
        // A missing item can cause errors in sound ones, so the first errors are held against none.
        if !self.is_mended {
            let first = blames.iter().find(|blame| !blame.is_in_stand_in(text));
            self.first_error = self.own.unpaired(errors).or(first.map(|at| at.error.sentence()));
            self.begin_mending();
            return true;
        }
        let causes = root_causes(blames);
        if causes.is_empty() {
            return self.leave_out_checks(errors) || self.restore_all_given();
        }
        if self.drop_changed_signatures(text, &causes) {
            return true;
        }
        let before = self.text();
        for cause in causes {
            let name = &cause.item.name;
            if cause.is_in_stand_in(text) {
                self.stand_ins.retain(|stand_in| stand_in.function != *name);
            } else if self.is_lent(cause.item) {
                self.unfit.insert(name.clone());
            } else {
                self.take_out(&name.replace(MAIN, "main"), self.with_advice(cause.error));
            }
        }
        self.text() != before
    }

    /// Lends each given function that the student has changed inside. Returns whether there is one.
    pub fn restore_given_bodies(&mut self) -> bool {
        let mut changed = self.changed_given();
        changed.retain(|function| function.has_same_signature);
        self.drop_all(&changed, DOES_NOT_FIT)
    }

    /// The last resort: only the steps and what the student has added stay, in the teacher's types.
    pub fn start_again_with_teachers_types(&mut self) {
        let first_error = self.first_error.take();
        *self = Draft { first_error, ..Draft::new(self.own, self.teachers, self.steps) };
        self.begin_mending();
        self.restore_all_given();
        for item in self.teachers.items.iter().filter(|item| item.name.starts_with("struct ")) {
            self.dropped.insert(item.name.clone(), String::new());
        }
    }

    fn begin_mending(&mut self) {
        self.is_mended = true;
        for item in self.own.items.iter().filter(|item| !item.is_whole) {
            self.take_out(&item.name, unpaired_from(item));
        }
    }

    /// A function of the student's own is first only emptied: its callers may not need it.
    fn take_out(&mut self, name: &str, reason: String) {
        let is_function = |item: &Item| item.kind == ItemKind::Function && item.has_body();
        let is_helper =
            self.teachers.find(name).is_none() && self.own.find(name).is_some_and(is_function);
        if is_helper && !self.emptied.contains_key(name) {
            self.emptied.insert(name.into(), reason);
        } else {
            self.dropped.entry(name.into()).or_insert(reason);
        }
    }

    fn with_advice(&self, error: &Diagnostic) -> String {
        match advice::for_diagnostic(error, &self.own.code, self.steps) {
            Some(advice) => format!("{}. {}", error.sentence(), advice.sentence()),
            None => error.sentence(),
        }
    }

    /// A function that takes or gives other types than it was given with breaks its callers.
    fn drop_changed_signatures(&mut self, text: &str, causes: &[Blame]) -> bool {
        let mut culprits = self.given_functions();
        culprits.retain(|function| {
            // Any other function may take what the student likes, but it cannot have `&mut self`.
            let is_misfit = if self.is_step(function.own) {
                !function.has_same_signature
            } else {
                function.own_signature[0] == "&mutself"
            };
            is_misfit && causes.iter().any(|cause| self.is_at_call(text, cause, function.own))
        });
        self.drop_all(&culprits, CHANGED_SIGNATURE)
    }

    fn is_at_call(&self, text: &str, cause: &Blame, function: &Item) -> bool {
        let call = format!(".{}(", words(&function.name).last().unwrap_or_default());
        // The teacher's code is sound, so any call in it may be the cause.
        let suspect = if self.is_lent(cause.item) {
            &text[cause.item.range.clone()]
        } else {
            text.lines().nth(cause.error.line.saturating_sub(1)).unwrap_or_default()
        };
        cause.item.name != function.name && suspect.contains(&call)
    }

    /// Leaves out each step whose checks have one of these errors. Returns whether there is one.
    fn leave_out_checks(&mut self, errors: &[Diagnostic]) -> bool {
        let before = self.checked.len();
        for error in errors.iter().filter(|error| error.file.iter().any(|part| part == "steps")) {
            let file_name = error.file.file_stem().unwrap_or_default();
            if let Some(index) = self.checked.iter().position(|step| *file_name == *step.name) {
                let step = self.checked.remove(index);
                self.unchecked.insert(&step.name, error.message.clone());
                self.stand_ins.retain(|stand_in| stand_in.function != step.function);
            }
        }
        self.checked.len() < before
    }

    fn restore_all_given(&mut self) -> bool {
        self.drop_all(&self.changed_given(), DOES_NOT_FIT)
    }

    /// The given functions that the student has changed, and that a check may run.
    fn changed_given(&self) -> Vec<GivenFunction<'a>> {
        let mut functions = self.given_functions();
        functions.retain(|function| {
            let name = function.own.name.as_str();
            let is_run = !NEVER_LENT.contains(&name) && !name.ends_with("::draw");
            is_run
                && !self.is_step(function.own)
                && !self.teachers.has_same_function(self.own, name)
        });
        functions
    }

    /// Each function that both the student and the teacher have.
    fn given_functions(&self) -> Vec<GivenFunction<'a>> {
        let mut functions = Vec::new();
        for teachers in self.teachers.items.iter().filter(|item| item.kind == ItemKind::Function) {
            let Some(own) = self.own.find(&teachers.name) else { continue };
            let own_signature = self.own.signature(own);
            let has_same_signature = own_signature == self.teachers.signature(teachers);
            functions.push(GivenFunction { own, own_signature, has_same_signature });
        }
        functions
    }

    /// Returns whether one more item is out now.
    fn drop_all(&mut self, functions: &[GivenFunction], reason: &str) -> bool {
        let before = self.dropped.len();
        for function in functions {
            self.dropped.entry(function.own.name.clone()).or_insert(reason.into());
            self.is_mended = true;
        }
        self.dropped.len() > before
    }
}

/// An error in another file of the student's is blamed on that file's `mod`.
fn blame<'a>(items: &'a [Item], error: &'a Diagnostic) -> Option<Blame<'a>> {
    let item = if error.is_in_sketch() {
        items.iter().rfind(|item| item.range.start <= error.byte && !item.name.is_empty())?
    } else {
        let module = Path::new(error.file.strip_prefix("src").ok()?.iter().next()?);
        find_item(items, &format!("mod {}", module.file_stem()?.display()))?
    };
    Some(Blame { item, error })
}

/// The errors that no other can have caused, one for each item.
fn root_causes(mut blames: Vec<Blame>) -> Vec<Blame> {
    // After a syntax error, the compiler may skip what follows.
    if let Some(&first) = blames.iter().find(|blame| blame.error.is_syntax()) {
        return vec![first];
    }
    // A broken type, constant or import breaks sound functions, and so does a broken `run!`.
    let is_basis =
        |blame: &Blame| blame.item.kind != ItemKind::Function || blame.item.name.ends_with(MAIN);
    if blames.iter().any(is_basis) {
        blames.retain(is_basis);
    }
    let mut seen = BTreeSet::new();
    blames.retain(|blame| seen.insert(blame.item.name.clone()));
    blames
}
