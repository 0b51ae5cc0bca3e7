//! What the teacher must know of a submission before uploading.

use crate::mark::results::{GameStop, Remark, Site, Student, Unmarked};

#[derive(Debug, PartialEq)]
pub struct UploadAlert {
    /// Its name in the download.
    pub submission: String,
    pub concern: Concern,
}

#[derive(Debug, PartialEq)]
pub enum Concern {
    NotMarked(Unmarked),
    /// It lost marks, and an earlier upload has another sketch.
    EarlierVersion,
    NamesSomeoneElse(String),
    GameHeldBack {
        is_extra: bool,
        stop: Option<GameStop>,
    },
    /// It has a mark, but the file for the site does not.
    NotInUpload(Mismatch),
    PageNotDelivered,
    /// The teacher's edits were made for work that has been replaced since.
    HandedInAgain,
    /// The folder had no record, and marks.csv had other marks than the checks give.
    GuessedEdit,
    /// Moodle takes no mark above its maximum, so the worksheet has that.
    AboveMaximum,
}

/// Why a student has no row in a gradebook or a worksheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mismatch {
    Anonymous,
    NoCanvasId,
    SharedId,
    NoMoodleNumber,
    NoRow,
    RowHasOtherName,
    SeveralRows,
    SharedRow,
}

impl UploadAlert {
    pub fn new(student: &Student, concern: Concern) -> UploadAlert {
        UploadAlert { submission: student.identity.submission.clone(), concern }
    }
}

/// First for each mark that needs a look, and then for each that is missing.
pub fn of_marks(students: &[Student]) -> Vec<UploadAlert> {
    let mut alerts = Vec::new();
    for student in students {
        let edits = &student.edits;
        if edits.reach_the_student() && edits.version != student.identity.version {
            alerts.push(UploadAlert::new(student, Concern::HandedInAgain));
        } else if edits.is_guessed && !edits.points.is_empty() {
            alerts.push(UploadAlert::new(student, Concern::GuessedEdit));
        }
        let Ok(marks) = &student.marks else { continue };
        for remark in &student.remarks {
            let concern = match remark {
                Remark::LatestIsMarked { .. } if !marks.are_full() => Concern::EarlierVersion,
                Remark::NamesSomeoneElse(name) => Concern::NamesSomeoneElse(name.clone()),
                &Remark::GameHeldBack { is_extra, stop } => {
                    Concern::GameHeldBack { is_extra, stop }
                }
                _ => continue,
            };
            alerts.push(UploadAlert::new(student, concern));
        }
    }
    for student in students {
        if let Err(reason) = &student.marks
            && student.by_hand.is_none()
        {
            alerts.push(UploadAlert::new(student, Concern::NotMarked(reason.clone())));
        }
    }
    alerts
}

pub fn shares_its_id(student: &Student, students: &[Student]) -> bool {
    let own = &student.identity.owner;
    let owners = students.iter().map(|other| &other.identity.owner);
    let with_that_id = owners.filter(|owner| owner.site == own.site && owner.id == own.id);
    own.site != Site::Other && with_that_id.count() > 1
}
