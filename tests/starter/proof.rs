//! Builds the starter, and does to it what students do.

use crate::edits::{Edit, FAULTS, OTHER_SOLUTIONS};
use crate::steps::{STEPS, blank};
use crate::{Scratch, project, real_body, real_sketch, source};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A starter that `cargo starter` wrote, and that was then moved.
struct Starter {
    folder: PathBuf,
    /// All starters share this build folder, so that the dependencies are built once.
    target: PathBuf,
    _scratch: Scratch,
    /// Cargo gives their programs the same name there, so they take turns.
    _turn: File,
}

/// Whether the command succeeded, and all that it printed.
fn run(command: &mut Command) -> (bool, String) {
    let output = command.env("CARGO_TERM_COLOR", "never").output().unwrap();
    let text = [output.stderr, output.stdout].concat();
    (output.status.success(), String::from_utf8_lossy(&text).into_owned())
}

fn succeed(command: &mut Command) -> String {
    let (succeeded, text) = run(command);
    assert!(succeeded, "{command:?} failed:\n{text}");
    text
}

impl Starter {
    fn new(name: &str) -> Starter {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("starter");
        let turn = File::create(target.with_extension("lock")).unwrap();
        turn.lock().unwrap();
        let scratch = Scratch::new(name);
        let (written, folder) = (scratch.0.join("written"), scratch.0.join("my game"));
        succeed(Command::new(env!("CARGO")).arg("starter").arg(&written));
        fs::rename(written, &folder).unwrap();
        // Dated like this test, which is rebuilt whenever it changes, the library is built once.
        let date = std::env::current_exe().unwrap().metadata().unwrap().modified().unwrap();
        for path in project::files().unwrap().keys().filter(|it| it.starts_with("library/src")) {
            File::options()
                .write(true)
                .open(folder.join(path))
                .unwrap()
                .set_modified(date)
                .unwrap();
        }
        Starter { folder, target, _scratch: scratch, _turn: turn }
    }

    fn cargo(&self, args: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(args.split(' ')).current_dir(&self.folder).env("CARGO_TARGET_DIR", &self.target);
        // The proof builds the sketch some fifty times, and plays only small boards.
        cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
        cargo
    }

    fn write(&self, sketch: &str) {
        fs::write(self.folder.join("src/main.rs"), sketch).unwrap();
    }

    fn assert_passes(&self, sketch: &str) {
        self.write(sketch);
        assert!(succeed(&mut self.cargo("test")).contains("Every step is done"));
    }

    /// The report of `cargo test`, on one line, which must point at this step.
    fn assert_fails_at(&self, step: &str, sketch: &str, why: &str) -> String {
        self.write(sketch);
        let (passed, text) = run(&mut self.cargo("test"));
        let verdict = format!(", {step} in src/main.rs, is not finished");
        assert!(!passed && text.contains(&verdict), "Not caught in {step}: {why}\n{text}");
        for part in ["\nTried ", "\nBoard ", "\nExpected ", "\nHappened ", "\nHint "] {
            assert!(text.contains(part), "No {part:?} when {why}\n{text}");
        }
        let report = text.split_once(&verdict).unwrap().1;
        report.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// The starter's sketch with this many steps done as in the real one.
fn solved(count: usize) -> String {
    blank(&real_sketch(), &STEPS[count..]).unwrap()
}

/// The sketch with other values for its constants.
fn with_constants(mut sketch: String, values: &[(&str, &str)]) -> String {
    for (name, value) in values {
        let start = sketch.find(&format!("const {name}:"));
        let start = start.unwrap_or_else(|| panic!("src/main.rs has no constant {name}."));
        let find = |text| start + sketch[start..].find(text).unwrap();
        let place = find("=") + 1..find("\n");
        sketch.replace_range(place, &format!(" {value};"));
    }
    sketch
}

#[test]
#[ignore = "builds the starter"]
fn each_step_fails_until_it_is_written_and_needs_no_later_one() {
    let starter = Starter::new("steps");
    for (done, step) in STEPS.iter().enumerate() {
        let later = STEPS[done + 1..].iter().map(|later| Edit(later.name, "", "panic!()"));
        let sketch = later.fold(solved(done), |sketch, edit| edit.apply(&sketch));
        let report = starter.assert_fails_at(step.name, &sketch, "it is not written");
        assert!(!report.contains("panicked"), "{report}");
    }
    starter.assert_passes(&solved(STEPS.len()));
}

#[test]
#[ignore = "builds the starter"]
fn other_solutions_and_other_constants_pass() {
    let starter = Starter::new("solutions");
    let real = solved(STEPS.len());
    for edits in OTHER_SOLUTIONS {
        starter.assert_passes(&edits.iter().fold(real.clone(), |sketch, edit| edit.apply(&sketch)));
    }
    let names = ["NUM_ROWS", "NUM_COLS", "NUM_MINES", "WIN_RULE", "WIN_MESSAGE", "LOSE_MESSAGE"];
    for values in [
        ["2", "2", "3", "WinRule::Flags", r#""""#, r#""""#],
        ["1000", "999", "1", "WinRule::Clear", r#""¡Olé!""#, r#""two\nlines""#],
    ] {
        let values: Vec<_> = names.into_iter().zip(values).collect();
        starter.assert_passes(&with_constants(real.clone(), &values));
    }
}

#[test]
#[ignore = "builds the starter"]
fn each_fault_is_caught_by_its_step() {
    let starter = Starter::new("faults");
    let messages = [("WIN_MESSAGE", r#""Won""#), ("LOSE_MESSAGE", r#""Lost""#)];
    let real = with_constants(solved(STEPS.len()), &messages);
    for fault in FAULTS {
        let report = starter.assert_fails_at(fault.edit.0, &fault.edit.apply(&real), fault.name);
        assert!(report.contains(fault.report), "Another report when {}: {report}", fault.name);
    }
    // This one shows only once there is a losing message, so that step points back.
    let sketch = Edit("mouse_pressed", "game.display_losing_message()", "()").apply(&real);
    let report = starter.assert_fails_at("display_losing_message", &sketch, "a mine does nothing");
    assert!(report.contains("look at mouse_pressed"), "{report}");
}

#[test]
#[ignore = "builds the starter"]
fn the_game_runs_with_any_steps_unwritten() {
    let starter = Starter::new("half-done");
    // One build serves every mix: a variable names the steps that act as in a new starter.
    let mut sketch = solved(STEPS.len());
    for step in &STEPS {
        let (number, value, body) = (step.number, step.placeholder, real_body(step.name));
        let is_unwritten = format!("std::env::var(\"UNWRITTEN\").unwrap().contains('{number}')");
        let body = format!("if {is_unwritten} {{ return {value}; }} {body}");
        sketch.replace_range(source::body(&sketch, step.name).unwrap(), &body);
    }
    starter.write(&sketch);
    succeed(&mut starter.cargo("build"));
    let places = (0..20).map(|index| format!("{} {}", index / 5, index % 5));
    let each = places.map(|at| format!("flag {at}\nflag {at}\nopen {at}\nchord {at}\nhint\n"));
    let moves = format!("flag 3 4\n{}undo\nredo\nnew\nopen 2 2\n", each.collect::<String>());
    let input = starter.folder.join("moves.txt");
    fs::write(&input, moves).unwrap();
    for mix in 0..1 << STEPS.len() {
        let steps = STEPS.iter().filter(|step| mix >> (step.number - 1) & 1 == 1);
        let mut game = Command::new(starter.target.join("debug/my-minesweeper"));
        game.args("--text --rows 4 --cols 5 --mines 4 --seed monday".split(' '));
        game.env("UNWRITTEN", steps.map(|step| step.number.to_string()).collect::<String>());
        let text = succeed(game.stdin(File::open(&input).unwrap()));
        assert!(text.contains(".....\nplaying flags=0 mines=4"), "{game:?}\n{text}");
    }
}

#[test]
#[ignore = "builds the starter"]
fn a_moved_starter_builds_without_warnings_and_shows_its_grid() {
    let starter = Starter::new("native");
    let lock_file = || fs::read(starter.folder.join("Cargo.lock")).unwrap();
    let locked = lock_file();
    let grid = succeed(&mut starter.cargo("run -- --text --rows 2 --cols 3 --mines 1"));
    assert!(grid.contains("...\n...\nplaying") && !grid.contains("warning"), "{grid}");
    let (_, report) = run(&mut starter.cargo("test"));
    assert!(report.contains("Step 1, set_mines") && !report.contains("warning"), "{report}");
    assert!(lock_file() == locked, "Building changed Cargo.lock");
    succeed(&mut starter.cargo("fmt --all --check"));
    // Nothing else lints the checks. The line that hides unused code would hide theirs too.
    starter.write(&solved(STEPS.len()).replace("#![allow(", "// #![allow("));
    succeed(&mut starter.cargo("clippy --all-targets -- -D warnings"));
}

#[test]
#[ignore = "builds the starter"]
fn a_moved_starter_builds_for_the_web_or_says_what_to_install() {
    let starter = Starter::new("web");
    let page = starter.target.join("web/index.html");
    let _ = fs::remove_file(&page);
    let target = "wasm32-unknown-unknown";
    let folder = succeed(Command::new("rustc").args(["--print=target-libdir", "--target", target]));
    let (built, text) = run(&mut starter.cargo("web"));
    if Path::new(folder.trim()).is_dir() {
        assert!(built && !text.contains("warning"), "{text}");
        assert!(fs::metadata(page).unwrap().len() > 100_000, "The page has no game in it");
    } else {
        assert!(!built && text.contains(&format!("rustup target add {target}")), "{text}");
    }
}
