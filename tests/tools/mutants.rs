//! Changes the right sketch by machine, in one place at a time. A mutant that the checks pass must
//! play as the right sketch does.

use crate::build::{Compiler, Target, errors};
use crate::marking::mark;
use crate::{Scratch, real_sketch, succeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};
use student_tools::shared::source::mask;

#[rustfmt::skip]
const SWAPS: &[(&str, &[&str])] = &[
    (" < ", &[" <= ", " > ", " != "]), (" > ", &[" >= ", " < ", " != "]), (" >= ", &[" > ", " <= "]),
    (" == ", &[" != ", " >= ", " <= "]), (" != ", &[" == ", " > "]), (" && ", &[" || ", " | true && "]),
    (" || ", &[" && ", " & false || "]), (" !", &[" ", " true || !"]), ("if ", &["if true || ", "if false && "]),
    (" + ", &[" - "]), (" - ", &[" + "]), ("+= ", &["-= ", "= "]), ("-= ", &["= "]), ("..", &["..=", " + 1..", "..-1 + "]),
    (" 0", &[" 1", " -1"]), (" 1", &[" 0", " 2"]), ("true", &["false"]), (".all(", &[".any("]),
    (".rows", &[".cols"]), (".cols", &[".rows"]), ("(row, col", &["(col, row", "(row, row"]),
    ("self.row, self.col", &["self.col, self.row"]), ("::Left", &["::Right"]), ("::Right", &["::Left"]),
    ("all_buttons()", &["all_buttons().skip(1)", "all_buttons().step_by(2)", "all_buttons().take(100)"]),
    ("col) {", &["col).into_iter().skip(1) {", "col).into_iter().take(7) {"]),
    ("::Won", &["::Lost"]), ("::Lost", &["::Won"]), ("has_mine", &["flagged", "clicked"]),
    ("clicked", &["flagged"]), ("revealed", &["clicked", "flagged"]), ("num_open", &["num_flags"]),
];

/// Each one's step and change, and its text.
fn mutants() -> Vec<(String, String)> {
    let sketch = real_sketch();
    let mut mutants = Vec::new();
    let masked = mask(&sketch);
    // Any looks will do for `draw`.
    for step in crate::ALL.into_iter().filter(|step| *step != "draw") {
        let mut body = crate::body(&sketch, step).unwrap();
        // The end of `setup` is given.
        body.end = masked[body.clone()].find("Game {").map_or(body.end, |at| body.start + at);
        let mut add = |at: usize, old: &str, new: &str| {
            let at = body.start + at;
            let mut mutant = sketch.clone();
            mutant.replace_range(at..at + old.len(), new);
            let line = mutant.lines().nth(sketch[..at].matches('\n').count()).unwrap().trim();
            mutants.push((format!("{step}: `{}` became `{new}` in `{line}`", old.trim()), mutant));
        };
        for (old, news) in SWAPS {
            for (at, _) in masked[body.clone()].match_indices(old) {
                news.iter().for_each(|new| add(at, old, new));
            }
        }
        let mut at = 0;
        for line in masked[body.clone()].split_inclusive('\n') {
            if line.trim_end().ends_with(';') && !line.trim_start().starts_with("let ") {
                add(at, line.trim_end(), "");
            }
            at += line.len();
        }
    }
    mutants
}

/// All that text mode shows of many games on small boards, by each rule, with slips and flags.
fn games(compiler: &Compiler, scratch: &Scratch, sketch: &str) -> String {
    // Text mode counts for itself, and would not show a wrong label.
    let label = "self.label.get().parse().unwrap_or(0))";
    let sketch = sketch.replace(
        "Tile::Open(game.count_mines(self.row, self.col))",
        &format!("Tile::Open({label}"),
    );
    assert!(sketch.contains(label));
    scratch.write("main.rs", sketch);
    let rustc = compiler.command(&scratch.0.join("main.rs"), &scratch.0.join("game"));
    assert!(errors(rustc, Instant::now() + Duration::from_secs(600)).unwrap().is_empty());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut shown = String::new();
    for seed in 0..150 {
        let rows = rng.random_range(2..14);
        let cols = rng.random_range(2..14);
        let mines = rng.random_range(1..=1 + rows * cols / (2 + seed % 30));
        let rule = ["both", "clear", "flags"][seed as usize % 3];
        let mut moves = String::new();
        for _ in 0..4 * rows * cols {
            let word = ["open", "open", "flag", "flag", "chord"][rng.random_range(0..5)];
            moves +=
                &format!("{word} {} {}\n", rng.random_range(0..rows), rng.random_range(0..cols));
        }
        scratch.write("moves.txt", moves);
        let flags = format!(
            "--text --rows {rows} --cols {cols} --mines {mines} --win {rule} --seed {seed}"
        );
        let mut game = Command::new(scratch.0.join("game"));
        shown += &succeed(
            game.args(flags.split(' ')).stdin(File::open(scratch.0.join("moves.txt")).unwrap()),
        );
    }
    // Chance would hardly ever put all the flags down with just one of them wrong.
    let places = (0..12 * 13).map(|at| format!("flag {} {}\n", at / 13, at % 13).repeat(2));
    scratch.write("moves.txt", places.collect::<String>());
    for mine in (0..12 * 13).step_by(11) {
        let letters = (0..12 * 13).map(|at| if at == mine { '*' } else { '.' });
        let rows =
            letters.collect::<Vec<_>>().chunks(13).map(String::from_iter).collect::<Vec<_>>();
        scratch.write("board.txt", rows.join("\n"));
        let mut game = Command::new(scratch.0.join("game"));
        game.args(["--text", "--win=flags", "--board"]).arg(scratch.0.join("board.txt"));
        shown += &succeed(game.stdin(File::open(scratch.0.join("moves.txt")).unwrap()));
    }
    shown
}

#[test]
#[ignore = "builds hundreds of sketches"]
fn each_mutant_that_plays_differently_is_caught() {
    let scratch = Scratch::new("mutants");
    let mutants = mutants();
    for (number, (_, sketch)) in mutants.iter().enumerate() {
        scratch.write(&format!("class/m{number:03}.rs"), sketch);
    }
    let marked = mark(&scratch, &["--steps", "all"]);
    let compiler = Compiler::new(crate::root(), Target::Native).unwrap();
    let right = games(&compiler, &scratch, &real_sketch());
    assert!(right.contains("\nwon ") && right.contains("\nlost "));
    let mut wrong = Vec::new();
    let mut alike = 0;
    for ((change, sketch), row) in mutants.iter().zip(&marked.rows[1..]) {
        let cells = marked.rows[0].iter().zip(row).skip(1).take(crate::ALL.len());
        match cells.filter(|cell| cell.1 == "0").map(|cell| cell.0).collect::<Vec<_>>()[..] {
            [step] if change.starts_with(step) => {}
            // A step may rely on the student's own board, and then has a note.
            [] if row.iter().next_back().unwrap().contains("other sizes") => {}
            [] if games(&compiler, &scratch, sketch) == right => alike += 1,
            ref lost => wrong.push(format!("{change} loses {lost:?}")),
        }
    }
    println!("Of {} mutants, {alike} play alike.", mutants.len());
    assert!(wrong.is_empty() && mutants.len() > 150, "{}", wrong.join("\n"));
}
