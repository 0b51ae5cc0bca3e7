//! The marks as CSV: the teacher's own table, and the file that Canvas imports.

use super::alert::{Concern, Mismatch, UploadAlert, shares_its_id};
use super::words::{self, number, printable};
use crate::assignment::Assignment;
use crate::mark::download::site;
use crate::mark::results::{Identity, Site, Student};
use std::io;

/// Excel needs this at the start of a file to read "José".
pub const UTF8_MARK: &str = "\u{feff}";

pub const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// Teachers' scripts read marks.csv, so its columns keep their names and their places.
pub const AFTER_STEPS: [&str; 7] = ["total", "student", "id", "late", "note", "extra", "comment"];

pub fn marks(students: &[Student], assignment: &Assignment) -> io::Result<Vec<u8>> {
    let steps = assignment.checklist.names();
    // Every row that the teacher has saved has a cell in each of their own columns.
    let own_rows = students.iter().map(|student| &student.edits.own_cells[..]);
    let own_columns = own_rows.max_by_key(|cells| cells.len()).unwrap_or_default();
    let headings = [&["name"], &steps[..], &AFTER_STEPS].concat();
    let mut headings: Vec<String> = headings.into_iter().map(String::from).collect();
    headings.extend(own_columns.iter().map(|cell| teachers_text(&cell.heading)));

    let mut rows = vec![headings];
    for student in students {
        let mut row = row(student, &steps);
        let mut own_cells = student.edits.own_cells.clone();
        for column in own_columns {
            // Two of them may have one heading.
            let place = own_cells.iter().position(|cell| cell.heading == column.heading);
            let text = place.map(|place| own_cells.remove(place).text).unwrap_or_default();
            row.push(teachers_text(&text));
        }
        rows.push(row);
    }
    // Where no text needs it, the mark only gets in a script's way.
    let is_ascii = rows.iter().flatten().all(|cell| cell.is_ascii());
    csv(if is_ascii { "" } else { UTF8_MARK }, b',', &rows)
}

fn row(student: &Student, steps: &[&str]) -> Vec<String> {
    let Identity { submission, name, owner, .. } = &student.identity;
    let cell = |points: Option<f64>| points.map(number).unwrap_or_default();
    let mut row = vec![as_text(submission)];
    match &student.marks {
        Ok(marks) => row.extend(marks.steps.iter().map(|mark| number(mark.points()))),
        Err(_) => {
            row.extend(steps.iter().map(|&step| cell(student.edits.points.get(step).copied())))
        }
    }
    row.push(cell(student.total()));
    row.push(as_text(name));
    row.push(if site::number(&owner.id).is_some() { owner.id.clone() } else { as_text(&owner.id) });
    row.push(if owner.is_late { "yes".into() } else { String::new() });
    row.push(as_text(&words::notes(student).join(" ")));
    row.push(cell(student.edits.extra));
    row.push(guarded(&student.comment));
    row
}

/// Canvas goes by the ids, and takes each further column for the assignment of that title.
pub fn gradebook(
    students: &[Student],
    assignment: &Assignment,
    alerts: &mut Vec<UploadAlert>,
) -> io::Result<Vec<u8>> {
    let mut rows =
        vec![vec!["Student".into(), "ID".into(), "Section".into(), as_text(&assignment.title)]];
    for student in students {
        let Some(marks) = student.awarded() else { continue };
        let owner = &student.identity.owner;
        let mismatch = match owner.site {
            Site::Canvas if shares_its_id(student, students) => Mismatch::SharedId,
            Site::AnonymousCanvas => Mismatch::Anonymous,
            Site::Moodle | Site::Other => Mismatch::NoCanvasId,
            Site::Canvas => {
                let mark = number(marks.scaled_to(assignment.out_of));
                rows.push(vec![as_text(&owner.person), owner.id.clone(), String::new(), mark]);
                continue;
            }
        };
        alerts.push(UploadAlert::new(student, Concern::NotInUpload(mismatch)));
    }
    csv("", b',', &rows)
}

pub fn csv(start: &str, delimiter: u8, rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.flexible(true).delimiter(delimiter).from_writer(Vec::from(start));
    for row in rows {
        writer.write_record(row)?;
    }
    writer.into_inner().map_err(io::Error::other)
}

/// Every row, also the headings. `None` if the text is not CSV.
pub fn rows(text: &str, delimiter: u8) -> Option<Vec<Vec<String>>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    builder.from_reader(text.as_bytes()).into_deserialize().map(Result::ok).collect()
}

/// A number with a point or a comma, such as `0,5` or `5E-01`.
pub fn decimal(cell: &str) -> Option<f64> {
    // Spreadsheets in Scandinavia write a true minus sign.
    let number: f64 = cell.trim().replace(',', ".").replace('−', "-").parse().ok()?;
    if number.is_finite() { Some(number) } else { None }
}

fn as_text(text: &str) -> String {
    guarded(&printable(text))
}

/// With a `'` before it, if a spreadsheet would take it for a formula, a number or a date.
fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.into() }
}

pub fn without_guard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

fn needs_guard(text: &str) -> bool {
    let is_number = text.contains(|letter: char| letter.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_digit() || " .,-/:%$()eE".contains(letter));
    let is_truth = ["true", "false"].contains(&text.to_lowercase().as_str());
    is_formula(text) || is_number || is_truth
}

fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// In a column of the teacher's own, a number stays a number.
fn teachers_text(text: &str) -> String {
    if is_formula(text) && decimal(text).is_none() { format!("'{text}") } else { text.into() }
}

/// Without control characters, but with its line ends.
pub fn plain_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}
