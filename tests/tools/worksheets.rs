//! Filling in Moodle's grading worksheet.

use teacher_tools::mark::site;
use teacher_tools::mark::student::{StepMark, Student};
use teacher_tools::mark::worksheet::Worksheet;

const ENGLISH: &str = "\u{feff}Identifier,Full name,ID number,Status,Grade,Maximum Grade,\
Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 4711,Jane O'Doe,007,Submitted,A,100.00,Yes,\"Monday, 3 March\",-,\"=Say \"\"hi\"\"
again\"
Participant 47,Bo Li,007,No submission,3.00,100.00,Yes,-,-,5
";
const JANE: &str = "Jane ODoe_4711_assignsubmission_file";

/// The file with half marks for these entries, and what is said of them.
fn filled(file: impl AsRef<[u8]>, entries: &[&str]) -> (String, String) {
    let student = |name: &&str| {
        let marks = vec![
            StepMark::default(),
            StepMark {
                failure: Some(student_tools::checks::Failure::not_built(String::new())),
                ..StepMark::default()
            },
        ];
        Student {
            name: name.to_string(),
            owner: site::read(name, true).0,
            marks,
            ..Student::default()
        }
    };
    let (students, mut remarks): (Vec<_>, _) = (entries.iter().map(student).collect(), Vec::new());
    let worksheet = Worksheet::new(file.as_ref()).unwrap();
    let bytes = worksheet.filled(&students, &mut remarks).unwrap();
    (String::from_utf8(bytes).unwrap(), remarks.join("\n"))
}

#[test]
fn only_the_grade_changes_in_any_language() {
    let german =
        "\u{feff}ID;Vollständiger Name;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert
Teilnehmer/in4711;Jane O'Doe;Abgegeben;A;7,00;Ja;-\n";
    let japanese = "\u{feff}ID\t名前\t状態\t評点\t最大評点\t変更\t更新\n参加者4711\tJane O'Doe\t済\tA\t7\tYes\t-\n";
    for (file, mark) in [(ENGLISH, "50.00"), (german, "3,50"), (japanese, "3.50")] {
        let with = |mark: &str| {
            [',', ';', '\t'].iter().fold(file.to_string(), |file, it| {
                file.replace(&format!("{it}A{it}"), &format!("{it}{mark}{it}"))
            })
        };
        assert_eq!(filled(with(""), &[JANE]).0, with(mark));
        assert_eq!(filled(with("1"), &[JANE]).0, with(mark));
        let wide: Vec<u8> = with("").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(filled(wide, &[JANE]).0, with(mark));
    }
}

#[test]
fn a_student_who_cannot_be_matched_is_named_and_gets_no_row() {
    let file = ENGLISH.replace(",A,", ",,");
    for (entries, why) in [
        (&["Cy_47_assignsubmission_file"][..], "has another name"),
        (&["Bo Li_471_assignsubmission_file"], "no row has that number"),
        (&["Bo Li"], "no number from Moodle"),
        (&[JANE, "Group-Jane ODoe_4711_assignsubmission_file"], "fits the same row"),
    ] {
        let (after, remarks) = filled(&file, entries);
        assert_eq!(after, file);
        assert!(
            remarks.contains(&format!("No mark for {}", entries[0])) && remarks.contains(why),
            "{remarks}"
        );
    }
    let mac = "Jose\u{301}_47_assignsubmission_file";
    assert!(filled(file.replace("Bo Li", "José"), &[mac]).0.contains("50.00"));
    assert!(filled(format!("Period 3,,,,,,,,,\n{file}"), &[JANE]).0.contains("50.00"));
    let blind =
        "\u{feff}Identifier,Status,Grade,Maximum Grade,a,b\nParticipant 12,Submitted,,8.00,Yes,-\n";
    assert!(filled(blind, &["Participant_12_assignsubmission_file"]).0.contains(",4.00,8.00,"));
}

#[test]
fn any_other_file_is_refused_with_its_cause() {
    let scale =
        "Identifier,Full name,Status,Grade,Scale,a,b\nParticipant 1,Bo,-,,\"Fail,Pass\",Yes,-\n";
    for (file, words) in
        [(scale.as_bytes(), "graded in points"), (b"", "identifier"), (b"Jos\xe9", "UTF-8")]
    {
        assert!(Worksheet::new(file).err().unwrap().contains(words));
    }
    let damaged = ENGLISH.replacen("007,Submitted,A,100.00", ",Submitted,,n/a", 1);
    assert!(Worksheet::new(damaged.as_bytes()).err().unwrap().contains("same plain number"));
}
