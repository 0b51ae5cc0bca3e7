//! Reads what cargo and rustc report as JSON. A field that is missing reads as empty.

use serde_json::Value;

/// One for each line. Other lines, such as a linker's, are passed over.
pub fn messages(report: &str) -> Vec<Value> {
    report.lines().filter_map(|line| line.parse().ok()).collect()
}

pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or_default() as usize
}
