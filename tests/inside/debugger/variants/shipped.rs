//! What the window says of the shipped sketch with probes, and of code in other styles.
//!
//! In the keys, `i` steps by line, `;` steps into a call, `'` out of it, and `>` to the end.

use crate::debugger::Playback;
use crate::platform::Input;
use crate::settings::Plan;
use crate::sketch::without_comment;
use crate::tests::debugger::stepping::{click_line, line_with};
use crate::tests::support::sketches::Program;
use crate::tests::support::test_window::{Desk, Setup};
use crate::tests::{board, link};

pub type NewGame = fn() -> Box<dyn Program>;

/// A window that steps by line.
pub fn open(game: NewGame, plan: Plan) -> Desk {
    let mut desk = Setup { game: game(), ..Setup::new(plan) }.open();
    desk.keys("i");
    desk
}

fn playback(desk: &Desk) -> &Playback {
    desk.app().stepper().playback().unwrap()
}

fn code_of_line(desk: &Desk, number: u32) -> &'static str {
    without_comment(desk.game.text().lines().nth(number as usize - 1).unwrap()).trim()
}

/// The line that is running, without its comment.
pub fn line(desk: &Desk) -> &'static str {
    desk.app().stepper().trail().running.map_or("", |number| code_of_line(desk, number))
}

pub fn values(desk: &Desk) -> String {
    let stepper = desk.app().stepper();
    stepper.values(&stepper.trail())
}

/// Each row, with its details after its title.
pub fn stack(desk: &Desk) -> Vec<String> {
    let rows = playback(desk).stack_rows(true).into_iter();
    rows.map(|row| [vec![row.title], row.details].concat().join(" ")).collect()
}

#[track_caller]
fn step_to(desk: &mut Desk, wanted: &str) {
    while !values(desk.keys("→")).contains(wanted) {
        assert!(desk.app().stepper().is_behind(), "no step says {wanted:?}");
    }
}

/// After these keys, the line that starts so is running, and these values are shown and spoken.
#[track_caller]
fn expect(desk: &mut Desk, keys: &str, line_start: &str, expected: &str) {
    desk.keys(keys);
    assert!(line(desk).starts_with(line_start), "{}", line(desk));
    assert_eq!(values(desk), expected);
    assert!(desk.said().ends_with(&format!("{} {expected}", line(desk))), "{}", desk.said());
}

pub fn a_base_case_ends_at_its_own_line(game: NewGame) {
    let desk = &mut open(game, link("lesson=first-cascade&code"));
    step_to(desk.click(0, 0), "mouse_pressed begins; self = (1, 2)");
    expect(desk, "→", "watch_call!", "");
    let not_over = "is_over returned false; self.clicked is false; the condition is false";
    expect(desk, "→", "if game.is_over()", not_over);
    expect(desk, "→", "if mouse_button ==", "the condition is false");
    expect(desk, "→", "if self.flagged", "self.flagged is false; the condition is false");
    expect(desk, "→", "self.open(game);", "open has returned");
    expect(desk, "→", "let mines_nearby", "count_mines returned 1; mines_nearby = 1");
    expect(desk, "→", "if self.has_mine", "self.has_mine is false; the condition is false");
    expect(desk, "→", "} else if mines_nearby > 0", "the condition is true");
    expect(desk, "→", "self.set_label", "set_label has returned");
    expect(desk, "→", "}", "mouse_pressed returns");

    let rows = stack(desk);
    assert_eq!(rows[0], "mouse_pressed(1, 2) mouse_button=Left mines_nearby=1");
    assert_eq!(rows[1], "mouse_pressed(0, 3) mouse_button=Left mines_nearby=0 neighbor=(1, 2)");
    assert_eq!(rows[5], "click row=0 col=0 mouse_button=Left button=(0, 0)");
    let spoken = desk.description().lines.join("\n");
    assert!(spoken.contains("(1, 2): mouse_button=Left, mines_nearby=1."));
    for number in desk.app().stepper().trail().ran {
        let marked = code_of_line(desk, number);
        assert!(!marked.contains("neighbor in") && !marked.contains("neighbor."), "{marked}");
    }

    expect(desk, "→", "neighbor.mouse_pressed", "mouse_pressed has returned");
    expect(desk, "→", "for neighbor", "a turn of the loop begins; neighbor = (1, 3)");
    expect(desk, "←←", "}", "mouse_pressed returns");
}

pub fn a_flag_returns_at_its_return(game: NewGame) {
    let desk = &mut open(game, link("lesson=gap&code"));
    step_to(desk.right_click(2, 2).click(0, 0), "self.flagged is true");
    expect(desk, "→", "return;", "mouse_pressed returns");
    expect(desk, "→", "neighbor.mouse_pressed", "mouse_pressed has returned");
}

pub fn one_steps_into_the_counting_and_out(game: NewGame) {
    let desk = &mut open(game, Plan { step: true, ..board("../.*") });
    step_to(desk.click(0, 0), "count_mines returned 1");
    assert_eq!(desk.app().stepper().story(), "(0, 0) has opened.");
    expect(desk, ";", "fn count_mines", "count_mines begins; row = 0; col = 0");
    expect(desk, "→", "let mut count", "count = 0");
    let first_turn = "neighbors returned [(0, 1), (1, 0), (1, 1)]; a turn of the loop begins; \
        neighbor = (0, 1)";
    expect(desk, "→", "for neighbor", first_turn);

    let mut looked_at = Vec::new();
    while line(desk) != "count" {
        looked_at.extend(playback(desk).looked_at());
        desk.keys("→");
    }
    assert_eq!(looked_at, [1, 1, 2, 2, 3, 3]);
    assert_eq!(values(desk), "count_mines returns 1");
    assert_eq!(stack(desk)[0], "count_mines row=0 col=0 count=1");

    expect(desk, "←←", "count += 1;", "count = 1");
    expect(desk, "'", "let mines_nearby", "count_mines returned 1; mines_nearby = 1");
    expect(desk, "←", "count", "count_mines returns 1");
    expect(desk, "→", "let mines_nearby", "count_mines returned 1; mines_nearby = 1");
    expect(desk, "←';", "fn count_mines", "count_mines begins; row = 0; col = 0");
    assert!(playback(desk.send([Input::Hidden]).keys(">")).is_finished());
}

pub fn a_click_goes_to_a_call_or_a_line(game: NewGame) {
    let desk = &mut open(game, link("lesson=first-cascade&code"));
    desk.click(0, 0).wait(1.0).click(1, 2);
    assert!(values(desk).starts_with("mouse_pressed begins; self = (1, 2)"));
    for (text, call) in [
        ("self.set_label", "(1, 2)"),
        ("self.open(game)", "(1, 2)"),
        ("self.open(game)", "(1, 3)"),
        ("for neighbor", "(0, 3)"),
    ] {
        click_line(desk, line_with(desk, text));
        assert!(line(desk).starts_with(text), "{}", line(desk));
        assert!(stack(desk)[0].starts_with(&format!("mouse_pressed{call}")), "{text}");
    }

    // A line of a helper is gone into.
    let desk = &mut open(game, link("lesson=first-cascade&code"));
    desk.click(0, 0);
    click_line(desk, line_with(desk, "let mines_nearby"));
    let first_line = desk.keys(";").app().stepper().trail().running.unwrap();
    click_line(desk, first_line + 4);
    assert_eq!(line(desk), "count += 1;");
    assert_eq!(stack(desk)[0], "count_mines row=1 col=2 count=1 neighbor=(2, 3)");
}

pub fn a_line_that_this_turn_has_not_run_is_not_marked(game: NewGame) {
    let desk = &mut open(game, link("lesson=first-cascade&code"));
    let call = line_with(desk, "neighbor.mouse_pressed");
    let is_marked = |desk: &Desk| {
        let stepper = desk.app().stepper();
        let trail = stepper.trail();
        trail.way_through(stepper.listing(&trail).unwrap()).contains(&call)
    };
    step_to(desk.click(0, 0), "mouse_pressed has returned");
    assert!(is_marked(desk));
    assert!(!is_marked(desk.keys("→→")) && line(desk).starts_with("if !neighbor"));
}

pub fn a_long_record_goes_on_with_reads_and_writes(game: NewGame) {
    let mut desk = open(game, link("lesson=field&code"));
    assert!(playback(desk.click(0, 0).keys(">←")).has_lines());

    let mut desk = open(game, link("rows=40&cols=40&mines=1&code&start=0,0"));
    assert!(playback(desk.keys("→")).has_lines());
    let near_the_end = playback(desk.keys(">←"));
    assert!(near_the_end.is_missing_lines());
    assert_eq!(near_the_end.counts().opened, 1599);
}

/// `game` is the shipped sketch with tests/data/styles.rs in it, which its `click` runs.
pub fn no_value_is_shown_that_may_have_changed(game: NewGame) {
    let mut desk = open(game, Plan { step: true, ..board("*.") });
    let mut steps = String::new();
    desk.click(0, 1);
    while desk.keys(";").app().stepper().is_behind() {
        steps += &format!("{} => {} @ {}\n", line(&desk), values(&desk), stack(&desk)[0]);
    }
    for wanted in [
        "let Some((left, right)) = text.split_once('+') else { return None }; => maybe returns None",
        "the condition is true; left = \"1\"; right = \"2\"",
        "n if Loud(9).0 < n => never(), => n = 8; the condition is false; drop has returned",
        "_ => see(\"arm\"), => see has returned",
        "list.sort(); => list = [1, 2, 4]",
        "list[1] = list.pop().unwrap() + list.len(); => list = [1, 2]; list = [1, 6]",
        "a closure begins; it = 6",
        "(a, b) = (b, a); => a = 2; b = 1",
        "slot=? whole=[1, 2]",
        "bump(); => a closure has returned @ moves pair=? list=[1, 6] first=? total=? bump=?",
        "the condition is true; way = Across(2) @ loops queue=? way=Across(2)",
        "a turn of the loop begins; step = 2",
        "let größe = loop { break found + 1 }; => größe = 6",
        "halve returned 0; halve returns 1 @ halve n=2",
    ] {
        assert!(steps.contains(wanted), "{wanted}\n{steps}");
    }
}
