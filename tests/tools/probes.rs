//! A copy with probes does what the sketch does. step_view.rs checks what they record.

use crate::build::{Compiler, Diagnostic, Target, errors};
use crate::edits::Edit;
use crate::real_sketch;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};
use student_tools::probes::{Probes, build_sketch, probed};
use teacher_tools::root;

pub const STYLES: &str = include_str!("../data/styles.rs");

/// With `None`, it is built as it is.
fn build(name: &str, files: &[(&str, &str)], probes: Option<Probes>) -> (PathBuf, Vec<Diagnostic>) {
    let mut compiler = Compiler::new(root(), Target::Native).unwrap();
    compiler.project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("probes").join(name);
    for (path, text) in files {
        let path = compiler.project.join("src").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let program = compiler.project.join("program").with_extension(env::consts::EXE_EXTENSION);
    let deadline = Instant::now() + Duration::from_secs(600);
    // As for a page, each body is then compiled twice.
    compiler.flags.push("-Cdebug-assertions=off".into());
    let errors = match probes {
        Some(probes) => build_sketch(&compiler, &program, probes, deadline),
        None => errors(compiler.command("src/main.rs".as_ref(), &program), deadline),
    };
    (program, errors.unwrap())
}

/// All that it prints in text mode, for a first press.
fn output(name: &str, files: &[(&str, &str)], probes: Option<Probes>) -> String {
    let (program, errors) = build(name, files, probes);
    assert_eq!(errors.first().map(|error| error.rendered()), None);
    let mut command = Command::new(program);
    command.args(["--text", "--seed=monday"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(b"open 0 0\n");
    let output = child.wait_with_output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn every_line_keeps_its_number_and_without_source_no_name_is_added() {
    for sketch in [&real_sketch(), STYLES, &format!("\u{feff}{}", STYLES.replace('\n', "\r\n"))] {
        let [lines, limits] =
            [Probes::Lines, Probes::Limits].map(|probes| probed(sketch, probes).unwrap());
        assert_eq!(limits.lines().count(), sketch.lines().count());
        assert_eq!(lines.lines().count(), sketch.lines().count() + 2, "its static comes last");
        let quotes = |text: &str| text.split_once("fn ").unwrap().1.matches('"').count();
        assert_eq!(quotes(&limits), quotes(sketch));
    }
    assert_eq!(probed("fn main() {", Probes::Lines), None);
}

#[test]
#[ignore = "runs the compiler"]
fn probes_change_no_result_and_no_order_of_drops_in_any_style() {
    // The column moves only in a copy.
    let main = r#"fn main() { for _ in 0..1 { print!("{} {:?}", column!() == 47, run_all()) } }"#;
    let sketch = format!("{STYLES}{main}");
    let run = |probes| output("styles", &[("main.rs", &sketch)], probes);
    let plain = run(None).strip_prefix("true").unwrap().to_string();
    for probes in [Probes::Lines, Probes::Limits] {
        assert_eq!(run(Some(probes)), format!("false{plain}"));
    }
}

#[test]
#[ignore = "runs the compiler"]
fn other_files_are_found_and_all_printing_goes_one_way() {
    let main = r#"//! A heading.
        mod own;
        fn main() {
            let two = dbg!(1 + 1);
            std::eprintln!("{two} {}", include_str!("../word.txt"));
            own::deep::say();
            println!();
            print!("{}", file!());
        }"#;
    let deep = r#"pub fn say() { eprint!("{}", include_str!("word.txt")) }"#;
    let files = [
        ("main.rs", main),
        ("own.rs", "pub mod deep;"),
        ("own/deep/mod.rs", deep),
        ("own/deep/word.txt", "deep"),
        ("../word.txt", "word"),
    ];
    let printed = output("files", &files, Some(Probes::Lines));
    assert_eq!(printed, "[src/main.rs:4] 1 + 1 = 2\n2 word\ndeep\nsrc/main.rs");
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("probes/files");
    let copy = fs::read_to_string(project.join("program.copy/probed copy.rs")).unwrap();
    assert!(!copy.contains("files"), "a page would show where the project is: {copy}");
}

#[test]
#[ignore = "runs the compiler"]
fn an_error_is_of_the_students_own_text() {
    for wrong in ["let n: i32 = true;", "let n = ;"] {
        let sketch = format!("fn main() {{\n{wrong}\n}}");
        let (_, errors) = build("error", &[("main.rs", &sketch)], Some(Probes::Lines));
        assert!(errors[0].is_in_sketch() && errors[0].line == 2);
        assert!(errors[0].rendered().contains(&format!("| {wrong}\n")), "{}", errors[0].rendered());
    }
    // The name is the probes' own, so only the file as it is can be built.
    let clash = r#"static __SKETCH_COPY: u8 = 7; fn main() { print!("{__SKETCH_COPY}") }"#;
    assert_eq!(output("error", &[("main.rs", clash)], Some(Probes::Lines)), "7");
}

#[test]
#[ignore = "runs the compiler"]
fn endless_code_that_uses_no_cell_is_stopped_at_its_line() {
    for (code, kind, probes) in [
        ("while self.button(0, 0).has_mine.get() || true {}", "loop", Probes::Lines),
        ("for _ in std::iter::repeat(0) {}", "loop", Probes::Limits),
        ("std::iter::repeat(0).any(|it| it > 0);", "loop", Probes::Lines),
        ("fn a() { b() } fn b() { a() } a();", "recursion", Probes::Limits),
    ] {
        let sketch =
            Edit("count_mines", "let mut", &format!("{code} let mut")).apply(&real_sketch());
        let line = sketch.lines().position(|line| line.contains(code)).unwrap() + 1;
        let told = output("endless", &[("main.rs", &sketch)], Some(probes));
        assert!(
            told.contains(&format!("an endless {kind} at line {line} of src/main.rs")),
            "{told}"
        );
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_right_recursion_with_large_variables_is_not_taken_for_an_endless_one() {
    let large = "let large = [0_u8; 20_000]; std::hint::black_box(&large); self.open(game);";
    let sketch = Edit("mouse_pressed", "self.open(game);", large).apply(&real_sketch());
    let few_mines = |it: &str| it.replace("NUM_MINES: i32 = 50", "NUM_MINES: i32 = 1");
    let run = |sketch: &str| output("large", &[("main.rs", &few_mines(sketch))], None);
    assert_eq!(run(&sketch), run(&real_sketch()));
}
