//! One sketch with its other files, as a project has them.

use super::entry::ends;
use crate::root;
use std::path::{Path, PathBuf};
use std::{fs, io};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Default)]
pub struct Work {
    pub code: String,
    /// Which file it is, if there was a choice.
    pub note: Option<String>,
    /// An earlier upload was another sketch.
    pub has_rival: bool,
    /// Its other modules and its assets, by their paths in a project. A later one counts.
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

impl Work {
    /// What the student wrote after the starter's `//! Your name:`.
    pub fn author(&self) -> Option<String> {
        self.code.lines().take(30).find_map(|line| {
            let (label, name) = line.trim().strip_prefix("//")?.split_once(':')?;
            let label = label.to_lowercase().replace(|it: char| !it.is_alphabetic(), "");
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            let name: String = name.nfc().take(80).collect();
            (["yourname", "name"].contains(&label.as_str()) && !name.is_empty()).then_some(name)
        })
    }

    /// The path and the text of each of its other modules.
    pub fn modules(&self) -> impl Iterator<Item = (&Path, String)> {
        let modules = self.files.iter().filter(|it| is_module(&it.0));
        modules.map(|(path, bytes)| (path.as_path(), decode(bytes)))
    }

    /// A copy with each file of code changed. `change` gets its path in the project, and its text.
    pub fn with_code(&self, mut change: impl FnMut(&Path, &str) -> String) -> Work {
        let mut work = Work { code: change("src/main.rs".as_ref(), &self.code), ..self.clone() };
        for (path, bytes) in work.files.iter_mut().filter(|it| is_module(&it.0)) {
            *bytes = change(path, &decode(bytes)).into();
        }
        work
    }

    /// Writes a project's `src` and `assets`, with this text as `src/main.rs`.
    pub fn write(&self, folder: &Path, main: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(folder.join("src"))?;
        fs::create_dir_all(folder.join("assets"))?;
        // A sketch that is handed in by itself may load the starter's pictures.
        for file in fs::read_dir(root().join("assets"))?.flatten() {
            if ends(&file.file_name().to_string_lossy(), ".png") {
                fs::write(folder.join("assets").join(file.file_name()), fs::read(file.path())?)?;
            }
        }
        for (path, bytes) in &self.files {
            // If a name is one that this system refuses, the compiler says what it misses.
            let _ = fs::create_dir_all(folder.join(path).with_file_name(""));
            let _ = fs::write(folder.join(path), bytes);
        }
        let path = folder.join("src").join("main.rs");
        fs::write(&path, main).map(|()| path)
    }
}

fn is_module(path: &Path) -> bool {
    path.starts_with("src") && ends(&path.to_string_lossy(), ".rs")
}

pub fn decode(bytes: &[u8]) -> String {
    // Without its NULs, UTF-16 that has no mark reads too.
    let text = encoding_rs::UTF_8.decode(bytes).0.replace('\0', "");
    text.replace("\r\n", "\n").replace('\r', "\n")
}
