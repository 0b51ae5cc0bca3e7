//! What `cargo live` makes of an error and of a failed check. tests/e2e/live plays it.

use minesweeper::tools::build::{Diagnostic, sheet};
use minesweeper::tools::live::steps;
use serde_json::json;

#[test]
fn each_error_on_the_sheet_gets_its_own_fix_and_another_gets_none() {
    let fix =
        |text: &str| sheet::explain(&Diagnostic::new(&json!({ "rendered": text })))["fix"].take();
    let page = include_str!("../../assets/classroom/starter/from-java.md");
    let table = page.split_once("| The error shows").unwrap().1.lines().skip(2);
    let rows: Vec<&str> = table.take_while(|line| line.starts_with('|')).collect();
    assert!(rows.len() >= 8);
    for row in rows {
        let fix = fix(row.split(" | ").next().unwrap());
        for part in ["wrote", "write", "why"].map(|name| fix[name].as_str().unwrap()) {
            assert!(row.contains(part) && !part.starts_with("`let"), "{row}\n{fix}");
        }
    }
    let in_game = fix("self.state.set(State::Lost); expected `State`, found enum constructor");
    assert_eq!(in_game["write"], r#"self.state.set(State::Lost("Oh no!"));"#);
    assert!(!fix("this usage requires that `words` is borrowed for `'static`").is_null());
    assert!(fix("this file contains an unclosed delimiter").is_null());
    assert!(fix("12 | let point = hint == 1;").is_null(), "no word there is int");
    assert!(fix("no method named `count_mines` found for reference `&Game`").is_null());
}

#[test]
fn a_failed_check_becomes_its_board_and_a_press_that_leads_into_it() {
    let picture = |board: &str| {
        let (rows, ending) = board.split_once('\n').unwrap_or((board, ""));
        let spaced = |row: &str| row.chars().flat_map(|letter| [' ', letter]).collect::<String>();
        let rows = rows.split(' ').enumerate().map(|(n, row)| format!("{n} {}\n", spaced(row)));
        format!("   0 1 2\n{}{ending}", rows.collect::<String>())
    };
    let (left, right) =
        ("mouse_pressed on (0, 1), with Left", "on (0, 1), with MouseButton::Right");
    for (tried, board, settings, moves) in [
        (left, "*f. ...", "mines=1&win=both&layout=B", "2 f0,1 o0,1"),
        (right, "*1. ...", "mines=1&win=both&layout=B", "2 o0,1 f0,1"),
        (left, "*.* ...\nThe game is lost.", "layout=F", "2 o0,0 o0,1"),
        ("set_mines, for 3 mines", "... ...", "rows=2&cols=3&mines=3&win=both&seed", "1 o0,0"),
        ("is_valid(2, -1)", "... ...", "mines=1&win=both&seed", "1 o1,0"),
        ("is_valid(0, 0)", "... ...", "\nat is_valid(0, 0)\n", "1 o0,1"),
        ("neighbors(0, 2), in any order", "... ...", "\nat neighbors(0, 2)\n", "1 o0,2"),
        ("count_mines(1, 2)", ".*. ...", "layout=C", "1 o1,2"),
        ("is_won, by WinRule::Flags", "F2F ...", "win=flags", "3 o0,1 f0,0 f0,2"),
        ("display_win_message", "F1. ...", "win=clear", "2 f0,0 o0,1"),
        ("display_win_message", "F10 110 000", "win=clear", "5 f0,0 o0,1 o1,0 o1,1 o2,2"),
        ("display_losing_message", "..* ...", "layout=E", "1 o0,2"),
    ] {
        let text = steps::handover(tried, &picture(board)).unwrap();
        assert!(text.contains(settings) && text.ends_with(moves), "{tried}: {text}");
    }
    assert_eq!(steps::handover(left, &picture("*.. ...\nThe game is won.")), None);
    assert_eq!(steps::handover("setup, for a board file", ""), None);
}
