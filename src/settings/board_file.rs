//! Reads a board file, which is MBF or text, or a position. An error is a clause that names the
//! cause.

use super::alphabet::{BOARD_WITH_DIGITS, MINES, PLAIN_BOARD, POSITION};
use super::contents::Contents;
use super::layout::Layout;
use super::limits::MAX_FILE_BYTES;
use super::mbf::{mbf_length, read_mbf};
use super::place::read_place;
use super::text_grid::{GridError, read_rows};
use super::text_line::GridLine;
use crate::grid::Grid;
use crate::plural::counted;

#[derive(Debug, PartialEq)]
pub(crate) struct BoardFile {
    pub layout: Layout,
    /// The first press: the safe cell that a line `# start R,C` names, as `--generate` prints it.
    pub start: Option<usize>,
}

pub(crate) fn read_board(file: &Contents) -> Result<BoardFile, String> {
    refuse_other_files(&file.bytes)?;
    let text = plain_text(file);
    let (grid, mines) = match read_mbf(&file.bytes) {
        Ok(board) => board,
        Err(_) if !is_binary(&text) => read_text_board(&text).map_err(|error| error.cause)?,
        // A title may have control characters in it. But the tabs in broken MBF read as a grid
        // too, so this one must have a mine.
        Err(mbf_cause) => match read_text_board(&text) {
            Ok((grid, mines)) if mines.contains(&true) => (grid, mines),
            _ => return Err(format!("it is not plain text, and as MBF {mbf_cause}")),
        },
    };
    let start = named_start(&text, grid).filter(|&start| !mines[start]);
    Ok(BoardFile { layout: Layout::new(grid, mines)?, start })
}

/// The grid, and each cell's number or `None` if it is covered.
pub(crate) fn read_position(file: &Contents) -> Result<(Grid, Vec<Option<u8>>), String> {
    refuse_other_files(&file.bytes)?;
    let text = plain_text(file);
    let rows = match read_rows(&text, &POSITION) {
        Ok(rows) => rows,
        Err(_) if is_binary(&text) => return Err("it is not plain text".into()),
        Err(error) => return Err(error.cause),
    };
    let numbers = cells_of(&rows).map(|cell| cell.parse().ok()).collect();
    Ok((grid_of(&rows), numbers))
}

fn read_text_board(text: &str) -> Result<(Grid, Vec<bool>), GridError> {
    // Digits come second, because above a board that has none, a number is a heading.
    let rows = match read_rows(text, &PLAIN_BOARD) {
        Err(error) if has_digits_from(text, error.line) => read_rows(text, &BOARD_WITH_DIGITS)?,
        result => result?,
    };
    let grid = grid_of(&rows);
    let is_zeros_and_ones = cells_of(&rows).all(|cell| matches!(cell, "0" | "1" | ""));
    if is_zeros_and_ones {
        return Ok((grid, cells_of(&rows).map(|cell| cell == "1").collect()));
    }
    let is_mine = |cell: &str| !cell.is_empty() && MINES.contains(cell);
    let mines: Vec<bool> = cells_of(&rows).map(is_mine).collect();
    check_numbers(&rows, &mines)?;
    Ok((grid, mines))
}

fn has_digits_from(text: &str, first_line: usize) -> bool {
    text.lines().skip(first_line - 1).any(|line| line.contains(char::is_numeric))
}

/// A number on a board must count the mines beside it.
fn check_numbers(rows: &[GridLine], mines: &[bool]) -> Result<(), GridError> {
    let grid = grid_of(rows);
    for (index, cell) in cells_of(rows).enumerate() {
        let Ok(number) = cell.parse::<usize>() else { continue };
        let count = grid.neighbors(index).filter(|&neighbor| mines[neighbor]).count();
        if number != count {
            let (row, _) = grid.place(index);
            let mines = counted(count, "mine");
            let fault = format!("has \"{number}\" beside {mines}; {}", PLAIN_BOARD.advice);
            return Err(GridError::at(rows[row].number, &fault));
        }
    }
    Ok(())
}

fn grid_of(rows: &[GridLine]) -> Grid {
    Grid { rows: rows.len(), cols: rows[0].cells.len() }
}

/// In reading order.
fn cells_of<'a>(rows: &[GridLine<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| row.cells.iter().copied())
}

fn named_start(text: &str, grid: Grid) -> Option<usize> {
    let mut places = text.lines().filter_map(|line| line.trim().strip_prefix("# start "));
    places.find_map(|place| read_place(grid, place))
}

/// Refuses a file that is too large, and a zip file, which is what a spreadsheet's own file is.
fn refuse_other_files(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err("it is larger than 4 MB".into());
    }
    // An MBF board of 80 by 75 with 0x0304 mines begins with the same four bytes.
    if bytes.starts_with(b"PK\x03\x04") && bytes.len() != mbf_length(0x0304) {
        return Err("it is a spreadsheet, a document or a zip file; save it as CSV or text".into());
    }
    Ok(())
}

/// The file's text without the characters that no editor shows, and with `\n` ending every line.
fn plain_text(file: &Contents) -> String {
    const END_OF_DOS_FILE: char = '\u{1a}';
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let text = file.text.trim_end_matches(['\0', END_OF_DOS_FILE]);
    text.replace(['\0', BYTE_ORDER_MARK], "").replace("\r\n", "\n").replace('\r', "\n")
}

fn is_binary(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_control() && !character.is_whitespace())
}
