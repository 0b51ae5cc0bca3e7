//! A compiler's error or warning, as data.

use super::{list, text};
use serde_json::Value;
use std::path::{Path, PathBuf};

pub struct Diagnostic {
    pub message: String,
    /// It has no number such as E0308, which is so of the errors of syntax.
    pub is_syntax: bool,
    /// Empty if it has no place, as when the linker fails.
    pub file: PathBuf,
    pub line: u64,
    pub byte: usize,
    /// All of it, as rustc has reported it.
    pub report: Value,
}

impl Diagnostic {
    /// From what rustc has reported as JSON.
    pub fn new(report: &Value) -> Diagnostic {
        let first = list(&report["spans"]).find(|it| it["is_primary"] == true).unwrap_or_default();
        // An error inside a macro is at the place that used the macro.
        let mut span = first;
        while span["expansion"]["macro_decl_name"].as_str().is_some_and(|it| it != "include!") {
            span = &span["expansion"]["span"];
        }
        let is_syntax = report["code"].is_null();
        let (mut message, label) = (text(&report["message"]).to_string(), text(&first["label"]));
        // The label of a syntax error only says it again, and so does that of an unknown name.
        if !is_syntax && !label.starts_with("not found") && !message.contains(label) {
            message = format!("{message}: {label}");
        }
        // For a missing `}` the compiler names the end of the file, and its suspect only in a label.
        let is_suspect = |it: &&Value| text(&it["label"]).contains("might not be properly closed");
        let suspect = list(&report["spans"]).find(is_suspect);
        if suspect.is_some() {
            message = "a bracket that opens here may never close (an unclosed delimiter)".into();
        } else if let Some(path) = message.strip_prefix("couldn't read `") {
            // Its folder may be the teacher's, which a student's feedback should not show.
            let name = Path::new(path.split('`').next().unwrap_or_default()).file_name();
            let name = name.unwrap_or_default().display();
            message = format!("the file `{name}` is missing, or cannot be read");
        }
        Diagnostic {
            message: message.chars().take(500).collect(),
            is_syntax,
            file: text(&span["file_name"]).into(),
            line: suspect.unwrap_or(span)["line_start"].as_u64().unwrap_or_default(),
            byte: span["byte_start"].as_u64().unwrap_or_default() as usize,
            report: report.clone(),
        }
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
