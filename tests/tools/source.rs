//! How a sketch is split into items, also where it is broken.

use crate::edits::Edit;
use crate::{ALL, function_name, real_sketch};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use student_tools::shared::source::{CallGraph, find_item, items};

/// The name of each item, with `!` after one that is not whole.
fn outline(code: &str) -> Vec<String> {
    let named = items(code).into_iter().filter(|item| !item.name.is_empty());
    named.map(|item| item.name + if item.is_whole { "" } else { "!" }).collect()
}

#[test]
fn a_brace_or_a_name_in_a_comment_or_a_string_is_not_code() {
    let body = r##" /* /* } */ } */ if c == '}' { "\"}é\\" } else { '\''; r#"\"}"# } // }
    "##;
    let old = "/*\nfn is_won(&self) {\n*/";
    let code = format!("impl Game {{\n{old}\npub(crate) fn is_won<'a>(&'a self) {{{body}}}\n}}");
    assert_eq!(&code[crate::body(&code, "is_won").unwrap()], body);
}

#[test]
fn a_bracket_or_a_quote_too_many_or_too_few_spoils_only_its_function() {
    let whole = outline(&real_sketch());
    for step in ALL {
        let spoiled = |name: &String| {
            name.clone() + if *name == function_name(&real_sketch(), step) { "!" } else { "" }
        };
        let expected: Vec<_> = whole.iter().map(spoiled).collect();
        for body in ["if a {", "if a { if b {", "}", "} }", "a }\n b;", "f(a;", "a)", "\"", "/*"] {
            let sketch = Edit(step, "", &format!("\n{body}\n    ")).apply(&real_sketch());
            assert_eq!(outline(&sketch), expected, "{body} in {step}");
        }
    }
}

#[test]
fn the_last_function_of_a_type_may_be_the_broken_one() {
    for body in ["{", "}"] {
        let code = format!("impl Game {{\n    fn a(&self) {{\n{body}\n    }}\n}}\nstruct B {{}}");
        assert_eq!(outline(&code), ["Game::a!", "struct B"]);
    }
}

#[test]
fn the_students_own_types_and_layout_are_read() {
    let code = "#![allow(unused)]\nimpl Game { fn a(&self) -> [i32; 2] { fn b() {} [1; 2] } }
trait T {\n    fn c(&self);\n}\nimpl T for Game {\n    fn c(&self) {}\n}
#[derive(Clone)] pub struct S { pub a: Map<u8, u8>, b: fn() -> u8, }
impl MSButton {\nconst fn d(&self, mut e: (u8, u8)) {}\n}";
    let names =
        ["allow unused", "Game::a", "trait T", "impl T for Game", "struct S", "MSButton::d"];
    assert_eq!(outline(code), names);
    let members = |name| find_item(&items(code), name).unwrap().members(code);
    assert_eq!(members("struct S").iter().map(|field| &field.name).collect::<Vec<_>>(), ["a", "b"]);
    let parameter = &members("MSButton::d")[1];
    assert_eq!([&parameter.name, &parameter.type_name], ["e", "(u8,u8)"]);
}

#[test]
fn the_items_of_any_text_are_in_order_and_inside_it() {
    let pieces =
        "{|}|(|]|\"|'|/*|*/|//|\n|\n|é|#[|#!|r#|pub |fn |a(&self)|impl Game|struct |;|\\| ";
    let pieces: Vec<_> = pieces.split('|').collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..20_000 {
        let code: String = (0..16).map(|_| pieces[rng.random_range(0..pieces.len())]).collect();
        let mut end = 0;
        for item in items(&code) {
            let parts = [
                end..item.range.start,
                item.range.start..item.body_start,
                item.body_start..item.range.end,
            ];
            assert!(parts.into_iter().all(|part| code.get(part).is_some()), "{code:?} {item:?}");
            item.members(&code);
            end = item.range.end;
        }
    }
}

#[test]
fn only_what_can_lead_to_itself_is_a_recursion() {
    let leading = |code: &str| {
        let graph = CallGraph::new(code);
        Vec::from_iter(graph.leading_to_recursion().into_iter().map(String::from))
    };
    // `Game::draw` calls `MSButton::draw`, and `play` calls that.
    let real = leading(&real_sketch());
    assert_eq!(real, ["chord", "click", "draw", "main", "mouse_pressed", "play"]);
    assert_eq!(
        leading("fn a() { [1].map(b) } fn b(_: i32) { a() } fn c() { a() }"),
        ["a", "b", "c"]
    );
    assert_eq!(leading("impl T for U { fn a(&self) { Self::a(self) } }"), ["a"]);
    let plain =
        "struct S; impl S { fn new() { Vec::new(); } fn a(&self) { let a = 1; f(a); self.a; } }";
    assert_eq!(leading(plain), [""; 0]);
}
