//! A folder of marks that has no record: commit e422546 wrote none, and a copy may have lost it.
//!
//! Nobody edits report.html, so it shows what the run wrote in the spreadsheets. That tells a
//! corrected mark, but not every edit. So all the files of such a folder are kept as well.

use super::record::RecordedStudent;
use crate::mark::output::{GRADEBOOK, MARKS, REPORT, spreadsheet};
use std::collections::BTreeMap;
use std::path::Path;
use student_tools::files;

/// Those whom marks.csv gives a mark.
pub fn students(folder: &Path) -> Vec<RecordedStudent> {
    let rows = read_rows(&folder.join(MARKS)).unwrap_or_default();
    let Some((headings, rows)) = rows.split_first() else { return Vec::new() };
    let mut students = Vec::new();
    for row in rows {
        let cell = |heading: &str| {
            let column = headings.iter().position(|known| known == heading);
            let text = column.and_then(|column| row.get(column)).map_or("", String::as_str);
            text.strip_prefix('\'').unwrap_or(text)
        };
        // That release gave zeros where there was no mark, and said so only in the note.
        if !cell("total").is_empty() && !cell("note").starts_with("Not marked.") {
            let name = cell("name").into();
            students.push(RecordedStudent { name, id: cell("id").into(), points: BTreeMap::new() });
        }
    }
    students
}

/// The first spreadsheet whose marks are not those of the report.
pub fn corrected_file(folder: &Path) -> Option<&'static str> {
    let report = report_rows(&files::read_text(&folder.join(REPORT)).ok()?)?;
    if let Some(rows) = read_rows(&folder.join(MARKS))
        && !has_reports_marks(&rows, &report)
    {
        return Some(MARKS);
    }
    let gradebook = read_rows(&folder.join(GRADEBOOK))?;
    if has_reports_totals(&gradebook, &report) { None } else { Some(GRADEBOOK) }
}

struct ReportRow {
    id: String,
    /// For each step. There are none if the student was not marked.
    points: Vec<String>,
    total: String,
}

/// `None` if the page is not one of our reports.
fn report_rows(report: &str) -> Option<Vec<ReportRow>> {
    let table = between(report, "<tbody>", "</tbody>")?;
    let mut rows = Vec::new();
    for row in table.split("<tr>").skip(1) {
        let mut points = Vec::new();
        for cell in row.split("<a class=\"mark ").skip(1) {
            points.push(between(cell, ">", "<")?.into());
        }
        let id = between(row, "<small>", "<").unwrap_or_default().into();
        rows.push(ReportRow { id, points, total: between(row, "<b>", "<")?.into() });
    }
    Some(rows)
}

fn has_reports_marks(rows: &[Vec<String>], report: &[ReportRow]) -> bool {
    let Some((headings, rows)) = rows.split_first() else { return false };
    let Some(total_column) = headings.iter().position(|heading| heading == "total") else {
        return false;
    };
    let is_same = |(row, reported): (&Vec<String>, &ReportRow)| {
        let Some([points @ .., total]) = row.get(1..=total_column) else { return false };
        if reported.points.is_empty() {
            points.iter().chain([total]).all(|cell| cell.is_empty() || cell == "0")
        } else {
            points == reported.points && *total == reported.total
        }
    };
    rows.len() == report.len() && rows.iter().zip(report).all(is_same)
}

fn has_reports_totals(gradebook: &[Vec<String>], report: &[ReportRow]) -> bool {
    gradebook.iter().skip(1).all(|row| match &row[..] {
        [_, id, _, total] => report.iter().any(|known| known.id == *id && known.total == *total),
        _ => false,
    })
}

fn read_rows(path: &Path) -> Option<Vec<Vec<String>>> {
    spreadsheet::rows(&files::read_text(path).ok()?, b',')
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    let (_, after) = text.split_once(start)?;
    let (inside, _) = after.split_once(end)?;
    Some(inside)
}
