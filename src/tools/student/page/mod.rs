//! Packs a game into one web page that needs no other file.
//!
//! `index.html` is the template, `style.css` its style, and `boot.js` unpacks the other scripts.
//! `page.js` lists those in the order in which to read them. `photos` cleans the game's pictures.

mod photos;

pub use photos::remove_notes;

use crate::build::Compiler;
use crate::files::read;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, read::GzEncoder};
use std::io::Read;
use std::path::Path;

const PAGE: &str = include_str!("index.html");
const STYLE: &str = include_str!("style.css");
const BOOT: &str = include_str!("boot.js");
const SCRIPTS: [&str; 10] = [
    include_str!("elements.js"),
    include_str!("problem.js"),
    include_str!("frames.js"),
    include_str!("access.js"),
    include_str!("controls.js"),
    include_str!("pointer.js"),
    include_str!("keys.js"),
    include_str!("files.js"),
    include_str!("services.js"),
    include_str!("page.js"),
];

/// The page that holds a game which this compiler has built for wasm.
pub fn with_game(compiler: &Compiler, wasm: &Path) -> Result<String, String> {
    let mut game = read(wasm)?;
    remove_notes(&mut game, &compiler.project.join("assets"))?;
    page(compiler, &game, "")
}

/// A page whose game comes from `script`, which runs before the page's own.
pub fn without_game(compiler: &Compiler, script: &str) -> Result<String, String> {
    page(compiler, &[], script)
}

fn page(compiler: &Compiler, game: &[u8], script: &str) -> Result<String, String> {
    let scripts = [read(&compiler.loader)?, script.into(), SCRIPTS.concat().into()].join(&b'\n');
    let page = PAGE.replace("{{style}}", STYLE).replace("{{boot}}", BOOT);
    Ok(page.replace("{{scripts}}", &packed(&scripts)).replace("{{game}}", &packed(game)))
}

/// As gzip in base 64, for `unpack` in boot.js.
fn packed(bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::best()).read_to_end(&mut packed).expect("It is in memory");
    BASE64_STANDARD.encode(packed)
}
