//! Makes a broken sketch compile, so that its sound functions can be checked. Each item that the
//! compiler refuses is taken out, and the teacher's item of that name is lent in its place.

use crate::source::{without_comments, words};
use crate::tools::build::Diagnostic;
use crate::tools::checks::copy::{MAIN, STAND_IN, blank, copy, stand_ins};
use crate::tools::checks::items::{self, Item, ItemKind};
use crate::tools::checks::name_of;
use std::collections::{BTreeMap, BTreeSet};

/// No check runs these.
const NEVER_LENT: [&str; 2] = ["fn main", "fn play"];
/// `make_postponed_calls` needs this of a game, and gets it from the `run!` in `main`.
const SKETCH: &str = "impl minesweeper::Sketch for Game {
    fn on_new_game(&mut self, _: minesweeper::Settings) {}
    fn on_press(&self, _: i32, _: i32, _: macroquad::input::MouseButton) {}
    fn on_chord(&self, _: i32, _: i32) {}
    fn on_draw(&self, _: &mut minesweeper::Canvas) {}
    fn has_mine_at(&self, _: i32, _: i32) -> bool { false }
    fn neighbors_of(&self, _: i32, _: i32) -> Vec<(i32, i32)> { Vec::new() }
}";

/// A sketch without its comments, and its items.
pub struct Outline {
    text: String,
    pub items: Vec<Item>,
}

impl Outline {
    pub fn new(sketch: &str) -> Outline {
        let text = without_comments(sketch);
        Outline { items: items::items(&text), text }
    }

    pub fn find(&self, name: &str) -> Option<&Item> {
        items::find(&self.items, name)
    }

    fn of(&self, item: &Item) -> &str {
        &self.text[item.range.clone()]
    }

    /// The types that a function takes and gives.
    fn signature(&self, function: &Item) -> Vec<String> {
        let head = &self.text[function.range.start..function.body];
        let result = head.split_once("->").map_or("", |(_, result)| result);
        let types = function.members(&self.text).into_iter().map(|member| member.1);
        types.chain([result.split_whitespace().collect()]).collect()
    }
}

pub struct Draft<'a> {
    own: &'a Outline,
    teachers: &'a Outline,
    /// Until this is set, the sketch is as it was handed in.
    is_mended: bool,
    /// The student's items that are out, each with the reason.
    dropped: BTreeMap<String, String>,
    /// The student's own functions that stay, but only to say that they do not compile.
    emptied: BTreeMap<String, String>,
    /// The teacher's items that do not fit this sketch.
    unfit: BTreeSet<String>,
    stand_ins: Vec<&'static str>,
    /// The steps whose checks are built in.
    pub checked: Vec<&'static str>,
    /// Why the checks of the others do not compile.
    refusals: BTreeMap<&'static str, String>,
}

impl<'a> Draft<'a> {
    pub fn new(own: &'a Outline, teachers: &'a Outline, steps: &[&'static str]) -> Draft<'a> {
        Draft {
            own,
            teachers,
            is_mended: false,
            dropped: BTreeMap::new(),
            emptied: BTreeMap::new(),
            unfit: BTreeSet::new(),
            stand_ins: stand_ins(steps),
            checked: steps.to_vec(),
            refusals: BTreeMap::new(),
        }
    }

    /// Why a step cannot be checked, if the student's function is not in the draft as written.
    pub fn obstacle(&self, step: &str) -> Option<String> {
        let name = name_of(step);
        match (self.dropped.get(&name), self.refusals.get(step)) {
            (Some(reason), _) => Some(format!("It does not compile. {reason}")),
            _ if self.lends(&name) => Some(format!("The sketch has no function {name}.")),
            (None, Some(reason)) => Some(format!("The checks cannot call it: {reason}")),
            (None, None) => None,
        }
    }

    fn lends(&self, name: &str) -> bool {
        let is_missing = self.own.find(name).is_none() || self.dropped.contains_key(name);
        self.is_mended && is_missing && !self.unfit.contains(name) && !NEVER_LENT.contains(&name)
    }

    /// The copy to build. The student's lines keep their numbers.
    pub fn text(&self) -> String {
        let mut text = self.own.text.clone();
        for item in self.own.items.iter().rev().filter(|_| self.is_mended) {
            let body = item.body..item.range.end;
            let is_bracket = matches!(item.kind, ItemKind::ImplStart | ItemKind::ImplEnd);
            if item.range.is_empty() {
                text.insert(item.range.start, '}');
            } else if self.dropped.contains_key(&item.name) && !is_bracket {
                text.replace_range(item.range.clone(), &blank(self.own.of(item)));
            } else if let Some(reason) = self.emptied.get(&item.name) {
                let message = format!("{} does not compile. {reason}", item.name);
                let lines = blank(&text[body.clone()]);
                text.replace_range(body, &format!("panic!(\"{{}}\", {message:?}){lines}}}"));
            }
        }
        if self.is_mended {
            text += &self.loans(&text);
        }
        copy(&text, &self.stand_ins)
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
        let is_connected = ["run!", "Sketch for Game"].iter().any(|it| own.contains(it));
        // What a `*` brings in gives way to any name that the student has.
        let uses = format!("mod lent {{\n{uses}}}\nuse lent::*;");
        format!("\n{uses}\n{loans}{}\n", if is_connected { "" } else { SKETCH })
    }

    /// The teacher's `setup`, which starts the student's own fields at their defaults.
    fn setup(&self, text: &str) -> String {
        let fields = |code: &Outline| code.find("struct Game").map(|it| it.members(&code.text));
        let own = fields(self.own).filter(|_| !self.lends("struct Game")).into_iter().flatten();
        let given = fields(self.teachers).unwrap_or_default();
        let own = own.filter(|field| given.iter().all(|given| given.0 != field.0));
        let own: String = own.map(|field| format!("{}: Default::default(),", field.0)).collect();
        match text.rsplit_once("Game {") {
            Some((before, after)) => format!("{before}Game {{ {own}{after}"),
            None => text.into(),
        }
    }

    /// Answers the errors in this text of the draft. Returns whether that changed anything.
    pub fn mend(&mut self, text: &str, errors: &[Diagnostic]) -> bool {
        // A missing item can cause errors in sound ones, so the first errors are held against none.
        if !self.is_mended {
            self.begin_mending();
            return true;
        }
        let items = items::items(text);
        let faults = errors.iter().filter_map(|error| Some((culprit(&items, error)?, error)));
        let mut faults: Vec<(&Item, &Diagnostic)> = faults.collect();
        // So can a syntax error, after which the compiler may skip what follows.
        if let Some(&first) = faults.iter().find(|(_, error)| error.is_syntax) {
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
            if is_in_stand_in(text, item, error) {
                self.stand_ins.retain(|step| name_of(step) != item.name);
            } else if self.lends(&item.name) && self.teachers.find(&item.name).is_some() {
                self.unfit.insert(item.name.clone());
            } else {
                self.take_out(&item.name.replace(MAIN, "main"), error.sentence());
            }
        }
        self.text() != before
    }

    /// Where a bracket or a quote is amiss, if these errors are of that. The compiler names the
    /// place where it gave up, which is often the end of the file.
    pub fn unpaired(&self, errors: &[Diagnostic]) -> Option<String> {
        let mut errors = errors.iter().filter(|error| error.is_in_sketch());
        errors
            .find(|it| it.message.contains(" delimiter") || it.message.contains("unterminated"))?;
        let mut broken = self.own.items.iter().filter(|item| !item.is_whole);
        let item = broken.find(|item| self.own.of(item).contains(['{', '}', '(', ')', '"']))?;
        Some(unpaired_from(self.own.text[..item.range.start].matches('\n').count() + 1))
    }

    fn begin_mending(&mut self) {
        self.is_mended = true;
        let (mut line, mut counted) = (1, 0);
        for item in self.own.items.iter().filter(|item| !item.is_whole) {
            line += self.own.text[counted..item.range.start].matches('\n').count();
            counted = item.range.start;
            self.take_out(&item.name, unpaired_from(line));
        }
    }

    /// A function of the student's own is first only emptied: its callers may not need it.
    fn take_out(&mut self, name: &str, reason: String) {
        let has_body = |it: &Item| it.kind == ItemKind::Function && it.body < it.range.end;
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
        let before = self.dropped.len();
        for (own, given) in self.given_functions() {
            let name = words(&own.name).last().unwrap_or_default();
            let is_called = faults.iter().any(|(caller, error)| {
                let line = text.lines().nth((error.line as usize).saturating_sub(1));
                let is_lent =
                    self.lends(&caller.name) && self.teachers.find(&caller.name).is_some();
                let place = if is_lent { &text[caller.range.clone()] } else { line.unwrap_or("") };
                caller.name != own.name && place.contains(&format!(".{name}("))
            });
            let is_step = self.checked.iter().any(|step| name_of(step) == own.name);
            let (has, had) = (self.own.signature(own), self.teachers.signature(given));
            // Any other function may take what the student likes, but it cannot have `&mut self`.
            if is_called && if is_step { has != had } else { has[0] == "&mutself" } {
                let reason = "Its first line was changed, and a call of it no longer fits.";
                self.dropped.entry(own.name.clone()).or_insert(reason.into());
            }
        }
        self.dropped.len() > before
    }

    /// The sketch compiles, but the checks do not fit it.
    fn answer_checks(&mut self, errors: &[Diagnostic]) -> bool {
        let before = self.checked.len();
        for error in errors.iter().filter(|error| error.file.iter().any(|part| part == "steps")) {
            let is_there = |step: &&&str| error.file.file_stem() == Some(step.as_ref());
            if let Some(&step) = self.checked.iter().find(is_there) {
                self.refusals.insert(step, error.message.clone());
                self.checked.retain(|it| *it != step);
            }
        }
        self.checked.len() < before || self.restore_given(true)
    }

    /// Puts the teacher's version in place of each function that was given and has been changed.
    /// Returns whether there was one.
    pub fn restore_given(&mut self, whatever_its_types: bool) -> bool {
        let before = self.dropped.len();
        let squeezed = |text: &str| -> String {
            text.split_whitespace().skip_while(|word| *word != "fn").collect()
        };
        for (own, given) in self.given_functions() {
            let is_step = self.checked.iter().any(|step| name_of(step) == own.name);
            let is_run = !NEVER_LENT.contains(&own.name.as_str()) && !own.name.ends_with("::draw");
            let is_changed = squeezed(self.own.of(own)) != squeezed(self.teachers.of(given));
            let fits =
                whatever_its_types || self.own.signature(own) == self.teachers.signature(given);
            if !is_step && is_run && is_changed && fits {
                self.dropped
                    .entry(own.name.clone())
                    .or_insert("It does not fit the checks.".into());
            }
        }
        self.is_mended |= self.dropped.len() > before;
        self.dropped.len() > before
    }

    /// The last resort: only the steps and what the student has added stay, in the teacher's types.
    pub fn in_teachers_types(mut self) -> Draft<'a> {
        self.begin_mending();
        self.restore_given(true);
        for item in self.teachers.items.iter().filter(|item| item.name.starts_with("struct ")) {
            self.dropped.insert(item.name.clone(), String::new());
        }
        self
    }

    /// The student's and the teacher's version of each function that both have.
    fn given_functions(&self) -> Vec<(&'a Item, &'a Item)> {
        let functions = self.teachers.items.iter().filter(|item| item.kind == ItemKind::Function);
        functions.filter_map(|given| Some((self.own.find(&given.name)?, given))).collect()
    }
}

fn unpaired_from(line: usize) -> String {
    format!("From line {line} on, its brackets or quotes do not pair up.")
}

/// The item that an error is in. For one in another file of the student's, that is its `mod`.
fn culprit<'a>(items: &'a [Item], error: &Diagnostic) -> Option<&'a Item> {
    if error.is_in_sketch() {
        return items.iter().rfind(|item| item.range.start <= error.byte && !item.name.is_empty());
    }
    let module = std::path::Path::new(error.file.strip_prefix("src").ok()?.iter().next()?);
    items::find(items, &format!("mod {}", module.file_stem()?.display()))
}

fn is_in_stand_in(text: &str, item: &Item, error: &Diagnostic) -> bool {
    let after = text.get(error.byte..item.range.end).unwrap_or_default();
    error.is_in_sketch() && error.byte >= item.body && after.contains(STAND_IN)
}

/// The first of these errors that is in the student's own code.
pub fn own_error<'a>(text: &str, errors: &'a [Diagnostic]) -> Option<&'a Diagnostic> {
    let items = items::items(text);
    let is_own =
        |it: &&Diagnostic| culprit(&items, it).is_some_and(|item| !is_in_stand_in(text, item, it));
    errors.iter().find(is_own)
}
