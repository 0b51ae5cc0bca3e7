//! `cargo web`: builds the sketch into one page that needs no other file.
//!
//! It builds a copy with `probes`, and `page` packs that. The probes always stop endless code. Only
//! with `--source` do they also record each line, for the step view.

use crate::build::{Compiler, Target};
use crate::probes::{self, Probes};
use crate::{files, page};
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

pub const HELP: &str = "\
Writes the game as one web page, target/web/index.html, which needs no other file.
Open it in a browser, or put it on any web site.

Usage: cargo web [--source]

  --source      Puts src/main.rs into the page, for the code view and for stepping by line.
                Whoever has that page can read the code.
  --no-source   Leaves the code out. This is the default.
  -h, --help    Prints this.

The game's settings go in the link, as in index.html?level=beginner&seed=monday";
const BUILD_TIMEOUT: Duration = Duration::from_secs(3600);

pub fn run(args: &[OsString]) -> Result<(), String> {
    let has_source = wants_source(args)?;
    let probes = if has_source { Probes::Lines } else { Probes::Limits };
    let compiler = Compiler::new(Path::new("."), Target::Web)?;
    let wasm = compiler.build_folder.join("web-game/game.wasm");
    let errors = probes::build_sketch(&compiler, &wasm, probes, Instant::now() + BUILD_TIMEOUT)?;
    if !errors.is_empty() {
        for error in errors {
            eprint!("{}", error.rendered());
        }
        return Err("Nothing was written, because rustc failed as shown above.".into());
    }

    // Nothing else goes into this folder, so that it can be published whole.
    let path = compiler.build_folder.join("web/index.html");
    let page = page::with_game(&compiler, &wasm)?;
    files::write(&path, &page)?;
    println!("Wrote {} ({} kB). Open it in a browser.", path.display(), page.len().div_ceil(1000));
    if has_source {
        println!("It holds the source of src/main.rs, which whoever has the page can read.");
    } else {
        println!("It does not hold the source. For the code view, type: cargo web --source");
    }
    Ok(())
}

fn wants_source(args: &[OsString]) -> Result<bool, String> {
    match args {
        [] => Ok(false),
        [flag] if flag == "--no-source" => Ok(false),
        [flag] if flag == "--source" => Ok(true),
        _ => Err("Type cargo web, or cargo web --source to put the code into the page. \
                  Settings go in the link: index.html?rows=9"
            .into()),
    }
}
