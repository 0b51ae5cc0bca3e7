//! Makes a broken sketch compile, so that its sound functions can be checked. Each item that the
//! compiler refuses is taken out, and the teacher's item of that name is lent in its place.

use super::outline::{Outline, unpaired_from};
use std::collections::{BTreeMap, BTreeSet};
use student_tools::advice;
use student_tools::build::Diagnostic;
use student_tools::checks::copy::{self, MAIN, StandIn, is_in_stand_in};
use student_tools::checks::{Step, missing_function};
use student_tools::shared::source::{
    Item, ItemKind, fields_of, find_item, items, line_ends, words,
};

/// No check runs these.
const NEVER_LENT: [&str; 2] = ["fn main", "fn play"];
/// `make_postponed_calls` needs this of a game, and gets it from the `run!` in `main`.
const SKETCH: &str = "impl minesweeper::__private::Sketch for Game {
    fn on_new_game(&mut self, _: minesweeper::Settings) {}
    fn on_press(&self, _: i32, _: i32, _: macroquad::input::MouseButton) {}
    fn on_chord(&self, _: i32, _: i32) {}
    fn on_postponed_call(&self, _: i32, _: i32) {}
    fn has_function(&self, _: &str) -> bool { false }
    fn on_key(&self, _: char) -> bool { false }
    fn on_click(&self, _: f64, _: f64, _: macroquad::input::MouseButton) -> bool { false }
    fn on_second(&self, _: i32) {}
    fn status(&self) -> minesweeper::__private::Status { Default::default() }
    fn tile_at(&self, _: i32, _: i32) -> minesweeper::Tile { minesweeper::Tile::Covered }
    fn has_mine_at(&self, _: i32, _: i32) -> bool { false }
    fn neighbors_of(&self, _: i32, _: i32) -> Vec<(i32, i32)> { Vec::new() }
    fn memory_of(&self, _: i32, _: i32) -> std::ops::Range<usize> { 0..0 }
    fn spare(&self, _: minesweeper::Settings) -> Box<dyn minesweeper::__private::Sketch> { unreachable!() }
}";

pub struct Draft<'a> {
    own: &'a Outline,
    teachers: &'a Outline,
    steps: &'a [Step],
    /// The first error in the student's own code, as it was handed in.
    pub error: Option<String>,
    /// Until this is set, the sketch is as it was handed in.
    is_mended: bool,
    /// The student's items that are out, each with the reason.
    dropped: BTreeMap<String, String>,
    /// The student's own functions that stay, but only to say that they do not compile.
    emptied: BTreeMap<String, String>,
    /// The teacher's items that do not fit this sketch.
    unfit: BTreeSet<String>,
    stand_ins: Vec<StandIn>,
    /// The steps whose checks are built in.
    pub checked: Vec<&'a Step>,
    /// Why the checks of the others do not compile.
    refusals: BTreeMap<&'a str, String>,
}

impl<'a> Draft<'a> {
    pub fn new(own: &'a Outline, teachers: &'a Outline, steps: &'a [Step]) -> Draft<'a> {
        let checked: Vec<&Step> = steps.iter().collect();
        Draft {
            own,
            teachers,
            steps,
            error: None,
            is_mended: false,
            dropped: BTreeMap::new(),
            emptied: BTreeMap::new(),
            unfit: BTreeSet::new(),
            stand_ins: copy::stand_ins(&checked),
            checked,
            refusals: BTreeMap::new(),
        }
    }

    /// Why a step cannot be checked, if the student's function is not in the draft as written.
    pub fn obstacle(&self, step: &Step) -> Option<String> {
        match (self.dropped.get(&step.function), self.refusals.get(step.name.as_str())) {
            (Some(reason), _) => Some(format!("It does not compile. {reason}")),
            _ if self.lends(&step.function) => Some(missing_function(step, &self.own.items)),
            (None, Some(reason)) => Some(format!("The checks cannot call it: {reason}")),
            (None, None) => None,
        }
    }

    fn lends(&self, name: &str) -> bool {
        let is_missing = self.own.find(name).is_none() || self.dropped.contains_key(name);
        self.is_mended && is_missing && !self.unfit.contains(name) && !NEVER_LENT.contains(&name)
    }

    fn is_lent(&self, item: &Item) -> bool {
        self.lends(&item.name) && self.teachers.find(&item.name).is_some()
    }

    fn is_step(&self, item: &Item) -> bool {
        self.checked.iter().any(|step| step.function == item.name)
    }

    /// The copy to build. The student's lines keep their numbers.
    pub fn text(&self) -> String {
        let mut text = self.own.text.clone();
        for item in self.own.items.iter().rev().filter(|_| self.is_mended) {
            let body = item.body_start..item.range.end;
            let is_bracket = matches!(item.kind, ItemKind::ImplStart | ItemKind::ImplEnd);
            if item.range.is_empty() {
                text.insert(item.range.start, '}');
            } else if self.dropped.contains_key(&item.name) && !is_bracket {
                text.replace_range(item.range.clone(), &line_ends(self.own.of(item)));
            } else if let Some(reason) = self.emptied.get(&item.name) {
                let message = format!("{} does not compile. {reason}", item.name);
                let lines = line_ends(&text[body.clone()]);
                text.replace_range(body, &format!("panic!(\"{{}}\", {message:?}){lines}}}"));
            }
        }
        if self.is_mended {
            text += &self.loans(&text);
        }
        copy::checked(&text, &self.checked, &self.stand_ins)
    }

    fn loans(&self, own: &str) -> String {
        let (mut uses, mut loans) = (String::new(), String::new());
        for item in &self.teachers.items {
            let text = self.teachers.of(item);
            match item.name.split_once("::") {
                _ if item.name.starts_with("use ") => uses += &text.replacen("use ", "pub use ", 1),
                _ if item.name.is_empty() || !self.lends(&item.name) => {}
                Some((_, "setup")) => loans += &format!("impl Game {{\n{}\n}}\n", self.setup(text)),
                Some((owner, _)) => loans += &format!("impl {owner} {{\n{text}\n}}\n"),
                None => loans += &format!("{text}\n"),
            }
        }
        let is_connected = own.contains("run!");
        // What a `*` brings in gives way to any name that the student has.
        let uses = format!("mod lent {{\n{uses}}}\nuse lent::*;");
        format!("\n{uses}\n{loans}{}\n", if is_connected { "" } else { SKETCH })
    }

    /// The teacher's `setup`, which starts the student's own fields at their defaults.
    fn setup(&self, text: &str) -> String {
        let given = fields_of("Game", &self.teachers.items, &self.teachers.text);
        let mut own = fields_of("Game", &self.own.items, &self.own.text);
        own.retain(|name| !given.contains(name) && !self.lends("struct Game"));
        let own: String = own.iter().map(|name| format!("{name}: Default::default(),")).collect();
        match text.rsplit_once("Game {") {
            Some((before, after)) => format!("{before}Game {{ {own}{after}"),
            None => text.into(),
        }
    }

    /// Answers the errors in this text of the draft. Returns whether that changed anything.
    pub fn mend(&mut self, text: &str, errors: &[Diagnostic]) -> bool {
        let items = items(text);
        // A missing item can cause errors in sound ones, so the first errors are held against none.
        if !self.is_mended {
            let is_own = |error: &&Diagnostic| {
                culprit(&items, error).is_some_and(|item| !is_stand_ins(text, item, error))
            };
            let first = errors.iter().find(is_own).map(Diagnostic::sentence);
            self.error = self.own.unpaired(errors).or(first);
            self.begin_mending();
            return true;
        }
        let faults = errors.iter().filter_map(|error| Some((culprit(&items, error)?, error)));
        let mut faults: Vec<(&Item, &Diagnostic)> = faults.collect();
        // So can a syntax error, after which the compiler may skip what follows.
        if let Some(&first) = faults.iter().find(|(_, error)| error.is_syntax()) {
            faults = vec![first];
        }
        // So can a broken type, constant or import, and a broken `run!`.
        let is_basis = |item: &Item| item.kind != ItemKind::Function || item.name.ends_with(MAIN);
        if faults.iter().any(|(item, _)| is_basis(item)) {
            faults.retain(|(item, _)| is_basis(item));
        }
        let mut answered = BTreeSet::new();
        faults.retain(|(item, _)| answered.insert(&item.name));
        if faults.is_empty() {
            return self.answer_checks(errors);
        }
        if self.drop_changed_signatures(text, &faults) {
            return true;
        }
        let before = self.text();
        for (item, error) in faults {
            if is_stand_ins(text, item, error) {
                self.stand_ins.retain(|stand_in| stand_in.function != item.name);
            } else if self.is_lent(item) {
                self.unfit.insert(item.name.clone());
            } else {
                self.take_out(&item.name.replace(MAIN, "main"), self.with_advice(error));
            }
        }
        self.text() != before
    }

    fn with_advice(&self, error: &Diagnostic) -> String {
        match advice::for_diagnostic(error, &self.own.code, self.steps) {
            Some(advice) => format!("{}. {}", error.sentence(), advice.sentence()),
            None => error.sentence(),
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
        let has_body = |it: &Item| it.kind == ItemKind::Function && it.has_body();
        let is_helper =
            self.teachers.find(name).is_none() && self.own.find(name).is_some_and(has_body);
        if is_helper && !self.emptied.contains_key(name) {
            self.emptied.insert(name.into(), reason);
        } else {
            self.dropped.entry(name.into()).or_insert(reason);
        }
    }

    /// A function that takes or gives other types than it was given with breaks its callers.
    fn drop_changed_signatures(&mut self, text: &str, faults: &[(&Item, &Diagnostic)]) -> bool {
        let reason = "Its first line was changed, and a call of it no longer fits.";
        self.drop_given(reason, |draft, own, given| {
            let call = format!(".{}(", words(&own.name).last().unwrap_or_default());
            let is_called = faults.iter().any(|(caller, error)| {
                let line = text.lines().nth(error.line.saturating_sub(1)).unwrap_or("");
                let place = if draft.is_lent(caller) { &text[caller.range.clone()] } else { line };
                caller.name != own.name && place.contains(&call)
            });
            let (has, had) = (draft.own.signature(own), draft.teachers.signature(given));
            // Any other function may take what the student likes, but it cannot have `&mut self`.
            is_called && if draft.is_step(own) { has != had } else { has[0] == "&mutself" }
        })
    }

    /// The sketch compiles, but the checks do not fit it.
    fn answer_checks(&mut self, errors: &[Diagnostic]) -> bool {
        let before = self.checked.len();
        for error in errors.iter().filter(|error| error.file.iter().any(|part| part == "steps")) {
            let is_there = |step: &&&Step| error.file.file_stem() == Some(step.name.as_ref());
            if let Some(&step) = self.checked.iter().find(is_there) {
                self.refusals.insert(&step.name, error.message.clone());
                self.checked.retain(|it| it.name != step.name);
                self.stand_ins.retain(|stand_in| stand_in.function != step.function);
            }
        }
        self.checked.len() < before || self.restore_given(true)
    }

    /// Puts the teacher's version in place of each function that was given and has been changed.
    /// Returns whether there was one.
    pub fn restore_given(&mut self, whatever_its_types: bool) -> bool {
        self.drop_given("It does not fit the checks.", |draft, own, given| {
            let is_run = !NEVER_LENT.contains(&own.name.as_str()) && !own.name.ends_with("::draw");
            let is_changed = !draft.teachers.has_same(draft.own, own);
            let fits = draft.own.signature(own) == draft.teachers.signature(given);
            !draft.is_step(own) && is_run && is_changed && (fits || whatever_its_types)
        })
    }

    /// The last resort: only the steps and what the student has added stay, in the teacher's types.
    pub fn use_teachers_types(&mut self) {
        *self =
            Draft { error: self.error.take(), ..Draft::new(self.own, self.teachers, self.steps) };
        self.begin_mending();
        self.restore_given(true);
        for item in self.teachers.items.iter().filter(|item| item.name.starts_with("struct ")) {
            self.dropped.insert(item.name.clone(), String::new());
        }
    }

    /// `is_bad` gets the student's and the teacher's version of each function that both have.
    /// Returns whether one more is out now.
    fn drop_given(&mut self, reason: &str, is_bad: impl Fn(&Draft, &Item, &Item) -> bool) -> bool {
        let before = self.dropped.len();
        for given in self.teachers.items.iter().filter(|item| item.kind == ItemKind::Function) {
            if self.own.find(&given.name).is_some_and(|own| is_bad(self, own, given)) {
                self.dropped.entry(given.name.clone()).or_insert(reason.into());
                self.is_mended = true;
            }
        }
        self.dropped.len() > before
    }
}

/// The item that an error is in. For one in another file of the student's, that is its `mod`.
fn culprit<'a>(items: &'a [Item], error: &Diagnostic) -> Option<&'a Item> {
    if error.is_in_sketch() {
        return items.iter().rfind(|item| item.range.start <= error.byte && !item.name.is_empty());
    }
    let module = std::path::Path::new(error.file.strip_prefix("src").ok()?.iter().next()?);
    find_item(items, &format!("mod {}", module.file_stem()?.display()))
}

fn is_stand_ins(text: &str, item: &Item, error: &Diagnostic) -> bool {
    error.is_in_sketch() && is_in_stand_in(text, item, error.byte)
}
