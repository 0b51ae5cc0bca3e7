//! A failed check with its boards, and a listing with its lit lines.

use crate::mark::results::Excerpt;
use minijinja::{Value, context};
use student_tools::checks::{Failure, Fault, words};
use student_tools::shared::check::{Arguments, Board, Ending, Observation, Place};

/// The classes that marks.css draws each letter of a board with.
fn classes(letter: char) -> &'static str {
    match letter {
        '.' => "covered",
        '*' => "covered mine hidden",
        'F' => "covered mine hidden flag",
        'f' => "covered flag",
        'X' => "mine hit",
        'M' => "mine",
        '!' => "flag crossed",
        _ => "",
    }
}

pub fn explanation(failure: &Failure) -> Value {
    let happened = words::happened(&failure.fault);
    let mut boards = happened.boards.clone();
    let mut check_values = None;
    let mut expected_boards: &[Board] = &[];
    if let Some(check) = &failure.check {
        expected_boards = &check.expected.boards;
        boards.extend(check.board.iter().chain(expected_boards).cloned());
        let asked = match check.call.arguments {
            Arguments::Place(place) | Arguments::Press { place, .. } => vec![place],
            Arguments::None | Arguments::Other(_) => Vec::new(),
        };
        check_values = Some(context! {
                   tried => words::tried(check),
                   is_button_marked => check.board.as_ref().is_some_and(|before| {
        before.places().iter().any(|place| asked.contains(place)) }),
                   board => check.board.as_ref().map(|before| board(before, &asked, "asked")),
                   expected => observation(&check.expected, &happened.boards),
               });
    }
    let pairs = || expected_boards.iter().zip(&happened.boards);
    context! {
        check => check_values,
        happened => observation(&happened, expected_boards),
        has_differences => pairs().any(|(first, second)| !first.differences(second).is_empty()),
        key => key(&boards),
        printed => failure.printed.join("\n"),
        hint => failure.hint.as_str(),
    }
}

/// Each of its boards is marked where it differs from the one in the same place in `others`.
fn observation(observation: &Observation, others: &[Board]) -> Value {
    let mut boards = Vec::new();
    for (index, own) in observation.boards.iter().enumerate() {
        let differences = others.get(index).map(|other| own.differences(other));
        boards.push(board(own, &differences.unwrap_or_default(), "differs"));
    }
    context! { boards, words => observation.words.as_str() }
}

/// The buttons at the marked places get this class too.
fn board(board: &Board, marked: &[Place], marked_class: &str) -> Value {
    let mut buttons = Vec::new();
    for place in board.places() {
        let more = if marked.contains(&place) { marked_class } else { "" };
        buttons.push(button(board.letter(place), more));
    }
    context! {
        cols => board.cols(),
        rows => Value::from_iter(buttons.chunks(board.cols()).map(|row| row.to_vec())),
        in_letters => board.lines().join(", "),
        ending => board.ending.map(|ending| if ending == Ending::Won { "won" } else { "lost" }),
    }
}

fn button(letter: char, more_classes: &str) -> Value {
    let is_labelled = matches!(letter, '1'..='8' | '?');
    context! {
        classes => format!("{} {more_classes}", classes(letter)).trim(),
        label => if is_labelled { letter.to_string() } else { String::new() },
    }
}

/// What each kind of button on these boards means.
fn key(boards: &[Board]) -> Value {
    let letters: String = boards.iter().flat_map(Board::lines).collect();
    let used = Board::KEY.into_iter().filter(|(letter, _)| letters.contains(*letter));
    Value::from_iter(
        used.map(|(letter, meaning)| context! { button => button(letter, ""), meaning }),
    )
}

/// The line of the sketch at which it panicked.
pub fn panic_line(failure: &Failure) -> Option<usize> {
    match &failure.fault {
        Fault::Panicked(panic) if panic.file == "src/main.rs" => Some(panic.line),
        _ => None,
    }
}

/// These lines are lit, besides those that do not compile.
pub fn listing(excerpt: &Excerpt, panic_lines: &[usize]) -> Value {
    let Excerpt { name, first_line, code, error_lines, .. } = excerpt;
    let indent = &code[..code.len() - code.trim_start().len()];
    let mut lines = Vec::new();
    for (number, line) in (*first_line..).zip(code.lines()) {
        lines.push(context! {
            number,
            text => line.strip_prefix(indent).unwrap_or(line),
            is_lit => error_lines.contains(&number) || panic_lines.contains(&number),
        });
    }
    let has_lit_line =
        !error_lines.is_empty() || panic_lines.iter().any(|line| excerpt.lines().contains(line));
    context! { name, lines, has_lit_line }
}
