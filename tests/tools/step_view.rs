//! Proves that the step view is true for code that is not ours. It writes variants of the real
//! sketch that have probes and keep a log of their own, and builds them into the library's tests,
//! where tests/inside/debugger/variants compares each step with that log.

use crate::edits::{self, Edit};
use crate::recipes::{applied, recipes};
use crate::{build, default_steps, probes::STYLES, real_sketch, write_if_changed};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use student_tools::probes::{Probes, probed};
use student_tools::shared::source::{mask, words};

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

/// The recipes that can be built on the cell that logs, and differ in what a press does.
const RULES: [&str; 4] =
    ["Three lives", "A queue", "A knight's neighbors", "A board without edges"];
/// The tests of tests/inside/debugger/variants/shipped.rs.
const SHIPPED: [&str; 6] = [
    "a_click_goes_to_a_call_or_a_line",
    "a_line_that_this_turn_has_not_run_is_not_marked",
    "a_base_case_ends_at_its_own_line",
    "a_flag_returns_at_its_return",
    "one_steps_into_the_counting_and_out",
    "a_long_record_goes_on_with_reads_and_writes",
];

/// Added to every variant.
const PROGRAM: &str = r#"
use crate::tests::debugger::variants as checks;
use crate::tests::support::sketches::Program;

impl Program for Game {
    fn paint(&self, canvas: &mut Canvas) { self.draw(canvas) }
    fn text(&self) -> &'static str { include_str!("text.rs") }
}

fn boxed_game() -> Box<dyn Program> {
    Box::new(Game::setup(crate::tests::constants()))
}
"#;

/// Added to a variant that keeps a log.
const LOGGING_GAME: &str = r#"
use checks::log::{ButtonState, Cell, LogCall, LoggingGame};

impl LoggingGame for Game {
    fn buttons(&self) -> Vec<ButtonState> {
        let state = |button: &MSButton| {
            ButtonState::new(button, &button.clicked, &button.flagged, &button.has_mine)
        };
        self.all_buttons().map(state).collect()
    }
}
"#;

fn with_recipe(sketch: &str, heading: &str) -> String {
    let (_, diff) = recipes().into_iter().find(|(name, _)| name == heading).expect(heading);
    applied(sketch, &diff)
}

/// Each `get`, `set` and call also says where it is, by other means than the library's.
fn logging(sketch: &str) -> String {
    let guard =
        "let Some(_call) = minesweeper::__private::begin_call(self.row, self.col) else { return };";
    let sketch = sketch.replace(edits::GUARD, guard).replacen("Cell, ", "", 1);
    let noted = "self.col).logged(line!(), self.row, self.col) else { return }";
    let sketch = sketch.replace("self.col) else { return }", noted);
    let sketch = sketch.replace(".get()", ".get_at(column!(), line!())");
    sketch.replace(".set(", ".set_at(column!(), line!(), ")
}

/// The lines of methods that plainly begin with a statement.
fn statement_lines(sketch: &str) -> Vec<usize> {
    let masked = mask(sketch);
    let mut numbers = Vec::new();
    let mut code_above = "";
    for (number, line) in (1..).zip(masked.lines()) {
        let code = line.trim();
        let is_in_method = line.starts_with("        ");
        if is_in_method && code_above.ends_with([';', '{', '}']) && begins_statement(code) {
            numbers.push(number);
        }
        if !code.is_empty() {
            code_above = code;
        }
    }
    numbers
}

fn begins_statement(code: &str) -> bool {
    let Some(word) = words(code).next() else { return false };
    let is_keyword = ["let", "if", "for", "while", "match", "return"].contains(&word);
    let is_whole_statement = code.ends_with(';') && !code.contains("=>");
    code.starts_with(word) && (is_keyword || is_whole_statement)
}

/// A sketch with probes and tests in it.
struct Variant {
    module: String,
    file: String,
    /// What its code view shows.
    text: String,
    tests: usize,
}

impl Variant {
    fn new(name: &str, sketch: &str) -> Variant {
        let module =
            name.to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        // Here the copy is a module, with no other file beside it.
        let copy = probed(sketch, Probes::Lines).unwrap();
        let copy = copy.replace("probed copy.rs", "main.rs").replace("crate::__print", "__print");
        Variant { module, file: copy + PROGRAM, text: sketch.into(), tests: 0 }
    }

    /// It marks each statement that it runs.
    fn with_marks(name: &str, sketch: &str) -> Variant {
        let mut variant = Variant::new(name, sketch);
        let marked = statement_lines(sketch);
        let mut file = String::new();
        for (number, line) in (1..).zip(variant.file.lines()) {
            if marked.contains(&number) {
                file += "checks::against_marks::mark(line!()); ";
            }
            file += &format!("{line}\n");
        }
        variant.file = file;
        let arguments = format!("Game::setup, {sketch:?}, &{marked:?}");
        variant.add_test("lines", &format!("against_marks::check({arguments})"));
        variant
    }

    /// It also logs its calls, reads and writes.
    fn with_log(name: &str, sketch: &str) -> Variant {
        let mut variant = Variant::with_marks(name, &logging(sketch));
        variant.file += LOGGING_GAME;
        // The log has the columns of the copy.
        variant.text = variant.file.clone();
        variant.add_test("steps", "against_log::check(Game::setup)");
        variant
    }

    fn add_test(&mut self, name: &str, check: &str) {
        let register = "minesweeper::__private::probe::register(&__SKETCH_COPY)";
        self.file += &format!("#[test] fn variant_{name}() {{ {register}; checks::{check}; }}\n");
        self.tests += 1;
    }
}

fn variants() -> Vec<Variant> {
    let sketch = real_sketch();
    let mut variants = vec![Variant::with_log("the real sketch", &sketch)];
    for fault in edits::FAULTS.iter() {
        let Edit(function, ..) = fault.edit;
        if FUNCTIONS.contains(&function) && !LEFT_OUT.contains(&fault.name) {
            variants.push(Variant::with_log(fault.name, &fault.edit.apply(&sketch)));
        }
    }
    for (heading, diff) in recipes() {
        variants.push(recipe_variant(&heading, &applied(&sketch, &diff)));
    }
    for (number, solution) in edits::OTHER_SOLUTIONS.iter().enumerate() {
        let solved = edits::edited(&sketch, solution);
        variants.push(Variant::with_marks(&format!("solution {number}"), &solved));
    }

    let mut shipped = Variant::new("as shipped", &sketch);
    for name in SHIPPED {
        shipped.add_test(name, &format!("shipped::{name}(boxed_game)"));
    }
    shipped.add_test("lesson", "lesson::the_answers_about_lines_are_right(boxed_game)");
    variants.push(shipped);

    let in_all_styles = Edit("is_won", "let", "run_all(); let").apply(&sketch) + STYLES;
    let mut styles = Variant::new("styles", &in_all_styles);
    styles.add_test("values", "shipped::no_value_is_shown_that_may_have_changed(boxed_game)");
    variants.push(styles);
    variants
}

fn recipe_variant(heading: &str, sketch: &str) -> Variant {
    if !RULES.contains(&heading) {
        return Variant::with_marks(heading, sketch);
    }
    let mut variant = Variant::with_log(heading, sketch);
    if heading == "A queue" {
        variant.add_test("order", "against_log::check_queue(Game::setup)");
    }
    variant
}

/// Returns the file that declares their modules.
fn write_variants(variants: &[Variant]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("variants");
    let mut list = String::new();
    for Variant { module, file, text, .. } in variants {
        fs::create_dir_all(folder.join(module)).unwrap();
        write_if_changed(&folder.join(module).join("main.rs"), file);
        write_if_changed(&folder.join(module).join("text.rs"), text);
        list += &format!("#[allow(warnings)] mod {module} {{ mod main; }}\n");
    }
    write_if_changed(&folder.join("list.rs"), &list);
    folder.join("list.rs")
}

/// Builds the library's tests with the variants in them, and returns that program.
fn build_tests(list: &Path) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustc", "--package=minesweeper", "--lib", "--profile=test"]);
    cargo.arg("--message-format=json-render-diagnostics");
    // With debug assertions, a body is compiled only once.
    cargo.args(["--", "--cfg=variants", "-Copt-level=0", "-Cdebug-assertions=on"]);
    let messages = build::messages(&stdout_of(cargo.env("VARIANTS", list)));
    let program = messages.iter().rev().find_map(|message| message["executable"].as_str());
    program.unwrap().into()
}

#[test]
#[ignore = "builds the library's tests again"]
fn the_step_view_is_true_for_each_planted_fault_each_recipe_and_other_styles() {
    let variants = variants();
    let program = build_tests(&write_variants(&variants));
    let report = stdout_of(Command::new(program).args(["::variant_", "--show-output"]));
    // A filter that matches no test would pass too.
    let tests: usize = variants.iter().map(|variant| variant.tests).sum();
    assert!(report.contains(&format!("ok. {tests} passed")), "{report}");
    println!("{report}");
}

/// Panics if the command fails, with all its output but cargo's JSON.
fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    let readable: Vec<&str> = stdout.lines().filter(|line| !line.starts_with('{')).collect();
    assert!(output.status.success(), "{}\n{stderr}", readable.join("\n"));
    stdout.into()
}

#[test]
fn the_recipes_about_looks_fit_a_new_starter() {
    let starter = crate::blank(&real_sketch(), &default_steps()).unwrap();
    let looks = ["Colors", "A checkerboard", "Round buttons", "A picture for mines", "A photo"];
    let more = ["YOU WIN", "Confetti", "A face", "macroquad's own drawing", "A cheat key"];
    for heading in looks.into_iter().chain(more) {
        assert_ne!(with_recipe(&starter, heading).trim(), starter.trim());
    }
}
