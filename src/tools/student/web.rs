//! `cargo web`: builds the sketch into one page, target/web/index.html, that needs no other file.
//! With `--no-source`, the page does not hold the sketch's source.

use crate::build::{Compiler, Target};
use crate::files::write;
use crate::probes::Probes;
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

pub const HELP: &str = "\
cargo web [--no-source]

Writes the game as one web page, target/web/index.html.";
const PATIENCE: Duration = Duration::from_secs(3600);

pub fn run(args: &[OsString]) -> Result<(), String> {
    let probes = match args {
        [] => Probes::Lines,
        [flag] if flag == "--no-source" => Probes::Limits,
        _ => {
            let advice = "Settings go in the link: index.html?rows=9";
            return Err(format!("The only flag of cargo web is --no-source. {advice}"));
        }
    };
    let compiler = Compiler::new(Path::new("."), Target::Web)?;
    let wasm = compiler.build_folder.join("web-game/game.wasm");
    let errors = compiler.build_sketch(&wasm, probes, Instant::now() + PATIENCE)?;
    if !errors.is_empty() {
        errors.iter().for_each(|error| eprint!("{}", error.rendered()));
        return Err("Nothing was written, because rustc failed as shown above.".into());
    }
    let (path, page) = (compiler.build_folder.join("web/index.html"), compiler.page(&wasm)?);
    write(&path, &page)?;

    let (path, size) = (path.display(), page.len().div_ceil(1000));
    let kind = match probes {
        Probes::Lines => {
            "It holds the source of src/main.rs; cargo web --no-source leaves that out."
        }
        Probes::Limits => "It does not hold the source of src/main.rs.",
    };
    println!("Wrote {path} ({size} kB). Open it in a browser.\n{kind}");
    Ok(())
}
