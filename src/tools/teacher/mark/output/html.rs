//! Fills in the templates of the teacher's report, a student's feedback and the gallery's index.
//! They escape all that they are given.

use super::words::{self, number};
use crate::assignment::Assignment;
use crate::mark::marker::game::public_name;
use crate::mark::results::{Excerpt, GamePage, Identity, Marks, StepMark, Student};
use minijinja::{Environment, Value, context};
use std::io;
use student_tools::checks::{self, Failure};
use unicode_normalization::UnicodeNormalization;

fn template(name: &str) -> Option<&'static str> {
    match name {
        "page.html" => Some(include_str!("templates/page.html")),
        "parts.html" => Some(include_str!("templates/parts.html")),
        "report.html" => Some(include_str!("templates/report.html")),
        "feedback.html" => Some(include_str!("templates/feedback.html")),
        "gallery.html" => Some(include_str!("templates/gallery.html")),
        _ => None,
    }
}

pub fn report(students: &[Student], assignment: &Assignment) -> io::Result<Vec<u8>> {
    let marked: Vec<&Marks> = students.iter().flat_map(|student| &student.marks).collect();
    let mut steps = Vec::new();
    for (index, step) in assignment.steps().iter().enumerate() {
        let passes = marked.iter().filter(|marks| marks.steps[index].failure.is_none()).count();
        steps.push(context! { name => step.name.as_str(), passes });
    }
    let values = context! {
        title => assignment.title.as_str(),
        students => Value::from_iter(students.iter().map(student)),
        steps,
        with_full_marks => marked.iter().filter(|marks| marks.are_full()).count(),
    };
    page("report.html", values)
}

pub fn feedback(own: &Student, assignment: &Assignment) -> io::Result<Vec<u8>> {
    page("feedback.html", context! { title => assignment.title.as_str(), student => student(own) })
}

/// It is for publishing, so it gets only names.
pub fn gallery(students: &[Student]) -> io::Result<Vec<u8>> {
    let mut makers: Vec<&Student> =
        students.iter().filter(|student| !student.games.is_empty()).collect();
    // Not in the order of the download, which can show who was late. With its accent apart, an É
    // is sorted as an E.
    makers.sort_by_cached_key(|maker| {
        let name: String = public_name(&maker.identity.name).to_lowercase().nfd().collect();
        (name, maker.games[0].file_name.clone())
    });
    let makers = makers.into_iter().map(|maker| {
        let name = public_name(&maker.identity.name);
        let initial = name.chars().find(|letter| letter.is_alphanumeric()).unwrap_or('?');
        context! { name, initial, games => games(&maker.games) }
    });
    page("gallery.html", context! { makers => Value::from_iter(makers) })
}

fn page(name: &str, values: Value) -> io::Result<Vec<u8>> {
    let mut environment = Environment::new();
    environment.set_loader(|name| Ok(template(name)));
    let page = environment.get_template(name).and_then(|template| template.render(values));
    page.map(String::into_bytes).map_err(io::Error::other)
}

fn student(student: &Student) -> Value {
    let Identity { submission, name, owner, .. } = &student.identity;
    let no_marks = Marks::default();
    let marks = student.marks.as_ref().unwrap_or(&no_marks);
    context! {
        name,
        // What tells two students of one name apart.
        id => if owner.id.is_empty() && submission != name { submission } else { &owner.id },
        is_late => owner.is_late,
        total => number(marks.total()),
        possible => number(marks.possible()),
        marks => Value::from_iter(marks.steps.iter().map(step_mark)),
        helpers => Value::from_iter(marks.helpers.iter().map(excerpt)),
        notes => words::notes(student),
        games => games(&student.games),
    }
}

fn games(games: &[GamePage]) -> Value {
    let game =
        |game: &GamePage| context! { file => game.file_name.as_str(), is_extra => game.is_extra };
    Value::from_iter(games.iter().map(game))
}

fn step_mark(mark: &StepMark) -> Value {
    context! {
        step => mark.step.as_str(),
        points => number(mark.points()),
        failure => mark.failure.as_ref().map(failure),
        function => excerpt(&mark.function),
        is_untouched => mark.is_untouched,
    }
}

fn failure(failure: &Failure) -> Value {
    let part = |part: checks::words::Part| {
        context! { label => part.label, text => part.text, is_preformatted => part.is_preformatted }
    };
    context! {
        parts => Value::from_iter(checks::words::parts(failure).into_iter().map(part)),
        key => checks::words::key(failure),
        hint => failure.hint.as_str(),
    }
}

fn excerpt(Excerpt { name, first_line, code }: &Excerpt) -> Value {
    let indent = &code[..code.len() - code.trim_start().len()];
    let lines = code.lines().map(|line| line.strip_prefix(indent).unwrap_or(line));
    context! { name, first_line => *first_line, lines => Value::from_iter(lines) }
}
