//! What a run has written, so that the next can tell its own files and cells from the teacher's.

use crate::mark::output::{OutputFiles, words};
use crate::mark::results::{Edits, Identity, Student};
use crate::mark::work::fingerprint;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

const VERSION: u64 = 2;

#[derive(Default, Serialize, Deserialize)]
pub struct RunRecord {
    version: u64,
    pub downloads: Vec<String>,
    /// The [`fingerprint`] of each file, by its path in the folder.
    pub files: BTreeMap<String, String>,
    /// The steps that have a column in marks.csv.
    pub steps: Vec<String>,
    pub students: Vec<RecordedStudent>,
}

/// One row of marks.csv.
#[derive(Default, Serialize, Deserialize)]
pub struct RecordedStudent {
    /// The cell `name`.
    pub submission: String,
    /// The [`Identity::lasting_name`], by which the student is known again.
    pub name: String,
    /// The site's, or empty.
    pub id: String,
    /// The cell `student`.
    pub shown_name: String,
    pub is_late: bool,
    pub is_nameless: bool,
    /// As in [`Identity`].
    pub version: String,
    /// For each step, as the checks gave them. There are none for work that was not marked.
    pub points: BTreeMap<String, f64>,
    pub total: Option<f64>,
    pub earlier_marks: Vec<EarlierMarks>,
    pub note: String,
    pub edits: Edits,
}

/// What an earlier run wrote in a student's row, while the checks gave other points.
#[derive(Clone, Serialize, Deserialize)]
pub struct EarlierMarks {
    pub points: BTreeMap<String, f64>,
    pub total: f64,
}

impl RecordedStudent {
    fn new(student: &Student) -> RecordedStudent {
        let identity = &student.identity;
        let steps = student.marks.iter().flat_map(|marks| &marks.steps);
        RecordedStudent {
            submission: identity.submission.clone(),
            name: identity.lasting_name().into(),
            id: identity.owner.id.clone(),
            shown_name: identity.name.clone(),
            is_late: identity.owner.is_late,
            is_nameless: identity.is_nameless,
            version: identity.version.clone(),
            points: steps.map(|mark| (mark.step.clone(), mark.checks_points())).collect(),
            total: student.total(),
            earlier_marks: Vec::new(),
            note: words::notes(student).join(" "),
            edits: student.edits.clone(),
        }
    }

    /// The teacher has corrected marks that the student no longer has. marks.csv does not show those.
    pub fn has_waiting_corrections(&self) -> bool {
        self.edits.are_corrections && self.points.is_empty()
    }

    pub fn remember(&mut self, earlier: &RecordedStudent) {
        self.earlier_marks = earlier.earlier_marks.clone();
        if let Some(total) = earlier.total
            && earlier.points != self.points
        {
            self.earlier_marks.push(EarlierMarks { points: earlier.points.clone(), total });
        }
    }

    /// Whether anything is lost if the student is dropped.
    pub fn is_worth_keeping(&self) -> bool {
        !self.points.is_empty() || !self.edits.is_empty()
    }

    /// The places in the class of those who may be this student, whatever they have handed in since.
    pub fn find_in(&self, class: &[&Identity]) -> Vec<usize> {
        let mut places: Vec<usize> = (0..class.len()).collect();
        places.retain(|&place| self.may_be(class[place]));
        narrow(&mut places, |place| class[place].submission == self.submission);
        narrow(&mut places, |place| class[place].lasting_name() == self.name);
        places
    }

    fn may_be(&self, identity: &Identity) -> bool {
        if !self.id.is_empty() {
            return self.id == identity.owner.id;
        }
        let is_own = |name: &str| name.to_lowercase() == self.name.to_lowercase();
        // In the next download, `main(3)` may be another student's.
        if self.is_nameless && self.name == self.submission {
            return self.version == identity.version;
        }
        is_own(&identity.submission) || is_own(&identity.owner.person) || is_own(&identity.name)
    }
}

/// Keeps the places that fit, if any does.
fn narrow(places: &mut Vec<usize>, fits: impl Fn(usize) -> bool) {
    if places.iter().any(|&place| fits(place)) {
        places.retain(|&place| fits(place));
    }
}

impl RunRecord {
    pub fn new(
        downloads: &[PathBuf],
        files: &OutputFiles,
        steps: &[&str],
        students: &[Student],
    ) -> RunRecord {
        let mut record = RunRecord { version: VERSION, ..RunRecord::default() };
        for download in downloads {
            let path = std::path::absolute(download).unwrap_or(download.clone());
            record.downloads.push(path.display().to_string());
        }
        for (path, bytes) in files {
            record.files.insert(path.clone(), fingerprint(bytes));
        }
        record.steps = steps.iter().map(|step| step.to_string()).collect();
        record.students = students.iter().map(RecordedStudent::new).collect();
        record
    }

    pub fn to_json(&self) -> Result<Vec<u8>, String> {
        serde_json::to_vec_pretty(self).map_err(|error| format!("Cannot record the run: {error}."))
    }

    /// `None` if it is damaged, or from another release.
    pub fn from_json(bytes: &[u8]) -> Option<RunRecord> {
        let record: RunRecord = serde_json::from_slice(bytes).ok()?;
        // These files get deleted, so none may be outside the folder.
        let mut parts = record.files.keys().flat_map(|path| Path::new(path).components());
        let are_inside = parts.all(|part| matches!(part, Component::Normal(_)));
        if record.version == VERSION && are_inside { Some(record) } else { None }
    }
}
