//! Right work in any style earns its mark, and wrong work gets a hint that names the cause.

use crate::edits::{Edit, edited};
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

/// The real sketch with one more field in its `Game`.
fn with_field(field: &str, value: &str) -> String {
    let name = field.split(':').next().unwrap();
    let sketch =
        real_sketch().replace("pub struct Game {", &format!("pub struct Game {{ {field},"));
    Edit("setup", "Game {", &format!("Game {{ {name}: {value},")).apply(&sketch)
}

fn numbers_from_the_tile() -> String {
    let drawn = "if let Tile::Open(n @ 1..) = tile { pen.fill(TEXT); pen.text(n, 50, 50); }";
    let edits = [
        Edit("mouse_pressed", "self.set_label(mines_nearby);", ""),
        Edit("draw", "pen.text(self.label.get(), 50, 50);", drawn),
    ];
    edited(&real_sketch(), &edits)
}

/// The same, after the student has deleted what the compiler calls unused.
fn without_label() -> String {
    let sketch = Edit("draw", "pen.fill(number_color(self.label.get()));", "");
    let sketch = Edit("set_label", "", "").apply(&sketch.apply(&numbers_from_the_tile()));
    let sketch = sketch.replace("fn set_label(&self, label: impl ToString) {}", "");
    sketch.replace("    label: Cell<Text>,\n", "")
}

/// The files of the cases, by their paths in a project.
pub const FILES: [(&str, &str); 1] = [("assets/win.txt", "Well done")];

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    let real = real_sketch();
    let edit = |step, old, new| Edit(step, old, new).apply(&real);
    let with = |recipe| applied(&real, &recipes().into_iter().find(|(heading, _)| heading == recipe).unwrap().1);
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
        ("a face", with("A face"), &[], "", ""),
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
            &[LOSS], "is not crossed out", ""),
        ("a coin", edit("set_mines", "", "
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.settings.seed);
            let mut left = self.settings.mines;
            while left > 0 {
                for b in self.all_buttons().filter(|b| !b.has_mine.get() && !keep_clear.contains(b)) {
                    if left > 0 && rng.random_range(0..2) == 0 { b.has_mine.set(true); left -= 1; }
                }
            }"), &["set_mines"], "the same chance", ""),
        ("random_int for rng", real.replace("rng.random_range(", "random_int(")
            .replace("let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.settings.seed);", ""), &[], "", ""),
        ("a literal size", edit("set_mines", "self.settings.rows", "20"), &["set_mines"], "Take the size", ""),
        ("no count for a mine", edit("count_mines", "let mut",
            "if self.button(row, col).has_mine.get() { return 0; } let mut"), &[], "", ""),
        ("opened by hand", edit("mouse_pressed", "self.open(game);", "self.clicked.set(true);"),
            &["mouse_pressed"], "Call <code>open</code>", "No game that was played"),
        ("no win", real.replace("self.display_win_message();", ""), &[], "", "No game that was played"),
        ("a queue", with("A queue"), &[], "", "no recursion"),
        ("stored items", with("Levels"), &[], "<code>Game::mouse_clicked</code>", ""),
        ("a list", with("A list of mines"), &[], "", ""),
        ("a recursive helper", edit("mouse_pressed", "neighbor.mouse_pressed(game, MouseButton::Left)",
            "spread(neighbor, game)") + "fn spread(it: &MSButton, game: &Game) { it.mouse_pressed(game, MouseButton::Left) }",
            &[], "<code>fn spread</code>", ""),
        ("from a document", real.replace("    ", "\u{a0} \u{a0} ").replace("\"You win!\"", "“You win!”"),
            &[], "", "does not compile as handed in"),
        // However a step keeps or draws its state.
        ("numbers from the tile", numbers_from_the_tile(), &[], "", ""),
        ("numbers with no label at all", without_label(), &[], "", ""),
        ("a count of covered buttons", edited(&with_field("covered: Cell<i32>", "Cell::new(settings.rows * settings.cols)"), &[
            Edit("is_won", "self.num_open.get() == self.num_safe()", "self.covered.get() == self.settings.mines"),
            Edit("mouse_pressed", "self.open(game);", "self.open(game); game.covered.set(game.covered.get() - 1);"),
        ]), &[], "", ""),
        ("an end of its own", edited(&with_field("has_ended: Cell<bool>", "Cell::new(false)"), &[
            Edit("mouse_pressed", "game.is_over()", "game.has_ended.get()"),
            Edit(LOSS, "self.state", "self.has_ended.set(true); self.state"),
            Edit(WIN, "self.state", "self.has_ended.set(true); self.state"),
        ]), &[], "", ""),
        ("a loss that opens the mines", ending("
            for b in self.all_buttons() {
                if b.has_mine.get() { b.clicked.set(true); } else if b.is_flagged() { b.revealed.set(true); }
            }"), &[], "", ""),
        ("a loss that only draw shows", Edit("draw", "pen.edges(tile);", "pen.edges(tile);
            if matches!(game.state.get(), State::Lost(_)) && self.has_mine.get() { pen.mine() }
            else if matches!(game.state.get(), State::Lost(_)) && self.is_flagged() { pen.crossed_flag() }",
            ).apply(&ending("")), &[], "", ""),
        ("a loss that only turns grey", Edit("draw", "pen.rect(", "
            if matches!(game.state.get(), State::Lost(_)) { pen.fill(rgb(90, 90, 90)) } pen.rect(",
            ).apply(&ending("")), &[LOSS], "does not show", ""),
        ("the button itself is counted", edit("count_mines", "= 0;", "= self.button(row, col).has_mine.get() as i32;"),
            &[], "", "counts the button itself"),
        ("a panic on a mine, which no press asks about", edit("count_mines", "let mut",
            "assert!(self.neighbors(row, col).len() < 8 || self.settings.rows > 3 || !self.button(row, col).has_mine.get()); let mut"),
            &[], "", ""),
        ("a large array", edit("set_mines", "let mut mines_left", "let seen = [[0; 1000]; 1000]; let mut mines_left")
            .replace("mines_left -= 1;", "mines_left -= 1 + seen[row as usize][col as usize];"), &[], "", ""),
        ("a panic on some boards", edit("click", "let button", "assert!(self.settings.seed != 0); let button"),
            &[], "", "only some boards"),

        // Hints that name what was done.
        ("opened again", edit("mouse_pressed", "self.clicked.get() {", "self.clicked.get() && mouse_button == MouseButton::Right {"),
            &["mouse_pressed"], "open already", ""),
        ("a left press takes the flag off", edit("mouse_pressed", "if self.flagged.get() {", "self.flagged.set(false); if false {"),
            &["mouse_pressed"], "A flag protects", ""),
        ("the given 0 is left", edit("count_mines", "}\n        count", "}\n        0"),
            &["count_mines"], "still ends with <code>0</code>", ""),
        ("the given open is left", adding("mouse_pressed", "\n self.open(game);\n"),
            &["mouse_pressed"], "Delete the given line", "No game that was played"),
        ("a mine too many", edit("set_mines", "mines_left > 0", "mines_left >= 0"), &["set_mines"], "It lays too many", "No game"),
        ("a mine too few", edit("set_mines", "mines_left > 0", "mines_left > 1"), &["set_mines"], "It lays too few", "No game"),
        ("one direction is skipped", edit("mouse_pressed", "if !neighbor.clicked.get()",
            "if !neighbor.clicked.get() && (neighbor.row + 1, neighbor.col) != (self.row, self.col)"),
            &["mouse_pressed"], "What lies straight above is still covered", ""),
        ("flags are counted", edit("count_mines", "neighbor.has_mine.get()", "neighbor.is_flagged()"),
            &["count_mines"], "It counts a flag that has no mine", "No game"),
        ("one letter for every number", edit("mouse_pressed", "set_label(mines_nearby)", r#"set_label("n")"#),
            &["mouse_pressed"], "Both say", ""),
        ("the name in Java", real.replace("is_valid(", "isValid("), &["is_valid"], "is spelled <code>isValid</code>", ""),
        ("twice", real.repeat(2), &[], "", "does not compile as handed in"),
    ]
}

#[test]
#[ignore = "builds a class's sketches"]
fn each_case_gets_the_mark_the_hint_and_the_note_that_a_teacher_would_give() {
    let scratch = Scratch::new("fair");
    let cases = cases();
    for (name, sketch, ..) in &cases {
        for (path, text) in FILES.into_iter().chain([("src/main.rs", sketch.as_str())]) {
            scratch.write(&format!("class/{name}/{path}"), text);
        }
    }
    let marked = mark(&scratch, &[]);
    assert_eq!(marked.rows[0].len(), default_steps().len() + 8);
    marked.assert_losses(
        cases.iter().map(|(name, _, lost, words, _)| (*name, lost.to_vec(), *words)),
    );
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
