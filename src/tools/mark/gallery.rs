//! Each student's game as a page, built as it was handed in.

use super::BUILD_PATIENCE;
use super::handin::Work;
use super::student::GalleryPage;
use crate::tools::ROOT;
use crate::tools::build::{self, Compiler, NO_SOURCE, Target};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Instant;

const ENDING: &str = ".game.html";

pub struct Gallery {
    folder: PathBuf,
    compiler: Compiler,
}

impl Gallery {
    pub fn new(folder: PathBuf) -> Result<Gallery, String> {
        let compiler = Compiler::new(ROOT.as_ref(), Target::Gallery)?;
        let failed = |error| format!("Cannot use {}: {error}.", folder.display());
        fs::create_dir_all(&folder).map_err(failed)?;
        // An earlier run's page must not be published for a student who is no longer in the class.
        for entry in fs::read_dir(&folder).map_err(failed)?.flatten() {
            if entry.file_name().to_string_lossy().ends_with(ENDING) {
                fs::remove_file(entry.path()).map_err(failed)?;
            }
        }
        Ok(Gallery { folder, compiler })
    }

    pub fn index(&self) -> PathBuf {
        self.folder.join("index.html")
    }

    pub fn add(
        &self,
        name: &str,
        is_extra: bool,
        sketch: &Work,
        work: &Path,
    ) -> Result<GalleryPage, String> {
        let slug = slug(name, is_extra);
        let (folder, wasm) = (work.join(&slug), work.join("game.wasm"));
        let main = sketch.write(&folder, &sketch.code).map_err(|error| format!("{error}."))?;
        let mut rustc = self.compiler.command(&main, &wasm);
        // The package's name keeps the records of each page apart.
        rustc.env("CARGO_MANIFEST_DIR", &folder).env("CARGO_PKG_NAME", &slug).arg("-Awarnings");
        rustc.arg(format!("--remap-path-prefix={}=src", folder.join("src").display()));
        // The gallery is for publishing, and the source holds the solutions.
        rustc.env(NO_SOURCE, "1");
        if let Some(error) = build::errors(rustc, Instant::now() + BUILD_PATIENCE)?.first() {
            return Err(error.sentence());
        }
        let file = slug + ENDING;
        let written = fs::write(self.folder.join(&file), self.compiler.page(&wasm)?);
        written.map_err(|error| format!("Cannot write {file}: {error}."))?;
        Ok(GalleryPage { file, is_extra })
    }
}

/// A name for a file and a link. Its number tells apart the names that differ in other letters.
fn slug(name: &str, is_extra: bool) -> String {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let words: String = words.map(|word| word.to_lowercase() + "-").collect();
    let extra = if is_extra { "-extra" } else { "" };
    format!("{words:.40}{:08x}{extra}", hasher.finish() as u32)
}
