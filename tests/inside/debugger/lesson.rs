//! Puts each question in assets/docs/teaching.md to the step view, and compares the answers.

use crate::grid::Grid;
use crate::settings::Lesson;
use crate::tests::support::test_window::Desk;
use crate::tests::{board, link};

const PAGE: &str = include_str!("../../../assets/docs/teaching.md");

/// A row of one of the page's tables.
#[derive(Debug)]
pub struct Question<'a> {
    /// Such as "Flag (1, 1); open (0, 0)".
    pub action: &'a str,
    pub question: &'a str,
    pub answer: &'a str,
}

pub fn sections_with(table_heading: &str) -> impl Iterator<Item = &'static str> {
    PAGE.split("\n### ").filter(move |section| section.contains(table_heading))
}

/// The query of the section's first link to the game.
pub fn link_of(section: &str) -> &str {
    let (_, rest) = section.split_once("index.html?").unwrap();
    rest.split(')').next().unwrap()
}

pub fn table_rows<'a>(section: &'a str, heading: &str) -> Vec<Question<'a>> {
    let body = section.lines().skip_while(|line| !line.contains(heading)).skip(2);
    let mut rows = Vec::new();
    for line in body.take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        rows.push(Question { action: cells[1], question: cells[2], answer: cells[3] });
    }
    rows
}

/// The first "(row, col)" in the text.
pub fn first_place(text: &str) -> (usize, usize) {
    let (row, col) = text.split(['(', ')']).nth(1).unwrap().split_once(", ").unwrap();
    (row.parse().unwrap(), col.parse().unwrap())
}

/// What stepping through a move by call has shown. All are buttons.
#[derive(Default)]
struct Cascade {
    /// The stack at each step that is no return, the first caller first.
    stacks: Vec<Vec<usize>>,
    returns: Vec<usize>,
    /// By the first call, which is the last to return.
    skipped: Vec<usize>,
}

fn step_through(desk: &mut Desk) -> Cascade {
    let mut cascade = Cascade::default();
    while desk.app().stepper().is_behind() {
        let playback = desk.keys("→").app().stepper().playback().unwrap();
        let Some(running) = playback.stack().next() else { continue };
        if playback.is_returning() {
            cascade.returns.push(running.button);
            cascade.skipped = playback.skipped(running);
        } else {
            let mut stack: Vec<usize> = playback.stack().map(|call| call.button).collect();
            stack.reverse();
            cascade.stacks.push(stack);
        }
    }
    cascade
}

fn listed(grid: Grid, buttons: &[usize]) -> String {
    let places: Vec<String> =
        buttons.iter().map(|&button| format!("{:?}", grid.place(button))).collect();
    places.join(" ")
}

fn answer(query: &str, moves: &str, question: &str) -> String {
    let mut desk = Desk::new(link(query));
    for one_move in moves.to_lowercase().split("; ") {
        let (row, col) = first_place(one_move);
        if one_move.starts_with("flag") {
            desk.right_click(row, col);
        } else {
            desk.click(row, col);
        }
    }
    let cascade = step_through(&mut desk);
    let grid = desk.play().grid();
    let (row, col) = first_place(moves);
    let playback = desk.app().stepper().playback().unwrap();
    match question {
        "How many neighbors has it?" => {
            desk.look().neighbors(grid.index(row, col)).len().to_string()
        }
        "What does `count_mines` return?" => {
            desk.picture().split('/').nth(row).unwrap()[col..=col].into()
        }
        "What are the first four calls?" => {
            let running = cascade.stacks[..4].iter().map(|stack| stack[stack.len() - 1]);
            listed(grid, &running.collect::<Vec<_>>())
        }
        "Which call is the first to return?" => listed(grid, &cascade.returns[..1]),
        "Which neighbors does the first call skip?" => listed(grid, &cascade.skipped),
        "How many calls are made?" => playback.counts().calls.to_string(),
        "How deep does the stack get?" => playback.counts().deepest.to_string(),
        "How many buttons open?" => playback.counts().opened.to_string(),
        "Which safe buttons stay covered?" => {
            let mines = desk.mines();
            let stays = |&button: &usize| !mines[button] && playback.rank(button).is_none();
            listed(grid, &(0..grid.area()).filter(stays).collect::<Vec<_>>())
        }
        _ if question.starts_with("What is on the stack when (") => {
            let (row, col) = first_place(question);
            let running = [grid.index(row, col)];
            listed(grid, cascade.stacks.iter().find(|stack| stack.ends_with(&running)).unwrap())
        }
        _ => panic!("This test cannot answer {question:?}"),
    }
}

#[test]
fn the_boards_and_the_answers_on_the_page_are_right() {
    let heading = "| Do | Predict |";
    assert_eq!(sections_with(heading).count(), Lesson::ALL.len());
    let mut checked = 0;
    for section in sections_with(heading) {
        let query = link_of(section);
        if let Some((_, rest)) = section.split_once("```text") {
            let (picture, _) = rest.split_once("```").unwrap();
            assert_eq!(board(picture).layout, link(query).layout, "The picture of {query}");
        }
        for row in table_rows(section, heading) {
            assert_eq!(answer(query, row.action, row.question), row.answer, "{query}: {row:?}");
            checked += 1;
        }
    }
    // The later questions are about lines. They need probes, so a variant of the sketch answers them.
    let (before_lines, _) = PAGE.split_once("| Step to |").unwrap();
    assert_eq!(checked, before_lines.matches("? |").count());
}
