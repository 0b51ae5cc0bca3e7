//! The library refuses an impossible constant while the sketch compiles. The compiler reports that
//! at the line of `run!`, and this moves it to the line that the student must change.

use super::Diagnostic;
use crate::shared::source::{find_item, items, words};
use serde_json::json;

const CONSTANT_PANICKED: &str = "E0080";

impl Diagnostic {
    /// `sketch` is the text of the file that the error is in.
    pub fn move_to_its_constant(&mut self, sketch: &str) {
        if self.code != CONSTANT_PANICKED || !self.source_line.contains("run!") {
            return;
        }
        let items = items(sketch);
        let constant = |name| find_item(&items, &format!("const {name}"));
        let Some(item) = words(&self.message).find_map(constant) else { return };
        let Some(text) = sketch.lines().nth(item.line - 1) else { return };
        let Some((declaration, rest)) = text.split_once("= ") else { return };
        let value = rest.split(';').next().unwrap_or_default();

        // Columns count characters, from 1.
        let start = declaration.chars().count() + "= ".len() + 1;
        let end = start + value.chars().count();
        let marked = json!({ "text": text, "highlight_start": start, "highlight_end": end });
        self.report["spans"] =
            json!([{ "file_name": self.file, "line_start": item.line, "text": [marked] }]);
        self.report["children"] = json!([]);
        self.line = item.line;
        self.lines = vec![item.line..=item.line];
        self.byte = item.range.start;
        self.source_line = text.into();
    }
}
