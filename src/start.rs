//! From the flags or the link to a window, a terminal game or a printout.

use crate::platform;
use crate::settings::{Command, Plan, Seed, Settings, read_flags, read_link};
use crate::sketch::optional::near_miss;
use crate::sketch::runner::{crash::Crash, without_side_effects};
use crate::sketch::{Code, Look, Runner, Sketch};
use crate::terminal;
use crate::watchdog::during;
use crate::window::{self, Guido, Launch};

/// What [`run!`](crate::run!) calls.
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
    let setup = |constants| without_side_effects(None, || setup(constants));
    let defaults = Plan::from_constants(&constants, Seed::random(platform::entropy()));
    match read_command(&defaults) {
        // `setup` runs once the window is open, so that the window can tell of a crash in it.
        (Ok(Command::Window(plan)), notice) => window::open(
            code,
            Box::pin(async move {
                let mut game = setup(constants);
                let notice = notice.or(warning(&code, Look::new(&game, defaults.grid)));
                let guido =
                    Guido::new(&mut game, Launch { plan, constants: defaults, notice, code });
                play(game, guido).await;
            }),
        ),
        (command, _) => {
            std::panic::set_hook(Box::new(move |panic| {
                platform::report_crash(&Crash::new(panic, &code).to_string());
            }));
            let mut game = during(|| setup(constants));
            warning(&code, Look::new(&game, defaults.grid));
            terminal::run(&mut Runner::new(&mut game, defaults.grid), command);
        }
    }
}

/// Rust does not warn of a `pub fn` that is never called, so this does, where Rust's warnings are.
fn warning(code: &Code, game: Look) -> Option<String> {
    near_miss(code, game).inspect(|sentence| terminal::complain(&format!("warning: {sentence}")))
}

/// A bad link still opens a window, with a notice.
fn read_command(defaults: &Plan) -> (Result<Command, String>, Option<String>) {
    // With this constant, the page leaves out the flags and the terminal.
    if !platform::IS_PAGE {
        return (read_flags(std::env::args_os().skip(1).collect(), defaults), None);
    }
    match read_link(&platform::page::query(), defaults) {
        Ok(plan) => (Ok(Command::Window(plan)), None),
        Err(sentence) => (Ok(Command::Window(defaults.clone())), Some(sentence)),
    }
}
