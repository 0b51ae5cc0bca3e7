//! Finds a compiler's error on the students' sheet of errors and fixes.

use crate::tools::build::Diagnostic;
use serde_json::{Value, json};

const SHEET: &str = include_str!("../../../assets/classroom/starter/from-java.md");

/// The error, with the first row that fits it.
pub fn explain(error: &Diagnostic) -> Value {
    let table = SHEET.lines().skip_while(|line| !line.starts_with("| The compiler says")).skip(2);
    let fix = table.take_while(|line| line.starts_with('|')).find_map(|row| {
        let cells: Vec<&str> = row.trim_matches('|').split(" | ").map(str::trim).collect();
        let [says, wrote, write, why] = cells[..] else { return None };
        let fix = json!({ "wrote": code(wrote), "write": code(write), "why": why });
        error.rendered.contains(code(says)).then_some(fix)
    });
    json!({ "sentence": error.sentence(), "rendered": error.rendered, "fix": fix })
}

fn code(cell: &str) -> &str {
    let inside = |fence| cell.strip_prefix(fence)?.strip_suffix(fence);
    inside("``").or(inside("`")).unwrap_or(cell).trim()
}
