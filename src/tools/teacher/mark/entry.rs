//! The files of a folder or a zip, in one form. Nothing is unpacked, or read before it is asked for.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use unicode_normalization::UnicodeNormalization;
use zip::{ZipArchive, result::ZipResult};

#[derive(Clone)]
pub struct Entry {
    /// Where the teacher finds it in the download.
    pub path: String,
    /// The names in that path. They lose what a site has added.
    pub parts: Vec<String>,
    /// A later version has a higher one.
    pub version: u64,
    pub content: Content,
    /// Empty until it is read.
    pub bytes: Vec<u8>,
}

#[derive(Clone)]
pub enum Content {
    Folder,
    /// Reads it, as `read_up_to` does.
    File(Arc<dyn Fn(u64) -> io::Result<Vec<u8>> + Send + Sync>),
    /// Why it is not read.
    Problem(String),
}

impl Entry {
    fn new<'a>(names: impl Iterator<Item = &'a str>, content: Content) -> Entry {
        let names = names.map(str::trim).filter(|name| !["", "."].contains(name));
        let parts: Vec<String> = names.map(|name| name.nfc().collect()).collect();
        Entry { path: parts.join("/"), parts, version: 0, content, bytes: Vec::new() }
    }

    pub fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    pub fn folder(&self) -> &[String] {
        &self.parts[..self.parts.len().saturating_sub(1)]
    }
}

/// `above` has the names that lead from the class's folder to this one.
pub fn in_folder(folder: &Path, above: &[&str], entries: &mut Vec<Entry>) -> Result<(), String> {
    let failed = |error| unreadable(&folder.display().to_string(), error);
    for found in fs::read_dir(folder).map_err(failed)? {
        let path = found.map_err(failed)?.path();
        let name = path.file_name().unwrap_or_default().display().to_string();
        let names = [above, &[&name]].concat();
        // No link is followed out of a submission.
        let content = if path.is_symlink() && !above.is_empty() {
            Content::Problem(format!("{name} is a link, which is not followed."))
        } else if path.is_file() {
            Content::File(Arc::new(move |limit| read_up_to(limit, File::open(&path)?)))
        } else if !path.is_dir() {
            Content::Problem(format!("{name} is neither a file nor a folder."))
        } else if is_litter(&name) || !(above.is_empty() || is_theirs(&name)) {
            continue;
        } else {
            in_folder(&path, &names, entries).map_or_else(Content::Problem, |()| Content::Folder)
        };
        entries.push(Entry::new(names.into_iter(), content));
    }
    Ok(())
}

pub fn in_zip(zip: impl Read + Seek + Send + 'static) -> ZipResult<Vec<Entry>> {
    let shared = Arc::new(Mutex::new(ZipArchive::new(zip)?));
    let (mut zip, mut entries) = (shared.lock().unwrap_or_else(PoisonError::into_inner), vec![]);
    for index in 0..zip.len() {
        let (file, shared) = (zip.by_index_raw(index)?, shared.clone());
        // Some archivers write UTF-8 without saying so, and some on Windows write `\`.
        let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
        let read = move |limit| {
            read_up_to(
                limit,
                shared.lock().unwrap_or_else(PoisonError::into_inner).by_index(index)?,
            )
        };
        let content = if file.is_file() { Content::File(Arc::new(read)) } else { Content::Folder };
        entries.push(Entry::new(name.split(['/', '\\']), content));
    }
    Ok(entries)
}

/// One byte more than the limit shows that it is passed, whatever size an archive claims.
pub fn read_up_to(limit: u64, file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map(|_| bytes)
}

pub fn unreadable(name: &str, error: impl std::fmt::Display) -> String {
    format!("Cannot read {name}: {error}.")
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

pub fn ends(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending)
}

pub fn is_code(name: &str) -> bool {
    ends(name, ".rs") || ends(name, ".rs.txt")
}

pub fn can_hold_a_sketch(name: &str) -> bool {
    is_code(name) || ends(name, ".zip")
}
