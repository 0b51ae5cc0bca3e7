//! Moodle's offline grading worksheet. Its words are in the teacher's language. So unless its
//! headings are English, its columns are found by what they hold, in Moodle's own order.

use super::alert::{Concern, Mismatch, UploadAlert};
use super::spreadsheet::{self, DELIMITERS, decimal};
use crate::mark::download::site;
use crate::mark::results::{Identity, Marks, Owner, Site, Student};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use student_tools::files;
use unicode_normalization::UnicodeNormalization;

const MAX_BYTES: u64 = 50_000_000;
/// A sum of marks such as 0.1 is not exact.
const ROUNDING: f64 = 0.001;
const NOT_UTF8: &str = "It is not CSV in UTF-8. Use the file as Moodle gives it.";
const NO_GRADE_COLUMN: &str = "It needs each participant's identifier in its first column, and \
    their grade before a maximum grade that is the same plain number in every row. Use the grading \
    worksheet of an assignment that is graded in points.";

pub struct Worksheet {
    rows: Vec<Vec<String>>,
    delimiter: u8,
    columns: Columns,
}

struct Columns {
    identifier: usize,
    grade: usize,
    maximum: usize,
    /// Those that may have the participant's name, or their group's.
    names: Vec<usize>,
    groups: Vec<usize>,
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
                && let Some(columns) =
                    Columns::by_heading(&rows).or_else(|| Columns::by_content(&rows))
            {
                return Ok(Worksheet { rows, delimiter, columns });
            }
        }
        Err(NO_GRADE_COLUMN)
    }

    pub fn require_one_of(&self, class: &[&Identity]) -> Result<(), String> {
        if class.iter().all(|identity| self.rows_of(&identity.owner).is_err()) {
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
        let claims: Vec<Result<Vec<usize>, Mismatch>> =
            students.iter().map(|student| self.rows_of(&student.identity.owner)).collect();
        let claimed: Vec<usize> = claims.iter().flatten().flatten().copied().collect();
        let is_shared = |row: &usize| claimed.iter().filter(|&other| other == row).count() > 1;
        for (student, claim) in students.iter().zip(&claims) {
            let Some(marks) = student.awarded() else { continue };
            let mut alert = |concern| alerts.push(UploadAlert::new(student, concern));
            match claim {
                Err(mismatch) => alert(Concern::NotInUpload(*mismatch)),
                Ok(own_rows) if own_rows.iter().any(is_shared) => {
                    alert(Concern::NotInUpload(Mismatch::SharedRow));
                }
                Ok(own_rows) => {
                    for &row in own_rows {
                        rows[row][self.columns.grade] = self.grade(marks);
                    }
                    if marks.total() - marks.possible() > ROUNDING {
                        alert(Concern::AboveMaximum);
                    }
                }
            }
        }
        spreadsheet::csv(spreadsheet::UTF8_MARK, self.delimiter, &rows)
    }

    /// Moodle would skip one above the maximum. It is written as that is, with a point or a comma.
    fn grade(&self, marks: &Marks) -> String {
        let maximum = decimal(self.maximum()).unwrap_or_default();
        let grade = marks.scaled_to(maximum).min(maximum);
        let sign = if self.maximum().contains(',') { "," } else { "." };
        format!("{grade:.2}").replace('.', sign)
    }

    /// As the worksheet writes it.
    pub fn maximum(&self) -> &str {
        let first = self.rows.iter().find(|row| self.columns.participant(row).is_some());
        first.map_or("", |row| &row[self.columns.maximum])
    }

    /// The row of a student, or those of a group's members.
    fn rows_of(&self, owner: &Owner) -> Result<Vec<usize>, Mismatch> {
        let Some(id) = site::number(&owner.id).filter(|_| owner.site == Site::Moodle) else {
            return Err(Mismatch::NoMoodleNumber);
        };
        let person = plain(&owner.person);
        let mut numbered = Vec::new();
        let mut members = Vec::new();
        for (place, row) in self.rows.iter().enumerate() {
            let Some(number) = self.columns.participant(row) else { continue };
            if number == id {
                numbered.push(place);
            }
            if !person.is_empty() && cells(row, &self.columns.groups).contains(&person) {
                members.push(place);
            }
        }
        // A group's number is no participant's, though it may be the same as one.
        if !members.is_empty() {
            return Ok(members);
        }
        match numbered[..] {
            [] => Err(Mismatch::NoRow),
            [row] if self.has_name(&self.rows[row], &person) => Ok(numbered),
            [_] => Err(Mismatch::RowHasOtherName),
            _ => Err(Mismatch::SeveralRows),
        }
    }

    /// A file's name may start with the name of a group. In blind marking it is `Participant`.
    fn has_name(&self, row: &[String], person: &str) -> bool {
        let mut names = cells(row, &self.columns.names);
        names.push(plain(&row[self.columns.identifier]).replace(char::is_numeric, ""));
        names.iter().any(|name| name.contains(char::is_alphabetic) && person.ends_with(name))
    }
}

impl Columns {
    fn by_heading(rows: &[Vec<String>]) -> Option<Columns> {
        let place =
            |row: &[String], heading: &str| row.iter().position(|cell| plain(cell) == heading);
        let headings = rows.iter().find(|row| place(row, "identifier").is_some())?;
        let columns = Columns {
            identifier: place(headings, "identifier")?,
            grade: place(headings, "grade")?,
            maximum: place(headings, "maximumgrade")?,
            names: Vec::from_iter(place(headings, "fullname")),
            groups: Vec::from_iter(place(headings, "group")),
        };
        if columns.fit(rows) { Some(columns) } else { None }
    }

    /// The maximum is the last that has the same number for all, and more columns after it.
    fn by_content(rows: &[Vec<String>]) -> Option<Columns> {
        let width = rows.iter().map(Vec::len).max()?;
        let with_grade_at = |grade: usize| Columns {
            identifier: 0,
            grade,
            maximum: grade + 1,
            names: (1..grade).collect(),
            groups: (2..grade).collect(),
        };
        (2..width.saturating_sub(2)).rev().map(with_grade_at).find(|columns| columns.fit(rows))
    }

    /// Whether every participant has a grade or none, and all have the same maximum.
    fn fit(&self, rows: &[Vec<String>]) -> bool {
        let mut maximums = Vec::new();
        for row in rows.iter().filter(|row| self.participant(row).is_some()) {
            let Some(grade) = row.get(self.grade) else { return false };
            if !["", "-"].contains(&grade.trim()) && decimal(grade).is_none() {
                return false;
            }
            maximums.push(row.get(self.maximum).and_then(|cell| decimal(cell)));
        }
        maximums.dedup();
        matches!(maximums[..], [Some(maximum)] if maximum > 0.0)
    }

    /// The number at the end of `Participant 4711`, if this row is a student's.
    fn participant(&self, row: &[String]) -> Option<u64> {
        let cell = row.get(self.identifier)?.trim();
        let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
        // A title above the table, such as "Period 3", fills fewer cells.
        let is_full = row.iter().filter(|cell| !cell.trim().is_empty()).count() > 3;
        if !is_full || word.is_empty() {
            return None;
        }
        site::number(&cell[word.len()..])
    }
}

/// These cells of a row, each as [`plain`] gives it.
fn cells(row: &[String], columns: &[usize]) -> Vec<String> {
    columns.iter().filter_map(|&column| row.get(column)).map(|cell| plain(cell)).collect()
}

/// Only its letters and digits, in lower case, since a file's name cannot have every sign.
fn plain(text: &str) -> String {
    text.to_lowercase().nfc().filter(|letter| letter.is_alphanumeric()).collect()
}
