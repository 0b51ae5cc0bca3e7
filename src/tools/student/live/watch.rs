//! Waits for a save.

use notify::{ErrorKind, Event, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

const WATCHED: [&str; 4] = ["src", "examples", "assets", "Cargo.toml"];
/// An editor may save in several steps. They are taken to end within this time.
const SETTLE: Duration = Duration::from_millis(30);

/// `build` gets the paths in the project that were saved. Returns only with an error.
pub fn now_and_after_each_save(
    project: &Path,
    mut build: impl FnMut(&[PathBuf]),
) -> Result<(), String> {
    // macOS names the files that change by their real paths.
    let project = project.canonicalize().unwrap_or(project.into());
    let ((sender, saves), mut first) = (mpsc::channel(), None);
    let mut _watcher;
    loop {
        // A new one each time, since a folder that was deleted and put back is another folder.
        _watcher = watcher(project.clone(), sender.clone())
            .map_err(|error| format!("Cannot watch the files of this project: {error}."))?;
        let saved: Vec<PathBuf> = saves.try_iter().chain(first).collect();
        build(&saved);
        first = saves.recv().ok();
        std::thread::sleep(SETTLE);
    }
}

/// Sends the path in the project of each watched file that changes.
fn watcher(project: PathBuf, sender: Sender<PathBuf>) -> notify::Result<impl Watcher> {
    let root = project.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // The compiler's own reading is an event too.
        let paths = event.iter().filter(|it| !it.kind.is_access()).flat_map(|it| &it.paths);
        let paths = paths.filter_map(|path| path.strip_prefix(&root).ok());
        for path in paths.filter(|path| WATCHED.iter().any(|name| path.starts_with(name))) {
            let _ = sender.send(path.into());
        }
    })?;
    watcher.watch(&project, RecursiveMode::NonRecursive)?;
    for folder in WATCHED.map(|name| project.join(name)).iter().filter(|it| it.is_dir()) {
        match watcher.watch(folder, RecursiveMode::Recursive) {
            // It is being deleted, which is an event of its own.
            Err(error) if matches!(error.kind, ErrorKind::PathNotFound) => {}
            result => result?,
        }
    }
    Ok(watcher)
}

/// Whether what cargo builds may have changed too.
pub fn is_for_cargo(path: &Path) -> bool {
    let is_code = ["rs", "toml", "txt"].iter().any(|it| path.extension() == Some(it.as_ref()));
    is_code && path != Path::new("src/main.rs") && !path.starts_with("examples")
}
