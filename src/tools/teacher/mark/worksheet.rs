//! Moodle's offline grading worksheet. Its words are in the teacher's language, so its columns are
//! found by what they hold.

use super::entry::{read_up_to, unreadable};
use super::sheet;
use super::site::{self, Owner, Site};
use super::student::Student;
use std::fs::File;
use std::io;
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
        let name = path.display().to_string();
        let bytes = File::open(path).and_then(|file| read_up_to(MAX_BYTES, file));
        let bytes = bytes.map_err(|error| unreadable(&name, error))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(format!("{name} is over {} MB.", MAX_BYTES / 1_000_000));
        }
        Worksheet::new(&bytes).map_err(|why| format!("Cannot use {name}. {why}"))
    }

    pub fn new(bytes: &[u8]) -> Result<Worksheet, &'static str> {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        if is_damaged {
            return Err("It is not CSV in UTF-8. Use the file as Moodle gives it.");
        }
        let with = |delimiter: u8| {
            let mut csv = csv::ReaderBuilder::new();
            let csv = csv.has_headers(false).flexible(true).delimiter(delimiter);
            let rows = csv.from_reader(text.as_bytes()).into_deserialize();
            let rows: Vec<Vec<String>> = rows.collect::<Result<_, _>>().ok()?;
            Some(Worksheet { grade: grade_column(&rows)?, rows, delimiter })
        };
        b",;\t".iter().copied().find_map(with).ok_or(
            "It needs each participant's identifier in its first column, and their grade before a \
             maximum grade that is the same plain number in every row. Use the grading worksheet \
             of an assignment that is graded in points.",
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

    /// The file with the students' marks, scaled to its maximum.
    pub fn filled(&self, students: &[Student], remarks: &mut Vec<String>) -> io::Result<Vec<u8>> {
        let mut rows = self.rows.clone();
        let claims: Vec<_> = students.iter().map(|it| self.row_of(&it.owner)).collect();
        for (student, claim) in students.iter().zip(&claims) {
            let why = match *claim {
                _ if student.marks.is_empty() => "it could not be marked",
                Err(why) => why,
                Ok(row) if claims.iter().filter(|it| *it == claim).count() == 1 => {
                    let most = &self.rows[row][self.grade + 1];
                    let part = student.total() as f64 / student.marks.len() as f64;
                    let mark = format!("{:.2}", part * number(most).unwrap_or_default());
                    // It is written as the maximum is, with a point or a comma.
                    let sign = if most.contains(',') { "," } else { "." };
                    rows[row][self.grade] = mark.replace('.', sign);
                    continue;
                }
                Ok(_) => "another submission fits the same row",
            };
            remarks.push(format!("No mark for {}: {why}.", student.name));
        }
        let most = rows.iter().find(|row| participant(row).is_some()).map(|it| &it[self.grade + 1]);
        remarks.extend(most.map(|most| format!("The worksheet's marks are out of {most}.")));
        sheet::csv(sheet::UTF8_MARK, self.delimiter, &rows)
    }
}

/// The number at the end of `Participant 4711`, if this row is a student's.
fn participant(row: &[String]) -> Option<u64> {
    let cell = row.first()?.trim();
    let word = cell.trim_end_matches(|it: char| it.is_ascii_digit());
    // A title above the table, such as "Period 3", fills fewer cells.
    let is_full = row.iter().filter(|cell| !cell.trim().is_empty()).count() > 3;
    site::number(&cell[word.len()..]).filter(|_| is_full && !word.is_empty())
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
