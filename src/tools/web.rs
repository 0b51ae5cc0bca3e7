//! `cargo web`: builds the sketch into one page, target/web/index.html, that needs no other file.
//! With `--no-source`, the page does not hold the sketch's source.

use super::build::{self, NO_SOURCE, WASM, messages, output, page, tool};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

pub fn run(args: &[OsString]) -> Result<(), String> {
    let has_source = match args {
        [] => true,
        [flag] if flag == "--no-source" => false,
        _ => {
            let advice = "Settings go in the link: index.html?rows=9";
            return Err(format!("The only flag of cargo web is --no-source. {advice}"));
        }
    };
    build::require_wasm()?;
    let mut cargo = tool("cargo");
    cargo.args(["build", "--profile=web", "--message-format=json-render-diagnostics"]);
    cargo.args(["--target", WASM]).env_remove(NO_SOURCE);
    if !has_source {
        cargo.env(NO_SOURCE, "1");
    }
    let built = messages(&output(&mut cargo)?);
    let wasm = built.iter().rev().find_map(|it| it["executable"].as_str()).map(Path::new);
    let wasm = wasm.ok_or("cargo did not say where the game is.")?;
    let page = page::pack(wasm, &page::find_loader(&built)?)?;

    // The game is in <target folder>/wasm32-unknown-unknown/web/.
    let folder = wasm.ancestors().nth(3).unwrap_or(Path::new("target")).join("web");
    let path = folder.join("index.html");
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(&path, &page))
        .map_err(|error| format!("Cannot write {}: {error}.", path.display()))?;
    let (path, size) = (path.display(), page.len().div_ceil(1000));
    let kind = match has_source {
        true => "It holds the source of src/main.rs; cargo web --no-source leaves that out.",
        false => "It does not hold the source of src/main.rs.",
    };
    println!("Wrote {path} ({size} kB). Open it in a browser.\n{kind}");
    Ok(())
}
