//! The files of a folder or a zip, in one form. Nothing is read before it is asked for.

use crate::mark::results::Defect;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;
use zip::result::ZipResult;

#[derive(Clone)]
pub struct SubmittedFile {
    /// Where the teacher finds it in the download.
    pub path: String,
    /// The names in that path. Sorting by student takes away what a site has added to them.
    pub parts: Vec<String>,
    pub upload: Upload,
    pub content: Content,
}

/// When a file was handed in. A later one is greater, and files that came together are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Upload {
    /// Canvas's number for the file, or that of the version in Teams.
    pub number: u64,
    /// The place of its download on the command line.
    pub download: usize,
}

#[derive(Clone)]
pub enum Content {
    Folder,
    OnDisk(PathBuf),
    InZip { zip: Arc<Mutex<ZipArchive<File>>>, index: usize },
    Unreadable(Defect),
}

impl SubmittedFile {
    fn new<'a>(names: impl IntoIterator<Item = &'a str>, content: Content) -> SubmittedFile {
        let names = names.into_iter().map(str::trim).filter(|name| !["", "."].contains(name));
        let parts: Vec<String> = names.map(|name| name.nfc().collect()).collect();
        SubmittedFile { path: parts.join("/"), parts, upload: Upload::default(), content }
    }

    pub fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    pub fn folder(&self) -> &[String] {
        &self.parts[..self.parts.len().saturating_sub(1)]
    }

    /// Copies its bytes, unless there are more than `limit`, whatever size an archive claims.
    pub fn copy_to(&self, to: &mut impl Write, limit: u64) -> Result<(), Defect> {
        let mut copy = |from: &mut dyn Read| io::copy(&mut from.take(limit + 1), to);
        let copied = match &self.content {
            Content::Folder => return Err(Defect::NotAFile),
            Content::Unreadable(defect) => return Err(defect.clone()),
            Content::OnDisk(path) => File::open(path).and_then(|mut file| copy(&mut file)),
            Content::InZip { zip, index } => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let file = zip.by_index(*index).map_err(io::Error::from);
                file.and_then(|mut file| copy(&mut file))
            }
        };
        if copied.map_err(damaged)? > limit {
            return Err(Defect::TooLarge { limit });
        }
        Ok(())
    }
}

pub fn damaged(error: impl std::error::Error) -> Defect {
    Defect::Damaged(error.to_string())
}

/// All that is in a download which is a folder.
pub fn in_folder(download: &Path) -> io::Result<Vec<SubmittedFile>> {
    let mut files = Vec::new();
    add_folder(download, &[], &mut files)?;
    Ok(files)
}

/// `above` has the names that lead from the download to this folder.
fn add_folder(folder: &Path, above: &[&str], files: &mut Vec<SubmittedFile>) -> io::Result<()> {
    let is_in_submission = !above.is_empty();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().display().to_string();
        if is_litter(&name) || (is_in_submission && path.is_dir() && !can_hold_work(&name)) {
            continue;
        }
        let names = [above, &[&name]].concat();
        let content = if is_in_submission && path.is_symlink() {
            // It could lead to the teacher's own files.
            Content::Unreadable(Defect::Link)
        } else if path.is_file() {
            Content::OnDisk(path)
        } else if !path.is_dir() {
            Content::Unreadable(Defect::NotAFile)
        } else if let Err(error) = add_folder(&path, &names, files) {
            Content::Unreadable(damaged(error))
        } else {
            Content::Folder
        };
        files.push(SubmittedFile::new(names, content));
    }
    Ok(())
}

/// All that is in a zip. Only its index is read.
pub fn in_zip(path: &Path) -> Result<Vec<SubmittedFile>, Defect> {
    let mut start = Vec::new();
    let file = File::open(path).map_err(damaged)?;
    (&file).take(SIGNATURE_BYTES).read_to_end(&mut start).map_err(damaged)?;
    if let Some(kind) = kind_of(&start, &ARCHIVES) {
        return Err(Defect::OtherArchive(kind));
    }
    list_zip(file).map_err(damaged)
}

fn list_zip(file: File) -> ZipResult<Vec<SubmittedFile>> {
    let shared = Arc::new(Mutex::new(ZipArchive::new(file)?));
    let mut zip = shared.lock().unwrap_or_else(PoisonError::into_inner);
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        // Some archivers write UTF-8 without saying so, and some on Windows write `\`.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        let content = if entry.is_file() {
            Content::InZip { zip: shared.clone(), index }
        } else {
            Content::Folder
        };
        files.push(SubmittedFile::new(name.split(['/', '\\']), content));
    }
    Ok(files)
}

const SIGNATURE_BYTES: u64 = 8;
/// The first bytes of each kind of archive that is not unpacked.
const ARCHIVES: [(&[u8], &str); 3] =
    [(b"Rar!\x1a", "RAR"), (b"7z\xbc\xaf", "7z"), (b"\x1f\x8b", "gzip")];
/// The endings of such archives.
const ARCHIVE_ENDINGS: [(&str, &str); 7] = [
    (".rar", "RAR"),
    (".7z", "7z"),
    (".tar", "tar"),
    (".tgz", "gzip"),
    (".gz", "gzip"),
    (".xz", "xz"),
    (".bz2", "bzip2"),
];
/// The first bytes of each kind of document that a student may save under a name such as `main.rs`.
const DOCUMENTS: [(&[u8], &str); 3] =
    [(b"{\\rtf", "RTF"), (b"%PDF", "PDF"), (b"PK\x03\x04", "Word or zip")];

fn kind_of(bytes: &[u8], kinds: &[(&[u8], &'static str)]) -> Option<&'static str> {
    kinds.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|&(_, kind)| kind)
}

pub fn document_kind(bytes: &[u8]) -> Option<&'static str> {
    kind_of(bytes, &DOCUMENTS)
}

pub fn other_archive_kind(name: &str) -> Option<&'static str> {
    ARCHIVE_ENDINGS.iter().find(|(ending, _)| has_ending(name, ending)).map(|&(_, kind)| kind)
}

/// What archivers, systems and editors leave behind. `..` is caught here too.
pub fn is_litter(name: &str) -> bool {
    let names = ["__macosx", "thumbs.db", "desktop.ini"];
    name.starts_with(['.', '~']) || names.contains(&name.to_lowercase().as_str())
}

/// Cargo's folder and the starter's own hold none of the student's work.
pub fn can_hold_work(folder: &str) -> bool {
    !["target", "library", "checks", "recipes"].contains(&folder)
}

pub fn has_ending(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending)
}

/// `main.rs`, Notepad's `main.rs.txt`, or Canvas's second one of those, `main.rs-1.txt`.
pub fn is_code(name: &str) -> bool {
    let original = super::site::numbered(name).original;
    has_ending(&original, ".rs") || has_ending(&original, ".rs.txt")
}

pub fn can_hold_a_sketch(name: &str) -> bool {
    is_code(name) || has_ending(name, ".zip") || other_archive_kind(name).is_some()
}
