//! Packs a game into one web page that needs no other file.

use base64::{Engine, prelude::BASE64_STANDARD};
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
    Ok(BASE64_STANDARD.encode(packed.map_err(|error| format!("Cannot pack the game: {error}."))?))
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
