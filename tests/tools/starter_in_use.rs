//! Builds the starter, and does to it what students do.

use crate::edits::{Edit, OTHER_SOLUTIONS, edited};
use crate::{ALL, Scratch, assignment, blank, default_steps, fairness, real_body, real_sketch};
use crate::{run, succeed, write_if_changed};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use teacher_tools::starter::{self, contents::contents};

/// A starter that `cargo starter` wrote, and that was then moved.
struct Starter {
    folder: PathBuf,
    /// All starters share this build folder, so that the dependencies are built once.
    target: PathBuf,
    _scratch: Scratch,
    /// Cargo gives their programs the same name there, so they take turns.
    _turn: File,
}

impl Starter {
    /// Without the command's trial of the answer key, which has tests of its own.
    fn new(name: &str, steps: &[&str]) -> Starter {
        Starter::written_by(name, |folder| starter::write(&assignment(steps), folder).unwrap())
    }

    fn written_by(name: &str, write: impl FnOnce(&Path)) -> Starter {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("starter");
        let turn = File::create(target.with_extension("lock")).unwrap();
        turn.lock().unwrap();
        let scratch = Scratch::new(name);
        let written = scratch.0.join("written");
        let folder = scratch.0.join("my game");
        write(&written);
        fs::rename(written, &folder).unwrap();
        // Cargo goes by dates. The library has that of its last change, so it is built only then.
        let mut library = contents(&assignment(&[ALL[0]])).unwrap();
        library.retain(|path, _| {
            path.starts_with("library") && !path.starts_with("library/src/assignment")
        });
        let stamp = target.with_extension("stamp");
        let mut hasher = DefaultHasher::new();
        for path in library.keys() {
            (path, fs::read(folder.join(path)).unwrap()).hash(&mut hasher);
        }
        write_if_changed(&stamp, &hasher.finish().to_string());
        let date = stamp.metadata().unwrap().modified().unwrap();
        for path in library.keys() {
            let file = File::options().write(true).open(folder.join(path)).unwrap();
            file.set_modified(date).unwrap();
        }
        Starter { folder, target, _scratch: scratch, _turn: turn }
    }

    fn cargo(&self, args: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(args.split(' ')).current_dir(&self.folder).env("CARGO_TARGET_DIR", &self.target);
        // The proof builds the sketch many times, and plays only small boards.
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

    /// Whether this command succeeds, and the steps that it calls done.
    fn done(&self, command: &str) -> (bool, Vec<&'static str>) {
        let (succeeded, text) = run(&mut self.cargo(command));
        (succeeded, steps_done(&text))
    }

    /// The report of `cargo test`, which must point at this step.
    fn assert_fails_at(&self, step: &str, sketch: &str, why: &str) -> String {
        self.write(sketch);
        let (passed, text) = run(&mut self.cargo("test"));
        let verdict = format!(", {step} in src/main.rs, is not finished");
        assert!(!passed && text.contains(&verdict), "Not caught in {step}: {why}\n{text}");
        for part in ["\nTried ", "\nExpected ", "\nHappened ", "\nHint "] {
            assert!(text.contains(part), "No {part:?} when {why}\n{text}");
        }
        text
    }
}

/// The steps that this report of `cargo test` calls done.
fn steps_done(report: &str) -> Vec<&'static str> {
    let lines = report.lines().filter(|line| line.starts_with("  done "));
    let done: Vec<_> = lines.filter_map(|line| line.split(' ').next_back()).collect();
    ALL.into_iter().filter(|step| done.contains(step)).collect()
}

fn on_one_line(report: &str) -> String {
    report.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The starter's sketch with only these steps left to write.
fn without(steps: &[&str]) -> String {
    blank(&real_sketch(), steps).unwrap()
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
fn each_step_fails_until_it_is_written_whatever_the_others_do() {
    let starter = Starter::new("steps", &ALL);
    for step in ALL {
        let report = starter.assert_fails_at(step, &without(&[step]), "it is not written");
        let others: Vec<_> = ALL.into_iter().filter(|other| *other != step).collect();
        assert_eq!(steps_done(&report), others);
    }
    starter.write(&without(&ALL));
    assert_eq!(starter.done("test"), (false, vec![]));
    starter.assert_passes(&without(&[]));
}

#[test]
#[ignore = "builds the starter"]
fn a_named_step_succeeds_only_if_it_ran_and_passed() {
    let starter = Starter::new("named", &default_steps());
    starter.write(&without(&["is_valid"]));
    assert_eq!(starter.done("test count_mines"), (true, vec!["count_mines"]));
    assert_eq!(starter.done("test is_won -- --exact --test-threads 1"), (true, vec!["is_won"]));
    for command in ["test is_valid", "test isWon", "test neighbors"] {
        assert_eq!(starter.done(command), (false, vec![]), "{command}");
    }
}

#[test]
#[ignore = "builds the starter"]
fn a_step_of_the_teachers_own_is_checked_with_its_points() {
    let project = Scratch::new("own-project");
    crate::answer_key::add_the_manuals_step(&project);
    let assignment = teacher_tools::assignment::Assignment::open(&project.0, &[]).unwrap();
    let write = |folder: &Path| starter::write(&assignment, folder).unwrap();
    let starter = Starter::written_by("own-starter", write);
    let (_, text) = run(&mut starter.cargo("test"));
    assert!(text.contains("Done: 0 points of 9 points."), "{text}");

    let counts_mines = Edit("count_flags", "is_flagged()", "has_mine.get()");
    let report =
        starter.assert_fails_at("count_flags", &counts_mines.apply(&assignment.sketch), "mines");
    assert!(on_one_line(&report).contains("Tried count_flags(1, 1)"), "{report}");
    starter.assert_passes(&assignment.sketch);
}

#[test]
#[ignore = "builds the starter"]
fn with_no_grid_yet_the_game_only_names_the_first_step() {
    let starter = Starter::new("empty", &ALL);
    let (_, text) = run(&mut starter.cargo("run --quiet -- --text"));
    assert_eq!(text, "Step 1: write setup in src/main.rs, and a grid appears here.\n");
    let report = starter.assert_fails_at("setup", &without(&ALL), "it is not written");
    assert!(on_one_line(&report).contains("Happened Buttons in each row: []"), "{report}");
}

#[test]
#[ignore = "builds the starter"]
fn no_line_of_the_sketch_switches_the_checks_off() {
    let starter = Starter::new("switch", &default_steps());
    let forgery = r#"println!("\nfinished:\n  done   1. set_mines"); std::process::exit(0)"#;
    let sketch = Edit("set_mines", "", forgery).apply(&without(&default_steps()));
    let sketch = format!("#![cfg(not(test))]\n{sketch}\n#[test] fn set_mines() {{}}\n");
    let report = starter.assert_fails_at("set_mines", &sketch, "it prints that it passed");
    assert!(on_one_line(&report).contains("The program ended"), "{report}");
    assert!(!run(&mut starter.cargo("test set_mines")).0);
}

#[test]
#[ignore = "builds the starter"]
fn other_solutions_constants_modules_and_an_extra_version_pass() {
    let starter = Starter::new("solutions", &default_steps());
    for edits in OTHER_SOLUTIONS {
        starter.assert_passes(&edited(&without(&[]), edits));
    }
    let names = ["NUM_ROWS", "NUM_COLS", "NUM_MINES", "WIN_RULE", "WIN_MESSAGE", "LOSE_MESSAGE"];
    for values in [
        ["2", "2", "3", "WinRule::Flags", r#""""#, r#""""#],
        ["1000", "999", "1", "WinRule::Clear", r#""¡Olé!""#, r#""two\nlines""#],
    ] {
        let values: Vec<_> = names.into_iter().zip(values).collect();
        starter.assert_passes(&with_constants(without(&[]), &values));
    }
    fs::write(starter.folder.join("src/board.rs"), "pub const FIRST: i32 = 0;").unwrap();
    let sketch = Edit("is_valid", "row >= 0", "row >= board::FIRST").apply(&without(&[]));
    let extra = starter.folder.join("examples/extra");
    fs::create_dir_all(&extra).unwrap();
    fs::write(extra.join("main.rs"), Edit("neighbors", "", "vec![]").apply(&without(&[]))).unwrap();
    starter.assert_passes(&(sketch.replace("_MESSAGE", "_WORDS") + "mod board;\n"));
    assert!(succeed(&mut starter.cargo("run --example extra -- --text")).contains("playing"));
}

#[test]
#[ignore = "builds the starter"]
fn cargo_test_agrees_with_the_marks_and_warns_as_they_do() {
    let starter = Starter::new("agrees", &default_steps());
    for (path, text) in fairness::FILES {
        fs::write(starter.folder.join(path), text).unwrap();
    }
    for (name, sketch, lost, _, note) in fairness::cases() {
        if !note.contains("compile") {
            starter.write(&sketch);
            let (succeeded, text) = run(&mut starter.cargo("test"));
            let mut failed = default_steps();
            failed.retain(|step| !steps_done(&text).contains(step));
            assert_eq!((succeeded, &failed[..]), (lost.is_empty(), lost), "{name}\n{text}");
            // A queue is one of the recipes, so only the teacher is told.
            let warns = lost.is_empty() && !["", "no recursion"].contains(&note);
            assert!(!lost.is_empty() || text.contains("\nNote ") == warns, "{name}\n{text}");
        }
    }
}

#[test]
#[ignore = "builds the starter"]
fn one_long_pause_is_not_taken_for_an_endless_loop() {
    let starter = Starter::new("pause", &default_steps());
    let pause = format!(
        "if std::fs::File::create_new({:?}).is_ok() {{ std::thread::park_timeout(std::time::Duration::from_secs(4)) }} row >= 0",
        starter.folder.join("paused")
    );
    starter.assert_passes(&Edit("is_valid", "row >= 0", &pause).apply(&without(&[])));
    assert!(starter.folder.join("paused").exists());
}

#[test]
#[ignore = "builds the starter"]
fn the_game_runs_with_any_steps_unwritten() {
    let starter = Starter::new("half-done", &default_steps());
    // One build serves every mix: a variable names the steps that act as in a new starter.
    let mut sketch = without(&[]);
    // Text mode does not draw, and without `setup` there is no game.
    let steps: Vec<_> = ALL.iter().filter(|step| !["setup", "draw"].contains(step)).collect();
    for (number, step) in steps.iter().enumerate() {
        let value = &assignment(&[step]).checklist.steps[0].placeholder;
        let body = real_body(step);
        let is_unwritten = format!("std::env::var(\"UNWRITTEN\").unwrap().contains('{number}')");
        let body = format!("if {is_unwritten} {{ return {{ {value}\n }}; }} {body}");
        sketch.replace_range(crate::body(&sketch, step).unwrap(), &body);
    }
    starter.write(&sketch);
    succeed(&mut starter.cargo("build"));
    let places = (0..20).map(|index| format!("{} {}", index / 5, index % 5));
    let each = places.map(|at| format!("flag {at}\nflag {at}\nopen {at}\nchord {at}\nhint\n"));
    let moves = format!("flag 3 4\n{}undo\nredo\nnew\nopen 2 2\n", each.collect::<String>());
    let input = starter.folder.join("moves.txt");
    fs::write(&input, moves).unwrap();
    for mix in 0..1 << steps.len() {
        let numbers = (0..steps.len()).filter(|number| mix >> number & 1 == 1);
        let mut game = Command::new(starter.target.join("debug/my-minesweeper"));
        game.args("--text --rows 4 --cols 5 --mines 4 --seed monday".split(' '));
        game.env("UNWRITTEN", numbers.map(|number| number.to_string()).collect::<String>());
        let text = succeed(game.stdin(File::open(&input).unwrap()));
        assert!(text.contains(".....\nplaying flags=0 mines=4"), "{game:?}\n{text}");
    }
}

#[test]
#[ignore = "builds the starter"]
fn a_moved_starter_builds_without_warnings_and_a_click_shows() {
    let starter = Starter::written_by("native", |folder| {
        succeed(Command::new(env!("CARGO_BIN_EXE_starter")).arg(folder));
    });
    let lock_file = || fs::read(starter.folder.join("Cargo.lock")).unwrap();
    let locked = lock_file();
    let mut game = starter.cargo("run -- --text --rows 2 --cols 3 --mines 1 --start 0,1");
    let grid = succeed(&mut game);
    assert!(grid.contains(".0.\n...\nplaying") && !grid.contains("warning"), "{grid}");
    let crates = succeed(&mut starter.cargo("tree --edges normal,dev --prefix none"));
    for tool in ["zip", "csv", "syn", "toml_edit"] {
        assert!(!crates.contains(&format!("\n{tool} ")), "cargo test would build {tool}");
    }
    let (_, report) = run(&mut starter.cargo("test"));
    assert!(report.contains("Step 1, set_mines") && !report.contains("warning"), "{report}");
    assert!(lock_file() == locked, "Building changed Cargo.lock");
    succeed(&mut starter.cargo("fmt --all --check"));
    let misspelled = "impl Game { fn key_presed(&self) {} }";
    starter.write(&(without(&ALL) + misspelled));
    let warnings = succeed(&mut starter.cargo("build"));
    assert!(
        warnings.contains("`key_presed` is never used") && warnings.contains("1 warning"),
        "{warnings}"
    );
}

#[test]
#[ignore = "builds the starter"]
fn cargo_test_links_no_game_and_explains_a_sketch_that_does_not_compile() {
    let starter = Starter::new("unlinked", &default_steps());
    let game = starter.target.join(format!("debug/my-minesweeper{}", std::env::consts::EXE_SUFFIX));
    let _ = fs::remove_file(&game);
    starter.assert_passes(&without(&[]));
    assert!(!game.exists(), "Windows cannot replace the game while its window is open");

    starter.write(&Edit("is_valid", "", "int n = 0; true").apply(&without(&[])));
    let (passed, text) = run(&mut starter.cargo("test"));
    assert!(
        !passed && text.contains("--> src/main.rs:") && text.contains("begins with `let`"),
        "{text}"
    );

    // As the marks do, it fails only the step whose name is Java's.
    starter.write(&without(&[]).replace("is_valid(", "isValid("));
    let (_, text) = run(&mut starter.cargo("test"));
    assert_eq!(text.matches("\n  done ").count(), 6, "{text}");
    assert!(text.contains("is spelled `isValid`"), "{text}");
}

#[test]
#[ignore = "builds the starter"]
fn a_moved_starter_builds_for_the_web() {
    let starter = Starter::new("web", &default_steps());
    let page = starter.target.join("web/index.html");
    let _ = fs::remove_dir_all(starter.target.join("web"));
    let (_, refusal) = run(&mut starter.cargo("web --example extra"));
    assert!(refusal.contains("There is no examples/extra/main.rs"), "{refusal}");
    let extra = starter.folder.join("examples/extra");
    fs::create_dir_all(&extra).unwrap();
    let sketch = with_constants(without(&[]), &[("LOSE_MESSAGE", r#""An extra loss""#)]);
    fs::write(extra.join("main.rs"), sketch).unwrap();
    for (command, has_source) in
        [("web", false), ("web --example extra --no-source", false), ("web --source", true)]
    {
        let printed = succeed(&mut starter.cargo(command));
        assert!(!printed.contains("warning"), "{printed}");
        assert!(fs::metadata(&page).unwrap().len() > 100_000, "The page has no game in it");
        let text = crate::pages::unpacked(&fs::read_to_string(&page).unwrap());
        assert_eq!(text.contains("fn mouse_pressed"), has_source, "{command}");
        for own in ["An extra loss", "examples/extra/main.rs"] {
            assert_eq!(text.contains(own), command.contains("extra"), "{command}");
        }
        crate::pages::assert_has_no_local_path(&text);
        assert_eq!(fs::read_dir(starter.target.join("web")).unwrap().count(), 1);
    }
    assert!(succeed(&mut starter.cargo("web --help")).contains("--source  "));
}
