//! What a run prints.

use super::alert::UploadAlert;
use super::words::{self, number, printable};
use super::worksheet::Worksheet;
use super::{FEEDBACK, GRADEBOOK, WORKSHEET};
use crate::assignment::Assignment;
use crate::mark::results::{Site, Student};
use student_tools::checks;

const MAX_NAME_WIDTH: usize = 40;
const MAX_NOTE_CHARS: usize = 160;

pub fn show_progress(student: &Student, done: usize, count: usize) {
    let result = match &student.marks {
        Ok(marks) => format!("{} of {}", number(marks.total()), number(marks.possible())),
        Err(_) => "not marked".into(),
    };
    eprintln!("[{done}/{count}] {}: {result}", printable(&student.identity.name));
}

/// Each step's column is headed by a letter, and a key follows.
pub fn show_table(students: &[Student], assignment: &Assignment) {
    let steps = assignment.steps();
    let name_lengths = students.iter().map(|student| student.identity.name.chars().count());
    let name_width = name_lengths.fold("student".len(), usize::max).min(MAX_NAME_WIDTH);
    let marks = students.iter().filter_map(Student::awarded).flat_map(|marks| &marks.steps);
    let cell_width = 2 + marks.map(|mark| number(mark.points()).len()).max().unwrap_or(1);
    let show_row = |name: &str, cells: &[String], total: &str, note: &str| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>cell_width$}")).collect();
        println!("{}", format!("{name:name_width$}{cells}  {total:>5}  {note}").trim_end());
    };

    let letters: Vec<String> = ('A'..).take(steps.len()).map(String::from).collect();
    println!();
    show_row("student", &letters, "total", "");
    for student in students {
        let cells = match student.awarded() {
            Some(marks) => marks.steps.iter().map(|mark| number(mark.points())).collect(),
            None => vec!["-".to_string(); steps.len()],
        };
        let total = student.total().map_or("-".into(), number);
        show_row(&printable(&student.identity.name), &cells, &total, &short_note(student));
    }
    let key = letters.iter().zip(steps).map(|(letter, step)| format!("{letter} {}", step.name));
    println!("\n{}\n", key.collect::<Vec<_>>().join(", "));
}

fn short_note(student: &Student) -> String {
    let note = printable(&words::notes(student).join(" "));
    let more = if note.chars().count() > MAX_NOTE_CHARS { "…" } else { "" };
    format!("{note:.MAX_NOTE_CHARS$}{more}")
}

/// So that the teacher sees which of their edits have arrived.
pub fn show_edits(students: &[Student]) {
    for student in students.iter().filter(|student| student.edits.reach_the_student()) {
        let edits = &student.edits;
        let steps = edits.points.iter().map(|(step, points)| format!("{step} {}", number(*points)));
        let mut parts: Vec<String> = steps.collect();
        parts.extend(edits.extra.map(|extra| format!("extra {}", number(extra))));
        if !edits.comment.is_empty() {
            parts.push("a comment".into());
        }
        println!("Your edits for {}: {}", printable(&student.identity.name), parts.join(", "));
    }
}

/// For each site that the class is from, in the order that works.
pub fn show_uploads(students: &[Student], assignment: &Assignment, worksheet: Option<&Worksheet>) {
    let owners = || students.iter().map(|student| &student.identity.owner);
    if owners().any(|owner| owner.is_from_canvas()) {
        println!(
            "\nIn Canvas:\n\
             1. See that the assignment is named \"{}\", and is worth {}. If not, set title and \
             out_of in assignment.toml, and mark again.\n\
             2. Upload {GRADEBOOK} under Grades > Import.\n\
             3. Upload {FEEDBACK} under Re-Upload Submissions.",
            printable(&assignment.title),
            checks::words::points(assignment.out_of)
        );
    }
    if owners().any(|owner| owner.site == Site::Moodle) {
        let marks = match worksheet {
            Some(worksheet) => format!(
                "Upload {WORKSHEET} as the grading worksheet, and tick \"Allow updating records \
                 that have been modified more recently\". Its marks are out of {}.",
                worksheet.maximum()
            ),
            None => "Download the grading worksheet, and mark again with --worksheet FILE.".into(),
        };
        println!(
            "\nIn Moodle:\n\
             1. Under the assignment's Feedback types, tick \"Offline grading worksheet\" and \
             \"Feedback files\".\n\
             2. {marks}\n\
             3. Only after the marks, upload {FEEDBACK} as \"multiple feedback files in a zip\"."
        );
    }
}

/// `skipped` has the files of the download that are no student's.
pub fn show_last_lines(skipped: &[String], alerts: &[UploadAlert]) {
    if !skipped.is_empty() || !alerts.is_empty() {
        println!();
    }
    for name in skipped {
        println!("Skipped, since it is not a student's work: {}", printable(name));
    }
    for alert in alerts {
        println!("{}", printable(&words::alert(alert)));
    }
}
