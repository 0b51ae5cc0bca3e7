use super::table::{position, references};
use super::*;
use crate::solver::{Chance, odds};

fn assert_odds(name: &str, position: &Position, expected: &[f64]) {
    let odds = odds(position).unwrap();
    assert!(odds.exact, "{name}");
    let covered: Vec<_> = odds.chances.into_iter().filter(|&c| c != Chance::Open).collect();
    assert_eq!(covered.len(), expected.len(), "{name}");
    for (chance, &expected) in covered.into_iter().zip(expected) {
        assert!(
            (1.0 - chance.safety() - expected).abs() < 1e-8,
            "{name}: {chance:?}, not {expected}"
        );
    }
}

#[test]
fn odds_agree_with_every_reference_position() {
    let references = references(include_str!("../../../tests/data/positions.txt"));
    assert_eq!(references.len(), 200);
    for (name, position, expected) in references {
        assert_odds(name, &position, &expected);
    }
}

#[test]
fn odds_agree_with_brute_force_also_on_damaged_positions() {
    let rng = &mut seeded(1);
    let mut impossible = 0;
    for round in 0..1500 {
        let mut position = small_game(rng).position;
        let area = position.grid.area();
        match round % 4 {
            0 => position.mines = rng.random_range(0..=area),
            1 => position.numbers[rng.random_range(0..area)] = Some(rng.random_range(0..5)),
            _ => {}
        }
        let layouts = brute_force(&position);
        let Ok(odds) = odds(&position) else {
            assert!(layouts.is_empty(), "{position:?}");
            impossible += 1;
            continue;
        };
        assert!(odds.exact && !layouts.is_empty(), "{position:?}");
        for (index, chance) in odds.chances.into_iter().enumerate() {
            let share = share(&layouts, index);
            let agrees = match chance {
                Chance::Open => position.numbers[index].is_some(),
                Chance::Safe => share == 0.0,
                Chance::Mine => share == 1.0,
                Chance::Maybe(p) => 0.0 < share && share < 1.0 && (p - share).abs() < 1e-12,
            };
            assert!(agrees, "{chance:?}, not {share}, at {index} of {position:?}");
        }
    }
    assert!(impossible > 100);
}

#[test]
fn an_impossible_position_gets_a_sentence_that_names_the_cause() {
    for (mines, rows, cause) in [
        (3, "../.4", "the numbers at and near (1, 1) cannot all be right"),
        (1, "1.0", "the numbers at and near (0, 0) cannot all be right"),
        (1, "2./..", "the numbers need at least 2 mines, not 1"),
        (3, "1./..", "there is room for at most 1 mine, not 3"),
        (usize::MAX, "../..", "there is room for at most 4 mines"),
    ] {
        let error = odds(&position(mines, rows)).unwrap_err().to_string();
        assert!(error.contains(cause), "{rows}: {error}");
    }
}
