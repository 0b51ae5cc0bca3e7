//! What the report opens with. A student is given by their place in the class.

use super::failure::{explanation, listing, panic_line};
use super::student::grave_tag;
use crate::mark::copies::CopyGroup;
use crate::mark::mistakes::{Mistake, MistakeCase};
use crate::mark::output::alert::{self, Concern};
use crate::mark::output::words::{self, number};
use crate::mark::results::{Excerpt, Marks, Student};
use minijinja::{Value, context};
use std::slice;
use student_tools::checks::{Failure, Fault};
use student_tools::shared::source::{is_in_name, without_comments, words as words_in};

const MAX_BARS: f64 = 12.0;
/// A shorter part of a name is more likely a variable.
const MIN_NAME_CHARS: usize = 3;

/// The spread of the totals. `None` if no one has a mark.
pub fn totals(students: &[Student]) -> Option<Value> {
    let awarded: Vec<&Marks> = students.iter().filter_map(Student::awarded).collect();
    let possible = awarded.first()?.possible();
    let mut totals: Vec<f64> = awarded.iter().map(|marks| marks.total()).collect();
    totals.sort_by(f64::total_cmp);

    // Each bar counts the totals from its own number up to the next bar's.
    let bar_width = (possible / MAX_BARS).ceil().max(1.0);
    let last_bar = (possible / bar_width) as usize;
    let mut counts = vec![0_usize; last_bar + 1];
    for total in &totals {
        // A sum of decimals may be a hair short.
        counts[((total / bar_width + 1e-9) as usize).min(last_bar)] += 1;
    }
    let most = counts.iter().copied().max().unwrap_or(1);
    let bar = |(index, &count): (usize, &usize)| {
        context! { start => number(index as f64 * bar_width), count, percent => 100 * count / most }
    };
    Some(context! {
        marked => totals.len(),
        median => number((totals[(totals.len() - 1) / 2] + totals[totals.len() / 2]) / 2.0),
        possible => number(possible),
        full => totals.iter().filter(|&&total| total + 1e-9 >= possible).count(),
        bars => Value::from_iter(counts.iter().enumerate().map(bar)),
    })
}

pub fn mistake(mistake: &Mistake, students: &[Student]) -> Value {
    let examples =
        mistake.cases.iter().map(|case| MistakeExample::new(case, &students[case.student]));
    // The shortest is the easiest to project.
    let example = examples.min_by_key(|example| (example.had_name, example.function.code.len()));
    let MistakeExample { function, failure, .. } = example.expect("A mistake has a case");
    let case = &mistake.cases[0];
    context! {
        step => case.mark.step.as_str(),
        step_number => case.step,
        symptom => symptom(&failure.fault),
        check => failure.check.as_ref().map(|check| check.name.as_str()),
        is_only_on_other_sizes => case.is_only_on_other_sizes(),
        students => Value::from_iter(mistake.cases.iter().map(|case| case.student)),
        failure => explanation(&failure),
        function => listing(&function, panic_line(&failure).as_slice()),
    }
}

fn symptom(fault: &Fault) -> &'static str {
    match fault {
        Fault::Wrong(_) => "goes wrong",
        Fault::Panicked(_) => "panics",
        Fault::NeverEnded | Fault::EndlessRecursion => "never ends",
        Fault::TooSlow => "is too slow",
        Fault::StackOverflow => "overflows the stack",
        Fault::OutOfMemory => "runs out of memory",
        Fault::Exited => "ends the program",
        Fault::NotBuilt(_) => "is missing or does not compile",
    }
}

/// A student's mistake without their comments, what they printed, or their name.
struct MistakeExample {
    function: Excerpt,
    failure: Failure,
    /// The name was in the code, and is blotted out.
    had_name: bool,
}

impl MistakeExample {
    fn new(case: &MistakeCase, student: &Student) -> MistakeExample {
        let identity = &student.identity;
        let full_name =
            format!("{} {} {}", identity.name, identity.owner.person, identity.owner.id);
        let full_name = full_name.to_lowercase().replace('_', " ");
        let mut names: Vec<&str> = words_in(&full_name).collect();
        names.retain(|name| name.chars().count() >= MIN_NAME_CHARS);

        let own = &case.mark.function;
        let bare = without_comments(&own.code);
        let code = without_names(&bare, &names);
        let mut failure = Failure { printed: Vec::new(), ..case.failure.clone() };
        match &mut failure.fault {
            Fault::Wrong(happened) => happened.words = without_names(&happened.words, &names),
            Fault::Panicked(panic) => panic.message = without_names(&panic.message, &names),
            Fault::NotBuilt(reason) => *reason = without_names(reason, &names),
            _ => {}
        }
        failure.hint = without_names(&failure.hint, &names);
        let had_name = code != bare;
        MistakeExample { function: Excerpt { code, ..own.clone() }, failure, had_name }
    }
}

/// With "…" for each of these words, which are in lower case, also where `_` joins it to another.
fn without_names(text: &str, names: &[&str]) -> String {
    let is_gap = |letter: char| !is_in_name(letter) || letter == '_';
    let mut blotted = String::new();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        blotted += if names.contains(&word.to_lowercase().as_str()) { "…" } else { word };
        blotted += &piece[word.len()..];
    }
    blotted
}

/// Those with no mark, and then those with a grave remark or a doubtful edit.
pub fn needing_a_look(students: &[Student]) -> Vec<Value> {
    let mut unmarked = Vec::new();
    let mut others = Vec::new();
    for (place, student) in students.iter().enumerate() {
        let reasons = reasons_to_look(student);
        if student.awarded().is_none() {
            unmarked.push(context! { student => place, reasons, has_no_mark => true });
        } else if !reasons.is_empty() {
            others.push(context! { student => place, reasons });
        }
    }
    [unmarked, others].concat()
}

fn reasons_to_look(student: &Student) -> Vec<String> {
    let mut reasons = Vec::new();
    for alert in alert::of_marks(slice::from_ref(student)) {
        match &alert.concern {
            Concern::NotMarked(reason) => reasons.push(words::unmarked(reason)),
            Concern::HandedInAgain | Concern::GuessedEdit => reasons.push(words::alert(&alert)),
            // Each other one comes from a remark.
            _ => {}
        }
    }
    if let Ok(marks) = &student.marks {
        let grave = student.remarks.iter().filter(|remark| grave_tag(remark, marks).is_some());
        reasons.extend(grave.map(words::remark));
    }
    reasons
}

pub fn copy_group(group: &CopyGroup) -> Value {
    let mut members = Vec::new();
    for member in &group.members {
        let functions = member.functions.iter().map(|function| listing(function, &[]));
        members
            .push(context! { student => member.student, functions => Value::from_iter(functions) });
    }
    context! { members }
}
