//! Moodle's offline grading worksheet. Its words are in the teacher's language, so its columns are
//! found by what they hold.

use super::alert::{Concern, Mismatch, UploadAlert};
use super::spreadsheet;
use crate::mark::download::site;
use crate::mark::results::{Identity, Owner, Site, Student};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use student_tools::files;
use unicode_normalization::UnicodeNormalization;

const MAX_BYTES: u64 = 50_000_000;
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
const NOT_UTF8: &str = "It is not CSV in UTF-8. Use the file as Moodle gives it.";
const NO_GRADE_COLUMN: &str = "It needs each participant's identifier in its first column, and \
    their grade before a maximum grade that is the same plain number in every row. Use the grading \
    worksheet of an assignment that is graded in points.";

pub struct Worksheet {
    rows: Vec<Vec<String>>,
    delimiter: u8,
    /// The maximum grade is in the next.
    grade_column: usize,
}

impl Worksheet {
    pub fn open(path: &Path) -> Result<Worksheet, String> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| files::cannot("read", path, error))? as u64 > MAX_BYTES {
            return Err(format!("{} is over {} MB.", path.display(), MAX_BYTES / 1_000_000));
        }
        Worksheet::new(&bytes).map_err(|reason| format!("Cannot use {}. {reason}", path.display()))
    }

    pub fn new(bytes: &[u8]) -> Result<Worksheet, &'static str> {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        if is_damaged {
            return Err(NOT_UTF8);
        }
        for delimiter in DELIMITERS {
            if let Some(rows) = spreadsheet::rows(&text, delimiter)
                && let Some(grade_column) = find_grade_column(&rows)
            {
                return Ok(Worksheet { rows, delimiter, grade_column });
            }
        }
        Err(NO_GRADE_COLUMN)
    }

    pub fn require_one_of(&self, class: &[&Identity]) -> Result<(), String> {
        if class.iter().all(|identity| self.row_of(&identity.owner).is_err()) {
            let cure = "Download both from the same Moodle assignment.";
            return Err(format!("The worksheet has none of these students. {cure}"));
        }
        Ok(())
    }

    /// The file with the students' marks, scaled to its own maximum.
    pub fn filled(
        &self,
        students: &[Student],
        alerts: &mut Vec<UploadAlert>,
    ) -> io::Result<Vec<u8>> {
        let mut rows = self.rows.clone();
        let claims: Vec<Result<usize, Mismatch>> =
            students.iter().map(|student| self.row_of(&student.identity.owner)).collect();
        for (student, &claim) in students.iter().zip(&claims) {
            let Ok(marks) = &student.marks else { continue };
            let mismatch = match claim {
                Err(mismatch) => mismatch,
                Ok(_) if claims.iter().filter(|&&other| other == claim).count() > 1 => {
                    Mismatch::SharedRow
                }
                Ok(row) => {
                    let maximum = &self.rows[row][self.grade_column + 1];
                    let grade = marks.scaled_to(decimal(maximum).unwrap_or_default());
                    // It is written as the maximum is, with a point or a comma.
                    let sign = if maximum.contains(',') { "," } else { "." };
                    rows[row][self.grade_column] = format!("{grade:.2}").replace('.', sign);
                    continue;
                }
            };
            alerts.push(UploadAlert::new(student, Concern::NotInUpload(mismatch)));
        }
        spreadsheet::csv(spreadsheet::UTF8_MARK, self.delimiter, &rows)
    }

    /// As the worksheet writes it.
    pub fn maximum(&self) -> &str {
        let first = self.rows.iter().find(|row| participant(row).is_some());
        first.map_or("", |row| &row[self.grade_column + 1])
    }

    /// The one row that has this student's number and name.
    fn row_of(&self, owner: &Owner) -> Result<usize, Mismatch> {
        let Some(id) = site::number(&owner.id).filter(|_| owner.site == Site::Moodle) else {
            return Err(Mismatch::NoMoodleNumber);
        };
        let mut rows = (0..self.rows.len()).filter(|&row| participant(&self.rows[row]) == Some(id));
        let row = rows.next().ok_or(Mismatch::NoRow)?;
        if rows.next().is_some() {
            return Err(Mismatch::SeveralRows);
        }
        // A file's name cannot have every sign, and may start with the name of a group.
        let person = letters(&owner.person);
        let mut cells = self.rows[row][..self.grade_column].iter().map(|cell| letters(cell));
        if !cells.any(|cell| !cell.is_empty() && person.ends_with(&cell)) {
            return Err(Mismatch::RowHasOtherName);
        }
        Ok(row)
    }
}

fn letters(text: &str) -> String {
    text.to_lowercase().nfc().filter(|letter| letter.is_alphabetic()).collect()
}

/// The number at the end of `Participant 4711`, if this row is a student's.
fn participant(row: &[String]) -> Option<u64> {
    let cell = row.first()?.trim();
    let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    // A title above the table, such as "Period 3", fills fewer cells.
    let is_full = row.iter().filter(|cell| !cell.trim().is_empty()).count() > 3;
    if !is_full || word.is_empty() {
        return None;
    }
    site::number(&cell[word.len()..])
}

/// A plain number, with a point or a comma.
fn decimal(cell: &str) -> Option<f64> {
    let text = cell.trim().replace(',', ".");
    let is_plain = text.chars().all(|letter| letter.is_ascii_digit() || letter == '.');
    if is_plain { text.parse().ok() } else { None }
}

/// The column before the last one that has the same number for all, and more columns after it.
fn find_grade_column(rows: &[Vec<String>]) -> Option<usize> {
    let rows: Vec<&Vec<String>> = rows.iter().filter(|row| participant(row).is_some()).collect();
    let width = rows.iter().map(|row| row.len()).min()?;
    let is_grade = |cell: &str| ["", "-"].contains(&cell.trim()) || decimal(cell).is_some();
    (2..width.saturating_sub(2)).rev().find(|&column| {
        let maximum = decimal(&rows[0][column + 1]);
        maximum.is_some_and(|maximum| maximum > 0.0)
            && rows.iter().all(|row| decimal(&row[column + 1]) == maximum && is_grade(&row[column]))
    })
}
