//! The copy of a sketch that is built with the checks, and what has been changed in it.
//!
//! It starts as the student's own. `mend` then *drops* items from it, and for each item that is
//! dropped or missing, the teacher's item of that name is *lent*.

use super::outline::Outline;
use std::collections::{BTreeMap, BTreeSet};
use student_tools::checks::copy::{self, StandIn};
use student_tools::checks::{Step, missing_function};
use student_tools::shared::source::{Item, ItemKind, fields_of, line_ends};

/// No check runs these.
pub const NEVER_LENT: [&str; 2] = ["fn main", "fn play"];
/// `make_postponed_calls` needs this of a game, and gets it from the `run!` in `main`.
const SKETCH_IMPL: &str = "impl minesweeper::__private::Sketch for Game {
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
    pub(super) own: &'a Outline,
    pub(super) teachers: &'a Outline,
    pub(super) steps: &'a [Step],
    /// The first error in the student's own code, as it was handed in.
    pub first_error: Option<String>,
    /// Until this is set, the sketch is as it was handed in.
    pub(super) is_mended: bool,
    /// The student's items that are out, each with the reason.
    pub(super) dropped: BTreeMap<String, String>,
    /// The student's own functions that stay, but only to panic with this reason.
    pub(super) emptied: BTreeMap<String, String>,
    /// The teacher's items that do not fit this sketch, and so are not lent.
    pub(super) unfit: BTreeSet<String>,
    pub(super) stand_ins: Vec<StandIn>,
    /// The steps whose checks are built in.
    pub checked: Vec<&'a Step>,
    /// Each other step, with the error in its checks.
    pub(super) unchecked: BTreeMap<&'a str, String>,
}

impl<'a> Draft<'a> {
    pub fn new(own: &'a Outline, teachers: &'a Outline, steps: &'a [Step]) -> Draft<'a> {
        let checked: Vec<&Step> = steps.iter().collect();
        Draft {
            own,
            teachers,
            steps,
            first_error: None,
            is_mended: false,
            dropped: BTreeMap::new(),
            emptied: BTreeMap::new(),
            unfit: BTreeSet::new(),
            stand_ins: copy::stand_ins(&checked),
            checked,
            unchecked: BTreeMap::new(),
        }
    }

    /// Why a step cannot be checked, if the student's function is not in the draft as written.
    pub fn obstacle(&self, step: &Step) -> Option<String> {
        if let Some(reason) = self.dropped.get(&step.function) {
            return Some(format!("It does not compile. {reason}"));
        }
        if self.needs_loan(&step.function) {
            return Some(missing_function(step, &self.own.items));
        }
        let error = self.unchecked.get(step.name.as_str())?;
        Some(format!("The checks cannot call it: {error}"))
    }

    fn needs_loan(&self, name: &str) -> bool {
        let is_missing = self.own.find(name).is_none() || self.dropped.contains_key(name);
        self.is_mended && is_missing && !self.unfit.contains(name) && !NEVER_LENT.contains(&name)
    }

    pub(super) fn is_lent(&self, item: &Item) -> bool {
        self.needs_loan(&item.name) && self.teachers.find(&item.name).is_some()
    }

    pub(super) fn is_step(&self, item: &Item) -> bool {
        self.checked.iter().any(|step| step.function == item.name)
    }

    /// The copy to build. The student's lines keep their numbers.
    pub fn text(&self) -> String {
        if !self.is_mended {
            return copy::checked(&self.own.bare, &self.checked, &self.stand_ins);
        }
        let mut text = self.what_stays();
        let is_connected = text.contains("run!");
        text += &self.loans();
        if !is_connected {
            text += SKETCH_IMPL;
        }
        copy::checked(&(text + "\n"), &self.checked, &self.stand_ins)
    }

    /// The student's code, without what is dropped or emptied.
    fn what_stays(&self) -> String {
        let mut text = self.own.bare.clone();
        // From the end, so that the items before keep their places.
        for item in self.own.items.iter().rev() {
            let is_missing_bracket = item.range.is_empty();
            let is_bracket = matches!(item.kind, ItemKind::ImplStart | ItemKind::ImplEnd);
            if is_missing_bracket {
                text.insert(item.range.start, '}');
            } else if self.dropped.contains_key(&item.name) && !is_bracket {
                text.replace_range(item.range.clone(), &line_ends(self.own.text_of(item)));
            } else if let Some(reason) = self.emptied.get(&item.name) {
                let body = item.body_start..item.range.end;
                let message = format!("{} does not compile. {reason}", item.name);
                let lines = line_ends(&text[body.clone()]);
                text.replace_range(body, &format!("panic!(\"{{}}\", {message:?}){lines}}}"));
            }
        }
        text
    }

    /// The teacher's imports, and each of the teacher's items that the draft lacks.
    fn loans(&self) -> String {
        let mut imports = String::new();
        let mut loans = String::new();
        for item in &self.teachers.items {
            let text = self.teachers.text_of(item);
            if item.name.starts_with("use ") {
                imports += &text.replacen("use ", "pub use ", 1);
            } else if !item.name.is_empty() && self.needs_loan(&item.name) {
                loans += &match item.name.split_once("::") {
                    Some((_, "setup")) => format!("impl Game {{\n{}\n}}\n", self.fit_setup(text)),
                    Some((owner, _)) => format!("impl {owner} {{\n{text}\n}}\n"),
                    None => format!("{text}\n"),
                };
            }
        }
        // What a `*` brings in gives way to any name that the student has.
        format!("\nmod lent {{\n{imports}}}\nuse lent::*;\n{loans}")
    }

    /// The teacher's `setup`, made to start the student's own fields at their defaults.
    fn fit_setup(&self, setup: &str) -> String {
        let Some((before, after)) = setup.rsplit_once("Game {") else { return setup.into() };
        let given = fields_of("Game", &self.teachers.items, &self.teachers.bare);
        let mut defaults = String::new();
        for field in fields_of("Game", &self.own.items, &self.own.bare) {
            if !given.contains(&field) && !self.needs_loan("struct Game") {
                defaults += &format!("{field}: Default::default(),");
            }
        }
        format!("{before}Game {{ {defaults}{after}")
    }
}
