//! The marks as a table: for the terminal, and for gradebooks.

use super::site::{self, Owner, Site};
use super::student::Student;
use std::io;

/// A name or a note cannot move the cursor, or break a row.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A mark or a total, unless nothing could be marked.
pub fn shown(student: &Student, number: usize) -> String {
    if student.marks.is_empty() { "-".into() } else { number.to_string() }
}

pub fn table(students: &[Student], steps: &[&str]) -> String {
    let width = students.iter().map(|it| it.person.chars().count()).fold(7, usize::max).min(40);
    let cells = |cell: &dyn Fn(usize) -> String| -> String {
        (0..steps.len()).map(|step| format!("{:>3}", cell(step))).collect()
    };
    let letter = |step: usize| char::from(b'A' + step as u8).to_string();
    let mut text = format!("{:width$}{}  total\n", "student", cells(&letter));
    for student in students {
        let marks = cells(&|step| shown(student, student.has_passed(step).into()));
        let (name, notes) = (printable(&student.person), printable(&student.notes.join(" ")));
        text +=
            format!("{name:width$}{marks}  {:>5}  {notes:.160}", shown(student, student.total()))
                .trim_end();
        text += "\n";
    }
    let key = steps.iter().enumerate().map(|(step, name)| format!("{} {name}", letter(step)));
    format!("{text}\n{}\n", key.collect::<Vec<_>>().join(", "))
}

pub fn marks(students: &[Student], steps: &[&str]) -> io::Result<Vec<u8>> {
    // Excel needs this mark to read "José". Without such a name, it only gets in a script's way.
    let is_ascii = students.iter().all(|it| it.name.is_ascii() && it.person.is_ascii());
    let mut csv = csv::Writer::from_writer(Vec::from(if is_ascii { "" } else { "\u{feff}" }));
    csv.write_record([&["name"], steps, &["total", "student", "id", "late", "note"]].concat())?;
    for student in students {
        let Student { name, person, owner, notes, .. } = student;
        let marks = (0..steps.len()).map(|step| usize::from(student.has_passed(step)));
        let numbers = marks.chain([student.total()]).map(|number| number.to_string());
        let id =
            if site::number(&owner.id).is_some() { owner.id.clone() } else { as_text(&owner.id) };
        let late = if owner.is_late { "yes" } else { "" };
        let rest = [as_text(person), id, late.into(), as_text(&notes.join(" "))];
        csv.write_record([as_text(name)].into_iter().chain(numbers).chain(rest))?;
    }
    csv.into_inner().map_err(io::Error::other)
}

/// The file that Canvas imports. It goes by the ids, and takes a further column for an assignment.
pub fn gradebook(students: &[Student], remarks: &mut Vec<String>) -> io::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["Student", "ID", "Section", "Minesweeper"])?;
    for student in students {
        let Owner { site, person, id, .. } = &student.owner;
        let why = match site {
            _ if student.marks.is_empty() => "it could not be marked",
            Site::Canvas if shares_its_id(student, students) => "another name has the same id",
            Site::Canvas => {
                csv.write_record([&as_text(person), id, "", &student.total().to_string()])?;
                continue;
            }
            Site::AnonymousCanvas => "it is anonymous",
            Site::Moodle | Site::Other => "its name has no Canvas id",
        };
        remarks.push(format!("No mark for {}: {why}.", student.name));
    }
    csv.into_inner().map_err(io::Error::other)
}

pub fn shares_its_id(student: &Student, students: &[Student]) -> bool {
    let Owner { site, id, .. } = &student.owner;
    let same = students.iter().filter(|it| it.owner.site == *site && it.owner.id == *id);
    *site != Site::Other && same.count() > 1
}

/// With a `'` before it, if a spreadsheet would take it for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let name = printable(name);
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = name.contains(|it: char| it.is_ascii_digit())
        && name.chars().all(|it| it.is_ascii_digit() || " .,-/:%$()eE".contains(it));
    let is_truth = ["true", "false"].contains(&name.to_lowercase().as_str());
    if is_formula || is_number || is_truth { format!("'{name}") } else { name }
}
