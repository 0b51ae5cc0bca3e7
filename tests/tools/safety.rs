//! A submission reaches none of the teacher's files, and a run leaves none behind.

use crate::edits::Edit;
use crate::marking::{command, marked};
use crate::{Scratch, build, real_sketch, run, succeed};
use std::fs;

const SECRET: &str = "hunter2";

#[test]
#[ignore = "builds a class's sketches"]
fn a_submission_reads_and_writes_no_file_while_it_runs_or_compiles() {
    let scratch = Scratch::new("safe");
    let (secret, stray) = (scratch.0.join("secret.rs"), scratch.0.join("stray"));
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
    if let Err(remedy) = build::require_wasm() {
        return assert!(printed.contains(remedy.lines().last().unwrap()), "{printed}");
    }
    let marked = marked(&scratch);
    assert!(!printed.contains("your rights"), "{printed}");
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
#[ignore = "builds a class's sketches"]
fn without_the_wasm_target_the_marks_are_the_same_and_come_with_a_warning() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new("native");
    scratch.write("class/a.rs", Edit("is_won", "", "true").apply(&real_sketch()));
    scratch.write(
        "rustc",
        "#!/bin/sh\n[ \"$2\" = target-libdir ] && echo /none || exec rustc \"$@\"\n",
    );
    fs::set_permissions(scratch.0.join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    let printed = succeed(command(&scratch, &[]).env("RUSTC", scratch.0.join("rustc")));
    assert!(printed.contains("all your rights") && printed.contains("rustup target add wasm32"));
    marked(&scratch).assert_losses([("a", vec!["is_won"], "anything yet")]);
}

#[test]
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
