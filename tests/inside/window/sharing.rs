//! Share gives everyone exactly this board.

use crate::platform::{Input, Output, Purpose};
use crate::settings::{Plan, Seed};
use crate::tests::settings::flags_and_links::flags;
use crate::tests::support::test_window::{Desk, Setup};
use crate::tests::{board, link};

fn copied(desk: &mut Desk) -> String {
    let mut outputs = desk.keys("l").outputs.iter().rev();
    outputs
        .find_map(|output| if let Output::Copy(text) = output { Some(text.clone()) } else { None })
        .unwrap()
}

fn on_page(plan: Plan) -> Desk {
    Setup { address: Some("page.html".into()), ..Setup::new(plan) }.open()
}

fn with_seed(text: &str) -> Plan {
    Plan { seed: Seed { text: text.into(), chosen: true }, ..link("level=beginner&win=clear") }
}

#[test]
fn a_link_opens_the_same_board_with_its_first_press() {
    let plans = [
        link("level=expert"),
        link("level=expert&no-guess"),
        with_seed("<b>& ü#%+"),
        board("*......./......../......../*......*"),
    ];
    for (plan, presses) in plans.iter().flat_map(|plan| [(plan, true), (plan, false)]) {
        let mut desk = on_page(plan.clone());
        if presses {
            desk.click(2, 7);
        }
        let text = copied(&mut desk);
        let other = Desk::new(link(text.strip_prefix("page.html?").unwrap()));
        assert_eq!((other.mines(), other.picture()), (desk.mines(), desk.picture()));
        assert_eq!(other.play().plan().win_rule, plan.win_rule);
        assert_eq!(text.contains("layout="), plan.no_guess || plan.layout.is_some());
        assert_eq!(other.footer().contains("No guessing"), plan.no_guess);
    }
}

#[test]
fn a_command_holds_nothing_that_a_shell_would_act_on() {
    let seeds = ["monday", "7b, Müller", "$(id)", "`id`", "a\"; b", "it's", "%PATH%", "!!", "-x"];
    for plan in seeds.map(with_seed).into_iter().chain([board("*../..*")]) {
        let mut desk = Desk::new(plan);
        let text = copied(desk.click(1, 1));
        assert!(text.chars().all(|c| c.is_alphanumeric() || " -_,\"".contains(c)), "{text}");
        let parts = text[text.find("--rows").unwrap()..].split('"').enumerate();
        let words = parts.flat_map(|(n, part)| part.split(move |c| c == ' ' && n % 2 == 0));
        let other = Desk::new(flags(words.filter(|word| !word.is_empty())).unwrap());
        assert_eq!(other.mines(), desk.mines(), "{text}");
    }
}

#[test]
fn a_layout_too_large_to_share_says_so() {
    let mut desk = Desk::new(board(&vec![".".repeat(300); 300].join("/")));
    assert!(desk.keys("l").note().starts_with("This layout is too large"));
}

#[test]
fn a_layout_that_only_claims_to_need_no_guess_is_found_out() {
    let desk = Desk::new(link("rows=2&cols=4&mines=1&layout=AC&start=0,0&no-guess"));
    assert!(desk.footer().starts_with("May need a guess"), "{}", desk.footer());
}

#[test]
fn undo_cannot_deal_another_board_under_a_link_s_seed() {
    let mut desk = Desk::new(link("level=expert&seed=monday&start=4,4"));
    let mines = desk.mines();
    assert_eq!(desk.right_click(15, 0).keys("uuu").click(15, 29).mines(), mines);
}

#[test]
fn the_footer_tells_a_seed_s_capitals() {
    for (seed, case) in [
        ("Monday", " (capital M)"),
        ("monday", " (lower case)"),
        ("7B", " (capital B)"),
        ("12", ""),
    ] {
        assert!(Desk::new(with_seed(seed)).footer().starts_with(&format!("Seed {seed}{case}  ·")));
    }
}

#[test]
fn copied_is_said_only_once_the_copy_has_worked() {
    for has_worked in [true, false] {
        let mut desk = on_page(board("*."));
        let text = copied(&mut desk);
        assert!(!desk.description().lines[0].contains("Copied"));
        let description = desk.send([Input::Copied(has_worked)]).description();
        assert_eq!(description.lines[0].starts_with("Copied."), has_worked);
        assert_eq!(description.controls[0].purpose, Purpose::Selectable(text));
    }
}

#[test]
fn a_file_with_nothing_open_is_shared_with_a_safe_first_press_and_a_lesson_with_none() {
    assert!(copied(&mut on_page(board("*../.*./..."))).ends_with("&start=1,2"));
    assert!(!copied(&mut on_page(link("lesson=gap"))).contains("start"));
}

#[test]
fn undo_leaves_the_first_press_of_a_no_guess_link() {
    let text = copied(&mut on_page(link("level=beginner&no-guess")));
    let mut desk = Desk::new(link(text.strip_prefix("page.html?").unwrap()));
    let opened = desk.picture();
    assert_eq!(desk.keys("uu").picture(), opened);
}

#[test]
fn restart_on_a_no_guess_link_deals_new_mines() {
    let text = copied(&mut on_page(link("level=beginner&no-guess")));
    let mut desk = Desk::new(link(text.strip_prefix("page.html?").unwrap()));
    let mines = desk.mines();
    assert_eq!(desk.keys("r").play().status().open, 0);
    assert!(desk.outputs.contains(&Output::Address("level=beginner&no-guess=1".into())));
    assert_ne!(desk.click(4, 4).mines(), mines);
    assert!(desk.footer().ends_with("No guessing"), "{}", desk.footer());
}

#[test]
fn the_switch_copies_a_link_with_no_help_by_pointer_keyboard_and_screen_reader() {
    let ways: [fn(&mut Desk) -> &mut Desk; 3] = [
        |desk| desk.wait(1.0).choose("No help"),
        |desk| {
            let has_focus = desk.app().dialogs().focus().is_some();
            desk.keys(if has_focus { " " } else { "\t\n" })
        },
        |desk| desk.send([Input::Activate("ShareNoHelp".into())]),
    ];
    for work_switch in ways {
        let mut desk = on_page(link("level=beginner&seed=7b&start=4,4"));
        let with_help = copied(&mut desk);
        let place = desk.control("No help");
        for (is_on, text) in [(true, format!("{with_help}&no-help=1")), (false, with_help)] {
            desk.outputs.clear();
            let description = work_switch(&mut desk).send([Input::Copied(true)]).description();
            assert!(desk.outputs.contains(&Output::Copy(text.clone())));
            assert_eq!(description.controls[0].purpose, Purpose::Selectable(text));
            assert_eq!(description.controls[1].purpose, Purpose::Switch(is_on));
            assert_eq!(desk.said().ends_with("with no help."), is_on);
            assert_eq!(desk.control("No help"), place);
            assert!(!desk.play().plan().no_help, "the teacher's own game keeps its help");
        }
    }
}

#[test]
fn the_switch_stays_on_for_the_next_share_but_not_in_the_step_view() {
    let mut desk = on_page(link("level=beginner"));
    desk.keys("l").choose("No help").keys("⎋");
    assert!(copied(&mut desk).ends_with("no-help=1"));
    assert!(copied(desk.keys("⎋r")).ends_with("no-help=1"));
    assert!(copied(desk.keys("⎋s")).ends_with("step=1"));
}

#[test]
fn a_race_that_is_shared_from_a_lesson_has_a_first_press_and_no_step_view() {
    let mut desk = on_page(link("lesson=gap&code"));
    let text = desk.keys("l").choose("No help").description().lines[1].clone();
    let mut race = on_page(link(text.strip_prefix("page.html?").unwrap()));
    assert!(race.play().plan().no_help && race.play().is_under_way());
    assert_eq!(copied(&mut race), text, "a race shares itself as a race");
}
