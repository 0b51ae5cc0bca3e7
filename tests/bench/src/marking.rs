//! How long a teacher waits for the marks of a class.

use crate::project::{Outcome, Project, scratch};
use crate::report::Report;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

const ENDLESS: &str = "loop {}";
const NO_BRACE: &str = "if true {";

/// How many students make this slip, their total, and what they put first in which function.
type Slip = (usize, usize, &'static [(&'static str, &'static str)]);

const SLIPS: [Slip; 11] = [
    (8, 7, &[]),
    (3, 6, &[("is_won", "return true;")]),
    (2, 5, &[("is_valid", "return true;"), ("count_mines", "return 0;")]),
    (3, 6, &[("set_mines", ENDLESS)]),
    (2, 6, &[("mouse_pressed", "self.mouse_pressed(game, mouse_button);")]),
    (2, 6, &[("count_mines", NO_BRACE)]),
    (2, 6, &[("mouse_pressed", "self.clicked = true;")]),
    (1, 6, &[("display_win_message", "std::process::exit(0);")]),
    (1, 6, &[("display_losing_message", "self.button(9, 9);")]),
    (1, 7, &[("neighbors", "todo!();")]),
    (2, 4, &[("is_valid", ENDLESS), ("is_won", "yes;"), ("set_mines", NO_BRACE)]),
];
/// These hand in the starter as it came.
const BLANK: usize = 3;

pub fn run(report: &mut Report) {
    report.attempt("marking", marking);
}

fn marking(report: &mut Report) -> Outcome {
    let (game, folder) = (Project::game()?, scratch("marking"));
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("class"))?;
    game.cargo("starter ../marking/starter")?;
    let sketch = fs::read_to_string(game.0.join("src/main.rs"))?;
    let mut class = vec![(fs::read_to_string(folder.join("starter/src/main.rs"))?, 0); BLANK];
    for (count, total, edits) in SLIPS {
        class.extend(vec![(edited(&sketch, edits)?, total); count]);
    }
    for (number, (sketch, _)) in class.iter().enumerate() {
        hand_in(&folder.join(format!("class/student-{number:02}")), number, sketch)?;
    }

    game.cargo("build --lib")?;
    game.cargo("build --features mark --bin mark")?;
    let time = game.cargo("mark ../marking/class --out ../marking/marks")?;
    let marks = fs::read_to_string(folder.join("marks/marks.csv"))?;
    let totals = marks.lines().skip(1).map(|row| row.rsplit(',').next()?.parse().ok());
    if !totals.eq(class.iter().map(|student| Some(student.1))) {
        Err(format!("the marks are wrong:\n{marks}"))?;
    }
    let target = format!("{} mixed submissions take under 180 s", class.len());
    report.target(&target, &format!("{time:.0} s"), time < 180.0);
    Ok(())
}

fn edited(sketch: &str, edits: &[(&str, &str)]) -> Outcome<String> {
    let mut sketch = sketch.to_string();
    for (function, code) in edits {
        let start = sketch.find(&format!("fn {function}("));
        let body = start.and_then(|start| Some(start + sketch[start..].find('{')? + 1));
        sketch.insert_str(body.ok_or(format!("main.rs has no {function}"))?, code);
    }
    Ok(sketch)
}

/// In turn as a file, a folder and a zip.
fn hand_in(entry: &Path, number: usize, sketch: &str) -> Outcome {
    match number % 3 {
        0 => fs::write(entry.with_extension("rs"), sketch)?,
        1 => {
            fs::create_dir_all(entry.join("src"))?;
            fs::write(entry.join("src/main.rs"), sketch)?;
        }
        _ => {
            let mut zip = zip::ZipWriter::new(File::create(entry.with_extension("zip"))?);
            zip.start_file("game/src/main.rs", zip::write::SimpleFileOptions::default())?;
            zip.write_all(sketch.as_bytes())?;
            zip.finish()?;
        }
    }
    Ok(())
}
