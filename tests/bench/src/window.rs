//! What the real program costs in a real window.

use crate::cascade::{fill_millis, judge};
use crate::desktop::{Options, Window};
use crate::project::{Outcome, Project, run as run_program, scratch};
use crate::report::{Report, median};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub fn run(report: &mut Report) {
    report.attempt("the window", |report| {
        let game = Project::game()?;
        let debug = game.program("debug")?;
        let release = game.program("release")?;
        memory_and_rest(report, &debug)?;
        frames(report, &debug)?;
        opening(report, &release)?;
        undo(report, &debug, &release)?;
        own_shapes(report, &game)
    });
}

fn without_pixels(program: &Path, flags: &str) -> Outcome<Window> {
    Window::open(program, Options { flags, no_pixels: true, games: None })
}

/// A window that goes on with this game, which is given as in the saved data.
fn resumed(program: &Path, game: &str) -> Outcome<Window> {
    let games = format!("minesweeper saved data 2\ngame 1 1 played {game}\nend\n");
    let window =
        Window::open(program, Options { flags: "", no_pixels: true, games: Some(&games) })?;
    window.cost_of("key c")?;
    Ok(window)
}

fn saved_games() -> Outcome<String> {
    Ok(std::fs::read_to_string(scratch("data/minesweeper/games-4.txt"))?)
}

fn memory_and_rest(report: &mut Report, program: &Path) -> Outcome {
    let empty = Project::empty()?.program("debug")?;
    let empty = || Window::open(&empty, Options::default())?.peak_memory();
    let flags = "--rows 45 --cols 45 --mines 400 --seed a";
    let game = || Window::open(program, Options { flags, ..Options::default() });
    // Mesa compiles shaders inside the program, but only until it has them in its cache.
    let _ = std::fs::remove_dir_all(scratch("shaders"));
    let peer = empty()?;
    let ours = game()?.peak_memory()?;
    println!("  the very first start: {ours:.0} MB against {peer:.0} MB: {:.2}×", ours / peer);

    let empty = empty()?;
    let window = game()?;
    let share_of_a_core = || -> Outcome<f64> {
        let before = window.cpu()?;
        std::thread::sleep(Duration::from_secs(10));
        Ok((window.cpu()? - before) / 100.0)
    };
    let idle = share_of_a_core()?;
    window.cost_of("key space")?;
    let running = share_of_a_core()?;
    let game = window.peak_memory()?;
    let figure = format!("{game:.0} MB against {empty:.0} MB: {:.2}×", game / empty);
    report.target(
        "45×45 takes at most 1.25× the empty sketch's memory",
        &figure,
        game <= 1.25 * empty,
    );
    let figure = format!("{idle:.2}% ({running:.2}% with the clock running)");
    report.target("an idle window takes under 1% of a core", &figure, idle < 1.0);
    Ok(())
}

/// A move of the pointer draws at least one frame, so its cost is the most that one can cost.
fn frame_cost(window: &Window) -> Outcome<f64> {
    let costs = (0..31).map(|x| window.cost_of(&format!("mousemove {} 400", 600 + x)));
    Ok(median(costs.collect::<Outcome<_>>()?))
}

/// The cost of a frame with all of an open 45×45 in view.
fn open_frame_cost(program: &Path) -> Outcome<f64> {
    // Every third button of every third row is a mine, so every other button shows a number.
    let mines: Vec<bool> = (0..45 * 45).map(|at| at / 45 % 3 == 1 && at % 3 == 1).collect();
    // A layout's digit holds six buttons, of which the second and the fifth may be mines.
    let digit = |six: &[bool]| match (six[1], six.get(4) == Some(&true)) {
        (false, false) => 'A',
        (true, false) => 'C',
        (false, true) => 'Q',
        (true, true) => 'S',
    };
    let layout: String = mines.chunks(6).map(digit).collect();
    let safe = (0..45 * 45).filter(|&at| !mines[at]);
    let moves: String = safe.map(|at| format!(" o{},{}", at / 45, at % 45)).collect();
    let link = format!("rows=45&cols=45&mines=225&win=both&layout={layout}");
    let window = resumed(program, &format!("{link} . layout 0 1800 1800{moves}"))?;
    window.cost_of("key minus minus minus minus w")?;
    if !saved_games()?.contains("\nended ") {
        Err("flagging the rest did not win the game")?;
    }
    frame_cost(&window)
}

fn frames(report: &mut Report, program: &Path) -> Outcome {
    let cost = open_frame_cost(program)?;
    report.target(
        "a frame of an open 45×45 takes under 4 ms in debug",
        &format!("{cost:.2} ms"),
        cost < 4.0,
    );

    let [small, large] = [100, 1000].map(|side| {
        frame_cost(&without_pixels(program, &format!("--rows {side} --cols {side} --mines 9"))?)
    });
    let small = small?;
    let large = large?;
    let figure = format!("{large:.2} ms on 1000×1000, {small:.2} ms on 100×100");
    report.target("a frame's cost follows the view, within 25%", &figure, large < 1.25 * small);
    Ok(())
}

/// Each button also gets an outlined circle, in a color of its own. This changes the project.
fn own_shapes(report: &mut Report, game: &Project) -> Outcome {
    let path = game.0.join("src/main.rs");
    let sketch = std::fs::read_to_string(&path)?;
    let (before, after) = sketch.split_once("pen.edges(tile);").ok_or("main.rs draws no edges")?;
    let shape = "pen.edges(tile); pen.fill(rgb(self.row * 5, self.col * 5, 255));
        pen.stroke(TEXT); pen.ellipse(50, 50, 90, 90);";
    std::fs::write(&path, [before, shape, after].concat())?;
    let cost = open_frame_cost(&game.program("debug")?)?;
    let target = "a frame with a shape and a color on all 2,025 buttons takes under 8 ms in debug";
    report.target(target, &format!("{cost:.2} ms"), cost < 8.0);
    Ok(())
}

fn opening(report: &mut Report, program: &Path) -> Outcome {
    let mut costs = Vec::new();
    for side in [2, 100, 316, 1000] {
        // The win, with its score, is part of the cost.
        let flags = format!("--rows {side} --cols {side} --mines 1 --win clear --seed a");
        let window = without_pixels(program, &flags)?;
        let times = (0..5).map(|_| {
            window.cost_of("key space").and_then(|time| window.cost_of("key u").map(|_| time))
        });
        let time = median(times.collect::<Outcome<_>>()?);
        let memory = window.peak_memory()?;
        println!("  opening {side}×{side}: {time:.1} ms, {memory:.0} MB");
        costs.push((f64::from(side * side), time, memory));
    }
    let (_, time, memory) = costs[3];
    judge(report, "the window", time, fill_millis()?);
    report.target("1000×1000 opens in under 150 MB", &format!("{memory:.0} MB"), memory < 150.0);
    // Over what 2×2 takes, ten times the buttons may take fifteen times as much.
    let growth = |of: fn(&(f64, f64, f64)) -> f64| {
        (of(&costs[3]) - of(&costs[0])) / (of(&costs[2]) - of(&costs[0]))
    };
    let time = growth(|cost| cost.1);
    let memory = growth(|cost| cost.2);
    let figure = format!("10× the buttons take {time:.1}× the time and {memory:.1}× the memory");
    report.target("opening is linear", &figure, time.max(memory) < 15.0);
    Ok(())
}

/// A saved game of 10,000 moves that each open a button or flag a mine.
fn long_game(program: &Path, side: usize) -> Outcome<String> {
    let flags =
        format!("--rows {side} --cols {side} --mines {} --seed a --start 0,0", side * side / 4);
    let board =
        run_program(Command::new(program).args(flags.split(' ')).args(["--generate", "1"]))?;
    let cells = board.lines().skip(1).flat_map(str::chars);
    let mut moves = String::new();
    for (at, cell) in cells.take(10_000).enumerate() {
        write!(moves, " {}{},{}", if cell == '*' { 'f' } else { 'o' }, at / side, at % side)?;
    }
    let link = flags.replace(" --", "&").replace(' ', "=").replace("--", "");
    Ok(format!("{link} . seed 0 10000 10000{moves}"))
}

fn undo(report: &mut Report, debug: &Path, release: &Path) -> Outcome {
    for (program, profile, side) in [(debug, "debug", 120), (release, "release", 1000)] {
        let window = resumed(program, &long_game(program, side)?)?;
        let time = median((0..9).map(|_| window.cost_of("key u")).collect::<Outcome<_>>()?);
        if !saved_games()?.contains(" 10000 9991 ") {
            Err("the nine undos did not happen")?;
        }
        let target =
            format!("undo after 10,000 moves on {side}×{side} takes under 100 ms in {profile}");
        report.target(&target, &format!("{time:.1} ms"), time < 100.0);
    }
    Ok(())
}
