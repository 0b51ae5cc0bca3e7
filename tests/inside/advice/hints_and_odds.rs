//! Hints, auto-play, odds and no-guess boards, as a player meets them. The reasoning itself is
//! tested in `tests/inside/solver`.

use crate::solver::{Role, Verdict};
use crate::tests::support::test_window::Desk;
use crate::tests::{board, link};
use crate::window::app::words::record_lines;

#[test]
fn a_hint_names_its_move_and_the_numbers_that_prove_it() {
    let mut desk = Desk::new(board("..../...*"));
    let note = desk.click(0, 0).keys("h").note();
    assert!(note.starts_with("Try (0, 3).") || note.starts_with("Try (1, 3)."), "{note}");
    assert!(note.contains("50%"), "{note}");

    let mut desk = Desk::new(board("..../..../...*"));
    assert!(desk.click(0, 0).keys("h").note().starts_with("Flag (2, 3). The 1 at "));
    let step = desk.app().coach().proof_step().unwrap().step;
    assert_eq!(step.marks.iter().filter(|mark| mark.1 == Role::Number).count(), 1);
}

#[test]
fn a_hint_points_out_a_wrong_flag() {
    let mut desk = Desk::new(board("..../..../...*"));
    assert!(desk.right_click(0, 3).click(0, 0).keys("h").note().starts_with("Unflag (0, 3)."));
}

#[test]
fn a_loss_tells_whether_a_safe_move_existed() {
    let mut desk = Desk::new(board("..../...*"));
    assert!(desk.click(0, 0).lose().note().starts_with("No move was safe: you had to guess."));

    let mut desk = Desk::new(link("rows=3&cols=4&mines=1&layout=Ag&start=0,0"));
    assert!(desk.click(2, 3).note().starts_with("The numbers showed a mine at (2, 3)."));
    assert!(desk.choose("Why?").note().starts_with("(2, 3) was a proven mine. The 1 at"));

    let mut desk = Desk::new(board(".*..*."));
    assert!(desk.click(0, 0).click(0, 2).click(0, 4).heading().ends_with("a safe move at (0, 3)."));
    assert!(desk.choose("Why?").note().starts_with("You could have opened ("));
    assert!(!desk.mines()[desk.app().cursor()] && desk.picture().ends_with("lost"));
}

#[test]
fn auto_play_clears_no_guess_boards_without_a_guess() {
    for seed in 0..5 {
        let mut desk = Desk::new(link(&format!("rows=9&cols=9&mines=20&no-guess&seed={seed}")));
        desk.click(seed, 2).keys("a");
        assert_eq!(desk.wait(0.25).play().history().done, 1, "it moves at a watchable speed");
        while let Some(hint) = desk.app().coach().hint() {
            assert_ne!(hint.verdict, Verdict::Guess);
            desk.wait(0.5);
        }
        assert!(desk.picture().ends_with("won"));
    }
}

#[test]
fn the_odds_follow_each_move() {
    let mut desk = Desk::new(board("..../...*"));
    assert_eq!(desk.keys("o").keys("→").said(), "Row 0, column 1: covered, 13 percent.");
    assert_eq!(desk.keys(" ").keys("→→").said(), "Row 0, column 3: covered, 50 percent.");
}

#[test]
fn a_no_guess_board_that_cannot_be_found_has_a_lasting_notice() {
    let mut desk = Desk::new(link("rows=2&cols=2&mines=1&no-guess"));
    desk.click(0, 0).keys("x").wait(60.0);
    assert!(desk.play().no_guess_notice(desk.look()).is_some());
    assert!(!desk.win().footer().contains("No guessing"));
    assert_eq!(record_lines(desk.app())[0].lines[0].board, "2 × 2, 1 mine");
}

#[test]
fn a_long_proof_is_walked_through_and_the_board_stays_still() {
    let mut desk = Desk::new(link("level=expert&no-guess&seed=proofs&start=3,3"));
    let view = desk.shell.scene().viewport.board();
    let mut walked = 0;
    while !desk.play().is_over() {
        let hint = desk.keys("h").app().coach().hint().unwrap().clone();
        for step in &hint.steps {
            assert!(desk.note().ends_with(&step.text.replace('\u{a0}', " ")));
            walked += usize::from(desk.app().coach().is_walking());
            desk.keys("h");
        }
        assert_eq!(desk.shell.scene().viewport.board(), view);
        desk.keys(if hint.verdict == Verdict::Mine { "f" } else { " " });
    }
    assert!(walked > 0 && desk.picture().ends_with("won"));
}

#[test]
fn a_proof_keeps_what_it_has_supposed_in_view() {
    let mut desk = Desk::new(link("rows=9&cols=9&mines=20&seed=s3&start=4,4"));
    let hint = desk.keys("h").app().coach().hint().unwrap();
    let (last, steps) = hint.steps.split_last().unwrap();
    for step in steps {
        let role = step.marks.iter().chain(&step.earlier).find(|mark| mark.0 == hint.index);
        assert!(role.is_some(), "{}", step.text);
    }
    assert!(steps.len() > 3 && last.earlier.iter().any(|mark| mark.1 == Role::Number));
}

#[test]
fn a_chord_that_loses_names_the_wrong_flag_as_its_cause() {
    let mut desk = Desk::new(board(".*..*."));
    let note = desk.click(0, 0).click(0, 2).right_click(0, 3).click(0, 2).note();
    assert!(
        note.starts_with("A flag was wrong, so the chord opened the mine at (0, 1)."),
        "{note}"
    );
}
