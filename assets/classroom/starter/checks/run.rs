//! `cargo test` checks every step, and explains the first that is not finished.
//! `cargo test is_valid` checks that one.

mod outside;

use minesweeper::{slip, source};
use outside::report::{self, Failure};
use outside::{copy, items, name_of, watch};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, thread};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const MARGIN: usize = 10;
const WIDTH: usize = 80;

fn main() -> ExitCode {
    match check() {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(sentence) => println!("\n{sentence}\n"),
    }
    ExitCode::from(101) // With any other number, cargo adds lines of its own.
}

fn check() -> Result<bool, Box<dyn Error>> {
    let steps: Vec<&str> = include_str!("steps.txt").split_whitespace().collect();
    // The flags of Rust's usual test runner, and their numbers, mean nothing here.
    let is_name = |arg: &String| !arg.starts_with('-') && arg.parse::<u32>().is_err();
    let names: Vec<String> = env::args().skip(1).filter(is_name).collect();
    let names: Vec<&str> = names.iter().map(|it| it.trim_start_matches("MSButton::")).collect();
    if let Some(name) = names.iter().find(|name| !steps.contains(name)) {
        Err(format!("No step is named {name}. The steps are {}.", steps.join(", ")))?;
    }
    let sketch = fs::read_to_string(Path::new(ROOT).join("src/main.rs"))?;
    let sketch = sketch.trim_start_matches('\u{feff}');
    let (program, items) = (build(sketch, &steps)?, items::items(sketch));

    println!();
    let (mut first, mut passed) = (None, Vec::new());
    // All at once, since one endless loop can hold up the checks of every step.
    let steps = (1..).zip(steps).filter(|it| names.is_empty() || names.contains(&it.1));
    let start = |(number, step)| {
        let program = program.clone();
        (number, step, thread::spawn(move || watch::check(&program, step)))
    };
    for (number, step, checks) in Vec::from_iter(steps.map(start)) {
        let attempt = checks.join().map_err(|_| format!("Cannot check {step}."))??;
        let function = items::find(&items, &name_of(step));
        let function = function.map_or("", |item| &sketch[item.range.clone()]);
        let failure = report::failure(&attempt, step, function);
        let state = match (&failure, &first) {
            (None, _) => "done",
            (Some(_), None) => "next",
            (Some(_), Some(_)) => "to do",
        };
        println!("  {state:5} {number:2}. {step}");
        passed.extend(failure.is_none().then_some(step));
        first = first.or(failure.map(|failure| (number, step, failure)));
    }
    let is_finished = first.is_none() && names.is_empty();
    for warning in report::warnings(&passed, is_finished, |trial| watch::check(&program, trial))? {
        println!();
        print(&vec![("Note", warning)]);
    }
    match &first {
        Some((number, step, failure)) => {
            println!("\nStep {number}, {step} in src/main.rs, is not finished.\n");
            print(failure);
        }
        None if names.is_empty() => {
            println!("\nEvery step is done. Play your game with `cargo run`.");
        }
        None => {}
    }
    println!();
    Ok(first.is_none())
}

/// Builds `checked.rs`, and returns the program.
fn build(sketch: &str, steps: &[&str]) -> Result<PathBuf, Box<dyn Error>> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (folder, target) = (scratch.join("checked/src"), scratch.parent().unwrap_or(scratch));
    copy_files(ROOT.as_ref(), &scratch.join("checked"), true)?;
    let mut errors = String::new();
    // A stand-in does not fit a function whose first line has been changed.
    for stand_ins in [&copy::stand_ins(steps)[..], &[]] {
        write(&folder.join("main.rs"), copy::copy(sketch, stand_ins).as_bytes())?;
        let output = Command::new(env!("CARGO"))
            .args(["rustc", "--quiet", "--example=checked", "--features=checked", "--target-dir"])
            .arg(target)
            .arg("--")
            .args(copy::flags(steps, &folder))
            .env("CHECKED_SKETCH", folder.join("main.rs"))
            .current_dir(ROOT)
            .output()?;
        if output.status.success() {
            return Ok(target.join(format!("debug/examples/checked{}", env::consts::EXE_SUFFIX)));
        }
        errors = String::from_utf8_lossy(&output.stderr).into_owned();
    }
    let advice = "The fields that were given, and the first line of each function, must stay.";
    Err(format!("{errors}\nThe checks cannot use your sketch, as shown above.\n{advice}"))?
}

/// The student's other files, which the sketch may name with `mod` or `include_str!`.
fn copy_files(from: &Path, to: &Path, is_top: bool) -> std::io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        let ends = |ending: &str| path.is_file() && path.extension().is_some_and(|it| it == ending);
        if path.is_dir() && (!is_top || name == "src" || name == "assets") {
            copy_files(&path, &to.join(name), false)?;
        } else if !is_top && ends("rs") && !path.ends_with("src/main.rs") {
            let code = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
            write(&to.join(name), copy::without_clock_or_window(&code).as_bytes())?;
        } else if ends("txt") || (!is_top && path.is_file() && !ends("rs")) {
            write(&to.join(name), &fs::read(path)?)?;
        }
    }
    Ok(())
}

/// Leaves a file alone that has these bytes already, so that cargo need not build again.
fn write(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) { Ok(()) } else { fs::write(path, bytes) }
}

fn print(failure: &Failure) {
    for (label, part) in failure {
        for (index, line) in part.lines().flat_map(wrap).enumerate() {
            println!("{:MARGIN$}{line}", if index == 0 { label } else { "" });
        }
    }
}

fn wrap(line: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in line.split_inclusive(' ') {
        match lines.last_mut() {
            Some(last) if MARGIN + last.len() + word.trim_end().len() <= WIDTH => *last += word,
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
