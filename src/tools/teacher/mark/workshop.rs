//! The folder in which a run builds. It is deleted afterwards, also after Ctrl+C.

use signal_hook::consts::TERM_SIGNALS;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use student_tools::files;

pub struct Workshop {
    path: PathBuf,
    is_interrupted: Arc<AtomicBool>,
    /// Every run shares the lock on this file.
    lock: File,
}

impl Workshop {
    pub fn new(build_folder: &Path) -> Result<Workshop, String> {
        Workshop::open(build_folder).map_err(|error| files::cannot("build in", build_folder, error))
    }

    fn open(build_folder: &Path) -> io::Result<Workshop> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        fs::create_dir_all(build_folder)?;
        let lock = File::create(build_folder.join(".marking-lock"))?;
        lock.lock_shared()?;
        let path = build_folder.join("marking").join(std::process::id().to_string());
        // A run that was killed may have had this number too.
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path)?;
        Ok(Workshop { path, is_interrupted, lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A folder that only this thread uses, and the same one each time.
    pub fn desk(&self) -> PathBuf {
        let number = rayon::current_thread_index().map_or(0, |index| index + 1);
        self.path.join(format!("desk-{number}"))
    }

    pub fn stop_if_interrupted(&self) -> Result<(), String> {
        if self.is_interrupted.load(Ordering::Relaxed) {
            return Err("The marking was interrupted. Nothing was written.".into());
        }
        Ok(())
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
        // With no other run at work, whatever else is there was left by one that was killed.
        let is_alone = self.lock.unlock().is_ok() && self.lock.try_lock().is_ok();
        if is_alone && let Some(all_runs) = self.path.parent() {
            let _ = fs::remove_dir_all(all_runs);
        }
    }
}
