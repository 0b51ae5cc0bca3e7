//! One sketch with its other files, laid out as a project has them.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, io};
use student_tools::files;
use unicode_normalization::UnicodeNormalization;

/// The starter's `//! Your name:` is on its first line, but students write above it.
const NAME_WITHIN_LINES: usize = 30;
const MAX_NAME_CHARS: usize = 80;

/// The bytes of each file, by its path in a project.
pub type ProjectFiles = BTreeMap<PathBuf, Vec<u8>>;

#[derive(Clone, Debug, Default, Hash)]
pub struct Work {
    /// The text of `src/main.rs`.
    pub code: String,
    /// Its other modules, and its assets.
    pub files: ProjectFiles,
}

impl Work {
    /// What the student wrote after the starter's `//! Your name:`.
    pub fn author(&self) -> Option<String> {
        self.code.lines().take(NAME_WITHIN_LINES).find_map(name_in)
    }

    /// The path and the text of each of its other modules.
    pub fn modules(&self) -> impl Iterator<Item = (&Path, String)> {
        let modules = self.files.iter().filter(|(path, _)| is_module(path));
        modules.map(|(path, bytes)| (path.as_path(), decode(bytes)))
    }

    /// A copy with each file of code changed. `change` gets its path in the project, and its text.
    pub fn with_code(&self, mut change: impl FnMut(&Path, &str) -> String) -> Work {
        let code = change("src/main.rs".as_ref(), &self.code);
        let mut files = self.files.clone();
        for (path, text) in self.modules() {
            files.insert(path.into(), change(path, &text).into_bytes());
        }
        Work { code, files }
    }

    /// A copy that also has these files, except where it has its own of that name.
    pub fn on_top_of(&self, given: &ProjectFiles) -> Work {
        let mut files = given.clone();
        files.extend(self.files.clone());
        Work { code: self.code.clone(), files }
    }

    /// Writes it as a project. Returns the path of its `main.rs`.
    pub fn write(&self, folder: &Path) -> Result<PathBuf, String> {
        self.write_files(folder).map_err(|error| files::cannot("write to", folder, error))
    }

    fn write_files(&self, folder: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(folder.join("src"))?;
        fs::create_dir_all(folder.join("assets"))?;
        for (path, bytes) in &self.files {
            let path = folder.join(path);
            let written =
                fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, bytes));
            // Any other error is from a name that this system refuses. If the sketch needs that
            // file, the compiler says so.
            if let Err(error) = written
                && matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
            {
                return Err(error);
            }
        }
        let main = folder.join("src").join("main.rs");
        fs::write(&main, &self.code)?;
        Ok(main)
    }
}

fn name_in(line: &str) -> Option<String> {
    let (label, name) = line.trim().strip_prefix("//")?.split_once(':')?;
    let label = label.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let words: Vec<&str> = name.split_whitespace().collect();
    if !["yourname", "name"].contains(&label.as_str()) || words.is_empty() {
        return None;
    }
    Some(words.join(" ").nfc().take(MAX_NAME_CHARS).collect())
}

fn is_module(path: &Path) -> bool {
    path.starts_with("src") && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rs"))
}

/// It is to notice a change, not to withstand a forger.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{}-{:08x}", bytes.len(), crc32fast::hash(bytes))
}

/// The text of a file, in whatever encoding a program saved it, with `\n` for line ends.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    let (text, _, _) = detector.guess(None, true).decode(bytes);
    // Without its NULs, UTF-16 that has no byte order mark reads too.
    text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n")
}
