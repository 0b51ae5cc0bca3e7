//! What holds of every game, and of the random numbers that lay the mines.

use crate::play::{Move, Play};
use crate::settings::{Plan, WinRule};
use crate::sketch::{State, Tile};
use crate::tests::support::test_game::{Table, check_invariants};
use crate::tests::{link, seeded};
use rand::RngExt;

#[test]
fn random_games_keep_the_rules_and_can_be_undone() {
    let mut endings = [0; 3];
    for seed in 0..600 {
        let mut rng = seeded(seed);
        let rows = rng.random_range(2..8);
        let cols = rng.random_range(2..12);
        let most = if seed % 4 == 0 { rows * cols - 1 } else { rows * cols / 4 };
        let mines = rng.random_range(1..=most);
        let plan = link(&format!("rows={rows}&cols={cols}&mines={mines}&seed={seed}"));
        let win_rule = WinRule::ALL[rng.random_range(0..3)];
        let mut table = Table::new(Plan { win_rule, no_guess: seed % 5 == 0, ..plan });
        let grid = table.play.grid();
        let mut pictures = vec![table.picture()];
        for _ in 0..120 {
            let index = rng.random_range(0..grid.area());
            // Mostly right moves, or hardly any game would be won.
            let kind: fn(usize) -> Move = match (rng.random_range(0..20), table.mines()[index]) {
                (0, _) | (6.., false) => Move::Open,
                (2..6, _) => Move::Chord,
                _ => Move::Flag,
            };
            let before = table.look().tiles();
            if table.make(kind, index / cols, index % cols).is_some() {
                pictures.push(table.picture());
            }
            assert_eq!(pictures.last(), Some(&table.picture()));
            check_invariants(&table.play, table.look());
            let after = table.look().tiles();
            for blank in (0..grid.area()).filter(|&index| after[index] == Tile::Open(0)) {
                let is_whole =
                    grid.neighbors(blank).all(|neighbor| after[neighbor] != Tile::Covered);
                assert!(is_whole || before[blank] == after[blank], "seed {seed}");
            }
        }
        endings[match table.play.status().state {
            State::Playing => 0,
            State::Won(_) => 1,
            State::Lost(_) => 2,
        }] += 1;
        for picture in pictures.iter().rev().skip(1) {
            table.run(Play::undo);
            assert_eq!(&table.picture(), picture, "seed {seed}");
        }
        for picture in &pictures[1..] {
            table.run(Play::redo);
            assert_eq!(&table.picture(), picture, "seed {seed}");
        }
    }
    assert!(endings.iter().all(|&games| games >= 50), "{endings:?}");
}

#[test]
fn every_layout_is_equally_likely() {
    // The first press keeps 4 of the 12 buttons clear, which leaves 56 ways to lay 3 mines.
    let layouts = 56;
    let each = 200.0;
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..layouts * each as usize {
        let mut table = Table::new(link(&format!("rows=3&cols=4&mines=3&seed={seed}")));
        *counts.entry(table.open(0, 0).mines()).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), layouts);
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - each).powi(2) / each).sum();
    // With 55 degrees of freedom, fair dealing passes 93.2 once in a thousand times.
    assert!(chi_squared < 93.2, "{chi_squared}");
}

/// Links that are out in the world rest on these. Never change them.
#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    for (query, row, col, code) in [
        ("level=beginner&seed=monday", 4, 4, "EAYAAIAgAAwJAC"),
        (
            "level=expert&seed=Klasse+7b+%C3%BC",
            3,
            3,
            "yKhiAAAoD4AUgAICAAQICFgIACAQgSQi0KJCwKABANHQEwksBQCQABEwAiKIAgAQAIEgMggAIghOSMAJ",
        ),
        ("rows=5&cols=5&mines=17&seed=0", 2, 2, "fum3A"),
        ("rows=2&cols=45&mines=20&seed=x", 0, 44, "ATCQIUWAIABAcJJ"),
    ] {
        let mut table = Table::new(link(query));
        table.flag(1, 1).open(row, col);
        assert_eq!(table.look().layout().code(), code, "{query}");
    }
}
