//! Which files the starter has. It has only what is named here or by the sketch, so nothing else
//! that a teacher keeps in the project is handed out.

use super::{manifest, own_files, recipes};
use crate::assignment::{Assignment, blank};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use student_tools::checks::{Checklist, words};
use student_tools::files;
use student_tools::shared::source::{find_item, items};

const TEMPLATE: &str = "src/tools/teacher/starter/template";
/// Each file of the template that is copied as it is, and its path in the starter.
const FROM_TEMPLATE: [(&str, &str); 4] = [
    ("cargo-config.toml", ".cargo/config.toml"),
    ("checks-manifest.toml", "checks/Cargo.toml"),
    ("checks.rs", "checks/steps.rs"),
    ("checks.yml", ".github/workflows/checks.yml"),
];
/// Each file or folder that has the same path in the starter, if this project has it.
const AT_THE_TOP: [&str; 7] = [
    ".cargo/mingw",
    ".devcontainer",
    ".gitattributes",
    ".github/workflows/pages.yml",
    ".gitignore",
    ".rustfmt.toml",
    "Cargo.lock",
];
/// Each one that goes into the starter's `library`, besides the modules that lib.rs names.
const IN_LIBRARY: [&str; 4] =
    ["src/lib.rs", "src/tools/student", "assets/classroom", "assets/docs/from-java.md"];
const RECIPES: &str = "assets/docs/make-it-yours.md";
/// Each page of the manual that students get, and its path in the starter.
const MANUAL: [(&str, &str); 3] = [
    ("assets/docs/from-java.md", "from-java.md"),
    ("assets/docs/recipes", "recipes"),
    ("assets/docs/reference.md", "reference.md"),
];

/// The bytes of each file, by its path in the starter.
pub type StarterFiles = BTreeMap<PathBuf, Vec<u8>>;

pub fn contents(assignment: &Assignment) -> Result<StarterFiles, String> {
    let checklist = &assignment.checklist;
    let root = checklist.library.as_path();
    let read = |path: &str| files::read_text(&root.join(path));
    let sketch = blank::blank(&assignment.sketch, checklist)?;
    let recipes = recipes::without_solutions(&read(RECIPES)?, checklist)?;
    let mut starter = Copier { root, contents: StarterFiles::new() };

    for (name, path) in FROM_TEMPLATE {
        starter.copy(&Path::new(TEMPLATE).join(name), path.as_ref())?;
    }
    for (from, to) in MANUAL {
        starter.copy(from.as_ref(), to.as_ref())?;
    }
    let mut at_the_top: Vec<PathBuf> = AT_THE_TOP.map(PathBuf::from).into();
    at_the_top.extend(own_files::named_by(&sketch, root)?);
    at_the_top.extend(own_files::pictures(&recipes, root));
    for path in at_the_top {
        starter.copy(&path, &path)?;
    }
    for path in library_paths(checklist, &read("src/lib.rs")?) {
        starter.copy(&path, &Path::new("library").join(&path))?;
    }

    let template = |name: &str| read(&format!("{TEMPLATE}/{name}"));
    let games_manifest = read("Cargo.toml")?;
    let made = [
        ("src/main.rs", sketch),
        ("Cargo.toml", manifest::for_sketch(&template("sketch-manifest.toml")?, &games_manifest)?),
        (
            "library/Cargo.toml",
            manifest::for_library(&template("library-manifest.toml")?, &games_manifest)?,
        ),
        ("README.md", readme(&template("README.md")?, assignment)),
        ("make-it-yours.md", recipes),
        (Checklist::FILE, checklist.to_text()),
    ];
    starter.contents.extend(made.map(|(path, text)| (path.into(), text.into_bytes())));
    Ok(starter.contents)
}

fn library_paths(checklist: &Checklist, lib_rs: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = IN_LIBRARY.map(PathBuf::from).into();
    for module in own_files::declared_modules(lib_rs) {
        paths.push(format!("src/{module}").into());
        paths.push(format!("src/{module}.rs").into());
    }
    for step in &checklist.steps {
        paths.extend(step.file.strip_prefix(&checklist.library).map(PathBuf::from));
    }
    paths
}

struct Copier<'a> {
    root: &'a Path,
    contents: StarterFiles,
}

impl Copier<'_> {
    /// Copies a file or a folder, if the project has it.
    fn copy(&mut self, from: &Path, to: &Path) -> Result<(), String> {
        let from = self.root.join(from);
        if from.is_file() {
            return self.copy_file(&from, to);
        }
        for file in files::list(&from)? {
            self.copy_file(&file, &to.join(file.strip_prefix(&from).unwrap_or(&file)))?;
        }
        Ok(())
    }

    fn copy_file(&mut self, from: &Path, to: &Path) -> Result<(), String> {
        let bytes = match String::from_utf8(files::read(from)?) {
            Ok(text) if is_a_sketch(&text) => return Ok(()),
            // Git may have checked it out with `\r\n`, which `sh` refuses.
            Ok(text) if !to.starts_with(".cargo/mingw") => text.replace("\r\n", "\n").into_bytes(),
            Ok(text) => text.into_bytes(),
            Err(not_text) => not_text.into_bytes(),
        };
        self.contents.insert(to.into(), bytes);
        Ok(())
    }
}

/// A copy of the sketch holds the solutions too, whatever its name and folder.
fn is_a_sketch(text: &str) -> bool {
    text.contains("struct MSButton") && find_item(&items(text), "struct MSButton").is_some()
}

fn readme(template: &str, assignment: &Assignment) -> String {
    let checklist = &assignment.checklist;
    let mut rows = Vec::new();
    for (number, step) in (1..).zip(&checklist.steps) {
        let mut name = format!("`{}`", step.full_name());
        if checklist.is_weighted() {
            name += &format!(" ({})", words::points(step.points));
        }
        rows.push(format!("| {number} | {name} | {} |", step.what_to_see));
    }
    let page = template.replace("{{steps}}", &rows.join("\n"));
    page.replace("{{first}}", &checklist.steps[0].name).replace("{{title}}", &assignment.title)
}
