//! The folder of marks. A run replaces all that the last one wrote there, and keeps three promises:
//!
//! - Its files appear together, or none does.
//! - No edit is lost. It stops at a file of its own that has changed, and moves any other file that
//!   is in its way to `earlier-1`, `earlier-2` and so on.
//! - No student is dropped. It stops if one who has a mark there is not in the downloads.
//!
//! | File | Job |
//! |---|---|
//! | `record` | What a run has written. |
//! | `unrecorded` | Reads a folder that has no record. |
//! | `swap` | Replaces several files together. |

mod record;
mod swap;
mod unrecorded;

use super::marker::game;
use super::output::words::printable;
use super::output::{self, GALLERY, OutputFiles};
use super::results::{Identity, Student};
use record::{RecordedStudent, RunRecord, fingerprint};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use student_tools::files::{self, cannot};
use swap::Swap;

/// The marker's own folder, inside that of the marks.
const OWN_FOLDER: &str = ".marking";
const RECORD: &str = ".marking/record.json";
/// Every file that a run may write, besides the games.
const OUTPUTS: [&str; 6] = [
    output::MARKS,
    output::REPORT,
    output::FEEDBACK,
    output::GRADEBOOK,
    output::WORKSHEET,
    output::GALLERY_INDEX,
];
const MAX_NAMES_SHOWN: usize = 5;

pub struct MarksFolder<'a> {
    pub path: &'a Path,
    /// Those of this run.
    pub downloads: &'a [PathBuf],
}

/// What the folder holds before a run.
#[derive(Default)]
struct Inventory {
    /// The last run's files, just as it wrote them.
    replaceable: Vec<String>,
    /// Files that have the name of an output, but are not in the record.
    unknown: Vec<String>,
}

/// What a run has done to the folder.
pub struct FolderChanges {
    written: Vec<String>,
    /// What the last run wrote, and this one does not.
    removed: Vec<String>,
    /// The folder that has the unknown files now.
    kept_in: Option<String>,
}

impl MarksFolder<'_> {
    /// Where the slow results are kept for the next run.
    pub fn cache(&self) -> PathBuf {
        self.path.join(OWN_FOLDER).join("cache")
    }

    /// Finds out, before the slow part of a run, whether anything will stop [`Self::replace`].
    pub fn require_replaceable(&self, class: &[&Identity]) -> Result<(), String> {
        if self.path.join(OWN_FOLDER).exists() {
            let _lock = self.lock()?;
            self.swap().settle()?;
        }
        self.try_writing()?;
        self.take_inventory(class)?;
        Ok(())
    }

    pub fn replace(
        &self,
        files: &OutputFiles,
        students: &[Student],
    ) -> Result<FolderChanges, String> {
        let _lock = self.lock()?;
        self.swap().settle()?;
        // Once more, since the teacher may have saved an edit while the class was being marked.
        let class: Vec<&Identity> = students.iter().map(|student| &student.identity).collect();
        let Inventory { replaceable, unknown } = self.take_inventory(&class)?;

        let earlier = self.unused_earlier_folder();
        let mut besides = OutputFiles::new();
        for path in &unknown {
            besides.insert(format!("{earlier}/{path}"), files::read(&self.path.join(path))?);
        }
        besides.insert(RECORD.into(), RunRecord::new(self.downloads, files, students).to_json());
        let new = files.iter().chain(&besides);
        let new: Vec<(&str, &[u8])> = new.map(|(path, bytes)| (&path[..], &bytes[..])).collect();
        self.swap().replace(&[&replaceable[..], &unknown[..]].concat(), &new)?;
        // This fails, as it should, unless it is empty now.
        let _ = fs::remove_dir(self.path.join(GALLERY));

        let is_main_file = |path: &&String| OUTPUTS.contains(&path.as_str());
        let removed = replaceable.iter().filter(|path| !files.contains_key(*path));
        Ok(FolderChanges {
            written: files.keys().filter(is_main_file).cloned().collect(),
            removed: removed.filter(is_main_file).cloned().collect(),
            kept_in: if unknown.is_empty() { None } else { Some(earlier) },
        })
    }

    /// An error if the run would lose an edit, or drop a student.
    fn take_inventory(&self, class: &[&Identity]) -> Result<Inventory, String> {
        let mut inventory = Inventory::default();
        let record = match self.read_record()? {
            Some(record) => record,
            None => {
                if let Some(path) = unrecorded::corrected_file(self.path) {
                    return Err(self.edit_would_be_lost(path));
                }
                RunRecord { students: unrecorded::students(self.path), ..RunRecord::default() }
            }
        };
        for (path, as_written) in &record.files {
            let file = self.path.join(path);
            if !file.exists() {
                continue;
            }
            if fingerprint(&files::read(&file)?) != *as_written {
                return Err(self.edit_would_be_lost(path));
            }
            inventory.replaceable.push(path.clone());
        }
        inventory.unknown = self.outputs_present()?;
        inventory.unknown.retain(|path| !record.files.contains_key(path));

        let is_in_class =
            |student: &RecordedStudent| class.iter().any(|identity| student.is(identity));
        let dropped: Vec<&RecordedStudent> =
            record.students.iter().filter(|student| !is_in_class(student)).collect();
        if !dropped.is_empty() {
            return Err(self.students_would_be_dropped(&dropped, &record.downloads));
        }
        Ok(inventory)
    }

    fn read_record(&self) -> Result<Option<RunRecord>, String> {
        let path = self.path.join(RECORD);
        if !path.exists() {
            return Ok(None);
        }
        match RunRecord::from_json(&files::read(&path)?) {
            Some(record) => Ok(Some(record)),
            None => Err(format!(
                "{} is damaged, or from a later release. Delete it, and mark again. The files that \
                 are there now will be kept.",
                path.display()
            )),
        }
    }

    /// The files that have the name of an output, whoever wrote them.
    fn outputs_present(&self) -> Result<Vec<String>, String> {
        let mut paths: Vec<String> = OUTPUTS.map(String::from).into();
        for file in files::list(&self.path.join(GALLERY))? {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if name.ends_with(game::ENDING) {
                paths.push(format!("{GALLERY}/{name}"));
            }
        }
        paths.retain(|path| self.path.join(path).exists());
        Ok(paths)
    }

    /// Changes no file, and leaves none behind.
    fn try_writing(&self) -> Result<(), String> {
        for path in self.outputs_present()? {
            let file = self.path.join(path);
            let opened = File::options().append(true).open(&file);
            opened.map_err(|error| swap::cannot_replace(&file, error))?;
        }
        let failed = |error| cannot("write to", self.path, error);
        let path = std::path::absolute(self.path).map_err(failed)?;
        let nearest = path.ancestors().find(|folder| folder.exists()).unwrap_or(&path);
        let probe = nearest.join(format!(".marking-{}", std::process::id()));
        fs::write(&probe, "").and_then(|()| fs::remove_file(&probe)).map_err(failed)
    }

    /// Another run waits until this is dropped.
    fn lock(&self) -> Result<File, String> {
        let failed = |error| cannot("write to", self.path, error);
        fs::create_dir_all(self.path.join(OWN_FOLDER)).map_err(failed)?;
        let file = File::create(self.path.join(OWN_FOLDER).join("lock")).map_err(failed)?;
        // Some schools' network drives have no locks. Two runs at once are rarer than those.
        let _ = file.lock();
        Ok(file)
    }

    fn swap(&self) -> Swap<'_> {
        Swap::new(self.path, &self.path.join(OWN_FOLDER))
    }

    fn unused_earlier_folder(&self) -> String {
        let mut names = (1..).map(|number| format!("earlier-{number}"));
        names.find(|name| !self.path.join(name).exists()).unwrap_or_default()
    }

    fn edit_would_be_lost(&self, path: &str) -> String {
        let file = self.path.join(path);
        format!(
            "{} has been edited, and marking again would replace it. Nothing was changed.\n\
             Rename it to my-{}, and mark again. Then make your corrections in the new files too.",
            file.display(),
            file.file_name().unwrap_or_default().display()
        )
    }

    fn students_would_be_dropped(
        &self,
        dropped: &[&RecordedStudent],
        earlier: &[PathBuf],
    ) -> String {
        let shown = dropped.iter().take(MAX_NAMES_SHOWN).map(|student| printable(&student.name));
        let mut names = shown.collect::<Vec<_>>().join(", ");
        if dropped.len() > MAX_NAMES_SHOWN {
            names += &format!(" and {} more", dropped.len() - MAX_NAMES_SHOWN);
        }

        let is_named_now = |path: &Path| {
            self.downloads.iter().any(|now| now.canonicalize().ok() == path.canonicalize().ok())
        };
        let missing = earlier.iter().filter(|path| path.exists() && !is_named_now(path));
        let mut arguments: Vec<String> = missing.map(|path| quoted(path)).collect();
        if arguments.is_empty() {
            arguments.push("EARLIER-DOWNLOAD".into());
        }
        arguments.extend(self.downloads.iter().map(|path| quoted(path)));
        format!(
            "{} has marks for students who are not in this download: {names}.\n\
             Nothing was changed.\n\n\
             If they are one class, name all its downloads:\n\n    cargo mark {} --out {}\n\n\
             If this is another class, or they have left it, name a new folder with --out.",
            self.path.display(),
            arguments.join(" "),
            quoted(self.path)
        )
    }
}

impl FolderChanges {
    pub fn show(&self, folder: &Path) {
        if let Some(earlier) = &self.kept_in {
            println!(
                "Moved the files that were there before to {}",
                folder.join(earlier).display()
            );
        }
        for path in &self.removed {
            println!("Removed {}, which was from the last run", folder.join(path).display());
        }
        for path in &self.written {
            println!("Wrote {}", folder.join(path).display());
        }
    }
}

/// As it is typed in a shell.
fn quoted(path: &Path) -> String {
    let path = path.display().to_string();
    if path.contains([' ', '(', '&', '\'']) { format!("\"{path}\"") } else { path }
}
