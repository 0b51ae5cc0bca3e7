//! How often auto-play wins on Expert.

use crate::grid::Grid;
use crate::report::{Report, timed};
use crate::solver::{Verdict, hint};
use crate::table::{Table, deal};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

const GAMES: u64 = 50_000;

/// One game in so many is also played hint by hint, and must end in the same position.
const CHECK_EVERY: u64 = 100;

pub fn run(report: &mut Report) {
    let grid = Grid { rows: 16, cols: 30 };
    let start = grid.index(3, 3);
    let play = |&seed: &u64| {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut table = Table::new(grid, deal(grid, 99, start, rng));
        table.open(start);
        let twin = (seed % CHECK_EVERY == 0).then(|| table.clone());
        let won = play_quickly(&mut table);
        if let Some(mut twin) = twin {
            assert_eq!(twin.auto_play(|_, _| {}), won, "game {seed}");
            assert_eq!(twin.position, table.position, "game {seed}");
        }
        won
    };
    let (wins, time) = timed(|| (0..GAMES).filter(play).count());
    let rate = wins as f64 / GAMES as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / GAMES as f64).sqrt();
    let [low, percent, high] = [rate - margin, rate, rate + margin].map(|share| 100.0 * share);
    report.target(
        &format!("wins at least 52.5% of {GAMES} games from (3, 3)"),
        &format!("{percent:.2}%, 95% interval {low:.2}% to {high:.2}%, in {:.0} s", time / 1e3),
        percent >= 52.5,
    );
}

/// Auto-play, but making all certain moves at once. Their order cannot change where they end, so
/// `hint` is asked for its guesses in the very positions that auto-play comes to.
fn play_quickly(table: &mut Table) -> bool {
    loop {
        while table.make_certain_moves() {}
        match hint(&table.position, &table.flags).expect("a real game") {
            None => return true,
            Some(hint) if hint.verdict != Verdict::Guess => panic!("the odds missed {hint:?}"),
            Some(guess) if table.layout[guess.index] => return false,
            Some(guess) => table.open(guess.index),
        }
    }
}
