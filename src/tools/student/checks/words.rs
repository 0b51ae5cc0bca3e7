//! Puts results into words. The terminal, the panel and the report each lay these out in their way.

use super::{Failure, Fault, Note, StepState};
use crate::shared::check::{Arguments, Board, Check, Ending, Invocation, Observation, Panic};

/// "is_valid(2, 0)", or "is_won" where the arguments are not worth showing.
pub fn call(Invocation { function, arguments }: &Invocation) -> String {
    match arguments {
        Arguments::None => function.clone(),
        Arguments::Place(place) => format!("{function}{place}"),
        Arguments::Other(text) => format!("{function}({text})"),
        Arguments::Press { place, is_right } => {
            let side = if *is_right { "Right" } else { "Left" };
            format!("{function} on {place}, with MouseButton::{side}")
        }
    }
}

pub fn tried(check: &Check) -> String {
    let mut parts = vec![call(&check.call)];
    parts.extend(check.win_rule.map(|rule| format!("by WinRule::{}", rule.name())));
    if !check.detail.is_empty() {
        parts.push(check.detail.clone());
    }
    parts.join(", ")
}

pub fn happened(fault: &Fault) -> Observation {
    Observation::words(match fault {
        Fault::Wrong(observation) => return observation.clone(),
        Fault::Panicked(panic) => return Observation::words(panicked(panic)),
        Fault::NeverEnded => "The code never ended, and was stopped.",
        Fault::TooSlow => "The checks took too long.",
        Fault::EndlessRecursion => "The recursion never ended, and was stopped.",
        Fault::StackOverflow => "The stack overflowed: it has no room for more calls or variables.",
        Fault::OutOfMemory => "It kept taking more memory, and was stopped.",
        Fault::Exited => "The program ended.",
        Fault::NotBuilt(reason) => reason,
    })
}

/// A place that is not in the student's code would only mislead.
fn panicked(Panic { message, file, line }: &Panic) -> String {
    if file.starts_with("src/") {
        format!("It panicked at line {line} of {file}: {message}")
    } else {
        format!("It panicked: {message}")
    }
}

/// A board in text, with the numbers of its rows and columns.
pub fn picture(board: &Board) -> String {
    let width = (board.rows() - 1).to_string().len();
    let ruler: String = (0..board.cols()).map(|col| format!(" {}", col % 10)).collect();
    let mut text = format!("{:width$} {ruler}", "");
    for (row, line) in board.lines().iter().enumerate() {
        let letters: String = line.chars().map(|letter| format!(" {letter}")).collect();
        text += &format!("\n{row:width$} {letters}");
    }
    match board.ending {
        None => text,
        Some(Ending::Won) => text + "\nThe game is won.",
        Some(Ending::Lost) => text + "\nThe game is lost.",
    }
}

/// What the letters on a failure's boards mean, as in ". covered".
pub fn key(failure: &Failure) -> Vec<String> {
    let mut boards: Vec<&Board> = Vec::new();
    if let Some(check) = &failure.check {
        boards.extend(check.board.iter().chain(&check.expected.boards));
    }
    if let Fault::Wrong(observation) = &failure.fault {
        boards.extend(&observation.boards);
    }
    let letters: String = boards.iter().flat_map(|board| board.lines()).collect();
    let used = Board::KEY.iter().filter(|(letter, _)| letters.contains(*letter));
    used.map(|(letter, meaning)| format!("{letter} {meaning}")).collect()
}

/// One labelled part of what is said of a failure.
pub struct Part {
    pub label: &'static str,
    pub text: String,
    /// Its columns and line ends must stay as they are.
    pub is_preformatted: bool,
}

/// All that is said of a failure, in order, except its [`key`] and its hint.
pub fn parts(failure: &Failure) -> Vec<Part> {
    let mut parts = Vec::new();
    if let Some(check) = &failure.check {
        parts.push(Part { label: "Tried", text: tried(check), is_preformatted: false });
        if let Some(board) = &check.board {
            parts.push(Part { label: "Board", text: picture(board), is_preformatted: true });
        }
        parts.push(observation_part("Expected", &check.expected));
    }
    parts.push(observation_part("Happened", &happened(&failure.fault)));
    if !failure.printed.is_empty() {
        parts.push(Part {
            label: "Printed",
            text: failure.printed.join("\n"),
            is_preformatted: true,
        });
    }
    parts
}

fn observation_part(label: &'static str, Observation { boards, words }: &Observation) -> Part {
    let pictures: Vec<String> = boards.iter().map(picture).collect();
    let text = format!("{}\n{words}", pictures.join("\nand then\n"));
    Part { label, text: text.trim_matches('\n').into(), is_preformatted: !boards.is_empty() }
}

pub fn note(note: &Note) -> String {
    match note {
        Note::FromStep { step, advice } => format!("`{step}`: {advice}"),
        Note::OtherSize { step, failure } => {
            let board = failure.check.as_ref().map_or("", |check| &check.detail);
            format!(
                "`{step}` works on this sketch's board, but not on other sizes that a player can \
                 pick. Tried {board}: {}",
                in_one_line(failure)
            )
        }
        Note::GameNotWon { games_won: 0, failure, .. } => {
            format!("No game that was played without a mistake was won. {}", in_one_line(failure))
        }
        Note::GameNotWon { games_won, games, failure } => format!(
            "This game works on only some boards. Played without a mistake, {games_won} of {games} \
             games were won. In another: {}",
            in_one_line(failure)
        ),
    }
}

fn in_one_line(failure: &Failure) -> String {
    let words = happened(&failure.fault).words.replace('\n', " ");
    format!("{}.", words.trim_end_matches('.'))
}

/// "1 point", "2.5 points".
pub fn points(points: f64) -> String {
    // A sum of decimals such as 0.1 is not exact. A sum of none is -0.0, which `+ 0.0` mends.
    let rounded = (points * 100.0).round() / 100.0 + 0.0;
    format!("{rounded} point{}", if rounded == 1.0 { "" } else { "s" })
}

pub fn state(state: StepState) -> &'static str {
    match state {
        StepState::Done => "done",
        StepState::Next => "next",
        StepState::ToDo => "to do",
    }
}
