//! Breaks the sketch's lines into rows that fit a width, without comments and empty lines.

use crate::debugger::has_probes;
use crate::shared::source::mask;
use crate::sketch::{Code, Function};

/// The columns kept free behind a condition, for its "true" or "false".
pub const ANSWER_COLUMNS: usize = 6;
/// With fewer columns, as on a phone, indents are halved.
const NARROW_COLUMNS: usize = 52;
/// How much further the later rows of a line are indented.
const WRAP_INDENT: usize = 6;

/// A line of code, or a part of a long one.
pub struct CodeRow {
    pub line_number: u32,
    pub indent: usize,
    pub chars: Vec<CodeChar>,
}

#[derive(Clone, Copy)]
pub struct CodeChar {
    pub written: char,
    /// The same, but `"` inside a string and a space inside a comment.
    pub masked: char,
}

/// All of the function, and then what follows it until there are `room` rows.
pub fn code_rows(code: &Code, function: &Function, columns: usize, room: usize) -> Vec<CodeRow> {
    let masked_text = mask(code.text);
    let lines = (1..).zip(code.text.lines().zip(masked_text.lines()));
    let indent_divisor = if columns < NARROW_COLUMNS { 2 } else { 1 };
    let mut function_indent = 0;
    let mut rows = Vec::new();
    for (line_number, (line, masked)) in lines.skip(function.first as usize - 1) {
        if !function.holds(line_number) && rows.len() >= room {
            break;
        }
        if line_number == function.first {
            function_indent = indent_of(masked);
        }
        let indent = indent_of(masked).saturating_sub(function_indent) / indent_divisor;
        let indent = indent.min(columns / 2);
        let whole = CodeRow { line_number, indent, chars: trimmed_chars(line, masked) };
        let for_answer = if has_probes() && has_condition(masked) { ANSWER_COLUMNS } else { 0 };
        rows.extend(wrapped(&whole, columns - for_answer, WRAP_INDENT / indent_divisor));
    }
    rows
}

fn indent_of(line: &str) -> usize {
    let blanks = &line[..line.len() - line.trim_start().len()];
    blanks.replace('\t', "    ").len()
}

fn has_condition(masked: &str) -> bool {
    ["if ", "while ", " else"].iter().any(|keyword| masked.contains(keyword))
}

/// The line without the blanks and comments at its ends.
fn trimmed_chars(line: &str, masked: &str) -> Vec<CodeChar> {
    let start = masked.len() - masked.trim_start().len();
    let end = masked.trim_end().len();
    let mut chars = Vec::new();
    for (offset, written) in line.char_indices() {
        if (start..end).contains(&offset) {
            chars.push(CodeChar { written, masked: masked.as_bytes()[offset].into() });
        }
    }
    chars
}

fn wrapped(whole: &CodeRow, columns: usize, wrap_indent: usize) -> Vec<CodeRow> {
    let mut rows = Vec::new();
    let mut rest = &whole.chars[..];
    let mut indent = whole.indent;
    while !rest.is_empty() {
        let length = row_length(rest, columns.saturating_sub(indent).max(1));
        let chars = rest[..length].to_vec();
        rows.push(CodeRow { line_number: whole.line_number, indent, chars });
        let blanks = rest[length..].iter().take_while(|next| next.masked == ' ').count();
        rest = &rest[length + blanks..];
        indent = whole.indent + wrap_indent;
    }
    rows
}

/// A row ends best after a comma, then after a space or a bracket, and then after a dot.
fn row_length(chars: &[CodeChar], max_length: usize) -> usize {
    if chars.len() <= max_length {
        return chars.len();
    }
    for breaks in [",", " (", "."] {
        let mut candidates = max_length / 3..max_length;
        if let Some(last) = candidates.rfind(|&index| breaks.contains(chars[index].masked)) {
            return last + 1;
        }
    }
    max_length
}
