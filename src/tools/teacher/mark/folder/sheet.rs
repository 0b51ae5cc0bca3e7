//! marks.csv as a spreadsheet has saved it: in any encoding, with any separator, and with its rows
//! and columns in any order.

use crate::mark::output::spreadsheet::{self, DELIMITERS};
use crate::mark::output::words::printable;
use crate::mark::work::decode;

pub struct Sheet {
    /// Without the spaces around them.
    pub headings: Vec<String>,
    /// Those below the headings that are not empty.
    pub rows: Vec<Row>,
    /// There is text above the headings.
    pub has_title: bool,
}

pub struct Row {
    /// As a spreadsheet counts them.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Sheet {
    /// `None` if no row has the headings `name` and `total`.
    pub fn read(bytes: &[u8]) -> Option<Sheet> {
        let text = decode(bytes);
        DELIMITERS.into_iter().find_map(|delimiter| Sheet::with_delimiter(&text, delimiter))
    }

    fn with_delimiter(text: &str, delimiter: u8) -> Option<Sheet> {
        let mut rows = Vec::new();
        for (index, cells) in spreadsheet::rows(text, delimiter)?.into_iter().enumerate() {
            let cells: Vec<String> = cells.iter().map(|cell| cell.trim().into()).collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                rows.push(Row { number: index + 1, cells });
            }
        }
        let has = |row: &Row, heading: &str| row.cells.iter().any(|cell| is_heading(cell, heading));
        let top = rows.iter().position(|row| has(row, "name") && has(row, "total"))?;
        let below = rows.split_off(top + 1);
        Some(Sheet { headings: rows.pop()?.cells, rows: below, has_title: top > 0 })
    }

    pub fn columns_headed(&self, heading: &str) -> Vec<usize> {
        let columns = 0..self.headings.len();
        columns.filter(|&column| is_heading(&self.headings[column], heading)).collect()
    }

    /// It is empty if there is no such column.
    pub fn cell<'a>(&self, row: &'a Row, heading: &str) -> &'a str {
        let columns = self.columns_headed(heading);
        columns.first().and_then(|&column| row.cells.get(column)).map_or("", String::as_str)
    }

    /// A cell without the `'` that a run puts before text such as `007`.
    pub fn text<'a>(&self, row: &'a Row, heading: &str) -> &'a str {
        spreadsheet::without_guard(self.cell(row, heading))
    }

    /// `None` for an empty cell.
    pub fn number(&self, row: &Row, heading: &str) -> Result<Option<f64>, String> {
        let cell = self.text(row, heading);
        if cell.is_empty() {
            return Ok(None);
        }
        match spreadsheet::decimal(cell) {
            Some(number) => Ok(Some(number)),
            None => Err(self.fault(row, heading, "Write a number, such as 0.5.")),
        }
    }

    /// Names a cell that cannot be used, and says what to do.
    pub fn fault(&self, row: &Row, heading: &str, cure: &str) -> String {
        let column = self.columns_headed(heading).first().copied().unwrap_or_default();
        printable(&format!(
            "Cell {}{}, the {heading} of {}, has \"{}\". {cure}",
            column_letters(column),
            row.number,
            self.text(row, "name"),
            self.cell(row, heading)
        ))
    }
}

pub fn is_heading(cell: &str, heading: &str) -> bool {
    cell.eq_ignore_ascii_case(heading)
}

/// `A` for the first, and `AA` after `Z`.
fn column_letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// Whether a cell has this text still. Excel's plain CSV has a `?` for each letter that it lacks.
pub fn is_saved_form(cell: &str, text: &str) -> bool {
    let text = text.trim();
    let is_same =
        |(saved, letter): (char, char)| saved == letter || (saved == '?' && !letter.is_ascii());
    cell.chars().count() == text.chars().count() && cell.chars().zip(text.chars()).all(is_same)
}
