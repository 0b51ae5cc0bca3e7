//! Waits for a save.
//!
//! The system tells of most saves at once. Of one on a network drive, or behind a symbolic link, it
//! may say nothing. So the files are also looked at once a second.

use crate::files;
use notify::{ErrorKind, Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

const WATCHED: [&str; 4] = ["src", "examples", "assets", "Cargo.toml"];
/// An editor may save in several steps. They are taken to end within this time.
const SETTLE_TIME: Duration = Duration::from_millis(30);
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// When each watched file was last written, by its path in the project.
type Dates = BTreeMap<PathBuf, SystemTime>;

pub struct SaveWatcher {
    project: PathBuf,
    dates: Dates,
    /// It sends the paths that the system tells of, for as long as it is kept.
    watcher: RecommendedWatcher,
    sender: Sender<PathBuf>,
    told: Receiver<PathBuf>,
}

impl SaveWatcher {
    pub fn watch(project: &Path) -> Result<SaveWatcher, String> {
        // macOS names the files that change by their real paths.
        let project = project.canonicalize().unwrap_or(project.into());
        let (sender, told) = mpsc::channel();
        let watcher = new_watcher(&project, sender.clone()).map_err(cannot_watch)?;
        Ok(SaveWatcher { dates: read_dates(&project), project, watcher, sender, told })
    }

    /// The paths in the project that were saved since the last call. Waits until there is one.
    pub fn wait(&mut self) -> Result<Vec<PathBuf>, String> {
        let mut saved = Vec::new();
        while saved.is_empty() {
            saved = match self.told.recv_timeout(POLL_INTERVAL) {
                Ok(path) => vec![path],
                Err(_) => changed_paths(&self.dates, &read_dates(&self.project)),
            };
        }
        thread::sleep(SETTLE_TIME);
        // A new one, since a folder that was deleted and put back is another folder.
        self.watcher = new_watcher(&self.project, self.sender.clone()).map_err(cannot_watch)?;
        saved.extend(self.told.try_iter());
        let dates = read_dates(&self.project);
        saved.extend(changed_paths(&self.dates, &dates));
        self.dates = dates;
        Ok(saved)
    }
}

/// Whether a save of this file may change what cargo builds.
pub fn is_for_cargo(path: &Path) -> bool {
    let is_code =
        ["rs", "toml", "txt"].iter().any(|ending| path.extension() == Some(ending.as_ref()));
    is_code && path != Path::new("src/main.rs") && !path.starts_with("examples")
}

fn read_dates(project: &Path) -> Dates {
    let mut dates = Dates::new();
    for name in WATCHED {
        let top = project.join(name);
        // A folder that is being deleted has no files.
        let paths = if top.is_dir() { files::list(&top).unwrap_or_default() } else { vec![top] };
        for path in paths {
            if let Ok(date) = path.metadata().and_then(|file| file.modified())
                && let Ok(path) = path.strip_prefix(project)
            {
                dates.insert(path.into(), date);
            }
        }
    }
    dates
}

fn changed_paths(old: &Dates, new: &Dates) -> Vec<PathBuf> {
    let all = old.keys().chain(new.keys());
    all.filter(|path| old.get(*path) != new.get(*path)).cloned().collect()
}

fn new_watcher(project: &Path, sender: Sender<PathBuf>) -> notify::Result<RecommendedWatcher> {
    let root = project.to_path_buf();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if let Ok(event) = event {
            send_saved_paths(&event, &root, &sender);
        }
    })?;
    watcher.watch(project, RecursiveMode::NonRecursive)?;
    for name in WATCHED {
        let folder = project.join(name);
        if !folder.is_dir() {
            continue;
        }
        match watcher.watch(&folder, RecursiveMode::Recursive) {
            // It is being deleted, which is an event of its own.
            Err(error) if matches!(error.kind, ErrorKind::PathNotFound) => {}
            result => result?,
        }
    }
    Ok(watcher)
}

fn send_saved_paths(event: &Event, project: &Path, sender: &Sender<PathBuf>) {
    // The compiler's own reading is an event too.
    if event.kind.is_access() {
        return;
    }
    for path in &event.paths {
        if let Ok(path) = path.strip_prefix(project)
            && WATCHED.iter().any(|name| path.starts_with(name))
        {
            let _ = sender.send(path.into());
        }
    }
}

fn cannot_watch(error: notify::Error) -> String {
    format!("Cannot watch the files of this project: {error}.")
}
