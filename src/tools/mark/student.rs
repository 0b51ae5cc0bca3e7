//! What the marking found out about one student.

use super::site::Owner;
use crate::tools::checks::report::Failure;

#[derive(Default)]
pub struct Student {
    /// That of the submission.
    pub name: String,
    /// The student's own, as well as it is known.
    pub person: String,
    pub owner: Owner,
    /// One for each step, or none if nothing could be checked.
    pub marks: Vec<StepMark>,
    /// The functions and modules that the student has added, by their names.
    pub helpers: Vec<(String, Excerpt)>,
    /// What changes no mark, or else why there are no marks.
    pub notes: Vec<String>,
    pub pages: Vec<GalleryPage>,
}

impl Student {
    pub fn has_passed(&self, step: usize) -> bool {
        self.marks.get(step).is_some_and(|mark| mark.failure.is_none())
    }

    pub fn total(&self) -> usize {
        (0..self.marks.len()).filter(|&step| self.has_passed(step)).count()
    }
}

/// Some of a student's code, and the number of its first line.
pub type Excerpt = (usize, String);

pub struct StepMark {
    /// `None` if the function earns its mark.
    pub failure: Option<Failure>,
    pub function: Option<Excerpt>,
}

pub struct GalleryPage {
    /// Its name in the gallery's folder.
    pub file: String,
    pub is_extra: bool,
}
