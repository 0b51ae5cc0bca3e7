//! The folder of marks. A run replaces all that the last one wrote there, and keeps three promises:
//!
//! - Its files appear together, or none does.
//! - No edit is lost. Those in marks.csv are carried into every file. It stops at any other file of
//!   its own that has changed, and moves what else is in its way to `earlier-1`, and so on.
//! - No student is dropped. It stops if one who has a mark there is not in the downloads.
//!
//! A run calls three methods of [`MarksFolder`]: `require_replaceable` before the marking, and
//! `apply_edits` and `replace` after it. An edit is found by comparing marks.csv with the *record*
//! of what the last run wrote. The record and the cache are in the folder `.marking`.
//!
//! | File | Job |
//! |---|---|
//! | `record` | What a run has written. |
//! | `sheet`, `reader` | marks.csv as a spreadsheet has saved it, and the edits in that. |
//! | `unrecorded` | Reads a folder that has no record. |
//! | `apply` | Lays the edits over a student's marks. |
//! | `swap` | Replaces several files together. |

mod apply;
mod reader;
mod record;
mod sheet;
mod swap;
mod unrecorded;

use super::marker::game;
use super::output::words::printable;
use super::output::{self, GALLERY, MARKS, OutputFiles};
use super::results::{Identity, Student};
use super::work::fingerprint;
use crate::assignment::Assignment;
use reader::Reader;
use record::{RecordedStudent, RunRecord};
use sheet::Sheet;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use student_tools::files::{self, cannot};
use swap::Swap;

/// The marker's own folder, inside that of the marks.
const OWN_FOLDER: &str = ".marking";
const RECORD: &str = ".marking/record.json";
/// Every file that a run may write, besides the games.
const OUTPUTS: [&str; 6] = [
    MARKS,
    output::REPORT,
    output::FEEDBACK,
    output::GRADEBOOK,
    output::WORKSHEET,
    output::GALLERY_INDEX,
];
const NO_HEADINGS: &str = "It has no row with the headings name and total. Save it as CSV, with \
    its headings. Or delete it, to lose what you have typed since the last run.";
const MAX_NAMES_SHOWN: usize = 5;

pub struct MarksFolder<'a> {
    pub path: &'a Path,
    /// Those of this run.
    pub downloads: &'a [PathBuf],
    pub assignment: &'a Assignment,
}

/// What the last run left, with the edits that the teacher has made since.
pub struct LastRun {
    record: RunRecord,
    /// The bytes of marks.csv from which the edits were read.
    sheet: Vec<u8>,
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
        let last_run = self.last_run()?;
        self.match_students(&last_run.record, class)?;
        self.take_inventory(&last_run.record)?;
        Ok(())
    }

    /// It reads marks.csv anew, since the teacher may have saved it during the marking.
    pub fn apply_edits(&self, students: &mut [Student]) -> Result<LastRun, String> {
        let last_run = self.last_run()?;
        let class: Vec<&Identity> = students.iter().map(|student| &student.identity).collect();
        for (place, recorded) in self.match_students(&last_run.record, &class)? {
            apply::apply(recorded, &mut students[place], self.assignment);
        }
        Ok(last_run)
    }

    pub fn replace(
        &self,
        files: &OutputFiles,
        students: &[Student],
        last_run: LastRun,
    ) -> Result<FolderChanges, String> {
        let _lock = self.lock()?;
        self.swap().settle()?;
        if self.read_if_there(MARKS)? != last_run.sheet {
            return Err(format!("{MARKS} was saved just now. Nothing was changed. Mark again."));
        }
        let Inventory { replaceable, unknown } = self.take_inventory(&last_run.record)?;

        let earlier = self.unused_earlier_folder();
        let mut besides = OutputFiles::new();
        for path in &unknown {
            besides.insert(format!("{earlier}/{path}"), files::read(&self.path.join(path))?);
        }
        let steps = self.assignment.checklist.names();
        let mut record = RunRecord::new(self.downloads, files, &steps, students);
        let class: Vec<&Identity> = students.iter().map(|student| &student.identity).collect();
        for (place, earlier) in self.match_students(&last_run.record, &class)? {
            record.students[place].remember(earlier);
        }
        besides.insert(RECORD.into(), record.to_json()?);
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

    fn last_run(&self) -> Result<LastRun, String> {
        let bytes = self.read_if_there(MARKS)?;
        let cannot_use = |reason: String| {
            format!(
                "Cannot use {}. {reason}\nNothing was changed.",
                self.path.join(MARKS).display()
            )
        };
        let Some(mut record) = self.read_record()? else {
            let others = unrecorded::OtherFiles {
                report: self.read_if_there(output::REPORT)?,
                gradebook: self.read_if_there(output::GRADEBOOK)?,
            };
            let record = match Sheet::read(&bytes) {
                Some(sheet) => {
                    unrecorded::record(sheet, &others, self.assignment).map_err(cannot_use)?
                }
                // It is some other file of that name, unless a run's report lies beside it.
                None if bytes.is_empty() || others.report.is_empty() => RunRecord::default(),
                None => return Err(cannot_use(NO_HEADINGS.into())),
            };
            return Ok(LastRun { record, sheet: bytes });
        };
        let is_as_written = record.files.get(MARKS) == Some(&fingerprint(&bytes));
        if self.path.join(MARKS).exists() && !is_as_written {
            let sheet = Sheet::read(&bytes).ok_or_else(|| cannot_use(NO_HEADINGS.into()))?;
            let reader = Reader { sheet: &sheet, assignment: self.assignment };
            let has_other_text = reader.update(&mut record).map_err(cannot_use)?;
            if has_other_text {
                // As a file that is not in the record, it is kept.
                record.files.remove(MARKS);
            } else {
                record.files.insert(MARKS.into(), fingerprint(&bytes));
            }
        }
        Ok(LastRun { record, sheet: bytes })
    }

    fn read_if_there(&self, path: &str) -> Result<Vec<u8>, String> {
        let file = self.path.join(path);
        if file.exists() { files::read(&file) } else { Ok(Vec::new()) }
    }

    /// The recorded students, by their places in the class. An error if the run would drop a
    /// student, or might give an edit to the wrong one.
    fn match_students<'a>(
        &self,
        record: &'a RunRecord,
        class: &[&Identity],
    ) -> Result<BTreeMap<usize, &'a RecordedStudent>, String> {
        let mut matched = BTreeMap::new();
        let mut dropped = Vec::new();
        for student in &record.students {
            let places = student.find_in(class);
            if places.is_empty() && student.is_worth_keeping() {
                dropped.push(student);
            }
            let Some(&place) = places.first() else { continue };
            if student.edits.is_empty() {
                // Its empty cells keep the teacher's columns in the file.
                matched.entry(place).or_insert(student);
                continue;
            }
            let other = matched.insert(place, student);
            if places.len() > 1 || other.is_some_and(|other| !other.edits.is_empty()) {
                return Err(format!(
                    "It is not clear which submission your edits for {} belong to. Nothing was \
                     changed.\nEmpty those cells in {MARKS}, mark again, and type them in again.",
                    printable(&student.submission)
                ));
            }
        }
        if !dropped.is_empty() {
            return Err(self.students_would_be_dropped(&dropped, &record.downloads));
        }
        Ok(matched)
    }

    /// An error if the run would lose an edit.
    fn take_inventory(&self, record: &RunRecord) -> Result<Inventory, String> {
        let mut inventory = Inventory::default();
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
                "{} is damaged, or from another release. Delete it, and mark again. The files that \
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
             Rename it to my-{}, make your corrections in {MARKS}, and mark again.",
            file.display(),
            file.file_name().unwrap_or_default().display()
        )
    }

    fn students_would_be_dropped(
        &self,
        dropped: &[&RecordedStudent],
        earlier: &[String],
    ) -> String {
        let shown = dropped.iter().take(MAX_NAMES_SHOWN).map(|student| printable(&student.name));
        let mut names = shown.collect::<Vec<_>>().join(", ");
        if dropped.len() > MAX_NAMES_SHOWN {
            names += &format!(" and {} more", dropped.len() - MAX_NAMES_SHOWN);
        }

        let is_named_now = |path: &Path| {
            self.downloads.iter().any(|now| now.canonicalize().ok() == path.canonicalize().ok())
        };
        let missing =
            earlier.iter().map(Path::new).filter(|path| path.exists() && !is_named_now(path));
        let mut arguments: Vec<String> = missing.map(quoted).collect();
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
