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
const MAX_LINE: usize = 1000;

#[derive(Debug, PartialEq)]
pub enum Request {
    Move(Move),
    Undo,
    Redo,
    Hint,
    New,
    Help,
    Quit,
}

/// `None` for a blank line.
pub fn read_request(line: &[u8], grid: Grid) -> Result<Option<Request>, String> {
    if line.len() > MAX_LINE {
        return Err(format!("A line of more than {MAX_LINE} bytes is no move."));
    }
    // Each of several files that are joined may begin with a byte order mark.
    let line = String::from_utf8_lossy(line).replace('\u{feff}', "");
    let mut words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty());
    let Some(typed) = words.next() else { return Ok(None) };
    let verb = typed.to_ascii_lowercase();
    let mut read_move = |new: fn(usize) -> Move| {
        let mut number = |name: &str, count: usize| {
            let missing = || format!("{verb} needs a row and a column, as in \"{verb} 0 0\".");
            let word = words.next().ok_or_else(missing)?;
            word.parse().ok().filter(|&number| number < count).ok_or_else(|| {
                format!("The {name} must be from 0 to {}, not {}.", count - 1, quoted(word))
            })
        };
        let index = grid.index(number("row", grid.rows)?, number("column", grid.cols)?);
        Ok::<Request, String>(Request::Move(new(index)))
    };
    let request = match verb.as_str() {
        "open" => read_move(Move::Open)?,
        "flag" => read_move(Move::Flag)?,
        "chord" => read_move(Move::Chord)?,
        "undo" => Request::Undo,
        "redo" => Request::Redo,
        "hint" => Request::Hint,
        "new" => Request::New,
        "help" => Request::Help,
        "quit" => Request::Quit,
        _ => return Err(format!("There is no move {}; \"help\" lists them.", quoted(typed))),
    };
    match words.next() {
        Some(extra) => Err(format!("There is a word too many after {verb}: {}.", quoted(extra))),
        None => Ok(Some(request)),
    }
}
