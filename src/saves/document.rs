//! What all files of saved data have in common: a header with the version, lines that each begin
//! with a key, and a last line. assets/docs/formats.md describes them.

use crate::platform::Storage;
use std::fmt::{self, Display, Formatter};

const HEADER: &str = "minesweeper saved data ";
const LAST_LINE: &str = "end";

/// Why a file could not be read whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Damage {
    NewerVersion,
    InLine(usize),
    CutShort,
}

/// It follows "The saved data".
impl Display for Damage {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Damage::NewerVersion => write!(out, "is from a newer version of the game"),
            Damage::InLine(number) => write!(out, "is damaged in line {number}"),
            Damage::CutShort => write!(out, "is cut short"),
        }
    }
}

/// What one file holds. Its `Display` writes the lines between the header and the last line.
pub(crate) trait Document: Clone + Default + PartialEq + Display {
    /// The file's name. It has the version in it, so that an older file can stay as it is.
    const NAME: &str;
    const VERSION: u32;
    /// It changes seldom, so each write can wait for the disk. The others have a backup instead.
    const IS_FLUSHED: bool = false;

    /// `None` if the line is damaged. Version 1 had all documents' lines in one file.
    fn read_line(&mut self, version: u32, key: &str, value: &str) -> Option<()>;

    /// Takes in a copy with changes that this one lacks.
    fn merge(&mut self, other: Self);

    /// The text of the latest older version's file, which is read until this version has its own.
    fn older_file(storage: &Storage) -> Result<Option<String>, String>;

    /// The whole file.
    fn to_text(&self) -> String {
        format!("{HEADER}{}\n{self}{LAST_LINE}\n", Self::VERSION)
    }

    /// All that can be read, and the first thing that is wrong with the rest.
    fn read(text: &str) -> (Self, Option<Damage>) {
        let mut document = Self::default();
        let numbered = (1..).zip(text.trim_start_matches('\u{feff}').split_inclusive('\n'));
        let mut lines = numbered.filter(|(_, line)| !line.trim().is_empty());

        let (header_number, header) = lines.next().unwrap_or((1, ""));
        let version = read_version(header);
        let mut damage = match version {
            Some(version) if version > Self::VERSION => {
                return (document, Some(Damage::NewerVersion));
            }
            Some(_) => None,
            None => Some(Damage::InLine(header_number)),
        };

        let mut has_ended = false;
        for (number, line) in lines {
            has_ended = line.trim() == LAST_LINE;
            if !has_ended && read_into(&mut document, version, line).is_none() {
                damage.get_or_insert(Damage::InLine(number));
            }
        }
        if !has_ended {
            damage.get_or_insert(Damage::CutShort);
        }
        (document, damage)
    }
}

fn read_version(header: &str) -> Option<u32> {
    header.trim().strip_prefix(HEADER)?.parse().ok()
}

/// `None` if the line is damaged. Where the header is damaged, each version is tried.
fn read_into<D: Document>(document: &mut D, version: Option<u32>, line: &str) -> Option<()> {
    // A line without its end may have lost digits, and would read as a better time.
    let line = line.strip_suffix('\n')?;
    let (key, value) = line.trim().split_once(' ')?;
    match version {
        Some(version) => document.read_line(version, key, value),
        None => (1..=D::VERSION).rev().find_map(|version| document.read_line(version, key, value)),
    }
}
