//! The clock, pauses, records, and when frames are drawn.

use crate::platform::Input;
use crate::tests::support::test_window::Desk;
use crate::tests::{board, link};
use crate::window::app::words::{RecordGroup, RecordLine, record_lines};

fn beginner() -> Desk {
    Desk::new(link("level=beginner"))
}

fn best_times(desk: &Desk) -> Vec<u64> {
    desk.app().games().saves().records().values().filter_map(|record| record.best).collect()
}

#[test]
fn the_clock_counts_no_wait_before_in_a_pause_or_after() {
    let mut desk = beginner();
    desk.wait(100.0).click(4, 4).wait(3.0).keys("p").wait(100.0).keys("p").wait(2.0);
    desk.send([Input::Hidden]).wait(100.0).choose("Continue").wait(1.5).win().wait(100.0);
    assert_eq!((desk.app().games().seconds(), best_times(&desk)), (6.5, vec![6500]));
}

#[test]
fn a_pause_hides_the_board_and_a_click_only_ends_it() {
    let mut desk = beginner();
    let before = desk.click(4, 4).picture();
    assert_eq!(desk.keys("p").paint().len(), desk.shell.scene().quads.len());
    assert_eq!(desk.keys("↓").said(), "Paused.");
    assert_eq!((desk.lose().picture(), desk.app().games().is_paused()), (before, false));
}

#[test]
fn only_the_fastest_win_is_the_best_time() {
    let mut desk = beginner();
    assert_eq!(best_times(desk.click(4, 4).wait(1.0).lose()), [0; 0]);
    assert!(desk.keys("r").click(4, 4).wait(30.0).win().note().starts_with("A new best time!"));
    let note = desk.keys("r").click(4, 4).wait(40.0).win().note();
    assert!(note.starts_with("Your best time is 30.00 s."), "{note}");
    assert_eq!(best_times(desk.keys("r").click(4, 4).wait(20.0).win()), [20_000]);
    desk.keys("n").choose("Only flag").choose("Start").wait(1.0).click(4, 4).wait(50.0).win();
    assert_eq!(best_times(&desk), [20_000, 50_000], "each win rule has its own");
}

#[test]
fn a_game_with_help_sets_no_record_and_says_why() {
    for (query, keys, reason) in [
        ("mines=10", "uy", "undo was used"),
        ("mines=10", "tkkc", "this is a retry"),
        ("mines=10", "t", "this is a retry"),
        ("mines=10", "h", "a hint or auto-play was used"),
        ("mines=10", "aa", "a hint or auto-play was used"),
        ("mines=10", "oo", "the odds were shown"),
        ("mines=10", "kk", "the mines were peeked at"),
        ("mines=10&seed=monday", "", "the seed was chosen"),
        ("layout=BAAAAAAAAAAAAB", "", "the layout was given"),
    ] {
        let mut desk = Desk::new(link(&format!("rows=9&cols=9&{query}")));
        desk.click(4, 4).keys(keys).wait(5.0);
        assert!(desk.footer().ends_with(&format!("No record: {reason}")));
        assert_eq!(desk.win().heading(), format!("No record, since {reason}."));
        assert_eq!(best_times(&desk), [0; 0], "{reason}");
    }
}

#[test]
fn help_before_the_mines_are_laid_costs_no_record() {
    let mut desk = beginner();
    assert!(desk.keys("hok").app().coach().odds_sentence().is_none());
    assert_eq!(best_times(desk.keys("ok").click(4, 4).wait(5.0).win()), [5000]);
    assert!(desk.keys("ro").click(4, 4).footer().ends_with("the odds were shown"));
}

#[test]
fn retry_gives_the_same_board_and_restart_another() {
    for query in ["level=beginner", "level=beginner&no-guess"] {
        let mut desk = Desk::new(link(query));
        let mines = desk.click(2, 6).mines();
        let opened = desk.picture();
        desk.wait(5.0).lose().choose("Retry");
        assert_eq!(
            (desk.mines(), desk.picture(), desk.app().games().seconds()),
            (mines.clone(), opened, 0.0)
        );
        assert_ne!(desk.choose("Restart").click(2, 6).mines(), mines);
    }
}

#[test]
fn the_end_tells_time_3bv_speed_and_efficiency() {
    let mut desk = Desk::new(board("*../.../..*"));
    desk.click(0, 2).wait(4.0).click(2, 0).right_click(0, 0).right_click(2, 2);
    let figures = "Difficulty 2 (3BV)  ·  Speed 0.50/s  ·  Efficiency 50%";
    assert_eq!(desk.note(), format!("No record, since the layout was given.\n{figures}"));
    assert_eq!(desk.time(), "4.00 s");
}

#[test]
fn frames_are_asked_for_only_when_the_clock_will_change() {
    let mut desk = beginner();
    assert_eq!(desk.shell.next_change(), None);
    assert_eq!(desk.click(4, 4).wait(0.25).shell.next_change(), Some(1.0));
    assert_eq!(desk.keys("p").shell.next_change(), None);
    assert_eq!(desk.keys("p").lose().wait(0.1).shell.next_change(), None);
}

#[test]
fn the_clock_stops_and_the_board_is_hidden_behind_a_dialog() {
    for keys in ["m", "n", "?", "b", "l", "j"] {
        let mut desk = beginner();
        assert_eq!(
            desk.click(4, 4).wait(2.0).keys(keys).paint().len(),
            desk.shell.scene().quads.len()
        );
        assert_eq!(desk.wait(100.0).keys("⎋").wait(1.0).app().games().seconds(), 3.0);
    }
}

#[test]
fn best_times_name_the_level_and_the_rule_and_count_each_game_once() {
    let mut desk = beginner();
    assert_eq!(desk.click(4, 4).wait(12.0).win().heading(), "A new best time!");
    desk.keys("uyr").click(4, 4).lose().keys("u").win().keys("r").click(4, 4).keys("r");
    let line = RecordLine {
        board: "Beginner: 9 × 9, 10 mines".into(),
        time: "12.00\u{a0}s".into(),
        counts: "Won 1 of 3 games".into(),
        date: "2026-03-14".into(),
    };
    let goal = "Open every safe button and flag every mine.";
    assert_eq!(record_lines(desk.app()), [RecordGroup { goal, lines: vec![line] }]);
}

#[test]
fn flags_after_a_first_press_that_opens_all_set_no_time() {
    for rule in ["both", "flags"] {
        let mut at_once = Desk::new(link(&format!("rows=45&cols=45&mines=2024&win={rule}")));
        at_once.click(1, 1).wait(1.0).keys("w");
        let mut by_hand = Desk::new(link(&format!("rows=3&cols=3&mines=8&win={rule}")));
        by_hand.click(1, 1).wait(1.0).win();
        for desk in [at_once, by_hand] {
            assert_eq!((desk.headline().as_str(), best_times(&desk)), ("You win!", vec![]));
        }
    }
}

#[test]
fn a_win_on_the_first_press_sets_no_time() {
    let mut desk = Desk::new(link("rows=3&cols=3&mines=8&win=clear"));
    assert!(desk.click(1, 1).note().starts_with("No record, since the first press decided it."));
    assert_eq!(best_times(&desk), [0; 0]);
}
