//! The files of the teacher's own that a sketch names: its modules, pictures and texts.

use std::path::{Component, Path, PathBuf};
use student_tools::files;
use student_tools::shared::source::{items, without_comments};

/// Their paths in the project. A file that is not there is left to the compiler to name.
pub fn named_by(sketch: &str, project: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths = Vec::new();
    add_named(sketch, "src/main.rs".as_ref(), project, &mut paths)?;
    Ok(paths)
}

/// The pictures that this code, or this page of recipes, loads.
pub fn pictures(text: &str, project: &Path) -> Vec<PathBuf> {
    let names = arguments(text, "load_image!(");
    names.filter_map(|name| existing(project, &Path::new("assets").join(name))).collect()
}

/// The name in each `mod name;`.
pub fn declared_modules(code: &str) -> Vec<String> {
    let declarations = items(code).into_iter().filter(|item| !item.has_body());
    declarations.filter_map(|item| Some(item.name.strip_prefix("mod ")?.into())).collect()
}

fn add_named(
    code: &str,
    file: &Path,
    project: &Path,
    paths: &mut Vec<PathBuf>,
) -> Result<(), String> {
    let code = without_comments(code);
    let folder = file.with_file_name("");
    paths.extend(pictures(&code, project));
    for call in ["include_str!(", "include_bytes!("] {
        paths.extend(
            arguments(&code, call).filter_map(|name| existing(project, &folder.join(name))),
        );
    }
    // As in `concat!(env!("CARGO_MANIFEST_DIR"), "/assets/win.txt")`.
    for name in arguments(&code, "env!(\"CARGO_MANIFEST_DIR\"),") {
        paths.extend(existing(project, name.trim_start_matches('/').as_ref()));
    }

    let is_folders_own = file.ends_with("main.rs") || file.ends_with("mod.rs");
    let modules_folder = if is_folders_own { folder } else { file.with_extension("") };
    for module in declared_modules(&code) {
        for name in [format!("{module}.rs"), format!("{module}/mod.rs")] {
            let Some(path) = existing(project, &modules_folder.join(name)) else { continue };
            if !paths.contains(&path) {
                paths.push(path.clone());
                add_named(&files::read_text(&project.join(&path))?, &path, project, paths)?;
            }
        }
    }
    Ok(())
}

/// The string that follows each occurrence of `call`.
fn arguments<'a>(text: &'a str, call: &'a str) -> impl Iterator<Item = &'a str> {
    let quoted = |after: &'a str| after.trim_start().strip_prefix('"')?.split('"').next();
    text.split(call).skip(1).filter_map(quoted)
}

/// The path without its `..`, if it leads to a file inside the project.
fn existing(project: &Path, path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    (project.join(&plain).is_file() && plain != Path::new("src/main.rs")).then_some(plain)
}
