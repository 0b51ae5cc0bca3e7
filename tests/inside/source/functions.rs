//! Finding the sketch's functions in its text.

use crate::sketch::{Code, without_comment};

const SKETCH: &str = r##"impl MSButton {
    /* My first try:
    pub fn mouse_pressed(&self) {
        if true {
    }
    */
    pub fn mouse_pressed(&self, _: [u8; 2], _: fn (u8)) {
        println!("}} fn a() {{"); // }
        let _ = (['é','}'], '\u{7d}','}', '\'', r#"
            "} fn b() {"#);
        /* fn c() {
        } */
        fn größe<'a>(_: &'a str) {}
        let _ = "
        fn d() {";
    }
}
trait T { fn e(); fn f() {} }"##;

#[test]
fn no_function_is_found_in_a_comment_or_a_string_and_none_ends_there() {
    let code = Code { text: SKETCH, package: "minesweeper", path: "src/main.rs" };
    let functions = code.functions();
    let found: Vec<_> = functions
        .iter()
        .map(|function| (function.name, function.first, function.lines.len()))
        .collect();
    assert_eq!(found, [("mouse_pressed", 7, 10), ("größe", 13, 1), ("f", 18, 1)]);
    assert_eq!(functions[0].lines[4..6], ["", ""]);
    let names = [4, 13, 15].map(|line| code.function_at(line).map(|function| function.name));
    assert_eq!(names, [None, Some("größe"), Some("mouse_pressed")]);
}

#[test]
fn a_line_loses_only_the_comment_at_its_end() {
    assert_eq!(without_comment(r#"f('"', "//") /* a */ // "b"#), r#"f('"', "//")"#);
}
