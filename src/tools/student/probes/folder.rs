//! Writes the copies of the sketch and its modules into a folder.
//!
//! Each function gives `None` on any failure. The sketch is then built as it is, and the compiler
//! says what is wrong with it.

use super::text::{COPY_NAME, Probes, probed, probed_module};
use crate::files::write;
use crate::shared::source::mask;
use std::fs;
use std::path::Path;

/// `source` is the sketch's folder within the project.
pub fn write_copy(project: &Path, source: &Path, to: &Path, probes: Probes) -> Option<()> {
    let sketch = fs::read_to_string(project.join(source).join("main.rs")).ok()?;
    write(&to.join("main.rs"), &sketch).ok()?;
    write(&to.join(COPY_NAME), probed(&with_full_includes(&sketch, source), probes)?).ok()?;
    write_modules(&sketch, project, source, to)
}

/// Copies the files that `parent` brings in with `mod name;`, and those that they bring in.
fn write_modules(parent: &str, project: &Path, from: &Path, to: &Path) -> Option<()> {
    let masked = mask(parent);
    for after_keyword in masked.split("mod ").skip(1) {
        let Some((name, _)) = after_keyword.split_once(';') else { continue };
        let name = name.trim();
        for file in [format!("{name}.rs"), format!("{name}/mod.rs")] {
            let path = from.join(&file);
            let Ok(module) = fs::read_to_string(project.join(&path)) else { continue };
            let copy = probed_module(&with_full_includes(&module, path.parent()?))?;
            write(&to.join(file), copy).ok()?;
            write_modules(&module, project, &from.join(name), &to.join(name))?;
        }
    }
    Some(())
}

/// Puts the file's own folder before each path that it includes, since the copy lies elsewhere.
/// A page holds this text, so it must not spell out where the project is.
fn with_full_includes(text: &str, folder: &Path) -> String {
    let masked = mask(text);
    let prefix = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {folder:?}, '/', ");
    let mut text = text.to_string();
    // From the end, so that an insertion moves no place that is still to come.
    for (bang, _) in masked.rmatch_indices("!(\"") {
        let macros = ["include", "include_str", "include_bytes"];
        let is_include = macros.iter().any(|name| masked[..bang].ends_with(name));
        let start = bang + "!(".len();
        // In the mask, a string is all quotes.
        let end = masked.len() - masked[start..].trim_start_matches('"').len();
        if is_include && Path::new(&text[start + 1..end]).is_relative() {
            text.insert(end, ')');
            text.insert_str(start, &prefix);
        }
    }
    text
}
