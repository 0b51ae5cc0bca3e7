//! Finds the sketch in what a student handed in: a file, a folder or a zip. It only reads, and
//! unpacks nothing to the disk.

use crate::tools::ROOT;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

const MAX_CODE_BYTES: u64 = 500_000;
/// For a submission's code, pictures and inner zips together.
const MAX_BYTES: u64 = 50_000_000;
const MAX_ENTRIES: usize = 50_000;
/// A course site may put a student's zip into a zip of its own.
const MAX_ZIPS_DEEP: usize = 3;
/// Folders of the starter that hold none of the student's work.
const NOT_THEIRS: [&str; 3] = ["target", "library", "checks"];

/// A path inside a submission.
type Parts = Vec<String>;

pub struct Handin {
    pub sketch: Work,
    /// The version with other rules, in a folder or a file named `extra`. It is not marked.
    pub extra: Option<Result<Work, String>>,
}

pub struct Work {
    pub code: String,
    /// How many files hold this very code.
    pub copies: usize,
    /// Its other modules and its pictures, by their paths in a project.
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

/// What archivers, systems and editors leave behind. `..` is caught here too.
pub fn is_litter(name: &str) -> bool {
    let names = ["__macosx", "thumbs.db", "desktop.ini"];
    name.starts_with('.') || names.contains(&name.to_lowercase().as_str())
}

/// The student's name: the entry's, without an ending that only says what kind of file it is.
pub fn name_of(entry: &Path) -> String {
    let name = entry.file_name().unwrap_or_default().to_string_lossy();
    let ending = ending(&name).filter(|_| !entry.is_dir()).unwrap_or_default();
    name[..name.len() - ending.len()].into()
}

fn ending(name: &str) -> Option<&'static str> {
    let name = name.to_ascii_lowercase();
    [".rs", ".rs.txt", ".zip", ".png"].into_iter().find(|ending| name.ends_with(ending))
}

fn is_code(parts: &Parts) -> bool {
    parts.last().and_then(|name| ending(name)).is_some_and(|ending| ending.starts_with(".rs"))
}

pub fn read(entry: &Path) -> Result<Handin, String> {
    let mut files = Files::default();
    let name = entry.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if entry.is_dir() {
        files.add_folder(entry, &[])?;
    } else if !entry.is_file() {
        return Err("This is neither a file nor a folder.".into());
    } else if ending(&name) == Some(".zip") {
        files.add_zip(File::open(entry).map_err(unreadable(&name))?, &name, &[], 1)?;
    } else if is_code(&vec![name.clone()]) {
        let file = File::open(entry).map_err(unreadable(&name))?;
        files.add(vec!["main.rs".into()], file, 0)?;
    } else {
        return Err("This is not a .rs file, a folder or a zip.".into());
    }
    let is_extra = |parts: &&Parts| {
        parts.iter().any(|part| ["extra", "extra.rs"].contains(&part.to_lowercase().as_str()))
    };
    let code = files.found.keys().filter(|parts| is_code(parts));
    let (extra, code): (Vec<_>, Vec<_>) = code.partition(is_extra);
    if code.is_empty() {
        return Ok(Handin { sketch: files.sketch(&extra)?, extra: None });
    }
    let sketch = files.sketch(&code)?;
    let extra = extra.into_iter().filter(|parts| files.is_sketch(parts)).collect::<Vec<_>>();
    Ok(Handin { sketch, extra: (!extra.is_empty()).then(|| files.sketch(&extra)) })
}

fn unreadable<E: std::fmt::Display>(name: &str) -> impl Fn(E) -> String {
    move |error| format!("Cannot read {name}: {error}.")
}

#[derive(Default)]
struct Files {
    found: BTreeMap<Parts, Vec<u8>>,
    bytes: u64,
    entries: usize,
    /// Why a zip or a link inside it was not read.
    problem: Option<String>,
}

impl Files {
    fn add_folder(&mut self, folder: &Path, above: &[String]) -> Result<(), String> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        for entry in fs::read_dir(folder).map_err(unreadable(&name))? {
            let entry = entry.map_err(unreadable(&name))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let kind = entry.file_type().map_err(unreadable(&name))?;
            let parts = [above, std::slice::from_ref(&name)].concat();
            self.count()?;
            // A link is neither, so none is followed out of the submission.
            if kind.is_dir() && !is_litter(&name) && !NOT_THEIRS.contains(&name.as_str()) {
                self.add_folder(&entry.path(), &parts)?;
            } else if kind.is_file() && is_wanted(&parts) {
                let file = File::open(entry.path()).map_err(unreadable(&name))?;
                match ending(&name) {
                    Some(".zip") => self.add_inner_zip(file, &parts, 1),
                    _ => self.add(parts, file, 0)?,
                }
            } else if kind.is_symlink() && is_wanted(&parts) {
                self.problem.get_or_insert(format!("{name} is a link, which is not followed."));
            }
        }
        Ok(())
    }

    fn add_zip(
        &mut self,
        zip: impl Read + Seek,
        name: &str,
        above: &[String],
        depth: usize,
    ) -> Result<(), String> {
        let mut zip = zip::ZipArchive::new(zip).map_err(unreadable(name))?;
        for index in 0..zip.len() {
            // Some archivers on Windows write `\`.
            let path = zip.name_for_index(index).unwrap_or_default().split(['/', '\\']);
            let path = path.filter(|part| !["", "."].contains(part)).map(String::from);
            let parts: Parts = above.iter().cloned().chain(path).collect();
            if is_wanted(&parts) {
                self.count()?;
                let file = zip.by_index(index).map_err(unreadable(name))?;
                if file.is_file() {
                    self.add(parts, file, depth)?;
                }
            }
        }
        Ok(())
    }

    /// A stray zip that cannot be opened should not cost the sketch beside it its marks.
    fn add_inner_zip(&mut self, zip: impl Read + Seek, parts: &[String], depth: usize) {
        if let Err(reason) = self.add_zip(zip, &parts.join("/"), parts, depth) {
            self.problem.get_or_insert(reason);
        }
    }

    fn count(&mut self) -> Result<(), String> {
        self.entries += 1;
        match self.entries > MAX_ENTRIES {
            true => Err(format!("It is too large: it has more than {MAX_ENTRIES} files.")),
            false => Ok(()),
        }
    }

    fn add(&mut self, parts: Parts, file: impl Read, depth: usize) -> Result<(), String> {
        let (name, mut bytes) = (parts.join("/"), Vec::new());
        // One byte past a limit shows that it is passed, whatever size an archive claims.
        let limit =
            if is_code(&parts) { MAX_CODE_BYTES } else { MAX_BYTES.saturating_sub(self.bytes) };
        self.bytes +=
            file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable(&name))? as u64;
        if self.bytes > MAX_BYTES {
            let limit = MAX_BYTES / 1_000_000;
            return Err(format!("It is too large: its code, pictures and zips pass {limit} MB."));
        }
        if ending(&name) != Some(".zip") {
            self.found.insert(parts, bytes);
        } else if depth < MAX_ZIPS_DEEP {
            self.add_inner_zip(Cursor::new(bytes), &parts, depth + 1);
        }
        Ok(())
    }

    fn is_sketch(&self, parts: &Parts) -> bool {
        decode(&self.found[parts]).contains("impl MSButton")
    }

    /// The one sketch among these files.
    fn sketch(&self, code: &[&Parts]) -> Result<Work, String> {
        let is_main = |parts: &Parts| parts.last().is_some_and(|it| it.to_lowercase() == "main.rs");
        let mut best = code.to_vec();
        for is_better in [&|parts: &Parts| self.is_sketch(parts), &is_main as &dyn Fn(&_) -> _] {
            if best.iter().any(|parts| is_better(parts)) {
                best.retain(|parts| is_better(parts));
            }
        }
        let Some(&first) = best.first() else {
            return Err(self.problem.clone().unwrap_or("It holds no .rs file.".into()));
        };
        let (bytes, code) = (&self.found[first], decode(&self.found[first]));
        if let Some(other) = best.iter().find(|parts| decode(&self.found[**parts]) != code) {
            let [first, other] = [first, other].map(|parts| parts.join("/"));
            return Err(format!("It holds two different sketches, {first} and {other}. Keep one."));
        }
        if bytes.len() as u64 > MAX_CODE_BYTES {
            return Err(format!(
                "It is too large: the sketch is over {} kB.",
                MAX_CODE_BYTES / 1000
            ));
        }
        Ok(Work { code, copies: best.len(), files: self.files_of(first) })
    }

    /// The code beside the sketch, and the pictures of the nearest folder `assets`.
    fn files_of(&self, sketch: &Parts) -> Vec<(PathBuf, Vec<u8>)> {
        let below = |folder: &[String], is_code_wanted: bool| -> Vec<(PathBuf, Vec<u8>)> {
            let files = self.found.iter().filter(|it| is_code(it.0) == is_code_wanted);
            let files = files.filter(|it| it.0 != sketch && it.0.len() > folder.len());
            let top = if is_code_wanted { "src" } else { "assets" };
            let path = |rest: &[String]| Path::new(top).join(rest.iter().collect::<PathBuf>());
            files.filter_map(|it| Some((path(it.0.strip_prefix(folder)?), it.1.clone()))).collect()
        };
        let folder = &sketch[..sketch.len() - 1];
        let assets =
            (0..=folder.len()).rev().map(|at| [&folder[..at], &["assets".into()]].concat());
        let pictures = assets.map(|assets| below(&assets, false)).find(|it| !it.is_empty());
        [below(folder, true), pictures.unwrap_or_default()].concat()
    }
}

/// Only a path that passes this is ever written, so none can lead out of the work folder.
fn is_wanted(parts: &Parts) -> bool {
    let Some((name, folders)) = parts.split_last() else { return false };
    let is_plain = |part: &String| !is_litter(part) && !part.contains('\\');
    let is_drive = |part: &String| cfg!(windows) && part.contains(':');
    let is_asset = folders.iter().any(|folder| folder == "assets");
    parts.iter().all(|part| is_plain(part) && !is_drive(part))
        && !folders.iter().any(|folder| NOT_THEIRS.contains(&folder.as_str()))
        && ending(name).is_some_and(|ending| ending != ".png" || is_asset)
}

fn decode(bytes: &[u8]) -> String {
    // Without its NULs, UTF-16 that has no mark reads too.
    let text = encoding_rs::UTF_8.decode(bytes).0.replace('\0', "");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A sketch that is handed in by itself may load these.
fn starters_pictures() -> Vec<(PathBuf, Vec<u8>)> {
    let entries = fs::read_dir(Path::new(ROOT).join("assets"));
    let entries = entries.into_iter().flatten().flatten();
    let pictures = entries.filter(|it| ending(&it.file_name().to_string_lossy()) == Some(".png"));
    let read = |it: fs::DirEntry| {
        Some((Path::new("assets").join(it.file_name()), fs::read(it.path()).ok()?))
    };
    pictures.filter_map(read).collect()
}

impl Work {
    /// Writes a project's `src` and `assets`, with this text as `src/main.rs`.
    pub fn write(&self, folder: &Path, main: &str) -> io::Result<PathBuf> {
        for (path, bytes) in starters_pictures().iter().chain(&self.files) {
            let path = folder.join(path);
            // If a name is one that this system refuses, the compiler says what it misses.
            let _ = fs::create_dir_all(path.parent().unwrap_or(folder));
            let _ = fs::write(path, bytes);
        }
        let path = folder.join("src").join("main.rs");
        fs::create_dir_all(folder.join("src"))?;
        fs::write(&path, main).map(|()| path)
    }
}
