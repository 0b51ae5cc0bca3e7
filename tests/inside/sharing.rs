//! Share gives everyone exactly this board.

use super::desk::{Desk, Folder};
use super::settings::flags;
use super::{board, link};
use crate::platform::Output;
use crate::settings::{Plan, Seed};

fn copied(desk: &mut Desk) -> String {
    let mut outputs = desk.keys("l").app().outputs.iter();
    outputs
        .find_map(|it| if let Output::Copy(text) = it { Some(text.clone()) } else { None })
        .unwrap()
}

fn with_seed(text: &str) -> Plan {
    Plan { seed: Seed { text: text.into(), chosen: true }, ..link("level=beginner&win=clear") }
}

#[test]
fn a_link_opens_the_same_board_with_its_first_press() {
    let plans = [link("level=expert"), link("level=expert&no-guess"), with_seed("<b>& ü#%+")];
    for (plan, presses) in plans.iter().flat_map(|plan| [(plan, true), (plan, false)]) {
        let folder = Folder::new();
        let mut desk = Desk::with_store(plan.clone(), folder.store(), Some("page.html".into()));
        if presses {
            desk.click(2, 7);
        }
        let text = copied(&mut desk);
        let other = Desk::new(link(text.strip_prefix("page.html?").unwrap()));
        assert_eq!((other.mines(), other.picture()), (desk.mines(), desk.picture()));
        assert_eq!(other.app().play.plan().win_rule, plan.win_rule);
        assert_eq!(text.contains("layout="), plan.no_guess);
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
    assert!(desk.keys("l").app().notice.as_ref().unwrap().starts_with("This layout is too large"));
}
