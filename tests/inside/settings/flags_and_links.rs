//! Constants, flags and links.

use crate::settings::{
    Command, Plan, Settings, WinRule, open_link, read_flags, read_link, with_host_keys,
};
use crate::tests::{defaults, link};

pub fn flags<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Plan, String> {
    match read_flags(words.into_iter().map(Into::into).collect(), &defaults())? {
        Command::Window(plan) => Ok(plan),
        _ => panic!("these flags open no window"),
    }
}

#[test]
fn an_impossible_constant_is_named_with_its_range() {
    for ((rows, cols, mines), sentence) in [
        ((1, 9, 1), "NUM_ROWS is 1, but it must be from 2 to 1000."),
        ((9, 1001, 1), "NUM_COLS is 1001, but it must be from 2 to 1000."),
        ((i32::MIN, i32::MAX, 1), "NUM_ROWS is -2147483648, but it must be from 2 to 1000."),
        ((5, 5, 50), "NUM_MINES is 50, but it must be from 1 to 24 on a board of this size."),
        ((2, 2, 0), "NUM_MINES is 0, but it must be from 1 to 3 on a board of this size."),
    ] {
        let panic =
            std::panic::catch_unwind(|| Settings::new(rows, cols, mines, WinRule::Both).checked());
        assert_eq!(panic.unwrap_err().downcast_ref::<String>().unwrap(), sentence);
    }
}

#[test]
fn flags_and_links_mean_the_same() {
    for (words, query) in [
        ("--rows 9 --cols=12 --mines 10 --seed monday", "?rows=9&cols=12&mines=10&seed=monday"),
        ("--level EXPERT --mines 120 --no-guess", "no-guess=1&mines=120&level=expert"),
        ("--win flags --start 3,4 --step", "win=flags&start=3%2C4&step&utm_source=mail"),
    ] {
        assert_eq!(flags(words.split(' ')), Ok(link(query)));
    }
    let plan = link("level=expert&mines=120&start=3,4");
    assert_eq!((plan.grid.rows, plan.grid.cols, plan.mines, plan.start), (16, 30, 120, Some(94)));
    assert_eq!(link(""), defaults());
}

#[test]
fn a_bad_setting_is_named_alike_in_flags_and_links() {
    for (settings, sentence) in [
        ("rows=1", "rows must be a whole number from 2 to 1000, not \"1\"."),
        ("cols=1001", "cols must be a whole number from 2 to 1000, not \"1001\"."),
        ("rows=9.5", "rows must be a whole number from 2 to 1000, not \"9.5\"."),
        ("mines=-3", "mines must be a whole number from 1 to 399, not \"-3\"."),
        ("mines=", "mines is empty, but must be a whole number from 1 to 399."),
        ("rows=5&cols=5", "mines must be given, from 1 to 24: 50 mines do not fit."),
        ("win=all", "win must be both, clear or flags, not \"all\"."),
        ("start=20,0", "start must be a row and a column from 0,0 to 19,19, not \"20,0\"."),
        ("seed=a\u{1b}b", "seed must be 1 to 64 printable characters, not \"a\u{fffd}b\"."),
        ("layout=A", "layout is damaged: it has 1 character, but a board of this size needs 67."),
        ("rows=2&cols=2&layout=B&mines=2", "mines must be 1, as on the given board, not \"2\"."),
    ] {
        let words: Vec<String> = settings.split('&').map(|word| format!("--{word}")).collect();
        assert_eq!(flags(words.iter().map(String::as_str)), Err(format!("--{sentence}")));
        assert_eq!(read_link(settings, &defaults()), Err(format!("In the link, {sentence}")));
    }
}

#[test]
fn nothing_unknown_or_useless_is_passed_over() {
    for (words, sentence) in [
        ("--colour red", "There is no flag \"--colour\"; --help lists them."),
        ("--rows", "--rows needs a value."),
        ("--step=3", "--step takes no value."),
        ("--generate 2 --text", "--text cannot go with --generate."),
    ] {
        assert_eq!(flags(words.split(' ')), Err(sentence.into()));
    }
    for (query, sentence) in [
        ("row=9", "The link has a setting that the game does not know: \"row\"."),
        ("seed=%E", "In the link, seed has a damaged % code."),
    ] {
        assert_eq!(read_link(query, &defaults()), Err(sentence.into()));
    }
}

#[test]
fn a_course_site_s_keys_are_left_alone_and_a_slip_is_named() {
    let hosts = "embed=1&download&token=a%2Bb+c&forcedownload=0&verifier=x&wrap=1&mode=view&id=7\
        &lang=de&state=x&role=a&lessonid=3&utm_source=mail&fbclid=x&%C3%BC=1";
    let plan = read_link(&format!("?level=beginner&{hosts}"), &defaults());
    assert_eq!(plan, Ok(crate::tests::link("level=beginner")));
    let old = format!("?row=9&{hosts}&level=beginner&step");
    assert_eq!(with_host_keys("level=expert", &old), format!("{hosts}&level=expert"));
    assert_eq!(with_host_keys("", &old), hosts);
    assert_eq!(with_host_keys("", "?seed=a"), "");
    let slips = "row Rows rwos rowss columns column mine bombs noguess no_guess levle sead amp;cols \
        --rows ?rows board";
    for word in slips.split(' ') {
        let sentence = format!("The link has a setting that the game does not know: \"{word}\".");
        assert_eq!(read_link(&format!("mines=9&{word}=9"), &defaults()), Err(sentence));
    }
}

#[test]
fn a_misspelled_setting_leaves_the_others_in_force() {
    let opened = open_link("?level=beginner&row=9", &defaults());
    assert_eq!(opened.plan, link("level=beginner"));
    let sentence = "The link has a setting that the game does not know: \"row\".";
    assert_eq!(opened.problem.unwrap(), sentence);

    let opened = open_link("?level=beginner&rows=1", &defaults());
    assert_eq!(opened.plan, defaults());
    assert!(opened.problem.unwrap().starts_with("In the link, rows must be"));
}

#[test]
fn full_width_digits_are_numbers() {
    assert_eq!(link("rows=９&cols=１2&mines=１０"), link("rows=9&cols=12&mines=10"));
}

#[test]
fn a_switch_is_its_name_alone_or_1_or_0() {
    assert!(link("step").step && link("step=1").step && !link("step=0").step);
    let sentence = "In the link, step must be 1 or 0, not \"yes\".";
    assert_eq!(read_link("step=yes", &defaults()), Err(sentence.into()));
}
