use super::table::position;
use super::*;
use crate::solver::budget::{Budget, WORK_LIMIT};
use crate::solver::census::survey;
use crate::solver::knowledge::{Belief, Knowledge};
use crate::solver::toss::relief;
use crate::solver::{Chance, Verdict, hint, odds};

/// The hint once all proven mines have their flags, if it is a guess.
fn guess(position: &Position) -> Option<(usize, String)> {
    let chances = odds(position).unwrap().chances;
    let flags: Vec<bool> = chances.iter().map(|&chance| chance == Chance::Mine).collect();
    let hint = hint(position, &flags).unwrap().filter(|hint| hint.verdict == Verdict::Guess)?;
    Some((hint.index, hint.why()))
}

/// `o` is open, `*` a mine and `.` a covered safe button.
fn drawn(rows: &str) -> Position {
    let buttons: Vec<char> = rows.chars().filter(|&c| c != '/').collect();
    let mut table = Table::new(position(0, rows).grid, buttons.iter().map(|&c| c == '*').collect());
    for index in (0..buttons.len()).filter(|&index| buttons[index] == 'o') {
        table.position.numbers[index] = Some(table.number(index));
    }
    table.position
}

/// The buttons whose whole risk is a coin toss.
fn tossed(rows: &str) -> Vec<usize> {
    let budget = &mut Budget::new(WORK_LIMIT);
    let mut known = Knowledge::new(&drawn(rows)).unwrap();
    known.deduce().unwrap();
    let survey = survey(&known, budget).unwrap();
    let safety = survey.safety_by_spot(&known);
    let relief = relief(&known, &safety, survey.layouts.unwrap(), budget);
    let unknown = known.spots().filter(|&spot| known.is(spot, Belief::Unknown));
    let free = unknown.filter(|&spot| safety[spot] * (1.0 + relief[spot]) > 0.999);
    free.map(|spot| known.index(spot)).collect()
}

#[test]
fn pairs_boxes_and_chains_are_coin_tosses() {
    assert_eq!(tossed("o*o/o.o"), [1, 4]);
    assert_eq!(tossed("*.oo/.*oo/oo*o/oooo"), [0, 1, 4, 5]);
    assert_eq!(tossed("o*o.o/o.o*o"), [1, 3, 6, 8]);
}

#[test]
fn a_pair_that_a_later_number_can_tell_apart_is_no_coin_toss() {
    assert_eq!(tossed("oo*..*../oo....*./oo*...../oo.....*"), [0usize; 0]);
}

#[test]
fn a_walled_off_area_is_searched_by_itself() {
    let (index, why) = guess(&drawn("o*oo*..*....*.../o.oo..*...*....*")).unwrap();
    assert!(index == 1 && why.contains("walled-off area in 1 of 2 layouts"), "{why}");
}

#[test]
fn a_guess_is_called_the_safest_only_if_it_is() {
    let grid = Grid { rows: 16, cols: 30 };
    let rng = &mut seeded(9);
    let mut said = [("is safer", 0), ("50/50", 0), ("tell more", 0), ("walled", 0), ("a win", 0)];
    for _ in 0..100 {
        let mut table = Table::new(grid, table::deal(grid, 99, grid.best_first_press(), rng));
        let mut next = grid.best_first_press();
        while !table.layout[next] {
            table.open(next);
            while table.make_certain_moves() {}
            let Some((index, why)) = guess(&table.position) else { break };
            let chances = odds(&table.position).unwrap().chances;
            let risk = |&chance: &Chance| if let Chance::Maybe(risk) = chance { risk } else { 1.0 };
            let is_safest = chances.iter().all(|other| risk(other) > risk(&chances[index]) - 1e-9);
            assert!(!why.contains(if is_safest { "not the safest" } else { "is safer" }), "{why}");
            said.iter_mut().for_each(|(words, times)| *times += usize::from(why.contains(*words)));
            next = index;
        }
    }
    assert!(said.iter().all(|&(_, times)| times > 0), "{said:?}");
}
