//! Moodle's offline grading worksheet. Its words are in the teacher's language, so its columns are
//! found by what they hold.

use super::site::{self, Owner, Site};
use super::student::Student;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const MAX_BYTES: u64 = 50_000_000;

pub struct Worksheet {
    rows: Vec<Vec<String>>,
    delimiter: u8,
    /// The column of the marks. The maximum is in the next.
    grade: usize,
}

impl Worksheet {
    pub fn open(path: &Path) -> Result<Worksheet, String> {
        let (name, mut bytes) = (path.display(), Vec::new());
        let read =
            File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        match read.map_err(|error| format!("Cannot read {name}: {error}."))? as u64 {
            ..=MAX_BYTES => {
                Worksheet::new(&bytes).map_err(|why| format!("Cannot use {name}. {why}"))
            }
            _ => Err(format!("{name} is over {} MB.", MAX_BYTES / 1_000_000)),
        }
    }

    pub fn new(bytes: &[u8]) -> Result<Worksheet, &'static str> {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        if is_damaged {
            return Err("It is not CSV in UTF-8. Use the file as Moodle gives it.");
        }
        let with = |delimiter: u8| {
            let mut csv = csv::ReaderBuilder::new();
            let csv = csv.has_headers(false).flexible(true).delimiter(delimiter);
            let rows: Vec<Vec<String>> = csv
                .from_reader(text.as_bytes())
                .into_records()
                .map(|row| Some(row.ok()?.iter().map(String::from).collect()))
                .collect::<Option<_>>()?;
            Some(Worksheet { grade: grade_column(&rows)?, rows, delimiter })
        };
        b",;\t".iter().copied().find_map(with).ok_or(
            "It needs each participant's identifier in its first column, and their grade beside the \
             maximum grade. Use the grading worksheet of an assignment that is graded in points.",
        )
    }

    /// The one row that has this student's number and name, or else why there is none.
    pub fn row_of(&self, owner: &Owner) -> Result<usize, &'static str> {
        // A file's name cannot have every sign, and may start with the name of a group.
        let letters = |text: &str| -> String {
            text.to_lowercase().nfc().filter(|it| it.is_alphabetic()).collect()
        };
        let is_name = |cell: &String| {
            let (cell, person) = (letters(cell), letters(&owner.person));
            !cell.is_empty() && person.ends_with(&cell)
        };
        let id = site::number(&owner.id).filter(|_| owner.site == Site::Moodle);
        let id = id.ok_or("its name has no number from Moodle")?;
        let rows = (0..self.rows.len()).filter(|&at| participant(&self.rows[at]) == Some(id));
        match rows.collect::<Vec<_>>()[..] {
            [row] if self.rows[row][..self.grade].iter().any(is_name) => Ok(row),
            [_] => Err("the row with that number has another name"),
            [] => Err("no row has that number"),
            _ => Err("several rows have that number"),
        }
    }

    /// The file with these marks, each a part of 1.
    pub fn filled<'a>(
        &self,
        marks: impl Iterator<Item = (&'a Student, f64)>,
        remarks: &mut Vec<String>,
    ) -> io::Result<Vec<u8>> {
        let (mut rows, mut claims) = (self.rows.clone(), BTreeMap::<_, Vec<_>>::new());
        for (student, mark) in marks {
            let row = if student.marks.is_empty() {
                Err("it could not be marked")
            } else {
                self.row_of(&student.owner)
            };
            claims.entry(row).or_default().push((&student.name, mark));
        }
        for (row, students) in claims {
            if let (Ok(row), [(_, mark)]) = (row, &students[..]) {
                // It is written as the maximum is, with a point or a comma.
                let most = &self.rows[row][self.grade + 1];
                let mark = format!("{:.2}", mark * number(most).unwrap_or_default());
                rows[row][self.grade] =
                    if most.contains(',') { mark.replace('.', ",") } else { mark };
                continue;
            }
            let why = row.err().unwrap_or("another submission fits the same row");
            remarks.extend(students.iter().map(|(name, _)| format!("No mark for {name}: {why}.")));
        }
        let most = self.rows.iter().find(|row| participant(row).is_some());
        remarks.extend(most.map(|row| format!("Its marks are out of {}.", row[self.grade + 1])));
        let mut csv = csv::WriterBuilder::new();
        let mut csv =
            csv.flexible(true).delimiter(self.delimiter).from_writer(Vec::from("\u{feff}"));
        rows.iter().try_for_each(|row| csv.write_record(row))?;
        csv.into_inner().map_err(io::Error::other)
    }
}

/// The number at the end of `Participant 4711`, if this row is a student's.
fn participant(row: &[String]) -> Option<u64> {
    let (cell, has_number) = (row.first()?.trim(), row.iter().any(|cell| number(cell).is_some()));
    let word = cell.trim_end_matches(|it: char| it.is_ascii_digit());
    site::number(&cell[word.len()..]).filter(|_| has_number && !word.is_empty())
}

fn number(cell: &str) -> Option<f64> {
    let is_plain = cell.trim().chars().all(|it| it.is_ascii_digit() || ".,".contains(it));
    cell.trim().replace(',', ".").parse().ok().filter(|_| is_plain)
}

/// The column before the last one that has the same number for all, and more columns after it.
fn grade_column(rows: &[Vec<String>]) -> Option<usize> {
    let rows: Vec<_> = rows.iter().filter(|row| participant(row).is_some()).collect();
    let width = rows.iter().map(|row| row.len()).min()?;
    (2..width.saturating_sub(2)).rev().find(|&at| {
        let most = number(&rows[0][at + 1]).filter(|most| *most > 0.0);
        let is_grade = |cell: &str| ["", "-"].contains(&cell.trim()) || number(cell).is_some();
        most.is_some() && rows.iter().all(|row| number(&row[at + 1]) == most && is_grade(&row[at]))
    })
}
