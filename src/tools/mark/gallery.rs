//! Each student's game as a page, built as it was handed in.

use super::confine;
use super::handin::Work;
use super::student::GalleryPage;
use crate::tools::build::{Compiler, NO_SOURCE};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub const ENDING: &str = ".game.html";

pub struct Gallery {
    /// Where the pages wait until the whole class is marked.
    pub folder: PathBuf,
    pub compiler: Compiler,
}

impl Gallery {
    pub fn add(
        &self,
        person: &str,
        is_extra: bool,
        sketch: &Work,
        work: &Path,
    ) -> Result<GalleryPage, String> {
        let slug = slug(person, &sketch.code);
        let (folder, wasm) = (work.join(&slug), work.join("game.wasm"));
        let (sketch, _) = confine::confined(sketch, &folder);
        let main = sketch.write(&folder, &sketch.code).map_err(|error| format!("{error}."))?;
        let errors = confine::build(&self.compiler, [&main, &wasm, &folder], |rustc| {
            rustc.arg(format!("--remap-path-prefix={}=src", folder.join("src").display()));
            // The package's name keeps the records of each page apart. The gallery is for
            // publishing, and the source holds the solutions.
            rustc.arg("-Awarnings").env("CARGO_PKG_NAME", &slug).env(NO_SOURCE, "1")
        })?;
        if let Some(error) = errors.first() {
            return Err(error.sentence());
        }
        let file = slug + ENDING;
        let written = fs::write(self.folder.join(&file), self.compiler.page(&wasm)?);
        written.map_err(|error| format!("Cannot write {file}: {error}."))?;
        Ok(GalleryPage { file, is_extra })
    }
}

/// The name to publish: without an id or a `LATE` that a site which we do not know has put in.
pub fn public_name(person: &str) -> String {
    let is_private = |it: &str| it == "LATE" || it.matches(char::is_numeric).count() > 2;
    let words = person.split([' ', '_']).filter(|word| !word.is_empty() && !is_private(word));
    Some(words.collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty()).unwrap_or("?".into())
}

/// A name for a file and a link. Its number tells apart two games under one name.
fn slug(person: &str, code: &str) -> String {
    let (name, mut hasher) = (public_name(person), DefaultHasher::new());
    (&name, code).hash(&mut hasher);
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let words: String = words.map(|word| word.to_lowercase() + "-").collect();
    format!("{words:.40}{:08x}", hasher.finish() as u32)
}
