//! What the report says of the class as a whole, and what goes into the gallery.

use crate::edits::{Edit, edited};
use crate::marking::{command, marked};
use crate::pages::{assert_has_no_local_path, unpacked};
use crate::{Scratch, assignment, blank, default_steps, real_sketch, succeed};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::fs;
use teacher_tools::mark::copies;
use teacher_tools::mark::marker::outline::Outline;
use teacher_tools::mark::results::{Identity, Marks, StepMark, Student};

const PINK_AFTER_MACROQUAD: &str = "fill({
    macroquad::shapes::draw_circle(9.0, 9.0, macroquad::time::get_time() as f32, Default::default());
    rgb(255, 170, 200)
})";

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).expect(start);
    rest.split_once(end).expect(end).0
}

/// With the functions that the marker would find, and no check run.
fn student_with(code: &str) -> Student {
    let steps = default_steps();
    let sketch = Outline::new(code);
    let starter = Outline::new(&blank(&real_sketch(), &steps).unwrap());
    let mut marks = Marks::default();
    for item in sketch.items.iter().filter(|item| item.name.contains("::")) {
        let is_untouched = starter.has_same_function(&sketch, &item.name);
        let function = sketch.excerpt(item);
        if steps.iter().any(|step| item.name.ends_with(step)) {
            marks.steps.push(StepMark { function, is_untouched, ..StepMark::default() });
        } else if !is_untouched {
            marks.helpers.push(function);
        }
    }
    Student::new(Identity::default(), Ok(marks))
}

#[test]
fn copies_differ_only_in_names_comments_spacing_and_what_was_given() {
    let real = real_sketch();
    let starter = blank(&real, &default_steps()).unwrap();
    let pink = |code: &str| code.replace("pen.fill(COVERED)", "pen.fill(rgb(255, 17, 20))");
    let class = [
        real.clone(),
        real.replace("mines_left", "todo").replace("    ", "\t").replace("// ", "// I think: "),
        pink(&real).replace("count += 1;", "count\n+=1 ;"),
        real.replace("row >= 0", "row > -1"),
        real.replace("self.button(row, col);\n            if", "self.button(col, row);\nif"),
        starter.clone(),
        starter.clone(),
        pink(&starter),
        pink(&starter),
    ];
    let students = class.map(|code| student_with(&code));
    let groups = copies::find(&students, &assignment(&default_steps())).unwrap();
    assert_eq!(groups.len(), 1);
    let members: Vec<usize> = groups[0].members.iter().map(|member| member.student).collect();
    assert_eq!(members, [0, 1, 2]);
}

#[test]
#[ignore = "builds a class's sketches"]
fn the_report_tells_each_mistake_once_and_lights_its_line() {
    let scratch = Scratch::new("report");
    let real = real_sketch();
    let strict = Edit("is_valid", "row >= 0", "/* Zelda's */ row > 0").apply(&real);
    scratch.write("class/Zelda.rs", &strict);
    scratch.write("class/Yusuf.rs", &strict);
    let panics = Edit("count_mines", "count += 1;", "panic!(\"Xenia was here\");");
    scratch.write("class/Xenia.rs", panics.apply(&real));
    scratch.write("class/Wim.rs", Edit("is_won", "num_flags.get()", "flags").apply(&real));
    let no_cascade = Edit("mouse_pressed", "!neighbor.clicked.get()", "false");
    scratch.write("class/Vera.rs", no_cascade.apply(&real));
    succeed(&mut command(&scratch, &[]));
    let marked = marked(&scratch);

    let mistakes: Vec<&str> = marked.report.split("<details class=\"mistake").skip(1).collect();
    assert_eq!(mistakes.len(), 4);
    assert!(mistakes[0].contains("\"count\">2<") && mistakes[0].contains("is_valid"));
    let who = between(mistakes[0], "Who", "</details>");
    assert!(who.contains("Zelda") && who.contains("Yusuf"));
    for mistake in mistakes {
        let (example, _) = mistake.split_once("Who").unwrap();
        assert!(!example.contains("Zelda") && !example.contains("Xenia"), "{example}");
    }
    let lit = |name| between(marked.section(name), "class=\"lit\"", "</span>");
    assert!(lit("Xenia").contains("panic!") && lit("Wim").contains("self.flags"));
    assert!(
        between(marked.section("Vera"), "<figcaption>Happened", "</figure>").contains("differs")
    );
    let copies = between(&marked.report, "id=\"copies\"", "</summary>");
    assert!(copies.contains("Yusuf, Zelda"), "{copies}");
}

#[test]
#[ignore = "builds a class's sketches for the web"]
fn the_gallery_holds_back_what_stops() {
    let scratch = Scratch::new("stops");
    let real = real_sketch();
    let end = "for button in";
    let class = [
        ("pink", Edit("draw", "fill(COVERED)", "fill(rgb(255, 170, 200))")),
        ("large", Edit("display_losing_message", end, "self.button(10, 10); for button in")),
        ("win", Edit("display_win_message", end, "self.button(99, 0); for button in")),
        ("endless", Edit("display_losing_message", end, "loop {} for button in")),
        ("clock", Edit("draw", "fill(COVERED)", PINK_AFTER_MACROQUAD)),
    ];
    for (name, edit) in class {
        scratch.write(&format!("class/{name}.rs"), edited(&real, &[edit]));
    }
    scratch.write("class/pink-2/main.rs", &real);
    scratch.write("class/pink-2/extra.rs", real.replace("let tile", "let title"));
    let printed = succeed(&mut command(&scratch, &["--gallery", "--steps", "is_valid"]));
    let line = real.lines().position(|line| line.contains("State::Won(WIN_")).unwrap() + 2;
    let told = format!("game of win is not in the gallery. It stops at line {line} on 20 by 20.");
    assert!(printed.contains(&told), "{printed}");
    assert!(printed.contains("game of endless is not in the gallery. It runs for ever"));
    assert!(marked(&scratch).section("pink-2").contains("cannot find value"));

    let read = |file: &str| fs::read_to_string(scratch.0.join("out/gallery").join(file)).unwrap();
    let index = read("index.html");
    let cards: Vec<&str> = index.split("<li>").skip(1).collect();
    let names: Vec<&str> = cards.iter().map(|card| between(card, "<h2>", "<")).collect();
    assert_eq!(names, ["clock", "large", "pink", "pink-2"]);
    let picture = |card| BASE64_STANDARD.decode(between(card, "base64,", "\"")).unwrap();
    let is_pink = |card| String::from_utf8(picture(card)).unwrap().contains("#ffaac8");
    assert!(is_pink(cards[0]) && is_pink(cards[2]) && !is_pink(cards[3]));

    let page = |card| read(between(card, "href=\"", "\""));
    let sizes = |card| between(&page(card), "data-only-sizes=\"", "\"").to_string();
    assert_eq!(sizes(cards[1]), "20 20 50,16 16 40,16 30 99,16 32 100");
    assert_eq!(sizes(cards[2]), "");
    let pink = page(cards[2]);
    assert!(pink.contains("Made by <b>pink</b>") && pink.contains("href=\"index.html\""));
    assert_has_no_local_path(&unpacked(&pink));
    assert!(!unpacked(&pink).contains("mines_left"));
}
