//! `no-help`: what it turns off, and which try the end of a game says that it was.

use crate::platform::{Button, Input, Output};
use crate::play::Try;
use crate::saves::Tries;
use crate::settings::{open_link, query};
use crate::sketch::Tile;
use crate::tests::settings::flags_and_links::flags;
use crate::tests::support::saved_games::{desk, play_on, reload};
use crate::tests::support::test_window::{Desk, Folder, Setup};
use crate::tests::{defaults, link, seeded};
use crate::window::app::Action;
use rand::RngExt;

const BOARD: &str = "level=beginner&seed=7b&start=4,4";
const RACE: &str = "level=beginner&seed=7b&start=4,4&no-help";

/// The line of the note that is about the race.
fn verdict(desk: &Desk) -> String {
    desk.note().lines().find(|line| line.starts_with("No help")).unwrap_or_default().into()
}

/// The four digits that follow "board" in a text.
#[track_caller]
fn board_number(text: &str) -> String {
    text.split_once("at board ").expect(text).1[..4].into()
}

/// Wins the game, and returns which try that was, as in "2nd".
#[track_caller]
fn winning_try(desk: &mut Desk) -> String {
    let verdict = verdict(desk.wait(1.0).win());
    let rest = verdict.strip_prefix("No help · ").expect("the end says that there was no help");
    rest.split_once(" try at ").expect(rest).0.into()
}

fn has_help_on(desk: &Desk) -> bool {
    let coach = desk.app().coach();
    let shows_hint = coach.hint().is_some() || coach.auto_plays();
    coach.peeks() || coach.shows_odds() || shows_hint || desk.app().stepper().is_on()
}

#[test]
fn each_way_to_help_is_refused_with_the_reason() {
    use Action::*;
    let mut desk = Desk::new(link(RACE));
    let before = play_on(&mut desk, 1).picture();
    assert!(desk.footer().contains("No help"));
    for action in [Peek, Hint, Odds, AutoPlay, Undo, Redo, StepThrough, Code, ByLine, Lessons] {
        assert!(!desk.app().action_state(action).is_enabled);
        for keys in [action.key(), format!("m{}", action.key())] {
            let reason = format!("This game has no help, so {} is off.", action.name());
            assert_eq!(desk.keys("x").keys(&keys).wait(3.0).note(), reason);
            assert_eq!(desk.said(), reason);
            assert!(!has_help_on(&desk) && !desk.app().dialogs().is_open());
            assert_eq!(desk.picture(), before);
        }
    }
    desk.lose().keys("uh");
    assert!(desk.play().is_over() && !has_help_on(&desk));
    assert!(verdict(desk.keys("x")).starts_with("No help · 1st try at board "));
}

#[test]
fn a_race_says_how_to_play_and_then_names_its_try_once() {
    let mut desk = Desk::new(link(RACE));
    let race = desk.footer();
    assert!(desk.only_welcomes() && race.starts_with("No help · 1st try at board "));
    assert_eq!((play_on(&mut desk, 1).note(), desk.footer()), (String::new(), race.clone()));
    assert_eq!((desk.win().note(), desk.footer()), (race, String::new()));
}

#[test]
fn the_number_that_share_gives_is_that_of_each_try_and_of_no_edited_link() {
    for board in ["level=beginner", "level=beginner&no-guess", "lesson=gap", RACE] {
        let address = Some("page.html".into());
        let mut teacher = Setup { address, ..Setup::new(link(board)) }.open();
        if !teacher.keys("l").play().plan().no_help {
            teacher.choose("No help");
        }
        let dialog = teacher.description();
        let number = board_number(&dialog.controls[1].about);
        let shared = dialog.lines[1].strip_prefix("page.html?").unwrap();

        let folder = Folder::new();
        let mut student = desk(&folder, shared);
        assert_eq!(board_number(&student.footer()), number, "{board}");
        student = reload(student, &folder, shared);
        assert_eq!(board_number(&student.keys("t").footer()), number, "{board}");
        assert_eq!(board_number(&student.keys("r").win().note()), number, "{board}");
    }

    let number_of = |race: &str| board_number(&Desk::new(link(race)).footer());
    for edit in ["win=flags", "mines=9", "start=4,5", "seed=7B", "no-guess"] {
        assert_ne!(number_of(&format!("{RACE}&{edit}")), number_of(RACE), "{edit}");
    }
}

#[test]
fn a_winner_can_still_show_the_win_after_a_reload() {
    let folder = Folder::new();
    let mut tab = desk(&folder, RACE);
    tab.lose().keys("t").wait(12.5).win();
    for _ in 0..2 {
        tab = reload(tab, &folder, RACE);
        assert!(tab.footer().ends_with("Won the 2nd try in 12.50 s"), "{}", tab.footer());
        assert_eq!(tab.wait(1.0).win().footer(), "Won the 2nd try in 12.50 s");
    }
    assert!(!desk(&folder, &format!("{RACE}&win=flags")).footer().contains("Won"));
}

#[test]
fn a_double_click_on_restart_or_retry_costs_one_try() {
    for name in ["Restart", "Retry"] {
        let mut desk = Desk::new(link(RACE));
        let at = desk.lose().control(name);
        desk.click_at(Button::Left, at).click_at(Button::Left, at);
        assert_eq!(winning_try(&mut desk), "2nd", "{name}");
    }
}

#[test]
fn a_game_with_help_says_nothing_of_tries() {
    let mut desk = Desk::new(link(BOARD));
    assert!(!desk.win().note().contains("No help") && !desk.footer().contains("No help"));
}

#[test]
fn no_help_wins_over_the_step_view_in_a_link_and_flags_refuse_the_two() {
    for (setting, name) in [("step", "step"), ("code", "code"), ("lesson=gap", "lesson")] {
        let opened = open_link(&format!("no-help&{setting}"), &defaults());
        let sentence = format!("The link has both no-help and {name}, so the step view is off.");
        assert_eq!(opened.problem, Some(sentence));
        let mut desk = Desk::new(opened.plan);
        assert!(!has_help_on(desk.keys("r")) && desk.footer().contains("No help"));
        let has_address =
            |output: &Output| matches!(output, Output::Address(query) if link(query).no_help);
        assert!(desk.outputs.iter().any(has_address));

        let flag = format!("--{setting}");
        assert_eq!(flags(["--no-help", &flag]), Err(format!("--{name} cannot go with --no-help.")));
    }
    assert_eq!(flags(["--no-help"]), Ok(link("no-help")));
}

#[test]
fn resuming_a_race_turns_off_what_was_on() {
    let folder = Folder::new();
    desk(&folder, RACE);
    let mut other = desk(&folder, "level=expert");
    other.keys("m").choose("Unfinished games");
    assert!(other.description().controls.iter().any(|control| control.name.contains("no help")));
    assert!(has_help_on(other.keys("⎋kov")));
    assert!(!has_help_on(other.keys("c")));
    assert!(other.app().coach().odds_sentence().is_none());
    assert_eq!(winning_try(&mut other), "1st");
}

#[test]
fn a_reload_or_another_tab_goes_on_with_the_same_try_and_its_clock() {
    let folder = Folder::new();
    let mut tab = desk(&folder, RACE);
    tab.wait(20.0);
    tab = reload(tab, &folder, RACE);
    assert_eq!(tab.app().games().seconds(), 20.0);
    play_on(&mut tab, 2).send([Input::Hidden]);
    let mut other = desk(&folder, RACE);
    assert_eq!((other.picture(), other.app().games().seconds()), (tab.picture(), 20.0));
    assert_eq!(winning_try(&mut other), "1st");
}

#[test]
fn every_new_start_is_a_further_try() {
    let code = Desk::new(link("level=beginner&no-guess&start=4,4")).look().layout().code();
    let no_guess = format!("rows=9&cols=9&mines=10&layout={code}&start=4,4&no-guess&no-help");
    for race in [RACE, &no_guess] {
        let folder = Folder::new();
        let mut tab = desk(&folder, race);
        let mines = tab.mines();
        assert!(verdict(tab.lose()).contains("1st try"));
        assert_eq!(winning_try(tab.keys("r")), "2nd");
        assert_eq!(winning_try(tab.keys("t")), "3rd");
        tab = reload(tab, &folder, race);
        assert_eq!(winning_try(&mut tab), "4th");
        tab.keys("t");
        tab = reload(tab, &folder, race);
        assert_eq!((winning_try(tab.keys("r")), tab.mines()), ("6th".into(), mines));
        assert_eq!(winning_try(desk(&folder, race).keys("rrrr")), "11th");
    }
}

#[test]
fn a_look_at_the_board_with_help_is_a_try() {
    let code = Desk::new(link(BOARD)).look().layout().code();
    let by_layout = format!("rows=9&cols=9&layout={code}");
    let looks = [
        BOARD,
        "level=beginner&seed=7b&start=4,4&step",
        "level=beginner&seed=7b&start=0,0",
        "level=beginner&mines=11&win=clear&seed=7b&start=4,4",
        &by_layout,
    ];
    for look in looks {
        let folder = Folder::new();
        desk(&folder, look).keys("k");
        assert_eq!(winning_try(&mut desk(&folder, RACE)), "2nd", "{look}");

        let folder = Folder::new();
        let mut race = desk(&folder, RACE);
        desk(&folder, look).keys("k");
        assert_eq!(winning_try(&mut race), "3rd", "in the middle of the race: {look}");
    }
}

#[test]
fn other_boards_cost_no_try() {
    let folder = Folder::new();
    let mut race = desk(&folder, RACE);
    for other in
        ["level=beginner&seed=7c", "level=expert&seed=7b", "level=beginner&seed=7b&no-guess"]
    {
        desk(&folder, other).click(4, 4).keys("k");
    }
    // Before its first press, a seed has laid no mines.
    desk(&folder, "level=beginner&seed=7b").keys("k");
    assert_eq!(winning_try(&mut race), "1st");
}

#[test]
fn a_copy_in_another_tab_is_a_further_try_once_the_game_has_ended() {
    let folder = Folder::new();
    let mut spare = desk(&folder, RACE);
    desk(&folder, RACE).lose();
    assert_eq!(winning_try(spare.keys("x").keys("x")), "2nd");
}

#[test]
fn going_back_to_an_earlier_try_is_a_further_one() {
    let folder = Folder::new();
    let mut tab = desk(&folder, RACE);
    tab.keys("t").lose().keys("c");
    tab = reload(tab, &folder, RACE);
    assert_eq!(winning_try(&mut tab), "3rd");
}

#[test]
fn restart_keeps_no_help_and_new_leaves_it() {
    let mut desk = Desk::new(link("level=beginner&no-help"));
    let mines = desk.click(4, 4).mines();
    assert_ne!(desk.keys("r").click(4, 4).mines(), mines);
    assert_eq!(winning_try(&mut desk), "1st");
    assert!(has_help_on(desk.keys("n\nk")) && !desk.footer().contains("No help"));
}

#[test]
fn a_level_that_is_offered_keeps_no_help_and_a_class_s_race_offers_none() {
    let mut desk = Desk::new(link("no-help"));
    let plan = desk.choose("Beginner").play().plan();
    assert!(plan.no_help && plan.mines == 10);
    let controls = Desk::new(link("seed=7b&no-help")).description().controls;
    assert!(controls.iter().all(|control| control.name != "Beginner"));
}

#[test]
fn without_storage_no_try_is_claimed() {
    let storage = Some(Err("it is blocked".into()));
    let mut desk = Setup { storage, ..Setup::new(link(RACE)) }.open();
    let number = board_number(&Desk::new(link(RACE)).footer());
    let expected = format!("No help · Tries at board {number} cannot be counted here");
    assert_eq!(verdict(desk.win()), expected);
}

#[test]
fn the_latest_thousand_boards_are_remembered() {
    let mut tries = Tries::default();
    for board in 0..=1000 {
        tries.count(&[2 * board, 2 * board + 1], None, true);
    }
    assert_eq!(tries.count(&[2, 3], None, false), Try { number: 2, has_ended: false });
    assert_eq!(tries.count(&[0, 1], None, false), Try { number: 1, has_ended: false });
}

/// Whatever is pressed in whichever tab, a first try is only ever claimed by a player who has
/// never had the board's mines on any screen.
#[test]
fn nobody_who_has_seen_the_mines_wins_at_the_first_try() {
    let with_help = "rows=4&cols=4&mines=5&seed=7b&start=0,0";
    let race = &format!("{with_help}&no-help");
    let board = link(with_help);
    let mut first_tries = 0;
    let mut later_tries = 0;
    for seed in 0..40 {
        let mut rng = seeded(seed);
        let folder = Folder::new();
        let mut tabs = vec![desk(&folder, race)];
        let mut has_seen_mines = false;
        for _ in 0..12 {
            let front = rng.random_range(0..tabs.len());
            let mut tab = tabs.swap_remove(front);
            tab.keys("x").wait(1.0);
            let is_under_way = tab.play().is_under_way();
            match rng.random_range(0..8) {
                0 => tabs.push(desk(&folder, if rng.random() { race } else { with_help })),
                1 => {
                    let address = query(tab.play().plan());
                    tab = reload(tab, &folder, &address);
                }
                2..5 => {
                    let keys = ["k", "t", "r", "c\n", "u", "n\n"][rng.random_range(0..6)];
                    tab.keys(keys);
                }
                5 if is_under_way && !tab.look().tiles().contains(&Tile::Flag) => {
                    tab.lose();
                }
                6 if is_under_way => {
                    let is_on_board = tab.play().plan().seed == board.seed;
                    let is_first = verdict(tab.win()).contains(" 1st") && is_on_board;
                    assert!(!(is_first && has_seen_mines), "seed {seed}");
                    first_tries += usize::from(is_first);
                    later_tries += usize::from(has_seen_mines && !verdict(&tab).is_empty());
                }
                _ => {}
            }
            let shows_mines = tab.play().is_over() || tab.app().coach().peeks();
            has_seen_mines |= tab.play().plan().seed == board.seed && shows_mines;
            tabs.push(tab);
        }
    }
    assert!(first_tries >= 5 && later_tries >= 5, "too few: {first_tries}, {later_tries}");
}
