//! The boards of the lesson in assets/docs/teaching.md.

use super::board_file::read_board;
use super::contents::Contents;
use super::layout::Layout;
use crate::listed::listed;

struct LessonFile {
    name: &'static str,
    title: &'static str,
    text: &'static str,
}

macro_rules! lesson_file {
    ($name:literal, $title:literal) => {
        LessonFile {
            name: $name,
            title: $title,
            text: include_str!(concat!("../../assets/classroom/", $name, ".txt")),
        }
    };
}

listed! {
    pub(crate) enum Lesson: LessonFile {
        Neighbors => lesson_file!("neighbors", "Neighbors"),
        FirstCascade => lesson_file!("first-cascade", "The first cascade"),
        Gap => lesson_file!("gap", "A gap and a flag"),
        Field => lesson_file!("field", "How deep?"),
    }
}

impl Lesson {
    pub fn named(name: &str) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.name().eq_ignore_ascii_case(name))
    }

    pub fn with_layout(layout: &Layout) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.layout().as_ref() == Ok(layout))
    }

    /// As flags and links spell it.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub fn title(self) -> &'static str {
        self.facts().title
    }

    /// A teacher may have changed the file, so it may be refused.
    pub fn layout(self) -> Result<Layout, String> {
        let text = self.facts().text;
        match read_board(&Contents { bytes: text.into(), text: text.into() }) {
            Ok(file) => Ok(file.layout),
            Err(cause) => Err(format!("{}.txt: {cause}", self.name())),
        }
    }
}
