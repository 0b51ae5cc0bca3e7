//! Runs `cargo mark` on whole classes.

use crate::ALL;
use crate::blank;
use crate::edits::{Edit, FAULTS, OTHER_SOLUTIONS, UNPAIRED, edited};
use crate::{Scratch, default_steps, real_sketch, run, succeed, zip};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::fs;
use std::process::Command;
use teacher_tools::mark::marker::{outline::Outline, reading};
use teacher_tools::mark::work::Work;

pub struct Marked {
    pub rows: Vec<csv::StringRecord>,
    pub report: String,
}

pub fn command(scratch: &Scratch, flags: &[&str]) -> Command {
    let mut mark = Command::new(env!("CARGO_BIN_EXE_mark"));
    mark.arg(scratch.0.join("class")).arg("--out").arg(scratch.0.join("out")).args(flags);
    mark
}

pub fn mark(scratch: &Scratch, flags: &[&str]) -> Marked {
    succeed(&mut command(scratch, flags));
    marked(scratch)
}

pub fn marked(scratch: &Scratch) -> Marked {
    let mut csv = csv::ReaderBuilder::new();
    let csv = csv.has_headers(false).from_path(scratch.0.join("out/marks.csv")).unwrap();
    let report = fs::read_to_string(scratch.0.join("out/report.html")).unwrap();
    // These two are escaped too, but only a reader of these tests would notice.
    let report = report.replace("&#x27;", "'").replace("&#x2f;", "/");
    Marked { rows: csv.into_records().map(Result::unwrap).collect(), report }
}

impl Marked {
    pub fn note(&self, name: &str) -> &str {
        let column = self.rows[0].iter().position(|heading| heading == "note").unwrap();
        &self.rows.iter().find(|row| &row[0] == name).expect(name)[column]
    }

    pub fn section(&self, name: &str) -> &str {
        let (_, rest) = self.report.split_once(&format!("<h2>{name}</h2>")).expect(name);
        rest.split_once("</section>").unwrap().0
    }

    /// Each student, the steps that they must lose, and words of their part of the report.
    #[track_caller]
    pub fn assert_losses<'a>(
        &self,
        all: impl IntoIterator<Item = (&'a str, Vec<&'a str>, &'a str)>,
    ) {
        let mut wrong = String::new();
        for (name, steps, words) in all {
            let row = self.rows.iter().find(|row| &row[0] == name).expect(name);
            let cells: Vec<_> = self.rows[0].iter().zip(row).collect();
            let ((_, total), marks) = cells[1..cells.len() - 6].split_last().unwrap();
            let lost: Vec<_> =
                marks.iter().filter(|(_, cell)| *cell != "1").map(|(step, _)| *step).collect();
            if total.is_empty() {
                assert!(marks.iter().all(|(_, cell)| cell.is_empty()), "{name}");
                assert!(self.note(name).starts_with("Not marked."), "{name}");
            } else {
                assert_eq!(total.parse(), Ok(marks.len() - lost.len()));
            }
            let section = self.section(name);
            if lost != steps || !section.contains(words) {
                let prose =
                    section.split("<pre>").map(|part| part.rsplit("</pre>").next().unwrap());
                let prose: String = prose
                    .filter(|part| !part.contains("mark pass") || part.contains("note"))
                    .collect();
                wrong += &format!("\n\"{name}\" loses {lost:?}\n{prose}\n");
            }
        }
        assert!(wrong.is_empty(), "{wrong}");
    }
}

#[test]
#[ignore = "builds a class's sketches"]
fn each_fault_costs_its_own_mark_and_no_other() {
    let scratch = Scratch::new("faults");
    for fault in FAULTS {
        scratch.write(&format!("class/{}.rs", fault.name), fault.edit.apply(&real_sketch()));
    }
    let marked = mark(&scratch, &["--steps", "all"]);
    assert_eq!(
        marked.rows[0],
        [&["name"], &ALL[..], &["total", "student", "id", "late", "note", "extra", "comment"]]
            .concat()
    );
    marked.assert_losses(FAULTS.iter().map(|fault| (fault.name, vec![fault.edit.0], fault.report)));
    for fault in FAULTS.iter().filter(|fault| fault.report == UNPAIRED) {
        let head = format!("fn {}(", fault.edit.0);
        let line = real_sketch().lines().position(|line| line.contains(&head)).unwrap() + 1;
        let note = marked.note(fault.name);
        assert!(note.contains(&format!("as handed in. From line {line} on")), "{note}");
    }
}

/// With a list of the mines in a field of its own, as in the Java assignment.
fn with_a_list() -> String {
    let field = "pub struct Game {\n    mines: std::cell::RefCell<Vec<(i32, i32)>>,";
    let edits = [
        Edit("setup", "Game {", "Game { mines: Default::default(),"),
        Edit("set_mines", "mines_left -= 1;", "mines_left -= 1; self.note(row, col);"),
        Edit("count_mines", "neighbor.has_mine.get()", "self.is_listed(neighbor)"),
    ];
    edited(&real_sketch(), &edits).replace("pub struct Game {", field)
        + "impl Game {
            fn note(&self, row: i32, col: i32) { self.mines.borrow_mut().push((row, col)) }
            fn is_listed(&self, it: &MSButton) -> bool { self.mines.borrow().contains(&(it.row, it.col)) }
        }"
}

#[test]
#[ignore = "builds a class's sketches"]
fn what_is_the_students_own_costs_nothing_and_hides_nothing() {
    let real = real_sketch();
    let seven = default_steps();
    let earlier = crate::read_text("tests/data/e422546/main.rs").unwrap();
    let unwritten = blank(&real, &seven).unwrap();
    let cut: Vec<_> = unwritten.lines().collect();
    let edit = |step, old, new| Edit(step, old, new).apply(&real);
    let script = r#"println!("</pre><script>"); false"#;
    let helper = "fn inside(n: i32, size: i32) -> bool { n >= 0 && n < sise }";
    let several = [
        Edit("set_mines", "", "loop {}"),
        Edit("count_mines", "", "nothing"),
        Edit("is_won", "", "std::process::exit(0)"),
        Edit("is_valid", "", "if row < 0 {"),
    ];
    #[rustfmt::skip]
    let class: &[(&str, String, &[&str], &str)] = &[
        ("blank", unwritten.clone(), &seven, "STEP 1"),
        ("blank and cut", cut[..cut.len() - 4].join("\n"), &seven, "does not compile as handed in"),
        ("earlier release", earlier.clone(), &[], "</header>\n"),
        ("earlier release, blank", blank(&earlier, &seven).unwrap(), &seven, "without a mistake"),
        ("earlier release, broken", earlier.replace("self.set_mines(", "self.sett(").replace("row >= 0", "row > 0"), &["is_valid"], "sett"),
        ("renamed", real.replace("NUM_", "MY_").replace("_MESSAGE", "_WORDS"), &[], ""),
        ("a list", with_a_list(), &[], ""),
        ("a list and a broken setup", Edit("setup", "let mut", "lett").apply(&with_a_list()), &[], ""),
        ("a broken drawing", edit("draw", "", "pen.image(load_image!(\"no.png\"))"), &[], "no.png"),
        ("a broken given", edit("neighbors", "", "todo!()"), &[], "neighbors</code> <small>not marked"),
        ("a broken main", real.replace("run!(Game,", "run!(Gaem,"), &[], "Gaem"),
        ("stray text", real.replace("    fn is_won", ";\nmy notes\n@\nfn is_won"), &[], "compile as handed in"),
        ("a broken first line", real.replace("i32) -> bool", "i32) > bool"), &["is_valid"], "found"),
        ("a mutable self", real.replace("fn toggle_flag(&", "fn toggle_flag(&mut "), &[], "mutable"),
        ("a broken type", real.replace("Default, PartialEq", "Default"), &[], "compare"),
        ("the starter's picture", edit("draw", "", "load_image!(\"ladybug.png\");"), &[], "</header>\n"),
        ("a broken import", format!("{real}\nuse rand::thread_rng;"), &[], "thread_rng"),
        ("a broken helper", edit("is_valid", "row >= 0", "inside(row, 9)") + helper, &["is_valid"], "sise"),
        ("a Java name", real.replace("fn is_valid(", "fn isValid("), &["is_valid"], "is spelled"),
        ("other types", real.replace("fn is_valid(&self, row: i32", "fn is_valid(&self, row: u8"),
            &["is_valid"], "compile"),
        ("several", edited(&real, &several), &["set_mines", "is_valid", "count_mines", "is_won"], ""),
        ("a script", edit("is_won", "", script), &["is_won"], "&lt;/pre&gt;&lt;script&gt;"),
        ("Java", "public class Game { void setMines() {} }".into(), &seven, "none of the functions"),
        ("empty", String::new(), &seven, "empty file"),
    ];
    let scratch = Scratch::new("own");
    for (name, sketch, ..) in class {
        scratch.write(&format!("class/{name}.rs"), sketch);
    }
    for (number, edits) in OTHER_SOLUTIONS.iter().enumerate() {
        scratch.write(&format!("class/other {number}.rs"), edited(&real, edits));
    }
    scratch.write("class/modules/src/main.rs", edit("is_valid", "0", "a::FIRST") + "mod a; mod b;");
    scratch.write("class/modules/src/a.rs", "pub const FIRST: i32 = 0;");
    scratch.write("class/modules/src/b.rs", "fn broken() { 1 }");
    scratch.write("class/modules/build.rs", "fn main() { panic!() }");
    let marked = mark(&scratch, &[]);
    let others: Vec<_> =
        (0..OTHER_SOLUTIONS.len()).map(|number| format!("other {number}")).collect();
    let others = others.iter().map(|name| (name.as_str(), vec![], ""));
    let class = class.iter().map(|(name, _, lost, words)| (*name, lost.to_vec(), *words));
    marked.assert_losses(class.chain(others).chain([("modules", vec![], "Line 1 of b.rs")]));
    assert_eq!(marked.report.matches("<script").count(), 1, "only its own");
    assert!(!marked.section("blank").contains("not marked"), "it has changed nothing");
    for (name, untouched) in [("blank", 7), ("earlier release, blank", 7), ("several", 0)] {
        assert_eq!(marked.section(name).matches("not started").count(), untouched, "{name}");
    }
}

#[test]
#[ignore = "builds the tool"]
fn every_entry_has_a_row_and_its_name_stays_text() {
    let scratch = Scratch::new("names");
    for name in ["=1+1.rs", "007.rs", "a, 'b' & é.rs", "twice.rs", "twice.png", ".DS_Store"] {
        scratch.write(&format!("class/{name}"), "");
    }
    let marked = mark(&scratch, &["--steps", "is_won"]);
    let names: Vec<_> = marked.rows.iter().map(|row| &row[0]).collect();
    assert_eq!(names, ["name", "'007", "'=1+1", "a, 'b' & é", "twice"]);
    assert!(marked.section("a, 'b' &amp; é").contains("empty file"));
    assert_eq!(marked.note("twice"), "Not marked. The sketch is an empty file.");
    assert_eq!(&marked.rows[2][3], "'=1+1");

    let inside = scratch.0.join("new/../class/marks");
    let (succeeded, text) = run(command(&scratch, &["--out"]).arg(inside));
    assert!(!succeeded && text.contains("must not be inside"), "{text}");
    assert_eq!(fs::read_dir(scratch.0.join("class")).unwrap().count(), 6);
}

#[test]
#[ignore = "builds a class's sketches for the web"]
fn the_gallery_has_each_game_that_builds() {
    let scratch = Scratch::new("gallery");
    let real = real_sketch();
    let picture = Edit("draw", "", r#"pen.image(load_image!("it.jpg"), 0, 0, 9, 9)"#).apply(&real);
    let files: [(&str, &[u8]); 3] = [
        ("src/main.rs", real.as_bytes()),
        ("examples/extra/main.rs", picture.as_bytes()),
        ("assets/it.jpg", crate::pages::PHOTO),
    ];
    scratch.write("class/twoversions_LATE_41234_556677_game.zip", zip(&files));
    scratch.write("class/Émile.rs", &real);
    scratch.write("class/broken/main.rs", Edit("is_won", "", "no").apply(&real));
    scratch.write("class/broken/extra.rs", Edit("is_valid", "", "if row < 0 {").apply(&real));
    scratch.write("out/gallery/has-left.game.html", "");
    let marked = mark(&scratch, &["--gallery"]);
    assert!(marked.section("twoversions").contains("Extra version"));
    marked.assert_losses([("broken", vec!["is_won"], "no page")]);
    let line = real.lines().position(|line| line.contains("fn is_valid(")).unwrap() + 1;
    let note = marked.note("broken");
    assert!(note.contains(&format!("extra one has no page. From line {line} on")), "{note}");
    let gallery = scratch.0.join("out/gallery");
    let index = fs::read_to_string(gallery.join("index.html")).unwrap();
    let body = index.split_once("<body").unwrap().1.to_lowercase();
    assert!(body.contains(">twoversions<") && !body.contains("late") && !body.contains("41234"));
    for words in ["Play", "Extra version"] {
        assert!(index.contains(&format!("aria-label=\"{words}: twoversions\"")), "{index}");
    }
    let mut links = index.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    assert!(links.next().unwrap().contains("mile-"), "É is sorted as an E");
    let pages: Vec<_> = links.map(|link| fs::read_to_string(gallery.join(link)).unwrap()).collect();
    assert_eq!(pages.len(), 2);
    for page in pages {
        let text = crate::pages::unpacked(&page);
        crate::pages::assert_has_no_local_path(&text);
        assert!(!text.contains("secret"), "The page has the photo's notes");
        assert!(page.len() > 100_000 && page.contains("<title>twoversions: Minesweeper</title>"));
    }
    let cards = index.split("svg+xml;base64,").skip(1).map(|rest| {
        let svg = BASE64_STANDARD.decode(rest.split('"').next().unwrap()).unwrap();
        String::from_utf8(svg).unwrap().contains("data:image/bmp")
    });
    assert_eq!(Vec::from_iter(cards), [false, false, true]);
    assert_eq!(fs::read_dir(gallery).unwrap().count(), 4);
    assert!(scratch.0.join("out/earlier-1/gallery/has-left.game.html").exists());
}

#[test]
#[ignore = "builds a class's sketches"]
fn a_mark_is_right_or_there_is_none() {
    let scratch = Scratch::new("right");
    let real = real_sketch();
    let wrong = Edit("is_valid", "row >= 0", "row > 0").apply(&real);
    let local =
        "let mut big = [[0; 1000]; 1000]; big[self.settings.rows as usize][0] = 1; let mut rng";
    scratch.write("class/array.rs", Edit("set_mines", "let mut rng", local).apply(&real));
    for (name, module) in [("cheat", "checking"), ("cheat too", "checks_harness")] {
        let call = format!("crate::{module}::stand_in::mines_around(self, row, col)");
        scratch.write(&format!("class/{name}.rs"), Edit("count_mines", "", &call).apply(&real));
    }
    scratch.write("class/doubt/main.rs", &wrong);
    scratch.write("class/doubt/main copy.rs", &real);
    scratch.write("class/no doubt/main.rs", &real);
    scratch.write("class/no doubt/old.rs", &wrong);
    let printed = succeed(&mut command(&scratch, &["--steps", "set_mines,is_valid,count_mines"]));
    marked(&scratch).assert_losses([
        ("array", vec![], ""),
        ("cheat", vec!["count_mines"], "compile"),
        ("cheat too", vec!["count_mines"], "compile"),
        ("doubt", vec!["set_mines", "is_valid", "count_mines"], "two different sketches"),
        ("no doubt", vec![], "and not no doubt/old.rs"),
    ]);
    assert!(printed.lines().last().unwrap().starts_with("No mark for doubt."), "{printed}");
}

#[test]
fn what_is_public_for_no_reason_is_noted() {
    let teachers = Outline::new(&real_sketch());
    let needless = |work: &Work| reading::needlessly_public(work, &teachers);
    let mut work = Work { code: real_sketch(), ..Work::default() };
    work.code = work.code.replace("    fn is_valid", "    pub fn is_valid");
    work.code = work.code.replace("    flagged: Cell", "    pub(crate) flagged: Cell");
    work.code += "impl Game { pub fn key_pressed(&self, key: char) {} }\npub fn free() {}\n";
    assert_eq!(needless(&work), ["Game::is_valid", "MSButton.flagged"]);
    work.files
        .insert("src/own.rs".into(), "// flagged\nfn a(g: &Game) { g.is_valid(0, 0); }".into());
    assert_eq!(needless(&work), ["MSButton.flagged"]);
    work.code = crate::read_text("tests/data/e422546/main.rs").unwrap();
    assert!(needless(&work).is_empty());
}

#[test]
fn help_is_no_error() {
    for tool in [env!("CARGO_BIN_EXE_mark"), env!("CARGO_BIN_EXE_starter")] {
        assert!(succeed(Command::new(tool).arg("--help")).starts_with("cargo "));
    }
}
