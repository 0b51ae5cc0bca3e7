//! The folder of marks loses no edit and no student, and is replaced whole or not at all.

use crate::edits::Edit;
use crate::worksheets::with_half_marks;
use crate::{Scratch, real_sketch, root, run, succeed, zip};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use student_tools::files;
use teacher_tools::mark::folder::MarksFolder;
use teacher_tools::mark::output::OutputFiles;
use teacher_tools::mark::results::Student;

pub const DOE: &str = "doejane_12345_678901_main";
pub const LI: &str = "libo_LATE_77_678902_main";
const EARLIER_RELEASE: &str = "tests/data/e422546/marks";

/// A run that gives these students marks, and writes `text` into each of these files.
fn replace(folder: &Path, students: &[&str], paths: &[&str], text: &str) -> Result<(), String> {
    let mut students: Vec<Student> = students.iter().map(|name| with_half_marks(name)).collect();
    let files: OutputFiles = paths.iter().map(|path| (path.to_string(), text.into())).collect();
    let assignment = &crate::assignment(&["is_valid", "is_won"]);
    let folder = MarksFolder { path: folder, downloads: &["late.zip".into()], assignment };
    let last_run = folder.apply_edits(&mut students)?;
    folder.replace(&files, &students, last_run)?;
    Ok(())
}

/// Without the marker's own hidden files.
pub fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let with_bytes =
        |path: PathBuf| (path.strip_prefix(folder).unwrap().into(), fs::read(&path).unwrap());
    files::list(folder).unwrap().into_iter().map(with_bytes).collect()
}

pub fn text(folder: &Path, path: &str) -> String {
    fs::read_to_string(folder.join(path)).unwrap()
}

#[test]
fn a_run_replaces_all_of_the_last_and_nothing_of_the_teachers() {
    let scratch = Scratch::new("replaced");
    let first = ["marks.csv", "gradebook.csv", "gallery/index.html", "gallery/a.game.html"];
    replace(&scratch.0, &[DOE], &first, "first").unwrap();
    scratch.write("notes.txt", "mine");
    scratch.write("report.html", "mine");
    replace(&scratch.0, &[DOE, LI], &["marks.csv", "report.html"], "second").unwrap();
    let expected = [
        ("earlier-1/report.html", "mine"),
        ("marks.csv", "second"),
        ("notes.txt", "mine"),
        ("report.html", "second"),
    ];
    assert_eq!(
        contents(&scratch.0),
        expected.map(|(path, text)| (path.into(), text.into())).into()
    );
}

#[test]
fn an_edit_of_another_file_stops_the_run_until_that_has_another_name() {
    let paths = ["report.html", "gradebook.csv", "feedback.zip"];
    for path in paths {
        let scratch = Scratch::new("edited");
        replace(&scratch.0, &[DOE], &paths, "6").unwrap();
        scratch.write(path, "7");
        let before = contents(&scratch.0);
        let error = replace(&scratch.0, &[DOE], &paths, "5").unwrap_err();
        assert!(error.contains(&format!("Rename it to my-{path}")), "{error}");
        assert_eq!(contents(&scratch.0), before);
        fs::rename(scratch.0.join(path), scratch.0.join("mine")).unwrap();
        replace(&scratch.0, &[DOE], &paths, "5").unwrap();
        assert_eq!([text(&scratch.0, path), text(&scratch.0, "mine")], ["5", "7"]);
    }
}

#[test]
fn a_file_that_cannot_be_written_leaves_the_old_ones_and_a_retry_works() {
    let scratch = Scratch::new("unwritten");
    replace(&scratch.0, &[DOE], &["marks.csv", "report.html"], "old").unwrap();
    let before = contents(&scratch.0);
    let too_long = "z".repeat(300);
    let error = replace(&scratch.0, &[DOE], &["marks.csv", &too_long], "new").unwrap_err();
    assert!(error.ends_with("Nothing was changed."), "{error}");
    assert_eq!(contents(&scratch.0), before);
    replace(&scratch.0, &[DOE], &["marks.csv"], "new").unwrap();
    assert_eq!(text(&scratch.0, "marks.csv"), "new");
}

#[test]
fn a_run_that_was_killed_while_it_moved_the_files_is_undone_or_finished() {
    for (waiting, expected) in [("new", "old"), ("ready", "new")] {
        let scratch = Scratch::new("killed");
        replace(&scratch.0, &[DOE], &["marks.csv"], "new").unwrap();
        let new_record = text(&scratch.0, ".marking/record.json");
        replace(&scratch.0, &[DOE], &["marks.csv"], "old").unwrap();
        fs::remove_file(scratch.0.join("marks.csv")).unwrap();
        scratch.write(".marking/old/marks.csv", "old");
        scratch.write(&format!(".marking/{waiting}/marks.csv"), "new");
        scratch.write(&format!(".marking/{waiting}/.marking/record.json"), new_record);
        let assignment = &crate::assignment(&["is_won"]);
        let folder = MarksFolder { path: &scratch.0, downloads: &[], assignment };
        folder.require_replaceable(&[&with_half_marks(DOE).identity]).unwrap();
        assert_eq!(contents(&scratch.0), [("marks.csv".into(), expected.into())].into());
    }
}

pub fn earlier_releases_folder(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    for (path, bytes) in contents(&root().join(EARLIER_RELEASE)) {
        scratch.write(path.to_str().unwrap(), bytes);
    }
    scratch
}

#[test]
fn an_earlier_releases_folder_keeps_its_students_and_every_file() {
    let scratch = earlier_releases_folder("earlier");
    let before = contents(&scratch.0);
    let error = replace(&scratch.0, &[DOE], &["marks.csv"], "new").unwrap_err();
    assert!(error.contains(&format!("not in this download: {LI}.")), "{error}");
    replace(&scratch.0, &[DOE, LI], &["marks.csv"], "new").unwrap();
    assert_eq!(contents(&scratch.0.join("earlier-1")), before);
    assert_eq!(contents(&scratch.0).len(), before.len() + 1);
}

#[test]
#[ignore = "builds a class's sketches"]
fn late_students_join_the_class_beside_its_download() {
    let scratch = Scratch::new("late");
    let wrong = Edit("is_won", "", "false").apply(&real_sketch());
    scratch.write("class.zip", zip(&[("doe_1_7_main.rs", real_sketch().as_bytes())]));
    scratch.write("late.zip", zip(&[("roe_LATE_2_8_main.rs", wrong.as_bytes())]));
    let mark = |args: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mark"));
        command.current_dir(&scratch.0).args(args).args(["--steps", "is_won"]);
        command
    };
    succeed(&mut mark(&["class.zip"]));
    let (succeeded, printed) = run(&mut mark(&["late.zip", "--out", "class-marks"]));
    assert!(!succeeded && printed.contains("not in this download: doe."), "{printed}");
    assert!(printed.contains("class.zip late.zip --out class-marks"), "{printed}");
    succeed(&mut mark(&["class.zip", "late.zip"]));
    let gradebook = text(&scratch.0, "class-marks/gradebook.csv");
    assert_eq!(gradebook, "Student,ID,Section,Minesweeper\ndoe,1,,1\nroe,2,,0\n");
}
