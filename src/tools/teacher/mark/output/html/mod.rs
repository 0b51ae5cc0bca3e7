//! The teacher's report, a student's feedback and the gallery's index. The code here gathers the
//! values, and `templates` lays them out. The templates escape all that they are given.
//!
//! | File | Gives the values of |
//! |---|---|
//! | `failure` | A failed check with its boards, and a listing with its lit lines. |
//! | `student` | One student's section, in the report and in their feedback. |
//! | `class` | What the report opens with: totals, mistakes, who needs a look, and copies. |
//!
//! | Template | Is |
//! |---|---|
//! | `report.html`, `feedback.html`, `gallery.html` | The three pages. Each extends `page.html`. |
//! | `parts.html`, `marks.css` | What the report and the feedback share. |
//! | `report.css`, `report.js` | What only the report has. |

mod class;
mod failure;
mod student;

use crate::assignment::Assignment;
use crate::mark::marker::game::public_name;
use crate::mark::results::{Marks, Student};
use crate::mark::{copies, mistakes};
use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{Environment, Value, context};
use std::io;
use unicode_normalization::UnicodeNormalization;

fn template(name: &str) -> Option<&'static str> {
    match name {
        "page.html" => Some(include_str!("templates/page.html")),
        "marks.css" => Some(include_str!("templates/marks.css")),
        "parts.html" => Some(include_str!("templates/parts.html")),
        "report.html" => Some(include_str!("templates/report.html")),
        "report.css" => Some(include_str!("templates/report.css")),
        "report.js" => Some(include_str!("templates/report.js")),
        "feedback.html" => Some(include_str!("templates/feedback.html")),
        "gallery.html" => Some(include_str!("templates/gallery.html")),
        _ => None,
    }
}

pub fn report(students: &[Student], assignment: &Assignment) -> io::Result<Vec<u8>> {
    let checked: Vec<&Marks> = students.iter().flat_map(|student| &student.marks).collect();
    let mut steps = Vec::new();
    for (index, step) in assignment.steps().iter().enumerate() {
        let marks = || checked.iter().map(|marks| &marks.steps[index]);
        steps.push(context! {
            name => step.name.as_str(),
            passes => marks().filter(|mark| mark.failure.is_none()).count(),
            not_started => marks().filter(|mark| mark.is_untouched).count(),
        });
    }
    let mistakes = mistakes::of_class(students);
    let copies = copies::find(students, assignment).map_err(io::Error::other)?;
    let values = context! {
        title => assignment.title.as_str(),
        students => Value::from_iter(students.iter().map(student::section)),
        steps,
        totals => class::totals(students),
        mistakes => Value::from_iter(mistakes.iter().map(|found| class::mistake(found, students))),
        looks => class::needing_a_look(students),
        copies => Value::from_iter(copies.iter().map(class::copy_group)),
    };
    page("report.html", values)
}

pub fn feedback(own: &Student, assignment: &Assignment) -> io::Result<Vec<u8>> {
    let title = assignment.title.as_str();
    page("feedback.html", context! { title, student => student::section(own) })
}

/// It is for publishing, so it gets only names and pictures.
pub fn gallery(students: &[Student]) -> io::Result<Vec<u8>> {
    let mut makers: Vec<&Student> =
        students.iter().filter(|student| !student.games.is_empty()).collect();
    // Not in the order of the download, which can show who was late. With its accent apart, an É
    // is sorted as an E.
    makers.sort_by_cached_key(|maker| {
        let name: String = public_name(&maker.identity.name).to_lowercase().nfd().collect();
        (name, maker.games[0].file_name.clone())
    });
    let mut cards = Vec::new();
    for maker in makers {
        for game in &maker.games {
            cards.push(context! {
                name => public_name(&maker.identity.name),
                file => game.file_name.as_str(),
                is_extra => game.is_extra,
                picture => game.picture.as_ref().map(|svg| BASE64_STANDARD.encode(svg)),
            });
        }
    }
    page("gallery.html", context! { cards })
}

fn page(name: &str, values: Value) -> io::Result<Vec<u8>> {
    let mut environment = Environment::new();
    environment.set_loader(|name| Ok(template(name)));
    let page = environment.get_template(name).and_then(|template| template.render(values));
    page.map(String::into_bytes).map_err(io::Error::other)
}
