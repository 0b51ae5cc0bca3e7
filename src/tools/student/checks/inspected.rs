//! The checks of one step as a page, in which `cargo live` lets the student step through a check.
//!
//! It is made from the same copy of the sketch as the checks' program, with probes in it. The lines
//! for the stand-ins go in after those, so they are not taken for the student's.

use super::program::Sources;
use super::project::{ProgramParts, Unchecked, copy_other_files};
use super::{Checklist, copy};
use crate::build::{Compiler, Diagnostic, Workbench};
use crate::files;
use crate::probes::{self, COPY_NAME, Probes};
use crate::shared::source::{Item, ItemKind, items, mask, words};
use std::path::Path;

const UNPROBED: &str = "Your code could not be prepared for stepping by line.";
/// The student's own text, beside the copy.
const ORIGINAL_NAME: &str = "original.rs";

/// Returns the wasm. `compiler` must build for a page.
pub fn build_inspected(compiler: &Compiler, step: &str) -> Result<Vec<u8>, String> {
    let project = &compiler.project;
    let checklist = Checklist::of_starter(project)?;
    let step = checklist.step(step).ok_or("The starter has no such step.")?;
    let sketch = files::read_text(&project.join("src/main.rs"))?;
    let bench = Workbench::open(compiler, "live/check")?;
    let folder = &bench.folder;
    let source = folder.join("src");

    copy_other_files(project, folder)?;
    probes::write_copy(folder, Path::new("src"), &source, Probes::Lines).map_err(|_| UNPROBED)?;
    let probed = files::read_text(&source.join(COPY_NAME))?;
    files::write(&source.join(ORIGINAL_NAME), &sketch)?;

    let wasm = folder.join("check.wasm");
    let root = root_items(&checklist, &step.name);
    let built = ProgramParts::new(&checklist, &sketch).compile_with(|steps, stand_ins| {
        // No failure is from the mode in which a given line is left out.
        let copy = with_watched_calls(copy::checked(&probed, &[], stand_ins)) + &root;
        let sources = Sources { checklist: &checklist, steps, sketch: &copy, folder };
        sources.write()?;
        files::write(&source.join(COPY_NAME), &copy)?;
        let mut rustc = bench.compiler.command(&source.join("main.rs"), &wasm);
        sources.configure(rustc.arg("--cfg=inspected"));
        Ok((copy, rustc))
    });
    match built {
        Ok(()) => files::read(&wasm),
        Err(Unchecked::Problem(sentence)) => Err(sentence),
        Err(Unchecked::Errors(errors)) => {
            Err(errors.first().map(Diagnostic::sentence).unwrap_or_default())
        }
    }
}

/// What makes the copy a program. They come after it, so that every line keeps its number.
fn root_items(checklist: &Checklist, step: &str) -> String {
    let harness = checklist.harness_folder().join("mod.rs");
    format!(
        "
#[path = {harness:?}]
mod checks_harness;

fn main() {{
    ::minesweeper::__private::probe::register(&__SKETCH_COPY);
    let text = include_str!({ORIGINAL_NAME:?});
    let package = env!(\"CARGO_PKG_NAME\");
    let code = ::minesweeper::__private::Code {{ package, path: file!(), text }};
    ::minesweeper::__private::inspect_check(code, |request| {{
        checks_harness::inspected::run(request, checks_harness::steps::{step}::checks)
    }});
}}
"
    )
}

/// Has each function that a check can call tell the library of that call.
fn with_watched_calls(mut copy: String) -> String {
    // From the end, so that the items before keep their places.
    for item in items(&copy).iter().rev() {
        let heading = mask(&copy[item.range.start..item.body_start]);
        let is_const = words(&heading).any(|word| word == "const");
        if item.kind != ItemKind::Function || item.name == format!("fn {}", copy::MAIN) || is_const
        {
            continue;
        }
        let name = &copy[item.function_name(&copy)];
        let game = game_argument(item, &copy).map_or("None".into(), |game| format!("Some({game})"));
        let line =
            format!("let __call = ::minesweeper::__private::watch_checks_call({name:?}, {game});");
        copy.insert_str(item.body_start, &line);
    }
    copy
}

/// The name of the function's parameter that is a `&Game`.
fn game_argument(function: &Item, code: &str) -> Option<String> {
    let is_of_game = function.name.starts_with("Game::");
    let mut parameters = function.members(code).into_iter();
    let game = parameters.find(|parameter| match parameter.type_name.as_str() {
        "&self" => is_of_game,
        "&Game" => parameter.name != "_",
        _ => false,
    })?;
    Some(game.name)
}
