//! Does for tests/e2e what a student does, with the tools' own means. It prints its result.
//!
//! | Arguments | Result |
//! |---|---|
//! | `recipes` | Each recipe's heading and diff, as JSON |
//! | `sketch DIFF` | src/main.rs with these changes |
//! | `program FOLDER`, `page FOLDER`, `page-without-source FOLDER` | The path of what it has built from FOLDER/src/main.rs |

mod recipes;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};
use student_tools::build::{Compiler, Target, errors};
use student_tools::probes::{Probes, build_sketch};
use teacher_tools::root;

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["recipes"] => print!("{}", serde_json::json!(recipes::recipes())),
        ["sketch", diff] => print!("{}", recipes::applied(include_str!("../../src/main.rs"), diff)),
        ["program", folder] => build(folder.as_ref(), None),
        ["page", folder] => build(folder.as_ref(), Some(Probes::Lines)),
        ["page-without-source", folder] => build(folder.as_ref(), Some(Probes::Limits)),
        _ => panic!("See the top of {} for the arguments.", file!()),
    }
}

/// Only a page has probes. It is built as the gallery's are, which takes a tenth of the time.
fn build(folder: &Path, probes: Option<Probes>) {
    let target = if probes.is_some() { Target::Gallery } else { Target::Native };
    let mut compiler = Compiler::new(root(), target).unwrap();
    let mut game = folder.join("game");
    let deadline = Instant::now() + Duration::from_secs(600);
    compiler.project = folder.into();
    let errors = match probes {
        Some(probes) => build_sketch(&compiler, &game, probes, deadline),
        None => {
            // A student would see a warning.
            compiler.flags.push("-Dwarnings".into());
            errors(compiler.command("src/main.rs".as_ref(), &game), deadline)
        }
    };
    if let Some(error) = errors.unwrap().first() {
        panic!("{}", error.rendered());
    }
    if probes.is_some() {
        let page = student_tools::page::with_game(&compiler, &game).unwrap();
        game.set_extension("html");
        fs::write(&game, page).unwrap();
    }
    print!("{}", game.display());
}
