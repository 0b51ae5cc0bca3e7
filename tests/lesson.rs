//! Puts each question in assets/docs/teaching.md to the real sketch, and compares the answers.

// The sketch finds this crate under the library's name, so its calls come past `begin_call` below.
extern crate minesweeper as library;
extern crate self as minesweeper;

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod sketch;

use library::*;
use macroquad::input::MouseButton;
use sketch::Game;
use std::cell::RefCell;
use std::fs;

const PAGE: &str = include_str!("../assets/docs/teaching.md");

type Place = (i32, i32);

thread_local! {
    static STACK: RefCell<Vec<Place>> = RefCell::default();
    /// The stack as it was at the start of each call of the latest press.
    static CALLS: RefCell<Vec<Vec<Place>>> = RefCell::default();
}

struct Running(#[allow(dead_code)] Call);

impl Drop for Running {
    fn drop(&mut self) {
        STACK.with_borrow_mut(Vec::pop);
    }
}

fn begin_call(row: i32, col: i32) -> Option<Running> {
    let call = library::begin_call(row, col)?;
    STACK.with_borrow_mut(|stack| {
        stack.push((row, col));
        CALLS.with_borrow_mut(|calls| calls.push(stack.clone()));
    });
    Some(Running(call))
}

/// The first "(row, col)" in the text.
fn place(text: &str) -> Place {
    let inside = text.split(['(', ')']).nth(1).and_then(|inside| inside.split_once(", "));
    let (row, col) = inside.unwrap_or_else(|| panic!("No (row, col) in {text:?}"));
    (row.parse().unwrap(), col.parse().unwrap())
}

fn places(board: &[&str]) -> Vec<Place> {
    let row = |row| (0..board[0].len() as i32).map(move |col| (row, col));
    (0..board.len() as i32).flat_map(row).collect()
}

/// The game on this board after moves such as "Flag (1, 1); open (0, 0)". Only the library can
/// hand the sketch a layout, so this tries seeds until the sketch lays that one by itself.
fn play(board: &[&str], moves: &str) -> Game {
    let (rows, cols) = (board.len() as i32, board[0].len() as i32);
    let mines = board.concat().matches('*').count() as i32;
    let is_mine = |(row, col): Place| board[row as usize].as_bytes()[col as usize] == b'*';
    let with_seed = |seed| {
        let mut settings = Settings::new(rows, cols, mines, WinRule::Both);
        settings.seed = seed;
        let game = Game::setup(settings);
        for step in moves.to_lowercase().split("; ") {
            CALLS.take();
            let (row, col) = place(step);
            match step.split(" (").next() {
                Some("open") => game.on_press(row, col, MouseButton::Left),
                Some("flag") => game.on_press(row, col, MouseButton::Right),
                Some("point at") => game.set_mines(&[]),
                _ => panic!("No such move: {step}"),
            }
        }
        game
    };
    let all = places(board);
    let fits = |game: &Game| all.iter().all(|&at| game.has_mine_at(at.0, at.1) == is_mine(at));
    (0..100_000).map(with_seed).find(fits).expect("No seed lays this board with this first press")
}

fn answer(board: &[&str], moves: &str, question: &str) -> String {
    let game = play(board, moves);
    let (calls, (row, col)) = (CALLS.take(), place(moves));
    let mut canvas = Canvas::new(0..board.len() as i32, 0..board[0].len() as i32);
    game.draw(&mut canvas);
    let is_open = |at: &Place| matches!(canvas.tile(at.0, at.1), Some(Tile::Open(_)));
    let list =
        |all: Vec<Place>| all.iter().map(|at| format!("{at:?}")).collect::<Vec<_>>().join(" ");
    let called = calls.iter().map(|stack| stack[stack.len() - 1]);
    match question {
        "How many neighbors has it?" => game.neighbors_of(row, col).len().to_string(),
        "What does `count_mines` return?" => game.count_mines(row, col).to_string(),
        "What are the first four calls?" => list(called.take(4).collect()),
        "How many calls are made?" => calls.len().to_string(),
        "How deep does the stack get?" => calls.iter().map(Vec::len).max().unwrap().to_string(),
        "How many buttons open?" => places(board).into_iter().filter(is_open).count().to_string(),
        "Which call is the first to return?" => {
            let ends_a_descent = calls.windows(2).position(|two| two[1].len() <= two[0].len());
            list(called.skip(ends_a_descent.unwrap()).take(1).collect())
        }
        "Which safe buttons stay covered?" => {
            let stays = |at: &Place| !is_open(at) && !game.has_mine_at(at.0, at.1);
            list(places(board).into_iter().filter(stays).collect())
        }
        _ if question.starts_with("What is on the stack when (") => {
            let stack = calls.iter().find(|stack| stack.ends_with(&[place(question)]));
            list(stack.expect("That button is never called").clone())
        }
        _ => panic!("This test cannot answer {question:?}"),
    }
}

#[test]
fn the_boards_and_the_answers_on_the_page_are_right() {
    let mut checked = 0;
    for section in PAGE.split("\n### ").filter(|section| section.contains("| Predict |")) {
        let path = section.split_once("--board ").unwrap().1.split_whitespace().next().unwrap();
        let file = fs::read_to_string(path).unwrap();
        let board: Vec<&str> = file.lines().collect();
        if let Some((_, picture)) = section.split_once("```text") {
            let rows = picture.lines().skip(2).take_while(|line| *line != "```");
            let rows: Vec<String> = rows.map(|row| row[1..].replace(' ', "")).collect();
            assert_eq!(rows, board, "The picture of {path}");
        }
        let table = section.lines().skip_while(|line| !line.contains("| Predict |")).skip(2);
        let mut moves = "";
        for line in table.take_while(|line| line.starts_with('|')) {
            let cells: Vec<&str> = line.split('|').map(str::trim).collect();
            moves = if cells[1].is_empty() { moves } else { cells[1] };
            assert_eq!(answer(&board, moves, cells[2]), cells[3], "{path}: {line}");
            checked += 1;
        }
    }
    assert_eq!(checked, PAGE.matches("? |").count(), "A question on the page was passed over");
    assert!(checked > 0);
}

#[test]
fn the_names_on_the_page_are_in_the_sketch() {
    let table = PAGE.lines().skip_while(|line| !line.starts_with("| Java |")).skip(2);
    let rows: Vec<&str> = table.take_while(|line| line.starts_with('|')).collect();
    assert!(!rows.is_empty());
    for cell in rows.iter().map(|row| row.split('|').nth(2).unwrap()) {
        for name in cell.split('`').skip(1).step_by(2) {
            assert!(include_str!("../src/main.rs").contains(name), "src/main.rs has no {name}");
        }
    }
}
