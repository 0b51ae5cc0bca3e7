//! Starts cargo or rustc.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

/// The variable `CARGO` or `RUSTC` says where the tool is, if it is set.
pub fn tool(name: &str) -> Command {
    Command::new(env::var_os(name.to_uppercase()).unwrap_or(name.into()))
}

/// What a tool prints. Its progress and its errors go to the terminal.
pub fn output(tool: &mut Command) -> Result<String, String> {
    let name = Path::new(tool.get_program()).file_stem().unwrap_or_default().display().to_string();
    tool.stderr(Stdio::inherit());
    let output = tool.output().map_err(|error| format!("Cannot run {name}: {error}."))?;
    if !output.status.success() {
        return Err(format!("Nothing was written, because {name} failed as shown above."));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The one line that rustc prints for these arguments.
pub fn ask_rustc(args: &[&str]) -> Result<String, String> {
    Ok(output(tool("rustc").args(args))?.trim().into())
}
