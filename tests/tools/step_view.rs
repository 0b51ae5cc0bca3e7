//! Proves that the step view is true for code that is not ours. It writes variants of the real
//! sketch that keep a log of their own, and builds them into the library's tests, where
//! tests/inside/truth compares each step with that log.

use crate::recipes::{applied, recipes};
use crate::{build, default_steps, edits, real_sketch, steps};
use std::fs;
use std::path::Path;
use std::process::Command;

/// `mouse_pressed`, and the steps that it calls.
const FUNCTIONS: [&str; 5] =
    ["mouse_pressed", "count_mines", "neighbors", "is_valid", "display_losing_message"];
/// These leave nothing to step through: they do not compile, or they never return and use no cell.
const LEFT_OUT: [&str; 6] = [
    "a brace too few",
    "a brace too many",
    "a cell is assigned to",
    "an endless loop that prints",
    "an endless list",
    "endless recursion without the guard",
];

const WITNESS: &str = r#"
use crate::tests::truth::log::{Button, Cell, Noted, Witness};

impl crate::tests::sketches::Program for Game {
    fn paint(&self, canvas: &mut Canvas) { self.draw(canvas) }
    fn text(&self) -> &'static str { include_str!("main.rs") }
}

impl Witness for Game {
    fn buttons(&self) -> Vec<Button> {
        self.all_buttons().map(|it| Button::new(it, &it.clicked, &it.flagged, &it.has_mine)).collect()
    }
}

#[test]
fn each_step_is_true() {
    crate::tests::truth::check(Game::setup);
}
"#;

fn with_recipe(sketch: &str, heading: &str) -> String {
    applied(sketch, &recipes().into_iter().find(|it| it.0 == heading).expect(heading).1)
}

/// Each `get`, `set` and call also says where it is, by other means than the library's.
fn logging(sketch: &str) -> String {
    let guard = "let Some(_call) = minesweeper::begin_call(self.row, self.col) else { return };";
    let sketch = sketch.replace(edits::GUARD, guard).replace("{Cell, ", "{");
    let noted = "self.col).noted(line!(), self.row, self.col) else { return }";
    let sketch = sketch.replace("self.col) else { return }", noted);
    let sketch = sketch.replace(".get()", ".get_at(column!(), line!())");
    sketch.replace(".set(", ".set_at(column!(), line!(), ") + WITNESS
}

fn variants() -> Vec<(&'static str, String)> {
    let sketch = real_sketch();
    let faults = edits::FAULTS.iter().filter(|fault| FUNCTIONS.contains(&fault.edit.0));
    let faults = faults.filter(|fault| !LEFT_OUT.contains(&fault.name));
    let faults = faults.map(|fault| (fault.name, fault.edit.apply(&sketch)));
    let recipes = ["Three lives", "A queue", "A knight's neighbors", "A board without edges"];
    let recipes = recipes.map(|heading| (heading, with_recipe(&sketch, heading)));
    faults.chain(recipes).chain([("the real sketch", sketch.clone())]).collect()
}

#[test]
#[ignore = "builds the library's tests again"]
fn the_step_view_is_true_for_each_planted_fault_and_for_other_rules() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("variants");
    let (variants, mut list) = (variants(), String::new());
    for (name, sketch) in &variants {
        let name = name.to_lowercase().replace(|it: char| !it.is_ascii_alphabetic(), "_");
        let path = folder.join(&name).join("main.rs");
        fs::create_dir_all(folder.join(&name)).unwrap();
        fs::write(&path, logging(sketch)).unwrap();
        list += &format!("#[allow(warnings)] mod {name} {{ mod main; }}\n");
    }
    fs::write(folder.join("list.rs"), list).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args("rustc --lib --profile=test --message-format=json-render-diagnostics".split(' '));
    cargo.args(["--", "--cfg=variants", "-Copt-level=0"]).env("VARIANTS", folder.join("list.rs"));
    let built = succeed(&mut cargo);
    let messages = build::messages(&built).into_iter();
    let program =
        messages.filter_map(|it| Some(it["executable"].as_str()?.to_string())).next_back();
    let report =
        succeed(Command::new(program.unwrap()).args(["each_step_is_true", "--show-output"]));
    assert!(report.contains(&format!("ok. {} passed", variants.len())), "{report}");
    println!("{report}");
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let [out, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    let told: Vec<_> = out.lines().filter(|line| !line.starts_with('{')).collect();
    assert!(output.status.success(), "{}\n{errors}", told.join("\n"));
    out.into()
}

#[test]
fn the_recipes_about_looks_fit_a_new_starter() {
    let starter = steps::blank(&real_sketch(), &default_steps()).unwrap();
    let looks = ["Colors", "A checkerboard", "Round buttons", "A picture for mines", "YOU WIN"];
    for heading in looks.into_iter().chain(["Confetti", "macroquad's own drawing", "A cheat key"]) {
        assert_ne!(with_recipe(&starter, heading).trim(), starter.trim());
    }
}
