//! What is told of a save besides its picture: the starter's checks, and the warnings.
//!
//! Each has a thread. Checks of endless code take seconds, and the warnings of the next save must
//! not wait for them.

use super::explained::{Explained, explain, has_steps};
use super::news::{Feed, News, Warnings};
use super::steps::Checker;
use crate::build::{self, Compiler, Diagnostic};
use crate::checks::Checklist;
use crate::files::{self, ScratchFolder};
use serde_json::json;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

/// What is not urgent waits for this long after a build, while the browser starts that.
pub const HEAD_START: Duration = Duration::from_millis(500);

pub struct Save {
    /// How many builds had begun, with this one's.
    pub number: usize,
    /// What its `main.rs` held.
    pub sketch: Vec<u8>,
    pub compiler: Compiler,
    /// It goes up whenever the libraries may have changed.
    pub libraries_version: usize,
    /// The builder sets it: to that of its game, or to `None` if it has an error.
    pub name: OnceLock<Option<String>>,
}

impl Save {
    /// After another save, the files may hold other code. The builder may not know of that one yet.
    fn is_latest(&self, news: &News) -> bool {
        let path = self.compiler.project.join(self.compiler.sketch());
        news.builds_begun == self.number && files::read(&path).is_ok_and(|now| now == self.sketch)
    }
}

pub struct Reviewers {
    to_threads: Vec<Sender<Arc<Save>>>,
}

impl Reviewers {
    pub fn start(compiler: &Compiler, feed: Arc<Feed>) -> Reviewers {
        let mut to_threads = vec![spawn(warn_of_each, feed.clone())];
        if has_steps(compiler) {
            feed.update(|news| news.checks = Some(json!({})));
            to_threads.push(spawn(check_each, feed));
        }
        Reviewers { to_threads }
    }

    /// Call it before the save is built.
    pub fn review(&self, save: &Arc<Save>) {
        for to_thread in &self.to_threads {
            let _ = to_thread.send(save.clone());
        }
    }
}

fn spawn(review_each: fn(Receiver<Arc<Save>>, &Feed), feed: Arc<Feed>) -> Sender<Arc<Save>> {
    let (sender, saves) = mpsc::channel();
    thread::spawn(move || review_each(saves, &feed));
    sender
}

fn warn_of_each(saves: Receiver<Arc<Save>>, feed: &Feed) {
    for save in saves {
        let Some(game) = save.name.wait().clone() else { continue };
        if !save.is_latest(&feed.read()) {
            continue;
        }
        thread::sleep(HEAD_START);
        let list = warnings(&save.compiler).unwrap_or_else(|sentence| {
            vec![Explained::plain(format!("The warnings cannot be shown. {sentence}"))]
        });
        feed.update(|news| {
            if save.is_latest(news) {
                news.warnings = Some(Warnings { game, list });
            }
        });
    }
}

fn check_each(saves: Receiver<Arc<Save>>, feed: &Feed) {
    let mut checker = Checker::default();
    let mut libraries_version = 0;
    for save in saves {
        if !save.is_latest(&feed.read()) {
            continue;
        }
        if save.libraries_version != libraries_version {
            libraries_version = save.libraries_version;
            checker.forget_libraries();
        }
        let mut checks = checker.check(&save.compiler.project);
        let Some(game) = save.name.wait().clone() else { continue };
        checks["game"] = game.into();
        feed.update(|news| {
            if save.is_latest(news) {
                news.checks = Some(checks);
            }
        });
    }
}

/// The game was built from a copy with probes, whose warnings would not be the student's.
fn warnings(compiler: &Compiler) -> Result<Vec<Explained>, String> {
    let is_starter = compiler.project.join(Checklist::FILE).is_file();
    let folder = ScratchFolder::new(&compiler.build_folder.join("live"))?;
    let mut rustc =
        compiler.command(compiler.sketch().as_ref(), &folder.path().join("sketch.rmeta"));
    rustc.args(["--emit=metadata", "-Aunused_parens"]);
    if is_starter {
        // The starter turns this off because of its blank steps, but it points at many mistakes.
        rustc.arg("--force-warn=unused_variables");
    }
    let mut warnings = build::diagnostics(rustc, build::deadline())?;
    // An error is of a later save, whose own build will tell of it.
    warnings.retain(|warning| !warning.is_error && warning.line > 0);
    if is_starter {
        warnings.retain(|warning| !is_about_given_variable(warning));
    }
    // `count + 1;` is the cause of the warning before it, that `count` need not be `mut`.
    warnings.sort_by_key(|warning| warning.code != "unused_must_use");
    Ok(explain(warnings, compiler))
}

/// A blank step uses neither what its `fn` line names, nor `rng`.
fn is_about_given_variable(warning: &Diagnostic) -> bool {
    let line = &warning.source_line;
    warning.code == "unused_variables" && (line.contains("fn ") || line.contains("let mut rng"))
}
