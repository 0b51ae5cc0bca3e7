//! Reads one line of text mode.

use crate::grid::Grid;
use crate::play::Move;
use crate::settings::quoted;

pub const HELP: &str = "\
open R C   open the button in row R and column C, counting from 0
flag R C   put a flag on it, or take the flag off
chord R C  open the neighbors of a number whose flags are all placed
undo       take back a move
redo       make it again
hint       show a move, and why
new        start another game
help       show this list
quit       end the program
";

/// No move is nearly this long.
const MAX_LINE_BYTES: usize = 1000;

#[derive(Debug, PartialEq)]
pub enum TextRequest {
    Move(Move),
    Undo,
    Redo,
    Hint,
    New,
    Help,
    Quit,
}

/// `None` for a blank line. An error is a sentence.
pub fn read_request(line: &[u8], grid: Grid) -> Result<Option<TextRequest>, String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("A line of more than {MAX_LINE_BYTES} bytes is no move."));
    }
    // Each of several files that are joined may begin with a byte order mark.
    let line = String::from_utf8_lossy(line).replace('\u{feff}', "");
    let is_separator = |character: char| character.is_whitespace() || character == ',';
    let mut words = line.split(is_separator).filter(|word| !word.is_empty());
    let Some(first_word) = words.next() else { return Ok(None) };
    let verb = first_word.to_ascii_lowercase();
    let request = match verb.as_str() {
        "open" => TextRequest::Move(Move::Open(read_button(&verb, &mut words, grid)?)),
        "flag" => TextRequest::Move(Move::Flag(read_button(&verb, &mut words, grid)?)),
        "chord" => TextRequest::Move(Move::Chord(read_button(&verb, &mut words, grid)?)),
        "undo" => TextRequest::Undo,
        "redo" => TextRequest::Redo,
        "hint" => TextRequest::Hint,
        "new" => TextRequest::New,
        "help" => TextRequest::Help,
        "quit" => TextRequest::Quit,
        _ => return Err(format!("There is no move {}; \"help\" lists them.", quoted(first_word))),
    };
    match words.next() {
        Some(extra) => Err(format!("There is a word too many after {verb}: {}.", quoted(extra))),
        None => Ok(Some(request)),
    }
}

/// Takes a row and a column from `words`, and gives that button's index.
fn read_button<'a>(
    verb: &str,
    words: &mut impl Iterator<Item = &'a str>,
    grid: Grid,
) -> Result<usize, String> {
    let missing = || format!("{verb} needs a row and a column, as in \"{verb} 0 0\".");
    let row = read_coordinate(words.next().ok_or_else(missing)?, "row", grid.rows)?;
    let col = read_coordinate(words.next().ok_or_else(missing)?, "column", grid.cols)?;
    Ok(grid.index(row, col))
}

fn read_coordinate(word: &str, name: &str, count: usize) -> Result<usize, String> {
    match word.parse() {
        Ok(number) if number < count => Ok(number),
        _ => Err(format!("The {name} must be from 0 to {}, not {}.", count - 1, quoted(word))),
    }
}
