//! Writes the copies of the sketch and its modules into a folder.

use super::nesting::too_deep_line;
use super::text::{COPY_NAME, Probes, probed, probed_module};
use crate::files::write;
use crate::shared::source::{is_in_name, mask};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, thread};

/// Enough for the deepest code that `nesting` allows. Only what is used takes up memory.
const PARSER_STACK_BYTES: usize = 256 << 20;

pub enum NoCopy {
    TooDeep {
        file: PathBuf,
        line: usize,
    },
    /// The sketch should be built as it is. The compiler then says what is wrong with it.
    Failed,
}

/// `source` is the sketch's folder within the project.
pub fn write_copy(project: &Path, source: &Path, to: &Path, probes: Probes) -> Result<(), NoCopy> {
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(PARSER_STACK_BYTES);
        let parser = parser.spawn_scoped(scope, || write_sketch(project, source, to, probes));
        parser.map_err(|_| NoCopy::Failed)?.join().map_err(|_| NoCopy::Failed)?
    })
}

fn write_sketch(project: &Path, source: &Path, to: &Path, probes: Probes) -> Result<(), NoCopy> {
    let sketch = read_code(project, &source.join("main.rs"))?;
    let copy = probed(&with_full_includes(&sketch, source), probes).ok_or(NoCopy::Failed)?;
    write(&to.join("main.rs"), &sketch).map_err(|_| NoCopy::Failed)?;
    write(&to.join(COPY_NAME), copy).map_err(|_| NoCopy::Failed)?;
    write_modules(&sketch, project, source, to)
}

/// Copies the files that `parent` brings in with `mod name;`, and those that they bring in.
fn write_modules(parent: &str, project: &Path, from: &Path, to: &Path) -> Result<(), NoCopy> {
    for name in module_names(&mask(parent)) {
        for file in [format!("{name}.rs"), format!("{name}/mod.rs")] {
            let path = from.join(&file);
            if !project.join(&path).is_file() {
                continue;
            }
            let module = read_code(project, &path)?;
            let folder = path.parent().unwrap_or(from);
            let copy = probed_module(&with_full_includes(&module, folder)).ok_or(NoCopy::Failed)?;
            write(&to.join(file), copy).map_err(|_| NoCopy::Failed)?;
            write_modules(&module, project, &from.join(name), &to.join(name))?;
        }
    }
    Ok(())
}

/// Each once, and only plain names: anything else could be a path that leads out of the project.
fn module_names(masked: &str) -> BTreeSet<&str> {
    let statements = masked.split("mod ").skip(1).filter_map(|rest| rest.split_once(';'));
    let names = statements.map(|(name, _)| name.trim());
    names.filter(|name| !name.is_empty() && name.chars().all(is_in_name)).collect()
}

/// The text of a file, if it is safe to parse.
fn read_code(project: &Path, file: &Path) -> Result<String, NoCopy> {
    let code = fs::read_to_string(project.join(file)).map_err(|_| NoCopy::Failed)?;
    match too_deep_line(&code) {
        Some(line) => Err(NoCopy::TooDeep { file: file.into(), line }),
        None => Ok(code),
    }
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
