//! Which files the starter has.

use super::{library, manifest, steps};
use crate::source;
use crate::tools::ROOT;
use crate::tools::checks::items;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Files that only the starter has.
const OWN_FILES: &str = "assets/classroom/starter";
/// Each of these files, or each file in these folders, goes there if this project has it.
const COPIES: &[(&str, &str)] = &[
    (OWN_FILES, ""),
    ("assets/classroom/starter/.github", ".github"),
    (".github/workflows/pages.yml", ".github/workflows/pages.yml"),
    ("src/tools/checks", "checks/outside"),
    (".gitignore", ".gitignore"),
    (".rustfmt.toml", ".rustfmt.toml"),
    ("Cargo.lock", "Cargo.lock"),
    ("assets/docs/recipes", "recipes"),
    ("assets/web", "library/assets/web"),
    ("assets/live", "library/assets/live"),
    ("assets/classroom/starter/from-java.md", "library/assets/classroom/starter/from-java.md"),
    (".devcontainer", ".devcontainer"),
    (".cargo/mingw", ".cargo/mingw"),
];

/// Each file of the starter, by its path there.
pub fn files(steps: &[&str]) -> Result<BTreeMap<PathBuf, Vec<u8>>, String> {
    let mut files = library_files()?;
    let sketch = read_text("src/main.rs")?;
    let code = files.iter().filter(|(path, _)| path.extension().is_some_and(|it| it == "rs"));
    let code: String = code.map(|(_, code)| source::mask(&String::from_utf8_lossy(code))).collect();
    let (own_manifest, library_manifest) =
        manifest::split(&read_text("Cargo.toml")?, &source::mask(&sketch), &code)?;
    for &(from, to) in COPIES {
        if Path::new(ROOT).join(from).is_file() {
            files.insert(to.into(), read(from.as_ref())?);
        } else if Path::new(ROOT).join(from).is_dir() {
            for path in list(from.as_ref())? {
                let place = Path::new(to).join(path.strip_prefix(from).unwrap_or(&path));
                files.insert(place, read(&path)?);
            }
        }
    }
    // The pictures that the sketch may load.
    for path in list("assets".as_ref())?.into_iter().filter(|it| is_in(it, "assets", "png")) {
        files.insert(path.clone(), read(&path)?);
    }
    let readme = read_text(Path::new(OWN_FILES).join("README.md"))?;
    let made = [
        ("src/main.rs", steps::blank(&sketch, steps)?),
        ("checks/steps.txt", steps.join("\n") + "\n"),
        (
            "README.md",
            readme.replace("{{steps}}", &steps::table(steps)).replace("{{first}}", steps[0]),
        ),
        ("make-it-yours.md", steps::recipes(&read_text("assets/docs/make-it-yours.md")?, steps)),
        ("Cargo.toml", own_manifest),
        (".cargo/config.toml", manifest::aliases(&read_text(".cargo/config.toml")?)?),
        ("library/Cargo.toml", library_manifest),
    ];
    files.extend(made.map(|(path, text)| (path.into(), text.into_bytes())));
    Ok(files)
}

fn library_files() -> Result<BTreeMap<PathBuf, Vec<u8>>, String> {
    let mut files = BTreeMap::new();
    for path in list("assets/classroom".as_ref())? {
        if is_in(&path, "assets/classroom", "txt") {
            files.insert(Path::new("library").join(&path), read(&path)?);
        }
    }
    let teachers = ["starter", "mark", "assignment.rs", "bin/starter.rs", "bin/mark.rs"];
    let teachers = teachers.map(|tool| Path::new("src/tools").join(tool));
    for path in list("src".as_ref())? {
        let is_rust = path.extension().is_some_and(|ending| ending == "rs");
        let is_test = path.with_extension("").iter().any(|part| part == "tests");
        if is_rust && !is_test && !teachers.iter().any(|tool| path.starts_with(tool)) {
            let code = read_text(&path)?;
            // By content, because a copy of the sketch under any name holds the solutions too.
            if items::find(&items::items(&code), "MSButton::mouse_pressed").is_none() {
                files.insert(Path::new("library").join(path), library::for_students(&code).into());
            }
        }
    }
    Ok(files)
}

fn is_in(path: &Path, folder: &str, ending: &str) -> bool {
    path.parent() == Some(folder.as_ref()) && path.extension() == Some(ending.as_ref())
}

/// The files in and below a folder of this project, but not the hidden ones.
fn list(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let failed = |error| format!("Cannot list {}: {error}.", folder.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(Path::new(ROOT).join(folder)).map_err(failed)? {
        let entry = entry.map_err(failed)?;
        let path = folder.join(entry.file_name());
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        paths.extend(if entry.path().is_dir() { list(&path)? } else { vec![path] });
    }
    Ok(paths)
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    let bytes = fs::read(Path::new(ROOT).join(path));
    bytes.map_err(|error| format!("Cannot read {}: {error}.", path.display()))
}

/// A file of this project, with `\n` ending its lines even if git checked it out with `\r\n`.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, String> {
    Ok(String::from_utf8_lossy(&read(path.as_ref())?).replace("\r\n", "\n"))
}
