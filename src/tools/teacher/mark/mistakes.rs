//! Groups the class's failed checks, so that each mistake is told once.

use super::results::{Remark, StepMark, Student};
use std::cmp::Reverse;
use std::mem::discriminant;
use student_tools::checks::{Failure, Fault, Note};

/// One way in which one step went wrong.
pub struct Mistake<'a> {
    /// At least one. A student has at most one for each step.
    pub cases: Vec<MistakeCase<'a>>,
}

pub struct MistakeCase<'a> {
    /// The student's place in the class.
    pub student: usize,
    /// The step's place in the assignment.
    pub step: usize,
    pub mark: &'a StepMark,
    pub failure: &'a Failure,
}

impl MistakeCase<'_> {
    /// The step earns its mark, but fails on another size of board.
    pub fn is_only_on_other_sizes(&self) -> bool {
        self.mark.failure.is_none()
    }

    /// They fail the same check in the same way. For a wrong result, the hint tells the cause.
    fn is_like(&self, other: &MistakeCase) -> bool {
        let name = |failure: &Failure| failure.check.as_ref().map(|check| check.name.clone());
        let is_wrong_result = matches!(self.failure.fault, Fault::Wrong(_));
        self.step == other.step
            && self.is_only_on_other_sizes() == other.is_only_on_other_sizes()
            && discriminant(&self.failure.fault) == discriminant(&other.failure.fault)
            && name(self.failure) == name(other.failure)
            && (!is_wrong_result || self.failure.hint == other.failure.hint)
    }
}

/// The commonest come first. A step that is not started is no mistake.
pub fn of_class(students: &[Student]) -> Vec<Mistake<'_>> {
    let mut mistakes: Vec<Mistake> = Vec::new();
    for (place, student) in students.iter().enumerate() {
        let Ok(marks) = &student.marks else { continue };
        for (step, mark) in marks.steps.iter().enumerate() {
            let failure = mark.failure.as_ref().or(failure_on_other_size(student, &mark.step));
            let Some(failure) = failure.filter(|_| !mark.is_untouched) else { continue };
            let case = MistakeCase { student: place, step, mark, failure };
            match mistakes.iter_mut().find(|mistake| mistake.cases[0].is_like(&case)) {
                Some(mistake) => mistake.cases.push(case),
                None => mistakes.push(Mistake { cases: vec![case] }),
            }
        }
    }
    mistakes.sort_by_key(|mistake| (Reverse(mistake.cases.len()), mistake.cases[0].step));
    mistakes
}

pub fn failure_on_other_size<'a>(student: &'a Student, step_name: &str) -> Option<&'a Failure> {
    for remark in &student.remarks {
        if let Remark::FromChecks(note) = remark
            && let Note::OtherSize { step, failure } = &**note
            && step == step_name
        {
            return Some(failure);
        }
    }
    None
}
