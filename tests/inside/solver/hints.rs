use super::table::{deal, position};
use super::*;
use crate::solver::{Hint, Verdict, hint, proven_mine, safe_move};

#[test]
fn hints_agree_with_brute_force_whatever_the_flags() {
    let rng = &mut seeded(2);
    for _ in 0..1500 {
        let Table { position, layout, mut flags } = small_game(rng);
        let covered: Vec<_> = (0..flags.len()).filter(|&i| position.numbers[i].is_none()).collect();
        for &index in &covered {
            flags[index] = rng.random_bool(if layout[index] { 0.7 } else { 0.05 });
        }
        let layouts = brute_force(&position);
        let with_share = |wanted| {
            covered.iter().copied().filter(|&i| share(&layouts, i) == wanted).collect::<Vec<_>>()
        };
        let safe = with_share(0.0);
        let mines = with_share(1.0);
        let can_flag = flags.iter().filter(|&&flag| flag).count() < position.mines;
        let can_move = !safe.is_empty() || can_flag && mines.iter().any(|&index| !flags[index]);

        let after_loss = safe_move(&position);
        assert_eq!(after_loss.is_some(), !safe.is_empty(), "{position:?}");
        assert!(after_loss.is_none_or(|hint| safe.contains(&hint.index)), "{position:?}");

        for index in 0..flags.len() {
            let proven = proven_mine(&position, index).map(|hint| (hint.verdict, hint.index));
            assert_eq!(proven, mines.contains(&index).then_some((Verdict::Mine, index)));
        }

        let Some(hint) = hint(&position, &flags).unwrap() else {
            assert!(mines == covered && flags == layout, "{position:?}");
            continue;
        };
        let case = format!("{hint:?} for {position:?} with {flags:?}");
        match hint.verdict {
            Verdict::Safe => assert!(safe.contains(&hint.index), "{case}"),
            Verdict::Mine => assert!(mines.contains(&hint.index) && !flags[hint.index], "{case}"),
            Verdict::Guess => assert!(
                !can_move && covered.contains(&hint.index) && !mines.contains(&hint.index),
                "{case}"
            ),
        }
        assert_eq!(
            safe.iter().any(|&index| flags[index]),
            hint.why().contains("is wrong"),
            "{case}"
        );
    }
}

#[test]
fn auto_play_wins_nearly_every_beginner_game() {
    let grid = Grid { rows: 9, cols: 9 };
    let rng = &mut seeded(3);
    let games = (0..40).map(|_| Table::new(grid, deal(grid, 10, 30, rng)));
    let wins = games.filter_map(|mut table| table.auto_play(|_, _| {}).then_some(())).count();
    assert!(wins >= 36, "{wins}");
}

/// The hint for rows in which `F` is a flag.
fn hint_for(mines: usize, rows: &str) -> Option<Hint> {
    let flags: Vec<_> = rows.chars().filter(|&c| c != '/').map(|c| c == 'F').collect();
    hint(&position(mines, rows), &flags).unwrap()
}

#[test]
fn each_kind_of_hint_has_its_sentence() {
    for (mines, rows, why) in [
        (2, "1...", "The 1 at (0, 0) touches only 1 covered button, so (0, 1) is a mine."),
        (2, "1F1...", "The 1 at (0, 2) already touches 1 flagged mine, so (0, 3) is safe."),
        (1, "0F..", "The 0 at (0, 0) touches no mines, so the flag at (0, 1) is wrong."),
        (
            3,
            "11../..../....",
            "The 1 at (0, 0) needs 1 mine. It shares 2 places with the 1 at (0, 1) and has no \
             other places, so the shared ones hold at least 1. \
             The 1 at (0, 1) needs 1 mine. The shared places already give it 1, so (0, 2) is safe.",
        ),
        (
            4,
            "1.../3.../..../....",
            "The 1 at (0, 0) needs 1 mine, so the 2 places it shares with the 3 at (1, 0) hold at \
             most 1. The 3 at (1, 0) needs 3 mines. The shared places give it at most 1, and it \
             has 2 other places, so (2, 0) is a mine.",
        ),
        (
            1,
            "1./..",
            "No move is certain. The best guess is (0, 1): its chance of a mine is 33%. \
             It can lead to a win in 1 of 3 layouts, and no guess does better.",
        ),
        (
            1,
            "../..",
            "No move is certain. The best guess is (1, 1): its chance of a mine is 25%. \
             No button is safer.",
        ),
    ] {
        assert_eq!(hint_for(mines, rows).unwrap().why(), why);
    }
}

fn steps_for(mines: usize, rows: &str) -> Vec<String> {
    hint_for(mines, rows).unwrap().steps.into_iter().map(|step| step.text).collect()
}

#[test]
fn a_proof_from_several_numbers_takes_one_number_at_a_time() {
    let steps = [
        "Suppose that (0, 0) is a mine.",
        "The 1 at (0, 1) already touches 1 mine, so (0, 2) and (1, 2) are safe.",
        "Besides the safe ones, the 2 at (1, 3) touches only 2 covered buttons, \
         so (0, 3) and (0, 4) are mines.",
        "The 1 at (1, 4) already touches 2 mines. That is too many.",
        "That cannot be, so what we supposed is false: (0, 0) is safe.",
    ];
    assert_eq!(steps_for(2, ".1.../...21"), steps);
}

#[test]
fn a_proof_from_the_mine_count_adds_up_one_number_at_a_time() {
    let none_left = "The board has 1 mine, and we have 1 flagged mine, so (0, 2) is safe.";
    assert_eq!(steps_for(1, "1F.."), [none_left]);
    let steps = [
        "The board has 1 mine.",
        "The 1 at (0, 3) needs 1 mine in its 2 places. That makes at least 1 so far.",
        "With 1 mine left to find, those numbers take at least 1, so (0, 0) is safe.",
    ];
    assert_eq!(steps_for(1, ".1.1."), steps);
}

#[test]
fn a_proven_mine_has_its_proof_even_when_no_button_is_safe() {
    let why = proven_mine(&position(1, "0000/0011/001."), 11).unwrap().why();
    assert_eq!(why, "The 1 at (1, 2) touches only 1 covered button, so (2, 3) is a mine.");
}

#[test]
fn a_flag_is_never_evidence() {
    // Trusting the flag would make the mine's other hiding places look safe.
    assert_eq!(hint_for(2, "1F./...").unwrap().verdict, Verdict::Guess);
}

fn numbers_of(hint: &crate::solver::Hint) -> Vec<usize> {
    use crate::solver::Role::{Number, SecondNumber};
    let marks = hint.steps.iter().flat_map(|step| &step.marks);
    let numbers = marks.filter(|mark| matches!(mark.1, Number | SecondNumber));
    Vec::from_iter(numbers.map(|mark| mark.0).collect::<std::collections::BTreeSet<usize>>())
}

#[test]
fn a_wrong_flag_comes_before_simpler_moves() {
    let hint = hint_for(3, "11F.0/...../.....").unwrap();
    assert_eq!((hint.verdict, hint.index, numbers_of(&hint)), (Verdict::Safe, 2, vec![0, 1]));
}

#[test]
fn a_mine_that_frees_a_safe_button_comes_before_one_that_leads_nowhere() {
    assert_eq!(hint_for(3, "1.11.1...").unwrap().index, 4);
}

#[test]
fn with_no_flag_left_no_hint_asks_for_one() {
    assert_eq!(hint_for(2, "1.F.").unwrap().verdict, Verdict::Mine);
    assert_eq!(hint_for(2, "1.FF").unwrap().verdict, Verdict::Guess);
}

#[test]
fn there_is_no_hint_once_only_flagged_mines_are_covered() {
    assert_eq!(hint_for(1, "1F1"), None);
}

#[test]
fn a_safe_move_names_every_number_that_it_rests_on() {
    let hint = safe_move(&position(2, "1.1...")).unwrap();
    assert_eq!((hint.index, numbers_of(&hint)), (3, vec![0, 2]));
}

/// In how many of `layouts` the best possible player wins, by trying every order of moves.
fn perfect_wins(grid: Grid, layouts: &[u32], opened: u32) -> usize {
    let covered = (0..grid.area()).filter(|&index| opened >> index & 1 == 0);
    let wins = covered.map(|index| {
        let mask: u32 = grid.neighbors(index).map(|n| 1 << n).sum();
        let mut safe: Vec<_> = layouts.iter().copied().filter(|l| l >> index & 1 == 0).collect();
        safe.sort_by_key(|layout| (layout & mask).count_ones());
        let parts = safe.chunk_by(|a, b| (a & mask).count_ones() == (b & mask).count_ones());
        parts.map(|part| perfect_wins(grid, part, opened | 1 << index)).sum()
    });
    if layouts.len() == 1 { 1 } else { wins.max().unwrap() }
}

#[test]
fn with_few_layouts_left_auto_play_is_perfect() {
    for (mines, rows) in
        [(2, "1../.../..1"), (3, "1.../...."), (3, "..2./...."), (4, "2../.../...")]
    {
        let position = position(mines, rows);
        let grid = position.grid;
        let layouts = brute_force(&position);
        let open = open_buttons(&position);
        let wins = layouts.iter().filter(|&layout| {
            let mut table =
                Table::new(grid, (0..grid.area()).map(|i| layout >> i & 1 == 1).collect());
            table.position = position.clone();
            table.auto_play(|_, _| {})
        });
        let opened = open.iter().map(|index| 1 << index).sum();
        assert_eq!(wins.count(), perfect_wins(grid, &layouts, opened), "{rows}");
    }
}
