//! From the flags or the link to a window, a terminal game or a printout.

use crate::platform;
use crate::settings::{Command, HELP, Plan, Seed, Settings, read_flags, read_link};
use crate::sketch::optional::near_miss;
use crate::sketch::runner::{pretending, slip::Slip};
use crate::sketch::{Code, Look, Runner, Sketch};
use crate::terminal;
use crate::watchdog::during;
use crate::window::{self, Guido, Launch};
use std::io::Write;

/// As [`run!`](crate::run!), for a sketch that implements [`Sketch`] by itself.
pub fn run<S, F>(game: S, constants: Settings, play: fn(S, Guido) -> F)
where
    S: Sketch + 'static,
    F: Future<Output = ()> + 'static,
{
    run_sketch(|_| game, constants.checked(), Code::UNKNOWN, play);
}

/// What [`run!`](crate::run!) calls.
#[doc(hidden)]
pub fn run_sketch<S, F>(
    setup: impl FnOnce(Settings) -> S + 'static,
    constants: Settings,
    code: Code,
    play: fn(S, Guido) -> F,
) where
    S: Sketch + 'static,
    F: Future<Output = ()> + 'static,
{
    // The sketch needs a game to start with, but the one that is played is set up later.
    let setup = |constants| pretending(None, || setup(constants));
    match read_mode(&constants, code) {
        Mode::Terminal(command) => {
            let grid = constants.grid();
            let mut game = during(|| setup(constants));
            warning(&code, Look::new(&game, grid));
            use_terminal(&mut Runner::new(&mut game, grid), command);
        }
        // `setup` runs once the window is open, so that the window can tell of a slip in it.
        Mode::Window(mut launch) => window::open(
            code,
            Box::pin(async move {
                let mut game = setup(constants);
                let warning = warning(&code, Look::new(&game, launch.constants.grid));
                launch.notice = launch.notice.or(warning);
                let guido = Guido::new(&mut game, launch);
                play(game, guido).await;
            }),
        ),
    }
}

/// Rust does not warn of a `pub fn` that is never called, so this does, where Rust's warnings are.
fn warning(code: &Code, game: Look) -> Option<String> {
    near_miss(code, game).inspect(|sentence| terminal::complain(&format!("warning: {sentence}")))
}

enum Mode {
    Window(Launch),
    Terminal(Result<Command, String>),
}

fn read_mode(constants: &Settings, code: Code) -> Mode {
    let defaults = Plan::from_constants(constants, Seed::random(platform::entropy()));
    let (plan, notice) = match platform::link_query() {
        Some(query) => match read_link(&query, &defaults) {
            Ok(plan) => (plan, None),
            Err(sentence) => (defaults.clone(), Some(sentence)),
        },
        None => match read_flags(std::env::args_os().skip(1).collect(), &defaults) {
            Ok(Command::Window(plan)) => (plan, None),
            command => {
                std::panic::set_hook(Box::new(move |panic| {
                    platform::report_slip(&Slip::new(panic, &code).to_string());
                }));
                return Mode::Terminal(command);
            }
        },
    };
    Mode::Window(Launch { plan, constants: defaults, notice, code })
}

fn use_terminal(game: &mut Runner, command: Result<Command, String>) {
    let print = |text: &str| Ok(std::io::stdout().write_all(text.as_bytes())?);
    let result = match command {
        Ok(Command::Text(plan) | Command::Window(plan)) => terminal::play(game, plan),
        Ok(Command::Generate(plan, count)) => terminal::print_boards(game, &plan, count),
        Ok(Command::Odds(position)) => terminal::print_odds(&position),
        Ok(Command::Help) => print(HELP),
        Ok(Command::Version) => print(concat!("minesweeper ", env!("CARGO_PKG_VERSION"), "\n")),
        Err(sentence) => Err(sentence.into()),
    };
    if let Err(failure) = result {
        std::process::exit(terminal::report(failure));
    }
}
