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

#[derive(Clone)]
pub(crate) struct Storage {
    pub folder: PathBuf,
}

impl Storage {
    /// `sketch` names a student's own game, which has a folder inside ours.
    pub fn standard(sketch: Option<&str>) -> Result<Storage, String> {
        let folders = choose_native_strategy().map_err(|error| error.to_string())?;
        let mut folder = folders.data_dir().join("minesweeper");
        folder.extend(sketch.map(|name| format!("sketch-{name}")));
        Ok(Storage { folder })
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.txt"))
    }

    fn explain(&self, why: impl Display) -> String {
        format!("{}: {why}", self.folder.display())
    }

    /// Keeps other windows out until it is dropped. One that hangs is waited for only briefly.
    pub fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.folder).ok()?;
        let lock = File::create(self.folder.join("saved.lock")).ok()?;
        for _ in 0..500 {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => sleep(Duration::from_millis(1)),
                result => return result.ok().map(|()| self.remove_drafts()).map(|()| lock),
            }
        }
        None
    }

    /// While the lock is held, a draft can only be one that a killed window has left.
    fn remove_drafts(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.path().extension().is_some_and(|ending| ending == "tmp") {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        let path = self.file(name);
        if path.try_exists().is_ok_and(|exists| !exists) {
            return Ok(None);
        }
        let file = Contents::load_at_once(&path, MAX_SAVED_BYTES);
        file.map(|file| Some(file.text)).map_err(|why| self.explain(why))
    }

    pub fn read_version_1(&self) -> Result<Option<String>, String> {
        self.read("saved")
    }

    pub fn write(&self, name: &str, text: &str, wait_for_disk: bool) -> Result<(), String> {
        let written = replace(&self.file(name), text.as_bytes(), wait_for_disk);
        written.map_err(|error| self.explain(error.kind()))
    }

    /// Says where the copy is.
    pub fn copy_aside(&self, name: &str) -> Result<String, String> {
        let mut names = (1..).map(|number| self.file(&format!("unreadable-{number}")));
        let free = names.find(|path| !path.exists()).unwrap_or_default();
        let copied = File::open(self.file(name)).and_then(|file| replace(&free, file, true));
        copied.map(|()| free.display().to_string()).map_err(|error| self.explain(error.kind()))
    }
}

/// Writes a draft and renames it, so that a kill leaves the old data or the new.
fn replace(path: &Path, mut bytes: impl Read, wait_for_disk: bool) -> io::Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        io::copy(&mut bytes, &mut file)?;
        if wait_for_disk { file.sync_all() } else { Ok(()) }
    });
    // On Windows, a virus scanner that is reading either file stops the rename.
    let again = |_| {
        sleep(Duration::from_millis(20));
        fs::rename(&draft, path)
    };
    let renamed = written.and_then(|()| fs::rename(&draft, path).or_else(again));
    renamed.inspect_err(|_| drop(fs::remove_file(&draft)))
}
