//! The teacher's edits in marks.csv reach every file, and stay.

use crate::Scratch;
use crate::marks_folder::{DOE, LI, contents, earlier_releases_folder, text};
use std::io::Cursor;
use std::path::Path;
use student_tools::checks::Failure;
use teacher_tools::assignment::Assignment;
use teacher_tools::mark::download::site;
use teacher_tools::mark::folder::MarksFolder;
use teacher_tools::mark::output::{Outputs, words};
use teacher_tools::mark::results::{Identity, Marks, StepMark, Student, Unmarked};

const HEADINGS: &str = "name,is_valid,is_won,total,student,id,late,note,extra,comment";

fn student(file: &str, passes: Option<[bool; 2]>) -> Student {
    let owner = site::read(file, false).owner;
    let identity = Identity {
        submission: file.trim_end_matches(".rs").into(),
        name: owner.person.clone(),
        version: file.into(),
        owner,
        is_nameless: false,
    };
    let Some(passes) = passes else { return Student::new(identity, Err(Unmarked::OnlyTypedText)) };
    let mut marks = Marks::default();
    for (step, has_passed) in ["is_valid", "is_won"].into_iter().zip(passes) {
        let failure = if has_passed { None } else { Some(Failure::not_built("No.".into())) };
        marks.steps.push(StepMark { step: step.into(), worth: 1.0, failure, ..Default::default() });
    }
    Student::new(identity, Ok(marks))
}

/// That of the earlier release's folder.
fn class() -> Vec<Student> {
    vec![
        student(&format!("{DOE}.rs"), Some([true, true])),
        student(&format!("{LI}.rs"), Some([false, true])),
        student("roe_5_text.html", None),
    ]
}

/// All of a run but the checks. Returns its alerts.
fn run(path: &Path, mut students: Vec<Student>) -> Result<String, String> {
    let assignment = &Assignment { out_of: 2.0, ..crate::assignment(&["is_valid", "is_won"]) };
    let folder = MarksFolder { path, downloads: &[], assignment };
    let last_run = folder.apply_edits(&mut students)?;
    let outputs = Outputs::new(&students, assignment, None, false)?;
    folder.replace(&outputs.files, &students, last_run)?;
    Ok(outputs.alerts.iter().map(words::alert).collect())
}

fn marked(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    run(&scratch.0, class()).unwrap();
    scratch
}

#[track_caller]
fn edit(scratch: &Scratch, old: &str, new: &str) {
    let before = text(&scratch.0, "marks.csv");
    assert!(before.contains(old), "{before}");
    scratch.write("marks.csv", before.replacen(old, new, 1));
}

/// As the gradebook has them.
fn totals(scratch: &Scratch) -> Vec<String> {
    let gradebook = text(&scratch.0, "gradebook.csv");
    gradebook.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().into()).collect()
}

#[test]
fn edits_reach_every_file_and_stay_until_they_are_taken_back() {
    let scratch = marked("edits-stay");
    edit(&scratch, "0,1,1,libo,77,yes,,,", "0.5,1,1,libo,77,yes,,0.25,\"=1+1 <b>\nWell done\"");
    run(&scratch.0, class()).unwrap();
    let after = contents(&scratch.0);
    let row = "0.5,1,1.75,libo,77,yes,,0.25,\"'=1+1 <b>\nWell done\"\n";
    assert!(text(&scratch.0, "marks.csv").contains(row));
    assert_eq!(totals(&scratch), ["2", "1.75"]);
    assert!(text(&scratch.0, "report.html").contains("1.75"));
    let mut zip = zip::ZipArchive::new(Cursor::new(&after[Path::new("feedback.zip")])).unwrap();
    let feedback = std::io::read_to_string(zip.by_name("libo_77_678902_main.rs").unwrap()).unwrap();
    for words in ["1.75 of 2", "says: =1+1 <b>\n//>     Well done", "0.5 of 1, from your teacher"] {
        assert!(feedback.contains(words), "{feedback}");
    }

    assert!(!run(&scratch.0, class()).unwrap().contains("again"));
    std::fs::remove_file(scratch.0.join("marks.csv")).unwrap();
    run(&scratch.0, class()).unwrap();
    assert_eq!(contents(&scratch.0), after);
    edit(&scratch, "0.5,1,1.75,libo,77,yes,,0.25", ",1,1.75,libo,77,yes,,");
    run(&scratch.0, class()).unwrap();
    assert_eq!(totals(&scratch), ["2", "1"]);
}

#[test]
fn an_edit_outlasts_a_new_upload_and_the_last_lines_say_so() {
    let scratch = marked("edits-again");
    edit(&scratch, "main,0,1", "main,0.5,1");
    let later = || {
        let mut class = class();
        class[0] = student("doejane_12345_999998_main.rs", Some([true, false]));
        class[1] = student("libo_77_999999_main.rs", Some([true, false]));
        class
    };
    for _ in 0..2 {
        let alerts = run(&scratch.0, later()).unwrap();
        assert!(alerts.contains("libo_77_999999_main. It was handed in again"), "{alerts}");
        assert!(!alerts.contains("doejane"), "{alerts}");
        assert_eq!(totals(&scratch), ["1", "0.5"]);
    }
    edit(&scratch, "main,0.5,0", "main,0.75,0");
    assert!(!run(&scratch.0, later()).unwrap().contains("again"));
}

#[test]
fn a_correction_is_no_mark_for_work_that_can_no_longer_be_marked() {
    let scratch = marked("edits-wait");
    edit(&scratch, "main,0,1", "main,0.5,1");
    let unreadable = || {
        let mut class = class();
        class[1] = student("libo_77_999999_main.rar", None);
        class
    };
    run(&scratch.0, unreadable()).unwrap();
    edit(&scratch, "main,1,1", "main,0.75,1");
    let alerts = run(&scratch.0, unreadable()).unwrap();
    assert!(alerts.contains("No mark for libo"), "{alerts}");
    assert_eq!(totals(&scratch), ["1.75"]);
    run(&scratch.0, class()).unwrap();
    assert_eq!(totals(&scratch), ["1.75", "1.5"]);
}

#[test]
fn the_marks_of_an_earlier_run_do_not_pass_for_edits() {
    let scratch = marked("edits-stale");
    let still_open = text(&scratch.0, "marks.csv");
    let mended = || {
        let mut class = class();
        class[1] = student("libo_77_999999_main.rs", Some([true, true]));
        class
    };
    run(&scratch.0, mended()).unwrap();
    scratch.write("marks.csv", still_open);
    assert!(run(&scratch.0, mended()).unwrap_err().contains("from an earlier run"));
    edit(&scratch, "main,0,1,1", "main,,,");
    run(&scratch.0, mended()).unwrap();
    assert_eq!(totals(&scratch), ["2", "2"]);
}

#[test]
fn earlier_marks_are_noticed_also_if_the_total_has_stayed_the_same() {
    let scratch = marked("edits-stale-same-total");
    let still_open = text(&scratch.0, "marks.csv");
    let swapped = || {
        let mut class = class();
        class[1] = student("libo_77_999999_main.rs", Some([true, false]));
        class
    };
    run(&scratch.0, swapped()).unwrap();
    edit(&scratch, "main,1,0,1", "main,1,0.5,1");
    run(&scratch.0, swapped()).unwrap();
    assert_eq!(totals(&scratch), ["2", "1.5"]);

    edit(&scratch, "main,1,0.5,1.5", "main,1,,");
    run(&scratch.0, swapped()).unwrap();
    scratch.write("marks.csv", still_open);
    assert!(run(&scratch.0, swapped()).unwrap_err().contains("from an earlier run"));
}

#[test]
fn work_that_has_no_mark_can_be_marked_by_hand() {
    let scratch = marked("edits-by-hand");
    edit(&scratch, "html,,,", "html,1,,");
    for _ in 0..2 {
        assert!(!run(&scratch.0, class()).unwrap().contains("No mark"));
        assert_eq!(totals(&scratch), ["2", "1", "1"]);
        assert!(text(&scratch.0, "marks.csv").contains("html,1,,1,roe,5,,Marked by hand."));
    }
    let error = run(&scratch.0, class().into_iter().take(2).collect()).unwrap_err();
    assert!(error.contains("not in this download: roe."), "{error}");
}

#[test]
fn it_reads_as_a_spreadsheet_saves_it() {
    let saved = format!(
        "Period;Comment;Extra;Name;is_won;is_valid;total\r\n\
         3;Très bien, mais répète la dernière étape;−2,5E-01;{LI};1;0,50;1\r\n\
         ;;;;;;\r\n\
         4;;;{DOE};1,00;1;2\r\n"
    );
    let wide: Vec<u8> = format!("\u{feff}{}", saved.replace(';', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let western = encoding_rs::WINDOWS_1252.encode(&saved.replace('−', "-")).0.into_owned();
    for bytes in [saved.into_bytes(), wide, western] {
        let scratch = marked("edits-saved");
        scratch.write("marks.csv", bytes);
        run(&scratch.0, class()).unwrap();
        let after = text(&scratch.0, "marks.csv");
        assert!(after.starts_with(&format!("\u{feff}{HEADINGS},Period\n")), "{after}");
        let row = "0.5,1,1.25,libo,77,yes,,-0.25,\"Très bien, mais répète la dernière étape\",3\n";
        assert!(after.contains(row), "{after}");
        assert!(!scratch.0.join("earlier-1").exists());
    }
}

#[test]
fn other_text_of_the_teachers_is_kept_in_a_copy() {
    for (old, new) in [("yes,,", "yes,Ask her,"), (",libo,", ",Bo Li,"), ("77,yes", "77,excused")] {
        let scratch = marked("edits-note");
        edit(&scratch, old, new);
        run(&scratch.0, class()).unwrap();
        assert!(text(&scratch.0, "earlier-1/marks.csv").contains(new));
    }
}

#[test]
fn a_cell_that_cannot_be_used_is_named_and_nothing_is_written() {
    for (old, new, words) in [
        (
            "main,0,1",
            "main,half,1",
            "Cell B3, the is_valid of libo_LATE_77_678902_main, has \"half\"",
        ),
        ("main,0,1", "main,0,5", "Cell C3"),
        ("main,0,1", "main,NaN,1", "Write a number"),
        ("main,0,1,1", "main,0,1,1.5", "put 0.5 in the column extra"),
        ("yes,,,", "yes,,1/2,", "Cell I3"),
        ("yes,,,", "yes,,,#NAME?", "took it for a formula"),
        ("comment\n", "comment\nzed,1,1,2\n", "Cell A2"),
        ("comment\n", "comment\nroe_5_text.html\n", "Row 2 is that student's too"),
        ("is_won,", "won,", "no column headed is_won"),
        ("late,", "extra,", "two columns headed extra"),
        ("name,", "PK,", "no row with the headings"),
    ] {
        let scratch = marked("edits-bad");
        edit(&scratch, old, new);
        let before = contents(&scratch.0);
        let error = run(&scratch.0, class()).unwrap_err();
        assert!(error.contains(words), "{error}");
        assert_eq!(contents(&scratch.0), before);
    }
}

#[test]
fn an_edit_in_an_earlier_releases_folder_carries_through() {
    for (old, new, expected) in [
        ("main,0,1,1", "main,0.5,1,1", &["2", "1.5"][..]),
        ("main,0,1,1", "main,0.5,1,1.5", &["2", "1.5"]),
        ("main,0,1,1", "main,0,1,2", &["2", "2"]),
        ("html,0,0,0", "html,0,0,2", &["2", "1", "2"]),
        ("html,0,0,0", "html,0,1,0", &["2", "1", "1"]),
        (",", ";", &["2", "1"]),
    ] {
        let scratch = earlier_releases_folder("edits-earlier");
        scratch.write("marks.csv", text(&scratch.0, "marks.csv").replace(old, new));
        let before = contents(&scratch.0);
        for _ in 0..2 {
            assert!(!run(&scratch.0, class()).unwrap().contains("Look at"));
            assert_eq!(totals(&scratch), expected, "{new}");
        }
        assert_eq!(contents(&scratch.0.join("earlier-1")), before);
    }
}

#[test]
fn an_earlier_releases_own_marks_are_no_edits_and_its_gradebook_must_agree() {
    let scratch = earlier_releases_folder("edits-gradebook");
    scratch.write("gradebook.csv", text(&scratch.0, "gradebook.csv").replace("77,,1", "77,,2"));
    assert!(run(&scratch.0, class()).unwrap_err().contains("gradebook.csv has been edited"));
    edit(&scratch, "main,0,1,1", "main,1,1,2");
    let mut class = class();
    class[0] = student(&format!("{DOE}.rs"), Some([false, false]));
    run(&scratch.0, class).unwrap();
    assert_eq!(totals(&scratch), ["0", "2"]);
}

#[test]
fn a_copy_that_has_lost_its_record_keeps_the_edits() {
    let scratch = marked("edits-copy");
    edit(&scratch, "0,1,1,libo,77,yes,,,", "0.5,1,1,libo,77,yes,,1,Good");
    run(&scratch.0, class()).unwrap();
    let before = text(&scratch.0, "marks.csv");
    std::fs::remove_dir_all(scratch.0.join(".marking")).unwrap();
    let alerts = run(&scratch.0, class()).unwrap();
    assert!(alerts.contains(&format!("Look at {LI}")) && !alerts.contains(DOE), "{alerts}");
    assert_eq!(text(&scratch.0, "marks.csv"), before);
}
