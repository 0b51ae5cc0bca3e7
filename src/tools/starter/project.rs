//! Which files the starter has, and writing them.

use super::{manifest, source, steps};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Files that only the starter has.
const OWN_FILES: &str = "assets/classroom/starter";
/// Copied as they are, if this project has them.
const EXTRAS: [&str; 3] = [".gitignore", ".rustfmt.toml", ".github/workflows/pages.yml"];

/// Writes the starter into the one folder that the arguments name.
pub fn write(args: &[OsString]) -> Result<&Path, String> {
    let folder = match args {
        [name] if !name.is_empty() && !name.to_string_lossy().starts_with('-') => Path::new(name),
        _ => return Err("Name one new or empty folder, as in: cargo starter ../starter".into()),
    };
    let name = folder.display();
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => return Err(format!("{name} is not empty. Name a new or empty folder.")),
        Err(_) if folder.is_file() => return Err(format!("{name} is a file, not a folder.")),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return Err(format!("Cannot use the folder {name}: {error}."));
        }
        _ => {}
    }
    // Every file is made before one is written, so a fault in the sketch leaves nothing behind.
    for (path, bytes) in files()? {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|error| format!("Cannot write {}: {error}.", path.display()))?;
    }
    Ok(folder)
}

/// Each file of the starter, by its path there.
pub fn files() -> Result<BTreeMap<PathBuf, Vec<u8>>, String> {
    let (own_manifest, library_manifest) = manifest::split(&read_text("Cargo.toml")?)?;
    let made = [
        ("src/main.rs", steps::blank(&read_text("src/main.rs")?, &steps::STEPS)?),
        ("Cargo.toml", own_manifest),
        ("Cargo.lock", manifest::lock_file(&read_text("Cargo.lock")?)?),
        (".cargo/config.toml", manifest::aliases(&read_text(".cargo/config.toml")?)),
        ("library/Cargo.toml", library_manifest),
    ];
    let mut files = BTreeMap::from(made.map(|(path, text)| (path.into(), text.into_bytes())));
    for path in EXTRAS.into_iter().filter(|path| Path::new(ROOT).join(path).exists()) {
        files.insert(path.into(), read(path.as_ref())?);
    }
    for path in list(OWN_FILES.as_ref())? {
        files.insert(path.strip_prefix(OWN_FILES).unwrap_or(&path).into(), read(&path)?);
    }
    for path in list("assets/web".as_ref())? {
        files.insert(Path::new("library").join(&path), read(&path)?);
    }
    for path in list("src".as_ref())? {
        let is_rust = path.extension().is_some_and(|ending| ending == "rs");
        let is_test = path.with_extension("").iter().any(|part| part == "tests");
        if is_rust && !is_test && !path.starts_with("src/tools/starter") {
            let code = read_text(&path)?;
            // By content, because a copy of the sketch under any name holds the solutions too.
            if source::body(&code, "mouse_pressed").is_err() {
                files.insert(Path::new("library").join(path), source::without_tests(&code).into());
            }
        }
    }
    Ok(files)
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
