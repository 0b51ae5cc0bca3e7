//! What course sites deliver, and what they take back.

use crate::edits::Edit;
use crate::handins::open;
use crate::marking::{command, marked};
use crate::{Scratch, real_sketch, succeed, zip};
use std::fs::{self, File};
use std::io::{Cursor, Read};
use std::path::PathBuf;
use teacher_tools::mark::download::site;
use teacher_tools::mark::output::words;
use teacher_tools::mark::results::Remark;

/// Each file's text is a sketch that says its own path. It is the same as a zip and as a folder.
/// A student is "name | id | late | the path of their sketch, and its other files".
#[track_caller]
fn students(paths: &[&str]) -> Vec<String> {
    let scratch = Scratch::new(&format!("site-{}", std::panic::Location::caller().line()));
    let texts: Vec<_> =
        paths.iter().map(|path| path.split_once(" by ").unwrap_or((path, ""))).collect();
    let texts: Vec<_> = (texts.into_iter())
        .map(|(path, name)| (path, format!("//! Your name: {name}\nimpl MSButton {{}}\n{path}")))
        .collect();
    texts.iter().for_each(|(path, text)| scratch.write(&format!("class/{path}"), text));
    scratch.write(
        "class.zip",
        zip(&texts.iter().map(|(path, text)| (*path, text.as_bytes())).collect::<Vec<_>>()),
    );
    let [folder, zipped] = ["class", "class.zip"].map(|name| describe(&[scratch.0.join(name)]));
    assert_eq!(folder, zipped);
    folder
}

fn describe(downloads: &[PathBuf]) -> Vec<String> {
    let download = open(downloads).unwrap();
    let mut lines = Vec::new();
    for submission in download.submissions {
        let work = match submission.handin {
            Err(reason) => words::unmarked(&reason),
            Ok(handin) => {
                let paths = handin.work.files.keys().map(|path| format!(" + {}", path.display()));
                let paths = paths.collect::<String>().replace('\\', "/");
                handin.work.code.lines().last().unwrap().to_string() + &paths
            }
        };
        let owner = submission.identity.owner;
        lines.push(format!("{} | {} | {} | {work}", owner.person, owner.id, owner.is_late));
    }
    lines.extend(download.skipped.iter().map(|name| format!("not {name}")));
    lines
}

#[test]
fn canvas_has_an_entry_for_each_file() {
    let found = students(&[
        "doejane_12345_678901_main.rs",
        "doejane_12345_678950_main-1.rs",
        "doejane_12345_678951_bo\u{308}mb-1.png",
        "doejane_12345_text.html",
        "doejane_999_7_main.rs",
        "de_la_cruzjosé_LATE_77_88_my_game_2.rs",
        "roe_LATE_5_link.html",
        "LATE_anon_a1B2c_91_main.rs",
        "anon_zZ9yx_92_main.rs",
        "notes.docx",
    ]);
    let expected = [
        "anon | zZ9yx | false | anon_zZ9yx_92_main.rs",
        "de_la_cruzjosé | 77 | true | de_la_cruzjosé_LATE_77_88_my_game_2.rs",
        "doejane | 12345 | false | doejane_12345_678950_main-1.rs + assets/bömb-1.png + assets/bömb.png",
        "doejane | 999 | false | doejane_999_7_main.rs",
        "anon | a1B2c | true | LATE_anon_a1B2c_91_main.rs",
        "roe | 5 | true | Only a link was handed in.",
        "not notes.docx",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_number_in_a_groups_name_or_in_a_files_own_is_no_id() {
    for (name, person, id, feedback) in [
        ("team_1_12345_678901_main.rs", "team_1", "12345", "team1_12345_678901_main.rs"),
        ("team_1_LATE_7_8_main.rs", "team_1", "7", "team1_7_8_main.rs"),
        ("period_2_b_3_77_88_main.rs", "period_2_b_3", "77", "period2b3_77_88_main.rs"),
        ("1_77_88_main.rs", "1", "77", "group1_77_88_main.rs"),
        ("doe_12345_678901_2_main.rs", "doe", "12345", "doe_12345_678901_main.rs"),
        ("team_1_12345_text.html", "team_1", "12345", "team1_12345_0_main.rs"),
        ("doe_12345_678901_text.html", "doe", "12345", "doe_12345_678901_main.rs"),
    ] {
        let owner = site::read(name, false).owner;
        assert_eq!([owner.person.as_str(), &owner.id], [person, id], "{name}");
        assert_eq!(site::canvas_feedback_name(&owner, "main.rs"), feedback);
    }
}

#[test]
fn typed_text_is_called_that() {
    let found = students(&["Bo_7_assignsubmission_onlinetext/onlinetext.html", "roe_5_text.html"]);
    let expected = ["Bo | 7", "roe | 5"]
        .map(|owner| format!("{owner} | false | Only typed text was handed in."));
    assert_eq!(found, expected);
}

#[test]
fn the_note_names_the_version_that_is_marked_as_the_download_does() {
    for (number, (earlier, latest, inside)) in [
        ("doe_1_7_main.rs", "doe_1_8_main.rs", ""),
        ("doe_1_7_main.rs", "doe_1_8_main_fixed.rs", ""),
        ("doe_1_7_main.rs.txt", "doe_1_8_main.rs-1.txt", ""),
        ("doe_1_7_main-1.rs", "doe_1_8_game.zip", "/minesweeper.rs"),
        ("cy/main.rs", "cy/main (1).rs", ""),
        ("doe_1_7_main.rs", "doe_1_8_game.zip", "/src/main.rs"),
    ]
    .into_iter()
    .enumerate()
    {
        let scratch = Scratch::new(&format!("versions-{number}"));
        let sketch = b"impl MSButton {}";
        scratch.write(earlier, [&sketch[..], b" // Earlier"].concat());
        scratch.write(
            latest,
            if inside.is_empty() { sketch.into() } else { zip(&[(inside, sketch)]) },
        );
        let mut download = open(std::slice::from_ref(&scratch.0)).unwrap();
        let handin = download.submissions.remove(0).handin.unwrap();
        assert_eq!(handin.work.code.as_bytes(), sketch);
        let notes: Vec<String> = handin.remarks.iter().map(words::remark).collect();
        assert_eq!(
            notes,
            [format!("It holds 2 versions. The latest is marked: {latest}{inside}.")]
        );
    }
}

#[test]
fn a_later_upload_that_cannot_be_read_leaves_no_mark_but_an_earlier_one_is_no_matter() {
    let found = students(&["a_1_7_main.rs", "a_1_8_game.7z", "b_2_7_game.rar", "b_2_8_main.rs"]);
    assert!(
        found[0].contains("may hold the one that was meant. a_1_8_game.7z is a 7z"),
        "{found:?}"
    );
    assert_eq!(found[1], "b | 2 | false | b_2_8_main.rs");
}

#[test]
fn a_first_line_never_gives_a_canvas_row_the_name_of_another_student() {
    let scratch = Scratch::new("first-lines");
    for (file, name) in [("doejane_1", "Jane Doe"), ("libo_2", "Bo Lí"), ("roeann_3", "Bo Lee")] {
        let sketch = format!("//! Your name: {name}\nimpl MSButton {{}}");
        scratch.write(&format!("{file}_9_main.rs"), sketch);
    }
    scratch.write("zed_4_9_main.rs", "//! Your name: Jane Doe\nimpl MSButton {}");
    let submissions = open(std::slice::from_ref(&scratch.0)).unwrap().submissions;
    let names: Vec<&str> = submissions.iter().map(|one| one.identity.name.as_str()).collect();
    assert_eq!(names, ["doejane", "Bo Lí", "roeann", "zed"]);
    let remarks: Vec<_> = submissions.into_iter().map(|one| one.handin.unwrap().remarks).collect();
    let names = |name: &str| vec![Remark::NamesSomeoneElse(name.into())];
    assert_eq!(remarks, [vec![], vec![], names("Bo Lee"), names("Jane Doe")]);
}

#[test]
fn several_downloads_are_one_class() {
    let scratch = Scratch::new("downloads");
    for (path, name, last_line) in [
        ("early/doe_1_9_main.rs", "", "Canvas's later"),
        ("late/doe_1_8_main.rs", "", "Canvas's earlier"),
        ("early/Bo_7_assignsubmission_file/main.rs", "", "first"),
        ("late/Bo_7_assignsubmission_file/final.rs", "", "second"),
        ("early/main.rs", "Ann Lee", "Ann's"),
        ("late/main.rs", "Cy Dee", "Cy's"),
        ("late/main(1).rs", "Ann Lee", "Ann's"),
    ] {
        scratch.write(path, format!("//! Your name: {name}\nimpl MSButton {{}}\n{last_line}"));
    }
    let expected = [
        "Bo | 7 | false | second",
        "doe | 1 | false | Canvas's later",
        "main |  | false | Ann's",
        "main from late |  | false | Cy's",
    ];
    assert_eq!(describe(&["early", "late"].map(|name| scratch.0.join(name))), expected);
}

#[test]
fn moodle_has_three_layouts() {
    for way in ["file/", "file_/", "file_"] {
        let [sketch, picture] = ["main.rs", "cat.png"]
            .map(|file| format!("Jane Doe_4711_assignsubmission_{way}{file}"));
        let text = "Jane Doe_4711_assignsubmission_onlinetext/onlinetext.html";
        let blind = "Participant_12_assignsubmission_file/src/main.rs";
        let expected = [
            format!("Jane Doe | 4711 | false | {sketch} + assets/cat.png"),
            format!("Participant | 12 | false | {blind}"),
        ];
        assert_eq!(students(&[&sketch, &picture, text, blind]), expected);
    }
}

#[test]
fn in_teams_the_latest_version_counts() {
    let found = students(&[
        "Class 9/Submitted files/Ann Lee/Mines/Version 2/main.rs",
        "Class 9/Submitted files/Ann Lee/Mines/Version 2/cat.png",
        "Class 9/Submitted files/Ann Lee/Mines/Version 10/final.rs",
        "Class 9/Working files/Bo/Mines/main.rs",
    ]);
    let latest = "Class 9/Submitted files/Ann Lee/Mines/Version 10/final.rs";
    assert_eq!(found, [format!("Ann Lee |  | false | {latest} + assets/cat.png")]);
}

#[test]
fn files_without_a_name_are_never_joined_and_are_marked_only_if_their_student_is_clear() {
    let found = students(&[
        "main.rs by Ann Lee",
        "main(1).rs by Bo",
        "main(2).rs by ann  lee",
        "main(3).rs",
        "cat.png",
    ]);
    let starts = [
        "main |  | false | Another submission has the name Ann Lee too.",
        "main(1) |  | false | main(1).rs",
        "main(2) |  | false | Another submission has the name ann lee too.",
        "main(3) |  | false | Neither the file's name nor",
        "not cat.png",
    ];
    assert_eq!(found.len(), starts.len());
    for (line, start) in found.iter().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn clones_and_names_of_the_teachers_own() {
    let found =
        students(&["cs1-mines-ann/src/main.rs", "cs1-mines-bo-b/src/main.rs", "scores.csv"]);
    let names: Vec<_> = found.iter().map(|line| line.split(" |").next().unwrap()).collect();
    assert_eq!(names, ["ann", "bo-b", "not scores.csv"]);
    let found = students(&[
        "ann_2024_05_a.rs",
        "Bo.rs",
        "bo.png",
        "cy/main.rs",
        "cy/main (1).rs",
        "s-1.rs",
        "s-2.rs",
    ]);
    let expected = [
        "ann_2024_05_a |  | false | ann_2024_05_a.rs",
        "Bo |  | false | Bo.rs + assets/bo.png",
        "cy |  | false | cy/main (1).rs",
        "s-1 |  | false | s-1.rs",
        "s-2 |  | false | s-2.rs",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_zip_may_have_a_folder_around_the_class_and_utf8_names_that_it_does_not_declare() {
    let scratch = Scratch::new("wrapped");
    let files: [(&str, &[u8]); 2] = [("Period 3/Zo__.rs", b"a"), ("Period 3/b/main.rs", b"b")];
    let mut bytes = zip(&files);
    while let Some(at) = bytes.windows(4).position(|window| window == b"Zo__") {
        bytes[at..at + 4].copy_from_slice("Zoë".as_bytes());
    }
    scratch.write("class.zip", bytes);
    assert_eq!(
        describe(&[scratch.0.join("class.zip")]),
        ["b |  | false | b", "Zoë |  | false | a"]
    );
    scratch.write("one.zip", zip(&[("src/main.rs", b"")]));
    scratch.write("cut.zip", "PK");
    for (name, words) in [("one.zip", "is one project"), ("cut.zip", "nor a whole zip")] {
        assert!(open(&[scratch.0.join(name)]).err().unwrap().contains(words));
    }
}

#[test]
#[ignore = "builds a class's sketches"]
fn the_marks_and_each_page_go_back_to_their_own_student() {
    let scratch = Scratch::new("round");
    let real = real_sketch();
    let named = format!(
        "//! Your name: Jane <Doe>\n{}",
        Edit("is_won", "", "false /* jane's */").apply(&real)
    );
    scratch.write(
        "class",
        zip(&[
            ("doejane_LATE_12345_678900_main.rs", real.as_bytes()),
            ("doejane_LATE_12345_678901_main.rs", named.as_bytes()),
            ("doejane_LATE_12345_678902_cat.png", b""),
            ("roe_5_text.html", b""),
            ("zed_6_9_game.zip", &zip(&[("src/main.rs", real.as_bytes())])),
            ("Bo Li_4711_assignsubmission_file/main.rs", real.as_bytes()),
            ("Cy_12_assignsubmission_file_/main.rs", b""),
        ]),
    );
    scratch.write(
        "sheet.csv",
        "Identifier,Full name,Grade,Maximum,a,b\nParticipant 4711,Bo Li,,10.00,-,\n",
    );
    let mut mark = command(&scratch, &["--steps", "is_valid,is_won", "--worksheet"]);
    let printed = succeed(mark.arg(scratch.0.join("sheet.csv")));
    let rows = marked(&scratch).rows;
    let jane: Vec<_> = rows[3].iter().take(7).collect();
    assert_eq!(
        jane,
        ["doejane_LATE_12345_678901_main", "1", "0", "1", "Jane <Doe>", "12345", "yes"]
    );
    assert!(rows[4].iter().take(4).eq(["roe_5_text.html", "", "", ""]));
    let text = |name: &str| fs::read_to_string(scratch.0.join("out").join(name)).unwrap();
    assert_eq!(
        text("gradebook.csv"),
        "Student,ID,Section,Minesweeper\ndoejane,12345,,1\nzed,6,,2\n"
    );
    assert!(text("filled-worksheet.csv").ends_with("\nParticipant 4711,Bo Li,10.00,10.00,-,\n"));
    assert!(printed.contains("Look at doejane_LATE_12345_678901_main. It lost marks"), "{printed}");
    for words in ["No mark for roe_5_text.html. Only typed", "cannot deliver the page for roe"] {
        assert!(printed.contains(words), "{printed}");
    }

    let mut pages =
        zip::ZipArchive::new(File::open(scratch.0.join("out/feedback.zip")).unwrap()).unwrap();
    let owners = [
        ("Bo Li_4711_assignsubmission_file/feedback.html", "Bo Li"),
        ("Cy_12_assignsubmission_file_/feedback.html", ">Cy<"),
        ("doejane_12345_678901_main.rs", "jane's"),
        ("roe 5 text.html.html", ">roe<"),
    ];
    assert_eq!(pages.len(), owners.len() + 1);
    let mut inner = Vec::new();
    pages.by_name("zed_6_9_feedback.zip").unwrap().read_to_end(&mut inner).unwrap();
    let mut inner = zip::ZipArchive::new(Cursor::new(inner)).unwrap();
    assert!(inner.by_name("feedback.html").is_ok() && inner.by_name("main.rs").is_ok());

    let sketch = std::io::read_to_string(pages.by_name(owners[2].0).unwrap()).unwrap();
    let own_lines = sketch.lines().filter(|line| !line.trim_start().starts_with("//>"));
    assert!(own_lines.eq(named.lines()) && sketch.starts_with("//! Your name"));
    let (_, of_step) = sketch.split_once("    //> is_won: 0 of 1\n    //> Tried: ").unwrap();
    let next_code = of_step.lines().skip(1).find(|line| !line.trim_start().starts_with("//"));
    assert!(next_code.unwrap().contains("fn is_won("), "{sketch}");

    let (_, uploads) = printed.split_once("In Moodle:").unwrap();
    let order = ["Feedback types", "filled-worksheet.csv", "Allow updating", "feedback.zip"];
    assert!(order.map(|words| uploads.find(words).expect(words)).is_sorted());
    for (path, own) in owners {
        let mut page = String::new();
        pages.by_name(path).expect(path).read_to_string(&mut page).unwrap();
        assert_eq!(
            owners.map(|(_, name)| page.contains(name)),
            owners.map(|(_, name)| name == own),
            "{path}"
        );
    }
}
