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
//! | `html` | The report, the feedback and the gallery's index. |
//! | `annotated` | A student's sketch, with their feedback as comments. |
//! | `feedback` | The zip that hands each student their page or their sketch. |

pub mod alert;
mod annotated;
mod feedback;
mod html;
pub mod spreadsheet;
pub mod terminal;
pub mod words;
pub mod worksheet;

use super::results::Student;
use crate::assignment::Assignment;
use alert::UploadAlert;
use std::collections::BTreeMap;
use std::fs;
use std::io;
use worksheet::Worksheet;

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
        files.insert(FEEDBACK.into(), feedback::archive(students, assignment, alerts)?);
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
