//! Which files the starter has.

use super::{LEFT_OUT, manifest};
use crate::source::{mask, words};
use crate::tools::assignment::steps;
use crate::tools::checks::items;
use crate::tools::{ROOT, read};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Each file or folder that is copied if this project has it, and where to. `*.png` stands for the
/// folder's own files with that ending.
const COPIES: [(&str, &str); 15] = [
    ("assets/classroom/starter", ""),
    ("assets/classroom/starter/.github", ".github"),
    (".github/workflows/pages.yml", ".github/workflows/pages.yml"),
    ("src/tools/checks", "checks/outside"),
    (".gitignore", ".gitignore"),
    (".rustfmt.toml", ".rustfmt.toml"),
    ("Cargo.lock", "Cargo.lock"),
    ("assets/*.png", "assets"),
    ("assets/docs/recipes", "recipes"),
    ("assets/web", "library/assets/web"),
    ("assets/live", "library/assets/live"),
    ("assets/classroom/*.txt", "library/assets/classroom"),
    ("assets/classroom/starter/from-java.md", "library/assets/classroom/starter/from-java.md"),
    (".devcontainer", ".devcontainer"),
    (".cargo/mingw", ".cargo/mingw"),
];
/// These parts of src/tools are for the teacher.
const TEACHERS: [&str; 5] = ["starter", "mark", "assignment", "bin/starter.rs", "bin/mark.rs"];

/// Each file of the starter, by its path there.
pub fn files(steps: &[&str]) -> Result<BTreeMap<PathBuf, Vec<u8>>, String> {
    let (mut files, mut library) = (BTreeMap::new(), String::new());
    for (from, to) in COPIES {
        for (path, place) in list(from, to)? {
            files.insert(place, read(&path)?);
        }
    }
    for (path, place) in list("src", "library/src")? {
        let is_test = place.with_extension("").iter().any(|part| part == "tests");
        let is_teachers =
            TEACHERS.iter().any(|it| place.starts_with(format!("library/src/tools/{it}")));
        if place.extension() == Some("rs".as_ref()) && !is_test && !is_teachers {
            let code = for_students(&read_text(path)?);
            // By content, because a copy of the sketch under any name holds the solutions too.
            if items::find(&items::items(&code), "MSButton::mouse_pressed").is_none() {
                library += &mask(&code);
                files.insert(place, code.into());
            }
        }
    }
    let sketch = read_text("src/main.rs")?;
    let manifests = manifest::split(&read_text("Cargo.toml")?, &mask(&sketch), &library)?;
    let readme = read_text("assets/classroom/starter/README.md")?.replace("{{first}}", steps[0]);
    let made = [
        ("src/main.rs", steps::blank(&sketch, steps)?),
        ("checks/steps.txt", steps.join("\n") + "\n"),
        ("README.md", readme.replace("{{steps}}", &steps::table(steps))),
        ("make-it-yours.md", steps::recipes(&read_text("assets/docs/make-it-yours.md")?, steps)),
        (".cargo/config.toml", manifest::aliases(&read_text(".cargo/config.toml")?)?),
        ("Cargo.toml", manifests.0),
        ("library/Cargo.toml", manifests.1),
    ];
    files.extend(made.map(|(path, text)| (path.into(), text.into_bytes())));
    Ok(files)
}

/// A file of the library without its modules for tests or for the features that are left out, and
/// without advice to run the tests. It relies on rustfmt's layout.
pub fn for_students(code: &str) -> String {
    let (mut kept, mut lines) = (Vec::<&str>::new(), code.lines());
    let is_spacing = |it: &str| it.is_empty() || it.starts_with("//") && !it.starts_with("//!");
    while let Some(line) = lines.next() {
        let needs = |feature: &&str| line.contains(&format!("feature = \"{feature}\""));
        let is_lacking =
            line == "#[cfg(test)]" || line.starts_with("#[cfg(") && LEFT_OUT.iter().any(needs);
        let item = lines.clone().find(|it| !it.starts_with("#[")).unwrap_or_default();
        if is_lacking && words(item).any(|word| word == "mod" || word == "extern") {
            // Its comment goes with it.
            while kept.pop_if(|it| is_spacing(it)).is_some() {}
            lines.find(|it| !it.starts_with(' ') && it.ends_with([';', '}']));
        } else if !(line.starts_with("//") && line.contains("`cargo test ")) {
            kept.push(line);
        }
    }
    kept.join("\n") + "\n"
}

/// The files that a row of [`COPIES`] names, except hidden ones, and their paths in the starter.
fn list(from: &str, to: &str) -> Result<Vec<(PathBuf, PathBuf)>, String> {
    let (from, ending) = from.split_once("/*").unwrap_or((from, ""));
    let (root, mut found) = (Path::new(ROOT).join(from), Vec::new());
    let name = |it: &DirEntry| it.file_name().display().to_string();
    let walk = WalkDir::new(&root).follow_links(true).into_iter().filter_entry(|it| {
        it.depth() == 0 || !name(it).starts_with('.') && name(it).ends_with(ending)
    });
    for entry in walk.filter(|_| root.exists()) {
        let path = entry.map_err(|error| format!("Cannot list {from}: {error}."))?.into_path();
        let place = Path::new(to).iter().chain(path.iter().skip(root.iter().count())).collect();
        found.extend(path.is_file().then_some((path, place)));
    }
    Ok(found)
}

/// A file of this project, with `\n` ending its lines even if git checked it out with `\r\n`.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, String> {
    Ok(String::from_utf8_lossy(&read(&Path::new(ROOT).join(path))?).replace("\r\n", "\n"))
}
