//! What `cargo starter` writes and refuses. Nothing here builds the starter.

use crate::{ALL, Scratch, assignment, blank, default_steps, read_text, real_body, real_sketch};
use std::collections::BTreeMap;
use std::fs;
use student_tools::checks::placeholder::kept_texts;
use student_tools::files;
use teacher_tools::assignment::Assignment;
use teacher_tools::root;
use teacher_tools::starter::{self, contents::contents, manifest};

/// The text of each file, by its path.
fn texts_of(assignment: &Assignment) -> BTreeMap<String, String> {
    let mut texts = BTreeMap::new();
    for (path, bytes) in contents(assignment).unwrap() {
        let path = path.to_string_lossy().replace('\\', "/");
        texts.insert(path, String::from_utf8_lossy(&bytes).into_owned());
    }
    texts
}

fn texts() -> BTreeMap<String, String> {
    texts_of(&assignment(&ALL))
}

/// A copy of all that a starter is made from.
pub fn copy_of_project(scratch: &Scratch) {
    for folder in ["src", "assets", ".devcontainer", ".cargo"] {
        for path in files::list(&root().join(folder)).unwrap() {
            scratch.write(
                path.strip_prefix(root()).unwrap().to_str().unwrap(),
                fs::read(&path).unwrap(),
            );
        }
    }
    for path in ["Cargo.toml", "Cargo.lock"] {
        scratch.write(path, read_text(path).unwrap());
    }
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
        let steps = assignment(&[step]).checklist.steps;
        let is_given = |line: &String| kept_texts(&steps[0]).any(|text| line.contains(text));
        let lines: Vec<_> = lines.filter(|line| !is_given(line)).collect();
        looked_for += lines.len();
        for (path, text) in &files {
            // A recipe may call another step, loop over all buttons, or fill a square.
            let is_told = |line: &str| {
                path == "make-it-yours.md"
                    && ["game.display_", "forbuttonin", "pen.rect("]
                        .iter()
                        .any(|start| line.starts_with(start))
            };
            let leak = lines.iter().find(|line| text.contains(*line) && !is_told(line));
            assert_eq!(leak, None, "{path} has a line of {step}");
        }
    }
    assert!(looked_for > ALL.len());
}

#[test]
fn a_recipe_is_left_out_while_it_would_give_a_step_away() {
    let page = |steps: &[&str]| texts_of(&assignment(steps))["make-it-yours.md"].clone();
    let has = |page: String| {
        ["pop_front", "State::Lost", "row + 2", "lives.set"].map(|code| page.contains(code))
    };
    assert_eq!(has(page(&default_steps())), [false, false, true, true]);
    assert_eq!(has(page(&["neighbors"])), [true, true, false, true]);
    assert_eq!(page(&["is_valid"]), read_text("assets/docs/make-it-yours.md").unwrap());
    assert!(page(&["set_mines"]).contains("@@ in Game::set_mines @@\n ...\n+self.mines.edit()"));
    assert!(page(&ALL).contains("## A queue\n\nThis recipe would give `mouse_pressed` away."));
}

#[test]
fn the_starter_has_the_photo_of_the_recipe_as_it_is() {
    let files = contents(&assignment(&default_steps())).unwrap();
    let photo = std::path::Path::new("assets/photo.jpg");
    assert!(files[photo] == fs::read(root().join(photo)).unwrap());
}

#[test]
fn the_sketch_changes_only_inside_the_steps() {
    let mut sketch = blank(&real_sketch(), &ALL).unwrap();
    for (number, step) in (1..).zip(ALL) {
        let stub = crate::body(&sketch, step).unwrap();
        assert!(sketch[stub.clone()].contains(&format!("// STEP {number}: ")));
        sketch.replace_range(stub, &real_body(step));
    }
    let lines = sketch.split_inclusive('\n').filter(|line| line.trim() != "#[allow(dead_code)]");
    let sketch: String = lines.collect();
    assert_eq!(sketch.replacen(&ALL.join(", "), "", 1), blank(&real_sketch(), &[]).unwrap());
    assert!(sketch.contains(real_sketch().split_once("\n\n").unwrap().1));
}

#[test]
fn no_file_names_this_folder_or_is_a_test_or_a_teachers_tool() {
    for (path, text) in texts() {
        assert!(!text.contains(root().to_str().unwrap()), "{path}");
        assert!(!path.contains("tests") && !path.contains("teacher"), "{path}");
    }
}

#[test]
fn the_library_is_copied_as_it_is() {
    for (path, text) in texts() {
        if let Some(own) = path.strip_prefix("library/").filter(|&own| own != "Cargo.toml") {
            assert!(text == read_text(own).unwrap(), "{path}");
        }
    }
}

#[test]
fn only_what_the_sketch_names_of_the_teachers_own_files_is_handed_out() {
    let scratch = Scratch::new("private");
    copy_of_project(&scratch);
    let before = texts_of(&Assignment::open(&scratch.0, &[]).unwrap());
    for path in
        ["src/answers.rs", "src/notes/marks.txt", "assets/answer-key.png", "assets/hint.png"]
    {
        scratch.write(path, "private");
    }
    scratch.write("src/sketch/main copy.rs", real_sketch());
    scratch.write("src/assignment/steps/is_won copy.rs", "private");
    scratch.write(
        "src/looks.rs",
        "mod colors; const WORDS: &str = include_str!(\"../assets/win.txt\");",
    );
    scratch.write("src/looks/colors.rs", "fn f() { load_image!(\"cats/1.png\"); }");
    scratch.write("assets/win.txt", "Well done");
    scratch.write("assets/cats/1.png", "a cat");
    let in_a_step = crate::edits::Edit("is_won", "let", "load_image!(\"hint.png\"); let");
    scratch.write("src/main.rs", in_a_step.apply(&real_sketch()) + "mod looks; // mod answers;");

    let after = texts_of(&Assignment::open(&scratch.0, &[]).unwrap());
    let added: Vec<&String> = after.keys().filter(|path| !before.contains_key(*path)).collect();
    assert_eq!(
        added,
        ["assets/cats/1.png", "assets/win.txt", "src/looks.rs", "src/looks/colors.rs"]
    );
    assert!(before.contains_key("assets/ladybug.png"), "A recipe loads it");
}

#[test]
fn a_checkout_with_the_line_ends_of_windows_gives_the_same_starter() {
    let scratch = Scratch::new("crlf");
    copy_of_project(&scratch);
    let clean = texts_of(&Assignment::open(&scratch.0, &[]).unwrap());
    for folder in ["src", "assets", ".devcontainer"] {
        for path in files::list(&scratch.0.join(folder)).unwrap() {
            if let Ok(text) = fs::read_to_string(&path) {
                fs::write(path, text.replace("\r\n", "\n").replace('\n', "\r\n")).unwrap();
            }
        }
    }
    assert!(clean.contains_key(".devcontainer/first-build.sh"));
    assert!(texts_of(&Assignment::open(&scratch.0, &[]).unwrap()) == clean);
}

#[test]
fn the_profiles_and_the_workflow_are_the_real_ones() {
    let files = texts();
    let real = read_text("Cargo.toml").unwrap();
    for table in real.split("\n[").filter(|table| table.starts_with("profile.")) {
        assert_eq!(table.lines().find(|line| !files["Cargo.toml"].contains(line)), None);
    }
    let workflow = ".github/workflows/pages.yml";
    assert_eq!(files.get(workflow), read_text(workflow).ok().as_ref());
}

#[test]
#[ignore = "builds the library"]
fn only_a_new_or_empty_folder_is_written_to() {
    let scratch = Scratch::new("folders");
    let write = starter::run;
    let empty = scratch.0.join("empty");
    fs::create_dir(&empty).unwrap();
    // What a run leaves behind that is killed while it writes.
    scratch.write("killed/.unfinished/src/main.rs", "cut o");
    for folder in [empty, scratch.0.join("period 3/new"), scratch.0.join("killed")] {
        assert_eq!(write(&[folder.clone().into()]), Ok(()));
        assert!(!folder.join(".unfinished").exists());
        let lock = fs::read_to_string(folder.join("Cargo.lock")).unwrap();
        let real = read_text("Cargo.lock").unwrap();
        let mut sums = lock.lines().filter(|line| line.starts_with("checksum"));
        assert_eq!(sums.find(|sum| !real.contains(sum)), None, "A version has changed");
        let sketch = folder.join("src/main.rs");
        fs::write(&sketch, "a student's work").unwrap();
        assert!(write(&[folder.into()]).unwrap_err().contains("is not empty"));
        assert!(write(&[sketch.clone().into()]).unwrap_err().contains("is a file"));
        assert_eq!(fs::read_to_string(sketch).unwrap(), "a student's work");
    }
    let two = [scratch.0.join("a").into(), scratch.0.join("b").into()];
    for args in [&[][..], &["".into()], &two] {
        assert!(write(args).unwrap_err().contains("a new or empty folder"));
    }
}

#[test]
fn a_starter_that_cannot_be_finished_leaves_its_folder_empty() {
    let scratch = Scratch::new("unfinished");
    copy_of_project(&scratch);
    // Its last part fails, after every file has been written.
    scratch.write("Cargo.lock", "damaged");
    let folder = scratch.0.join("starter");
    assert!(starter::write(&Assignment::open(&scratch.0, &[]).unwrap(), &folder).is_err());
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn whatever_is_missing_is_named() {
    let error = |from, to| blank(&real_sketch().replace(from, to), &ALL).unwrap_err();
    assert!(error("fn is_won(", "fn has_won(").contains("no function Game::is_won"));
    assert!(
        error("fn is_valid(", "fn set_mines(").contains("more than one function Game::set_mines")
    );
    assert!(error("watch_call", "enter").contains("mouse_pressed has no line with watch_call"));
}

#[test]
fn a_crate_that_the_teacher_adds_reaches_the_sketch() {
    let added = "\n[dependencies.big-numbers]\nversion = \"1\"\n\
        [target.'cfg(beeps)'.dependencies]\nbeep = { version = \"2\", features = [\n\"a\",\n] }\n";
    let real = read_text("Cargo.toml").unwrap();
    let real = real.replacen("[dependencies]\n", "[dependencies]\nfastrand = \"2\"\n", 1) + added;
    let made = manifest::for_sketch("[package]\nname = \"mine\"\n", &real).unwrap();
    let made: toml_edit::DocumentMut = made.parse().unwrap();
    for name in ["fastrand", "big-numbers", "rand", "macroquad"] {
        assert!(made["dependencies"].get(name).is_some(), "{name}");
    }
    assert_eq!(
        made["target"]["cfg(beeps)"]["dependencies"]["beep"]["features"][0].as_str(),
        Some("a")
    );
    assert!(made["package"]["name"].as_str() == Some("mine") && made.get("workspace").is_none());

    let nearby = real.replace("fastrand = \"2\"", "mine = { path = \"../mine\" }");
    assert!(manifest::for_sketch("", &nearby).unwrap_err().contains("mine has a path"));
}

#[test]
fn the_teachers_own_way_to_make_the_grid_is_not_given_away() {
    let inline = crate::edits::Edit(
        "setup",
        "            buttons,",
        "            buttons: grid(\n&settings, [1, 2]),",
    );
    let sketch = blank(&inline.apply(&real_sketch()), &["setup"]).unwrap();
    assert_eq!(sketch, blank(&real_sketch(), &["setup"]).unwrap());
}

#[test]
fn the_starter_has_just_the_chosen_steps() {
    let texts = texts_of(&assignment(&["neighbors", "is_won"]));
    assert_eq!(texts["src/main.rs"].matches("// STEP ").count(), 2);
    assert!(texts["README.md"].contains("| 2 | `is_won` |") && !texts["README.md"].contains("{{"));
    assert_eq!(texts.keys().filter(|path| path.contains("assignment/")).count(), 2);
}
