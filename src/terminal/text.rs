//! `--text`: one move a line.

use super::request::{HELP, Request, read_request};
use super::{TerminalError, complain, picture};
use crate::platform::{stdin_as_utf8, turn_on_colors};
use crate::play::{ENDLESS, History, Move, Play};
use crate::settings::Plan;
use crate::sketch::runner::{Requests, take_requests};
use crate::sketch::{Look, Runner};
use crate::watchdog::during;
use std::io::{BufRead, BufReader, IsTerminal, Read, Write, stdin, stdout};

/// A line that has not ended by here is taken to be endless, and ends the program.
const ENDLESS_LINE: usize = 16 << 20;

pub fn play(game: &mut Runner, plan: Plan) -> Result<(), TerminalError> {
    let is_person = stdin().is_terminal() && stdout().is_terminal();
    let wants_color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let in_color = is_person && wants_color && turn_on_colors();
    let (mut input, mut out) = (BufReader::new(stdin_as_utf8()), stdout().lock());
    let mut games = 0;
    let mut next_plan = || {
        games += 1;
        plan.nth(games)
    };
    let mut play = during(|| start(game, History::new(next_plan())));
    grant_requests(&mut play, game, &mut next_plan);
    let picture = |play: &Play, game: Look| match is_person {
        true => picture::for_person(play, game, in_color),
        false => picture::for_script(play, game),
    };
    let mut answer = picture(&play, game.look());
    if is_person {
        answer += "Type a move such as \"open 0 0\", or \"help\".\n";
    }
    loop {
        write!(out, "{answer}{}", if is_person { "> " } else { "" })?;
        out.flush()?;
        let Some(line) = next_line(&mut input, is_person)? else { return Ok(()) };
        let request = read_request(&line, play.grid());
        answer = match request.inspect_err(|sentence| complain(sentence)).unwrap_or(None) {
            None => String::new(),
            Some(Request::Quit) => return Ok(()),
            Some(Request::Help) => HELP.to_string(),
            Some(Request::Hint) => {
                hint(&play, game.look()).inspect_err(|s| complain(s)).unwrap_or_default()
            }
            Some(change) => during(|| {
                match change {
                    Request::Move(new) => make(&mut play, game, new),
                    Request::Undo if play.can_undo() => play.undo(game),
                    Request::Redo if play.can_redo() => play.redo(game),
                    Request::Undo => complain("There is no move to undo."),
                    Request::Redo => complain("There is no move to redo."),
                    _ => play = start(game, History::new(next_plan())),
                }
                grant_requests(&mut play, game, &mut next_plan);
                picture(&play, game.look())
            }),
        };
    }
}

/// Items last only until the program ends, since text mode touches no saved data.
fn grant_requests(play: &mut Play, game: &mut Runner, next_plan: &mut dyn FnMut() -> Plan) {
    let Requests { new_game, problem, .. } = take_requests();
    problem.inspect(|sentence| complain(sentence));
    match (new_game, play.refuses_new_game()) {
        (None, _) => {}
        (_, Some(sentence)) => complain(&sentence),
        (Some(settings), None) => {
            *play = start(game, play.successor(&settings, next_plan().seed));
            grant_requests(play, game, next_plan);
        }
    }
}

fn start(game: &mut Runner, history: History) -> Play {
    let mut play = Play::new(game, history);
    if let Some(index) = play.plan().start {
        make(&mut play, game, Move::Open(index));
    }
    play
}

fn make(play: &mut Play, game: &mut Runner, new: Move) {
    let had_mines = play.history().first_open().is_some();
    if play.make(game, new, false).trace.endless {
        complain(ENDLESS);
    }
    if play.is_out_of_flags() {
        complain("No flags are left.");
    }
    if !had_mines && play.has_mines() {
        play.no_guess_notice(game.look()).inspect(|notice| complain(notice));
    }
}

fn hint(play: &Play, game: Look) -> Result<String, String> {
    let hint = play.advisor().hint(game)?;
    let verdict = format!("{:?}", hint.verdict).to_lowercase();
    let (row, col) = play.grid().place(hint.index);
    Ok(format!("{verdict} {row} {col}: {}\n", hint.why()))
}

/// `None` at the end of the input. In a file, a `\r` alone may end a line.
fn next_line(input: &mut impl BufRead, is_person: bool) -> Result<Option<Vec<u8>>, TerminalError> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        match byte? {
            b'\n' => return Ok(Some(line)),
            b'\r' if !is_person => return Ok(Some(line)),
            byte if line.len() < ENDLESS_LINE => line.push(byte),
            _ => return Err("A line of input goes on for more than 16 MB.".into()),
        }
    }
    Ok((!line.is_empty()).then_some(line))
}
