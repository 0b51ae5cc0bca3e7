//! What waits until a new build is on show: the compiler's warnings, and the starter's checks.

use super::news::News;
use super::{MAX_ERRORS, PATIENCE, explain, steps};
use crate::build::{Compiler, Diagnostic, diagnostics};
use serde_json::{Value, json};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

/// For this long after a build, the browser has the processor to itself.
const HEAD_START: Duration = Duration::from_millis(600);

/// The number of a good build, the name of its game, and what has built it.
type Build = (usize, String, Compiler);

/// Send it each good build.
pub fn start(compiler: &Compiler, news: &'static News) -> Sender<Build> {
    let is_starter = compiler.project.join("checks/steps.txt").is_file();
    let has_checks = is_starter && compiler.source == "src";
    news.tell(json!({ "checks": has_checks.then(|| json!({})) }));
    let mut checker = steps::Checker::default();
    let check = move |(_, game, compiler): &Build| json!({ "checks": checker.check(&compiler.project, game) });
    let warn = move |(_, game, compiler): &Build| {
        let list = warnings(compiler, is_starter);
        json!({ "warnings": { "game": game, "list": list } })
    };
    // Checks of endless code take seconds, and the next save's warnings must not wait for them.
    let checker = has_checks.then(|| worker(news, Duration::ZERO, None, check));
    worker(news, HEAD_START, checker, warn)
}

/// A thread that tells what `job` finds of the latest build, and then passes that build on.
fn worker(
    news: &'static News,
    pause: Duration,
    next: Option<Sender<Build>>,
    mut job: impl FnMut(&Build) -> Value + Send + 'static,
) -> Sender<Build> {
    let (sender, builds) = mpsc::channel();
    std::thread::spawn(move || {
        while let Ok(first) = builds.recv() {
            std::thread::sleep(pause);
            let build: Build = builds.try_iter().last().unwrap_or(first);
            // After another save, what it finds may be of other code than this game's.
            let is_latest = || news.lock().builds == build.0;
            if let Some(found) = is_latest().then(|| job(&build)).filter(|_| is_latest()) {
                news.tell(found);
                next.as_ref().and_then(|next| next.send(build).ok());
            }
        }
    });
    sender
}

/// The game was built from a copy with probes, whose warnings would not be the student's.
fn warnings(compiler: &Compiler, is_starter: bool) -> Vec<Value> {
    let unused = compiler.build_folder.join(format!("live/{}.rmeta", std::process::id()));
    let mut rustc = compiler.command(format!("{}/main.rs", compiler.source).as_ref(), &unused);
    rustc.args(["--emit=metadata", "-Aunused_parens"]);
    // The starter turns this off for the sake of its blank steps, but it points at many a mistake.
    rustc.args(is_starter.then_some("--force-warn=unused_variables"));
    // It fails if a later save has an error, and the page then shows that.
    let mut all = diagnostics(rustc, Instant::now() + PATIENCE).unwrap_or_default();
    all.retain(|it| !it.is_error);
    let _ = std::fs::remove_file(unused);
    // `count + 1;` is the cause of the warning before it, that `count` need not be `mut`.
    all.sort_by_key(|it| it.report["code"]["code"] != "unused_must_use");
    all.retain(|it| it.line > 0 && !(is_starter && is_given_variable(it)));
    explain(all.iter().take(MAX_ERRORS), &compiler.project)
}

/// A blank step uses neither what its `fn` line names, nor `rng`.
fn is_given_variable(warning: &Diagnostic) -> bool {
    let line = warning.report["spans"][0]["text"][0]["text"].as_str().unwrap_or_default();
    warning.report["code"]["code"] == "unused_variables"
        && ["fn ", "let mut rng"].iter().any(|given| line.contains(given))
}
