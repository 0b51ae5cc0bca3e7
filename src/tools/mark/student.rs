//! What the marking found out about one student.

use crate::tools::checks::report::Failure;

pub struct Student {
    pub name: String,
    /// One for each step, or none if nothing could be checked.
    pub marks: Vec<StepMark>,
    /// What the teacher should know, such as why there are no marks.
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

pub struct StepMark {
    /// `None` if the function earns its mark.
    pub failure: Option<Failure>,
    /// The student's function, and the number of its first line.
    pub function: Option<(usize, String)>,
}

pub struct GalleryPage {
    /// Its name in the gallery's folder.
    pub file: String,
    pub is_extra: bool,
}
