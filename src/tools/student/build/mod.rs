//! Builds a sketch against the library.

mod compiler;
mod diagnostic;
mod run;

pub use compiler::{Compiler, Target};
pub use diagnostic::Diagnostic;
pub use run::{diagnostics, errors};

use serde_json::Value;
use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

pub const WASM: &str = "wasm32-unknown-unknown";
/// While this variable is set, a sketch is built without its source.
pub const NO_SOURCE: &str = "MINESWEEPER_NO_SOURCE";

pub fn require_wasm() -> Result<(), String> {
    let libraries = output(tool("rustc").args(["--print", "target-libdir", "--target", WASM]))?;
    if !Path::new(libraries.trim()).is_dir() {
        let command = format!("rustup target add {WASM}");
        return Err(format!("Rust cannot build for the web yet. Run this once:\n\n    {command}"));
    }
    Ok(())
}

/// The variable `CARGO` or `RUSTC` says where the tool is, if it is set.
pub fn tool(name: &str) -> Command {
    Command::new(env::var_os(name.to_uppercase()).unwrap_or(name.into()))
}

/// What a tool prints.
pub fn output(tool: &mut Command) -> Result<String, String> {
    let name = Path::new(tool.get_program()).file_stem().unwrap_or_default().display().to_string();
    let output = tool.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("Cannot run {name}: {error}."))?;
    if !output.status.success() {
        return Err(format!("Nothing was written, because {name} failed as shown above."));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// What cargo or rustc has reported as JSON.
pub fn messages(report: &str) -> Vec<Value> {
    report.lines().filter_map(|line| line.parse().ok()).collect()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
