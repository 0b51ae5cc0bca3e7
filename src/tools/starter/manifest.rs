//! Cargo's files for the starter: a workspace of the students' sketch and a copy of the library.

use super::library::LEFT_OUT;
use toml_edit::{DocumentMut, Item, Table, Value};

/// What the sketch's manifest has besides the parts that it takes from the real one.
const SKETCH: &str = include_str!("../../../assets/classroom/starter.toml");
/// Students have these even if the teacher's sketch does not name them.
const CRATES: [&str; 2] = ["macroquad", "rand"];

/// The manifests of the sketch and of the library, from the real one and the masked code of both.
pub fn split(manifest: &str, sketch: &str, library: &str) -> Result<(String, String), String> {
    let (mut own, mut real) = (parse(SKETCH, "starter.toml")?, parse(manifest, "Cargo.toml")?);
    if let Some(name) = CRATES.iter().find(|name| !dependencies(&mut real, None).contains_key(name))
    {
        return Err(format!("Cargo.toml has no line for {name} under [dependencies]."));
    }
    let shared = ["version", "edition", "rust-version"];
    if let Some(package) = real["package"].as_table_mut() {
        package.retain(|key, _| key == "name" || shared.contains(&key));
        for (key, value) in package.iter().filter(|(key, _)| *key != "name") {
            own["package"][key] = value.clone();
        }
    }
    let dropped = drop_features(&mut real);

    let platforms = real.get("target").and_then(Item::as_table_like).into_iter();
    let platforms = platforms.flat_map(|all| all.iter().map(|(name, _)| Some(name.to_string())));
    for platform in platforms.chain([None]).collect::<Vec<_>>() {
        let crates = dependencies(&mut real, platform.as_deref());
        for (name, entry) in crates.clone().iter() {
            let path = format!("{}::", name.replace('-', "_"));
            if entry.get("path").is_some() {
                return Err(format!("The starter must stand alone, but {name} has a path."));
            }
            // A crate that the library does not name is one that the teacher has added.
            let is_optional = entry.get("optional").and_then(Item::as_bool) == Some(true);
            let is_added = !is_optional && !library.contains(&path);
            if is_added || CRATES.contains(&name) || (!is_optional && sketch.contains(&path)) {
                dependencies(&mut own, platform.as_deref())[name] = entry.clone();
            }
            if is_added || dropped.contains(&format!("dep:{name}")) {
                crates.remove(name);
            }
        }
    }
    for table in ["dev-dependencies", "example", "test", "bench", "workspace"] {
        real.remove(table);
    }
    // Cargo warns of a profile for a crate that is not there.
    if let Some(crates) = real["profile"]["dev"]["package"].as_table_mut() {
        crates.retain(|name, _| !name.starts_with("wasm"));
    }
    // Cargo heeds these only at the root of a workspace.
    let mut root = DocumentMut::new();
    root.extend(["profile", "patch"].iter().filter_map(|name| real.remove_entry(name)));
    Ok((format!("{own}{root}"), real.to_string()))
}

/// Drops the features that are not for students, and their programs. Returns what only they need.
fn drop_features(manifest: &mut DocumentMut) -> Vec<String> {
    let strings = |list: &Item| -> Vec<String> {
        list.as_array().into_iter().flatten().filter_map(Value::as_str).map(Into::into).collect()
    };
    if let Some(programs) = manifest.get_mut("bin").and_then(Item::as_array_of_tables_mut) {
        programs.retain(|it| {
            let needs = it.get("required-features").map(strings).unwrap_or_default();
            !needs.is_empty() && !needs.iter().any(|name| LEFT_OUT.contains(&name.as_str()))
        });
    }
    let Some(features) = manifest["features"].as_table_mut() else { return Vec::new() };
    let dropped: Vec<_> = LEFT_OUT.iter().filter_map(|name| features.remove(name)).collect();
    let kept: Vec<String> = features.iter().flat_map(|(_, needs)| strings(needs)).collect();
    dropped.iter().flat_map(strings).filter(|name| !kept.contains(name)).collect()
}

/// The table of a platform, or of all. It is made if it is missing.
fn dependencies<'a>(manifest: &'a mut DocumentMut, platform: Option<&str>) -> &'a mut Table {
    let above = platform.into_iter().flat_map(|platform| ["target", platform]);
    above.chain(["dependencies"]).fold(manifest.as_table_mut(), |table, name| {
        let item = table.entry(name).or_insert(Item::None);
        let mut inner = std::mem::take(item).into_table().unwrap_or_default();
        inner.set_implicit(true);
        item.or_insert(inner.into()).as_table_mut().expect("It was just made a table")
    })
}

/// The real `.cargo/config.toml` without the teacher's commands. The others are now the library's.
pub fn aliases(config: &str) -> Result<String, String> {
    let mut config = parse(config, ".cargo/config.toml")?;
    if let Some(aliases) = config["alias"].as_table_mut() {
        aliases.retain(|name, _| !LEFT_OUT.contains(&name));
    }
    Ok(config.to_string().replace("--bin", concat!("--package ", env!("CARGO_PKG_NAME"), " --bin")))
}

fn parse(text: &str, name: &str) -> Result<DocumentMut, String> {
    text.parse().map_err(|error| format!("Cannot read {name}: {error}"))
}
