//! From the flags or the link to a window, a terminal game or a printout.

use crate::platform;
use crate::settings::{Command, HELP, Plan, Seed, Settings, read_flags, read_link};
use crate::sketch::Sketch;
use crate::terminal::{self, Failure};
use crate::window::{self, Guido};
use std::io::Write;

/// Starts the program. It opens a window and runs the loop `play` in it, unless the flags ask for
/// the terminal. `constants` supplies whatever the flags or the link do not.
pub fn run<S, F>(game: S, constants: Settings, play: fn(S, Guido) -> F)
where
    S: Sketch + 'static,
    F: Future<Output = ()> + 'static,
{
    let mut game = game;
    if let Some((plan, notice)) = window_plan(&mut game, &constants) {
        window::open(Box::pin(async move {
            let guido = Guido::new(&mut game, plan, notice);
            play(game, guido).await;
        }));
    }
}

/// The game for the window, with what was wrong with the link. `None` if the terminal had it.
fn window_plan(game: &mut dyn Sketch, constants: &Settings) -> Option<(Plan, Option<String>)> {
    let defaults = Plan::from_constants(constants, Seed::random(platform::entropy()));
    if let Some(query) = platform::link_query() {
        return Some(match read_link(&query, &defaults) {
            Ok(plan) => (plan, None),
            Err(sentence) => (defaults, Some(sentence)),
        });
    }
    let print = |text: &str| Ok(std::io::stdout().write_all(text.as_bytes())?);
    let result = match read_flags(std::env::args_os().skip(1).collect(), &defaults) {
        Ok(Command::Window(plan)) => return Some((plan, None)),
        Ok(Command::Text(plan)) => terminal::play(game, plan),
        Ok(Command::Generate(plan, count)) => terminal::print_boards(game, &plan, count),
        Ok(Command::Odds(position)) => terminal::print_odds(&position),
        Ok(Command::Help) => print(HELP),
        Ok(Command::Version) => print(concat!("minesweeper ", env!("CARGO_PKG_VERSION"), "\n")),
        Err(sentence) => Err(Failure::BadInput(sentence)),
    };
    if let Err(failure) = result {
        std::process::exit(failure.report());
    }
    None
}
