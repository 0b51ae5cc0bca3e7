use super::table::{position, references};
use super::*;
use crate::solver::big::Big;
use crate::solver::budget::Budget;
use crate::solver::census::survey;
use crate::solver::knowledge::Knowledge;
use crate::solver::{Chance, Verdict, hint, odds, safe_move};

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
    let references = references(include_str!("../../data/positions.txt"));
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

#[test]
fn odd_shapes_and_numbers_cause_no_panic() {
    let rng = &mut seeded(4);
    for _ in 0..2000 {
        let grid = Grid { rows: rng.random_range(0..4), cols: rng.random_range(0..5) };
        let mut number = || [None, None, None, Some(1), Some(2), Some(255)][rng.random_range(0..6)];
        let numbers = (0..grid.area()).map(|_| number()).collect();
        let position = Position { grid, mines: rng.random_range(0..6), numbers };
        let flags: Vec<_> = (0..grid.area()).map(|_| rng.random_bool(0.5)).collect();
        let fits = odds(&position).is_ok();
        assert_eq!(hint(&position, &flags).is_ok(), fits, "{position:?}");
        assert!(fits || safe_move(&position).is_none(), "{position:?}");
    }
}

fn is_certain(chance: &Chance) -> bool {
    matches!(chance, Chance::Safe | Chance::Mine)
}

fn expected_mines(chances: &[Chance]) -> f64 {
    chances.iter().map(|chance| 1.0 - chance.safety()).sum()
}

#[test]
fn the_largest_board_has_exact_odds() {
    let Table { position, layout, .. } =
        scattered(Grid { rows: 1000, cols: 1000 }, 0.2, 0.002, &mut seeded(5));
    let odds = odds(&position).unwrap();
    assert!(odds.exact);
    assert!((expected_mines(&odds.chances) - position.mines as f64).abs() < 1e-4);
    for (chance, is_mine) in odds.chances.into_iter().zip(layout) {
        assert_ne!(chance, if is_mine { Chance::Safe } else { Chance::Mine });
    }
}

#[test]
fn a_chance_too_small_for_a_float_is_not_rounded_to_certain() {
    let huge = (0..2000).fold(Big::ONE, |product, _| product * Big::new(10.0));
    assert!(
        matches!(Chance::from_counts(Big::ONE, huge), Chance::Maybe(p) if 0.0 < p && p < 1e-300)
    );
    assert!(
        matches!(Chance::from_counts(huge, Big::ONE), Chance::Maybe(p) if 0.999 < p && p < 1.0)
    );
    assert!((huge.divided_by(huge * Big::new(4.0)) - 0.25).abs() < 1e-15);
}

#[test]
fn a_region_with_more_layouts_than_a_float_holds_is_exact() {
    // Five hundred 4s, each sharing a column with the next, have over 10^400 layouts.
    let covered = ".".repeat(1000);
    let numbers = ".4".repeat(500);
    let position = position(1250, &format!("{covered}/{numbers}/{covered}"));
    let odds = odds(&position).unwrap();
    assert!(odds.exact);
    for number in open_buttons(&position) {
        let around: Vec<_> = position.grid.neighbors(number).map(|n| odds.chances[n]).collect();
        assert!((expected_mines(&around) - 4.0).abs() < 1e-9);
    }
    assert!((expected_mines(&odds.chances) - 1250.0).abs() < 1e-6);
}

#[test]
fn past_the_work_limit_odds_and_guesses_are_labelled_estimates() {
    let grid = Grid { rows: 120, cols: 120 };
    let on_lattice = |index: usize| grid.place(index).0 % 2 == 1 && index % 2 == 1;
    let numbers = (0..grid.area()).map(|index| on_lattice(index).then_some(2)).collect();
    let position = Position { grid, mines: 3600, numbers };
    let odds = odds(&position).unwrap();
    assert!(!odds.exact && !odds.chances.iter().any(is_certain));
    let hint = hint(&position, &vec![false; grid.area()]).unwrap().unwrap();
    assert!(hint.verdict == Verdict::Guess && hint.why().contains("estimate"), "{hint:?}");
}

#[test]
fn estimates_are_close_and_never_falsely_certain() {
    let position = scattered(Grid { rows: 40, cols: 40 }, 0.2, 0.12, &mut seeded(6)).position;
    let exact = odds(&position).unwrap().chances;
    let mut known = Knowledge::new(&position).unwrap();
    known.deduce().unwrap();
    for work in [0, 10_000, 40_000] {
        let rough = survey(&known, &mut Budget::new(work)).unwrap();
        assert!(rough.layouts.is_none());
        let mut error = 0.0;
        for &(spot, chance) in &rough.border {
            let exact = exact[known.index(spot)];
            assert!(!is_certain(&chance) || chance == exact);
            error += (chance.safety() - exact.safety()).abs() / rough.border.len() as f64;
        }
        assert!(error < 0.04, "{error} with {work}");
    }
}
