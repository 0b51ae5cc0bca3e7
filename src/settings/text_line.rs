//! One line of a grid in text: its cells, and whether it may be meant as a row.

use super::alphabet::Alphabet;
use super::limits::MAX_SIDE;

/// What spreadsheets put between cells.
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A line is split no further than this: a full row, its number, and one cell too many.
pub const MAX_CELLS: usize = MAX_SIDE + 2;

#[derive(Clone)]
pub struct GridLine<'a> {
    /// In the file, from 1.
    pub number: usize,
    /// Without its comment.
    pub text: &'a str,
    /// The pieces of the text, whether or not they are proper cells.
    pub cells: Vec<&'a str>,
    /// All the pieces are proper cells.
    pub is_row: bool,
    /// It has a word, or is the `===` under a title.
    pub has_word: bool,
    /// It begins as a comment does, yet looks like cells: `#..#`.
    pub may_be_comment: bool,
}

impl<'a> GridLine<'a> {
    /// Takes off the comment, and is `None` if nothing is left.
    pub fn new(number: usize, line: &'a str, alphabet: &Alphabet) -> Option<GridLine<'a>> {
        let mut text = before_comment(before_comment(line, "//"), "```");
        let mut cells = split_cells(text);
        if text.contains('#') && !has_hash_among_cells(&cells, alphabet) {
            text = before_comment(text, "#");
            cells = split_cells(text);
        }
        if cells.is_empty() {
            return None;
        }
        let is_row = cells.iter().all(|cell| alphabet.is_cell(cell));
        let has_word = (!is_row && without_words(text, alphabet) != text) || text.contains("===");
        let start = line.trim_start().trim_start_matches('"');
        let may_be_comment = start.starts_with('#') || start.starts_with("//");
        Some(GridLine { number, text, cells, is_row, has_word, may_be_comment })
    }

    /// Is it only separators, as a spreadsheet writes an empty row?
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    pub fn has_any_of(&self, characters: &str) -> bool {
        self.text.contains(|character| characters.contains(character))
    }

    /// Is it `0 1 2`, above rows that are this wide with their own numbers?
    pub fn is_ruler(&self, width: usize) -> bool {
        let words = self.text.split(' ').filter(|word| !word.is_empty());
        let columns = (0..width - 1).map(|col| col.to_string());
        columns.eq(words)
    }

    /// The two or three numbers of a line such as `9 9` or `30x16x99`.
    pub fn size(&self) -> Option<Vec<usize>> {
        let parts = self.text.split(|character| is_padding(character) || character == 'x');
        let mut numbers = Vec::new();
        for part in parts.filter(|part| !part.is_empty()).take(4) {
            numbers.push(part.parse().ok()?);
        }
        if matches!(numbers.len(), 2 | 3) { Some(numbers) } else { None }
    }

    /// Could it be a row like `model`, even one with a typo in it or with words beside it?
    pub fn could_be_row(&self, model: &GridLine, alphabet: &Alphabet) -> bool {
        if let Some(size) = self.size() {
            return self.could_size_be_row(&size, model);
        }
        let width = model.cells.len();
        self.is_row || self.holds_row(width, alphabet) || self.is_row_with_typo(width, alphabet)
    }

    /// `1 1 0` could be a size or a row. If it names the grid's width, it is more likely a size.
    fn could_size_be_row(&self, size: &[usize], model: &GridLine) -> bool {
        let width = model.cells.len();
        let is_spaced_alike = model.text.contains(is_padding) || !self.text.contains(' ');
        let is_like_model = self.cells.len() == width && is_spaced_alike;
        if size.contains(&width) {
            self.is_row && is_like_model
        } else {
            self.is_row || is_like_model
        }
    }

    /// Is there a row in it, beside other things?
    fn holds_row(&self, width: usize, alphabet: &Alphabet) -> bool {
        width > 1
            && (self.holds_packed_row(width, alphabet)
                || self.holds_spaced_row(width, alphabet)
                || self.holds_spreadsheet_row(width, alphabet))
    }

    /// As in `Top: *..*`.
    fn holds_packed_row(&self, width: usize, alphabet: &Alphabet) -> bool {
        let text = without_words(self.text, alphabet);
        let mut runs = text.split(|character| !alphabet.has(character));
        runs.any(|run| run.len() == width || (run.contains('*') && run.contains('.')))
    }

    /// As in `Top: * . . *`.
    fn holds_spaced_row(&self, width: usize, alphabet: &Alphabet) -> bool {
        let pieces = self.text.split(is_padding);
        let cells = pieces.filter(|piece| is_written_cell(piece, alphabet)).count();
        // In a line of the right width, one piece may be a typo.
        let typos = if self.cells.len() == width { 1 } else { 0 };
        cells > 1 && cells + typos >= width
    }

    /// As in `x,,,x,not done`.
    fn holds_spreadsheet_row(&self, width: usize, alphabet: &Alphabet) -> bool {
        let fields: Vec<&str> = self.text.split(SEPARATORS).map(unquote).collect();
        let has_written_cell = fields.iter().any(|field| is_written_cell(field, alphabet));
        let is_sparse = has_written_cell && fields.contains(&"");
        fields.len() >= width && (is_sparse || alphabet.is_cell(fields[0]))
    }

    /// As in `*.o*`.
    fn is_row_with_typo(&self, width: usize, alphabet: &Alphabet) -> bool {
        if self.has_word {
            return false;
        }
        let cells = self.text.matches(|character| alphabet.has(character)).count();
        self.cells.len() == width || cells + 1 >= width.max(3)
    }
}

fn is_written_cell(text: &str, alphabet: &Alphabet) -> bool {
    !text.is_empty() && alphabet.is_cell(text)
}

/// Among nothing but cells, a `#` may be meant as one, or begin a spreadsheet's `#N/A`. Then it
/// begins no comment.
fn has_hash_among_cells(cells: &[&str], alphabet: &Alphabet) -> bool {
    let is_prose = |character: char| character == ' ' || character.is_ascii_lowercase();
    let is_hash_cell = |cell: &str| cell.starts_with('#') && !cell.contains(is_prose);
    cells.iter().all(|cell| is_hash_cell(cell) || alphabet.is_cell(cell))
}

fn without_words(text: &str, alphabet: &Alphabet) -> String {
    let mut rest = String::new();
    // Each piece is some letters, and the one character after them.
    for piece in text.split_inclusive(|character: char| !character.is_alphabetic()) {
        if is_word(piece, alphabet) {
            rest += piece.trim_start_matches(char::is_alphabetic);
        } else {
            rest += piece;
        }
    }
    rest
}

/// Tells a word, such as "Max", from cells with a typo, such as "xoxm".
fn is_word(piece: &str, alphabet: &Alphabet) -> bool {
    if piece.len() < 3 {
        return false;
    }
    let mut letters: Vec<char> = piece.chars().filter(|letter| letter.is_alphabetic()).collect();
    let [first, others @ ..] = &letters[..] else { return false };
    let is_capitalized = first.is_uppercase() && !others.iter().any(|letter| letter.is_uppercase());
    letters.sort_by_key(char::to_ascii_lowercase);
    letters.dedup_by_key(|letter| letter.to_ascii_lowercase());
    // Two different letters could stand for a mine and for none.
    if letters.len() < 3 {
        return false;
    }
    // One letter that is no cell could be a typo, unless the capital makes it look like a name.
    let strange_letters = letters.iter().filter(|&&letter| !alphabet.has(letter)).count();
    strange_letters >= if is_capitalized { 1 } else { 2 }
}

/// The text before `marker`. A comment's own cell in a spreadsheet is no part of the row.
fn before_comment<'a>(text: &'a str, marker: &str) -> &'a str {
    let Some((before, _)) = text.split_once(marker) else { return text };
    before.trim_end_matches('"').strip_suffix(SEPARATORS).unwrap_or(before)
}

/// Splits at a spreadsheet's separator, or else at spaces, or else after each character.
fn split_cells(text: &str) -> Vec<&str> {
    let trimmed = text.trim_matches(is_padding);
    if let Some(&separator) = SEPARATORS.iter().find(|&&separator| text.contains(separator)) {
        // In `*..*,,` the commas are only padding, but `x,,` is three cells.
        if trimmed.contains(separator) || trimmed.chars().count() < 2 {
            return collect_cells(text.split(separator));
        }
    }
    if trimmed.contains(is_padding) {
        collect_cells(trimmed.split_whitespace())
    } else {
        collect_cells(trimmed.split_inclusive(|_| true))
    }
}

fn collect_cells<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    pieces.take(MAX_CELLS).map(unquote).collect()
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '"' | ',' | ';')
}

fn unquote(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}
