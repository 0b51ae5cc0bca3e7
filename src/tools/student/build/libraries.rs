//! Has cargo build the crates that a sketch may name, and tells rustc where they are.

use super::json::{list, messages, text};
use super::local_paths;
use super::package::{Crate, Package, folder_of};
use super::target::{Target, WASM};
use super::tool::{output, tool};
use serde_json::Value;
use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

/// Unlike `RUSTFLAGS`, this variable can hold a path with spaces. Cargo prefers it.
const ENCODED_FLAGS: &str = "CARGO_ENCODED_RUSTFLAGS";
const FLAG_SEPARATOR: &str = "\x1f";

pub struct Libraries {
    /// With these, rustc finds the crates and all that they need.
    pub flags: BTreeSet<String>,
    pub miniquad_folder: PathBuf,
}

impl Libraries {
    pub fn build(package: &Package, target: Target) -> Result<Libraries, String> {
        let mut cargo = tool("cargo");
        cargo.current_dir(&package.folder);
        cargo.args(["build", "--lib", "--message-format=json-render-diagnostics"]);
        cargo.args(target.cargo_flags());
        for Crate { package_id, .. } in &package.crates {
            cargo.arg(format!("--package={package_id}"));
        }
        if target.is_wasm() {
            let mut flags = users_flags();
            flags.extend(local_paths::hide_in_libraries(package)?);
            cargo.env(ENCODED_FLAGS, flags.join(FLAG_SEPARATOR));
            cargo.arg(format!("--target={WASM}"));
        }
        let built = messages(&output(&mut cargo)?);

        let miniquad = built.iter().find(|message| message["target"]["name"] == "miniquad");
        let miniquad = miniquad.ok_or("cargo did not say where miniquad's loader is.")?;
        Ok(Libraries {
            flags: built.iter().flat_map(|message| flags_for(message, &package.crates)).collect(),
            miniquad_folder: folder_of(miniquad).into(),
        })
    }
}

/// The flags for rustc that are set in the environment already.
fn users_flags() -> Vec<String> {
    match env::var(ENCODED_FLAGS) {
        Ok(flags) => flags.split_terminator(FLAG_SEPARATOR).map(String::from).collect(),
        Err(_) => {
            let flags = env::var("RUSTFLAGS").unwrap_or_default();
            flags.split_whitespace().map(String::from).collect()
        }
    }
}

/// The flags with which rustc finds what this message of cargo's reports as built.
fn flags_for(message: &Value, crates: &[Crate]) -> Vec<String> {
    let mut flags = Vec::new();
    for path in list(&message["linked_paths"]) {
        flags.push(format!("-L{}", text(path)));
    }
    if message["target"]["kind"][0] == "custom-build" {
        return flags;
    }
    for file in library_files(message) {
        flags.push(format!("-Ldependency={}", file.with_file_name("").display()));
        for Crate { name, package_id } in crates {
            if message["package_id"] == *package_id {
                flags.push(format!("--extern={name}={}", file.display()));
            }
        }
    }
    flags
}

fn library_files(message: &Value) -> Vec<PathBuf> {
    // Of the files that cargo lists, the last is in `deps`. A build with other features may replace
    // the others, but not that one.
    let Some(last) = list(&message["filenames"]).last() else { return Vec::new() };
    let file = Path::new(text(last));
    if file.extension() == Some("rmeta".as_ref()) {
        // Both, since newer versions of cargo leave the metadata out of the `.rlib`.
        vec![file.with_extension("rlib"), file.into()]
    } else {
        vec![file.into()]
    }
}
