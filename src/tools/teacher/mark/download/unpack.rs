//! Reads the files of one submission, also those in its zips, within limits.

use super::file::{self, Content, SubmittedFile, Upload, has_ending};
use crate::mark::results::{Defect, Unmarked, UnreadableFile};
use crate::mark::work::decode;
use std::fs::File;
use std::path::Path;
use student_tools::files::ScratchFolder;

const MAX_CODE_BYTES: u64 = 500_000;
/// A larger file that is neither code nor a picture is left out.
const MAX_OTHER_BYTES: u64 = 1_000_000;
/// For all that is read of a submission. What is passed over, such as `target`, does not count.
const MAX_BYTES: u64 = 50_000_000;
const MAX_FILES: usize = 50_000;
/// A course site may put a student's zip into a zip of its own.
const MAX_ZIP_DEPTH: usize = 3;
/// A zip in a zip is copied to the disk to be opened. This only keeps a bomb from filling that.
const MAX_INNER_ZIP_BYTES: u64 = 20_000_000_000;
const PICTURE_ENDINGS: [&str; 3] = [".png", ".jpg", ".jpeg"];

#[derive(Default)]
pub struct Unpacked {
    /// The latest come last.
    pub files: Vec<LoadedFile>,
    /// Those that may hold a sketch, but cannot be read.
    pub unread: Vec<Unread>,
    /// The name of each file, also of those that are of no use.
    pub names: Vec<String>,
    bytes: u64,
}

pub struct LoadedFile {
    /// These three are as in [`SubmittedFile`].
    pub path: String,
    pub parts: Vec<String>,
    pub upload: Upload,
    pub bytes: Vec<u8>,
    /// Its text, if it is Rust.
    pub code: Option<String>,
}

impl LoadedFile {
    pub fn name(&self) -> &str {
        &self.parts[self.parts.len() - 1]
    }

    pub fn folder(&self) -> &[String] {
        &self.parts[..self.parts.len() - 1]
    }
}

pub struct Unread {
    pub file: UnreadableFile,
    pub upload: Upload,
}

/// `scratch` is a folder for the copies of inner zips.
pub fn unpack(files: &[SubmittedFile], scratch: &Path) -> Result<Unpacked, Unmarked> {
    let mut unpacked = Unpacked::default();
    for file in files {
        unpacked.add(file, 0, scratch)?;
    }
    unpacked.files.sort_by_cached_key(|loaded| (loaded.upload, loaded.parts.clone()));
    Ok(unpacked)
}

pub fn looks_like_a_sketch(code: &str) -> bool {
    code.contains("impl MSButton")
}

impl Unpacked {
    fn add(&mut self, file: &SubmittedFile, depth: usize, scratch: &Path) -> Result<(), Unmarked> {
        if matches!(file.content, Content::Folder) || !is_students_own(file) {
            return Ok(());
        }
        let name = file.name();
        self.names.push(name.into());
        if self.names.len() > MAX_FILES {
            return Err(Unmarked::TooManyFiles { limit: MAX_FILES });
        }

        if let Content::Unreadable(defect) = &file.content {
            self.add_unread(file, defect.clone());
        } else if let Some(kind) = file::other_archive_kind(name) {
            self.add_unread(file, Defect::OtherArchive(kind));
        } else if has_ending(name, ".zip") {
            self.add_zip(file, depth, scratch)?;
        } else if file::is_code(name) {
            self.add_code(file);
        } else {
            self.add_asset(file)?;
        }
        if self.bytes > MAX_BYTES {
            return Err(Unmarked::TooManyBytes { limit: MAX_BYTES });
        }
        Ok(())
    }

    fn add_zip(
        &mut self,
        zip: &SubmittedFile,
        depth: usize,
        scratch: &Path,
    ) -> Result<(), Unmarked> {
        let folder = ScratchFolder::new(scratch).map_err(Unmarked::ComputerFault)?;
        let listed =
            if depth < MAX_ZIP_DEPTH { list(zip, folder.path()) } else { Err(Defect::TooDeep) };
        match listed {
            Err(defect) => self.add_unread(zip, defect),
            Ok(files) => {
                for mut file in files {
                    file.path = format!("{}/{}", zip.path, file.path);
                    file.parts = [zip.parts.clone(), file.parts].concat();
                    file.upload = zip.upload;
                    self.add(&file, depth + 1, scratch)?;
                }
            }
        }
        Ok(())
    }

    fn add_code(&mut self, file: &SubmittedFile) {
        let mut bytes = Vec::new();
        if let Err(defect) = file.copy_to(&mut bytes, MAX_CODE_BYTES) {
            self.add_unread(file, defect);
        } else if let Some(kind) = file::document_kind(&bytes) {
            self.add_unread(file, Defect::NotPlainText(kind));
        } else {
            let code = Some(decode(&bytes));
            self.keep(file, bytes, code);
        }
    }

    fn add_asset(&mut self, file: &SubmittedFile) -> Result<(), Unmarked> {
        let is_picture = PICTURE_ENDINGS.iter().any(|ending| has_ending(file.name(), ending));
        let is_text = has_ending(file.name(), ".txt");
        let is_in_project = file.folder().iter().any(|name| name == "assets" || name == "src");
        if !is_picture && !is_text && !is_in_project {
            return Ok(());
        }
        let mut bytes = Vec::new();
        match file.copy_to(&mut bytes, if is_picture { MAX_BYTES } else { MAX_OTHER_BYTES }) {
            Ok(()) => {
                // Some sites take no `.rs`, so students rename the sketch.
                let code = if is_text { Some(decode(&bytes)) } else { None };
                self.keep(file, bytes, code.filter(|code| looks_like_a_sketch(code)));
                Ok(())
            }
            Err(Defect::TooLarge { .. }) if !is_picture => Ok(()),
            Err(defect) => {
                Err(Unmarked::Unreadable(UnreadableFile { path: file.path.clone(), defect }))
            }
        }
    }

    fn keep(&mut self, file: &SubmittedFile, bytes: Vec<u8>, code: Option<String>) {
        self.bytes += bytes.len() as u64;
        let SubmittedFile { path, parts, upload, .. } = file.clone();
        self.files.push(LoadedFile { path, parts, upload, bytes, code });
    }

    fn add_unread(&mut self, file: &SubmittedFile, defect: Defect) {
        let unreadable = UnreadableFile { path: file.path.clone(), defect };
        self.unread.push(Unread { file: unreadable, upload: file.upload });
    }
}

/// The files in a student's zip. It is never held in memory, since it may have a whole `target`.
fn list(zip: &SubmittedFile, folder: &Path) -> Result<Vec<SubmittedFile>, Defect> {
    if let Content::OnDisk(path) = &zip.content {
        return file::in_zip(path);
    }
    let path = folder.join("inner.zip");
    let mut copy = File::create(&path).map_err(file::damaged)?;
    zip.copy_to(&mut copy, MAX_INNER_ZIP_BYTES)?;
    file::in_zip(&path)
}

/// Only a path that passes this is ever written, so none can lead out of the folder of a build.
fn is_students_own(file: &SubmittedFile) -> bool {
    let is_odd = |part: &String| part.contains('\\') || (cfg!(windows) && part.contains(':'));
    !file.parts.is_empty()
        && !file.parts.iter().any(|part| file::is_litter(part) || is_odd(part))
        && file.folder().iter().all(|folder| file::can_hold_work(folder))
}
