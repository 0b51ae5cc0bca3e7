//! The fixes for the compiler's errors and warnings, on what the compiler really says.

use crate::build::{Compiler, Diagnostic, Target, diagnostics};
use crate::edits::Edit;
use crate::{ALL, Scratch, assignment, real_body, real_sketch, root};
use std::time::{Duration, Instant};
use student_tools::advice::{Advice, SheetRow, for_diagnostic, sheet};

struct Rustc {
    compiler: Compiler,
    scratch: Scratch,
}

impl Rustc {
    fn new(name: &str) -> Rustc {
        Rustc {
            compiler: Compiler::new(root(), Target::Native).unwrap(),
            scratch: Scratch::new(name),
        }
    }

    fn diagnostics(&self, sketch: &str) -> Vec<Diagnostic> {
        self.scratch.write("src/main.rs", sketch);
        let mut rustc = self.compiler.command("src/main.rs".as_ref(), "out.rmeta".as_ref());
        rustc.arg("--emit=metadata").current_dir(&self.scratch.0);
        diagnostics(rustc, Instant::now() + Duration::from_secs(600)).unwrap()
    }

    fn first_error(&self, sketch: &str) -> Option<Diagnostic> {
        self.diagnostics(sketch).into_iter().find(|diagnostic| diagnostic.is_error)
    }

    /// That for the first error, or else for the first warning.
    fn advice(&self, sketch: &str) -> Option<Advice> {
        let mut all = self.diagnostics(sketch);
        all.sort_by_key(|diagnostic| !diagnostic.is_error);
        for_diagnostic(&all[0], sketch, assignment(&ALL).steps())
    }
}

fn function_for(row: &SheetRow) -> &'static str {
    if row.why.starts_with("In `Game`") { "display_win_message" } else { "mouse_pressed" }
}

/// Some rows show only a part of a `struct` or of its value.
fn as_statement(code: &str) -> String {
    if code.starts_with("age: ") {
        format!("{{ struct Pet {{ {code} }} Pet {{ age: Cell::new(0), }}; }}")
    } else if code.starts_with("Pet {") {
        format!("{{ struct Pet {{ legs: i32, age: Cell<i32> }}\n{code}; }}")
    } else if code.contains(" Gem ") {
        format!("{{ {code}\n#[derive(Default, PartialEq)] struct Button {{ gem: Cell<Gem> }} }}")
    } else {
        code.into()
    }
}

/// The sketch with these lines in a function, and all that the sheet's examples name.
fn sketch_with(function: &str, lines: &str, type_of_clicks: &str) -> String {
    let body = format!(
        "let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let (row, col, pen, button, keep_clear): (i32, i32, &mut Pen, &MSButton, &[&MSButton]) =
            None.unwrap();
        {lines}\n"
    );
    Edit(function, "", &body)
        .apply(&real_sketch())
        .replace("struct MSButton {", &format!("struct MSButton {{ clicks: {type_of_clicks},"))
        .replace("        MSButton {", "        MSButton { clicks: Default::default(),")
        .replace("struct Game {", "struct Game { monster: Cell<Monster>, scores: Cell<Vec<i32>>,")
        .replace(
            "        Game {",
            "        Game { monster: Cell::default(), scores: Cell::default(),",
        )
        + MONSTER
}

const MONSTER: &str = "#[derive(Clone, Debug, Default)]
    struct Monster { row: i32, name: String }
    impl Monster { fn walk(&mut self) {} }";

#[test]
#[ignore = "builds the library"]
fn each_error_on_the_sheet_is_what_the_compiler_says_and_its_fix_compiles() {
    let rustc = Rustc::new("sheet");
    let rows = sheet();
    assert!(rows.len() >= 50);
    let mut wrong = String::new();
    for row in &rows {
        let sketch = sketch_with(function_for(row), &as_statement(row.wrong), "i32");
        let error = rustc.first_error(&sketch).expect(row.wrong);
        let example = for_diagnostic(&error, &sketch, &[]).and_then(|advice| advice.example);
        if example.as_ref().is_none_or(|example| example.wrong != row.wrong) {
            wrong += &format!("{} gets {example:?}\n{}", row.wrong, error.rendered());
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
    for function in ["mouse_pressed", "display_win_message"] {
        let rows = rows.iter().filter(|row| function_for(row) == function);
        let fixes: String = rows.map(|row| as_statement(row.right)).collect();
        let error = rustc.first_error(&sketch_with(function, &fixes, "Cell<i32>"));
        assert_eq!(error.as_ref().map(Diagnostic::rendered), None);
    }
}

#[test]
#[ignore = "builds the library"]
fn an_error_that_is_not_on_the_sheet_gets_no_fix_of_another() {
    let rustc = Rustc::new("no-fix");
    for body in [
        "let count = 0; return cuont; // int total = 0;",
        "/* for (int i = 0; i < 3; i++) */ cuont",
        "println!(\"int n = {}\", cuont); 0",
        "let word: String = wrod; 0",
        "let b: &MSButton = buton; 0",
        "let point = hint == 1; 0",
        "self.count_mimes(row, col)",
        "self.button(row, col).explode(); 0",
        "if row > 0 { 1",
    ] {
        assert_eq!(
            rustc.advice(&Edit("count_mines", "", body).apply(&real_sketch())),
            None,
            "{body}"
        );
    }
}

#[test]
#[ignore = "builds the library"]
fn a_fix_names_what_this_student_wrote() {
    let rustc = Rustc::new("own-fix");
    let count = real_body("count_mines");
    let valid = real_body("is_valid");
    for (function, body, words) in [
        ("set_mines", "let b = self.button(0, 0); b.set(true);".into(), "has_mine"),
        (
            "set_mines",
            "let b = self.button(0, 0); b.is_valid(0, 0);".into(),
            "function of the game",
        ),
        ("count_mines", "self.isValid(row, col); 0".into(), "spelled `is_valid`"),
        (
            "is_won",
            "self.state.set(State::Lost); true".into(),
            "self.state.set(State::Lost(\"Oh no!\"));",
        ),
        ("count_mines", format!("{count}\n0\n"), "Delete the given line"),
        ("count_mines", format!("{};\n0\n", count.trim_end()), "Delete the given line"),
        ("is_valid", format!("{valid}\nfalse\n"), "Delete the given line"),
        ("is_valid", format!("{};\nfalse\n", valid.trim_end()), "Delete the given line"),
        ("is_won", format!("{}\nfalse\n", real_body("is_won")), "Delete the given line"),
        ("count_mines", "let n = row + col;\nlet n = n + 1;\n1".into(), "leave out `let`"),
        ("count_mines", "let n = row + col;\n1".into(), "Should a later line use it?"),
    ] {
        let advice = rustc.advice(&Edit(function, "", &body).apply(&real_sketch()));
        let sentence = advice.map(|advice| advice.sentence()).unwrap_or_default();
        assert!(sentence.contains(words), "{body}\n{sentence}");
    }
}

#[test]
#[ignore = "builds the library"]
fn too_many_mines_are_told_by_the_constant() {
    let sketch = real_sketch().replace("NUM_MINES: i32 = ", "NUM_MINES: i32 = 1_000_000 + ");
    let sentence = Rustc::new("constant").first_error(&sketch).unwrap().sentence();
    assert!(sentence.contains("NUM_MINES") && !sentence.contains("SETTINGS"), "{sentence}");
}
