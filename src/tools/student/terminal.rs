//! The starter's `cargo test`, which checks every step and explains the first that is not
//! finished. `cargo test is_valid` checks that one.

use crate::advice;
use crate::build::{Compiler, Diagnostic, Target, deadline, diagnostics};
use crate::checks::{Checklist, Failure, Results, Step, Unchecked, check_project, words};
use crate::files::{self, ScratchFolder};
use std::path::Path;
use std::process::ExitCode;
use std::{env, thread};

/// The width of the column of labels, such as "Hint".
const MARGIN: usize = 10;
const WIDTH: usize = 80;
/// With any other status, cargo adds lines of its own.
const FAILED: u8 = 101;

pub fn run(project: &Path) -> ExitCode {
    match check(project) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(sentence) => println!("\n{sentence}\n"),
    }
    ExitCode::from(FAILED)
}

/// Returns whether all that was asked for is done.
fn check(project: &Path) -> Result<bool, String> {
    let checklist = Checklist::of_starter(project)?;
    let steps = named_steps(&checklist)?;
    let compiler = Compiler::new(project, Target::Native)?;
    let (diagnostics, results) = thread::scope(|scope| {
        let diagnostics = scope.spawn(|| compile_as_it_is(&compiler));
        let results = check_project(&compiler, project, &checklist, &steps);
        (diagnostics.join().unwrap_or(Ok(Vec::new())), results)
    });
    if !print_diagnostics(diagnostics?, project, &checklist)? {
        return Ok(false);
    }
    match results {
        Ok(results) => {
            print_results(&results, &checklist);
            Ok(results.first_failure().is_none())
        }
        Err(Unchecked::Problem(sentence)) => Err(sentence),
        Err(Unchecked::Errors(errors)) => {
            let errors: String = errors.iter().map(Diagnostic::rendered).collect();
            Err(format!(
                "{errors}The checks cannot use your sketch, as shown above.\n\
                 The fields that were given, and the first line of each function, must stay."
            ))
        }
    }
}

/// Those that the command names, or else all.
fn named_steps(checklist: &Checklist) -> Result<Vec<&Step>, String> {
    // The flags of Rust's usual test runner, and their numbers, mean nothing here.
    let is_name = |arg: &String| !arg.starts_with('-') && arg.parse::<u32>().is_err();
    let args: Vec<String> = env::args().skip(1).filter(is_name).collect();
    let is_named = |step: &Step, arg: &str| step.name == arg || step.function == arg;
    for arg in &args {
        if !checklist.steps.iter().any(|step| is_named(step, arg)) {
            let names = checklist.names().join(", ");
            return Err(format!("No step is named {arg}. The steps are {names}."));
        }
    }
    let is_wanted = |step: &&Step| args.is_empty() || args.iter().any(|arg| is_named(step, arg));
    Ok(checklist.steps.iter().filter(is_wanted).collect())
}

/// For the errors and warnings in the student's own text. The game is not linked, since Windows
/// cannot replace it while its window is open.
fn compile_as_it_is(compiler: &Compiler) -> Result<Vec<Diagnostic>, String> {
    let folder = ScratchFolder::new(&compiler.build_folder.join("checks"))?;
    let mut rustc = compiler.command("src/main.rs".as_ref(), &folder.path().join("sketch.rmeta"));
    rustc.arg("--emit=metadata");
    diagnostics(rustc, deadline())
}

/// Returns whether the sketch compiles.
fn print_diagnostics(
    all: Vec<Diagnostic>,
    project: &Path,
    checklist: &Checklist,
) -> Result<bool, String> {
    for diagnostic in &all {
        eprint!("{}", diagnostic.rendered());
    }
    let Some(mut error) = all.into_iter().find(|diagnostic| diagnostic.is_error) else {
        return Ok(true);
    };
    let sketch = files::read_text(&project.join("src/main.rs"))?;
    error.move_to_its_constant(&sketch);
    println!("No step was checked, because your sketch does not compile.\n");
    print_part("Error", &error.sentence());
    if let Some(advice) = advice::for_diagnostic(&error, &sketch, &checklist.steps) {
        print_part("Hint", &advice.sentence());
    }
    println!();
    Ok(false)
}

fn print_results(results: &Results, checklist: &Checklist) {
    println!();
    print_steps(results, checklist);
    let has_all_steps = results.steps.len() == checklist.steps.len();
    if checklist.is_weighted() && has_all_steps {
        let done = checklist.steps.iter().filter(|step| results.is_done(&step.name));
        let earned = words::points(done.map(|step| step.points).sum());
        println!("\nDone: {earned} of {}.", words::points(checklist.total_points()));
    }
    for note in &results.notes {
        println!();
        print_part("Note", &words::note(note));
    }
    if let Some((step, failure)) = results.first_failure() {
        let steps_before = checklist.steps.iter().take_while(|other| other.name != step);
        let number = steps_before.count() + 1;
        println!("\nStep {number}, {step} in src/main.rs, is not finished.\n");
        print!("{}", failure_text(failure));
    } else if has_all_steps {
        println!("\nEvery step is done. Play your game with `cargo run`.");
    }
    println!();
}

/// A line for each step that was checked.
fn print_steps(results: &Results, checklist: &Checklist) {
    let name_width = checklist.names().into_iter().map(str::len).max().unwrap_or_default();
    for (number, step) in (1..).zip(&checklist.steps) {
        let Some(state) = results.state_of(&step.name).map(words::state) else { continue };
        let mut line = format!("  {state:5} {number:2}. {:name_width$}  ", step.name);
        if checklist.is_weighted() {
            line += &words::points(step.points);
        }
        println!("{}", line.trim_end());
    }
}

/// A failure as the terminal shows it, with its labels in the margin.
pub fn failure_text(failure: &Failure) -> String {
    let mut text = String::new();
    for part in words::parts(failure) {
        text += &labelled(part.label, &part.text);
    }
    text += &labelled("Key", &words::key(failure).join("    "));
    text + &labelled("Hint", &failure.hint)
}

fn print_part(label: &str, text: &str) {
    print!("{}", labelled(label, text));
}

/// Nothing, for an empty text.
fn labelled(label: &str, text: &str) -> String {
    let mut lines = String::new();
    for line in text.lines().flat_map(wrap) {
        let margin = if lines.is_empty() { label } else { "" };
        lines += &format!("{margin:MARGIN$}{}\n", line.trim_end());
    }
    lines
}

fn wrap(line: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut current = String::new();
    for word in line.split_inclusive(' ') {
        if MARGIN + current.len() + word.trim_end().len() > WIDTH && !current.is_empty() {
            lines.push(std::mem::take(&mut current));
        }
        current += word;
    }
    lines.push(current);
    lines
}
