//! Right work in any style earns its mark, and wrong work gets a hint that names the cause.

use crate::edits::Edit;
use crate::marking::mark;
use crate::recipes::{applied, recipes};
use crate::{Scratch, default_steps, real_body, real_sketch};

const WIN: &str = "display_win_message";
const LOSS: &str = "display_losing_message";

/// A sketch's name and text, the steps that it loses, words of its report, and words of its note.
type Case = (&'static str, String, &'static [&'static str], &'static str, &'static str);

fn adding(step: &str, line: &str) -> String {
    Edit(step, "", &(real_body(step) + line)).apply(&real_sketch())
}

/// The files of the cases, by their paths in a project.
pub const FILES: [(&str, &str); 1] = [("assets/win.txt", "Well done")];

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    let real = real_sketch();
    let edit = |step, old, new| Edit(step, old, new).apply(&real);
    let with = |recipe| applied(&real, &recipes().into_iter().find(|it| it.0 == recipe).unwrap().1);
    let lost = "self.state.set(State::Lost(LOSE_MESSAGE));";
    let ending = |rest: &str| Edit(LOSS, "", &format!("{lost} {rest}")).apply(&real);
    let larger = |sketch: String| sketch.replace("NUM_ROWS: i32 = 20", "NUM_ROWS: i32 = 45");
    vec![
        ("letters", adding(WIN, r#"self.button(10, 7).set_label("W");"#), &[], "", "not on other sizes"),
        ("letters on a larger board", larger(adding(LOSS, r#"
            for (col, letter) in (5..).zip("YOU LOSE".chars()) {
                let button = self.button(NUM_ROWS - 2, col);
                button.flagged.set(false);
                button.clicked.set(true);
                button.set_label(letter);
                if letter == ' ' { button.set_label('-') }
            }"#)), &[], "", "not on other sizes"),
        ("the time", adding(WIN, r#"
            println!("Won after {} s", macroquad::time::get_time());
            let start = std::time::Instant::now();
            std::thread::sleep(std::time::Duration::from_secs(60));
            dbg!(start.elapsed(), std::time::SystemTime::now().elapsed().unwrap_or_default());"#), &[], "", ""),
        ("a text file", adding(WIN, r#"
            println!("{}", include_str!("../assets/win.txt"));
            assert_eq!(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/win.txt")), b"Well done");
            let (include, path) = (1, 2);
            println!("{include} {path}");"#), &[], "", ""),
        ("too few mines shown", ending("
            let mines = self.all_buttons().filter(|b| b.has_mine.get());
            for b in mines.take(self.settings.rows as usize) { b.revealed.set(true); }
            for b in self.all_buttons().filter(|b| !b.has_mine.get()) { b.revealed.set(true); }"),
            &[LOSS], "does not show", ""),
        ("mines opened", ending("for b in self.all_buttons() { if b.has_mine.get() { b.clicked.set(true); } }"),
            &[LOSS], "set <code>revealed</code>", ""),
        ("a coin", edit("set_mines", "", "
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.settings.seed);
            let mut left = self.settings.mines;
            while left > 0 {
                for b in self.all_buttons().filter(|b| !b.has_mine.get() && !keep_clear.contains(b)) {
                    if left > 0 && rng.random_range(0..2) == 0 { b.has_mine.set(true); left -= 1; }
                }
            }"), &["set_mines"], "the same chance", ""),
        ("a literal size", edit("set_mines", "self.settings.rows", "20"), &["set_mines"], "Take the size", ""),
        ("no count for a mine", edit("count_mines", "let mut",
            "if self.button(row, col).has_mine.get() { return 0; } let mut"), &[], "", ""),
        ("opened by hand", edit("mouse_pressed", "self.open(game);", "self.clicked.set(true);"),
            &["mouse_pressed"], "Call <code>open</code>", "cannot be won"),
        ("no win", real.replace("self.display_win_message();", ""), &[], "", "cannot be won"),
        ("a queue", with("A queue"), &[], "", "no recursion"),
        ("stored items", with("Levels"), &[], "<code>Game::mouse_clicked</code>", ""),
        ("a list", with("A list of mines"), &[], "", ""),
        ("a recursive helper", edit("mouse_pressed", "neighbor.mouse_pressed(game, MouseButton::Left)",
            "spread(neighbor, game)") + "fn spread(it: &MSButton, game: &Game) { it.mouse_pressed(game, MouseButton::Left) }",
            &[], "<code>fn spread</code>", ""),
        ("from a document", real.replace("    ", "\u{a0} \u{a0} ").replace("\"You win!\"", "“You win!”"),
            &[], "", "does not compile as handed in"),
        ("twice", real.repeat(2), &[], "", "does not compile as handed in"),
    ]
}

#[test]
#[ignore = "builds a class's sketches"]
fn each_case_gets_the_mark_the_hint_and_the_note_that_a_teacher_would_give() {
    let (scratch, cases) = (Scratch::new("fair"), cases());
    for (name, sketch, ..) in &cases {
        for (path, text) in FILES.into_iter().chain([("src/main.rs", sketch.as_str())]) {
            scratch.write(&format!("class/{name}/{path}"), text);
        }
    }
    let marked = mark(&scratch, &[]);
    assert_eq!(marked.rows[0].len(), default_steps().len() + 6);
    marked.assert_losses(cases.iter().map(|it| (it.0, it.2.to_vec(), it.3)));
    for (name, _, lost, _, words) in cases {
        let note = marked.note(name);
        let is_right = if words.is_empty() && lost.is_empty() {
            note.is_empty()
        } else {
            note.contains(words)
        };
        assert!(is_right, "{name}: {note}");
    }
    assert!(!marked.section("a literal size").contains("what does is_valid say"));
}
