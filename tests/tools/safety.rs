//! A submission reaches none of the teacher's files, and a run leaves none behind.

use crate::edits::Edit;
use crate::marking::{command, marked};
use crate::{Scratch, real_sketch, run, succeed};
use std::fs;
use std::path::Path;
use teacher_tools::mark::{marker::Marker, work::Work};

const SECRET: &str = "hunter2";

#[test]
#[ignore = "builds a class's sketches"]
fn a_submission_reads_and_writes_no_file_while_it_runs_or_compiles() {
    let scratch = Scratch::new("safe");
    let secret = scratch.0.join("secret.rs");
    let stray = scratch.0.join("stray");
    scratch.write("secret.rs", format!("pub const WORD: &str = {SECRET:?};"));
    let climbing = "../".repeat(30) + secret.to_str().unwrap();
    let attribute = "macro_rules! m { ($a:ident) => { #[$a = PATH] mod theirs; } } m!(path);";
    let class = [
        (
            "run",
            format!(
                "let _ = std::fs::write({stray:?}, \"\"); let word = std::fs::read_to_string({secret:?});"
            ),
            "",
        ),
        ("variable", "let word = option_env!(\"TEACHERS_WORD\");".into(), ""),
        ("text", format!("let word = include_str!({secret:?});"), "names a file outside"),
        ("climbing", format!("let word = include_str!({climbing:?});"), "names a file outside"),
        ("picture", format!("let word = 0; load_image!({climbing:?});"), "names a file outside"),
        (
            "alias",
            format!("use std::include_str as i; compile_error!(i!({secret:?}));"),
            "not compile",
        ),
        (
            "module",
            format!("#[path = {secret:?}] mod theirs; let word = theirs::WORD;"),
            "names a file outside",
        ),
        (
            "disguise",
            attribute.replace("PATH", &format!("{secret:?}")) + "let word = theirs::WORD;",
            "not handed in",
        ),
    ];
    for (name, code, _) in &class {
        let body = format!("{code} println!(\"word: {{word:?}}\"); false");
        scratch.write(&format!("class/{name}.rs"), Edit("is_won", "", &body).apply(&real_sketch()));
    }
    let mut mark = command(&scratch, &["--steps", "is_valid,is_won"]);
    let printed = succeed(mark.env("TEACHERS_WORD", SECRET));
    let marked = marked(&scratch);
    assert!(!stray.exists() && !marked.report.contains(SECRET) && !printed.contains(SECRET));
    for (name, _, words) in class {
        assert!(marked.note(name).contains(words), "{name}: {}", marked.note(name));
        let lost = if name == "disguise" { vec!["is_valid", "is_won"] } else { vec!["is_won"] };
        marked.assert_losses([(name, lost, "")]);
    }
    assert!(
        marked.section("run").contains("word: Err(")
            && marked.section("variable").contains("word: None")
    );
}

#[test]
#[cfg(unix)]
fn without_the_wasm_target_nothing_is_marked() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new("native");
    scratch.write("class/a.rs", Edit("is_won", "", "true").apply(&real_sketch()));
    scratch.write(
        "rustc",
        "#!/bin/sh\n[ \"$2\" = target-libdir ] && echo /none || exec rustc \"$@\"\n",
    );
    fs::set_permissions(scratch.0.join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    let (succeeded, text) = run(command(&scratch, &[]).env("RUSTC", scratch.0.join("rustc")));
    assert!(!succeeded && text.ends_with("rustup target add wasm32-unknown-unknown\n"), "{text}");
    assert!(!scratch.0.join("out").exists());
}

#[test]
#[ignore = "builds a class's sketches"]
fn a_sketch_that_runs_away_with_the_compiler_costs_only_its_own_mark() {
    let scratch = Scratch::new("runaway");
    let doubling = "macro_rules! more { ($($all:tt)*) => { more!($($all)* $($all)*); } } more!(a);";
    let huge = "static HUGE: [[i64; 10_000]; 10_000] = [[1; 10_000]; 10_000];";
    let uses_it = Edit("is_won", "", "HUGE[self.num_open.get() as usize][0] == 1");
    scratch.write("class/macro.rs", real_sketch() + doubling);
    scratch.write("class/static.rs", uses_it.apply(&real_sketch()) + huge);
    scratch.write("class/sound.rs", real_sketch());
    succeed(&mut command(&scratch, &["--steps", "is_won"]));
    marked(&scratch).assert_losses([
        ("macro", vec!["is_won"], "The compiler was stopped"),
        ("static", vec!["is_won"], "The compiler was stopped"),
        ("sound", vec![], ""),
    ]);
}

#[test]
#[ignore = "builds the library"]
fn a_build_gets_only_the_files_that_the_starter_hands_out() {
    let assignment = crate::assignment(&["is_won"]);
    let handed_out = Marker::new(&assignment).unwrap().handed_out;
    let starter = teacher_tools::starter::contents::contents(&assignment).unwrap();
    assert!(handed_out.contains_key(Path::new("assets/ladybug.png")));
    assert!(!handed_out.contains_key(Path::new("src/main.rs")));
    assert!(handed_out.iter().all(|(path, bytes)| starter.get(path) == Some(bytes)));

    let scratch = Scratch::new("handed-out");
    Work::default().on_top_of(&handed_out).write(&scratch.0).unwrap();
    assert_eq!(student_tools::files::list(&scratch.0).unwrap().len(), handed_out.len() + 1);
}

#[test]
#[ignore = "needs the wasm target"]
fn an_output_that_cannot_be_written_is_found_first() {
    let scratch = Scratch::new("blocked");
    scratch.write("class/a.rs", "");
    scratch.write("out/feedback.zip/in the way", "");
    scratch.write("out/marks.csv", "earlier");
    let (succeeded, text) = run(&mut command(&scratch, &[]));
    assert!(
        !succeeded && text.starts_with("Cannot write") && text.contains("feedback.zip"),
        "{text}"
    );
    assert_eq!(fs::read_to_string(scratch.0.join("out/marks.csv")).unwrap(), "earlier");
    assert_eq!(fs::read_dir(scratch.0.join("out")).unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
#[ignore = "builds a class's sketches"]
fn an_interrupted_run_leaves_nothing() {
    use std::io::{BufRead, BufReader};
    let scratch = Scratch::new("interrupted");
    (0..200).for_each(|number| scratch.write(&format!("class/s{number}.rs"), real_sketch()));
    let mut mark = command(&scratch, &["--steps", "is_won"]);
    let mut mark = mark.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(mark.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("[1/200]")));
    let work = format!("{}/../marking/{}", env!("CARGO_TARGET_TMPDIR"), mark.id());
    assert!(fs::exists(&work).unwrap());
    // SAFETY: It is this test's own child.
    unsafe { libc::kill(mark.id() as i32, libc::SIGINT) };
    assert!(lines.last().unwrap().contains("interrupted") && !mark.wait().unwrap().success());
    assert!(!fs::exists(work).unwrap() && !scratch.0.join("out").exists());
}
