//! Builds after a save, and tells the page and the terminal how that went.
//!
//! What the page has on show is built first: the game, or else a check. The starter's checks are
//! built meanwhile on another core, so that the browser then has the processor to itself.

use super::explained::{Explained, explain};
use super::news::{Feed, fingerprint};
use super::review::{HEAD_START, Reviewers, Save};
use super::watch;
use crate::build::{Compiler, Target, Workbench, deadline};
use crate::files;
use crate::page;
use crate::probes::{self, Probes};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread;

const FRAME_SCRIPT: &str = include_str!("panel/frame.js");
const BROKEN_LIBRARIES: &str = "Cargo.toml or the library has an error. The terminal shows it.";

pub struct Builder {
    compiler: Compiler,
    /// A file of the libraries was saved, and cargo has not built them since.
    are_libraries_stale: bool,
    libraries_version: usize,
    feed: Arc<Feed>,
    reviewers: Reviewers,
}

impl Builder {
    /// Builds the libraries. `source` is the sketch's folder in the project.
    pub fn new(source: String, feed: Arc<Feed>) -> Result<Builder, String> {
        let compiler = live_compiler(Path::new("."), source, &feed)?;
        let reviewers = Reviewers::start(&compiler, feed.clone());
        Ok(Builder { compiler, are_libraries_stale: false, libraries_version: 0, feed, reviewers })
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
        match self.prepare() {
            Ok(save) => {
                self.reviewers.review(&save);
                self.build_pages(&save);
            }
            Err(sentence) => self.publish_errors(vec![Explained::plain(sentence)]),
        }
    }

    fn prepare(&mut self) -> Result<Arc<Save>, String> {
        if self.are_libraries_stale {
            let compiler = live_compiler(self.project(), self.compiler.source.clone(), &self.feed);
            self.compiler = compiler.map_err(|_| BROKEN_LIBRARIES)?;
            self.are_libraries_stale = false;
            self.libraries_version += 1;
        }
        let sketch = self.compiler.sketch();
        let Ok(text) = files::read(&self.project().join(&sketch)) else {
            return Err(format!("{sketch} is missing. Put it back, and the game goes on."));
        };
        Ok(Arc::new(Save {
            number: self.feed.read().builds_begun,
            sketch: text,
            compiler: self.compiler.clone(),
            libraries_version: self.libraries_version,
            name: OnceLock::new(),
        }))
    }

    fn build_pages(&self, save: &Save) {
        let check_on_show = self.feed.read().check_builds.follow_save(&self.compiler);
        // If that cannot be built, the game's errors tell why.
        if let Some(check) = check_on_show
            && let Ok(wasm) = check.wasm()
        {
            self.publish_name(save, wasm);
            thread::sleep(HEAD_START);
        }
        match self.compile_game() {
            Ok(wasm) => {
                if save.name.get().is_none() {
                    self.publish_name(save, &wasm);
                }
                self.feed.update(|news| {
                    news.game_wasm = Some(wasm);
                    news.is_game_due = false;
                });
            }
            Err(errors) => {
                save.name.get_or_init(|| None);
                self.publish_errors(errors);
            }
        }
    }

    fn compile_game(&self) -> Result<Vec<u8>, Vec<Explained>> {
        let plain = |sentence| vec![Explained::plain(sentence)];
        let bench = Workbench::open(&self.compiler, "live/game").map_err(plain)?;
        let wasm = bench.folder.join("game.wasm");
        let built = probes::build_sketch(&bench.compiler, &wasm, Probes::Lines, deadline());
        let mut errors = built.map_err(plain)?;
        if errors.is_empty() {
            return files::read(&wasm).map_err(plain);
        }
        // The compiler's last words only count the others.
        errors.retain(|error| !error.message.starts_with("aborting due to"));
        Err(explain(errors, &self.compiler))
    }

    /// The save is good, as its first wasm shows.
    fn publish_name(&self, save: &Save, wasm: &[u8]) {
        let name = save.name.get_or_init(|| Some(fingerprint(&wasm)));
        self.feed.update(|news| {
            news.is_built = true;
            news.errors.clear();
            news.game = name.clone();
            news.is_game_due = true;
        });
        println!("Built.");
    }

    fn publish_errors(&self, errors: Vec<Explained>) {
        if let Some(first) = errors.first() {
            println!("{}", first.sentence);
        }
        self.feed.update(|news| {
            news.is_built = true;
            news.is_game_due = false;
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
