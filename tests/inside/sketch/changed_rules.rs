//! A student's changes and crashes get true answers.

use crate::settings::{Plan, Settings};
use crate::shared::hints::LOOP_HINT;
use crate::sketch::State;
use crate::sketch::crash::Crash;
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::sketches::{code_of, with_quirk};
use crate::tests::support::test_window::{Desk, Folder, Setup};
use crate::tests::{board, link, seeded};
use rand::{RngExt, seq::SliceRandom};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

fn desk(quirk: Quirk, plan: Plan) -> Desk {
    Setup { game: with_quirk(quirk), ..Setup::new(plan) }.open()
}

#[test]
fn other_neighbors_are_noticed_wherever_the_usual_ones_are_assumed() {
    for quirk in [Quirk::Knight, Quirk::WrapAround] {
        let mut desk = desk(quirk, link("rows=6&cols=6&mines=12&no-guess"));
        let others = "the usual neighbors, but this game has others";
        assert!(desk.click(0, 0).note().starts_with(&format!("No-guess boards assume {others}")));
        assert!(desk.footer().contains("May need a guess"));
        assert_eq!(desk.keys("o").note(), format!("The odds assume {others}."));
        assert_eq!(desk.keys("h").note(), format!("Hints assume {others}."));
    }
}

#[track_caller]
fn assert_has_no_score(desk: &Desk) {
    let all = desk.description().lines.join(" ") + desk.said();
    for word in ["3BV", "Efficiency", "record", "best time"] {
        assert!(!all.contains(word), "{all}");
    }
}

#[test]
fn a_game_with_rules_of_its_own_shows_no_score_and_no_word_of_records() {
    let plan = || link("rows=6&cols=6&mines=12");
    for quirk in [Quirk::Knight, Quirk::WrapAround, Quirk::Miscount, Quirk::ThreeLives] {
        assert_has_no_score(desk(quirk, plan()).click(0, 0).wait(1.0).win());
        assert_has_no_score(desk(quirk, plan()).click(0, 0).click(5, 5).keys("k").lose());
    }
    for state in [State::Won("Treasure!"), State::Lost("Out of moves")] {
        let mut early = desk(Quirk::EndsEarly(state), board("*../..."));
        assert_has_no_score(early.click(0, 1).wait(1.0).click(1, 1));
        assert_eq!((early.note(), early.time()), (String::new(), "1.00 s".into()));
    }
    let mut immortal = desk(Quirk::Immortal, plan());
    assert_has_no_score(immortal.click(0, 0).keys("k").lose());
    assert_has_no_score(immortal.keys("r").click(0, 0).wait(1.0).win());
}

#[test]
fn the_usual_rules_are_not_given_out_as_those_of_another_game() {
    let plan = || link("rows=6&cols=6&mines=12");
    let lines = |desk: &Desk| desk.description().lines.join(" ");
    let goal = plan().win_rule.goal();

    let mut usual = Desk::new(plan());
    assert!(lines(usual.click(0, 0)).contains(goal));
    assert!(!usual.keys("?").said().contains("of its own"));

    let mut changed = desk(Quirk::ThreeLives, plan());
    assert!(!lines(changed.click(0, 0)).contains(goal));
    let help = changed.keys("?").said();
    assert!(
        help.contains(&format!("rules of its own. These are the usual ones: {goal}")),
        "{help}"
    );
}

#[test]
fn the_neighbor_sentence_counts_the_sketch_s_own() {
    for (quirk, count) in [(Quirk::Knight, 2), (Quirk::WrapAround, 8)] {
        let note = desk(quirk, link("rows=6&cols=6&mines=3")).keys("e").note();
        assert_eq!(note, format!("(0, 0) has {count} neighbors."));
    }
}

#[test]
fn other_numbers_and_other_mines_are_noticed() {
    let plan = || link("rows=6&cols=6&mines=5");
    for (quirk, end) in [
        (Quirk::Miscount, "the usual neighbors, but this game's numbers do not count those."),
        (Quirk::MoreMines(-1), "the usual mines, but this board has 4 mines, and not 5."),
    ] {
        assert_eq!(desk(quirk, plan()).click(0, 0).keys("h").note(), format!("Hints assume {end}"));
    }
}

/// Shuffles the buttons that may hold a mine. Rows 2 to 4 of columns 2 to 4 are the first press's.
fn shuffled(settings: &Settings, may: fn(i32, i32) -> bool) -> Vec<bool> {
    let Settings { rows, cols, mines, seed, .. } = *settings;
    let is_first = |row, col| (2..5).contains(&row) && (2..5).contains(&col);
    let is_free =
        |index: &i32| may(index / cols, index % cols) && !is_first(index / cols, index % cols);
    let mut places = Vec::from_iter((0..rows * cols).filter(is_free));
    places.shuffle(&mut seeded(seed));
    (0..rows * cols).map(|index| places[..mines as usize].contains(&index)).collect()
}

#[test]
fn mines_are_judged_by_how_they_fall_and_not_by_how_they_are_drawn() {
    let plan = |more| link(&format!("rows=9&cols=9&mines=10&seed=b{more}"));
    let mut right = desk(Quirk::OwnMines(|settings| shuffled(settings, |_, _| true)), plan(""));
    assert!(right.keys("h").note().ends_with("The first press is always safe."));
    assert!(right.click(3, 3).keys("o").note().starts_with("The exact chance"));

    let own_ways: [fn(&Settings) -> Vec<bool>; 4] = [
        |settings| shuffled(settings, |row, _| row < 8),
        |settings| shuffled(settings, |row, col| (row, col) != (0, 0)),
        // No two touch, though no place is favored.
        |settings| match settings.seed % 4 {
            0 => shuffled(settings, |row, col| row % 2 == 0 && col % 2 == 0),
            1 => shuffled(settings, |row, col| row % 2 == 0 && col % 2 == 1),
            2 => shuffled(settings, |row, col| row % 2 == 1 && col % 2 == 0),
            _ => shuffled(settings, |row, col| row % 2 == 1 && col % 2 == 1),
        },
        // Now and then the first press is a mine.
        |settings| {
            let mut mines = shuffled(settings, |_, _| true);
            mines.swap(
                30,
                seeded(settings.seed).random_range(0..81) * usize::from(settings.seed < 200),
            );
            mines
        },
    ];
    let own_way = "assumes the usual mines, but this game lays them in its own way.";
    for (number, lay) in own_ways.into_iter().enumerate() {
        let mut own = desk(Quirk::OwnMines(lay), plan(""));
        assert!(own.keys("h").note().ends_with(own_way), "{number}");
        assert!(own.click(2, 2).keys("o").note().ends_with(own_way), "{number}");
        let note = desk(Quirk::OwnMines(lay), plan("&no-guess")).note();
        assert!(note.starts_with("No-guess boards assume the usual mines"));
    }
}

#[test]
fn the_shipped_sketch_is_never_taken_for_another() {
    for query in ["level=expert", "rows=3&cols=3&mines=7", "rows=70&cols=2&mines=40&no-guess"] {
        let mut desk = Desk::new(link(query));
        assert!(desk.keys("h").note().ends_with("The first press is always safe."));
        assert!(desk.click(1, 1).keys("o").note().starts_with("The exact chance"), "{query}");
    }
    let rng = &mut seeded(1);
    for _ in 0..60 {
        let [rows, cols] = [0; 2].map(|_| rng.random_range(2..12));
        let query = format!("rows={rows}&cols={cols}&mines={}", rng.random_range(1..rows * cols));
        let table = crate::tests::support::test_game::Table::new(link(&query));
        assert!(table.play.advisor().has_usual_mines(table.look()), "{query}");
    }
}

#[test]
fn a_mine_that_is_survived_leaves_no_false_sentence() {
    let mut desk = desk(Quirk::ThreeLives, board("*../..."));
    desk.click(0, 0).click(0, 2).paint();
    assert_eq!((desk.picture().as_str(), desk.app().status_text()), ("X10/.10", "Lives: 2"));
    assert_eq!(desk.headline(), "", "as many are covered as there are mines, but that one is safe");
    assert!(desk.choose("Hint").note().starts_with("Hints assume the usual mines"));
}

#[test]
fn a_key_that_the_sketch_uses_is_a_move() {
    let folder = Folder::new();
    let open = || {
        let setup = Setup::new(link("rows=6&cols=6&mines=20"));
        Setup { game: with_quirk(Quirk::ThreeLives), storage: Some(folder.storage()), ..setup }
            .open()
    };
    let lives = |desk: &mut Desk| {
        desk.paint();
        desk.app().status_text().to_string()
    };
    let mut desk = open();
    assert_eq!(lives(desk.click(0, 0).keys("hzh")), "Lives: 6");
    assert!(desk.app().coach().hint().is_none(), "it comes before the library's H");
    assert_eq!(lives(desk.keys("u")), "Lives: 5");
    assert_eq!(lives(desk.keys("nh⎋")), "Lives: 5", "typing in a dialog is not the sketch's");
    assert_eq!(lives(open().choose("Resume")), "Lives: 5");
}

/// The crash that a first press comes to.
fn crash(quirk: Quirk) -> Crash {
    static CRASH: Mutex<Option<Crash>> = Mutex::new(None);
    let code = code_of(&*with_quirk(quirk));
    let thread = std::thread::current().id();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match std::thread::current().id() == thread {
        true => *CRASH.lock().unwrap() = Some(Crash::new(panic, &code)),
        false => usual(panic),
    }));
    let mut desk = desk(quirk, link("rows=6&cols=6&mines=1"));
    assert!(panic::catch_unwind(AssertUnwindSafe(|| _ = desk.click(5, 0))).is_err());
    drop(panic::take_hook());
    CRASH.lock().unwrap().take().unwrap()
}

#[test]
fn a_crash_names_what_happened_and_the_student_s_own_line() {
    let off = crash(Quirk::OffTheBoard);
    assert!(off.headline.starts_with("The game was stopped by a panic at line "));
    assert_eq!(off.line, Some("let button = self.button(row, col);"));
    assert!(off.headline.ends_with(", in click.") && off.hint.contains("not on this board"));

    let endless = crash(Quirk::MoreMines(36));
    assert!(endless.headline.starts_with("The game was stopped by an endless loop at line "));
    assert!(endless.headline.ends_with(", in set_mines.") && endless.hint == LOOP_HINT);
}
