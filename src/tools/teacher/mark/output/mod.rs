//! Makes each file and each sentence from the results. Nothing here writes to the disk.
//!
//! Read this file first, and then:
//!
//! | File | Job |
//! |---|---|
//! | `alert` | What the teacher must know before uploading. |
//! | `words`, `terminal` | The sentences; and what the run prints. |
//! | `spreadsheet` | `marks.csv`, and the `gradebook.csv` for Canvas. |
//! | `worksheet` | Moodle's grading worksheet. |
//! | `html` | The report, the feedback and the gallery's index, from `templates`. |

pub mod alert;
mod html;
pub mod spreadsheet;
pub mod terminal;
pub mod words;
pub mod worksheet;

use super::results::{Site, Student};
use crate::assignment::Assignment;
use alert::{Concern, UploadAlert, shares_its_id};
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Cursor, Write};
use worksheet::Worksheet;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const MARKS: &str = "marks.csv";
pub const REPORT: &str = "report.html";
pub const FEEDBACK: &str = "feedback.zip";
pub const GRADEBOOK: &str = "gradebook.csv";
pub const WORKSHEET: &str = "filled-worksheet.csv";
pub const GALLERY: &str = "gallery";
pub const GALLERY_INDEX: &str = "gallery/index.html";

/// The bytes of each file, by its path in the folder of marks.
pub type OutputFiles = BTreeMap<String, Vec<u8>>;

#[derive(Default)]
pub struct Outputs {
    pub files: OutputFiles,
    pub alerts: Vec<UploadAlert>,
}

impl Outputs {
    pub fn new(
        students: &[Student],
        assignment: &Assignment,
        worksheet: Option<&Worksheet>,
        has_gallery: bool,
    ) -> Result<Outputs, String> {
        let failed = |error: io::Error| format!("Cannot make the files of marks: {error}.");
        let mut outputs = Outputs::default();
        outputs.add_marks(students, assignment, worksheet).map_err(failed)?;
        if has_gallery {
            outputs.add_gallery(students).map_err(failed)?;
        }
        // The gravest come last, where the teacher is sure to see them.
        outputs.alerts.extend(alert::of_marks(students));
        Ok(outputs)
    }

    fn add_marks(
        &mut self,
        students: &[Student],
        assignment: &Assignment,
        worksheet: Option<&Worksheet>,
    ) -> io::Result<()> {
        let Outputs { files, alerts } = self;
        files.insert(MARKS.into(), spreadsheet::marks(students, assignment)?);
        files.insert(REPORT.into(), html::report(students, assignment)?);
        files.insert(FEEDBACK.into(), feedback(students, assignment, alerts)?);
        if students.iter().any(|student| student.identity.owner.is_from_canvas()) {
            files.insert(GRADEBOOK.into(), spreadsheet::gradebook(students, assignment, alerts)?);
        }
        if let Some(worksheet) = worksheet {
            files.insert(WORKSHEET.into(), worksheet.filled(students, alerts)?);
        }
        Ok(())
    }

    fn add_gallery(&mut self, students: &[Student]) -> io::Result<()> {
        self.files.insert(GALLERY_INDEX.into(), html::gallery(students)?);
        for game in students.iter().flat_map(|student| &student.games) {
            self.files.insert(format!("{GALLERY}/{}", game.file_name), fs::read(&game.built)?);
        }
        Ok(())
    }
}

/// A zip with a page for each student, under the name by which their site delivers it.
fn feedback(
    students: &[Student],
    assignment: &Assignment,
    alerts: &mut Vec<UploadAlert>,
) -> io::Result<Vec<u8>> {
    let has_site = students.iter().any(|student| student.identity.owner.site != Site::Other);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for student in students {
        let owner = &student.identity.owner;
        let is_id_shared = shares_its_id(student, students);
        let has_no_upload = owner.is_from_canvas() && owner.upload == 0;
        if is_id_shared || has_no_upload || (has_site && owner.site == Site::Other) {
            alerts.push(UploadAlert::new(student, Concern::PageNotDelivered));
        }
        // Under a name with an id in it, the page might reach another student.
        let path = if is_id_shared {
            student.identity.submission.replace('_', " ") + ".html"
        } else {
            owner.feedback.clone()
        };
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(&html::feedback(student, assignment)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
