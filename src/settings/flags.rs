//! Reads the command line.

use super::{Contents, Plan, Setting, Source, TypedSettings, quoted, read_board, read_position};
use crate::solver::Position;
use lexopt::{Arg, Parser};
use std::ffi::OsString;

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
  --text              play in the terminal
  --generate N        print N boards and exit
  --odds FILE         with --mines M: print a position's mine probabilities and exit
  --help  --version
";

const VERSION: &str = concat!("minesweeper ", env!("CARGO_PKG_VERSION"), "\n");
const MAX_BOARDS: usize = 1_000_000;

pub(crate) enum Command {
    Window(Plan),
    Text(Plan),
    Generate(Plan, usize),
    Odds(Position),
    Print(&'static str),
}

pub(crate) fn read_flags(args: Vec<OsString>, defaults: &Plan) -> Result<Command, String> {
    let mut parser = Parser::from_args(args);
    let mut typed = TypedSettings::new(Source::Flags);
    let mut given = Vec::new();
    let (mut board, mut odds, mut count) = (None, None, None);
    while let Some(arg) = parser.next().map_err(explain)? {
        let word = match arg {
            Arg::Long("help") | Arg::Short('h') => return Ok(Command::Print(HELP)),
            Arg::Long("version") | Arg::Short('V') => return Ok(Command::Print(VERSION)),
            Arg::Long(word) => word.to_string(),
            Arg::Short(letter) => return Err(unknown(&format!("-{letter}"))),
            Arg::Value(value) => return Err(unknown(&value.to_string_lossy())),
        };
        match (word.as_str(), Setting::spelled(&word)) {
            (_, Some(name)) if name.is_switch() => typed.set(name, "1"),
            (_, Some(name)) => typed.set(name, &text_value(&mut parser, &word)?),
            ("board", _) => board = Some(parser.value().map_err(explain)?),
            ("odds", _) => odds = Some(parser.value().map_err(explain)?),
            ("generate", _) => count = Some(board_count(&text_value(&mut parser, &word)?)?),
            ("text", _) => {}
            _ => return Err(unknown(&format!("--{word}"))),
        }
        given.push(word);
    }
    refuse_clashes(&given)?;

    if let Some(path) = odds {
        let (grid, numbers) = read_file(&path, read_position)?;
        let mines = typed.number(Setting::Mines, 0, grid.area()).map_err(|p| p.sentence)?;
        let mines = mines.ok_or("--odds needs --mines, the number of mines on the board.")?;
        return Ok(Command::Odds(Position { grid, mines, numbers }));
    }
    let file = board.map(|path| read_file(&path, read_board)).transpose()?;
    let start_of_file = file.as_ref().and_then(|file| file.start);
    typed.board = file.map(|file| file.layout);
    let plan = typed.check(defaults).map_err(|problem| problem.sentence)?;
    Ok(match count {
        Some(count) => Command::Generate(plan, count),
        None if given.iter().any(|word| word == "text") => Command::Text(plan),
        // Scripts count on there being no first press without --start, so only the window makes it.
        None => Command::Window(Plan { start: plan.start.or(start_of_file), ..plan }),
    })
}

/// A flag that would have no effect is refused, so that nobody believes that it had one.
fn refuse_clashes(given: &[String]) -> Result<(), String> {
    let clash = |command: &str, other: &str| match command {
        "odds" => !["odds", "mines"].contains(&other),
        "generate" => ["text", "step", "code", "board", "layout", "lesson"].contains(&other),
        "text" => ["step", "code", "lesson"].contains(&other),
        _ => false,
    };
    for command in given {
        if let Some(other) = given.iter().find(|other| clash(command, other)) {
            return Err(format!("--{other} cannot go with --{command}."));
        }
    }
    Ok(())
}

fn board_count(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|count| (1..=MAX_BOARDS).contains(count)).ok_or_else(|| {
        format!("--generate must be a whole number from 1 to {MAX_BOARDS}, not {}.", quoted(text))
    })
}

fn text_value(parser: &mut Parser, word: &str) -> Result<String, String> {
    let value = parser.value().map_err(explain)?;
    value.into_string().map_err(|_| format!("The value of --{word} is not valid Unicode."))
}

fn read_file<T>(path: &OsString, read: fn(&Contents) -> Result<T, String>) -> Result<T, String> {
    let name = path.to_string_lossy().replace(char::is_control, "\u{fffd}");
    let file = Contents::load(path.as_ref(), super::MAX_FILE_BYTES).map_err(|it| it.to_string());
    file.and_then(|file| read(&file)).map_err(|why| format!("Cannot read {name}: {why}."))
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
