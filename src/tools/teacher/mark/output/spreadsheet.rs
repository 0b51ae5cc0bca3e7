//! The marks as CSV: the teacher's own table, and the file that Canvas imports.

use super::alert::{Concern, Mismatch, UploadAlert, shares_its_id};
use super::words::{self, number, printable};
use crate::assignment::Assignment;
use crate::mark::download::site;
use crate::mark::results::{Identity, Site, Student};
use std::io;

/// Excel needs this at the start of a file to read "José".
pub const UTF8_MARK: &str = "\u{feff}";

/// Teachers' scripts read this file, so its columns keep their names and their order.
pub fn marks(students: &[Student], assignment: &Assignment) -> io::Result<Vec<u8>> {
    let steps = assignment.checklist.names();
    let headings = [&["name"], &steps[..], &["total", "student", "id", "late", "note"]].concat();
    let mut rows = vec![headings.into_iter().map(String::from).collect()];
    for student in students {
        let Identity { submission, name, owner, .. } = &student.identity;
        let mut row = vec![as_text(submission)];
        match &student.marks {
            Ok(marks) => row.extend(marks.steps.iter().map(|mark| number(mark.points()))),
            Err(_) => row.extend(vec![String::new(); steps.len()]),
        }
        row.push(student.total().map(number).unwrap_or_default());
        row.push(as_text(name));
        row.push(if site::number(&owner.id).is_some() {
            owner.id.clone()
        } else {
            as_text(&owner.id)
        });
        row.push(if owner.is_late { "yes".into() } else { String::new() });
        row.push(as_text(&words::notes(student).join(" ")));
        rows.push(row);
    }
    // Where no name needs it, the mark only gets in a script's way.
    let mut identities = students.iter().map(|student| &student.identity);
    let is_ascii =
        identities.all(|identity| identity.submission.is_ascii() && identity.name.is_ascii());
    csv(if is_ascii { "" } else { UTF8_MARK }, b',', &rows)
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
        let Ok(marks) = &student.marks else { continue };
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

/// With a `'` before it, if a spreadsheet would take it for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = text.contains(|letter: char| letter.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_digit() || " .,-/:%$()eE".contains(letter));
    let is_truth = ["true", "false"].contains(&text.to_lowercase().as_str());
    if is_formula || is_number || is_truth { format!("'{text}") } else { text }
}
