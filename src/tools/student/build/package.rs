//! What `cargo metadata` says of the package that has the sketch.

use super::json::{list, messages, text};
use super::tool::{output, tool};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const LIBRARY: &str = "minesweeper";

pub struct Package {
    pub name: String,
    pub edition: String,
    /// It has the Cargo.toml.
    pub folder: PathBuf,
    pub build_folder: PathBuf,
    /// Those that the sketch may name.
    pub crates: Vec<Crate>,
    /// The folders in which crates from outside the project lie, such as cargo's registry.
    pub crate_stores: BTreeSet<PathBuf>,
}

pub struct Crate {
    /// As the sketch writes it.
    pub name: String,
    pub package_id: String,
}

impl Package {
    /// From any folder of a project, this is the package at its top.
    pub fn find(folder: &Path, platform: &str) -> Result<Package, String> {
        let mut cargo = tool("cargo");
        cargo.args(["metadata", "--format-version=1", "--filter-platform", platform]);
        let metadata = messages(&output(cargo.current_dir(folder))?).pop().unwrap_or_default();
        let top = Path::new(text(&metadata["workspace_root"]));
        let Some(package) = list(&metadata["packages"]).find(|package| folder_of(package) == top)
        else {
            return Err(format!("The Cargo.toml in {} has no [package].", top.display()));
        };
        Ok(Package {
            name: text(&package["name"]).into(),
            edition: text(&package["edition"]).into(),
            folder: top.into(),
            build_folder: text(&metadata["target_directory"]).into(),
            crates: crates_of(text(&package["id"]), &metadata),
            crate_stores: crate_stores(&metadata),
        })
    }
}

/// The folder of the package that an entry of cargo's is about.
pub fn folder_of(entry: &Value) -> &Path {
    Path::new(text(&entry["manifest_path"])).parent().unwrap_or(Path::new(""))
}

fn crates_of(package_id: &str, metadata: &Value) -> Vec<Crate> {
    let mut crates = Vec::new();
    let node = list(&metadata["resolve"]["nodes"]).find(|node| node["id"] == package_id);
    for dependency in list(&node.unwrap_or_default()["deps"]) {
        // The other kinds are for tests and for build scripts.
        let is_normal = list(&dependency["dep_kinds"]).any(|usage| usage["kind"].is_null());
        if is_normal {
            let name = text(&dependency["name"]).into();
            crates.push(Crate { name, package_id: text(&dependency["pkg"]).into() });
        }
    }
    // A starter depends on the library. In the teacher's project, it is in the sketch's package.
    if !crates.iter().any(|known| known.name == LIBRARY) {
        crates.push(Crate { name: LIBRARY.into(), package_id: package_id.into() });
    }
    crates
}

fn crate_stores(metadata: &Value) -> BTreeSet<PathBuf> {
    let mut stores = BTreeSet::new();
    for package in list(&metadata["packages"]) {
        let is_member = list(&metadata["workspace_members"]).any(|id| *id == package["id"]);
        if !is_member && let Some(store) = folder_of(package).parent() {
            stores.insert(store.into());
        }
    }
    stores
}
