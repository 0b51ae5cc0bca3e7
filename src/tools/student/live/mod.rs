//! `cargo live [--example NAME] [--port N]`: serves the game, and builds it again after each save.
//! The page that shows it is in `panel`.

mod later;
mod news;
mod server;
pub mod steps;
mod watch;

use crate::build::{self, Compiler, Diagnostic, Target};
use crate::checks::Checklist;
use crate::files::{read, read_text};
use crate::probes::Probes;
use lexopt::{Arg::Long, ValueExt};
use news::News;
use serde_json::{Value, json};
use std::ffi::OsString;
use std::fs;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub const HELP: &str = "\
cargo live [--example NAME] [--port N]

Plays the game in a browser, which follows each save.";
const FRAME_SCRIPT: &str = include_str!("panel/frame.js");
const PATIENCE: Duration = Duration::from_secs(120);
const MAX_ERRORS: usize = 10;

pub fn run(args: &[OsString]) -> Result<(), String> {
    let (port, source) = read_flags(args).map_err(|error| {
        let flags = "cargo live --example extra, or cargo live --port 8080";
        format!("Cannot read the command: {error}. There are two flags, as in: {flags}")
    })?;
    // Like cargo, this works in any folder of the project.
    let here = std::env::current_dir().unwrap_or_default();
    if source != "src" && !here.ancestors().any(|it| it.join(&source).join("main.rs").is_file()) {
        return Err(format!("There is no {source}/main.rs. To start one, copy src/main.rs there."));
    }
    build::require_wasm()?;
    let news: &News = Box::leak(Box::default());
    let address = server::start(port, news)?;
    println!("Your game is at {address}\nSave a file, and it changes there. Ctrl+C stops this.");
    // Where there is no browser, the address is all that can be given.
    let _ = open::that_detached(&address);

    let compiler = compiler_for(".".as_ref(), &source, news)?;
    let (project, later) = (compiler.project.clone(), later::start(&compiler, news));
    let mut compiler = Some(compiler);
    watch::now_and_after_each_save(&project, |saved| {
        news.lock().builds += 1;
        let other = other_sketch(&project, saved, &source);
        news.tell(json!({ "isBuilding": true, "otherSketch": other }));
        if saved.iter().any(|path| watch::is_for_cargo(path)) || compiler.is_none() {
            compiler = compiler_for(&project, &source, news).ok();
        }
        let broken = "Cargo.toml or the library has an error. The terminal shows it.";
        let game = publish(compiler.as_ref().map_or(Err(broken.into()), build), &project, news);
        if let Some((game, compiler)) = game.zip(compiler.clone()) {
            let _ = later.send((news.lock().builds, game, compiler));
        }
    })
}

/// What to say if the student has saved another sketch than the one on show.
fn other_sketch(project: &Path, saved: &[PathBuf], source: &str) -> Option<String> {
    let sketch = saved.iter().find(|it| it.ends_with("main.rs") && project.join(it).is_file())?;
    let is_own_saved = saved.iter().any(|it| it.starts_with(source));
    let other = sketch.parent().filter(|_| !is_own_saved)?;
    let example = other.strip_prefix("examples").map(|it| format!(" --example {}", it.display()));
    Some(format!(
        "This game is {source}/main.rs. To play the sketch that you have just saved, press Ctrl+C \
         in the terminal, and type `cargo live{}`.",
        example.unwrap_or_default()
    ))
}

/// The port, and the sketch's folder.
fn read_flags(args: &[OsString]) -> Result<(Option<u16>, String), lexopt::Error> {
    let (mut parser, mut port, mut source) = (lexopt::Parser::from_args(args), None, "src".into());
    while let Some(arg) = parser.next()? {
        match arg {
            Long("port") => port = Some(parser.value()?.parse::<NonZeroU16>()?.get()),
            Long("example") => source = format!("examples/{}", parser.value()?.string()?),
            arg => return Err(arg.unexpected()),
        }
    }
    Ok((port, source))
}

fn compiler_for(project: &Path, source: &str, news: &News) -> Result<Compiler, String> {
    let mut compiler = Compiler::new(project, Target::Wasm)?;
    (compiler.is_live, compiler.source) = (true, source.into());
    news.lock().frame = compiler.page_with(&[], FRAME_SCRIPT)?;
    Ok(compiler)
}

/// The game, or the errors in the student's code.
type Built = Result<Vec<u8>, Vec<Diagnostic>>;

fn build(compiler: &Compiler) -> Result<Built, String> {
    let sketch = format!("{}/main.rs", compiler.source);
    if !compiler.project.join(&sketch).is_file() {
        return Err(format!("{sketch} is missing. Put it back, and the game goes on."));
    }
    // A folder of its own, since another `cargo live` may be building this project too.
    let folder = compiler.build_folder.join(format!("live/{}", std::process::id()));
    let wasm = folder.join("game.wasm");
    let errors = compiler.build_sketch(&wasm, Probes::Lines, Instant::now() + PATIENCE)?;
    let built = if errors.is_empty() { Ok(read(&wasm)?) } else { Err(errors) };
    let _ = fs::remove_dir_all(&folder);
    Ok(built)
}

/// The panel's `Explained` of each.
fn explain<'a>(all: impl Iterator<Item = &'a Diagnostic>, project: &Path) -> Vec<Value> {
    let sketch = read_text(&project.join("src/main.rs")).unwrap_or_default();
    let steps = Checklist::of_starter(project).map(|checklist| checklist.steps).unwrap_or_default();
    let explain = |diagnostic| {
        let advice = crate::advice::for_diagnostic(diagnostic, &sketch, &steps).map(|advice| {
            let example = advice.example.map(|it| json!({ "wrong": it.wrong, "right": it.right }));
            json!({ "why": advice.why, "example": example })
        });
        json!({ "sentence": diagnostic.sentence(), "report": diagnostic.report, "advice": advice })
    };
    all.map(explain).collect()
}

/// Tells the page and the terminal. Returns the game's name, if it was built.
fn publish(built: Result<Built, String>, project: &Path, news: &News) -> Option<String> {
    let (game, errors): (_, Vec<Value>) = match built {
        Ok(Ok(game)) => (Some(game), Vec::new()),
        Ok(Err(errors)) => {
            // The compiler's last words only count the others.
            let errors = errors.iter().filter(|it| !it.message.starts_with("aborting due to"));
            (None, explain(errors.take(MAX_ERRORS), project))
        }
        Err(sentence) => (None, vec![json!({ "sentence": sentence })]),
    };
    println!("{}", errors.first().and_then(|it| it["sentence"].as_str()).unwrap_or("Built."));
    let (name, mut told) = (game.as_ref().map(news::name), json!({ "isBuilding": false }));
    told["errors"] = errors.into();
    if let Some(game) = game {
        news.lock().game = game;
        told["game"] = name.clone().into();
    }
    news.tell(told);
    name
}
