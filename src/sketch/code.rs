//! The text of the sketch, for the code view and for the screen after a crash.

use super::runner::probe::sketch_copy;
use crate::shared::source::{self, line_at, mask};
use std::panic::Location;

#[derive(Clone, Copy, Debug)]
pub struct Code {
    /// The name in Cargo.toml, which keeps one game's records apart from another's.
    pub package: &'static str,
    pub path: &'static str,
    /// Empty if the program was built without it.
    pub text: &'static str,
}

/// A function of the sketch. Lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Function {
    pub name: &'static str,
    /// The number of its first line.
    pub first: u32,
    /// Its text, in which a line that holds only a comment is empty.
    pub lines: Vec<&'static str>,
}

impl Function {
    pub fn holds(&self, number: u32) -> bool {
        (self.first..self.first + self.lines.len() as u32).contains(&number)
    }
}

impl Code {
    /// "extra", if the sketch is `examples/extra/main.rs`.
    pub(crate) fn example(&self) -> Option<&'static str> {
        let mut folders = self.path.rsplit(['/', '\\']).skip(1);
        let name = folders.next()?;
        if folders.next()? == "examples" { Some(name) } else { None }
    }

    pub(crate) fn line(&self, number: u32) -> Option<&'static str> {
        let index = number.checked_sub(1)?;
        self.text.lines().nth(index as usize)
    }

    /// The number of a place's line, if it is in the sketch and not in another file.
    pub(crate) fn line_of(&self, place: &Location) -> Option<u32> {
        if place.file() == self.path { Some(place.line()) } else { None }
    }

    /// The innermost function that holds a line.
    pub(crate) fn function_at(&self, number: u32) -> Option<Function> {
        self.functions().into_iter().rfind(|function| function.holds(number))
    }

    /// Each function that has a body, in the order of their first lines.
    pub(crate) fn functions(&self) -> Vec<Function> {
        let masked = mask(self.text);
        let mut lines = Vec::new();
        for (line, code) in self.text.lines().zip(masked.lines()) {
            lines.push(if code.trim().is_empty() { "" } else { line });
        }
        let mut functions = Vec::new();
        for item in source::functions(self.text) {
            let name = item.function_name(self.text);
            let first = line_at(self.text, name.start);
            let last = line_at(self.text, item.range.end);
            let lines = lines[first - 1..last].to_vec();
            functions.push(Function { name: &self.text[name], first: first as u32, lines });
        }
        functions
    }

    /// What is before the `.get` or `.set` at this place, such as `neighbor.clicked`.
    pub(crate) fn cell_name(&self, place: &Location) -> Option<&'static str> {
        // A place's column counts in the text that was compiled, which may have probes in it.
        let compiled = match sketch_copy() {
            Some(copy) => Code { text: copy.text, ..*self },
            None => *self,
        };
        let line = compiled.line(self.line_of(place)?)?;
        let column = place.column().checked_sub(1)? as usize;
        let (method_start, _) = line.char_indices().nth(column)?;
        let before_dot = line[..method_start].strip_suffix('.')?;

        let is_in_path = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '.';
        let name_start = before_dot.trim_end_matches(is_in_path).len();
        let name = before_dot[name_start..].trim_start_matches('.');
        if name.is_empty() { None } else { Some(name) }
    }
}

/// A line of code up to its comment.
pub(crate) fn without_comment(line: &str) -> &str {
    &line[..mask(line).trim_end().len()]
}
