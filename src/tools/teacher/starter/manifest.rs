//! The starter's Cargo.toml: the template, and the game's own crates and profiles.

use toml_edit::{DocumentMut, Item};

/// These go over whole, so a crate that the teacher has added goes with them.
const TABLES: [&str; 4] = ["dependencies", "target", "profile", "patch"];

pub fn for_starter(template: &str, games_manifest: &str) -> Result<String, String> {
    let mut tables: DocumentMut =
        games_manifest.parse().map_err(|error| format!("Cannot read Cargo.toml: {error}"))?;
    tables.retain(|name, _| TABLES.contains(&name));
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
