//! What the window says of the shipped sketch with probes, and of code in other styles.

use crate::platform::Input;
use crate::settings::Plan;
use crate::tests::debugger::lesson;
use crate::tests::support::sketches::Program;
use crate::tests::support::test_window::{Desk, Setup};
use crate::tests::{board, link};

pub type NewGame = fn() -> Box<dyn Program>;

fn open(game: NewGame, plan: Plan) -> Desk {
    let mut desk = Setup { game: game(), ..Setup::new(plan) }.open();
    desk.keys("i");
    desk
}

/// The line that is marked, without its comment.
pub fn line(desk: &Desk) -> &'static str {
    let number = desk.app().stepper().trail().running.map(|it| it as usize - 1);
    let line = number.and_then(|it| desk.game.text().lines().nth(it)).unwrap_or_default();
    crate::sketch::without_comment(line).trim()
}

pub fn values(desk: &Desk) -> String {
    desk.app().stepper().values(&desk.app().stepper().trail())
}

pub fn stack(desk: &Desk) -> Vec<String> {
    let rows = desk.app().stepper().playback().unwrap().stack_rows(true).into_iter();
    rows.map(|row| [vec![row.title], row.details].concat().join(" ")).collect()
}

#[track_caller]
fn step_to<'a>(desk: &'a mut Desk, wanted: &str) -> &'a mut Desk {
    while !values(desk.keys("→")).contains(wanted) {
        assert!(desk.app().stepper().is_behind(), "no step says {wanted:?}");
    }
    desk
}

/// Each step is a key, the start of a line, and its values.
#[track_caller]
fn follow(desk: &mut Desk, steps: &[(&str, &str, &str)]) {
    for (key, start, told) in steps {
        desk.keys(key);
        assert!(
            line(desk).starts_with(start) && values(desk) == *told,
            "{}\n{}",
            line(desk),
            values(desk)
        );
        assert!(desk.said().ends_with(&format!("{} {told}", line(desk))), "{}", desk.said());
    }
}

pub fn a_base_case_ends_at_its_own_line(game: NewGame) {
    let mut desk = open(game, link("lesson=first-cascade&code"));
    step_to(desk.click(0, 0), "mouse_pressed begins; self = (1, 2)");
    let steps = [
        ("→", "watch_call!", ""),
        (
            "→",
            "if game.is_over()",
            "is_over returned false; self.clicked is false; the condition is false",
        ),
        ("→", "if mouse_button ==", "the condition is false"),
        ("→", "if self.flagged", "self.flagged is false; the condition is false"),
        ("→", "self.open(game);", "open has returned"),
        ("→", "let mines_nearby", "count_mines returned 1; mines_nearby = 1"),
        ("→", "if self.has_mine", "self.has_mine is false; the condition is false"),
        ("→", "} else if mines_nearby > 0", "the condition is true"),
        ("→", "self.set_label", "set_label has returned"),
        ("→", "}", "mouse_pressed returns"),
    ];
    follow(&mut desk, &steps);
    let rows = stack(&desk);
    assert_eq!(rows[0], "mouse_pressed(1, 2) mouse_button=Left mines_nearby=1");
    assert_eq!(rows[1], "mouse_pressed(0, 3) mouse_button=Left mines_nearby=0 neighbor=(1, 2)");
    assert_eq!(rows[5], "click row=0 col=0 mouse_button=Left button=(0, 0)");
    assert!(
        desk.description()
            .lines
            .iter()
            .any(|it| it.contains("(1, 2): mouse_button=Left, mines_nearby=1."))
    );
    let text = |number: &u32| desk.game.text().lines().nth(*number as usize - 1).unwrap();
    let ran = desk.app().stepper().trail().ran;
    assert!(!ran.iter().map(text).any(|it| it.contains("neighbor in") || it.contains("neighbor.")));
    follow(
        &mut desk,
        &[
            ("→", "neighbor.mouse_pressed", "mouse_pressed has returned"),
            ("→", "for neighbor", "a turn of the loop begins; neighbor = (1, 3)"),
            ("←←", "}", "mouse_pressed returns"),
        ],
    );
}

pub fn a_flag_returns_at_its_return(game: NewGame) {
    let mut desk = open(game, link("lesson=gap&code"));
    step_to(desk.right_click(2, 2).click(0, 0), "self.flagged is true");
    follow(
        &mut desk,
        &[
            ("→", "return;", "mouse_pressed returns"),
            ("→", "neighbor.mouse_pressed", "mouse_pressed has returned"),
        ],
    );
}

pub fn one_steps_into_the_counting_and_out(game: NewGame) {
    let mut desk = open(game, Plan { step: true, ..board("../.*") });
    step_to(desk.click(0, 0), "count_mines returned 1");
    assert_eq!(desk.app().stepper().story(), "(0, 0) has opened.");
    follow(
        &mut desk,
        &[
            (";", "fn count_mines", "count_mines begins; row = 0; col = 0"),
            ("→", "let mut count", "count = 0"),
            (
                "→",
                "for neighbor",
                "neighbors returned [(0, 1), (1, 0), (1, 1)]; a turn of the loop begins; neighbor = (0, 1)",
            ),
        ],
    );
    let mut looks = Vec::new();
    while line(&desk) != "count" {
        looks.extend(desk.app().stepper().playback().unwrap().looked_at());
        desk.keys("→");
    }
    assert_eq!((looks, &*values(&desk)), (vec![1, 1, 2, 2, 3, 3], "count_mines returns 1"));
    assert_eq!(stack(&desk)[0], "count_mines row=0 col=0 count=1");
    follow(
        &mut desk,
        &[
            ("←←", "count += 1;", "count = 1"),
            ("'", "let mines_nearby", "count_mines returned 1; mines_nearby = 1"),
            ("←", "self.open(game);", "open has returned"),
        ],
    );
    assert!(desk.send([Input::Hidden]).keys(">").app().stepper().playback().unwrap().is_finished());
}

pub fn a_long_record_goes_on_with_reads_and_writes(game: NewGame) {
    let mut desk = open(game, link("lesson=field&code"));
    assert!(desk.click(0, 0).keys(">←").app().stepper().playback().unwrap().has_lines());
    let mut desk = open(game, link("rows=40&cols=40&mines=1&code&start=0,0"));
    assert!(desk.keys("→").app().stepper().playback().unwrap().has_lines());
    let playback = desk.keys(">←").app().stepper().playback().unwrap();
    assert!(!playback.knows_lines() && playback.counts().opened == 1599);
}

pub fn the_lesson_s_lines_are_right(game: NewGame) {
    lesson::check_lines(|query| open(game, link(query)));
}

/// `game` is the shipped sketch with tests/data/styles.rs in it, which its `click` runs.
pub fn no_value_is_shown_that_may_have_changed(game: NewGame) {
    let mut desk = open(game, Plan { step: true, ..board("*.") });
    let mut told = Vec::new();
    desk.click(0, 1);
    while desk.keys(";").app().stepper().is_behind() {
        told.push(format!("{} => {} @ {}", line(&desk), values(&desk), stack(&desk)[0]));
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
        assert!(told.iter().any(|it| it.contains(wanted)), "{wanted}\n{}", told.join("\n"));
    }
}
