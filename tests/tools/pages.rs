//! What goes into a page, and what `cargo web` and `cargo live` can build.

use crate::build::{Compiler, Target, errors};
use crate::{Scratch, real_sketch, succeed};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use std::env;
use std::io::Read;
use std::process::Command;
use std::time::{Duration, Instant};
use student_tools::probes::{MAX_DEPTH, Probes, build_sketch, too_deep_line};
use student_tools::shared::exif::Orientation;
use teacher_tools::root;

/// Its notes have the word "secret".
pub const PHOTO: &[u8] = include_bytes!("../data/photos/sideways.jpg");

/// All the text in a page, and in the files that are packed in it.
pub fn unpacked(page: &str) -> String {
    let mut bytes = Vec::new();
    for (index, part) in page.split("type=\"application/gzip\">").enumerate() {
        let mut plain = part;
        if index > 0 {
            let (packed, rest) = part.split_once('<').unwrap();
            let packed = BASE64_STANDARD.decode(packed).unwrap();
            GzDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
            plain = rest;
        }
        bytes.extend(plain.bytes());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn assert_has_no_local_path(text: &str) {
    assert!(text.contains("crates/macroquad-"), "The game was not unpacked");
    let folders = [env::home_dir().unwrap(), env::temp_dir(), root().into()];
    let mut paths = folders.map(|folder| folder.join("").display().to_string()).to_vec();
    paths.extend(["/registry/".into(), "/toolchains/".into()]);
    for path in paths {
        if let Some(start) = text.find(&path) {
            panic!("The page has {}", String::from_iter(text[start..].chars().take(100)));
        }
    }
}

#[test]
fn a_page_keeps_a_photo_s_pixels_and_its_way_up_and_none_of_its_other_notes() {
    let photo = [PHOTO, b"a secret film"].concat();
    let ladybug = include_bytes!("../../assets/ladybug.png");
    let drawing = [&ladybug[..33], b"\0\0\0\x06eXIfsecret1234", &ladybug[33..]].concat();
    let scratch = Scratch::new("notes");
    scratch.write("assets/me/photo.JPG", &photo);
    scratch.write("assets/drawing.png", &drawing);
    scratch.write("assets/cut.jpg", &PHOTO[..30]);
    scratch.write("assets/empty.txt", "");
    let mut game = [&b"code"[..], &drawing, &photo, b"more code"].concat();
    let length = game.len();
    student_tools::page::remove_notes(&mut game, &scratch.0.join("assets")).unwrap();

    let find = |part: &[u8]| game.windows(part.len()).position(|window| window == part);
    assert_eq!([find(b"secret"), find(b"Made up")], [None, None]);
    assert!(game.len() == length && game.starts_with(b"code") && game.ends_with(b"\0more code"));
    let first_table = PHOTO.windows(2).position(|marker| marker == b"\xff\xdb").unwrap();
    assert!(find(&PHOTO[first_table..]).is_some() && find(ladybug) == Some(4));
    let orientation = Orientation::read(&game[find(b"Exif\0\0").unwrap() + 6..]).unwrap();
    assert!(orientation.swaps_sides() && orientation.reverses_rows());
}

fn deadline() -> Instant {
    Instant::now() + Duration::from_secs(600)
}

/// Statements that nest this often, each in a way of its own.
fn nested(times: usize) -> Vec<String> {
    let wrapped = |before: &str, middle: &str, after: &str| {
        format!("{}{middle}{}", before.repeat(times), after.repeat(times))
    };
    let values = [
        wrapped("(", "1", ")"),
        wrapped("[", "1", "]"),
        wrapped("{", "1", "}"),
        wrapped("-", "1", ""),
        wrapped("&", "1", ""),
        wrapped("return ", "1", ""),
        wrapped("|a, b| ", "1", ""),
        wrapped("if a {} else ", "{}", ""),
        wrapped("", "1", " + 1"),
        wrapped("", "a", ".b()"),
        wrapped("", "a", "?"),
        wrapped("m!(", "1", ")"),
        format!("1 as {}", wrapped("A<B, ", "C", ">")),
        format!("1 as {}", wrapped("fn() -> ", "C", "")),
    ];
    values.map(|value| format!("let _ = {value};")).to_vec()
}

#[test]
fn every_way_to_nest_deeply_is_found_with_its_line() {
    for statement in nested(5000) {
        let code = format!("fn f() {{\n{statement}\n}}");
        assert_eq!(too_deep_line(&code), Some(2), "{statement:.40}");
    }
    // Each chain is short, but is the first link of the next.
    let chains = "(".repeat(100) + "1" + &(" + 1".repeat(100) + ")").repeat(100);
    assert_eq!(too_deep_line(&chains), Some(1));
}

#[test]
fn code_that_is_only_long_is_not_too_deep() {
    let long = [
        real_sketch().repeat(20),
        format!("const A: [(i32, i32); 9000] = [{}];", "(1, -2), ".repeat(9000)),
        format!("fn f() {{ match a {{ {} }} }}", "1 | 2 => a < b, ".repeat(9000)),
        format!("fn f() {{ {} }}", "if a { b() } ".repeat(9000)),
        format!("const A: &str = \"{0}\"; // {0}", "(".repeat(9000)),
    ];
    for code in long {
        assert_eq!(too_deep_line(&code), None, "{code:.40}");
    }
}

#[test]
#[ignore = "builds the library"]
fn the_deepest_code_that_is_allowed_overflows_no_stack() {
    let scratch = Scratch::new("deepest");
    let mut compiler = Compiler::new(root(), Target::Native).unwrap();
    compiler.project = scratch.0.clone();
    // Only the probes are on trial, so rustc stops at once.
    compiler.flags.push("--no-such-flag".into());
    let build = || build_sketch(&compiler, &scratch.0.join("game"), Probes::Lines, deadline());
    let lengths: Vec<usize> = (1..=12).map(|tokens| MAX_DEPTH / tokens - 10).collect();
    for way in 0..nested(0).len() {
        let mut all = lengths.iter().map(|&times| format!("fn f() {{ {} }}", nested(times)[way]));
        scratch.write("src/main.rs", all.find(|code| too_deep_line(code).is_none()).unwrap());
        assert!(!build().is_ok_and(|errors| errors.is_empty()));
    }

    scratch.write("src/main.rs", "mod deep;");
    scratch.write("src/deep.rs", format!("fn f() {{ {} }}", nested(5000)[0]));
    let sentence = build().err().unwrap();
    assert!(sentence.starts_with("Line 1 of src") && sentence.contains("deep.rs"), "{sentence}");
}

#[test]
#[ignore = "builds a library"]
fn a_sketch_builds_where_cargo_keeps_the_metadata_apart() {
    // Cargo gets its settings from the environment, so the test runs itself again with those.
    const SETTING: &str = "CARGO_UNSTABLE_NO_EMBED_METADATA";
    if env::var_os(SETTING).is_none() {
        let mut test = Command::new(env::current_exe().unwrap());
        test.args(["--ignored", "keeps_the_metadata_apart"]).env_remove("CARGO_TARGET_DIR");
        let text = succeed(test.env(SETTING, "true").env("RUSTC_BOOTSTRAP", "1"));
        return assert!(text.contains("1 passed"), "{text}");
    }
    let scratch = Scratch::new("metadata");
    let manifest = |name| format!("[package]\nname = '{name}'\nedition = '2024'\n");
    let dependencies = "[dependencies]\nminiquad.path = 'miniquad'";
    scratch.write("Cargo.toml", manifest("minesweeper") + dependencies);
    scratch.write("src/lib.rs", "pub fn play() { miniquad::draw() }");
    scratch.write("miniquad/Cargo.toml", manifest("miniquad"));
    scratch.write("miniquad/src/lib.rs", "pub fn draw() {}");
    scratch.write("src/main.rs", "fn main() { minesweeper::play(); miniquad::draw() }");
    let compiler = Compiler::new(&scratch.0, Target::Native).unwrap();
    let rustc = compiler.command("src/main.rs".as_ref(), &scratch.0.join("game"));
    if let Some(error) = errors(rustc, deadline()).unwrap().first() {
        panic!("{}", error.rendered());
    }
}
