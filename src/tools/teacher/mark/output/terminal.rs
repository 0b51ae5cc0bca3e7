//! What a run prints.

use super::alert::UploadAlert;
use super::words::{self, number, printable};
use crate::assignment::Assignment;
use crate::mark::results::Student;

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
    let cell_width = 2 + steps.iter().map(|step| number(step.points).len()).max().unwrap_or(1);
    let show_row = |name: &str, cells: &[String], total: &str, note: &str| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>cell_width$}")).collect();
        println!("{}", format!("{name:name_width$}{cells}  {total:>5}  {note}").trim_end());
    };

    let letters: Vec<String> = ('A'..).take(steps.len()).map(String::from).collect();
    println!();
    show_row("student", &letters, "total", "");
    for student in students {
        let cells = match &student.marks {
            Ok(marks) => marks.steps.iter().map(|mark| number(mark.points())).collect(),
            Err(_) => vec!["-".to_string(); steps.len()],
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

/// `skipped` has the files of the download that are no student's.
pub fn show_last_lines(skipped: &[String], alerts: &[UploadAlert]) {
    for name in skipped {
        println!("Skipped, since it is not a student's work: {}", printable(name));
    }
    for alert in alerts {
        println!("{}", printable(&words::alert(alert)));
    }
}
