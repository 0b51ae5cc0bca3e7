//! Packs a game into one web page that needs no other file.

use flate2::{Compression, write::GzEncoder};
use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

const PAGE: &str = include_str!("../../../assets/web/index.html");
const STYLE: &str = include_str!("../../../assets/web/style.css");
const BOOT: &str = include_str!("../../../assets/web/boot.js");
const SCRIPTS: [&str; 8] = [
    include_str!("../../../assets/web/elements.js"),
    include_str!("../../../assets/web/access.js"),
    include_str!("../../../assets/web/controls.js"),
    include_str!("../../../assets/web/pointer.js"),
    include_str!("../../../assets/web/keys.js"),
    include_str!("../../../assets/web/files.js"),
    include_str!("../../../assets/web/problem.js"),
    include_str!("../../../assets/web/page.js"),
];

/// The page that holds this game.
pub fn pack(wasm: &Path, loader: &Path) -> Result<String, String> {
    pack_with(&read(wasm)?, loader, "")
}

/// `script` runs before the page's own.
pub fn pack_with(game: &[u8], loader: &Path, script: &str) -> Result<String, String> {
    let scripts = [read(loader)?, script.into(), SCRIPTS.concat().into()].join(&b'\n');
    let page = PAGE.replace("{{style}}", STYLE).replace("{{boot}}", BOOT);
    Ok(page.replace("{{scripts}}", &packed(&scripts)?).replace("{{game}}", &packed(game)?))
}

fn packed(bytes: &[u8]) -> Result<String, String> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(bytes).and_then(|()| packer.finish());
    let packed = packed.map_err(|error| format!("Cannot pack the game: {error}."))?;
    Ok(packed.chunks(4).flat_map(base_85).collect())
}

/// One more digit than there are bytes, for `unpack` in boot.js. In base 64 the page would be 50 kB
/// larger. The digits go up from `#` and leave out `<`, which could end their element.
fn base_85(bytes: &[u8]) -> impl Iterator<Item = char> {
    let number = bytes.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte));
    let digits =
        (0..=bytes.len() as u32).map(move |at| b'#' + (number / 85_u32.pow(at) % 85) as u8);
    digits.map(|digit| char::from(digit + u8::from(digit >= b'<')))
}

/// The loader must match the locked miniquad, so it comes from that crate's own folder.
pub fn find_loader(built: &[Value]) -> Result<PathBuf, String> {
    let miniquad = built.iter().find(|it| it["target"]["name"] == "miniquad");
    let manifest = miniquad.and_then(|it| it["manifest_path"].as_str());
    let manifest = manifest.ok_or("cargo did not say where miniquad's loader is.")?;
    Ok(Path::new(manifest).with_file_name("js").join("gl.js"))
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("Cannot read {}: {error}.", path.display()))
}
