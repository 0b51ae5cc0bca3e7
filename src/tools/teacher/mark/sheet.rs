//! The marks as a table: for the terminal, and for gradebooks.

use super::site::{self, Owner, Site};
use super::student::Student;
use std::io;

/// Excel needs this at the start of a file to read "José".
pub const UTF8_MARK: &str = "\u{feff}";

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
        let total = shown(student, student.total());
        let more = if notes.chars().count() > 160 { "…" } else { "" };
        text += format!("{name:width$}{marks}  {total:>5}  {notes:.160}{more}").trim_end();
        text += "\n";
    }
    let key = steps.iter().enumerate().map(|(step, name)| format!("{} {name}", letter(step)));
    format!("{text}\n{}\n", key.collect::<Vec<_>>().join(", "))
}

pub fn csv(start: &str, delimiter: u8, rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new();
    let mut csv = csv.flexible(true).delimiter(delimiter).from_writer(Vec::from(start));
    rows.iter().try_for_each(|row| csv.write_record(row))?;
    csv.into_inner().map_err(io::Error::other)
}

pub fn marks(students: &[Student], steps: &[&str]) -> io::Result<Vec<u8>> {
    let heads = [&["name"], steps, &["total", "student", "id", "late", "note"]].concat();
    let mut rows = vec![heads.into_iter().map(String::from).collect()];
    for student @ Student { name, person, owner: Owner { id, is_late, .. }, notes, .. } in students
    {
        let marks = (0..steps.len()).map(|step| usize::from(student.has_passed(step)));
        let numbers = marks.chain([student.total()]).map(|number| number.to_string());
        let id = if site::number(id).is_some() { id.clone() } else { as_text(id) };
        let late = if *is_late { "yes" } else { "" };
        let rest = [as_text(person), id, late.into(), as_text(&notes.join(" "))];
        rows.push([as_text(name)].into_iter().chain(numbers).chain(rest).collect());
    }
    // Where no name needs it, the mark only gets in a script's way.
    let is_ascii = students.iter().all(|it| it.name.is_ascii() && it.person.is_ascii());
    csv(if is_ascii { "" } else { UTF8_MARK }, b',', &rows)
}

/// The file that Canvas imports. It goes by the ids, and takes a further column for an assignment.
pub fn gradebook(students: &[Student], remarks: &mut Vec<String>) -> io::Result<Vec<u8>> {
    let mut rows = vec![["Student", "ID", "Section", "Minesweeper"].map(String::from).into()];
    for student in students {
        let Owner { site, person, id, .. } = &student.owner;
        let why = match site {
            _ if student.marks.is_empty() => "it could not be marked",
            Site::Canvas if shares_its_id(student, students) => "another name has the same id",
            Site::Canvas => {
                let total = student.total().to_string();
                rows.push(vec![as_text(person), id.clone(), String::new(), total]);
                continue;
            }
            Site::AnonymousCanvas => "it is anonymous",
            Site::Moodle | Site::Other => "its name has no Canvas id",
        };
        remarks.push(format!("No mark for {}: {why}.", student.name));
    }
    csv("", b',', &rows)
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
