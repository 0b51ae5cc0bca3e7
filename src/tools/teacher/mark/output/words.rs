//! Puts the results into words. Backticks mark code.

use super::alert::{Concern, Mismatch, UploadAlert};
use crate::mark::results::{BoardSize, GameStop, StopCause};
use crate::mark::results::{Defect, PasteDamage, Remark, Student, Unmarked, UnreadableFile};
use student_tools::checks;

/// "1", "2.5" or "85.71".
pub fn number(points: f64) -> String {
    // An empty sum is -0, which adding 0 turns into 0.
    ((points * 100.0).round() / 100.0 + 0.0).to_string()
}

/// A name or a note cannot move the cursor, or break a row.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Why there is no mark, if there is none, and then each remark.
pub fn notes(student: &Student) -> Vec<String> {
    let mut notes = Vec::new();
    if let Err(reason) = &student.marks {
        let start = if student.by_hand.is_some() { "Marked by hand" } else { "Not marked" };
        notes.push(format!("{start}. {}", unmarked(reason)));
    }
    notes.extend(student.remarks.iter().map(remark));
    notes
}

pub fn unmarked(reason: &Unmarked) -> String {
    match reason {
        Unmarked::NoSketch { other_file: None } => "It holds no .rs file.".into(),
        Unmarked::NoSketch { other_file: Some(name) } => {
            format!("It holds no .rs file, but it has {name}.")
        }
        Unmarked::OnlyTypedText => "Only typed text was handed in.".into(),
        Unmarked::OnlyLink => "Only a link was handed in.".into(),
        Unmarked::Unreadable(file) => unreadable(file),
        Unmarked::TooManyFiles { limit } => {
            format!("It is too large: it has more than {limit} files.")
        }
        Unmarked::TooManyBytes { limit } => {
            format!("It is too large: its code and assets are over {}.", size(*limit))
        }
        Unmarked::EmptySketch => "The sketch is an empty file.".into(),
        Unmarked::NoSteps => "The sketch has none of the functions of the assignment.".into(),
        Unmarked::TwoSketches { first, second } => {
            format!("It holds two different sketches, {first} and {second}. Keep one.")
        }
        Unmarked::SketchBesideUnreadable(file) => format!(
            "It has a sketch, but another file may hold the one that was meant. {}",
            unreadable(file)
        ),
        Unmarked::NoName => {
            "Neither the file's name nor the sketch's first line says whose it is. \
                             Name the file after its student."
                .into()
        }
        Unmarked::SharedName(name) => format!(
            "Another submission has the name {name} too. If they are two students, name each file \
             after its own. If they are one, delete the earlier file."
        ),
        Unmarked::OtherStarter { steps } => format!(
            "It seems to be from a starter with other steps. Mark it apart, with `--steps {}`.",
            steps.join(",")
        ),
        Unmarked::DoesNotBuild(error) => format!("It cannot be built with the checks. {error}"),
        Unmarked::ReadsOtherFiles => {
            "It makes the compiler read a file that was not handed in.".into()
        }
        Unmarked::CompilerStopped(sentence)
        | Unmarked::CompilerFailed(sentence)
        | Unmarked::ComputerFault(sentence) => sentence.clone(),
    }
}

fn unreadable(UnreadableFile { path, defect }: &UnreadableFile) -> String {
    match defect {
        Defect::OtherArchive(kind) => {
            format!("{path} is a {kind} archive, and only a zip can be read. Unpack it.")
        }
        Defect::NotPlainText(kind) => {
            format!("{path} is not plain text, but {kind}. Save its code as plain text.")
        }
        Defect::TooLarge { limit } => format!("{path} is too large: over {}.", size(*limit)),
        Defect::TooDeep => format!("{path} is inside too many other zips."),
        Defect::Link => format!("{path} is a link, which is not followed."),
        Defect::NotAFile => format!("{path} is neither a file nor a folder."),
        Defect::Damaged(error) => format!("Cannot read {path}, which may be damaged: {error}."),
    }
}

fn size(bytes: u64) -> String {
    if bytes < 1_000_000 {
        format!("{} kB", bytes / 1000)
    } else {
        format!("{} MB", bytes / 1_000_000)
    }
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::LatestIsMarked { versions, path } => {
            format!("It holds {versions} versions. The latest is marked: {path}.")
        }
        Remark::OtherFileIsNotMarked { marked, other } => {
            format!("{marked} is marked, and not {other}.")
        }
        Remark::Copies(count) => format!("It holds {count} copies of the same sketch."),
        Remark::HasExtraVersion => {
            "The hand-in has an extra version too, which is not marked.".into()
        }
        Remark::NamesSomeoneElse(name) => {
            format!("The sketch's first line has another name than the hand-in: {name}.")
        }
        Remark::NamesOutsideFile => {
            "It names a file outside the hand-in, which is not read.".into()
        }
        Remark::Pasted(damage) => {
            let cause = match damage {
                PasteDamage::WordProcessor => "It has spaces or quotes from a word processor.",
                PasteDamage::PastedTwice => "Some of the code is there twice.",
            };
            format!("It does not compile as handed in. {cause}")
        }
        Remark::DoesNotCompile { error, is_as_handed_in } => {
            let place = if *is_as_handed_in { "as handed in" } else { "here" };
            format!("It does not compile {place}. {}.", error.trim_end_matches('.'))
        }
        Remark::NoRecursion => "`mouse_pressed` works, but has no recursion.".into(),
        Remark::NeedlesslyPublic(members) => format!(
            "Nothing outside main.rs uses `{}`, so the `pub` can go.",
            members.join("` or `")
        ),
        Remark::FromChecks(note) => checks::words::note(note),
        Remark::GameHeldBack { is_extra, stop } => {
            let subject = if *is_extra { "The extra game" } else { "The game" };
            format!("{subject} is held back from the gallery. {}", why_held_back(*stop))
        }
        Remark::SizesLeftOut { is_extra, stops } => {
            let subject = if *is_extra { "the extra game" } else { "the game" };
            let size = |stop: &GameStop| format!("{} by {}", stop.size.rows, stop.size.cols);
            let sizes: Vec<String> = stops.iter().map(size).collect();
            format!(
                "In the gallery, {subject} offers fewer sizes. It stops on {}.",
                sizes.join(", ")
            )
        }
        Remark::NoGamePage { is_extra, reason } => {
            let subject = if *is_extra { "The extra one" } else { "It" };
            match reason {
                None => format!("{subject} has no page in the gallery."),
                Some(Unmarked::DoesNotBuild(error)) => format!("{subject} has no page. {error}"),
                Some(reason) => format!("{subject} has no page. {}", unmarked(reason)),
            }
        }
    }
}

fn why_held_back(stop: Option<GameStop>) -> String {
    match stop {
        Some(stop) => format!("It {}.", game_stop(stop)),
        None => "It does not start.".into(),
    }
}

fn game_stop(GameStop { size, cause }: GameStop) -> String {
    let BoardSize { rows, cols, .. } = size;
    match cause {
        StopCause::PanicAtLine(line) => format!("stops at line {line} on {rows} by {cols}"),
        StopCause::NeverEnds => format!("runs for ever on {rows} by {cols}"),
        StopCause::Crash => format!("crashes on {rows} by {cols}"),
    }
}

pub fn alert(UploadAlert { submission, concern }: &UploadAlert) -> String {
    match concern {
        Concern::NotMarked(reason) => format!("No mark for {submission}. {}", unmarked(reason)),
        Concern::GameHeldBack { is_extra, stop } => {
            let game = if *is_extra { "extra game" } else { "game" };
            format!("The {game} of {submission} is not in the gallery. {}", why_held_back(*stop))
        }
        Concern::EarlierVersion => {
            format!(
                "Look at {submission}. It lost marks, and an earlier version was handed in too."
            )
        }
        Concern::NamesSomeoneElse(name) => {
            format!("Look at {submission}. Its first line names {name}.")
        }
        Concern::NotInUpload(cause) => {
            format!("Enter the mark of {submission} by hand: {}.", mismatch(*cause))
        }
        Concern::HandedInAgain => format!(
            "Look at {submission}. It was handed in again after your edit in marks.csv, which \
             still counts."
        ),
        Concern::GuessedEdit => format!(
            "Look at {submission}. marks.csv had other marks than the checks give, and those \
             still count. Empty a cell to get the checks' mark."
        ),
        Concern::AboveMaximum => {
            format!("{submission} has more than Moodle's maximum, and gets that maximum there.")
        }
        Concern::PageNotDelivered => {
            format!("The site cannot deliver the page for {submission}: send it yourself.")
        }
    }
}

fn mismatch(mismatch: Mismatch) -> &'static str {
    match mismatch {
        Mismatch::Anonymous => "it is anonymous",
        Mismatch::NoCanvasId => "its name has no Canvas id",
        Mismatch::SharedId => "another name has the same id",
        Mismatch::NoMoodleNumber => "its name has no number from Moodle",
        Mismatch::NoRow => "no row of the worksheet has that number",
        Mismatch::RowHasOtherName => "the worksheet's row with that number has another name",
        Mismatch::SeveralRows => "several rows of the worksheet have that number",
        Mismatch::SharedRow => "another submission fits the same row of the worksheet",
    }
}
