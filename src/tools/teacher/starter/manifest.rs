//! The starter's manifests. Each is a template, and whole tables of the game's own manifest. So a
//! crate that the teacher has added goes with them.

use toml_edit::{DocumentMut, Item};

pub fn for_sketch(template: &str, games_manifest: &str) -> Result<String, String> {
    // Cargo heeds the last two only at the top of a workspace.
    with_tables(template, games_manifest, &["dependencies", "target", "profile", "patch"])
}

pub fn for_library(template: &str, games_manifest: &str) -> Result<String, String> {
    with_tables(template, games_manifest, &["dependencies", "target", "features"])
}

fn with_tables(template: &str, games_manifest: &str, names: &[&str]) -> Result<String, String> {
    let mut tables: DocumentMut =
        games_manifest.parse().map_err(|error| format!("Cannot read Cargo.toml: {error}"))?;
    tables.retain(|name, _| names.contains(&name));
    match crate_with_path(tables.as_item()) {
        Some(name) => {
            Err(format!("The starter must stand alone, but in Cargo.toml {name} has a path."))
        }
        None => Ok(format!("{template}{tables}")),
    }
}

fn crate_with_path(table: &Item) -> Option<&str> {
    for (name, entry) in table.as_table_like()?.iter() {
        if entry.get("path").is_some_and(Item::is_str) {
            return Some(name);
        } else if let Some(name) = crate_with_path(entry) {
            return Some(name);
        }
    }
    None
}
