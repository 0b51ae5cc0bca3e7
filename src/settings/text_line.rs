//! One line of a grid in text. An alphabet is the characters that are cells.

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub cells: Vec<&'a str>,
    pub is_row: bool,
    pub has_word: bool,
    /// It begins as a comment does, yet what is left looks like cells.
    pub is_aside: bool,
}

impl<'a> Line<'a> {
    /// Takes off the comment, and is `None` if nothing is left.
    pub fn new(number: usize, text: &'a str, alphabet: &str) -> Option<Line<'a>> {
        let bare = text.trim_start().trim_start_matches('"');
        let is_aside = bare.starts_with('#') || bare.starts_with("//");
        let mut text = before(before(text, "//"), "```");
        let mut cells = split(text);
        // Among nothing but cells, a # may be meant as one, or begin a spreadsheet's `#N/A`.
        let is_hash =
            |it: &str| it.starts_with('#') && !it.contains(|c| matches!(c, ' ' | 'a'..='z'));
        if text.contains('#') && !cells.iter().all(|it| is_hash(it) || is_cell(it, alphabet)) {
            text = before(text, "#");
            cells = split(text);
        }
        let is_row = cells.iter().all(|cell| is_cell(cell, alphabet));
        let has_word = !is_row && without_words(text, alphabet) != text || text.contains("===");
        (!cells.is_empty()).then_some(Line { number, text, cells, is_row, has_word, is_aside })
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    pub fn has(&self, marks: &str) -> bool {
        self.text.contains(|c| marks.contains(c))
    }

    /// Is it `0 1 2`, above rows that are this wide with their own numbers?
    pub fn is_ruler(&self, width: usize) -> bool {
        let numbers = self.text.split(' ').filter(|it| !it.is_empty());
        (0..width - 1).map(|col| col.to_string()).eq(numbers)
    }

    /// The numbers of a line such as `9 9` or `30x16x99`.
    pub fn size(&self) -> Option<Vec<usize>> {
        let parts = self.text.split(|c| is_padding(c) || c == 'x').filter(|it| !it.is_empty());
        let numbers: Vec<usize> = parts.take(4).map(|it| it.parse().ok()).collect::<Option<_>>()?;
        (2..=3).contains(&numbers.len()).then_some(numbers)
    }

    /// Could it be a row like `model`, even one with a slip in it or with words beside it?
    pub fn could_be_row(&self, model: &Line, alphabet: &str) -> bool {
        let width = model.cells.len();
        let is_as_wide = self.cells.len() == width;
        if let Some(size) = self.size() {
            // A size that names the width gets the benefit of the doubt.
            let is_alike = is_as_wide && (model.text.contains(is_padding) || !self.has(" "));
            return if size.contains(&width) {
                self.is_row && is_alike
            } else {
                self.is_row || is_alike
            };
        } else if self.is_row {
            return true;
        }
        let is_mark = |it: &&str| !it.is_empty() && is_cell(it, alphabet);
        let rest = without_words(self.text, alphabet);
        let is_run = |it: &str| it.len() == width || it.contains('*') && it.contains('.');
        let spaced = self.text.split(is_padding).filter(is_mark).count();
        let fields: Vec<&str> = self.text.split(SEPARATORS).map(unquote).collect();
        let is_sparse = fields.contains(&"") && fields.iter().any(is_mark);

        let has_packed_row = rest.split(|c| !alphabet.contains(c)).any(is_run);
        let has_spaced_row = spaced > 1 && spaced + usize::from(is_as_wide) >= width;
        let has_sheet_row = fields.len() >= width && (is_sparse || is_cell(fields[0], alphabet));
        let has_slip =
            is_as_wide || rest.matches(|c| alphabet.contains(c)).count() + 1 >= width.max(3);
        let holds_row = width > 1 && (has_packed_row || has_spaced_row || has_sheet_row);
        holds_row || has_slip && !self.has_word
    }
}

pub fn is_cell(cell: &str, alphabet: &str) -> bool {
    cell.len() < 2 && cell.bytes().all(|byte| alphabet.as_bytes().contains(&byte))
}

/// A word has three different letters, since two could stand for a mine and for none. No slip of
/// the finger makes one out of cells: it has two letters that are no cells, or a capital.
fn without_words(text: &str, alphabet: &str) -> String {
    let is_word = |piece: &str| {
        let mut letters: Vec<char> = piece.chars().filter(|c| c.is_alphabetic()).collect();
        let is_name = letters.iter().zip(0..).all(|(c, at)| c.is_uppercase() == (at == 0));
        letters.sort_by_cached_key(|c| c.to_ascii_lowercase() as u64);
        letters.dedup_by_key(|c| c.to_ascii_lowercase());
        let strange = letters.iter().filter(|&&c| !alphabet.contains(c)).count();
        letters.len() > 2 && strange + usize::from(is_name) > 1
    };
    let pieces = text.split_inclusive(|c: char| !c.is_alphabetic());
    pieces
        .map(|it| {
            if it.len() > 2 && is_word(it) {
                it.trim_start_matches(char::is_alphabetic)
            } else {
                it
            }
        })
        .collect()
}

/// A comment's own cell in a spreadsheet is no part of the row.
fn before<'a>(text: &'a str, comment: &str) -> &'a str {
    let Some((text, _)) = text.split_once(comment) else { return text };
    text.trim_end_matches('"').strip_suffix(SEPARATORS).unwrap_or(text)
}

/// The cells of a line, and at most two more than a row may have: one may be its number.
fn split(text: &str) -> Vec<&str> {
    let bare = text.trim_matches(is_padding);
    let cells: Box<dyn Iterator<Item = &str>> =
        match SEPARATORS.iter().find(|&&it| text.contains(it)) {
            Some(&it) if bare.contains(it) || bare.chars().count() < 2 => Box::new(text.split(it)),
            _ if bare.contains(is_padding) => Box::new(bare.split_whitespace()),
            _ => Box::new(bare.split_inclusive(|_| true)),
        };
    cells.take(super::MAX_SIDE + 2).map(unquote).collect()
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || "\",;".contains(c)
}

fn unquote(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}
