//! What `cargo starter` writes and refuses. Nothing here builds the starter.

use crate::assignment::{ALL, choose};
use crate::steps::{self, GIVEN, blank};
use crate::{Scratch, default_steps, files, manifest, real_body, real_sketch, starter};
use std::fs;

fn texts() -> Vec<(String, String)> {
    let files = files::files(&ALL).unwrap().into_iter();
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    files.map(|(path, bytes)| (path.to_string_lossy().replace('\\', "/"), text(bytes))).collect()
}

#[test]
fn no_file_holds_a_line_of_a_solution() {
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    let files: Vec<_> = texts().into_iter().map(|(path, text)| (path, squeeze(&text))).collect();
    let bodies = ALL.map(real_body);
    let rest = squeeze(&bodies.iter().fold(real_sketch(), |rest, body| rest.replace(body, "")));
    // The start and the end of `setup` are given.
    let rest = rest + "letmutbuttons=Vec::new();";
    let bodies = bodies.iter().map(|body| body.split("Game {").next().unwrap());
    let mut looked_for = 0;
    for (step, body) in ALL.into_iter().zip(bodies) {
        // A short line such as `return;` gives nothing away, nor does one that the rest has too.
        let lines = body.lines().map(|line| squeeze(line.split("//").next().unwrap()));
        let lines = lines.filter(|line| line.len() > 20 && !rest.contains(line));
        let given = GIVEN.iter().find(|it| it.0 == step);
        let lines: Vec<_> = lines.filter(|it| given.is_none_or(|s| !it.contains(s.1))).collect();
        looked_for += lines.len();
        for (path, text) in &files {
            // A recipe may call another step, loop over all buttons, or fill a square.
            let is_told = |line: &str| {
                path == "make-it-yours.md"
                    && ["game.display_", "forbuttonin", "pen.rect("]
                        .iter()
                        .any(|it| line.starts_with(it))
            };
            let leak = lines.iter().find(|line| text.contains(*line) && !is_told(line));
            assert_eq!(leak, None, "{path} has a line of {step}");
        }
    }
    assert!(looked_for > ALL.len());
}

#[test]
fn a_recipe_is_left_out_while_it_would_give_a_step_away() {
    let page = |steps: &[&str]| {
        let page = &files::files(steps).unwrap()[std::path::Path::new("make-it-yours.md")];
        String::from_utf8_lossy(page).into_owned()
    };
    let has = |page: String| {
        ["pop_front", "State::Lost", "row + 2", "lives.set"].map(|it| page.contains(it))
    };
    assert_eq!(has(page(&default_steps())), [false, false, true, true]);
    assert_eq!(has(page(&["neighbors"])), [true, true, false, true]);
    assert_eq!(page(&["is_valid"]), files::read_text("assets/docs/make-it-yours.md").unwrap());
    assert!(page(&["set_mines"]).contains("@@ in Game::set_mines @@\n ...\n+self.mines.edit()"));
    assert!(page(&ALL).contains("## A queue\n\nThis recipe would give `mouse_pressed` away."));
}

#[test]
fn the_sketch_changes_only_inside_the_steps() {
    let mut sketch = blank(&real_sketch(), &ALL).unwrap();
    for (number, step) in (1..).zip(ALL) {
        let stub = steps::body(&sketch, step).unwrap();
        assert!(sketch[stub.clone()].contains(&format!("// STEP {number}: ")));
        sketch.replace_range(stub, &real_body(step));
    }
    let lines = sketch.split_inclusive('\n').filter(|line| line.trim() != "#[allow(dead_code)]");
    let sketch: String = lines.collect();
    assert_eq!(sketch, blank(&real_sketch(), &[]).unwrap());
    assert!(sketch.contains(real_sketch().split_once("\n\n").unwrap().1));
}

#[test]
fn no_file_names_this_folder_or_a_test_that_was_left_out() {
    for (path, text) in texts() {
        assert!(!text.contains(env!("CARGO_MANIFEST_DIR")), "{path}");
        let is_library = path.starts_with("library/");
        assert!(!(is_library && (path.contains("tests") || text.contains("../tests/"))), "{path}");
    }
}

#[test]
fn the_profiles_and_the_workflow_are_the_real_ones() {
    let files = texts();
    let file = |name| files.iter().find(|file| file.0 == name).map(|file| file.1.clone());
    let (real, made) = (files::read_text("Cargo.toml").unwrap(), file("Cargo.toml").unwrap());
    for table in real.split("\n[").filter(|table| table.starts_with("profile.")) {
        let mut lines =
            table.lines().filter(|line| !line.starts_with('#') && !line.starts_with("wasm"));
        assert_eq!(lines.find(|line| !made.contains(line)), None);
    }
    let workflow = ".github/workflows/pages.yml";
    assert_eq!(file(workflow).is_some(), files::read_text(workflow).is_ok());
}

#[test]
fn only_a_new_or_empty_folder_is_written_to() {
    let scratch = Scratch::new("folders");
    let write = starter::run;
    let (empty, new) = (scratch.0.join("empty"), scratch.0.join("period 3/new"));
    fs::create_dir(&empty).unwrap();
    for folder in [empty, new] {
        assert_eq!(write(&[folder.clone().into()]), Ok(()));
        let lock = fs::read_to_string(folder.join("Cargo.lock")).unwrap();
        let real = files::read_text("Cargo.lock").unwrap();
        let mut sums = lock.lines().filter(|line| line.starts_with("checksum"));
        assert_eq!(sums.find(|sum| !real.contains(sum)), None, "A version has changed");
        let sketch = folder.join("src/main.rs");
        fs::write(&sketch, "a student's work").unwrap();
        assert!(write(&[folder.into()]).unwrap_err().contains("is not empty"));
        assert!(write(&[sketch.clone().into()]).unwrap_err().contains("is a file"));
        assert_eq!(fs::read_to_string(sketch).unwrap(), "a student's work");
    }
    let two = [scratch.0.join("a").into(), scratch.0.join("b").into()];
    for args in [&[][..], &["".into()], &["--help".into()], &two] {
        assert!(write(args).unwrap_err().contains("Name one new or empty folder"));
    }
}

#[test]
fn whatever_is_missing_is_named() {
    let error = |from, to| blank(&real_sketch().replace(from, to), &ALL).unwrap_err();
    assert!(error("fn is_won(", "fn has_won(").contains("no function named is_won"));
    assert!(
        error("fn is_valid(", "fn set_mines(").contains("more than one function named set_mines")
    );
    assert!(error("watch_call", "enter").contains("mouse_pressed has no line with watch_call"));
    let error = manifest::split("[dependencies]\nmacroquad = \"0.4\"\n", "", "").unwrap_err();
    assert!(error.contains("no line for rand"));
}

#[test]
fn a_crate_that_the_teacher_adds_reaches_the_sketch_and_a_tool_does_not() {
    let added = "\n[dependencies.big-numbers]\nversion = \"1\"\n\
        [target.'cfg(beeps)'.dependencies]\nbeep = { version = \"2\", features = [\n\"a\",\n] }\n";
    let real = files::read_text("Cargo.toml").unwrap();
    let real = real.replacen("[dependencies]\n", "[dependencies]\nfastrand = \"2\"\n", 1) + added;
    let library = "macroquad:: rand:: lexopt:: form_urlencoded:: libc::";
    let (own, library) = manifest::split(&real, "use lexopt::Arg;", library).unwrap();
    let [own, library] = [own, library].map(|it| it.parse::<toml_edit::DocumentMut>().unwrap());
    let has =
        |manifest: &toml_edit::DocumentMut, name| manifest["dependencies"].get(name).is_some();
    let places = |name| (has(&own, name), has(&library, name));
    assert_eq!(["fastrand", "big-numbers"].map(places), [(true, false); 2]);
    assert_eq!(["rand", "lexopt"].map(places), [(true, true); 2]);
    assert_eq!(["form_urlencoded", "serde_json"].map(places), [(false, true); 2]);
    assert_eq!(["zip", "toml_edit"].map(places), [(false, false); 2]);
    let beep = &own["target"]["cfg(beeps)"]["dependencies"]["beep"];
    assert_eq!(beep["features"][0].as_str(), Some("a"));

    let nearby = real.replace("fastrand = \"2\"", "mine = { path = \"../mine\" }");
    assert!(manifest::split(&nearby, "", "").unwrap_err().contains("mine has a path"));
}

#[test]
fn test_modules_are_taken_out_with_their_comments() {
    let code = "mod a; // A\n// Why.\n#[cfg(test)]\n#[path = \"../b.rs\"]\nmod b;\nmod c;\n\n\
        #[cfg(test)]\nmod tests {\n    fn d() {}\n}\n";
    assert_eq!(files::for_students(code), "mod a; // A\nmod c;\n");
    let shared = "#[cfg(any(feature = \"inside\", unix))]\nfn e() {}\n";
    assert_eq!(files::for_students(shared), shared);
}

#[test]
fn the_teacher_chooses_the_steps_and_they_keep_their_order() {
    let chosen = |list: &str| choose(&[list.into()]);
    assert_eq!((default_steps().len(), default_steps()[0]), (7, "set_mines"));
    assert_eq!(chosen("is_won, MSButton::draw,is_won"), Ok(vec!["draw", "is_won"]));
    assert_eq!(chosen("default,neighbors").unwrap().len(), 8);
    assert_eq!(chosen("all").unwrap(), ALL);
    assert!(chosen("setMines").unwrap_err().starts_with("No step is named setMines. Choose from"));
    assert!(chosen(",").unwrap_err().contains("names no step"));

    let files = files::files(&["neighbors", "is_won"]).unwrap();
    let text = |path: &str| String::from_utf8_lossy(&files[std::path::Path::new(path)]);
    assert_eq!(text("src/main.rs").matches("// STEP ").count(), 2);
    assert!(text("README.md").contains("| 2 | `is_won` |") && !text("README.md").contains("{{"));
}
