//! Each student's game as a page, built as it was handed in.

use super::confine;
use super::outline::Outline;
use super::student::Student;
use super::work::Work;
use minijinja::HtmlEscape;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};
use student_tools::build::{Compiler, NO_SOURCE};

const ENDING: &str = ".game.html";

/// Builds in `folder`, and returns the name of the page. That waits beside the folder until the
/// whole class is marked.
pub fn add(pages: &Compiler, person: &str, sketch: &Work, folder: &Path) -> Result<String, String> {
    let slug = slug(person, &sketch.code);
    let (project, wasm) = (folder.join(&slug), folder.join("game.wasm"));
    let (sketch, _) = confine::confined(sketch, &project);
    let main = sketch.write(&project, &sketch.code).map_err(|error| format!("{error}."))?;
    let errors = confine::build(pages, [&main, &wasm, &project], &[], |rustc| {
        rustc.arg(format!("--remap-path-prefix={}=src", project.join("src").display()));
        // The package's name keeps the records of each page apart. The gallery is for
        // publishing, and the source holds the solutions.
        rustc.arg("-Awarnings").env("CARGO_PKG_NAME", &slug).env(NO_SOURCE, "1");
    })?;
    if let Some(error) = errors.first() {
        return Err(Outline::new(&sketch.code).unpaired(&errors).unwrap_or(error.sentence()));
    }
    let title = format!("<title>{}: ", HtmlEscape(&public_name(person)));
    let (file, page) = (
        slug + ENDING,
        student_tools::page::with_game(pages, &wasm)?.replacen("<title>", &title, 1),
    );
    let written = fs::write(folder.with_file_name(&file), page);
    written.map_err(|error| format!("Cannot write {file}: {error}.")).map(|()| file)
}

pub fn publish(students: &[Student], from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    // An earlier run's page must not be published for a student who is no longer in the class.
    for entry in fs::read_dir(to)?.flatten() {
        if entry.file_name().to_string_lossy().ends_with(ENDING) {
            fs::remove_file(entry.path())?;
        }
    }
    let mut pages = students.iter().flat_map(|student| &student.pages);
    pages.try_for_each(|(file, _)| fs::copy(from.join(file), to.join(file)).map(drop))
}

/// The name to publish: without an id or a `LATE` that a site which we do not know has put in.
pub fn public_name(person: &str) -> String {
    let is_private = |it: &str| it == "LATE" || it.matches(char::is_numeric).count() > 2;
    let words = person.split([' ', '_']).filter(|word| !word.is_empty() && !is_private(word));
    Some(words.collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty()).unwrap_or("?".into())
}

/// A name for a file and a link. Its number tells apart two games under one name.
fn slug(person: &str, code: &str) -> String {
    let (name, mut hasher) = (public_name(person), DefaultHasher::new());
    (&name, code).hash(&mut hasher);
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let words: String = words.map(|word| word.to_lowercase() + "-").collect();
    format!("{words:.40}{:08x}", hasher.finish() as u32)
}
