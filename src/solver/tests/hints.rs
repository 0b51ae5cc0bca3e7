use super::table::deal;
use super::*;
use crate::solver::{Verdict, hint, safe_move};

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

        // The highlighted numbers and the proven flags must be enough, with the count only if named.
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
