//! In the starter: runs its checks, and makes a game of the one that has failed.

use crate::grid::Grid;
use crate::play::{History, Move, Turn};
use crate::settings::{Layout, Plan, Seed, Settings, WinRule};
use crate::tools::build::tool;
use crate::window::app::Action;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Stdio;

/// In what `cargo test` prints, a step's state or a part's label stands in a margin.
const MARGIN: usize = 10;
const STATES: [&str; 3] = ["done", "next", "to do"];
const ENDLESS: [&str; 3] = ["The code never ended", "It kept taking", "The checks took too long"];

pub(super) fn check(project: &Path, game: String) -> Value {
    let mut cargo = tool("cargo");
    cargo.args(["test", "--quiet", "--test=steps"]).stdin(Stdio::null()).current_dir(project);
    let [report, errors] = match cargo.output() {
        Ok(it) => [it.stdout, it.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) => [String::new(), format!("Cannot run cargo: {error}.")],
    };
    let (mut steps, mut parts) = (Vec::new(), Vec::<(&str, String)>::new());
    for line in report.lines() {
        let (margin, text) = line.split_at_checked(MARGIN).unwrap_or_default();
        let label = margin.trim_end();
        if let Some(state) = STATES.iter().find(|it| margin.starts_with(&format!("  {it}"))) {
            steps.push((state, text.rsplit(' ').next()));
        } else if label.len() < margin.len() && !label.is_empty() && !label.contains(' ') {
            parts.push((label, text.into()));
        } else if let Some((name, part)) = parts.last_mut().filter(|_| label.is_empty()) {
            // The page wraps sentences by itself.
            part.push(if ["Tried", "Hint", "Note"].contains(name) { ' ' } else { '\n' });
            *part = format!("{part}{text}").trim_end().into();
        }
    }
    if steps.is_empty() {
        parts = vec![("Problem", format!("{errors}{report}").trim().into())];
    }
    let part = |name| parts.iter().find(|it| it.0 == name).map_or("", |it| it.1.as_str());
    let (tried, board) = (part("Tried"), part("Board"));
    let cannot_press = steps.iter().any(|it| *it.0 != "done" && it.1 == Some("mouse_pressed"));
    let needs_presses = letters_of(board).concat().iter().any(|it| !b".*".contains(it));
    let stepping = match handover(tried, board) {
        _ if tried.is_empty() => Value::Null,
        None => json!({ "obstacle": "no click on the board can repeat this check" }),
        // To try that press would hold up the page after each save.
        _ if ENDLESS.iter().any(|it| part("Happened").starts_with(it)) => {
            json!({ "obstacle": "the step view shows only code that ends" })
        }
        _ if cannot_press && needs_presses && !tried.starts_with("mouse_pressed") => {
            json!({ "obstacle": "it takes a finished `mouse_pressed` to set this board up" })
        }
        Some(handover) => {
            json!({ "handover": handover, "call": call_in(tried), "cannotPress": cannot_press })
        }
    };
    json!({ "game": game, "steps": steps, "parts": parts, "stepping": stepping })
}

/// "is_won", or with its arguments "count_mines(0, 1)".
fn call_in(tried: &str) -> &str {
    let name = tried.find([' ', ',', '(']).unwrap_or(tried.len());
    let arguments = tried.find(')').filter(|_| tried[name..].starts_with('('));
    &tried[..arguments.map_or(name, |end| end + 1)]
}

fn letters_of(picture: &str) -> Vec<Vec<u8>> {
    let rows = picture.lines().skip(1).map_while(|line| line.split_once("  "));
    rows.map(|(_, letters)| letters.replace(' ', "").into()).collect()
}

/// A check in the step view, as `App::take_over` reads it.
pub fn handover(tried: &str, picture: &str) -> Option<String> {
    let switches = [Action::StepThrough, Action::Code, Action::ByLine, Action::Peek];
    let switches = switches.map(|it| format!("{it:?}")).join("\t");
    Some(format!("\n{switches}\nat {}\nagain\n\n{}", call_in(tried), game_of(tried, picture)?))
}

/// The moves that make the picture's board, and then the press that leads into what was tried.
fn game_of(tried: &str, picture: &str) -> Option<History> {
    let rows = letters_of(picture);
    let (grid, letters) = (Grid { rows: rows.len(), cols: rows.first()?.len() }, rows.concat());
    // No move wins a game and leaves its board as it is.
    if letters.len() != grid.area() || picture.contains("is won") {
        return None;
    }
    let having = |kinds: &[u8]| -> Vec<usize> {
        (0..grid.area()).filter(|&index| kinds.contains(&letters[index])).collect()
    };
    let mines = having(b"*FXM");
    let first_mine = mines.first().copied().map(Move::Open);
    let win_rule = match tried {
        _ if tried.contains("Flags") => WinRule::Flags,
        _ if tried.contains("Clear") || tried.starts_with("display_win") => WinRule::Clear,
        _ => WinRule::Both,
    };
    // A press that a cascade has made needless could come after the win.
    let opens = match win_rule {
        WinRule::Clear => [having(b"12345678X"), one_of_each_field(having(b"0"), grid)].concat(),
        _ => having(b"012345678X"),
    };
    let mut moves: Vec<Move> = opens.into_iter().map(Move::Open).collect();
    moves.extend(having(b"Ff!").into_iter().map(Move::Flag));
    // The kind of move that can win comes last.
    moves.sort_by_key(|made| win_rule == WinRule::Clear && matches!(made, Move::Open(_)));
    moves.extend(first_mine.filter(|_| picture.contains("is lost")));
    moves.extend(match place_in(tried, grid) {
        Some(index) if tried.contains("Right") => Some(Move::Flag(index)),
        // A press asks about its neighbors, and not about itself.
        Some(index) if tried == format!("is_valid{:?}", grid.place(index)) => {
            Some(Move::Open(if index % grid.cols == 0 { index + 1 } else { index - 1 }))
        }
        Some(index) => Some(Move::Open(index)),
        None if tried.starts_with("display_losing") => first_mine,
        None if mines.is_empty() => Some(Move::Open(0)),
        None => moves.is_empty().then_some(Move::Flag(0)),
    });

    // On a board that shows no mines, the press lays as many as were asked for.
    let count = tried.split_once(" mines").and_then(|it| it.0.rsplit(' ').next()?.parse().ok());
    let size = Settings::new(grid.rows as i32, grid.cols as i32, count.unwrap_or(1), win_rule);
    let mut plan = Plan::from_constants(&size, Seed::random(0));
    if !mines.is_empty() {
        let mines = (0..grid.area()).map(|index| mines.contains(&index)).collect();
        plan = plan.with_layout(Layout::new(grid, mines).ok()?);
    }
    let turn = |&made| Turn { made, is_players: true, items: Default::default() };
    Some(History {
        done: moves.len(),
        turns: moves.iter().map(turn).collect(),
        ..History::new(plan)
    })
}

/// Blank buttons that touch each other are one field.
fn one_of_each_field(mut blanks: Vec<usize>, grid: Grid) -> Vec<usize> {
    let mut picked = Vec::new();
    while let Some(first) = blanks.pop() {
        picked.push(first);
        let mut field = vec![first];
        while let Some(at) = field.pop() {
            field.extend(blanks.extract_if(.., |it| grid.neighbors(at).any(|next| next == *it)));
        }
    }
    picked
}

/// The button that is nearest to the first "(row, col)".
fn place_in(text: &str, grid: Grid) -> Option<usize> {
    let (row, col) = text.split_once('(')?.1.split_once(')')?.0.split_once(", ")?;
    let near = |text: &str, side: usize| Some(text.parse::<i32>().ok()?.clamp(0, side as i32 - 1));
    grid.find(near(row, grid.rows)?, near(col, grid.cols)?)
}
