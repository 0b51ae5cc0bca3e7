//! Finds the teacher's edits in marks.csv, by comparing it with the record of what was written.

use super::record::{EarlierMarks, RecordedStudent, RunRecord};
use super::sheet::{Row, Sheet, is_heading, is_saved_form};
use crate::assignment::Assignment;
use crate::mark::output::spreadsheet::{self, AFTER_STEPS};
use crate::mark::output::words::{number, printable};
use crate::mark::results::OwnCell;
use std::collections::BTreeMap;

/// What Excel leaves of a comment such as `-1 for style`, which it takes for a formula.
const FORMULA_ERRORS: [&str; 3] = ["#NAME?", "#VALUE!", "#ERROR!"];

pub struct Reader<'a> {
    pub sheet: &'a Sheet,
    pub assignment: &'a Assignment,
}

impl Reader<'_> {
    /// Brings each student's edits up to date. Returns whether the sheet has any other text of the
    /// teacher's, which the next marks.csv will lack.
    pub fn update(&self, record: &mut RunRecord) -> Result<bool, String> {
        let mut headings = vec!["name"];
        headings.extend(record.steps.iter().map(String::as_str));
        headings.extend(AFTER_STEPS);
        self.require_columns(&headings, &record.steps)?;

        let mut has_other_text = self.sheet.has_title;
        let mut rows_seen = BTreeMap::new();
        for row in &self.sheet.rows {
            let Some(place) = self.student_of(row, &record.students) else {
                self.require_no_marks(row, &record.steps)?;
                has_other_text = true;
                continue;
            };
            if let Some(earlier) = rows_seen.insert(place, row.number) {
                let cure = format!("Row {earlier} is that student's too. Delete one of them.");
                return Err(self.sheet.fault(row, "name", &cure));
            }
            let student = &mut record.students[place];
            self.read_row(row, &record.steps, student)?;
            student.edits.own_cells = self.own_cells(row, &headings);
            has_other_text |=
                !is_saved_form(self.sheet.text(row, "note"), &printable(&student.note));
            has_other_text |= self.has_changed_details(row, student);
            has_other_text |= self.has_cell_without_heading(row);
        }
        Ok(has_other_text)
    }

    fn require_columns(&self, headings: &[&str], steps: &[String]) -> Result<(), String> {
        for &heading in headings {
            let is_editable =
                ["extra", "comment"].contains(&heading) || steps.iter().any(|step| step == heading);
            match self.sheet.columns_headed(heading).len() {
                0 if is_editable => {
                    return Err(format!("It has no column headed {heading}. Put that back."));
                }
                0 | 1 => {}
                _ => return Err(format!("It has two columns headed {heading}. Rename yours.")),
            }
        }
        Ok(())
    }

    /// The place of the one student who fits the row's name, or else its id.
    fn student_of(&self, row: &Row, students: &[RecordedStudent]) -> Option<usize> {
        let name = self.sheet.text(row, "name");
        let id = self.sheet.text(row, "id");
        let only = |fits: &dyn Fn(&RecordedStudent) -> bool| {
            let places: Vec<usize> =
                (0..students.len()).filter(|&at| fits(&students[at])).collect();
            if let [place] = places[..] { Some(place) } else { None }
        };
        only(&|student| student.submission == name)
            .or_else(|| only(&|student| !id.is_empty() && student.id == id))
            .or_else(|| only(&|student| is_saved_form(name, &printable(&student.submission))))
    }

    fn require_no_marks(&self, row: &Row, steps: &[String]) -> Result<(), String> {
        let mut headings = steps.iter().map(String::as_str).chain(["total", "extra", "comment"]);
        if headings.all(|heading| self.sheet.cell(row, heading).is_empty()) {
            return Ok(());
        }
        let cure = "That does not tell which submission the row is for. Put the name back, or \
            delete the row. If letters have turned into \"?\", save as CSV UTF-8.";
        Err(self.sheet.fault(row, "name", cure))
    }

    fn read_row(
        &self,
        row: &Row,
        steps: &[String],
        student: &mut RecordedStudent,
    ) -> Result<(), String> {
        let before = student.edits.clone();
        for step in steps {
            self.read_step(row, step, student)?;
        }
        let extra = self.sheet.number(row, "extra")?;
        if extra.is_some() || !student.has_waiting_corrections() {
            student.edits.extra = extra;
        }
        if student.edits.points != before.points || student.edits.extra != before.extra {
            self.require_current(row, student)?;
            student.edits.are_corrections = !student.points.is_empty();
        }
        let comment = self.sheet.text(row, "comment");
        if FORMULA_ERRORS.contains(&comment) {
            let cure =
                "The spreadsheet took it for a formula. Type it again, and start with a word.";
            return Err(self.sheet.fault(row, "comment", cure));
        }
        if !is_saved_form(comment, &student.edits.comment) {
            student.edits.comment = spreadsheet::plain_lines(comment);
        }
        if student.edits != before {
            student.edits.version = student.version.clone();
            student.edits.is_guessed = false;
        }
        self.require_no_edit_of_total(row, steps, student)
    }

    fn read_step(
        &self,
        row: &Row,
        step: &str,
        student: &mut RecordedStudent,
    ) -> Result<(), String> {
        let cell = self.sheet.number(row, step)?;
        let from_checks = student.points.get(step).copied();
        let written = student.edits.points.get(step).copied().or(from_checks);
        if is_same_mark(cell, written) || cell.is_none() && student.has_waiting_corrections() {
            return Ok(());
        }
        match cell {
            Some(points) if !is_same_mark(cell, from_checks) => {
                let worth = self.assignment.checklist.step(step).map(|step| step.points);
                require_within(self.sheet, row, step, points, worth)?;
                student.edits.points.insert(step.into(), points);
            }
            _ => {
                student.edits.points.remove(step);
            }
        }
        Ok(())
    }

    /// A spreadsheet that has stayed open through a run saves the earlier marks over the new ones.
    /// They would pass for edits, but the total gives them away. Where that has stayed the same,
    /// each mark that the run has changed is back as it was.
    fn require_current(&self, row: &Row, student: &RecordedStudent) -> Result<(), String> {
        let total = self.sheet.number(row, "total")?;
        let is_on_sheet = |earlier: &EarlierMarks| {
            is_same_mark(total, Some(earlier.total))
                && (!is_same_mark(total, student.total) || brings_back(earlier, student))
        };
        if !student.earlier_marks.iter().any(is_on_sheet) {
            return Ok(());
        }
        let cure = "That is from an earlier run, as when the spreadsheet has stayed open. In this \
            row, empty the total and each step that you have not changed yourself.";
        Err(self.sheet.fault(row, "total", cure))
    }

    /// Those cells are written anew by each run.
    fn has_changed_details(&self, row: &Row, student: &RecordedStudent) -> bool {
        let late = if student.is_late { "yes" } else { "" };
        let written =
            [("student", student.shown_name.as_str()), ("id", &student.id), ("late", late)];
        written.into_iter().any(|(heading, text)| {
            let has_column = !self.sheet.columns_headed(heading).is_empty();
            has_column && !is_saved_form(self.sheet.text(row, heading), &printable(text))
        })
    }

    /// A total that is no sum of this row's is an edit, and it would be lost.
    fn require_no_edit_of_total(
        &self,
        row: &Row,
        steps: &[String],
        student: &RecordedStudent,
    ) -> Result<(), String> {
        let Some(total) = self.sheet.number(row, "total")? else { return Ok(()) };
        let from_checks: f64 = student.points.values().sum();
        let mut of_steps = 0.0;
        for step in steps {
            of_steps += student.edits.points.get(step).or(student.points.get(step)).unwrap_or(&0.0);
        }
        let with_extra = of_steps + student.edits.extra.unwrap_or_default();
        // A spreadsheet that has stayed open since an earlier run still has the checks' total.
        let sums = [student.total, Some(from_checks), Some(of_steps), Some(with_extra)];
        if sums.into_iter().any(|sum| is_same_mark(Some(total), sum)) {
            return Ok(());
        }
        let cure = format!(
            "The total is worked out for you, so empty that cell. To make it {}, put {} in the \
             column extra.",
            number(total),
            number(total - of_steps)
        );
        Err(self.sheet.fault(row, "total", &cure))
    }

    /// Those of the columns that the teacher has added.
    fn own_cells(&self, row: &Row, known: &[&str]) -> Vec<OwnCell> {
        let mut cells = Vec::new();
        for (column, heading) in self.sheet.headings.iter().enumerate() {
            if !heading.is_empty() && !known.iter().any(|name| is_heading(heading, name)) {
                let text = row.cells.get(column).cloned().unwrap_or_default();
                cells.push(OwnCell { heading: heading.clone(), text });
            }
        }
        cells
    }

    fn has_cell_without_heading(&self, row: &Row) -> bool {
        let has_heading =
            |column| self.sheet.headings.get(column).is_some_and(|text: &String| !text.is_empty());
        row.cells.iter().enumerate().any(|(column, cell)| !cell.is_empty() && !has_heading(column))
    }
}

/// Whether the student's edits undo each change that the checks have made since those marks.
fn brings_back(earlier: &EarlierMarks, student: &RecordedStudent) -> bool {
    let mut changed = earlier.points.clone();
    changed.retain(|step, points| student.points.get(step) != Some(points));
    let is_back = |(step, &points): (&String, &f64)| {
        is_same_mark(student.edits.points.get(step).copied(), Some(points))
    };
    !changed.is_empty() && changed.iter().all(is_back)
}

/// `worth` is `None` for a step that is not being marked.
pub fn require_within(
    sheet: &Sheet,
    row: &Row,
    step: &str,
    points: f64,
    worth: Option<f64>,
) -> Result<(), String> {
    match worth {
        Some(worth) if !(0.0..=worth).contains(&points) => {
            let cure =
                format!("Give from 0 to {}, and put the rest in the column extra.", number(worth));
            Err(sheet.fault(row, step, &cure))
        }
        _ => Ok(()),
    }
}

/// As far as marks.csv shows, which rounds them.
pub fn is_same_mark(first: Option<f64>, second: Option<f64>) -> bool {
    first.map(number) == second.map(number)
}
