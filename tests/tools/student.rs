//! Does for tests/e2e what a student does, with the tools' own means. It prints its result.
//!
//! | Arguments | Result |
//! |---|---|
//! | `recipes` | Each recipe's heading and diff, as JSON |
//! | `sketch DIFF` | src/main.rs with these changes |
//! | `program FOLDER`, `page FOLDER` | The path of what it has built from FOLDER/src/main.rs |

mod recipes;

use minesweeper::tools::ROOT;
use minesweeper::tools::build::{Compiler, Target, errors};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["recipes"] => print!("{}", serde_json::json!(recipes::recipes())),
        ["sketch", diff] => print!("{}", recipes::applied(include_str!("../../src/main.rs"), diff)),
        ["program", folder] => build(folder.as_ref(), Target::Native),
        ["page", folder] => build(folder.as_ref(), Target::Web),
        _ => panic!("See the top of {} for the arguments.", file!()),
    }
}

fn build(folder: &Path, target: Target) {
    let (compiler, mut game) = (Compiler::new(ROOT.as_ref(), target).unwrap(), folder.join("game"));
    let mut rustc = compiler.command(&folder.join("src/main.rs"), &game);
    // A student would see a warning.
    rustc.env("CARGO_MANIFEST_DIR", folder).arg("-Dwarnings");
    rustc.arg(format!("--remap-path-prefix={}=src", folder.join("src").display()));
    if let Some(error) = errors(rustc, Instant::now() + Duration::from_secs(600)).unwrap().first() {
        panic!("{}", error.rendered);
    }
    if target != Target::Native {
        let page = compiler.page(&game).unwrap();
        game.set_extension("html");
        fs::write(&game, page).unwrap();
    }
    print!("{}", game.display());
}
