//! Waits for a save.

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

const WATCHED: [&str; 4] = ["src", "examples", "assets", "Cargo.toml"];
/// An editor may save in several steps. They are taken to end within this time.
const SETTLE: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Sketch,
    /// What cargo builds may have changed too.
    Libraries,
}

pub struct Watch {
    project: PathBuf,
    channel: (Sender<Change>, Receiver<Change>),
    watcher: Option<RecommendedWatcher>,
}

impl Watch {
    pub fn new(project: &Path) -> Result<Watch, String> {
        // macOS names the files that change by their real paths.
        let project = project.canonicalize().unwrap_or(project.into());
        let mut watch = Watch { project, channel: mpsc::channel(), watcher: None };
        watch.renew().map(|()| watch)
    }

    /// Returns at once if there has been a save since the last call.
    pub fn wait(&mut self) -> Result<Change, String> {
        let changes = &self.channel.1;
        let mut change = changes.recv().map_err(|error| error.to_string())?;
        let end = Instant::now() + SETTLE;
        while let Ok(next) = changes.recv_timeout(end.saturating_duration_since(Instant::now())) {
            change = change.max(next);
        }
        // A folder that was deleted and put back is another one.
        self.renew().map(|()| change)
    }

    fn renew(&mut self) -> Result<(), String> {
        let (project, sender) = (self.project.clone(), self.channel.0.clone());
        let hear = move |event: notify::Result<Event>| {
            // The compiler's own reading is an event too.
            let paths = event.into_iter().filter(|it| !it.kind.is_access()).flat_map(|it| it.paths);
            let changes = paths.filter_map(|path| change_of(path.strip_prefix(&project).ok()?));
            changes.for_each(|change| _ = sender.send(change));
        };
        let failed = |error| format!("Cannot watch the files of this project: {error}.");
        let mut watcher = notify::recommended_watcher(hear).map_err(failed)?;
        watcher.watch(&self.project, RecursiveMode::NonRecursive).map_err(failed)?;
        for folder in WATCHED.map(|name| self.project.join(name)).iter().filter(|it| it.is_dir()) {
            match watcher.watch(folder, RecursiveMode::Recursive) {
                // It is being deleted, which is an event of its own.
                Err(error) if matches!(error.kind, notify::ErrorKind::PathNotFound) => {}
                result => result.map_err(failed)?,
            }
        }
        self.watcher = Some(watcher);
        Ok(())
    }
}

fn change_of(path: &Path) -> Option<Change> {
    let is_code = ["rs", "toml", "txt"].iter().any(|it| path.extension() == Some(it.as_ref()));
    let is_sketch = !is_code || path == Path::new("src/main.rs") || path.starts_with("examples");
    let change = if is_sketch { Change::Sketch } else { Change::Libraries };
    WATCHED.iter().any(|name| path.starts_with(name)).then_some(change)
}
