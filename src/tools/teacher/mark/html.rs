//! Fills in the templates of the teacher's report, a student's feedback and the gallery's index.
//! They escape all that they are given.

use super::gallery::public_name;
use super::student::{Excerpt, StepMark, Student};
use minijinja::{Environment, Value, context};
use std::io;
use student_tools::checks::{Failure, words};
use unicode_normalization::UnicodeNormalization;

const TEMPLATES: [(&str, &str); 5] = [
    ("page.html", include_str!("templates/page.html")),
    ("parts.html", include_str!("templates/parts.html")),
    ("report.html", include_str!("templates/report.html")),
    ("feedback.html", include_str!("templates/feedback.html")),
    ("gallery.html", include_str!("templates/gallery.html")),
];

pub fn report(students: &[Student], steps: &[&str]) -> io::Result<Vec<u8>> {
    let students = Value::from_iter(students.iter().map(student));
    page("report.html", context! { students, steps => Value::from_iter(steps.iter().copied()) })
}

pub fn feedback(own: &Student) -> io::Result<Vec<u8>> {
    page("feedback.html", context! { student => student(own) })
}

/// It is for publishing, so it gets only names.
pub fn gallery(students: &[Student]) -> io::Result<Vec<u8>> {
    let makers = students.iter().filter(|student| !student.pages.is_empty());
    let makers = makers.map(|student| {
        let name = public_name(&student.person);
        let initial = name.chars().find(|it| it.is_alphanumeric()).unwrap_or('?');
        // With its accent apart, an É is sorted as an E.
        let order: String = name.nfd().collect();
        context! { order, name, initial, pages => student.pages.clone() }
    });
    page("gallery.html", context! { makers => Value::from_iter(makers) })
}

fn page(name: &str, values: Value) -> io::Result<Vec<u8>> {
    let mut pages = Environment::new();
    pages.set_loader(|name| Ok(TEMPLATES.iter().find(|it| it.0 == name).map(|it| it.1)));
    let page = pages.get_template(name).and_then(|template| template.render(values));
    page.map(String::into_bytes).map_err(io::Error::other)
}

fn student(student: &Student) -> Value {
    let Student { name, person, owner, .. } = student;
    context! {
        person,
        // What tells two students of one name apart.
        id => if owner.id.is_empty() && name != person { name } else { &owner.id },
        is_late => owner.is_late,
        total => student.total(),
        marks => Value::from_iter(student.marks.iter().map(mark)),
        helpers => Value::from_iter(student.helpers.iter().map(excerpt)),
        notes => student.notes.clone(),
        pages => student.pages.clone(),
    }
}

fn mark(StepMark { step, failure, function, is_untouched }: &StepMark) -> Value {
    let failure = failure.as_ref().map(parts);
    context! { step, failure, function => excerpt(function), is_untouched => *is_untouched }
}

fn parts(failure: &Failure) -> Vec<(&'static str, String)> {
    let mut parts: Vec<_> =
        words::parts(failure).into_iter().map(|part| (part.label, part.text)).collect();
    parts.push(("Key", words::key(failure).join("    ")));
    parts.push(("Hint", failure.hint.clone()));
    parts.retain(|(_, text)| !text.is_empty());
    parts
}

fn excerpt(Excerpt { name, first_line, code }: &Excerpt) -> Value {
    let indent = &code[..code.len() - code.trim_start().len()];
    let lines = code.lines().map(|line| line.strip_prefix(indent).unwrap_or(line));
    context! { name, first_line => *first_line, lines => Value::from_iter(lines) }
}
