//! A compiler's error or warning, as data.

use super::json::{list, number, text};
use serde_json::Value;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const MAX_MESSAGE_CHARS: usize = 500;
const NO_MAIN: &str = "E0601";

pub struct Diagnostic {
    /// Otherwise it is a warning.
    pub is_error: bool,
    /// Such as `E0308` or `unused_variables`. An error of syntax has none.
    pub code: String,
    /// For a student to read.
    pub message: String,
    /// Empty if it has no place, as when the linker fails.
    pub file: PathBuf,
    pub line: usize,
    pub byte: usize,
    /// The text of that line.
    pub source_line: String,
    /// The lines of all the places that it marks.
    pub lines: Vec<RangeInclusive<usize>>,
    /// All that the compiler says in words: its message, labels and notes.
    pub texts: Vec<String>,
    /// All of it, as rustc has reported it.
    pub report: Value,
}

impl Diagnostic {
    /// From what rustc has reported as JSON.
    pub fn new(report: &Value) -> Diagnostic {
        let spans = || list(&report["spans"]);
        let primary = spans().find(|span| span["is_primary"] == true).unwrap_or_default();
        let place = outside_macros(primary);
        let code = text(&report["code"]["code"]);
        let mut message =
            message_for_student(text(&report["message"]), text(&primary["label"]), code);
        let mut line = number(&place["line_start"]);
        if code == NO_MAIN {
            message = "this file has no `fn main`. If it is empty by mistake, undo that".into();
            // An empty file has no line.
            line = line.max(1);
        }

        // For a missing `}` the compiler names the end of the file, and its suspect only in a label.
        let is_suspect =
            |span: &&Value| text(&span["label"]).contains("might not be properly closed");
        if let Some(suspect) = spans().find(is_suspect) {
            message = "a bracket that opens here may never close (an unclosed delimiter)".into();
            line = number(&suspect["line_start"]);
        }

        let mut texts = vec![text(&report["message"])];
        texts.extend(spans().map(|span| text(&span["label"])));
        texts.extend(list(&report["children"]).map(|child| text(&child["message"])));
        Diagnostic {
            is_error: report["level"] == "error",
            code: code.into(),
            message: message.chars().take(MAX_MESSAGE_CHARS).collect(),
            file: text(&place["file_name"]).into(),
            line,
            byte: number(&place["byte_start"]),
            source_line: text(&place["text"][0]["text"]).into(),
            lines: spans().map(lines_of).collect(),
            texts: texts.into_iter().map(String::from).collect(),
            report: report.clone(),
        }
    }

    pub fn is_syntax(&self) -> bool {
        self.code.is_empty()
    }

    /// All of it, as the compiler would print it.
    pub fn rendered(&self) -> &str {
        text(&self.report["rendered"])
    }

    pub fn is_in_sketch(&self) -> bool {
        self.file == Path::new("src/main.rs")
    }

    /// The message, with its place if that is in the student's own code.
    pub fn sentence(&self) -> String {
        match self.file.strip_prefix("src").or(self.file.strip_prefix("examples")) {
            Ok(file) => format!("Line {} of {}: {}", self.line, file.display(), self.message),
            Err(_) => self.message.clone(),
        }
    }
}

fn lines_of(span: &Value) -> RangeInclusive<usize> {
    number(&span["line_start"])..=number(&span["line_end"])
}

/// An error inside a macro is at the place that used the macro.
fn outside_macros(mut span: &Value) -> &Value {
    while span["expansion"]["macro_decl_name"].as_str().is_some_and(|name| name != "include!") {
        span = &span["expansion"]["span"];
    }
    span
}

fn message_for_student(headline: &str, label: &str, code: &str) -> String {
    if let Some(path) = headline.strip_prefix("couldn't read `") {
        // Its folder may be the teacher's, which a student's feedback should not show.
        let path = Path::new(path.split('`').next().unwrap_or_default());
        let name = path.file_name().unwrap_or_default().display();
        return format!("the file `{name}` is missing, or cannot be read");
    }
    // The library has refused a constant. The label would name only a constant of our own macro.
    if let Some(sentence) = headline.strip_prefix("evaluation panicked: ") {
        return sentence.into();
    }
    // The label of a syntax error only says it again, and so does that of an unknown name.
    let adds_nothing =
        code.is_empty() || label.starts_with("not found") || headline.contains(label);
    if adds_nothing { headline.into() } else { format!("{headline}: {label}") }
}
