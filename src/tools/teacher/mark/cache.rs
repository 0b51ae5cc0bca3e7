//! Keeps the slow results from one run to the next.
//!
//! Each result is a file that is named after all that it depends on: its own input, and the
//! *conditions* of the run. So none is ever out of date. After a change, it is just not found.

use super::marker::Marker;
use super::results::Unmarked;
use super::work::fingerprint;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs};
use student_tools::build::{self, Compiler};
use student_tools::checks::program::library_folders;
use student_tools::files;

pub struct Cache {
    /// It has the results of earlier runs.
    kept: PathBuf,
    /// This run's results wait here, until it is clear that the computer was not at fault.
    fresh: PathBuf,
    /// The start of each file's name.
    conditions: String,
    /// Empty until [`Self::add_gallery`].
    gallery_libraries: String,
    has_failed_build: AtomicBool,
}

impl Cache {
    /// `scratch` is a folder for temporary files.
    pub fn open(folder: &Path, scratch: &Path, marker: &Marker) -> Result<Cache, String> {
        let fresh = scratch.join("cache");
        fs::create_dir_all(&fresh).map_err(|error| files::cannot("make", &fresh, error))?;
        Ok(Cache {
            kept: folder.into(),
            fresh,
            conditions: conditions(marker)?,
            gallery_libraries: String::new(),
            has_failed_build: AtomicBool::new(false),
        })
    }

    pub fn add_gallery(&mut self, compiler: &Compiler) -> Result<(), String> {
        self.gallery_libraries = digest_of_libraries(compiler)?;
        Ok(())
    }

    /// As [`Self::get`], for a result that depends on the gallery's build of the libraries too.
    pub fn get_for_gallery<T: Serialize + DeserializeOwned>(
        &self,
        input: impl Hash,
        make: impl FnOnce() -> Result<T, Unmarked>,
    ) -> Result<T, Unmarked> {
        self.get((&self.gallery_libraries, input), make)
    }

    /// What `make` gave before for this input, or else what it gives now.
    pub fn get<T: Serialize + DeserializeOwned>(
        &self,
        input: impl Hash,
        make: impl FnOnce() -> Result<T, Unmarked>,
    ) -> Result<T, Unmarked> {
        let name = format!("{}-{}.json", self.conditions, digest(input));
        for folder in [&self.kept, &self.fresh] {
            // A file that was cut short is no JSON, so its result is made again.
            if let Ok(json) = fs::read(folder.join(&name))
                && let Ok(result) = serde_json::from_slice(&json)
            {
                return result;
            }
        }
        let result = make();
        if let Err(Unmarked::DoesNotBuild(_) | Unmarked::CompilerFailed(_)) = result {
            self.has_failed_build.store(true, Ordering::Relaxed);
        }
        if !matches!(result, Err(Unmarked::CompilerFailed(_) | Unmarked::ComputerFault(_))) {
            let json = serde_json::to_vec(&result).map_err(|error| {
                Unmarked::ComputerFault(format!("Cannot keep a result: {error}."))
            })?;
            files::write(&self.fresh.join(&name), json).map_err(Unmarked::ComputerFault)?;
        }
        result
    }

    /// Whether this run has tried a build in vain.
    pub fn has_failed_build(&self) -> bool {
        self.has_failed_build.load(Ordering::Relaxed)
    }

    /// Keeps this run's results, and deletes those that were made under other conditions.
    pub fn save(&self, marker: &Marker) -> Result<(), String> {
        let fresh = files::list(&self.fresh)?;
        // The teacher may have edited a check while the class was being marked.
        if fresh.is_empty() || conditions(marker)? != self.conditions {
            return Ok(());
        }
        for file in files::list(&self.kept)? {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if !name.starts_with(&self.conditions) {
                // One that stays is never found, and so does no harm.
                let _ = fs::remove_file(&file);
            }
        }
        for file in fresh {
            let name = file.file_name().unwrap_or_default();
            files::write(&self.kept.join(name), files::read(&file)?)?;
        }
        Ok(())
    }
}

/// A digest of the marker itself, Rust, the library, the harness, the checks, the assignment's
/// steps and rules, and the teacher's sketch with its files.
fn conditions(marker: &Marker) -> Result<String, String> {
    let checklist = &marker.assignment.checklist;
    let program =
        env::current_exe().map_err(|error| format!("Cannot find the marker: {error}."))?;
    let mut parts = vec![
        fingerprint(&files::read(&program)?),
        build::output(build::tool("rustc").arg("-vV"))?,
        digest_of_libraries(&marker.compiler)?,
        checklist.to_text(),
        digest(marker.answer_key()?),
        digest(&marker.handed_out),
    ];
    for folder in library_folders(checklist) {
        for file in files::list(&folder)? {
            parts.push(digest((&file, files::read(&file)?)));
        }
    }
    Ok(digest(parts))
}

/// A digest of the flags and of the crates that a sketch may name. Each of those has the digests of
/// the crates that it needs in turn.
fn digest_of_libraries(compiler: &Compiler) -> Result<String, String> {
    let mut parts = compiler.flags.clone();
    for flag in &compiler.flags {
        let library = flag.strip_prefix("--extern=").and_then(|rest| rest.split_once('='));
        if let Some((_, file)) = library {
            parts.push(fingerprint(&files::read(file.as_ref())?));
        }
    }
    Ok(digest(parts))
}

/// Another Rust may give another one, but then nothing that was kept counts anyway.
fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
