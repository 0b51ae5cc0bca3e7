//! Builds the game after a save, and tells the page and the terminal how that went.

use super::explained::{Explained, explain};
use super::news::{BuiltGame, Feed};
use super::review::{self, GoodBuild};
use super::watch;
use crate::build::{Compiler, Target};
use crate::files::{self, ScratchFolder};
use crate::page;
use crate::probes::{self, Probes};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

const FRAME_SCRIPT: &str = include_str!("panel/frame.js");
const BUILD_TIMEOUT: Duration = Duration::from_secs(120);
const BROKEN_LIBRARIES: &str = "Cargo.toml or the library has an error. The terminal shows it.";

pub struct Builder {
    compiler: Compiler,
    /// A file of the libraries was saved, and cargo has not built them since.
    are_libraries_stale: bool,
    libraries_version: usize,
    feed: Arc<Feed>,
    to_review: Sender<GoodBuild>,
}

enum BuildResult {
    Built(BuiltGame),
    Failed(Vec<Explained>),
}

impl Builder {
    /// Builds the libraries. `source` is the sketch's folder in the project.
    pub fn new(source: String, feed: Arc<Feed>) -> Result<Builder, String> {
        let compiler = live_compiler(Path::new("."), source, &feed)?;
        let to_review = review::start(&compiler, feed.clone());
        Ok(Builder { compiler, are_libraries_stale: false, libraries_version: 0, feed, to_review })
    }

    pub fn project(&self) -> &Path {
        &self.compiler.project
    }

    /// `saved` are the paths in the project that have changed since the last build.
    pub fn build(&mut self, saved: &[PathBuf]) {
        let other_sketch = self.advice_on_other_sketch(saved);
        self.feed.update(|news| {
            news.builds_begun += 1;
            news.is_built = false;
            news.other_sketch = other_sketch;
        });
        if saved.iter().any(|path| watch::is_for_cargo(path)) {
            self.are_libraries_stale = true;
        }
        match self.compile() {
            Ok(BuildResult::Built(game)) => self.publish_game(game),
            Ok(BuildResult::Failed(errors)) => self.publish_errors(errors),
            Err(sentence) => self.publish_errors(vec![Explained::plain(sentence)]),
        }
    }

    fn compile(&mut self) -> Result<BuildResult, String> {
        if self.are_libraries_stale {
            let compiler = live_compiler(self.project(), self.compiler.source.clone(), &self.feed);
            self.compiler = compiler.map_err(|_| BROKEN_LIBRARIES)?;
            self.are_libraries_stale = false;
            self.libraries_version += 1;
        }
        let sketch = self.compiler.sketch();
        if !self.project().join(&sketch).is_file() {
            return Err(format!("{sketch} is missing. Put it back, and the game goes on."));
        }
        self.feed.update(|news| news.check_builds.follow_save(&self.compiler));
        // A folder of its own, since another `cargo live` may be building this project too.
        let folder = ScratchFolder::new(&self.compiler.build_folder.join("live"))?;
        let wasm = folder.path().join("game.wasm");
        let deadline = Instant::now() + BUILD_TIMEOUT;
        let mut errors = probes::build_sketch(&self.compiler, &wasm, Probes::Lines, deadline)?;
        if errors.is_empty() {
            return Ok(BuildResult::Built(BuiltGame::new(files::read(&wasm)?)));
        }
        // The compiler's last words only count the others.
        errors.retain(|error| !error.message.starts_with("aborting due to"));
        Ok(BuildResult::Failed(explain(&errors, &self.compiler)))
    }

    fn publish_game(&self, game: BuiltGame) {
        let build = GoodBuild {
            number: self.feed.read().builds_begun,
            game: game.name.clone(),
            compiler: self.compiler.clone(),
            libraries_version: self.libraries_version,
        };
        self.feed.update(|news| {
            news.is_built = true;
            news.errors.clear();
            news.game = Some(game);
        });
        println!("Built.");
        let _ = self.to_review.send(build);
    }

    fn publish_errors(&self, errors: Vec<Explained>) {
        if let Some(first) = errors.first() {
            println!("{}", first.sentence);
        }
        self.feed.update(|news| {
            news.is_built = true;
            news.errors = errors;
        });
    }

    /// What to say if the student has saved another sketch than the one on show.
    fn advice_on_other_sketch(&self, saved: &[PathBuf]) -> Option<String> {
        if saved.iter().any(|path| path.starts_with(&self.compiler.source)) {
            return None;
        }
        let is_sketch =
            |path: &&PathBuf| path.ends_with("main.rs") && self.project().join(path).is_file();
        let folder = saved.iter().find(is_sketch)?.parent()?;
        let command = match folder.strip_prefix("examples") {
            Ok(name) => format!("cargo live --example {}", name.display()),
            Err(_) => "cargo live".into(),
        };
        Some(format!(
            "This game is {}. To play the sketch that you have just saved, press Ctrl+C in the \
             terminal, and type `{command}`.",
            self.compiler.sketch()
        ))
    }
}

/// Builds the libraries, and publishes the frame that fits them.
fn live_compiler(project: &Path, source: String, feed: &Feed) -> Result<Compiler, String> {
    let mut compiler = Compiler::new(project, Target::Wasm)?;
    compiler.is_live = true;
    compiler.source = source;
    let frame = page::without_game(&compiler, FRAME_SCRIPT)?;
    feed.update(|news| news.frame = frame);
    Ok(compiler)
}
