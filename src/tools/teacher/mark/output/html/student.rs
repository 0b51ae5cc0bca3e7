//! One student's section. It holds nothing of any other student.

use super::failure::{explanation, listing, panic_line};
use crate::mark::mistakes::failure_on_other_size;
use crate::mark::output::words::{self, number};
use crate::mark::results::{Excerpt, GamePage, Identity, Marks, Remark, StepMark, Student};
use minijinja::{Value, context};
use student_tools::checks::{Failure, Note};

pub fn section(student: &Student) -> Value {
    let Identity { submission, name, owner, .. } = &student.identity;
    let no_marks = Marks::default();
    let marks = student.awarded().unwrap_or(&no_marks);
    let game =
        |game: &GamePage| context! { file => game.file_name.as_str(), is_extra => game.is_extra };
    let tags = student.remarks.iter().filter_map(|remark| grave_tag(remark, marks));
    context! {
        name,
        // What tells two students of one name apart.
        id => if owner.id.is_empty() && submission != name { submission } else { &owner.id },
        is_late => owner.is_late,
        total => number(marks.total()),
        possible => number(marks.possible()),
        extra => (marks.extra != 0.0).then(|| signed(marks.extra)),
        comment => student.comment.as_str(),
        marks => Value::from_iter(marks.steps.iter().map(|mark| step(mark, student))),
        helpers => Value::from_iter(marks.helpers.iter().map(|own| helper(own, student, marks))),
        notes => words::notes(student),
        tags => Value::from_iter(tags),
        games => Value::from_iter(student.games.iter().map(game)),
    }
}

/// A few words for the table, if the marks do not show what this remark says, and it matters.
pub fn grave_tag(remark: &Remark, marks: &Marks) -> Option<&'static str> {
    match remark {
        Remark::NamesSomeoneElse(_) => Some("another name"),
        Remark::LatestIsMarked { .. } if !marks.are_full() => Some("earlier version"),
        Remark::NamesOutsideFile => Some("outside file"),
        Remark::DoesNotCompile { .. } | Remark::Pasted(_) => Some("does not compile"),
        Remark::NoRecursion => Some("no recursion"),
        Remark::GameHeldBack { .. } => Some("game stops"),
        Remark::FromChecks(note) if marks.are_full() => {
            matches!(**note, Note::GameNotWon { .. }).then_some("game not won")
        }
        _ => None,
    }
}

fn signed(points: f64) -> String {
    format!("{}{}", if points > 0.0 { "+" } else { "−" }, number(points.abs()))
}

fn step(mark: &StepMark, student: &Student) -> Value {
    let noted =
        failure_on_other_size(student, &mark.step).or(game_stop_in(&mark.function, student));
    let failure = mark.failure.as_ref().or(noted);
    let mut advice = Vec::new();
    for note in notes(student) {
        if let Note::FromStep { step, advice: text } = note
            && *step == mark.step
        {
            advice.push(text.clone());
        }
    }
    let kind = if mark.points() >= mark.worth {
        "pass"
    } else if mark.points() > 0.0 {
        "part"
    } else if mark.is_untouched {
        "blank"
    } else {
        "fail"
    };
    context! {
        step => mark.step.as_str(),
        points => number(mark.points()),
        kind,
        is_by_teacher => mark.teachers_points.is_some(),
        is_untouched => mark.is_untouched,
        has_failed => mark.failure.is_some(),
        failure => failure.map(explanation),
        advice,
        function => listing(&mark.function, failure.and_then(panic_line).as_slice()),
    }
}

fn helper(helper: &Excerpt, student: &Student, marks: &Marks) -> Value {
    let game_stop = game_stop_in(helper, student);
    let mut failures: Vec<&Failure> = game_stop.into_iter().collect();
    for mark in &marks.steps {
        failures.extend(mark.failure.as_ref().or(failure_on_other_size(student, &mark.step)));
    }
    if helper.is_module {
        failures.clear();
    }
    let panic_lines: Vec<usize> = failures.into_iter().filter_map(panic_line).collect();
    context! { function => listing(helper, &panic_lines), failure => game_stop.map(explanation) }
}

fn notes(student: &Student) -> impl Iterator<Item = &Note> {
    student.remarks.iter().filter_map(|remark| match remark {
        Remark::FromChecks(note) => Some(&**note),
        _ => None,
    })
}

/// The whole game that has panicked in this function, if one has.
fn game_stop_in<'a>(function: &Excerpt, student: &'a Student) -> Option<&'a Failure> {
    for note in notes(student) {
        if let Note::GameNotWon { failure, .. } = note
            && !function.is_module
            && panic_line(failure).is_some_and(|line| function.lines().contains(&line))
        {
            return Some(failure);
        }
    }
    None
}
