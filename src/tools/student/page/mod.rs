//! Packs a game into one web page that needs no other file.

use crate::build::Compiler;
use crate::files::read;
use flate2::{Compression, read::GzEncoder};
use std::io::Read;
use std::path::Path;

const PAGE: &str = include_str!("index.html");
const STYLE: &str = include_str!("style.css");
const BOOT: &str = include_str!("boot.js");
const SCRIPTS: [&str; 8] = [
    include_str!("elements.js"),
    include_str!("access.js"),
    include_str!("controls.js"),
    include_str!("pointer.js"),
    include_str!("keys.js"),
    include_str!("files.js"),
    include_str!("problem.js"),
    include_str!("page.js"),
];

impl Compiler {
    /// The page that holds a game which was built for wasm.
    pub fn page(&self, wasm: &Path) -> Result<String, String> {
        self.page_with(&read(wasm)?, "")
    }

    /// `script` runs before the page's own.
    pub fn page_with(&self, game: &[u8], script: &str) -> Result<String, String> {
        let scripts = [read(&self.loader)?, script.into(), SCRIPTS.concat().into()].join(&b'\n');
        let page = PAGE.replace("{{style}}", STYLE).replace("{{boot}}", BOOT);
        Ok(page.replace("{{scripts}}", &packed(&scripts)).replace("{{game}}", &packed(game)))
    }
}

fn packed(bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::best()).read_to_end(&mut packed).expect("It is in memory");
    packed.chunks(4).flat_map(base_85).collect()
}

/// One more digit than there are bytes, for `unpack` in boot.js. In base 64 the page would be 50 kB
/// larger. The digits go up from `#` and leave out `<`, which could end their element.
fn base_85(bytes: &[u8]) -> impl Iterator<Item = char> {
    let number = bytes.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte));
    let digits =
        (0..=bytes.len() as u32).map(move |at| b'#' + (number / 85_u32.pow(at) % 85) as u8);
    digits.map(|digit| char::from(digit + u8::from(digit >= b'<')))
}
