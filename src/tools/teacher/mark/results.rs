//! What the marking finds out, as data. `output/words.rs` makes the sentences.

use super::stored;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use student_tools::checks::{Failure, Note};

/// One row of the marks.
#[derive(Debug)]
pub struct Student {
    pub identity: Identity,
    pub marks: Result<Marks, Unmarked>,
    pub remarks: Vec<Remark>,
    pub games: Vec<GamePage>,
    /// The teacher's marks for work that the marker could not mark. No step of them was checked.
    pub by_hand: Option<Marks>,
    /// The teacher's, from marks.csv. It may have several lines.
    pub comment: String,
    /// What the teacher has typed. The marks and the comment above follow it already.
    pub edits: Edits,
    /// The text that was handed in. It is empty if no sketch could be chosen.
    pub sketch: String,
}

impl Student {
    pub fn new(identity: Identity, marks: Result<Marks, Unmarked>) -> Student {
        Student {
            identity,
            marks,
            remarks: Vec::new(),
            games: Vec::new(),
            by_hand: None,
            comment: String::new(),
            edits: Edits::default(),
            sketch: String::new(),
        }
    }

    /// The marks that the student gets, whoever gave them.
    pub fn awarded(&self) -> Option<&Marks> {
        self.marks.as_ref().ok().or(self.by_hand.as_ref())
    }

    /// `None` if the student gets no mark.
    pub fn total(&self) -> Option<f64> {
        self.awarded().map(Marks::total)
    }
}

/// What the teacher has typed into one row of marks.csv.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Edits {
    /// By the name of the step.
    pub points: BTreeMap<String, f64>,
    pub extra: Option<f64>,
    pub comment: String,
    pub own_cells: Vec<OwnCell>,
    /// The [`Identity::version`] of the work when the teacher last changed a mark or the comment.
    pub version: String,
    /// The folder had no record, so these points may be an earlier run's and not the teacher's.
    pub is_guessed: bool,
    /// They correct the checks' marks. So they are no mark by themselves, and wait while the
    /// student's work cannot be marked.
    pub are_corrections: bool,
}

impl Edits {
    /// Whether a mark or the comment was edited. No student sees the teacher's own columns.
    pub fn reach_the_student(&self) -> bool {
        !self.points.is_empty() || self.extra.is_some() || !self.comment.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        !self.reach_the_student() && self.own_cells.iter().all(|cell| cell.text.is_empty())
    }
}

/// One in a column that the teacher has added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnCell {
    pub heading: String,
    pub text: String,
}

/// Whose a submission is.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    /// The name of the submission in the download, without an ending such as `.rs`.
    pub submission: String,
    /// The student's own name, as well as it is known.
    pub name: String,
    pub owner: Owner,
    /// The file has no student's name, as with Google Classroom.
    pub is_nameless: bool,
    /// It changes when the student hands in other work.
    pub version: String,
}

impl Identity {
    /// The name by which the student is known again in a later download.
    pub fn lasting_name(&self) -> &str {
        if self.is_nameless { &self.name } else { &self.owner.person }
    }
}

/// What a course site says of a student, in the name of a file or a folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owner {
    pub site: Site,
    /// The name that the site gives. For any other file, its own without its ending.
    pub person: String,
    pub id: String,
    pub is_late: bool,
    /// The path of this student's page in feedback.zip. Canvas takes no page, and so has none.
    pub feedback: String,
    /// Canvas's number for the file. A later upload has a higher one.
    pub upload: u64,
    pub upload_kind: UploadKind,
}

/// The kind of file that the student gave Canvas. The feedback goes back under that file's name, so
/// it has to be of the same kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum UploadKind {
    Code,
    Zip,
    #[default]
    Other,
}

impl Owner {
    pub fn is_from_canvas(&self) -> bool {
        matches!(self.site, Site::Canvas | Site::AnonymousCanvas)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Canvas,
    /// Its ids are not those of the gradebook.
    AnonymousCanvas,
    Moodle,
    #[default]
    Other,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// In the order of the assignment.
    pub steps: Vec<StepMark>,
    /// The functions and modules that the student has added or changed besides.
    pub helpers: Vec<Excerpt>,
    /// The points that the teacher has added in marks.csv. They are negative for a penalty.
    pub extra: f64,
}

impl Marks {
    /// No penalty takes it below zero.
    pub fn total(&self) -> f64 {
        let of_steps: f64 = self.steps.iter().map(StepMark::points).sum();
        (of_steps + self.extra).max(0.0)
    }

    pub fn possible(&self) -> f64 {
        self.steps.iter().map(|step| step.worth).sum()
    }

    /// The total, for a gradebook in which the assignment is worth this much.
    pub fn scaled_to(&self, maximum: f64) -> f64 {
        if self.possible() > 0.0 { self.total() * maximum / self.possible() } else { 0.0 }
    }

    /// Whether every step passes its checks, whatever points the teacher has given.
    pub fn are_full(&self) -> bool {
        self.steps.iter().all(|step| step.failure.is_none())
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct StepMark {
    pub step: String,
    /// The points that assignment.toml gives the step.
    pub worth: f64,
    /// `None` if the function earns them.
    #[serde(with = "stored::optional_failure")]
    pub failure: Option<Failure>,
    /// It has no code if the sketch lacks the function.
    pub function: Excerpt,
    /// Apart from comments, it is as the starter has it.
    pub is_untouched: bool,
    /// What the teacher has put in marks.csv, in place of the checks' points.
    pub teachers_points: Option<f64>,
}

impl StepMark {
    /// Every total, cell and page takes its points from here.
    pub fn points(&self) -> f64 {
        self.teachers_points.unwrap_or(self.checks_points())
    }

    pub fn checks_points(&self) -> f64 {
        if self.failure.is_none() { self.worth } else { 0.0 }
    }
}

/// Some of a student's code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Excerpt {
    pub name: String,
    pub first_line: usize,
    pub code: String,
    /// It is a file of its own, and no part of the sketch.
    pub is_module: bool,
    /// Those of its lines at which the compiler has found an error.
    pub error_lines: Vec<usize>,
}

impl Excerpt {
    /// The numbers of its lines.
    pub fn lines(&self) -> Range<usize> {
        self.first_line..self.first_line + self.code.lines().count()
    }
}

/// A student's game, as a page of the gallery.
#[derive(Debug)]
pub struct GamePage {
    pub file_name: String,
    /// Where the page waits until the whole class is marked.
    pub built: PathBuf,
    /// It is the version with other rules.
    pub is_extra: bool,
    /// Of its board in play, as SVG.
    pub picture: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardSize {
    pub rows: u32,
    pub cols: u32,
    pub mines: u32,
}

/// How a game came to a stop when it was played in the sandbox.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameStop {
    pub size: BoardSize,
    pub cause: StopCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum StopCause {
    /// Of the sketch. A guard against endless code panics too.
    PanicAtLine(usize),
    NeverEnds,
    Crash,
}

/// Why there is no mark. A file is named by its path in the download.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unmarked {
    // There is no sketch to mark.
    NoSketch {
        other_file: Option<String>,
    },
    OnlyTypedText,
    OnlyLink,
    #[serde(skip)]
    Unreadable(UnreadableFile),
    TooManyFiles {
        limit: usize,
    },
    TooManyBytes {
        limit: u64,
    },
    EmptySketch,
    NoSteps,

    // It is not clear which file, or which student, is meant.
    TwoSketches {
        first: String,
        second: String,
    },
    /// There is a sketch, but this file may hold the one that was meant.
    #[serde(skip)]
    SketchBesideUnreadable(UnreadableFile),
    NoName,
    /// The other submission is not named, since this student reads the reason too.
    SharedName(String),

    /// Its starter had these steps, and not those that are being marked.
    OtherStarter {
        steps: Vec<String>,
    },

    // It cannot be built.
    /// With the compiler's first error.
    DoesNotBuild(String),
    /// With the limit that the compiler went over.
    CompilerStopped(String),
    /// With the reason why the compiler gave no answer. Another run may get one.
    CompilerFailed(String),
    ReadsOtherFiles,

    /// This is no fault of the student's, so it stops the run.
    ComputerFault(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct UnreadableFile {
    pub path: String,
    pub defect: Defect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Defect {
    /// It is an archive of this kind, such as "RAR".
    OtherArchive(&'static str),
    /// It is a document of this kind, such as "RTF".
    NotPlainText(&'static str),
    TooLarge {
        limit: u64,
    },
    TooDeep,
    Link,
    NotAFile,
    /// In the words of the system, or of the reader of zips.
    Damaged(String),
}

/// What is said of one student's work. It changes no mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remark {
    // From the download.
    /// An earlier upload has another sketch.
    LatestIsMarked {
        versions: usize,
        path: String,
    },
    /// The same upload has this file too. That is no matter, since the marked one has full marks.
    OtherFileIsNotMarked {
        marked: String,
        other: String,
    },
    Copies(usize),
    HasExtraVersion,
    /// The name on the sketch's first line does not fit that of the submission.
    NamesSomeoneElse(String),

    // From the marker.
    NamesOutsideFile,
    Pasted(PasteDamage),
    /// With the first error. If `is_as_handed_in` is false, it may come from a refused file.
    DoesNotCompile {
        error: String,
        is_as_handed_in: bool,
    },
    NoRecursion,
    /// These fields and functions, such as `Game::is_valid`.
    NeedlesslyPublic(Vec<String>),
    FromChecks(#[serde(with = "stored::boxed_note")] Box<Note>),

    /// The game stops on its own size. There is no stop to tell of if it does not even start.
    GameHeldBack {
        is_extra: bool,
        stop: Option<GameStop>,
    },
    /// The game stops on other sizes, which its page therefore does not offer.
    SizesLeftOut {
        is_extra: bool,
        stops: Vec<GameStop>,
    },
    /// The reason is left out where another remark has given it.
    NoGamePage {
        is_extra: bool,
        reason: Option<Unmarked>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PasteDamage {
    WordProcessor,
    PastedTwice,
}
