//! Keeps the compiler to a student's own files. What would read another is taken out of the code.
//! If macros have disguised it, the compiler's list of what it read shows it, and nothing of that
//! build is used.

use super::work::Work;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};
use student_tools::build::{self, Compiler, Diagnostic};
use student_tools::shared::source::line_ends;

const REFUSED: &str = "reading_other_files_is_refused";
/// A build takes about a second.
const PATIENCE: Duration = Duration::from_secs(60);
/// The starts of the variables that rustc may need. `env!` finds no others.
const VARIABLES: &str = "PATH HOME USERPROFILE SYSTEMROOT TMP TEMP RUSTUP_ CARGO_HOME CARGO_PKG_ \
    LD_LIBRARY_PATH DYLD_";

/// The work as it is built in this folder, and whether anything was taken out.
pub fn confined(work: &Work, folder: &Path) -> (Work, bool) {
    let mut was_refused = false;
    let work = work.with_code(|path, code| {
        let mut code = code.to_string();
        // Comments and strings are searched too, so that nothing depends on telling them from code.
        let words = student_tools::shared::source::words(&code);
        let words = words.map(|word| (word.as_ptr().addr() - code.as_ptr().addr(), word.len()));
        for (start, length) in words.collect::<Vec<_>>().into_iter().rev() {
            let (before, (word, after)) = (&code[..start], code[start..].split_at(length));
            let arguments = after.trim_start().strip_prefix('!');
            let is_macro =
                || arguments.is_some_and(|it| it.trim_start().starts_with(['(', '[', '{']));
            let is_attribute = || before.trim_end().ends_with("#[");
            let base = match word {
                "include_str" | "include_bytes" => path.parent(),
                "load_image" if is_macro() => Some("assets".as_ref()),
                "path" if is_attribute() => path.parent(),
                "link" | "debugger_visualizer" if is_attribute() => None,
                "include" if is_macro() => None,
                _ => continue,
            };
            match base.and_then(|base| named_file(after, base)) {
                // A whole path means the same wherever a macro takes it.
                Some((file, end)) if word.starts_with("include_") => {
                    let call = format!("!({:?}{}", folder.join(file), line_ends(&after[..end]));
                    code.replace_range(start + length..start + length + end, &call);
                }
                Some(_) => {}
                None => {
                    was_refused |= is_macro() || is_attribute();
                    code.replace_range(start..start + length, REFUSED);
                }
            }
        }
        code
    });
    (work, was_refused)
}

/// The file of the project that is named first in this text, and where that name ends.
fn named_file(text: &str, base: &Path) -> Option<(PathBuf, usize)> {
    let parts: Vec<&str> = text.splitn(5, '"').collect();
    let end_of = |part: usize| parts[..=part].iter().map(|it| it.len() + 1).sum::<usize>();
    let head: String = parts[0].split_whitespace().take(20).collect();
    let (name, mut file, end) = match (head.as_str(), &parts[1..]) {
        ("!(" | "=", [name, _, ..]) => (*name, base.to_path_buf(), end_of(1)),
        ("!(concat!(env!(", ["CARGO_MANIFEST_DIR", _, name, rest]) => {
            (name.strip_prefix('/')?, PathBuf::new(), end_of(3) + rest.find(')')? + 1)
        }
        _ => return None,
    };
    let name = Some(name.replace("\\\\", "/")).filter(|name| !name.contains(['\\', ':']))?;
    for part in Path::new(&name).components() {
        match part {
            Component::Normal(part) => file.push(part),
            Component::ParentDir if file.pop() => {}
            Component::CurDir => {}
            _ => return None,
        }
    }
    Some((file, end))
}

/// Builds `root` into `program` for the project in `folder`. Returns the errors: none if it is built.
pub fn build(
    compiler: &Compiler,
    [root, program, folder]: [&Path; 3],
    library_folders: &[PathBuf],
    finish: impl Fn(&mut Command),
) -> Result<Vec<Diagnostic>, String> {
    let list = program.with_extension("d");
    let attempt = || {
        let _ = fs::remove_file(&list);
        let mut rustc = compiler.command(root, program);
        for (name, _) in env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            if !VARIABLES.split(' ').any(|start| upper.starts_with(start)) {
                rustc.env_remove(name);
            }
        }
        finish(rustc.env("CARGO_MANIFEST_DIR", folder).arg("--emit=dep-info,link"));
        build::errors(rustc, Instant::now() + PATIENCE)
    };
    // The computer may only have been busy.
    let errors = attempt().or_else(|_| attempt())?;

    let allowed = library_folders.iter().map(PathBuf::as_path).chain([folder]);
    let allowed: Vec<_> = allowed.map(fs::canonicalize).collect();
    let is_allowed = |file: &Path| {
        let file = fs::canonicalize(file);
        allowed.iter().flatten().any(|it| file.as_ref().is_ok_and(|file| file.starts_with(it)))
    };
    let read: Vec<PathBuf> = match fs::read_to_string(&list) {
        Ok(list) => {
            let lines = list.lines().filter(|line| !line.starts_with('#'));
            lines.filter_map(|it| Some(it.strip_suffix(':')?.replace("\\ ", " ").into())).collect()
        }
        // After a bad error of syntax there is no list, but the error has a place.
        Err(_) => errors.iter().map(|error| folder.join(&error.file)).collect(),
    };
    match read.iter().all(|file| is_allowed(file)) {
        true => Ok(errors),
        false => Err("It makes the compiler read a file that was not handed in.".into()),
    }
}
