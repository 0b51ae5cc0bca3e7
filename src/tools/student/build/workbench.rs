//! A place for building a sketch again and again, in which rustc does only what has changed.

use super::Compiler;
use crate::files::cannot;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// No other build uses it until this is dropped. It has the same path each time, unless that one is
/// in use, because rustc starts afresh if a path has changed.
pub struct Workbench {
    /// For the sources and the program. It begins empty.
    pub folder: PathBuf,
    /// It keeps its work beside that folder.
    pub compiler: Compiler,
    _lock: File,
}

impl Workbench {
    /// `purpose` is a folder in `target`. Each kind of program needs its own.
    pub fn open(compiler: &Compiler, purpose: &str) -> Result<Workbench, String> {
        let (place, lock) = first_free_place(&compiler.build_folder.join(purpose))?;
        let folder = place.join("build");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).map_err(|error| cannot("make", &folder, error))?;

        let mut compiler = compiler.clone();
        compiler.flags.push(format!("-Cincremental={}", place.join("incremental").display()));
        // As cargo has it. A unit is compiled again if anything in it has changed.
        compiler.flags.push("-Ccodegen-units=256".into());
        Ok(Workbench { folder, compiler, _lock: lock })
    }
}

fn first_free_place(parent: &Path) -> Result<(PathBuf, File), String> {
    let mut number = 0;
    loop {
        let place = parent.join(number.to_string());
        fs::create_dir_all(&place).map_err(|error| cannot("make", &place, error))?;
        let path = place.join("lock");
        let lock = File::create(&path).map_err(|error| cannot("write", &path, error))?;
        match lock.try_lock() {
            Ok(()) => return Ok((place, lock)),
            Err(TryLockError::WouldBlock) => number += 1,
            Err(TryLockError::Error(error)) => return Err(cannot("lock", &path, error)),
        }
    }
}
