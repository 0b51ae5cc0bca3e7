//! `--text`: one move a line.

use super::error::{TerminalError, complain};
use super::picture;
use super::request::{HELP, TextRequest, read_request};
use crate::platform::{stdin_as_utf8, turn_on_colors};
use crate::play::{ENDLESS_RECURSION, History, Move, Play};
use crate::settings::Plan;
use crate::sketch::Runner;
use crate::sketch::runner::take_requests;
use crate::solver::Verdict;
use crate::watchdog;
use std::io::{BufRead, BufReader, IsTerminal, Read, Write, stdin, stdout};

/// A line that has not ended by here is taken to be endless, and ends the program.
const ENDLESS_LINE_BYTES: usize = 16 << 20;

/// Who types the moves and reads the boards.
#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Script,
    Person { in_color: bool },
}

impl Audience {
    fn detect() -> Audience {
        if !stdin().is_terminal() || !stdout().is_terminal() {
            return Audience::Script;
        }
        let wants_color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Audience::Person { in_color: wants_color && turn_on_colors() }
    }
}

pub fn play(game: &mut Runner, plan: Plan) -> Result<(), TerminalError> {
    let audience = Audience::detect();
    let is_person = audience != Audience::Script;
    let mut input = BufReader::new(stdin_as_utf8());
    let mut out = stdout().lock();

    let mut session = watchdog::during(|| TextSession::start(game, plan, audience));
    write!(out, "{}", session.picture(game))?;
    if is_person {
        writeln!(out, "Type a move such as \"open 0 0\", or \"help\".")?;
    }
    loop {
        if is_person {
            write!(out, "> ")?;
        }
        out.flush()?;
        let Some(line) = next_line(&mut input, is_person)? else { return Ok(()) };
        match read_request(&line, session.play.grid()) {
            Ok(None) => {}
            Ok(Some(TextRequest::Quit)) => return Ok(()),
            Ok(Some(TextRequest::Help)) => write!(out, "{HELP}")?,
            Ok(Some(TextRequest::Hint | TextRequest::Undo | TextRequest::Redo))
                if session.plan.no_help =>
            {
                complain("With --no-help there is no hint, undo or redo.");
            }
            Ok(Some(TextRequest::Hint)) => match session.hint(game) {
                Ok(hint) => writeln!(out, "{hint}")?,
                Err(sentence) => complain(&sentence),
            },
            Ok(Some(request)) => {
                // The watchdog must not count the time that the reader takes over the picture.
                let picture = watchdog::during(|| {
                    session.change_game(game, request);
                    session.picture(game)
                });
                write!(out, "{picture}")?;
            }
            Err(sentence) => complain(&sentence),
        }
    }
}

/// The games of one run of text mode.
struct TextSession {
    audience: Audience,
    /// As the flags gave it. Each game takes the next seed of its series.
    plan: Plan,
    games_started: usize,
    play: Play,
}

impl TextSession {
    fn start(game: &mut Runner, plan: Plan, audience: Audience) -> TextSession {
        let play = start_game(game, History::new(plan.nth(1)));
        let mut session = TextSession { audience, plan, games_started: 1, play };
        session.grant_sketch_requests(game);
        session
    }

    fn take_next_plan(&mut self) -> Plan {
        self.games_started += 1;
        self.plan.nth(self.games_started)
    }

    fn change_game(&mut self, game: &mut Runner, request: TextRequest) {
        match request {
            TextRequest::Move(next_move) => make_move(&mut self.play, game, next_move),
            TextRequest::Undo if self.play.can_undo() => self.play.undo(game),
            TextRequest::Undo => complain("There is no move to undo."),
            TextRequest::Redo if self.play.can_redo() => self.play.redo(game),
            TextRequest::Redo => complain("There is no move to redo."),
            TextRequest::New => self.play = start_game(game, History::new(self.take_next_plan())),
            TextRequest::Hint | TextRequest::Help | TextRequest::Quit => {}
        }
        self.grant_sketch_requests(game);
    }

    /// Starts each game that the sketch asks for with `new_game`. Its items are not saved, since
    /// text mode touches no saved data.
    fn grant_sketch_requests(&mut self, game: &mut Runner) {
        loop {
            let requests = take_requests();
            if let Some(sentence) = requests.problem {
                complain(&sentence);
            }
            let Some(settings) = requests.new_game else { return };
            if let Some(sentence) = self.play.new_game_refusal(&settings) {
                complain(&sentence);
                return;
            }
            let seed = self.take_next_plan().seed;
            self.play = start_game(game, self.play.successor(game.look(), &settings, seed));
        }
    }

    fn picture(&self, game: &Runner) -> String {
        match self.audience {
            Audience::Script => picture::for_script(&self.play, game.look()),
            Audience::Person { in_color } => picture::for_person(&self.play, game.look(), in_color),
        }
    }

    /// "safe 0 3: why", or a sentence that says why there is no hint.
    fn hint(&self, game: &Runner) -> Result<String, String> {
        let hint = self.play.advisor().hint(game.look())?;
        let verdict = match hint.verdict {
            Verdict::Safe => "safe",
            Verdict::Mine => "mine",
            Verdict::Guess => "guess",
        };
        let (row, col) = self.play.grid().place(hint.index);
        Ok(format!("{verdict} {row} {col}: {}", hint.why()))
    }
}

/// Sets up a game, and makes its first press if the plan has one.
fn start_game(game: &mut Runner, history: History) -> Play {
    let mut play = Play::new(game, history);
    if let Some(index) = play.plan().start {
        make_move(&mut play, game, Move::Open(index));
    }
    play
}

/// Makes a move, and tells of whatever went wrong with it.
fn make_move(play: &mut Play, game: &mut Runner, next_move: Move) {
    let had_mines = play.history().first_open().is_some();
    if play.make(game, next_move, false).trace.endless {
        complain(ENDLESS_RECURSION);
    }
    if play.is_out_of_flags() {
        complain("No flags are left.");
    }
    let has_laid_mines = !had_mines && play.has_mines();
    if has_laid_mines && let Some(notice) = play.no_guess_notice(game.look()) {
        complain(&notice);
    }
}

/// `None` at the end of the input. In a file, a `\r` alone may end a line.
fn next_line(input: &mut impl BufRead, is_person: bool) -> Result<Option<Vec<u8>>, TerminalError> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        let byte = byte?;
        if byte == b'\n' || (byte == b'\r' && !is_person) {
            return Ok(Some(line));
        }
        if line.len() == ENDLESS_LINE_BYTES {
            let sentence = "A line of input goes on for more than 16 MB.";
            return Err(TerminalError::BadInput(sentence.into()));
        }
        line.push(byte);
    }
    if line.is_empty() { Ok(None) } else { Ok(Some(line)) }
}
