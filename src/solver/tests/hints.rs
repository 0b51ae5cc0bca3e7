use super::table::{deal, position};
use super::*;
use crate::solver::knowledge::Knowledge;
use crate::solver::wording::{LONGEST, Move, Reason, explain};
use crate::solver::{Hint, NoLayout, Verdict, hint, safe_move};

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
        let (safe, mines) = (with_share(0.0), with_share(1.0));
        let can_flag = flags.iter().filter(|&&flag| flag).count() < position.mines;
        let can_move = !safe.is_empty() || can_flag && mines.iter().any(|&index| !flags[index]);

        let after_loss = safe_move(&position);
        assert_eq!(after_loss.is_some(), !safe.is_empty(), "{position:?}");
        assert!(after_loss.is_none_or(|hint| safe.contains(&hint.index)), "{position:?}");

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
        assert_eq!(safe.iter().any(|&index| flags[index]), hint.why.contains("is wrong"), "{case}");

        // The highlighted numbers and proven flags must be enough, with the count only if named.
        if hint.verdict != Verdict::Guess {
            let proven: u32 = mines.iter().filter(|&&i| flags[i]).map(|index| 1 << index).sum();
            let mut allowed = fitting(&position, &hint.proof);
            allowed.retain(|layout| layout & proven == proven);
            if hint.why.contains("count decides") {
                allowed.retain(|layout| layout.count_ones() as usize == position.mines);
            }
            assert_eq!(share(&allowed, hint.index), share(&layouts, hint.index), "{case}");
        }
    }
}

#[test]
fn auto_play_wins_nearly_every_beginner_game() {
    let (grid, rng) = (Grid { rows: 9, cols: 9 }, &mut seeded(3));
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
        (2, "1F1...", "The 1 at (0, 2) already touches 1 proven mine, so (0, 3) is safe."),
        (1, "0F..", "The 0 at (0, 0) touches no mines, so the flag at (0, 1) is wrong."),
        (
            3,
            "11../..../....",
            "The 1 at (0, 0) needs 1 mine, and all its places touch the 1 at (0, 1). That gives \
             the second number all it needs, so (0, 2) is safe.",
        ),
        (
            4,
            "1.../3.../..../....",
            "The 3 at (1, 0) needs 3 mines, but the 1 at (0, 0) allows only 1 in the places \
             they share. That leaves 2 mines for 2 other places, so (2, 0) is a mine.",
        ),
        (
            2,
            ".1.../...21",
            "If (0, 0) were a mine, the 1 at (0, 1), the 2 at (1, 3) and the 1 at (1, 4) could \
             not all be right. So (0, 0) is safe.",
        ),
        (1, "1./..", "No move is certain. The best guess is (0, 1): its chance of a mine is 33%."),
        (1, "../..", "No move is certain. The best guess is (1, 1): its chance of a mine is 25%."),
    ] {
        assert_eq!(hint_for(mines, rows).unwrap().why, why);
    }
}

#[test]
fn where_only_the_mine_count_decides_the_hint_says_so() {
    for (mines, rows, why) in [
        (1, "1F..", "the board has 1 mine and none is left to find, so (0, 2) is safe."),
        (3, "1F..", "has 3 mines and just as many covered buttons, so (0, 2) is a mine."),
        (
            1,
            ".1.1.",
            "the numbers would need more than the 1 mine left to find. So (0, 0) is safe.",
        ),
        (3, ".1.1..", "there would be no room for the 3 mines left to find. So (0, 2) is safe."),
    ] {
        let found = hint_for(mines, rows).unwrap().why;
        assert!(found.starts_with("The mine count decides: ") && found.ends_with(why), "{found}");
    }
}

#[test]
fn a_flag_is_never_evidence() {
    // Trusting the flag would make the mine's other hiding places look safe.
    assert_eq!(hint_for(2, "1F./...").unwrap().verdict, Verdict::Guess);
}

#[test]
fn a_wrong_flag_comes_before_simpler_moves() {
    let hint = hint_for(3, "11F.0/...../.....").unwrap();
    assert_eq!((hint.verdict, hint.index, hint.proof), (Verdict::Safe, 2, vec![0, 1]));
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
    assert_eq!((hint.index, hint.proof), (3, vec![0, 2]));
}

#[test]
fn the_longest_sentences_fit_on_the_largest_board() {
    let grid = Grid { rows: 1000, cols: 1000 };
    let position = Position { grid, mines: 999_999, numbers: vec![Some(3); grid.area()] };
    let mut screen = Knowledge::new(&Position { numbers: Vec::new(), ..position }).unwrap();
    let spot = screen.spot(grid.area() - 1);
    screen.cells[spot].need = 2;
    for (verdict, flagged) in [(Verdict::Safe, true), (Verdict::Mine, false)] {
        for reason in [
            Reason::One(spot),
            Reason::Two { high: spot, low: spot },
            Reason::Several(vec![spot; 100_000]),
            Reason::AllFlagged,
            Reason::AllMines,
            Reason::Count(None),
            Reason::Count(Some(NoLayout::TooFewMines { mines: 0, least: 0 })),
            Reason::Guess { safety: 0.999, exact: false },
        ] {
            let why = explain(&position, &screen, &Move { spot, verdict, reason }, flagged).why;
            assert!((40..=LONGEST).contains(&why.len()) && why.is_ascii(), "{why}");
        }
    }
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
        let (grid, layouts, open) =
            (position.grid, brute_force(&position), open_buttons(&position));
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
