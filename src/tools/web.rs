//! `cargo web`: builds the sketch into one page, target/web/index.html, that needs no other file.

use flate2::{Compression, write::GzEncoder};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = include_str!("../../assets/web/index.html");
const SCRIPTS: [&str; 3] = [
    include_str!("../../assets/web/access.js"),
    include_str!("../../assets/web/input.js"),
    include_str!("../../assets/web/page.js"),
];

fn main() -> ExitCode {
    match build() {
        Ok((path, bytes)) => {
            println!(
                "Wrote {} ({} kB). Open it in a browser.",
                path.display(),
                bytes.div_ceil(1000)
            );
            ExitCode::SUCCESS
        }
        Err(sentence) => {
            eprintln!("{sentence}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<(PathBuf, usize), String> {
    if env::args().len() > 1 {
        return Err("cargo web takes no flags. Settings go in the link: index.html?rows=9".into());
    }
    let libraries = run("RUSTC", "rustc", &["--print", "target-libdir", "--target", TARGET])?;
    if !Path::new(libraries.trim()).is_dir() {
        let command = format!("rustup target add {TARGET}");
        return Err(format!("Rust cannot build for the web yet. Run this once:\n\n    {command}"));
    }
    let as_json = "--message-format=json-render-diagnostics";
    let report = run("CARGO", "cargo", &["build", "--profile=web", "--target", TARGET, as_json])?;
    let wasm = find_path(&report, ".wasm", "")?;
    // The loader must match the locked miniquad, so it comes from that crate's own folder.
    let loader = find_path(&report, "Cargo.toml", "miniquad")?.with_file_name("js").join("gl.js");

    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(&read(&wasm)?).and_then(|()| packer.finish());
    let game = base64(&packed.map_err(|error| format!("Cannot pack the game: {error}."))?);
    let loader = String::from_utf8_lossy(&read(&loader)?).into_owned();
    let loader: Vec<&str> = loader.lines().map(str::trim_start).collect();
    let scripts = format!("{}\n{}", loader.join("\n"), SCRIPTS.concat());
    let page = PAGE.replace("{{scripts}}", &scripts).replace("{{game}}", &game);

    // The game is in <target folder>/wasm32-unknown-unknown/web/.
    let folder = wasm.ancestors().nth(3).unwrap_or(Path::new("target")).join("web");
    let path = folder.join("index.html");
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(&path, &page))
        .map_err(|error| format!("Cannot write {}: {error}.", path.display()))?;
    Ok((path, page.len()))
}

/// What a tool prints. The variable names the tool, if it is set.
fn run(variable: &str, tool: &str, args: &[&str]) -> Result<String, String> {
    let program = env::var_os(variable).unwrap_or(tool.into());
    let output = Command::new(program).args(args).stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("Cannot run {tool}: {error}."))?;
    if !output.status.success() {
        return Err(format!("The page was not built, because {tool} failed as shown above."));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The last path with this ending in cargo's report, on the line of this library if one is named.
fn find_path(report: &str, ending: &str, library: &str) -> Result<PathBuf, String> {
    let name = format!("\"name\":\"{library}\"");
    let lines = report.lines().filter(|line| library.is_empty() || line.contains(&name));
    let path = lines.flat_map(|line| line.split('"')).rfind(|text| text.ends_with(ending));
    let path = path.ok_or_else(|| format!("cargo did not say where {library} {ending} is."))?;
    Ok(path.replace("\\\\", "\\").into())
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("Cannot read {}: {error}.", path.display()))
}

/// Without padding, which browsers do not need.
fn base64(bytes: &[u8]) -> String {
    let digits: Vec<char> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let mut text = String::new();
    for three in bytes.chunks(3) {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*three.get(at).unwrap_or(&0)));
        text.extend((0..=three.len()).map(|at| digits[bits >> (18 - 6 * at) & 63]));
    }
    text
}
