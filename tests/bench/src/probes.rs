//! What the probes cost while the step view is off: the page's own program in V8, with and without.

use crate::project::{Outcome, Project, run as run_program};
use crate::report::Report;
use std::fs;
use std::process::Command;

const CASCADE: &str = r#"
#[unsafe(no_mangle)]
extern "C" fn set_up() -> Box<Game> {
    Box::new(Game::setup(Settings::new(1000, 1000, 1, WIN_RULE)))
}

#[unsafe(no_mangle)]
extern "C" fn open_all(game: &Game) -> i32 {
    game.click(0, 0, MouseButton::Left);
    game.num_open.get()
}
"#;

/// The programs take turns, and it prints each one's least CPU time in milliseconds.
const TIMER: &str = r#"
const env = new Proxy({}, { get: () => () => 0 });
const modules = process.argv.slice(1).map((path) => new WebAssembly.Module(fs.readFileSync(path)));
const least = modules.map(() => Infinity);
for (let round = 0; round < 15; round++) {
  modules.forEach((module, number) => {
    const { set_up, open_all } = new WebAssembly.Instance(module, { env }).exports;
    const [game, start] = [set_up(), process.cpuUsage()];
    assert.equal(open_all(game), 999_999);
    const { user, system } = process.cpuUsage(start);
    least[number] = Math.min(least[number], (user + system) / 1000);
  });
}
console.log(least.join(" "));
"#;

pub fn run(report: &mut Report) {
    report.attempt("the probes' cost", cost);
}

fn cost(report: &mut Report) -> Outcome {
    let game = Project::game()?;
    let path = game.0.join("src/main.rs");
    fs::write(&path, fs::read_to_string(&path)? + CASCADE)?;
    game.cargo("web --source")?;
    game.cargo("build --profile=page --target=wasm32-unknown-unknown")?;
    let programs = ["web-game/game.wasm", "wasm32-unknown-unknown/page/minesweeper.wasm"];
    let mut node = Command::new("node");
    node.args(["--eval", TIMER]).args(programs).current_dir(game.0.join("target"));
    let times = run_program(&mut node)?;
    let (with, without) = times.trim().split_once(' ').ok_or("node gave no times")?;
    let (with, without): (f64, f64) = (with.parse()?, without.parse()?);
    let figure =
        format!("{with:.0} ms against {without:.0} ms: {:+.0}%", 100.0 * (with / without - 1.0));
    report.target("probes cost at most 15% on 1000×1000", &figure, with <= 1.15 * without);
    Ok(())
}
