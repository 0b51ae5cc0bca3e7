//! Filling in Moodle's grading worksheet.

use student_tools::checks::Failure;
use teacher_tools::mark::download::site;
use teacher_tools::mark::output::{spreadsheet, words, worksheet::Worksheet};
use teacher_tools::mark::results::{Identity, Marks, StepMark, Student};

const ENGLISH: &str = "\u{feff}Identifier,Full name,ID number,Status,Grade,Maximum Grade,\
Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 4711,Jane O'Doe,007,Submitted,A,100.00,Yes,\"Monday, 3 March\",-,\"=Say \"\"hi\"\"
again\"
Participant 47,Bo Li,007,No submission,3.00,100.00,Yes,-,-,5
";
const JANE: &str = "Jane ODoe_4711_assignsubmission_file";

/// The file with half marks for these entries, and what is said of them.
fn filled(file: impl AsRef<[u8]>, entries: &[&str]) -> (String, String) {
    let students: Vec<Student> = entries.iter().map(|name| with_half_marks(name)).collect();
    let mut alerts = Vec::new();
    let bytes = Worksheet::new(file.as_ref()).unwrap().filled(&students, &mut alerts).unwrap();
    (String::from_utf8(bytes).unwrap(), alerts.iter().map(words::alert).collect())
}

/// Two steps of three are right, but the third is worth as much as both.
pub fn with_half_marks(submission: &str) -> Student {
    let step = |worth, failure| StepMark { worth, failure, ..StepMark::default() };
    let failure = Failure::not_built(String::new());
    let steps = vec![step(0.5, None), step(2.0, None), step(2.5, Some(failure))];
    let owner = site::read(submission, true).owner;
    Student::new(
        Identity { submission: submission.into(), owner, ..Identity::default() },
        Ok(Marks { steps, ..Marks::default() }),
    )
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
        (&["Bo Li_471_assignsubmission_file"], "no row of the worksheet has that number"),
        (&["Bo Li"], "no number from Moodle"),
        (&[JANE, "Group-Jane ODoe_4711_assignsubmission_file"], "fits the same row"),
    ] {
        let (after, remarks) = filled(&file, entries);
        assert_eq!(after, file);
        assert!(
            remarks.contains(&format!("Enter the mark of {}", entries[0])) && remarks.contains(why),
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
fn english_columns_may_be_in_any_order_and_a_number_may_have_an_exponent() {
    let file = |grade: &str| {
        format!(
            "\u{feff}Maximum Grade,Notes,Full name,Status,Identifier,Grade\n\
             1.00E+02,,Jane O'Doe,Submitted,Participant 4711,{grade}\n"
        )
    };
    assert_eq!(filled(file("3e0"), &[JANE]), (file("50.00"), String::new()));
}

#[test]
fn a_groups_mark_goes_to_each_of_its_members() {
    for headings in [
        "Identifier,Full name,Status,Group,Grade,Maximum Grade,a,b",
        "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,a,b",
    ] {
        let file = |grade: &str| {
            format!(
                "\u{feff}{headings}\nParticipant 1,Al,-,Team 1,{grade},8,Yes,-\n\
                 Participant 2,Bo,-,Team 11,,8,Yes,-\nParticipant 3,Cy,-,Team 1,{grade},8,Yes,-\n"
            )
        };
        // The group's number is Bo's too.
        let (after, alerts) = filled(file(""), &["Team 1_2_assignsubmission_file"]);
        assert_eq!((after, alerts), (file("4.00"), String::new()));
        assert_eq!(filled(file(""), &["Team 3_2_assignsubmission_file"]).0, file(""));
    }
}

#[test]
fn a_mark_above_moodles_maximum_is_cut_to_that() {
    let mut student = with_half_marks(JANE);
    student.marks.as_mut().unwrap().extra = 3.0;
    let mut alerts = Vec::new();
    let worksheet = Worksheet::new(ENGLISH.replace(",A,", ",,").as_bytes()).unwrap();
    let after = worksheet.filled(&[student], &mut alerts).unwrap();
    assert_eq!(after, ENGLISH.replace(",A,", ",100.00,").as_bytes());
    assert!(words::alert(&alerts[0]).contains("more than Moodle's maximum"));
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

#[test]
fn the_spreadsheets_follow_the_points_the_title_and_what_the_whole_is_worth() {
    let mut assignment = crate::assignment(&["set_mines", "is_valid", "is_won"]);
    assignment.title = "=Mines, part 1".into();
    assignment.out_of = 25.0;
    let students = [with_half_marks("doe_12_7_main")];
    let marks = String::from_utf8(spreadsheet::marks(&students, &assignment).unwrap()).unwrap();
    assert!(marks.ends_with("\ndoe_12_7_main,0.5,2,0,2.5,,12,,,,\n"), "{marks}");
    let gradebook = spreadsheet::gradebook(&students, &assignment, &mut Vec::new()).unwrap();
    assert_eq!(gradebook, b"Student,ID,Section,\"'=Mines, part 1\"\ndoe,12,,12.5\n");
}
