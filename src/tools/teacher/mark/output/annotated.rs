//! A student's own sketch, with their feedback as comments. Canvas hands a file back under the name
//! of the student's upload, so what is named `main.rs` has to be one.

use super::words::{self, number, printable};
use crate::assignment::Assignment;
use crate::mark::results::{StepMark, Student};
use student_tools::checks;

/// Each added line starts with it, so that it is known again in a sketch that is handed in anew.
const SIGN: &str = "//>";
const WIDTH: usize = 90;

pub fn sketch(student: &Student, assignment: &Assignment) -> String {
    let lines: Vec<&str> = student.sketch.lines().collect();
    let steps = student.awarded().map_or(&[][..], |marks| &marks.steps);
    // The line with the student's name stays at the top.
    let opening = lines.iter().take_while(|line| line.starts_with("//!")).count();

    let mut text = String::new();
    for index in 0..=lines.len() {
        let line = lines.get(index).copied().unwrap_or_default();
        if index == opening {
            text += &comment(&summary(student, assignment), "");
        }
        for mark in steps {
            if !mark.function.code.is_empty() && mark.function.first_line == index + 1 {
                let indent = &line[..line.len() - line.trim_start().len()];
                text += &comment(&of_step(mark), indent);
            }
        }
        if index < lines.len() && !line.trim_start().starts_with(SIGN) {
            text += line;
            text.push('\n');
        }
    }
    text
}

fn summary(student: &Student, assignment: &Assignment) -> Vec<String> {
    let mut lines = Vec::new();
    let title = &assignment.title;
    match student.awarded() {
        None => lines.push(format!("{title}: no mark yet")),
        Some(marks) => {
            lines.push(format!(
                "{title}: {} of {}",
                number(marks.total()),
                number(marks.possible())
            ));
            if marks.extra != 0.0 {
                lines.push(format!("Extra points from your teacher: {}", number(marks.extra)));
            }
        }
    }
    if !student.comment.is_empty() {
        lines.extend(wrapped(&format!("Your teacher says: {}", student.comment)));
    }
    for note in words::notes(student) {
        lines.extend(wrapped(&note));
    }
    if let Ok(marks) = &student.marks {
        lines.push(
            "Each step's mark is above its function. Line numbers do not count these comments."
                .into(),
        );
        if !marks.are_full() {
            lines.push("To check a fix, run `cargo test` in your project.".into());
        }
        for mark in marks.steps.iter().filter(|mark| mark.function.code.is_empty()) {
            lines.push(String::new());
            lines.extend(of_step(mark));
        }
    }
    lines
}

fn of_step(mark: &StepMark) -> Vec<String> {
    let giver = if mark.teachers_points.is_some() { ", from your teacher" } else { "" };
    let mut lines =
        vec![format!("{}: {} of {}{giver}", mark.step, number(mark.points()), number(mark.worth))];
    let Some(failure) = &mark.failure else { return lines };
    for part in checks::words::parts(failure) {
        if part.is_preformatted {
            lines.push(format!("{}:", part.label));
            lines.extend(part.text.lines().map(|line| format!("    {line}")));
        } else {
            lines.extend(wrapped(&format!("{}: {}", part.label, part.text)));
        }
    }
    let key = checks::words::key(failure);
    if !key.is_empty() {
        lines.push("Key:".into());
        lines.extend(key.iter().map(|entry| format!("    {entry}")));
    }
    if !failure.hint.is_empty() {
        lines.extend(wrapped(&format!("Hint: {}", failure.hint)));
    }
    lines
}

/// All lines but the first are indented.
fn wrapped(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for paragraph in text.lines() {
        for word in paragraph.split_whitespace() {
            if !line.trim().is_empty() && line.chars().count() + word.chars().count() > WIDTH {
                lines.push(line);
                line = "    ".into();
            }
            line += word;
            line.push(' ');
        }
        lines.push(line);
        line = "    ".into();
    }
    lines
}

fn comment(lines: &[String], indent: &str) -> String {
    let mut text = String::new();
    for line in lines {
        text += format!("{indent}{SIGN} {}", printable(line)).trim_end();
        text.push('\n');
    }
    text
}
