//! What follows once a good build is on show: the warnings, and then the starter's checks.
//!
//! Each has a thread. Checks of endless code take seconds, and the warnings of the next save must
//! not wait for them.

use super::explained::{Explained, explain, has_steps};
use super::news::{Feed, News, Warnings};
use super::steps::Checker;
use crate::build::{self, Compiler, Diagnostic};
use crate::checks::Checklist;
use crate::files::ScratchFolder;
use serde_json::json;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// For this long after a build, the browser has the processor to itself.
const HEAD_START: Duration = Duration::from_millis(600);
const WARNINGS_TIMEOUT: Duration = Duration::from_secs(120);

pub struct GoodBuild {
    /// How many builds had begun, with this one.
    pub number: usize,
    /// The name of its game.
    pub game: String,
    pub compiler: Compiler,
    /// It goes up whenever the libraries may have changed.
    pub libraries_version: usize,
}

impl GoodBuild {
    /// After another save, the files may hold other code than this game's.
    fn is_latest(&self, news: &News) -> bool {
        news.builds_begun == self.number
    }
}

/// Starts the threads. Send each good build to what this returns.
pub fn start(compiler: &Compiler, feed: Arc<Feed>) -> Sender<GoodBuild> {
    let mut to_checks = None;
    if has_steps(compiler) {
        feed.update(|news| news.checks = Some(json!({})));
        let (sender, builds) = mpsc::channel();
        let feed = feed.clone();
        thread::spawn(move || check_each(builds, &feed));
        to_checks = Some(sender);
    }
    let (sender, builds) = mpsc::channel();
    thread::spawn(move || warn_of_each(builds, &feed, to_checks));
    sender
}

fn warn_of_each(builds: Receiver<GoodBuild>, feed: &Feed, to_checks: Option<Sender<GoodBuild>>) {
    while let Ok(first) = builds.recv() {
        thread::sleep(HEAD_START);
        let build = builds.try_iter().last().unwrap_or(first);
        if !build.is_latest(&feed.read()) {
            continue;
        }
        let list = warnings(&build.compiler).unwrap_or_else(|sentence| {
            vec![Explained::plain(format!("The warnings cannot be shown. {sentence}"))]
        });
        feed.update(|news| {
            if build.is_latest(news) {
                news.warnings = Some(Warnings { game: build.game.clone(), list });
            }
        });
        if let Some(to_checks) = &to_checks {
            let _ = to_checks.send(build);
        }
    }
}

fn check_each(builds: Receiver<GoodBuild>, feed: &Feed) {
    let mut checker = Checker::default();
    let mut libraries_version = 0;
    for build in builds {
        if !build.is_latest(&feed.read()) {
            continue;
        }
        if build.libraries_version != libraries_version {
            libraries_version = build.libraries_version;
            checker.forget_libraries();
        }
        let checks = checker.check(&build.compiler.project, &build.game);
        feed.update(|news| {
            if build.is_latest(news) {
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
    let mut warnings = build::diagnostics(rustc, Instant::now() + WARNINGS_TIMEOUT)?;
    // An error is of a later save, whose own build will tell of it.
    warnings.retain(|warning| !warning.is_error && warning.line > 0);
    if is_starter {
        warnings.retain(|warning| !is_about_given_variable(warning));
    }
    // `count + 1;` is the cause of the warning before it, that `count` need not be `mut`.
    warnings.sort_by_key(|warning| warning.code != "unused_must_use");
    Ok(explain(&warnings, compiler))
}

/// A blank step uses neither what its `fn` line names, nor `rng`.
fn is_about_given_variable(warning: &Diagnostic) -> bool {
    let line = &warning.source_line;
    warning.code == "unused_variables" && (line.contains("fn ") || line.contains("let mut rng"))
}
