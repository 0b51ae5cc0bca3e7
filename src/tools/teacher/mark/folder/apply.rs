//! Lays the teacher's edits over the marks of the checks.

use super::reader::is_same_mark;
use super::record::RecordedStudent;
use crate::assignment::Assignment;
use crate::mark::results::{Marks, StepMark, Student};
use student_tools::checks::Failure;

pub fn apply(recorded: &RecordedStudent, student: &mut Student, assignment: &Assignment) {
    let mut edits = recorded.edits.clone();
    // A folder without a record shows a new upload only by its name.
    if edits.version.is_empty() {
        let is_same_upload = recorded.submission == student.identity.submission;
        let version = if is_same_upload { &student.identity.version } else { &recorded.submission };
        edits.version = version.clone();
    }
    if edits.is_guessed {
        for mark in student.marks.iter().flat_map(|marks| &marks.steps) {
            if is_same_mark(edits.points.get(&mark.step).copied(), Some(mark.checks_points())) {
                edits.points.remove(&mark.step);
            }
        }
    }

    let has_points = assignment.steps().iter().any(|step| edits.points.contains_key(&step.name));
    let has_marks = has_points || edits.extra.is_some();
    if student.marks.is_ok() || !recorded.points.is_empty() {
        edits.are_corrections = has_marks;
    }
    if student.marks.is_err() && has_marks && !edits.are_corrections {
        student.by_hand = Some(unchecked(assignment));
    }
    if let Some(marks) = student.marks.as_mut().ok().or(student.by_hand.as_mut()) {
        marks.extra = edits.extra.unwrap_or_default();
        for mark in &mut marks.steps {
            mark.teachers_points = edits.points.get(&mark.step).copied();
        }
    }
    student.comment = edits.comment.clone();
    student.edits = edits;
}

/// No step earns a point, until the teacher gives it one.
fn unchecked(assignment: &Assignment) -> Marks {
    let mut marks = Marks::default();
    for step in assignment.steps() {
        marks.steps.push(StepMark {
            step: step.name.clone(),
            worth: step.points,
            failure: Some(Failure::not_built("It was not checked.".into())),
            ..StepMark::default()
        });
    }
    marks
}
