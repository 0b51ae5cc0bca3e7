//! Finds the grid in text that was typed in an editor or saved from a spreadsheet. Where there
//! are two ways to read a line, it refuses, and names the line.

use super::{MAX_SIDE, quoted};
use crate::grid::Grid;
use crate::plural::counted;
use std::collections::BTreeMap;

/// The characters that are cells. An empty cell means what `.` means.
pub struct Alphabet<T> {
    pub read: fn(char) -> Option<T>,
    pub advice: &'static str,
}

/// A line that is cells and nothing else. `None` is an empty cell.
struct Row<T> {
    line: usize,
    cells: Vec<Option<T>>,
}

impl<T> Row<T> {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }
}

pub fn read_grid<T: Copy + Default + PartialEq>(
    text: &str,
    alphabet: &Alphabet<T>,
) -> Result<(Grid, Vec<T>), String> {
    let mut rows = read_rows(text, alphabet)?;
    drop_spacing(&mut rows)?;
    refuse_gap_under_title(text, &rows)?;
    let first = rows.first().ok_or_else(|| format!("it holds no grid; {}", alphabet.advice))?;
    let grid = Grid { rows: rows.len(), cols: first.cells.len() };
    if let Some(row) = rows.iter().find(|row| row.cells.len() != grid.cols) {
        let (line, cells) = (row.line, counted(row.cells.len(), "cell"));
        return Err(format!("line {line} has {cells}, but line {} has {}", first.line, grid.cols));
    }
    if let Some(row) = rows.get(MAX_SIDE) {
        return Err(too_many_rows(row.line));
    }
    let cells = rows.iter().flat_map(|row| &row.cells);
    Ok((grid, cells.map(|cell| cell.unwrap_or_default()).collect()))
}

fn read_rows<T>(text: &str, alphabet: &Alphabet<T>) -> Result<Vec<Row<T>>, String> {
    let mut rows: Vec<Row<T>> = Vec::new();
    // By width: the lines above the grid that are errors if the grid turns out as wide as they.
    let mut doubts = BTreeMap::new();
    // The last such line is the error if no grid follows at all.
    let mut last_heading = None;
    for (line, text) in (1..).zip(text.lines()) {
        let bare = text.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if bare.starts_with("# start ") && !rows.is_empty() {
            return Err(format!("line {line} begins a second board; keep one board in a file"));
        }
        if ["#", "//", "```"].iter().any(|mark| bare.starts_with(mark)) {
            continue;
        }
        let words = split(text);
        let cell = |word: &&str| match word.chars().collect::<Vec<char>>()[..] {
            [] => Ok(None),
            [c] => (alphabet.read)(c).map(Some).ok_or(()),
            _ => Err(()),
        };
        match words.iter().map(cell).collect::<Result<Vec<_>, ()>>() {
            Ok(cells) if cells.is_empty() => {}
            Ok(cells) if cells.len() > MAX_SIDE => {
                return Err(format!("line {line} is past the limit of {MAX_SIDE} cells"));
            }
            Ok(cells) => rows.push(Row { line, cells }),
            Err(()) => {
                let word = quoted(words.iter().find(|word| cell(word).is_err()).unwrap_or(&""));
                let advice = format!("{}, and # before a comment", alphabet.advice);
                let error = format!("line {line} has {word}, which is no cell; {advice}");
                match heading(text, alphabet) {
                    _ if !rows.iter().all(Row::is_empty) => return Err(error),
                    Heading::Unlikely => return Err(error),
                    Heading::Possible => drop(doubts.insert(words.len(), error.clone())),
                    Heading::Certain => {}
                }
                last_heading = Some(error);
                rows.clear();
            }
        }
        // Twice the limit leaves room for empty rows that turn out to be spacing.
        if rows.len() > 2 * MAX_SIDE {
            return Err(too_many_rows(rows[MAX_SIDE].line));
        }
    }
    rows.last().map_or(last_heading, |row| doubts.remove(&row.cells.len())).map_or(Ok(rows), Err)
}

/// A spreadsheet writes a blank line under a title just as it writes a row with no mine.
fn refuse_gap_under_title<T>(text: &str, rows: &[Row<T>]) -> Result<(), String> {
    let Some(Row { line, .. }) = rows.first().filter(|row| row.is_empty()) else { return Ok(()) };
    if text.lines().take(line - 1).any(|title| title.ends_with([',', ';', '\t'])) {
        return Err(format!(
            "line {line} is empty, so it may be a gap under the title or a row of the board; \
             fill it with . or remove it"
        ));
    }
    Ok(())
}

fn too_many_rows(line: usize) -> String {
    format!("line {line} is past the limit of {MAX_SIDE} rows")
}

/// The cells of a line, and at most one more than a row may have.
fn split(line: &str) -> Vec<&str> {
    let bare = line.trim_matches(is_padding);
    let is_packed = bare.chars().nth(1).is_some() && !bare.contains(is_padding);
    let separator = [',', ';', '\t'].into_iter().find(|&separator| line.contains(separator));
    let words: Box<dyn Iterator<Item = &str>> = match separator {
        Some(separator) if !is_packed => Box::new(line.split(separator)),
        None if bare.contains(char::is_whitespace) => Box::new(line.split_whitespace()),
        _ => Box::new(bare.split_inclusive(|_| true)),
    };
    words.take(MAX_SIDE + 1).map(|word| word.trim().trim_matches('"').trim()).collect()
}

enum Heading {
    Certain,
    Possible,
    Unlikely,
}

/// Is this line above the grid a heading, and not a first row with a slip of the finger in it?
fn heading<T>(line: &str, alphabet: &Alphabet<T>) -> Heading {
    let is_strange = |c: &char| (alphabet.read)(*c).is_none();
    let marks = || line.chars().filter(|&c| !is_padding(c));
    let (all, strange) = (marks().count(), marks().filter(is_strange).count());
    let has_word = line.split(|c: char| !c.is_alphanumeric()).any(|word| {
        let mut letters = word.chars().filter(is_strange);
        letters.next().is_some_and(|first| letters.any(|letter| letter != first))
    });
    let is_underline = all >= 3 && marks().all(|c| c == '=');
    if is_underline || has_word && 3 * strange >= all && !line.starts_with([',', ';', '\t']) {
        Heading::Certain
    } else if 2 * strange > all || marks().all(char::is_alphabetic) {
        Heading::Possible
    } else {
        Heading::Unlikely
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || "\",;".contains(c)
}

/// In a grid that spells out its `.`s, a line of nothing but separators is a blank line.
fn drop_spacing<T: Default + PartialEq>(rows: &mut Vec<Row<T>>) -> Result<(), String> {
    let written = || rows.iter().filter(|row| !row.is_empty());
    if !written().any(|row| row.cells.contains(&Some(T::default()))) {
        return Ok(());
    }
    // The same empty cells in every row, in such a grid, could be a column or could be a margin.
    let gaps = |row: &Row<T>| row.cells.iter().map(Option::is_none).collect::<Vec<bool>>();
    let Some(first) = written().next() else { return Ok(()) };
    let first_gaps = gaps(first);
    if written().all(|row| gaps(row) == first_gaps) && first_gaps.contains(&true) {
        let line = first.line;
        return Err(format!(
            "line {line} and the rows below have an empty column, which may or may not be part \
             of the board; fill it with . or remove it"
        ));
    }
    if written().all(|row| !row.cells.contains(&None)) {
        rows.retain(|row| !row.is_empty());
    }
    Ok(())
}
