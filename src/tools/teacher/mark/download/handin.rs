//! Chooses the sketch in one submission, and the files that go with it.
//!
//! The latest upload counts, whatever its name. Within one upload, a numbered copy such as
//! `main (2).rs` replaces its original. If sketches that differ are still left, the likeliest is
//! marked and the other is its *rival*: see [`Handin::rival`].

use super::file::{SubmittedFile, Upload};
use super::site::{numbered, stem};
use super::unpack::{LoadedFile, Unpacked, looks_like_a_sketch, unpack};
use crate::mark::results::{Remark, Unmarked, UnreadableFile, UploadKind};
use crate::mark::work::{ProjectFiles, Work};
use crate::starter::own_files::declared_modules;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct Handin {
    pub work: Work,
    /// Where the sketch is in the download.
    pub path: String,
    /// Canvas's number for the file that has the sketch, and what that file is.
    pub upload: u64,
    pub upload_kind: UploadKind,
    /// A file that may be the one that the student meant. Full marks for the chosen sketch are
    /// right either way. Any lower mark might not be, so none is given.
    pub rival: Option<Rival>,
    pub remarks: Vec<Remark>,
    /// The version with other rules, in a folder or a file named `extra`. It is not marked.
    pub extra: Option<Result<Work, Unmarked>>,
}

#[derive(Debug)]
pub enum Rival {
    Sketch { path: String },
    Unreadable(UnreadableFile),
}

impl Rival {
    pub fn path(&self) -> &str {
        match self {
            Rival::Sketch { path } | Rival::Unreadable(UnreadableFile { path, .. }) => path,
        }
    }
}

/// `scratch` is a folder for temporary files.
pub fn read(files: &[SubmittedFile], scratch: &Path) -> Result<Handin, Unmarked> {
    let unpacked = unpack(files, scratch)?;
    let (extra, plain): (Vec<_>, Vec<_>) =
        candidates(&unpacked).into_iter().partition(|file| is_extra(file));
    if plain.is_empty() {
        return choose(&extra, &unpacked);
    }
    let mut handin = choose(&plain, &unpacked)?;
    if extra.iter().any(|file| is_sketch(file)) {
        handin.extra = Some(choose(&extra, &unpacked).map(|extra| extra.work));
        handin.remarks.push(Remark::HasExtraVersion);
    }
    Ok(handin)
}

/// The files of code that may be the sketch.
fn candidates(unpacked: &Unpacked) -> Vec<&LoadedFile> {
    let all: Vec<&LoadedFile> = unpacked.files.iter().filter(|file| file.code.is_some()).collect();
    let modules: BTreeSet<String> =
        all.iter().flat_map(|file| declared_modules(code_of(file))).collect();
    let is_module = |file: &LoadedFile| {
        let name = numbered(file.name()).original;
        name == "mod.rs" || modules.contains(stem(&name))
    };
    let mut likely = all.clone();
    likely.retain(|file| is_main(file) || (is_sketch(file) && !is_module(file)));
    if likely.is_empty() { all } else { likely }
}

fn choose(candidates: &[&LoadedFile], unpacked: &Unpacked) -> Result<Handin, Unmarked> {
    let Some(upload) = candidates.iter().map(|file| file.upload).max() else {
        return Err(why_there_is_no_sketch(unpacked));
    };
    if let Some(later) = unpacked.unread.iter().find(|unread| unread.upload > upload) {
        return Err(Unmarked::SketchBesideUnreadable(later.file.clone()));
    }
    let finalists = finalists(candidates, upload);
    let chosen = likeliest(&finalists)?;

    let differs = |file: &&&LoadedFile| file.code != chosen.code;
    let mut rival = None;
    if let Some(other) = finalists.iter().find(differs) {
        rival = Some(Rival::Sketch { path: other.path.clone() });
    } else if let Some(unread) = unpacked.unread.iter().find(|unread| unread.upload == upload) {
        rival = Some(Rival::Unreadable(unread.file.clone()));
    }

    let versions: Vec<&LoadedFile> =
        candidates.iter().copied().filter(|file| is_sketch(file)).collect();
    let mut remarks = Vec::new();
    if versions.iter().any(|file| file.code != chosen.code) {
        if rival.is_none() {
            let path = chosen.path.clone();
            remarks.push(Remark::LatestIsMarked { versions: versions.len().max(2), path });
        }
    } else if versions.len() > 1 {
        remarks.push(Remark::Copies(versions.len()));
    }
    let work = Work { code: code_of(chosen).into(), files: files_of(chosen, unpacked) };
    let upload_kind = if chosen.folder().is_empty() { UploadKind::Code } else { UploadKind::Zip };
    Ok(Handin {
        work,
        path: chosen.path.clone(),
        upload: upload.number,
        upload_kind,
        rival,
        remarks,
        extra: None,
    })
}

/// The candidates of this upload that nothing has replaced. There is at least one.
fn finalists<'a>(candidates: &[&'a LoadedFile], upload: Upload) -> Vec<&'a LoadedFile> {
    let mut files = candidates.to_vec();
    files.retain(|file| file.upload == upload);
    // Any other `main.rs` is some other program's.
    if files.iter().any(|file| is_sketch(file)) {
        files.retain(|file| is_sketch(file));
    }
    let places: Vec<CopyPlace> = files.iter().map(|file| CopyPlace::of(file)).collect();
    let mut finalists = Vec::new();
    for (file, place) in files.into_iter().zip(&places) {
        let replaces =
            |other: &CopyPlace| other.original == place.original && other.copy > place.copy;
        if !places.iter().any(replaces) {
            finalists.push(file);
        }
    }
    finalists
}

/// A file's path without the numbers that copies get, and the highest of those numbers.
struct CopyPlace {
    original: Vec<String>,
    copy: u64,
}

impl CopyPlace {
    fn of(file: &LoadedFile) -> CopyPlace {
        let mut place = CopyPlace { original: file.parts.clone(), copy: 0 };
        // A copy in `src` is not what cargo builds, so it replaces nothing.
        for part in place.original.iter_mut().take_while(|part| *part != "src") {
            let name = numbered(part);
            *part = name.original;
            place.copy = place.copy.max(name.copy);
        }
        place
    }
}

/// The one named `main.rs`, if the finalists differ.
fn likeliest<'a>(finalists: &[&'a LoadedFile]) -> Result<&'a LoadedFile, Unmarked> {
    let mut files = finalists.to_vec();
    let is_exactly_main = |file: &LoadedFile| file.name().eq_ignore_ascii_case("main.rs");
    for is_likelier in [is_main, is_exactly_main] {
        if files.iter().any(|file| is_likelier(file)) {
            files.retain(|file| is_likelier(file));
        }
    }
    let first = files[0];
    match files.iter().find(|file| file.code != first.code) {
        Some(second) => {
            Err(Unmarked::TwoSketches { first: first.path.clone(), second: second.path.clone() })
        }
        None => Ok(files[files.len() - 1]),
    }
}

fn why_there_is_no_sketch(unpacked: &Unpacked) -> Unmarked {
    if let Some(unread) = unpacked.unread.iter().max_by_key(|unread| unread.upload) {
        return Unmarked::Unreadable(unread.file.clone());
    }
    // These are the names under which Canvas and Moodle save what is no file.
    match &unpacked.names[..] {
        [name] if name == "text.html" || name == "onlinetext.html" => Unmarked::OnlyTypedText,
        [name] if name == "link.html" => Unmarked::OnlyLink,
        names => Unmarked::NoSketch { other_file: names.first().cloned() },
    }
}

/// What is beside the sketch, above it, and in the nearest folder `assets`. Of two files that get
/// one path, the later counts.
fn files_of(sketch: &LoadedFile, unpacked: &Unpacked) -> ProjectFiles {
    let folder = sketch.folder();
    let assets = nearest_assets(folder, unpacked);
    let is_in_src = folder.last().is_some_and(|name| name == "src");
    let mut files = ProjectFiles::new();
    for file in &unpacked.files {
        let is_code = file.code.is_some();
        if is_code && (is_main(file) || file.parts == sketch.parts) {
            continue;
        }
        let mut add = |top: &str, rest: &[String]| {
            files.insert(Path::new(top).join(PathBuf::from_iter(rest)), file.bytes.clone());
        };
        if let Some(rest) = assets.as_deref().and_then(|assets| file.parts.strip_prefix(assets)) {
            add("assets", rest);
        } else if file.folder() == folder && !is_in_src {
            // A site has no folders, and numbers a file that is uploaded again.
            let top = if is_code { "src" } else { "assets" };
            add(top, &[file.name().into()]);
            add(top, &[numbered(file.name()).original]);
        } else if let Some(rest) = file.parts.strip_prefix(folder) {
            add("src", rest);
        } else if !is_code && folder.starts_with(file.folder()) {
            add("", &[file.name().into()]);
        }
    }
    files
}

/// The folder `assets` that is in this folder, or else in the nearest one above it.
fn nearest_assets(folder: &[String], unpacked: &Unpacked) -> Option<Vec<String>> {
    for depth in (0..=folder.len()).rev() {
        let mut assets = folder[..depth].to_vec();
        assets.push("assets".into());
        if unpacked.files.iter().any(|file| file.parts.starts_with(&assets)) {
            return Some(assets);
        }
    }
    None
}

fn code_of(file: &LoadedFile) -> &str {
    file.code.as_deref().unwrap_or_default()
}

fn is_sketch(file: &LoadedFile) -> bool {
    looks_like_a_sketch(code_of(file))
}

fn is_main(file: &LoadedFile) -> bool {
    numbered(file.name()).original.to_lowercase().starts_with("main.rs")
}

fn is_extra(file: &LoadedFile) -> bool {
    let mut names = file.parts.iter().map(|part| numbered(part).original.to_lowercase());
    names.any(|name| name == "extra" || name == "extra.rs")
}
