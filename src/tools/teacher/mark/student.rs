//! One student: what they handed in, and what the marking found out.

use super::entry::Entry;
use super::site::Owner;
use student_tools::checks::Failure;

#[derive(Default)]
pub struct Student {
    /// That of their latest entry which can hold a sketch.
    pub name: String,
    pub owner: Owner,
    pub files: Vec<Entry>,
    /// The student's own name, as well as it is known.
    pub person: String,
    /// One for each step, or none if nothing could be checked.
    pub marks: Vec<StepMark>,
    /// The functions and modules that the student has added.
    pub helpers: Vec<Excerpt>,
    /// What changes no mark, or else why there are no marks.
    pub notes: Vec<String>,
    /// They also handed in an earlier version, which may be the one that was meant for marking.
    pub has_rival: bool,
    /// The file of each game in the gallery, and whether that is the extra version.
    pub pages: Vec<(String, bool)>,
}

impl Student {
    pub fn has_passed(&self, step: usize) -> bool {
        self.marks.get(step).is_some_and(|mark| mark.failure.is_none())
    }

    pub fn total(&self) -> usize {
        self.marks.iter().filter(|mark| mark.failure.is_none()).count()
    }
}

/// Some of a student's code.
#[derive(Default)]
pub struct Excerpt {
    pub name: String,
    pub first_line: usize,
    pub code: String,
}

#[derive(Default)]
pub struct StepMark {
    pub step: String,
    /// `None` if the function earns its mark.
    pub failure: Option<Failure>,
    /// It has no code if the sketch lacks the function.
    pub function: Excerpt,
    /// Apart from comments, it is as the starter has it.
    pub is_untouched: bool,
}
