//! Cargo's files for the starter: a workspace of the students' sketch and a copy of the library.

use super::LEFT_OUT;
use toml_edit::{DocumentMut, Item, value};

/// What the sketch's manifest has besides the parts that it takes from the real one.
const SKETCH: &str = include_str!("../../../assets/classroom/starter.toml");
/// Students have these even if the teacher's sketch does not name them.
const CRATES: [&str; 2] = ["macroquad", "rand"];
/// Cargo heeds the last two only at the root of a workspace, which is the sketch's manifest.
const FOR_SKETCH: [&str; 5] = ["package", "dependencies", "target", "profile", "patch"];
const FOR_LIBRARY: [&str; 6] = ["package", "dependencies", "target", "features", "bin", "lints"];

/// The manifests of the sketch and of the library, from the real one and the masked code of both.
pub fn split(manifest: &str, sketch: &str, library: &str) -> Result<(String, String), String> {
    let mut real = parse(manifest, "Cargo.toml")?;
    let is_missing = |name: &&str| real.get("dependencies").and_then(|it| it.get(name)).is_none();
    if let Some(name) = CRATES.into_iter().find(is_missing) {
        return Err(format!("Cargo.toml has no line for {name} under [dependencies]."));
    }
    keep(&mut real["package"], |key| ["name", "version", "edition", "rust-version"].contains(&key));
    keep(&mut real["features"], |name| !LEFT_OUT.contains(&name));
    // Cargo warns of a profile for a crate that is not there.
    keep(&mut real["profile"]["dev"]["package"], |name| !name.starts_with("wasm"));
    let features = real["features"].clone();
    if let Some(programs) = real["bin"].as_array_of_tables_mut() {
        let is_tool = |name: &str| features.get(name).is_some();
        programs.retain(|it| it.get("name").and_then(Item::as_str).is_some_and(is_tool));
    }

    let mut own = real.clone();
    own.retain(|table, _| FOR_SKETCH.contains(&table));
    real.retain(|table, _| FOR_LIBRARY.contains(&table));
    for (own, real) in dependencies(&mut own).zip(dependencies(&mut real)) {
        let all = real.clone();
        let mut entries = all.as_table_like().into_iter().flat_map(|it| it.iter());
        if let Some((name, _)) = entries.find(|it| it.1.get("path").is_some()) {
            return Err(format!("The starter must stand alone, but {name} has a path."));
        }
        let is_optional = |it: &str| all[it].get("optional").and_then(Item::as_bool) == Some(true);
        let names = |code: &str, it: &str| code.contains(&format!("{}::", it.replace('-', "_")));
        // A crate that the library does not name is one that the teacher has added.
        let is_wanted = |it: &str| CRATES.contains(&it) || names(sketch, it) || !names(library, it);
        keep(own, |name| !is_optional(name) && is_wanted(name));
        // A platform that has no crate left loses its heading.
        own.as_table_mut().into_iter().for_each(|table| table.set_implicit(true));
        keep(real, |name| match is_optional(name) {
            true => features.to_string().contains(&format!("{name}\"")),
            false => names(library, name),
        });
    }
    own["package"]["name"] = value("my-minesweeper");
    own["dependencies"][env!("CARGO_PKG_NAME")]["path"] = value("library");
    Ok((format!("{own}\n{SKETCH}"), real.to_string()))
}

/// The table for all platforms, and that of each.
fn dependencies(manifest: &mut DocumentMut) -> impl Iterator<Item = &mut Item> {
    manifest.iter_mut().flat_map(|(key, item)| match (key.get(), item) {
        ("dependencies", item) => vec![item],
        ("target", Item::Table(all)) => {
            all.iter_mut().map(|it| &mut it.1["dependencies"]).collect()
        }
        _ => Vec::new(),
    })
}

/// Drops a table's other keys.
fn keep(table: &mut Item, is_kept: impl Fn(&str) -> bool) {
    if let Some(table) = table.as_table_mut() {
        table.retain(|key, _| is_kept(key));
    }
}

/// The real `.cargo/config.toml` without the teacher's commands. The others are now the library's.
pub fn aliases(config: &str) -> Result<String, String> {
    let mut config = parse(config, ".cargo/config.toml")?;
    keep(&mut config["alias"], |name| !LEFT_OUT.contains(&name));
    Ok(config.to_string().replace("--bin", concat!("--package ", env!("CARGO_PKG_NAME"), " --bin")))
}

fn parse(text: &str, name: &str) -> Result<DocumentMut, String> {
    text.parse().map_err(|error| format!("Cannot read {name}: {error}"))
}
