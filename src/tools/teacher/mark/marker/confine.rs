//! Takes out of a student's code whatever would make the compiler read a file that is not theirs.
//! Macros can disguise that, so `compile` also looks at what the compiler did read.

use crate::mark::work::Work;
use std::path::{Component, Path, PathBuf};
use student_tools::shared::source::{line_ends, word_indices};

/// Takes the place of a refused word. The compiler's error shows it to the student.
const REFUSED: &str = "reading_other_files_is_refused";

pub struct Confined {
    pub work: Work,
    /// A macro or an attribute was taken out.
    pub has_refusal: bool,
}

/// The work as it may be built in this folder.
pub fn confine(work: &Work, folder: &Path) -> Confined {
    let mut has_refusal = false;
    let work = work.with_code(|path, code| {
        let mut confined = code.to_string();
        // Comments and strings are searched too, so that nothing depends on telling them from code.
        // From the end, so that the words before keep their places.
        let words: Vec<(usize, &str)> = word_indices(code).collect();
        for (start, word) in words.into_iter().rev() {
            let end = start + word.len();
            let mention = Mention { before: &confined[..start], word, after: &confined[end..] };
            match mention.treatment(path) {
                Treatment::Keep => {}
                Treatment::Refuse => {
                    has_refusal |= mention.is_macro() || mention.is_attribute();
                    confined.replace_range(start..end, REFUSED);
                }
                Treatment::SpellOut(NamedFile { path, length }) => {
                    let lines = line_ends(&mention.after[..length]);
                    let call = format!("!({:?}{lines}", folder.join(path));
                    confined.replace_range(end..end + length, &call);
                }
            }
        }
        confined
    });
    Confined { work, has_refusal }
}

/// A word of the code, with all that is around it.
struct Mention<'a> {
    before: &'a str,
    word: &'a str,
    after: &'a str,
}

enum Treatment {
    Keep,
    Refuse,
    /// Give the file its whole path, which means the same wherever a macro takes it.
    SpellOut(NamedFile),
}

struct NamedFile {
    /// In the project.
    path: PathBuf,
    /// That of the text after the word, up to the end of the file's name.
    length: usize,
}

impl Mention<'_> {
    fn is_macro(&self) -> bool {
        let arguments = self.after.trim_start().strip_prefix('!');
        arguments.is_some_and(|arguments| arguments.trim_start().starts_with(['(', '[', '{']))
    }

    fn is_attribute(&self) -> bool {
        self.before.trim_end().ends_with("#[")
    }

    /// `file` is the one that has the word.
    fn treatment(&self, file: &Path) -> Treatment {
        let beside = file.parent().unwrap_or(file);
        let keep_if_inside = |base: &Path| match named_file(self.after, base) {
            Some(_) => Treatment::Keep,
            None => Treatment::Refuse,
        };
        match self.word {
            "include_str" | "include_bytes" => {
                named_file(self.after, beside).map_or(Treatment::Refuse, Treatment::SpellOut)
            }
            "load_image" if self.is_macro() => keep_if_inside("assets".as_ref()),
            "path" if self.is_attribute() => keep_if_inside(beside),
            "link" | "debugger_visualizer" if self.is_attribute() => Treatment::Refuse,
            "include" if self.is_macro() => Treatment::Refuse,
            _ => Treatment::Keep,
        }
    }
}

/// The file that is named first in this text, if that is plainly one of the project.
fn named_file(text: &str, base: &Path) -> Option<NamedFile> {
    let pieces: Vec<&str> = text.splitn(5, '"').collect();
    let length_up_to = |last: usize| pieces[..=last].iter().map(|piece| piece.len() + 1).sum();
    let opening: String = pieces[0].split_whitespace().take(20).collect();
    match (opening.as_str(), &pieces[1..]) {
        ("!(" | "=", [name, _, ..]) => {
            Some(NamedFile { path: inside_project(base, name)?, length: length_up_to(1) })
        }
        ("!(concat!(env!(", ["CARGO_MANIFEST_DIR", _, name, rest]) => {
            let path = inside_project("".as_ref(), name.strip_prefix('/')?)?;
            let up_to_quote: usize = length_up_to(3);
            Some(NamedFile { path, length: up_to_quote + rest.find(')')? + 1 })
        }
        _ => None,
    }
}

/// Where this name leads from `base`, unless that is out of the project.
fn inside_project(base: &Path, name: &str) -> Option<PathBuf> {
    let name = name.replace("\\\\", "/");
    // An escape or a drive could hide where it leads.
    if name.contains(['\\', ':']) {
        return None;
    }
    let mut path = base.to_path_buf();
    for part in Path::new(&name).components() {
        match part {
            Component::Normal(part) => path.push(part),
            Component::ParentDir if path.pop() => {}
            Component::CurDir => {}
            _ => return None,
        }
    }
    Some(path)
}
