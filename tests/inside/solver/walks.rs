//! Checks each step of a proof as a player would: from its marks and the steps before it alone.

use super::table::{position, references};
use super::*;
use crate::solver::proof::MAX_STEPS;
use crate::solver::{Chance, Hint, ProofStep, Role, Verdict, hint, odds, proven_mine, safe_move};

/// For each button, whether it is a mine, if that is known.
type Beliefs = Vec<Option<bool>>;

fn marked(step: &ProofStep, roles: &[Role]) -> Vec<usize> {
    step.marks.iter().filter(|(_, role)| roles.contains(role)).map(|&(index, _)| index).collect()
}

/// The number that follows `words`.
fn figure(text: &str, words: &str) -> Option<usize> {
    text.split_once(words)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Every way to decide the neighbors of `numbers` that fits them.
fn completions(position: &Position, beliefs: &Beliefs, numbers: &[usize]) -> Vec<Beliefs> {
    let mut ways = vec![beliefs.clone()];
    for &number in numbers {
        let around = || position.grid.neighbors(number);
        for index in around() {
            if ways.first().is_some_and(|way| way[index].is_none()) {
                ways.iter_mut().for_each(|way| way[index] = Some(false));
                let mut mined = ways.clone();
                mined.iter_mut().for_each(|way| way[index] = Some(true));
                ways.extend(mined);
            }
        }
        ways.retain(|way| Some(mines(way, around()) as u8) == position.numbers[number]);
    }
    ways
}

fn mines(beliefs: &Beliefs, among: impl IntoIterator<Item = usize>) -> usize {
    among.into_iter().filter(|&index| beliefs[index] == Some(true)).count()
}

/// Panics at a step that does not follow. Returns false if the hint says that it has no walk.
fn check(position: &Position, flags: &[bool], hint: &Hint) -> bool {
    if hint.why().contains("no proof short enough") {
        return false;
    }
    assert!((1..=MAX_STEPS).contains(&hint.steps.len()), "{hint:?}");
    let chances = odds(position).unwrap().chances;
    let all = 0..position.grid.area();
    let start = |index: usize| match chances[index] {
        Chance::Open => Some(false),
        chance => (flags[index] && chance == Chance::Mine).then_some(true),
    };
    let mut beliefs: Beliefs = all.clone().map(start).collect();
    // What was believed before each supposition that still stands, and what would be left.
    let mut supposed: Vec<(Beliefs, usize, bool)> = Vec::new();
    let mut has_clashed = false;
    let mut counted = Vec::new();
    let mut least = 0;
    let mut most = 0;
    for step in &hint.steps {
        let text = step.text.as_str();
        let case = format!("{text}\n{hint:?}\n{position:?}");
        assert!(text.len() <= 175 && step.marks.len() <= 24, "{case}");
        if has_clashed {
            // A clash refutes the last supposition, and the next step must say so.
            let (before, index, is_mine) = supposed.pop().expect(&case);
            beliefs = before;
            beliefs[index] = Some(!is_mine);
            assert!(text.contains("fails") || text.contains("cannot be"), "{case}");
        }
        let numbers = marked(step, &[Role::Number, Role::SecondNumber]);
        let ways = completions(position, &beliefs, &numbers);
        let left = position.mines as i32 - mines(&beliefs, all.clone()) as i32;
        let rest = all.clone().filter(|i| beliefs[*i].is_none() && !counted.contains(i)).count();
        let none_left = left - least;
        let no_room = most + rest as i32 - left;

        has_clashed = text.ends_with("too many.") || text.ends_with("too few.");
        let needs_mine_count = numbers.is_empty() && (none_left < 0 || no_room < 0);
        assert!(!has_clashed || ways.is_empty() || needs_mine_count, "{case}");

        let places = marked(step, &[Role::Place, Role::Shared]);
        assert!(places.iter().all(|&index| beliefs[index].is_none()), "{case}");
        let is_tally = text.ends_with("so far.");
        let bounded = marked(step, &[if is_tally { Role::Place } else { Role::Shared }]);
        let own_ways = completions(position, &beliefs, &numbers[..numbers.len().min(1)]);
        let counts = || own_ways.iter().map(|way| mines(way, bounded.clone()));
        assert!(figure(text, "hold at most ").is_none_or(|n| counts().all(|c| c <= n)), "{case}");
        assert!(figure(text, "hold at least ").is_none_or(|n| counts().all(|c| c >= n)), "{case}");
        if is_tally {
            assert!(bounded.iter().all(|index| !counted.contains(index)), "{case}");
            least += counts().min().unwrap() as i32;
            most += counts().max().unwrap() as i32;
            assert!(figure(text, "makes at least ").is_none_or(|n| n as i32 <= least), "{case}");
            assert!(figure(text, "makes at most ").is_none_or(|n| n as i32 >= most), "{case}");
            counted.extend(&bounded);
        }
        assert!(!text.contains(" 1 mines") && !text.contains(" 1 places"), "{case}");
        let counts_a_flag = marked(step, &[Role::Mine]).iter().any(|&index| flags[index]);
        assert!(!counts_a_flag || text.contains("flagged"), "{case}");
        if let Some(need) = figure(text, " needs ") {
            let around = mines(&beliefs, position.grid.neighbors(numbers[0]));
            assert_eq!(position.numbers[numbers[0]], Some((need + around) as u8), "{case}");
        }
        assert!(!places.iter().any(|&i| flags[i]) || text.contains("flagged"), "{case}");

        for &(index, role) in &step.marks {
            let is_mine = match role {
                Role::Mine | Role::SupposedMine => true,
                Role::Safe | Role::SupposedSafe => false,
                _ => continue,
            };
            let certain = if is_mine { Chance::Mine } else { Chance::Safe };
            assert!(
                !matches!(role, Role::Mine | Role::Safe) || chances[index] == certain,
                "{case}"
            );
            if beliefs[index] == Some(is_mine) {
                continue;
            }
            assert!(text.contains(&format!("{:?}", position.grid.place(index))), "{case}");
            if text.starts_with("Suppose") || text.contains("two cases") {
                supposed.push((beliefs.clone(), index, is_mine));
            } else if numbers.is_empty() {
                let slack = if is_mine { no_room } else { none_left };
                assert!(slack <= 0 && !counted.contains(&index), "{case}");
            } else {
                assert!(ways.iter().all(|way| way[index] == Some(is_mine)), "{case}");
            }
            beliefs[index] = Some(is_mine);
        }
        if !is_tally {
            (counted, least, most) = (Vec::new(), 0, 0);
        }
    }
    assert!(supposed.is_empty(), "{hint:?}");
    assert_eq!(beliefs[hint.index], Some(hint.verdict == Verdict::Mine), "{hint:?}");
    true
}

/// Checks the hint with these flags, and the proofs that lean on none.
fn check_all(position: &Position, flags: &[bool], mine: Option<usize>) {
    let no_flags = vec![false; flags.len()];
    if let Some(hint) = hint(position, flags).unwrap().filter(|hint| hint.verdict != Verdict::Guess)
    {
        check(position, flags, &hint);
    }
    for hint in safe_move(position).into_iter().chain(mine.and_then(|at| proven_mine(position, at)))
    {
        check(position, &no_flags, &hint);
    }
}

#[test]
fn every_step_follows_on_small_boards_whatever_the_flags() {
    let rng = &mut seeded(7);
    for _ in 0..3000 {
        let Table { position, layout, mut flags } = small_game(rng);
        for index in (0..flags.len()).filter(|&index| position.numbers[index].is_none()) {
            flags[index] = rng.random_bool(if layout[index] { 0.7 } else { 0.05 });
        }
        check_all(&position, &flags, layout.iter().position(|&mine| mine));
    }
}

#[test]
fn every_step_follows_on_the_reference_positions() {
    let files =
        [include_str!("../../data/positions.txt"), include_str!("../../data/expert-midgame.txt")];
    for (_, position, _) in files.into_iter().flat_map(references) {
        let chances = odds(&position).unwrap().chances;
        let flags: Vec<bool> = chances.iter().map(|&chance| chance == Chance::Mine).collect();
        check_all(&position, &flags, flags.iter().rposition(|&flag| flag));
    }
}

#[test]
fn nearly_every_hard_hint_of_an_expert_game_is_walked_through() {
    let grid = Grid { rows: 16, cols: 30 };
    let rng = &mut seeded(8);
    let mut hard = 0;
    let mut walked = 0;
    for _ in 0..40 {
        let mut table = Table::new(grid, table::deal(grid, 99, grid.best_first_press(), rng));
        table.open(grid.best_first_press());
        table.auto_play(|table, hint| {
            let walks =
                hint.verdict == Verdict::Guess || check(&table.position, &table.flags, hint);
            hard += usize::from(hint.steps.len() > 2 || !walks);
            walked += usize::from(hint.steps.len() > 2);
        });
    }
    assert!(hard >= 10 && walked * 10 >= hard * 9, "{walked} of {hard}");
}

#[test]
fn a_pair_marks_its_numbers_its_shared_places_and_its_mine_differently() {
    let hint = hint(&position(4, "1.../3.../..../...."), &[false; 16]).unwrap().unwrap();
    let roles = [Role::Number, Role::SecondNumber, Role::Shared, Role::Place, Role::Mine];
    let marks = roles.map(|role| marked(&hint.steps[1], &[role]));
    assert_eq!(marks, [vec![0], vec![4], vec![1, 5], vec![9], vec![8]]);
}
