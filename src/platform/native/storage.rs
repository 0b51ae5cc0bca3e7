//! The saved data, in the platform's data folder.

use crate::settings::Contents;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

/// Room for several million moves. A larger file reads as cut short, and is set aside.
const MAX_SAVED_BYTES: usize = 64 << 20;

/// How long another window may hold the lock before this one goes on without it.
const LOCK_WAIT_MILLIS: usize = 500;

#[derive(Clone)]
pub(crate) struct Storage {
    pub folder: PathBuf,
}

impl Storage {
    pub fn standard() -> Result<Storage, String> {
        let folders = choose_native_strategy().map_err(|error| error.to_string())?;
        Ok(Storage { folder: folders.data_dir().join("minesweeper") })
    }

    /// A place of its own within this one.
    pub fn inside(&self, name: &str) -> Storage {
        Storage { folder: self.folder.join(name) }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.txt"))
    }

    fn explain(&self, cause: impl Display) -> String {
        format!("{}: {cause}", self.folder.display())
    }

    /// Keeps other windows out until the file is dropped. `None` if it cannot be locked in time.
    pub fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.folder).ok()?;
        let lock = File::create(self.folder.join("saved.lock")).ok()?;
        for _ in 0..LOCK_WAIT_MILLIS {
            match lock.try_lock() {
                Ok(()) => {
                    self.remove_drafts();
                    return Some(lock);
                }
                Err(TryLockError::WouldBlock) => sleep(Duration::from_millis(1)),
                Err(TryLockError::Error(_)) => return None,
            }
        }
        None
    }

    /// While the lock is held, a draft can only be one that a killed window has left.
    fn remove_drafts(&self) {
        let Ok(entries) = fs::read_dir(&self.folder) else { return };
        for entry in entries.flatten() {
            if entry.path().extension().is_some_and(|ending| ending == "tmp") {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// `None` if nothing is stored under this name.
    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        let path = self.file(name);
        if path.try_exists().is_ok_and(|exists| !exists) {
            return Ok(None);
        }
        match Contents::load_without_waiting(&path, MAX_SAVED_BYTES) {
            Ok(file) => Ok(Some(file.text)),
            Err(cause) => Err(self.explain(cause)),
        }
    }

    /// Version 1 of the saved data was all in one file.
    pub fn read_version_1(&self) -> Result<Option<String>, String> {
        self.read("saved")
    }

    pub fn write(&self, name: &str, text: &str, wait_for_disk: bool) -> Result<(), String> {
        let written = replace(&self.file(name), text.as_bytes(), wait_for_disk);
        written.map_err(|error| self.explain(error.kind()))
    }

    /// Copies unreadable data to a name that is free, and says where the copy is.
    pub fn copy_aside(&self, name: &str) -> Result<String, String> {
        let numbered = |number: usize| self.file(&format!("unreadable-{number}"));
        let mut number = 1;
        while numbered(number).exists() {
            number += 1;
        }
        let copy = numbered(number);
        let explain = |error: io::Error| self.explain(error.kind());
        let original = File::open(self.file(name)).map_err(explain)?;
        replace(&copy, original, true).map_err(explain)?;
        Ok(copy.display().to_string())
    }
}

/// Writes a draft and renames it, so that a kill leaves the old data or the new.
fn replace(path: &Path, bytes: impl Read, wait_for_disk: bool) -> io::Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let result = write_draft(&draft, bytes, wait_for_disk).and_then(|()| rename(&draft, path));
    if result.is_err() {
        let _ = fs::remove_file(&draft);
    }
    result
}

fn write_draft(draft: &Path, mut bytes: impl Read, wait_for_disk: bool) -> io::Result<()> {
    let mut file = File::create(draft)?;
    io::copy(&mut bytes, &mut file)?;
    if wait_for_disk {
        file.sync_all()?;
    }
    Ok(())
}

/// Tries twice: on Windows, a virus scanner that is reading either file stops the rename.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if fs::rename(from, to).is_ok() {
        return Ok(());
    }
    sleep(Duration::from_millis(20));
    fs::rename(from, to)
}
