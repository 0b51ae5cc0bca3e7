//! Finds the sketch in what one student handed in, and the files that go with it.

use super::download::{Entry, Place};
use super::site::first_copy;
use crate::tools::ROOT;
use std::fs;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;
use zip::result::ZipResult;

const MAX_CODE_BYTES: u64 = 500_000;
/// A larger file that is no code, picture or zip is left out.
const MAX_OTHER_BYTES: u64 = 1_000_000;
/// For all that is read of a submission.
const MAX_BYTES: u64 = 50_000_000;
const MAX_ENTRIES: usize = 50_000;
/// A course site may put a student's zip into a zip of its own.
const MAX_ZIPS_DEEP: usize = 3;

/// A path inside a submission.
pub type Parts = Vec<String>;
/// Gives a file's bytes, up to a number of them.
type Reader<'a> = dyn Fn(&Entry, u64) -> Result<Vec<u8>, String> + 'a;

pub struct Handin {
    pub sketch: Work,
    /// The version with other rules, in a folder or a file named `extra`. It is not marked.
    pub extra: Option<Result<Work, String>>,
}

#[derive(Clone, Default)]
pub struct Work {
    pub code: String,
    /// Which file it is, if there was a choice.
    pub note: Option<String>,
    /// Its other modules and its assets, by their paths in a project. A later one counts.
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

impl Handin {
    /// What the student wrote after the starter's `//! Your name:`.
    pub fn student(&self) -> Option<String> {
        self.sketch.code.lines().take(30).find_map(|line| {
            let (label, name) = line.trim().strip_prefix("//")?.split_once(':')?;
            let label = label.to_lowercase().replace(|it: char| !it.is_alphabetic(), "");
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            let name: String = name.nfc().take(80).collect();
            (["yourname", "name"].contains(&label.as_str()) && !name.is_empty()).then_some(name)
        })
    }
}

/// What archivers, systems and editors leave behind. `..` is caught here too.
pub fn is_litter(name: &str) -> bool {
    let names = ["__macosx", "thumbs.db", "desktop.ini"];
    name.starts_with(['.', '~']) || names.contains(&name.to_lowercase().as_str())
}

/// The starter's other folders hold none of the student's work.
pub fn is_theirs(folder: &str) -> bool {
    !["target", "library", "checks", "recipes"].contains(&folder)
}

fn ends(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending)
}

pub fn is_code(name: &str) -> bool {
    ends(name, ".rs") || ends(name, ".rs.txt")
}

pub fn can_hold_a_sketch(name: &str) -> bool {
    is_code(name) || ends(name, ".zip")
}

pub fn unreadable<E: std::fmt::Display>(name: &str) -> impl Fn(E) -> String + Copy {
    move |error| format!("Cannot read {name}: {error}.")
}

/// The path of an entry of a zip, and whether it is a folder.
pub fn zipped_path(zip: &mut ZipArchive<impl Read + Seek>, at: usize) -> ZipResult<(Parts, bool)> {
    let file = zip.by_index_raw(at)?;
    // Some archivers write UTF-8 without saying so, and some on Windows write `\`.
    let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
    let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
    Ok((parts.map(|part| part.nfc().collect()).collect(), file.is_dir() || file.is_symlink()))
}

pub fn read(entries: &[Entry], bytes_of: &Reader) -> Result<Handin, String> {
    let mut files = Files::default();
    for entry in entries {
        match &entry.place {
            Place::Problem(why) => _ = files.problem.get_or_insert(why.clone()),
            _ => files.add(&entry.parts, entry, 0, |most| bytes_of(entry, most))?,
        }
    }
    files.found.sort_by(|a, b| (a.version, &a.parts).cmp(&(b.version, &b.parts)));
    let is_extra = |file: &&Found| {
        let mut names = file.parts.iter().map(|part| first_copy(part).0.to_lowercase());
        names.any(|name| name == "extra" || name == "extra.rs")
    };
    let code = files.found.iter().filter(|file| is_code(file.name()));
    let (mut extra, code): (Vec<_>, Vec<_>) = code.partition(is_extra);
    if code.is_empty() {
        return Ok(Handin { sketch: files.sketch(extra)?, extra: None });
    }
    extra.retain(|file| file.is_sketch());
    let extra = (!extra.is_empty()).then(|| files.sketch(extra));
    Ok(Handin { sketch: files.sketch(code)?, extra })
}

struct Found {
    parts: Parts,
    /// Where the teacher finds it in the download.
    path: String,
    version: u64,
    bytes: Vec<u8>,
}

impl Found {
    fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    fn is_sketch(&self) -> bool {
        decode(&self.bytes).contains("impl MSButton")
    }

    fn is_main(&self) -> bool {
        first_copy(self.name()).0.to_lowercase().starts_with("main.rs")
    }
}

#[derive(Default)]
struct Files {
    found: Vec<Found>,
    bytes: u64,
    /// The name of each file, also of those that are not read.
    names: Vec<String>,
    /// Why a zip or a link was not read.
    problem: Option<String>,
}

impl Files {
    fn add(
        &mut self,
        parts: &[String],
        entry: &Entry,
        depth: usize,
        read: impl FnOnce(u64) -> Result<Vec<u8>, String>,
    ) -> Result<(), String> {
        let Some((name, folders)) = parts.split_last().filter(|_| is_plain(parts)) else {
            return Ok(());
        };
        self.names.push(name.clone());
        if self.names.len() > MAX_ENTRIES {
            return Err(format!("It is too large: it has more than {MAX_ENTRIES} files."));
        }
        let is_needed = can_hold_a_sketch(name) || ends(name, ".png");
        if !is_needed
            && !ends(name, ".txt")
            && !folders.iter().any(|it| it == "assets" || it == "src")
        {
            return Ok(());
        }
        let most = match is_needed {
            true if is_code(name) => MAX_CODE_BYTES,
            true => MAX_BYTES.saturating_sub(self.bytes),
            false => MAX_OTHER_BYTES,
        };
        // One byte past a limit shows that it is passed, whatever size an archive claims.
        let bytes = read(most + 1)?;
        self.bytes += bytes.len() as u64;
        if self.bytes > MAX_BYTES {
            let limit = MAX_BYTES / 1_000_000;
            return Err(format!("It is too large: its code, assets and zips pass {limit} MB."));
        } else if ends(name, ".zip") && depth < MAX_ZIPS_DEEP {
            // A stray zip that cannot be opened should not cost the sketch beside it its marks.
            if let Err(reason) = self.add_zip(bytes, parts, entry, depth + 1) {
                self.problem.get_or_insert(reason);
            }
        } else if is_needed || bytes.len() as u64 <= most {
            let inside = &parts[entry.parts.len()..];
            let path = inside.iter().fold(entry.path.clone(), |path, part| path + "/" + part);
            self.found.push(Found { parts: parts.into(), path, version: entry.version, bytes });
        }
        Ok(())
    }

    fn add_zip(
        &mut self,
        zip: Vec<u8>,
        at: &[String],
        entry: &Entry,
        depth: usize,
    ) -> Result<(), String> {
        let name = at.join("/");
        let mut zip = ZipArchive::new(Cursor::new(zip)).map_err(unreadable(&name))?;
        for index in 0..zip.len() {
            if let (parts, false) = zipped_path(&mut zip, index).map_err(unreadable(&name))? {
                self.add(&[at, &parts].concat(), entry, depth, |most| {
                    let (file, mut bytes) =
                        (zip.by_index(index).map_err(unreadable(&name))?, vec![]);
                    file.take(most).read_to_end(&mut bytes).map_err(unreadable(&name))?;
                    Ok(bytes)
                })?;
            }
        }
        Ok(())
    }

    /// The one sketch among these files, of which the latest is the last.
    fn sketch(&self, mut best: Vec<&Found>) -> Result<Work, String> {
        for is_better in [Found::is_sketch, Found::is_main] {
            if best.iter().any(|file| is_better(file)) {
                best.retain(|file| is_better(file));
            }
        }
        let Some(&latest) = best.last() else {
            // These are the names under which Canvas and Moodle save what is no file.
            let why = match (self.names.first().map(String::as_str), self.names.len()) {
                (Some("text.html" | "onlinetext.html"), 1) => {
                    "Only typed text was handed in.".into()
                }
                (Some("link.html"), 1) => "Only a link was handed in.".into(),
                (Some(name), _) => format!("It holds no .rs file, but it has {name}."),
                (None, _) => "It holds no .rs file.".into(),
            };
            return Err(self.problem.clone().unwrap_or(why));
        };
        let (code, path) = (decode(&latest.bytes), latest.parts.join("/"));
        let note = match best.iter().rfind(|file| decode(&file.bytes) != code) {
            Some(other) if other.version == latest.version => {
                let other = other.parts.join("/");
                return Err(format!(
                    "It holds two different sketches, {other} and {path}. Keep one."
                ));
            }
            Some(_) => {
                format!("It holds {} versions. The latest is marked: {}.", best.len(), latest.path)
            }
            None => format!("It holds {} copies of the same sketch.", best.len()),
        };
        if latest.bytes.len() as u64 > MAX_CODE_BYTES {
            let limit = MAX_CODE_BYTES / 1000;
            return Err(format!("It is too large: the sketch is over {limit} kB."));
        }
        Ok(Work { code, note: (best.len() > 1).then_some(note), files: self.files_of(latest) })
    }

    /// What is beside the sketch, above it, and in the nearest folder `assets`.
    fn files_of(&self, sketch: &Found) -> Vec<(PathBuf, Vec<u8>)> {
        let folder = &sketch.parts[..sketch.parts.len() - 1];
        let assets =
            (0..=folder.len()).rev().map(|at| [&folder[..at], &["assets".into()]].concat());
        let mut assets =
            assets.filter(|it| self.found.iter().any(|file| file.parts.starts_with(it)));
        let (assets, mut files) = (assets.next(), Vec::new());
        let is_sketch =
            |it: &Found| is_code(it.name()) && (it.is_main() || it.parts == sketch.parts);
        for file in self.found.iter().filter(|it| !is_sketch(it)) {
            let mut add = |top: &str, rest: &[String]| {
                files.push((Path::new(top).join(PathBuf::from_iter(rest)), file.bytes.clone()));
            };
            let in_assets = assets.as_ref().and_then(|assets| file.parts.strip_prefix(&assets[..]));
            match (in_assets, file.parts.strip_prefix(folder)) {
                (Some(rest), _) => add("assets", rest),
                // A site has no folders, and numbers a file that is uploaded again.
                (_, Some([name])) if folder.last().is_none_or(|it| it != "src") => {
                    for name in [name.clone(), first_copy(name).0] {
                        add(if is_code(&name) { "src" } else { "assets" }, &[name]);
                    }
                }
                (_, Some(rest)) => add("src", rest),
                _ if !is_code(file.name())
                    && folder.starts_with(&file.parts[..file.parts.len() - 1]) =>
                {
                    add("", &[file.name().into()]);
                }
                _ => {}
            }
        }
        files
    }
}

/// Only a path that passes this is ever written, so none can lead out of the work folder.
fn is_plain(parts: &[String]) -> bool {
    let is_odd = |part: &String| part.contains('\\') || (cfg!(windows) && part.contains(':'));
    !parts.iter().any(|part| is_litter(part) || is_odd(part))
        && parts.iter().rev().skip(1).all(|folder| is_theirs(folder))
}

fn is_module(path: &Path) -> bool {
    path.starts_with("src") && ends(&path.to_string_lossy(), ".rs")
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
    let pictures = entries.filter(|it| ends(&it.file_name().to_string_lossy(), ".png"));
    let read = |it: fs::DirEntry| {
        Some((Path::new("assets").join(it.file_name()), fs::read(it.path()).ok()?))
    };
    pictures.filter_map(read).collect()
}

impl Work {
    /// The path and the text of each of its other modules.
    pub fn modules(&self) -> impl Iterator<Item = (&Path, String)> {
        let modules = self.files.iter().filter(|it| is_module(&it.0));
        modules.map(|(path, bytes)| (path.as_path(), decode(bytes)))
    }

    /// A copy with each file of code changed. `change` gets its path in the project, and its text.
    pub fn with_code(&self, mut change: impl FnMut(&Path, &str) -> String) -> Work {
        let mut work = Work { code: change("src/main.rs".as_ref(), &self.code), ..self.clone() };
        for (path, bytes) in work.files.iter_mut().filter(|it| is_module(&it.0)) {
            *bytes = change(path, &decode(bytes)).into();
        }
        work
    }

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
