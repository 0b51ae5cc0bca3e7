//! Replaces several files of a folder together, or none of them.
//!
//! It works in three folders of its own, and takes these steps:
//!
//! 1. Write the new files into `new`. A full disk stops it here.
//! 2. Move the old files into `old`. A file that is open in Excel stops it here.
//! 3. Rename `new` to `ready`. This one step decides which files count.
//! 4. Move the files from `ready` into place, and delete `old`.
//!
//! [`Swap::settle`] undoes a swap that stopped before step 3, and finishes any other. So old and
//! new files are never there together, even if the power fails.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use student_tools::files::cannot;

pub struct Swap<'a> {
    folder: &'a Path,
    new: PathBuf,
    old: PathBuf,
    ready: PathBuf,
}

impl<'a> Swap<'a> {
    /// `scratch` is inside `folder`, so that a move never has to copy.
    pub fn new(folder: &'a Path, scratch: &Path) -> Swap<'a> {
        Swap {
            folder,
            new: scratch.join("new"),
            old: scratch.join("old"),
            ready: scratch.join("ready"),
        }
    }

    /// Each path is relative to the folder.
    pub fn replace(&self, old: &[String], new: &[(&str, &[u8])]) -> Result<(), String> {
        let prepared = self.prepare(old, new);
        self.settle()?;
        prepared.map_err(|error| format!("{error} Nothing was changed."))
    }

    fn prepare(&self, old: &[String], new: &[(&str, &[u8])]) -> Result<(), String> {
        for &(path, bytes) in new {
            let written = write_through(&self.new.join(path), bytes);
            written.map_err(|error| cannot("write", &self.folder.join(path), error))?;
        }
        for path in old {
            let file = self.folder.join(path);
            move_file(&file, &self.old.join(path)).map_err(|error| cannot_replace(&file, error))?;
        }
        fs::rename(&self.new, &self.ready).map_err(|error| cannot("write to", self.folder, error))
    }

    pub fn settle(&self) -> Result<(), String> {
        let counting = if self.ready.exists() { &self.ready } else { &self.old };
        if counting.exists() {
            move_all(counting, self.folder).map_err(|error| {
                format!("{} Mark again, to finish it.", cannot("write to", self.folder, error))
            })?;
        }
        // `ready` goes last. Without it, what is left in `old` would count.
        for folder in [&self.new, &self.old, &self.ready] {
            if folder.exists() {
                fs::remove_dir_all(folder).map_err(|error| cannot("delete", folder, error))?;
            }
        }
        Ok(())
    }
}

pub fn cannot_replace(file: &Path, error: io::Error) -> String {
    format!("{} If it is open in another program, close it.", cannot("write", file, error))
}

/// Returns once the bytes are on the disk. Some disks say only then that they are full.
fn write_through(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.with_file_name(""))?;
    fs::rename(from, to)
}

fn move_all(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let target = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            move_all(&entry.path(), &target)?;
        } else {
            move_file(&entry.path(), &target)?;
        }
    }
    Ok(())
}
