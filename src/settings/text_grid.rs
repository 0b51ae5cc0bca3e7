//! Finds the grid in typed or spreadsheet text. Each line must be a row, a comment, or a heading
//! above the grid; the first that is none of these is the error. A line that could be a row is
//! never dropped.
//!
//! The *model* is the line that the others are compared with: the first row of the commonest width.
//! *Rulers* are the numbers of the rows and columns, as text mode prints them around a board.

use super::alphabet::{Alphabet, MINES};
use super::limits::MAX_SIDE;
use super::quote::quoted;
use super::text_line::{GridLine, MAX_CELLS, SEPARATORS};
use crate::plural::counted;
use std::cmp::Reverse;

/// Not counting blank lines and comments.
const MAX_LINES: usize = 10 * MAX_SIDE;

/// The characters with which people write a cell that holds nothing special.
const PLAIN_CELLS: &str = ".H";

/// Why a text is no grid.
pub struct GridError {
    /// The number of the first bad line.
    pub line: usize,
    /// A clause, such as "line 2 has 3 cells, but line 1 has 4".
    pub cause: String,
}

impl GridError {
    pub fn at(line: usize, fault: &str) -> GridError {
        GridError { line, cause: format!("line {line} {fault}") }
    }

    fn no_grid(alphabet: &Alphabet) -> GridError {
        GridError { line: 1, cause: format!("it holds no grid; {}", alphabet.advice) }
    }
}

/// At least one row, and all equally long.
pub fn read_rows<'a>(text: &'a str, alphabet: &Alphabet) -> Result<Vec<GridLine<'a>>, GridError> {
    let numbered = text.lines().zip(1..);
    let mut lines = numbered.filter_map(|(line, number)| GridLine::new(number, line, alphabet));
    let mut rows: Vec<GridLine> = lines.by_ref().take(MAX_LINES).collect();
    if spells_out_blanks(&rows, alphabet) {
        rows.retain(|row| !row.is_empty());
    }
    let Some(model) = choose_model(&rows).cloned() else {
        return Err(GridError::no_grid(alphabet));
    };
    let width = model.cells.len();
    rows.retain(|row| !row.may_be_comment || row.cells.len() == width);

    let headings: Vec<GridLine> = rows.drain(..count_headings(&rows, &model, alphabet)).collect();
    let has_rulers = has_rulers(&rows, width);
    if has_rulers {
        rows.remove(0);
    }
    if rows.is_empty() {
        return Err(GridError::no_grid(alphabet));
    }
    let end = end_of_board(text, &rows, alphabet);
    let below = match end {
        Some(end) => rows.split_off(rows.partition_point(|row| row.number < end)),
        None => Vec::new(),
    };

    check_top(text, &rows, alphabet)?;
    check_rows(&mut rows, has_rulers, &model, alphabet)?;
    check_sizes(&headings, &rows)?;
    let is_second_board =
        |line: &GridLine| line.could_be_row(&model, alphabet) && !is_status_line(line.text.trim());
    if let Some(end) = end
        && below.iter().any(is_second_board)
    {
        return Err(GridError::at(end, "divides two boards; keep one board in a file"));
    }
    if let Some(line) = lines.next() {
        return Err(GridError::at(line.number, &format!("is past the limit of {MAX_LINES} lines")));
    }
    Ok(rows)
}

/// Does the grid write `.` or the like, and leave no cell empty? Then a line of nothing but
/// separators is a blank line, and no row.
fn spells_out_blanks(lines: &[GridLine], alphabet: &Alphabet) -> bool {
    let rows = || lines.iter().filter(|line| line.is_row && !line.is_empty());
    rows().any(|row| row.has_any_of(alphabet.blanks)) && rows().all(|row| !row.cells.contains(&""))
}

fn choose_model<'a, 'text>(lines: &'a [GridLine<'text>]) -> Option<&'a GridLine<'text>> {
    let mut lines_of_width = [0; MAX_CELLS + 1];
    for line in lines {
        if !line.has_word && !line.may_be_comment {
            lines_of_width[line.cells.len()] += 1;
        }
    }
    lines.iter().max_by_key(|line| {
        let popularity = lines_of_width[line.cells.len()];
        (popularity, line.is_row, line.has_any_of(PLAIN_CELLS), Reverse(line.number))
    })
}

/// How many lines are above the grid. An empty line after the last heading counts as a row.
fn count_headings(lines: &[GridLine], model: &GridLine, alphabet: &Alphabet) -> usize {
    let mut count = 0;
    for (index, line) in lines.iter().enumerate() {
        if line.is_empty() {
            continue;
        }
        if line.is_ruler(model.cells.len()) || line.could_be_row(model, alphabet) {
            break;
        }
        count = index + 1;
    }
    count
}

/// Is the first line `0 1 2`, and does one of the next two begin with its row's number?
fn has_rulers(lines: &[GridLine], width: usize) -> bool {
    let Some((first, rows)) = lines.split_first() else { return false };
    let is_numbered = |(index, row): (usize, &GridLine)| row.cells[0].parse() == Ok(index);
    first.is_ruler(width) && rows.iter().take(2).enumerate().any(is_numbered)
}

/// The number of a line among the rows with which our own output ends a grid: the next `# start`
/// of `--generate`, or the status line under a position.
fn end_of_board(text: &str, rows: &[GridLine], alphabet: &Alphabet) -> Option<usize> {
    let top = rows.first()?.number;
    let bottom = rows.last()?.number;
    let is_position = alphabet.has('F');
    for (line, number) in text.lines().zip(1..).take(bottom).skip(top) {
        let line = line.trim();
        if line.starts_with("# start ") || (is_position && is_status_line(line)) {
            return Some(number);
        }
    }
    None
}

/// As text mode prints it.
fn is_status_line(line: &str) -> bool {
    line.starts_with("playing flags=") || line.starts_with("won flags=")
}

/// Refuses a grid that may not begin with its first row, or may not be what it seems.
fn check_top(text: &str, rows: &[GridLine], alphabet: &Alphabet) -> Result<(), GridError> {
    let top = &rows[0];
    let grid_has = |characters| rows.iter().any(|row| row.has_any_of(characters));
    let doubt = |reading: &str| {
        let fault = format!("{reading}, or part of the grid; fill it with . or remove it");
        Err(GridError::at(top.number, &fault))
    };
    let mut lines_above = text.lines().take(top.number - 1);
    if top.is_empty() && lines_above.any(|title| title.ends_with(SEPARATORS)) {
        return doubt("is empty, so it may be a gap under the title");
    }
    if top.number > 1 && top.cells.iter().all(|&cell| cell == "-") && grid_has(PLAIN_CELLS) {
        return doubt("may be a line under the title");
    }
    if has_empty_column(rows) && grid_has(alphabet.blanks) {
        return doubt("and the rows below have an empty column, which may be a margin");
    }
    let is_mine_or_space = |character| character == ' ' || MINES.contains(character);
    if grid_has(" ") && rows.iter().all(|row| row.text.chars().all(is_mine_or_space)) {
        let fault = format!("has only mines and spaces; {}", alphabet.advice);
        return Err(GridError::at(top.number, &fault));
    }
    Ok(())
}

/// Do all the rows that have anything in them leave the same cells empty, and at least one?
fn has_empty_column(rows: &[GridLine]) -> bool {
    let gaps =
        |row: &GridLine| -> Vec<bool> { row.cells.iter().map(|cell| cell.is_empty()).collect() };
    let mut rows = rows.iter().filter(|row| !row.is_empty());
    let Some(first_gaps) = rows.next().map(gaps) else { return false };
    first_gaps.contains(&true) && rows.all(|row| gaps(row) == first_gaps)
}

/// Checks each row's cells and width, and takes off its number if it has one.
fn check_rows(
    rows: &mut [GridLine],
    are_numbered: bool,
    model: &GridLine,
    alphabet: &Alphabet,
) -> Result<(), GridError> {
    let width = model.cells.len();
    for (index, row) in rows.iter_mut().enumerate() {
        let line = row.number;
        let refuse = |fault: String| Err(GridError::at(line, &fault));
        let row_width = row.cells.len();
        if are_numbered {
            let label = row.cells.remove(0);
            if label != index.to_string() {
                return refuse(format!("should begin with its number, {index}"));
            }
        }
        if let Some(bad) = row.cells.iter().find(|cell| !alphabet.is_cell(cell)) {
            return refuse(format!("has {}, which is no cell; {}", quoted(bad), alphabet.advice));
        }
        if row.cells.len() > MAX_SIDE {
            return refuse(format!("is past the limit of {MAX_SIDE} cells"));
        }
        if index == MAX_SIDE {
            return refuse(format!("is past the limit of {MAX_SIDE} rows"));
        }
        if row_width != width {
            let cells = counted(row_width, "cell");
            return refuse(format!("has {cells}, but line {} has {width}", model.number));
        }
    }
    Ok(())
}

/// A heading that gives a size must give the grid's, either way round.
fn check_sizes(headings: &[GridLine], rows: &[GridLine]) -> Result<(), GridError> {
    let height = rows.len();
    let width = rows[0].cells.len();
    for heading in headings {
        let Some(size) = heading.size() else { continue };
        if size[..2] != [height, width] && size[..2] != [width, height] {
            let fault = format!("gives a size, but the grid is {height} by {width}");
            return Err(GridError::at(heading.number, &fault));
        }
    }
    Ok(())
}
