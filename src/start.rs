//! From the flags or the link to a window, a terminal game or a printout.

use crate::platform;
use crate::rehearsal;
use crate::settings::{Command, Plan, Seed, Settings, open_link, read_flags};
use crate::sketch::crash::Crash;
use crate::sketch::runner::{Scope, without_side_effects};
use crate::sketch::{Code, Look, Runner, Sketch, lost_change, near_miss};
use crate::terminal;
use crate::watchdog;
use crate::window::{self, Guido, Launch};

/// What [`run!`](crate::run!) calls.
pub fn run_sketch<S, F>(
    setup: impl FnOnce(Settings) -> S + 'static,
    constants: Settings,
    code: Code,
    has_own_colors: bool,
    play: fn(S, Guido) -> F,
) where
    S: Sketch + 'static,
    F: Future<Output = ()> + 'static,
{
    if let Some(rehearse) = rehearsal::take_request() {
        return rehearse(constants);
    }
    let defaults = Plan::from_constants(&constants, Seed::random(platform::entropy()));
    // Only a `Game` can set up another, so this one comes first. The real game soon replaces it.
    let first_game = move || {
        let _scope = Scope::open(constants.grid().area(), None);
        without_side_effects(None, || setup(constants))
    };

    match choose_start(&defaults) {
        Start::Window { plan, notice } => {
            // `setup` runs once the window is open, so that the window can tell of a crash in it.
            let sketch_loop = async move {
                let mut game = first_game();
                let warning = warn_of_mistake(&code, Look::new(&game, defaults.grid));
                let notice = notice.or(warning);
                let launch = Launch { plan, constants: defaults, notice, code, has_own_colors };
                let guido = Guido::new(&mut game, launch);
                play(game, guido).await;
            };
            window::open(code, Box::pin(sketch_loop));
        }
        Start::Terminal(command) => {
            std::panic::set_hook(Box::new(move |panic| {
                platform::report_crash(&Crash::new(panic, &code).to_string());
            }));
            let mut game = watchdog::during(first_game);
            warn_of_mistake(&code, Look::new(&game, defaults.grid));
            terminal::run(&mut Runner::new(&mut game, defaults.grid), command);
        }
    }
}

enum Start {
    /// `notice` says what was wrong with the link. A bad link still opens a window.
    Window { plan: Plan, notice: Option<String> },
    /// The error says what was wrong with the flags.
    Terminal(Result<Command, String>),
}

fn choose_start(defaults: &Plan) -> Start {
    // This is a constant, so a page is built without the flags and the terminal.
    if platform::IS_PAGE {
        let link = open_link(&platform::page::query(), defaults);
        let is_own_size = link.plan.grid == defaults.grid && link.plan.mines == defaults.mines;
        if !is_own_size && !platform::page::offers_size(link.plan.grid, link.plan.mines) {
            let notice = Some("This game does not have the size that the link asks for.".into());
            return Start::Window { plan: defaults.clone(), notice };
        }
        return Start::Window { plan: link.plan, notice: link.problem };
    }
    match read_flags(std::env::args_os().skip(1).collect(), defaults) {
        Ok(Command::Window(plan)) => Start::Window { plan, notice: None },
        other => Start::Terminal(other),
    }
}

/// Prints the warning where Rust's own warnings are, and returns it for the window to show too.
fn warn_of_mistake(code: &Code, game: Look) -> Option<String> {
    let sentence = near_miss(code, game).or_else(|| lost_change(code))?;
    terminal::complain(&format!("warning: {sentence}"));
    Some(sentence)
}
