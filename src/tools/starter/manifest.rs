//! Cargo's files for the starter: a workspace of the students' sketch and a copy of the library.

const LIBRARY: &str = env!("CARGO_PKG_NAME");
const SKETCH: &str = "my-minesweeper";
/// The crates that the sketch names, besides the library.
const CRATES: [&str; 2] = ["macroquad", "rand"];

/// The manifests of the sketch and of the library, from the real one.
pub fn split(manifest: &str) -> Result<(String, String), String> {
    let (mut package, mut crates, mut profiles) = (String::new(), String::new(), String::new());
    let mut library = String::new();
    for (header, lines) in tables(manifest) {
        let only = |keys: &[&str]| text(lines.iter().filter(|line| keys.contains(&key(line))));
        let mut kept = text(lines.iter());
        match header {
            "[package]" => {
                package = only(&["version", "edition", "rust-version"]);
                kept = format!("name = \"{LIBRARY}\"\n{package}");
            }
            "[dependencies]" => crates = only(&CRATES),
            "[[example]]" if lines.contains(&"name = \"web\"") => {}
            "[[example]]" | "[[test]]" | "[[bench]]" | "[[bin]]" | "[workspace]" => continue,
            // Cargo heeds a profile only at the root of a workspace.
            _ if header.starts_with("[profile.") => {
                profiles += &format!("\n{header}\n{kept}");
                continue;
            }
            _ => {}
        }
        library += &format!("\n{header}\n{kept}");
    }
    if let Some(name) = CRATES.iter().find(|name| !crates.lines().any(|it| key(it) == **name)) {
        return Err(format!("Cargo.toml has no line for {name} under [dependencies]."));
    }
    let sketch = format!(
        "[package]\nname = \"{SKETCH}\"\n{package}\n\
         [dependencies]\n{LIBRARY} = {{ path = \"library\" }}\n{crates}\n\
         [workspace]\nmembers = [\"library\"]\n{profiles}"
    );
    Ok((sketch, library.trim_start().into()))
}

/// The real lock file with one more package, so that students build with the same versions.
pub fn lock_file(lock: &str) -> Result<String, String> {
    let start = |name| format!("[[package]]\nname = \"{name}\"\n");
    let mut packages: Vec<&str> = lock.trim_end().split("\n\n").collect();
    let library = packages.iter().find(|package| package.starts_with(&start(LIBRARY)));
    let library = library.ok_or(format!("Cargo.lock has no package named {LIBRARY}."))?;
    // The library's own lines, because they name a version if the file has two of one crate.
    let is_wanted = |line: &&str| CRATES.contains(&line.split(['"', ' ']).nth(2).unwrap_or(""));
    let needs = library.lines().filter(|line| line.starts_with(' ')).filter(is_wanted);
    let mut needs: Vec<_> = needs.map(String::from).chain([format!(" \"{LIBRARY}\",")]).collect();
    needs.sort();
    let (version, needs) = (env!("CARGO_PKG_VERSION"), needs.join("\n"));
    let sketch = format!("{}version = \"{version}\"\ndependencies = [\n{needs}\n]", start(SKETCH));
    // In cargo's order, or the first build would rewrite the file.
    packages.insert(packages.partition_point(|package| *package < sketch.as_str()), &sketch);
    Ok(packages.join("\n\n") + "\n")
}

/// The real `.cargo/config.toml` without `cargo starter`. The web tool is now the library's.
pub fn aliases(config: &str) -> String {
    let config = text(config.lines().filter(|line| key(line) != "starter"));
    config.replace("--example", &format!("--package {LIBRARY} --example"))
}

/// Each header with its lines. Comments are left out, as some are about what the starter lacks.
fn tables(manifest: &str) -> Vec<(&str, Vec<&str>)> {
    let mut tables: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in manifest.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with('[') {
            tables.push((line.trim_end(), Vec::new()));
        } else if let Some((_, lines)) = tables.last_mut() {
            lines.push(line);
        }
    }
    tables
}

fn key(line: &str) -> &str {
    line.split('=').next().unwrap_or(line).trim()
}

fn text(lines: impl Iterator<Item = impl std::fmt::Display>) -> String {
    lines.map(|line| format!("{line}\n")).collect()
}
