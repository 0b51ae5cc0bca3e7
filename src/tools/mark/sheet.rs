//! The marks as a table: for the terminal, and for a gradebook.

use super::student::Student;

/// A name or a note cannot move the cursor, or break a row.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub fn table(students: &[Student], steps: &[&str]) -> String {
    let width = students.iter().map(|it| it.name.chars().count()).fold(4, usize::max).min(40);
    let cells = |cell: &dyn Fn(usize) -> String| -> String {
        (0..steps.len()).map(|step| format!("{:>3}", cell(step))).collect()
    };
    let letter = |step: usize| char::from(b'A' + step as u8).to_string();
    let mut text = format!("{:width$}{}  total\n", "name", cells(&letter));
    for student in students {
        let marks = cells(&|step| u8::from(student.has_passed(step)).to_string());
        let (name, notes) = (printable(&student.name), printable(&student.notes.join(" ")));
        text += format!("{name:width$}{marks}  {:5}  {notes:.160}", student.total()).trim_end();
        text += "\n";
    }
    let key = steps.iter().enumerate().map(|(step, name)| format!("{} {name}", letter(step)));
    format!("{text}\n{}\n", key.collect::<Vec<_>>().join(", "))
}

pub fn csv(students: &[Student], steps: &[&str]) -> Result<Vec<u8>, String> {
    // Excel needs this mark to read "José". Without such a name, it only gets in a script's way.
    let is_ascii = students.iter().all(|student| student.name.is_ascii());
    let mut csv = csv::Writer::from_writer(Vec::from(if is_ascii { "" } else { "\u{feff}" }));
    let failed = |error: &dyn std::error::Error| format!("Cannot write marks.csv: {error}.");
    csv.write_record([&["name"], steps, &["total"]].concat()).map_err(|error| failed(&error))?;
    for student in students {
        let marks = (0..steps.len()).map(|step| usize::from(student.has_passed(step)));
        let numbers = marks.chain([student.total()]).map(|number| number.to_string());
        let record = [as_text(&student.name)].into_iter().chain(numbers);
        csv.write_record(record).map_err(|error| failed(&error))?;
    }
    csv.into_inner().map_err(|error| failed(&error))
}

/// With a `'` before it, if a spreadsheet would take it for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let name = printable(name);
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = name.contains(|it: char| it.is_ascii_digit())
        && name.chars().all(|it| it.is_ascii_digit() || " .,-/:%$()eE".contains(it));
    let is_truth = ["true", "false"].contains(&name.to_lowercase().as_str());
    if is_formula || is_number || is_truth { format!("'{name}") } else { name }
}
