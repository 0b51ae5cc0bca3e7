//! What a run has written, so that the next can tell its own files from the teacher's edits.

use crate::mark::output::OutputFiles;
use crate::mark::results::{Identity, Student};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

const VERSION: u64 = 1;

#[derive(Default)]
pub struct RunRecord {
    pub downloads: Vec<PathBuf>,
    /// The [`fingerprint`] of each file, by its path in the folder.
    pub files: BTreeMap<String, String>,
    /// Only those who got a mark.
    pub students: Vec<RecordedStudent>,
}

pub struct RecordedStudent {
    pub name: String,
    /// The site's, or empty.
    pub id: String,
    /// For each step, as the checks gave them. Where marks.csv differs, it has been edited.
    pub points: BTreeMap<String, f64>,
}

impl RecordedStudent {
    /// Whether this is the same student, whatever they have handed in since.
    pub fn is(&self, identity: &Identity) -> bool {
        if !self.id.is_empty() {
            return self.id == identity.owner.id;
        }
        let names = [&identity.submission, &identity.owner.person, &identity.name];
        names.iter().any(|name| name.to_lowercase() == self.name.to_lowercase())
    }
}

/// It is to notice a change, not to withstand a forger.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{}-{:08x}", bytes.len(), crc32fast::hash(bytes))
}

impl RunRecord {
    pub fn new(downloads: &[PathBuf], files: &OutputFiles, students: &[Student]) -> RunRecord {
        let mut record = RunRecord::default();
        for download in downloads {
            record.downloads.push(std::path::absolute(download).unwrap_or(download.clone()));
        }
        for (path, bytes) in files {
            record.files.insert(path.clone(), fingerprint(bytes));
        }
        for student in students {
            let Ok(marks) = &student.marks else { continue };
            record.students.push(RecordedStudent {
                name: student.identity.lasting_name().into(),
                id: student.identity.owner.id.clone(),
                points: marks.steps.iter().map(|mark| (mark.step.clone(), mark.points())).collect(),
            });
        }
        record
    }

    pub fn to_json(&self) -> Vec<u8> {
        let downloads: Vec<_> = self.downloads.iter().map(|path| path.to_string_lossy()).collect();
        let mut students = Vec::new();
        for RecordedStudent { name, id, points } in &self.students {
            students.push(json!({ "name": name, "id": id, "points": points }));
        }
        let record = json!({
            "version": VERSION,
            "downloads": downloads,
            "files": self.files,
            "students": students,
        });
        format!("{record:#}\n").into_bytes()
    }

    /// `None` if it is damaged, or from a later release.
    pub fn from_json(bytes: &[u8]) -> Option<RunRecord> {
        let json: Value = serde_json::from_slice(bytes).ok()?;
        if json["version"] != VERSION {
            return None;
        }
        let mut record = RunRecord::default();
        for download in json["downloads"].as_array()? {
            record.downloads.push(download.as_str()?.into());
        }
        for (path, fingerprint) in json["files"].as_object()? {
            // These files get deleted, so none may be outside the folder.
            if !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
                return None;
            }
            record.files.insert(path.clone(), fingerprint.as_str()?.into());
        }
        for student in json["students"].as_array()? {
            record.students.push(RecordedStudent {
                name: student["name"].as_str()?.into(),
                id: student["id"].as_str()?.into(),
                points: serde_json::from_value(student["points"].clone()).ok()?,
            });
        }
        Some(record)
    }
}
