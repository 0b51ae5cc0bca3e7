//! How long a teacher waits for the marks of a class.

use crate::project::{Outcome, Project, scratch};
use crate::report::Report;
use std::fs::{self, File};
use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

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
    (1, 6, &[("display_losing_message", "self.button(99, 99);")]),
    (1, 7, &[("neighbors", "todo!();")]),
    (2, 4, &[("is_valid", ENDLESS), ("is_won", "yes;"), ("set_mines", NO_BRACE)]),
];
/// No two students have the same code in these.
const WRITTEN: [&str; 5] = ["set_mines", "is_valid", "count_mines", "mouse_pressed", "is_won"];
/// These hand in the starter as it came.
const BLANK: usize = 3;

pub fn run(report: &mut Report) {
    report.attempt("marking", marking);
}

fn marking(report: &mut Report) -> Outcome {
    let game = Project::game()?;
    let folder = scratch("marking");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder)?;
    game.cargo("starter ../marking/starter")?;
    let sketch = fs::read_to_string(game.0.join("src/main.rs"))?;
    let mut class = vec![(fs::read_to_string(folder.join("starter/src/main.rs"))?, 0); BLANK];
    for (count, total, edits) in SLIPS {
        class.extend(vec![(edited(&sketch, edits)?, total); count]);
    }
    let mark = |count: usize| -> Outcome<f64> {
        let students = || class.iter().cycle().take(count).enumerate();
        let mut zip = ZipWriter::new(File::create(folder.join("class.zip"))?);
        for (number, (sketch, _)) in students() {
            // Code that is the same would be built only once.
            let own_line = format!("let _student = {number};");
            let own_lines = WRITTEN.map(|function| (function, own_line.as_str()));
            hand_in(&mut zip, number, &edited(sketch, &own_lines)?)?;
        }
        zip.finish()?;
        let time = game.cargo("mark ../marking/class.zip --out ../marking/marks")?;
        let marks = fs::read_to_string(folder.join("marks/gradebook.csv"))?;
        let totals = marks.lines().skip(1).map(|row| row.rsplit(',').next()?.parse().ok());
        if !totals.eq(students().map(|(_, student)| Some(student.1))) {
            Err(format!("the marks are wrong:\n{marks}"))?;
        }
        Ok(time)
    };
    // This builds the marker and the library.
    mark(1)?;
    for (count, limit) in [(class.len(), 60.0), (10 * class.len(), 180.0)] {
        let _ = fs::remove_dir_all(folder.join("marks"));
        let first = mark(count)?;
        let target = format!("{count} mixed submissions take at most {limit} s");
        report.target(&target, &format!("{first:.0} s"), first <= limit);
        let again = mark(count)?;
        let target = format!("marking those {count} again takes at most a tenth of that");
        report.target(&target, &format!("{again:.1} s"), again <= first / 10.0);
    }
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

/// As Canvas delivers it: in turn a file, a file with a picture, and a zip.
fn hand_in(class: &mut ZipWriter<File>, number: usize, sketch: &str) -> Outcome {
    let options = SimpleFileOptions::default();
    let name = |file| format!("student{number:03}_{}_{}_{file}", 1000 + number, 5000 + number);
    if number % 3 == 2 {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("game/src/main.rs", options)?;
        zip.write_all(sketch.as_bytes())?;
        class.start_file(name("game.zip"), options)?;
        return Ok(class.write_all(zip.finish()?.get_ref())?);
    }
    if number % 3 == 1 {
        class.start_file(name("cat.png"), options)?;
    }
    class.start_file(name("main.rs"), options)?;
    Ok(class.write_all(sketch.as_bytes())?)
}
