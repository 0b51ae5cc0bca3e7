//! Building a copy of the sketch.

use crate::build::{Compiler, Diagnostic, Target, errors};
use crate::recipes::{applied, recipes_of};
use crate::{Scratch, read_text, real_sketch};
use std::time::{Duration, Instant};

/// The sketch with this at its end, and the compiler's errors and warnings.
fn complaints(more: &str) -> (String, Vec<Diagnostic>) {
    let scratch = Scratch::new(&format!("more-{}", more.len()));
    let sketch = real_sketch() + more;
    scratch.write("main.rs", &sketch);
    let compiler = Compiler::new(crate::root(), Target::Native).unwrap();
    let mut rustc = compiler.command(&scratch.0.join("main.rs"), &scratch.0.join("game"));
    rustc.arg("-Dwarnings");
    (sketch, errors(rustc, Instant::now() + Duration::from_secs(600)).unwrap())
}

#[test]
#[ignore = "builds the library"]
fn importing_the_other_cell_is_an_error_with_its_line() {
    let (sketch, errors) = complaints("use std::cell::Cell;\n");
    assert!(
        errors[0].message.contains("`Cell` is defined multiple times"),
        "{}",
        errors[0].rendered()
    );
    assert_eq!(errors[0].line, sketch.lines().count());
}

#[test]
#[ignore = "builds the library"]
fn an_optional_function_with_the_wrong_signature_stops_the_build_with_the_right_one() {
    let page = include_str!("../../assets/docs/reference.md");
    for wrong in [
        "fn key_pressed(&mut self, _: char) -> bool { true }",
        "fn key_pressed(&self, _: char) {}",
        "fn key_pressed(_: char) -> bool { false }",
        "fn mouse_clicked(&self, _: i32, _: i32, _: MouseButton) -> bool { true }",
        "fn mouse_clicked(&self, _: f64, _: f64) -> bool { true }",
        "fn second_passed(&self) {}",
    ] {
        let (_, errors) = complaints(&format!("impl Game {{ {wrong} }}"));
        let (name, right) =
            errors[0].message.split_once(" must begin with this line: ").expect(wrong);
        assert!(
            wrong.contains(name)
                && page.contains(&format!("`{}`", right.split(" {").next().unwrap()))
        );
    }
}

#[test]
#[ignore = "builds the library"]
fn a_misspelled_function_and_a_lost_push_do_not_pass_in_silence() {
    let (_, warnings) = complaints("impl Game { fn keypressed(&self) {} }");
    assert!(warnings[0].message.contains("`keypressed` is never used"));
    let (_, errors) = complaints("fn _f(list: Cell<Vec<i32>>) { list.get().push(1) }");
    assert!(
        errors[0].message.contains("cannot borrow data in dereference of"),
        "{}",
        errors[0].message
    );
}

#[test]
#[ignore = "builds the library"]
fn a_missing_brace_has_its_own_line_and_a_missing_picture_no_folder() {
    let (sketch, errors) = complaints("fn _f() {\n    if true {\n        _f();\n}\n\n\n");
    let line = sketch.lines().position(|line| line == "    if true {").unwrap() + 1;
    assert_eq!(errors[0].line, line, "{}", errors[0].rendered());
    let (_, errors) = complaints("fn _f() { load_image!(\"cat.png\"); }");
    assert_eq!(errors[0].message, "the file `cat.png` is missing, or cannot be read");
}

#[test]
#[ignore = "builds the library"]
fn a_message_does_not_say_itself_twice() {
    let (_, errors) = complaints("fn _f() -> i32 { let n = 0; n += 1; n }");
    assert_eq!(errors[0].message, "cannot assign twice to immutable variable `n`");
}

#[test]
#[ignore = "builds the library"]
fn each_released_recipe_builds_in_the_released_sketch() {
    let scratch = Scratch::new("released");
    let sketch = read_text("tests/data/e422546/main.rs").unwrap();
    let recipes = recipes_of(&read_text("tests/data/e422546/make-it-yours.md").unwrap());
    assert_eq!(recipes.len(), 21);
    let mut main = "fn main() {}\n".to_string();
    for (number, (_, diff)) in recipes.iter().enumerate() {
        scratch.write(&format!("{number}/main.rs"), applied(&sketch, diff));
        main += &format!("#[path = \"{number}/main.rs\"] mod recipe_{number};\n");
    }
    scratch.write("main.rs", main);
    let compiler = Compiler::new(crate::root(), Target::Native).unwrap();
    let rustc = compiler.command(&scratch.0.join("main.rs"), &scratch.0.join("game"));
    if let Some(error) = errors(rustc, Instant::now() + Duration::from_secs(600)).unwrap().first() {
        panic!("{}", error.rendered());
    }
}
