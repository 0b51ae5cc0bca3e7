//! A folder of marks that has no record: commit e422546 wrote none, and a copy may have lost it.
//!
//! That commit's report.html shows what it wrote in the spreadsheets, since nobody edits a report.
//! Without it, each mark of marks.csv that the checks do not give now is taken for the teacher's.

use super::reader::{Reader, is_same_mark, require_within};
use super::record::{RecordedStudent, RunRecord};
use super::sheet::{Row, Sheet};
use crate::assignment::{Assignment, all_steps};
use crate::mark::download::site;
use crate::mark::output::spreadsheet;
use crate::mark::work::decode;
use minijinja::HtmlEscape;

/// The files of the folder besides marks.csv. One that is missing is empty.
pub struct OtherFiles {
    pub report: Vec<u8>,
    pub gradebook: Vec<u8>,
}

/// The record that the folder would have, with the teacher's edits in it.
pub fn record(
    mut sheet: Sheet,
    others: &OtherFiles,
    assignment: &Assignment,
) -> Result<RunRecord, String> {
    let mut record = RunRecord::default();
    for step in all_steps(&assignment.checklist.library)? {
        if !sheet.columns_headed(&step.name).is_empty() {
            record.steps.push(step.name);
        }
    }
    let report = Report::read(&decode(&others.report)).unwrap_or_default();
    let is_earlier_release = sheet.columns_headed("extra").is_empty() || !report.rows.is_empty();
    let reader =
        EarlierReader { sheet: &sheet, steps: &record.steps, assignment, is_earlier_release };
    for row in sheet.rows.iter().filter(|row| !sheet.cell(row, "name").is_empty()) {
        let student = reader.student(row, &report)?;
        reader.require_same_total(row, &report, &others.gradebook)?;
        record.students.push(student);
    }

    // What is left is read as in any other sheet: `extra`, `comment`, and the teacher's columns.
    sheet.keep_only_additions(&record.steps);
    let mut additions = RunRecord::default();
    for student in &record.students {
        let submission = student.submission.clone();
        additions.students.push(RecordedStudent { submission, ..RecordedStudent::default() });
    }
    Reader { sheet: &sheet, assignment }.update(&mut additions)?;
    for (student, added) in record.students.iter_mut().zip(additions.students) {
        student.edits.extra = added.edits.extra.or(student.edits.extra);
        student.edits.comment = added.edits.comment;
        student.edits.own_cells = added.edits.own_cells;
    }
    Ok(record)
}

impl Sheet {
    fn keep_only_additions(&mut self, steps: &[String]) {
        for heading in steps.iter().map(String::as_str).chain(["total"]) {
            for column in self.columns_headed(heading) {
                self.headings[column].clear();
            }
        }
        for heading in ["extra", "comment"] {
            if self.columns_headed(heading).is_empty() {
                let width = self
                    .rows
                    .iter()
                    .map(|row| row.cells.len())
                    .fold(self.headings.len(), usize::max);
                self.headings.resize(width, String::new());
                self.headings.push(heading.into());
            }
        }
    }
}

struct EarlierReader<'a> {
    sheet: &'a Sheet,
    steps: &'a [String],
    assignment: &'a Assignment,
    /// Then each step's cell is out of 1, whatever the step is worth now.
    is_earlier_release: bool,
}

impl EarlierReader<'_> {
    fn student(&self, row: &Row, report: &Report) -> Result<RecordedStudent, String> {
        let submission = self.sheet.text(row, "name");
        let is_nameless = site::numbered(&format!("{submission}.rs")).original == "main.rs";
        let mut student = RecordedStudent {
            submission: submission.into(),
            name: self.sheet.text(row, if is_nameless { "student" } else { "name" }).into(),
            id: self.sheet.text(row, "id").into(),
            ..RecordedStudent::default()
        };
        let reported = report.row_of(&student);
        let mut cells = Vec::new();
        for step in self.steps {
            cells.push(self.sheet.number(row, step)?);
        }
        let sum: f64 = cells.iter().flatten().sum();
        // That release gave zeros where there was no mark, and said so only in the note.
        let is_unmarked = match reported {
            Some(reported) => reported.points.is_empty(),
            None => self.sheet.text(row, "note").starts_with("Not marked."),
        };
        student.edits.is_guessed = reported.is_none() && !is_unmarked;

        for (step, cell) in self.steps.iter().zip(cells) {
            let written = reported.and_then(|reported| report.points(reported, step));
            if !is_unmarked {
                student.points.insert(step.clone(), written.unwrap_or_default());
            }
            let Some(points) = cell else { continue };
            if is_same_mark(cell, written) || (is_unmarked && points == 0.0) {
                continue;
            }
            let worth = self.assignment.checklist.step(step).map_or(1.0, |step| step.points);
            let out_of = if self.is_earlier_release { 1.0 } else { worth };
            require_within(self.sheet, row, step, points, Some(out_of))?;
            let scale = if self.is_earlier_release { worth } else { 1.0 };
            student.edits.points.insert(step.clone(), points * scale);
        }

        // There was no column for extra points, so teachers changed the total.
        if self.is_earlier_release {
            let total = self.total(row, reported)?;
            if !is_same_mark(Some(total), Some(sum)) {
                student.edits.extra = Some(total - sum);
            }
        }
        Ok(student)
    }

    /// The one that the teacher has typed, or else the sum of the steps.
    fn total(&self, row: &Row, reported: Option<&ReportRow>) -> Result<f64, String> {
        let written = reported.map(|reported| reported.points.iter().sum());
        if let Some(total) = self.sheet.number(row, "total")?
            && written.is_some()
            && !is_same_mark(Some(total), written)
        {
            return Ok(total);
        }
        let mut sum = 0.0;
        for step in self.steps {
            sum += self.sheet.number(row, step)?.unwrap_or_default();
        }
        Ok(sum)
    }

    /// A mark that was corrected only in gradebook.csv would be lost.
    fn require_same_total(
        &self,
        row: &Row,
        report: &Report,
        gradebook: &[u8],
    ) -> Result<(), String> {
        let id = self.sheet.text(row, "id");
        let Some(reported) = report.rows.iter().find(|reported| reported.label == id) else {
            return Ok(());
        };
        let text = decode(gradebook);
        let tables = spreadsheet::DELIMITERS.map(|delimiter| spreadsheet::rows(&text, delimiter));
        for line in tables.iter().flatten().flatten() {
            let [_, own_id, _, cell, ..] = &line[..] else { continue };
            let given = spreadsheet::decimal(cell);
            if own_id == id
                && !is_same_mark(given, Some(reported.points.iter().sum()))
                && !is_same_mark(given, Some(self.total(row, Some(reported))?))
            {
                let cure = format!(
                    "But gradebook.csv has been edited, and gives {cell}. Put the right total \
                     here, and delete gradebook.csv."
                );
                return Err(self.sheet.fault(row, "total", &cure));
            }
        }
        Ok(())
    }
}

/// The table in a report of commit e422546.
#[derive(Default)]
struct Report {
    steps: Vec<String>,
    rows: Vec<ReportRow>,
}

struct ReportRow {
    /// The site's id, or else the name of the submission. It is escaped for HTML.
    label: String,
    /// For each step. There are none if the student was not marked.
    points: Vec<f64>,
}

impl Report {
    /// `None` for any other page.
    fn read(page: &str) -> Option<Report> {
        // A later report shows the teacher's marks, and so tells nothing of what was edited.
        if page.contains("<meta name=\"generator\"") {
            return None;
        }
        let mut report = Report::default();
        let head = between(page, "<thead>", "</thead>")?.replace("<wbr />", "");
        // The first is that of the names.
        for heading in head.split("<th ").skip(2) {
            report.steps.push(between(heading, ">", "<")?.into());
        }
        for row in between(page, "<tbody>", "</tbody>")?.split("<tr>").skip(1) {
            let mut points = Vec::new();
            for cell in row.split("<a class=\"mark ").skip(1) {
                points.push(between(cell, ">", "<")?.parse().ok()?);
            }
            let name = between(between(row, "<a ", "/a>")?, ">", "<")?;
            let label = between(row, "<small>", "<").unwrap_or(name).into();
            report.rows.push(ReportRow { label, points });
        }
        Some(report)
    }

    fn row_of(&self, student: &RecordedStudent) -> Option<&ReportRow> {
        let label = if student.id.is_empty() { &student.submission } else { &student.id };
        let label = HtmlEscape(label).to_string();
        let rows: Vec<&ReportRow> = self.rows.iter().filter(|row| row.label == label).collect();
        if let [row] = rows[..] { Some(row) } else { None }
    }

    fn points(&self, row: &ReportRow, step: &str) -> Option<f64> {
        row.points.get(self.steps.iter().position(|known| known == step)?).copied()
    }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    let (_, after) = text.split_once(start)?;
    let (inside, _) = after.split_once(end)?;
    Some(inside)
}
