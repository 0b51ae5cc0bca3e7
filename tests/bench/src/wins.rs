//! How often auto-play wins, and how long its slowest hint takes.

use crate::grid::Grid;
use crate::report::{Report, cpu_timed, fastest};
use crate::solver::{Hint, Verdict, hint};
use crate::table::{Table, deal};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

/// Never tune the solver on these games, or the figures will flatter it.
const FIRST_SEED: u64 = 1_000_000_000;
const GAMES: u64 = 500_000;
/// In milliseconds. A hint that takes this long is timed again, once the cores are free.
const SLOW: f64 = 5.0;

/// One game in so many is also played hint by hint, and must end in the same position.
const CHECK_EVERY: u64 = 500;

type Slow = Mutex<Vec<Table>>;

pub fn expert(report: &mut Report) {
    let (wins, slow) = play(Grid { rows: 16, cols: 30 }, 99, 3);
    report.target(
        "wins at least 54.3% from (3, 3)",
        &rate(wins, GAMES),
        wins * 1000 >= 543 * GAMES,
    );
    let time = |table: &Table| fastest(3, || hint(&table.position, &table.flags));
    let slowest = slow.iter().map(time).fold(SLOW, f64::max);
    report.target("a hint takes under 50 ms", &format!("slowest {slowest:.0} ms"), slowest < 50.0);
}

pub fn easier(_: &mut Report) {
    for (side, mines, peer) in [(9, 10, "97.19%"), (16, 40, "89.20%")] {
        let wins = rate(play(Grid { rows: side, cols: side }, mines, 2).0, GAMES);
        println!("  {side}×{side}/{mines} from (2, 2): {wins}; Ed Logg's solver wins {peer}");
    }
}

/// Plays from (`start`, `start`), on every core. Returns the wins, and the positions of slow hints.
fn play(grid: Grid, mines: usize, start: usize) -> (u64, Vec<Table>) {
    let start = grid.index(start, start);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let wins = &AtomicU64::new(0);
    let slow = &Mutex::new(Vec::new());
    thread::scope(|scope| {
        for core in 0..cores {
            scope.spawn(move || {
                let games = (1..=GAMES).skip(core).step_by(cores);
                let won = games.filter(|&game| is_won(game, grid, mines, start, slow));
                wins.fetch_add(won.count() as u64, Ordering::Relaxed);
            });
        }
    });
    (wins.load(Ordering::Relaxed), slow.lock().expect("no thread has panicked").clone())
}

fn is_won(game: u64, grid: Grid, mines: usize, start: usize, slow: &Slow) -> bool {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(FIRST_SEED + game);
    let mut table = Table::new(grid, deal(grid, mines, start, rng));
    table.open(start);
    let twin = game.is_multiple_of(CHECK_EVERY).then(|| table.clone());
    let won = play_quickly(&mut table, slow);
    if let Some(mut twin) = twin {
        let twin_won = twin.auto_play(|table, _| drop(timed_hint(table, slow)));
        assert_eq!(twin_won, won, "game {game}");
        assert_eq!(twin.position, table.position, "game {game}");
    }
    won
}

fn rate(wins: u64, games: u64) -> String {
    let rate = wins as f64 / games as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / games as f64).sqrt();
    let [low, percent, high] = [rate - margin, rate, rate + margin].map(|share| 100.0 * share);
    format!("{percent:.2}%, 95% interval {low:.2}% to {high:.2}%")
}

fn timed_hint(table: &Table, slow: &Slow) -> Option<Hint> {
    let (hint, time) = cpu_timed(|| hint(&table.position, &table.flags).expect("a real game"));
    if time > SLOW {
        slow.lock().expect("no thread has panicked").push(table.clone());
    }
    hint
}

/// Auto-play, but making all certain moves at once. Their order cannot change where they end, so
/// `hint` is asked for its guesses in the very positions that auto-play comes to.
fn play_quickly(table: &mut Table, slow: &Slow) -> bool {
    loop {
        make_easy_moves(table);
        if table.make_certain_moves() {
            continue;
        }
        match timed_hint(table, slow) {
            None => return true,
            Some(hint) if hint.verdict != Verdict::Guess => panic!("the odds missed {hint:?}"),
            Some(guess) if table.layout[guess.index] => return false,
            Some(guess) => table.open(guess.index),
        }
    }
}

/// The moves that one number proves. It saves most calls of `odds`.
fn make_easy_moves(table: &mut Table) {
    let grid = table.position.grid;
    let is_unknown =
        |table: &Table, at: usize| table.position.numbers[at].is_none() && !table.flags[at];
    let mut to_check: Vec<usize> = (0..grid.area()).collect();
    while let Some(index) = to_check.pop() {
        let Some(number @ 1..) = table.position.numbers[index].map(usize::from) else { continue };
        let mut flags = 0;
        let mut unknown = 0;
        for neighbor in grid.neighbors(index) {
            flags += usize::from(table.flags[neighbor]);
            unknown += usize::from(is_unknown(table, neighbor));
        }
        if unknown == 0 || number != flags && number != flags + unknown {
            continue;
        }
        for neighbor in grid.neighbors(index) {
            if is_unknown(table, neighbor) {
                if number == flags {
                    table.open(neighbor)
                } else {
                    table.flags[neighbor] = true
                }
                to_check.extend(grid.neighbors(neighbor).chain([neighbor]));
            }
        }
    }
}
