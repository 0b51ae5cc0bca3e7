//! How a sketch is split into items, also where it is broken.

use crate::assignment::ALL;
use crate::checks::items::{find, items};
use crate::checks::name_of;
use crate::edits::Edit;
use crate::{real_sketch, steps};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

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
    assert_eq!(&code[steps::body(&code, "is_won").unwrap()], body);
}

#[test]
fn a_bracket_or_a_quote_too_many_or_too_few_spoils_only_its_function() {
    let whole = outline(&real_sketch());
    for step in ALL {
        let spoiled = |name: &String| name.clone() + if *name == name_of(step) { "!" } else { "" };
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
    let members = |name| find(&items(code), name).unwrap().members(code);
    assert_eq!(members("struct S").iter().map(|it| &it.0).collect::<Vec<_>>(), ["a", "b"]);
    assert_eq!(members("MSButton::d")[1], ("e".into(), "(u8,u8)".into()));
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
            let parts =
                [end..item.range.start, item.range.start..item.body, item.body..item.range.end];
            assert!(parts.into_iter().all(|it| code.get(it).is_some()), "{code:?} {item:?}");
            item.members(&code);
            end = item.range.end;
        }
    }
}
