//! Reads the command line.

use super::board_file::{read_board, read_position};
use super::contents::Contents;
use super::limits::MAX_FILE_BYTES;
use super::plan::Plan;
use super::quote::{quoted, without_controls};
use super::typed::{Setting, Source, TypedSettings};
use crate::solver::Position;
use lexopt::{Arg, Parser};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const HELP: &str = "\
Minesweeper. A setting that you leave out comes from the constants in src/main.rs.
With cargo, put the flags after two dashes: cargo run -- --level expert

The board
  --rows R  --cols C  the size, 2 to 1000 each
  --mines M           at least 1, and fewer than there are buttons
  --level NAME        beginner, intermediate, expert, small, medium or large
  --win RULE          how to win: clear (open every safe button), flags (flag every mine) or both
  --seed TEXT         the same seed, size and first press give the same board
  --start R,C         make this first press at once; rows and columns count from 0
  --no-guess          a board that reasoning alone can clear
  --board FILE        play this layout: text with * for a mine and . for none, or MBF
  --layout CODE       play the layout that Share wrote
  --lesson NAME       step through a board of the lesson: neighbors, first-cascade, gap or field

What to do
  --step              open with the step view of the recursion on
  --code              the same, with the sketch's mouse_pressed beside the board
  --no-help           for a race: no peek, hint, odds, auto-play, undo or step view
  --text              play in the terminal
  --generate N        print N boards and exit
  --odds FILE         with --mines M: print a position's mine probabilities and exit
  --help  --version
";

const VERSION: &str = concat!("minesweeper ", env!("CARGO_PKG_VERSION"), "\n");
const MAX_BOARDS: usize = 1_000_000;

/// What the flags ask for.
pub(crate) enum Command {
    Window(Plan),
    Text(Plan),
    /// Print this many boards.
    Generate(Plan, usize),
    Odds(Position),
    /// The help, or the version.
    Print(&'static str),
}

/// The flags as they were typed.
struct TypedFlags {
    settings: TypedSettings,
    /// The name of each, without its dashes.
    names: Vec<String>,
    board_path: Option<PathBuf>,
    odds_path: Option<PathBuf>,
    boards_to_generate: Option<usize>,
    is_text_mode: bool,
}

/// An error is a sentence.
pub(crate) fn read_flags(args: Vec<OsString>, defaults: &Plan) -> Result<Command, String> {
    let mut parser = Parser::from_args(args);
    let mut flags = TypedFlags {
        settings: TypedSettings::new(Source::Flags),
        names: Vec::new(),
        board_path: None,
        odds_path: None,
        boards_to_generate: None,
        is_text_mode: false,
    };
    while let Some(arg) = parser.next().map_err(explain)? {
        let name = match arg {
            Arg::Long("help") | Arg::Short('h') => return Ok(Command::Print(HELP)),
            Arg::Long("version") | Arg::Short('V') => return Ok(Command::Print(VERSION)),
            Arg::Long(name) => name.to_string(),
            Arg::Short(letter) => return Err(unknown(&format!("-{letter}"))),
            Arg::Value(value) => return Err(unknown(&value.to_string_lossy())),
        };
        flags.add(name, &mut parser)?;
    }
    flags.refuse_clashes()?;
    flags.into_command(defaults)
}

impl TypedFlags {
    /// Notes a flag, and takes its value from `parser` if it has one.
    fn add(&mut self, name: String, parser: &mut Parser) -> Result<(), String> {
        match name.as_str() {
            "board" => self.board_path = Some(parser.value().map_err(explain)?.into()),
            "odds" => self.odds_path = Some(parser.value().map_err(explain)?.into()),
            "generate" => self.boards_to_generate = Some(board_count(&text_value(parser, &name)?)?),
            "text" => self.is_text_mode = true,
            _ => match Setting::spelled(&name) {
                Some(setting) if setting.is_switch() => self.settings.set(setting, "1"),
                Some(setting) => self.settings.set(setting, &text_value(parser, &name)?),
                None => return Err(unknown(&format!("--{name}"))),
            },
        }
        self.names.push(name);
        Ok(())
    }

    /// A flag that would have no effect is refused, so that nobody believes that it had one.
    fn refuse_clashes(&self) -> Result<(), String> {
        for command in &self.names {
            if let Some(other) = self.names.iter().find(|other| would_ignore(command, other)) {
                return Err(format!("--{other} cannot go with --{command}."));
            }
        }
        Ok(())
    }

    fn into_command(mut self, defaults: &Plan) -> Result<Command, String> {
        if let Some(path) = &self.odds_path {
            return Ok(Command::Odds(self.position(path)?));
        }
        let mut start_in_file = None;
        if let Some(path) = &self.board_path {
            let file = read_file(path, read_board)?;
            self.settings.board = Some(file.layout);
            start_in_file = file.start;
        }
        let mut plan = self.settings.check(defaults).map_err(|problem| problem.sentence)?;
        if let Some(count) = self.boards_to_generate {
            Ok(Command::Generate(plan, count))
        } else if self.is_text_mode {
            // Scripts count on there being no first press without --start.
            Ok(Command::Text(plan))
        } else {
            plan.start = plan.start.or(start_in_file);
            Ok(Command::Window(plan))
        }
    }

    fn position(&self, path: &Path) -> Result<Position, String> {
        let (grid, numbers) = read_file(path, read_position)?;
        match self.settings.number(Setting::Mines, 0, grid.area()) {
            Ok(Some(mines)) => Ok(Position { grid, mines, numbers }),
            Ok(None) => Err("--odds needs --mines, the number of mines on the board.".into()),
            Err(problem) => Err(problem.sentence),
        }
    }
}

fn would_ignore(command: &str, flag: &str) -> bool {
    match command {
        "odds" => !matches!(flag, "odds" | "mines"),
        "generate" => {
            matches!(flag, "text" | "step" | "code" | "no-help" | "board" | "layout" | "lesson")
        }
        "text" | "no-help" => matches!(flag, "step" | "code" | "lesson"),
        _ => false,
    }
}

fn board_count(text: &str) -> Result<usize, String> {
    match text.parse() {
        Ok(count @ 1..=MAX_BOARDS) => Ok(count),
        _ => Err(format!(
            "--generate must be a whole number from 1 to {MAX_BOARDS}, not {}.",
            quoted(text)
        )),
    }
}

fn text_value(parser: &mut Parser, name: &str) -> Result<String, String> {
    let value = parser.value().map_err(explain)?;
    value.into_string().map_err(|_| format!("The value of --{name} is not valid Unicode."))
}

fn read_file<T>(path: &Path, read: fn(&Contents) -> Result<T, String>) -> Result<T, String> {
    let name = without_controls(&path.to_string_lossy());
    let refusal = |cause: String| format!("Cannot read {name}: {cause}.");
    let file = Contents::load(path, MAX_FILE_BYTES).map_err(|error| refusal(error.to_string()))?;
    read(&file).map_err(refusal)
}

fn unknown(word: &str) -> String {
    format!("There is no flag {}; --help lists them.", quoted(word))
}

fn explain(error: lexopt::Error) -> String {
    match error {
        lexopt::Error::MissingValue { option: Some(flag) } => format!("{flag} needs a value."),
        lexopt::Error::UnexpectedValue { option, .. } => format!("{option} takes no value."),
        other => format!("Cannot read the flags: {other}."),
    }
}
