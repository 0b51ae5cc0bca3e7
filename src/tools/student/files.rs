//! Files, with errors that name them.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, process};

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| cannot("read", path, error))
}

/// Code or Markdown, with `\n` for its line ends and with no byte order mark.
pub fn read_text(path: &Path) -> Result<String, String> {
    let bytes = read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Makes the file's folder too.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), String> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder).map_err(|error| cannot("make", &folder, error))?;
    fs::write(path, bytes).map_err(|error| cannot("write", path, error))
}

/// The files in a folder and in all below it, except hidden ones. A missing folder has none.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut files = Vec::new();
    if !folder.is_dir() {
        return Ok(files);
    }
    for entry in fs::read_dir(folder).map_err(|error| cannot("list", folder, error))? {
        let entry = entry.map_err(|error| cannot("list", folder, error))?;
        let path = entry.path();
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if path.is_file() {
            files.push(path);
        } else if !path.is_symlink() {
            files.extend(list(&path)?);
        }
    }
    files.sort();
    Ok(files)
}

/// As in "Cannot read src/main.rs: …".
pub fn cannot(verb: &str, path: &Path, error: io::Error) -> String {
    format!("Cannot {verb} {}: {error}.", path.display())
}

/// A new folder that no other run uses. It is deleted when this is dropped.
pub struct ScratchFolder {
    path: PathBuf,
}

impl ScratchFolder {
    pub fn new(parent: &Path) -> Result<ScratchFolder, String> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let path = parent.join(format!("{}-{number}", process::id()));
        // A run that was killed may have had this number too.
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).map_err(|error| cannot("make", &path, error))?;
        Ok(ScratchFolder { path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
