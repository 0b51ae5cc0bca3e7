//! The boards of the lesson in assets/docs/teaching.md.

use super::{Contents, Layout, read_board};
use crate::listed::listed;

macro_rules! file {
    ($name:literal, $title:literal) => {
        ($name, $title, include_str!(concat!("../../assets/classroom/", $name, ".txt")))
    };
}

listed! {
    pub(crate) enum Lesson: (&'static str, &'static str, &'static str) {
        Neighbors => file!("neighbors", "Neighbors"),
        FirstCascade => file!("first-cascade", "The first cascade"),
        Gap => file!("gap", "A gap and a flag"),
        Field => file!("field", "How deep?"),
    }
}

impl Lesson {
    pub fn named(name: &str) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.name().eq_ignore_ascii_case(name))
    }

    /// As flags and links spell it.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    pub fn title(self) -> &'static str {
        self.facts().1
    }

    /// A teacher may have changed the file, so it may be refused.
    pub fn layout(self) -> Result<Layout, String> {
        let text = self.facts().2;
        let file = read_board(&Contents { bytes: text.into(), text: text.into() });
        file.map(|file| file.layout).map_err(|why| format!("{}.txt: {why}", self.name()))
    }

    pub fn with_layout(layout: &Layout) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.layout().as_ref() == Ok(layout))
    }
}
