//! `cargo web`: builds the sketch into one page that needs no other file.
//!
//! It builds a copy with `probes`, and `page` packs that. The probes always stop endless code. Only
//! with `--source` do they also record each line, for the step view.

use crate::build::{Compiler, Target, example_folder};
use crate::probes::{self, Probes};
use crate::{advice, files, page};
use lexopt::{Arg::Long, ValueExt};
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

pub const HELP: &str = "\
Writes the game as one web page, target/web/index.html, which needs no other file.
Open it in a browser, or put it on any web site.

Usage: cargo web [--example NAME] [--source]

  --example NAME   Builds examples/NAME/main.rs in place of src/main.rs.
  --source         Puts that file into the page, for the code view and for stepping by line.
                   Whoever has that page can read the code.
  --no-source      Leaves the code out. This is the default.
  -h, --help       Prints this.

The game's settings go in the link, as in index.html?level=beginner&seed=monday";
const BUILD_TIMEOUT: Duration = Duration::from_secs(3600);

#[derive(Default)]
struct WebOptions {
    example: Option<String>,
    has_source: bool,
}

pub fn run(args: &[OsString]) -> Result<(), String> {
    let WebOptions { example, has_source } = read_options(args).map_err(|error| {
        format!(
            "Cannot read the command: {error}. Flags go as in: cargo web --example extra, or \
             cargo web --source. Settings go in the link: index.html?rows=9"
        )
    })?;
    let source = match &example {
        Some(name) => example_folder(name)?,
        None => "src".into(),
    };
    let mut compiler = Compiler::new(Path::new("."), Target::Web)?;
    compiler.source = source;
    let page = build_page(&compiler, if has_source { Probes::Lines } else { Probes::Limits })?;

    // Nothing else goes into this folder, so that it can be published whole.
    let path = compiler.build_folder.join("web/index.html");
    files::write(&path, &page)?;
    println!("Wrote {} ({} kB). Open it in a browser.", path.display(), page.len().div_ceil(1000));
    let sketch = compiler.sketch();
    if has_source {
        println!("It holds the source of {sketch}, which whoever has the page can read.");
    } else {
        let flag = example.map_or(String::new(), |name| format!(" --example {name}"));
        println!("It does not hold the source. For the code view, type: cargo web{flag} --source");
    }
    Ok(())
}

fn read_options(args: &[OsString]) -> Result<WebOptions, lexopt::Error> {
    let mut options = WebOptions::default();
    let mut refuses_source = false;
    let mut parser = lexopt::Parser::from_args(args);
    while let Some(arg) = parser.next()? {
        match arg {
            Long("example") => options.example = Some(parser.value()?.string()?),
            Long("source") => options.has_source = true,
            Long("no-source") => refuses_source = true,
            _ => return Err(arg.unexpected()),
        }
    }
    if options.has_source && refuses_source {
        return Err("it has both --source and --no-source".into());
    }
    Ok(options)
}

/// Prints the sketch's errors, if it has any, and the fix for the first.
fn build_page(compiler: &Compiler, probes: Probes) -> Result<String, String> {
    let wasm = compiler.build_folder.join("web-game/game.wasm");
    let errors = probes::build_sketch(compiler, &wasm, probes, Instant::now() + BUILD_TIMEOUT)?;
    let Some(first) = errors.first() else { return page::with_game(compiler, &wasm) };
    for error in &errors {
        eprint!("{}", error.rendered());
    }
    let sketch = files::read_text(&compiler.project.join(compiler.sketch()))?;
    if let Some(advice) = advice::for_diagnostic(first, &sketch, &[]) {
        eprintln!("For the first error: {}\n", advice.sentence());
    }
    Err("Nothing was written, because rustc failed as shown above.".into())
}
