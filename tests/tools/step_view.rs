//! Proves that the step view is true for code that is not ours. It writes variants of the real
//! sketch that have probes and keep a log of their own, and builds them into the library's tests,
//! where tests/inside/debugger/variants compares each step with that log.

use crate::edits::{self, Edit};
use crate::recipes::{applied, recipes};
use crate::{build, default_steps, probes::STYLES, real_sketch, write_if_changed};
use std::fs;
use std::path::Path;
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
const SHIPPED: [&str; 4] = [
    "a_base_case_ends_at_its_own_line",
    "a_flag_returns_at_its_return",
    "one_steps_into_the_counting_and_out",
    "a_long_record_goes_on_with_reads_and_writes",
];

const PROGRAM: &str = r#"
use crate::tests::debugger::variants as checks;

impl crate::tests::support::sketches::Program for Game {
    fn paint(&self, canvas: &mut Canvas) { self.draw(canvas) }
    fn text(&self) -> &'static str { include_str!("text.rs") }
}

fn boxed_game() -> Box<dyn crate::tests::support::sketches::Program> {
    Box::new(Game::setup(crate::tests::constants()))
}
"#;

const WITNESS: &str = r#"
use checks::log::{ButtonState, Cell, LogCall, LoggingGame};

impl LoggingGame for Game {
    fn buttons(&self) -> Vec<ButtonState> {
        self.all_buttons().map(|it| ButtonState::new(it, &it.clicked, &it.flagged, &it.has_mine)).collect()
    }
}
"#;

fn with_recipe(sketch: &str, heading: &str) -> String {
    applied(sketch, &recipes().into_iter().find(|it| it.0 == heading).expect(heading).1)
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
    let (masked, mut marked, mut above) = (mask(sketch), Vec::new(), "");
    for (number, line) in (1..).zip(masked.lines()).filter(|it| !it.1.trim().is_empty()) {
        let (code, word) = (line.trim(), words(line).next().unwrap_or_default());
        let is_keyword = ["let", "if", "for", "while", "match", "return"].contains(&word);
        let is_statement =
            code.starts_with(word) && (is_keyword || code.ends_with(';') && !code.contains("=>"));
        if is_statement
            && !word.is_empty()
            && line.starts_with("        ")
            && above.ends_with([';', '{', '}'])
        {
            marked.push(number);
        }
        above = code;
    }
    marked
}

/// A variant's file, and the text that its code view shows.
struct Variant {
    name: String,
    file: String,
    text: String,
}

impl Variant {
    fn new(name: &str, sketch: &str) -> Variant {
        let name = name.to_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "_");
        let copy = probed(sketch, Probes::Lines).unwrap().replace("probed copy.rs", "main.rs");
        Variant { name, file: copy + PROGRAM, text: sketch.into() }
    }

    fn test(mut self, name: &str, call: &str) -> Variant {
        let register = "minesweeper::probe::register(&__SKETCH_COPY)";
        self.file += &format!("#[test] fn variant_{name}() {{ {register}; {call}; }}\n");
        self
    }

    fn with_marks(name: &str, sketch: &str) -> Variant {
        let (mut variant, marked) = (Variant::new(name, sketch), statement_lines(sketch));
        let mark = |(number, line)| match marked.contains(&number) {
            true => format!("checks::against_marks::mark(line!()); {line}\n"),
            false => format!("{line}\n"),
        };
        variant.file = (1..).zip(variant.file.lines()).map(mark).collect();
        let check = format!("checks::against_marks::check(Game::setup, {sketch:?}, &{marked:?})");
        variant.test("lines", &check)
    }

    fn with_log(name: &str, sketch: &str) -> Variant {
        let mut variant = Variant::with_marks(name, &logging(sketch));
        variant.file += WITNESS;
        // The log has the columns of the copy.
        variant.text = variant.file.clone();
        variant.test("steps", "checks::against_log::check(Game::setup)")
    }
}

fn variants() -> Vec<Variant> {
    let sketch = real_sketch();
    let faults = edits::FAULTS.iter().filter(|fault| FUNCTIONS.contains(&fault.edit.0));
    let faults = faults.filter(|fault| !LEFT_OUT.contains(&fault.name));
    let mut all =
        Vec::from_iter(faults.map(|it| Variant::with_log(it.name, &it.edit.apply(&sketch))));
    for (heading, diff) in recipes() {
        let make = if RULES.contains(&&*heading) { Variant::with_log } else { Variant::with_marks };
        let mut variant = make(&heading, &applied(&sketch, &diff));
        if heading == "A queue" {
            variant = variant.test("order", "checks::against_log::check_queue(Game::setup)");
        }
        all.push(variant);
    }
    for (number, solution) in edits::OTHER_SOLUTIONS.iter().enumerate() {
        all.push(Variant::with_marks(
            &format!("solution {number}"),
            &edits::edited(&sketch, solution),
        ));
    }
    all.push(Variant::with_log("the real sketch", &sketch));
    let test = |variant: Variant, name| {
        variant.test(name, &format!("checks::shipped::{name}(boxed_game)"))
    };
    let shipped = SHIPPED.into_iter().fold(Variant::new("as shipped", &sketch), test);
    all.push(
        shipped.test("lesson", "checks::lesson::the_answers_about_lines_are_right(boxed_game)"),
    );
    let styles = Edit("is_won", "let", "run_all(); let").apply(&sketch) + STYLES;
    all.push(test(Variant::new("styles", &styles), "no_value_is_shown_that_may_have_changed"));
    all
}

#[test]
#[ignore = "builds the library's tests again"]
fn the_step_view_is_true_for_each_planted_fault_each_recipe_and_other_styles() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("variants");
    let (mut list, mut tests) = (String::new(), 0);
    for Variant { name, file, text } in variants() {
        fs::create_dir_all(folder.join(&name)).unwrap();
        write_if_changed(&folder.join(&name).join("main.rs"), &file);
        write_if_changed(&folder.join(&name).join("text.rs"), &text);
        list += &format!("#[allow(warnings)] mod {name} {{ mod main; }}\n");
        tests += file.matches("#[test]").count();
    }
    write_if_changed(&folder.join("list.rs"), &list);

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args("rustc --lib --profile=test --message-format=json-render-diagnostics".split(' '));
    // With debug assertions, a body is compiled only once.
    cargo
        .args(["--", "--cfg=variants", "-Copt-level=0", "-Cdebug-assertions=on"])
        .env("VARIANTS", folder.join("list.rs"));
    let built = succeed(&mut cargo);
    let messages = build::messages(&built).into_iter();
    let program =
        messages.filter_map(|it| Some(it["executable"].as_str()?.to_string())).next_back();
    let report = succeed(Command::new(program.unwrap()).args(["::variant_", "--show-output"]));
    assert!(report.contains(&format!("ok. {tests} passed")), "{report}");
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
    let starter = crate::blank(&real_sketch(), &default_steps()).unwrap();
    let looks = ["Colors", "A checkerboard", "Round buttons", "A picture for mines", "YOU WIN"];
    for heading in looks.into_iter().chain(["Confetti", "macroquad's own drawing", "A cheat key"]) {
        assert_ne!(with_recipe(&starter, heading).trim(), starter.trim());
    }
}
