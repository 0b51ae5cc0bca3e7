//! The sketch drives the game, and all of the library follows.

use crate::platform::{Button, Input, Key, Output, TouchPhase};
use crate::sketch::Runner;
use crate::sketch::near_miss;
use crate::sketch::runner::without_side_effects;
use crate::tests::support::saved_games::best_times;
use crate::tests::support::scripted_sketch::{Driven, IDLE, SCRIPT, Script};
use crate::tests::support::test_window::{Desk, Folder, Setup};
use crate::tests::{constants, link, seeded};
use macroquad::input::MouseButton::Left;
use macroquad::math::vec2;
use minesweeper::{BACKSPACE, DOWN, ENTER, LEFT, RIGHT, Settings, State, UP, WinRule};
use minesweeper::{get_item, new_game, store_item};
use rand::{RngExt, seq::IndexedRandom};

/// `*../.../..*`
const CORNERS: &str = "rows=3&cols=3&mines=2&layout=BE";
const SMALL: Settings = Settings::new(4, 5, 6, WinRule::Clear);

pub fn open(folder: &Folder, query: &str, script: Script) -> Desk {
    SCRIPT.set(script);
    let game = Box::new(without_side_effects(None, || Driven::setup(constants())));
    Setup { game, storage: Some(folder.storage()), ..Setup::new(link(query)) }.open()
}

/// The same tab, after a reload.
pub fn reload(folder: &Folder, query: &str, desk: &Desk) -> Desk {
    let game = Box::new(without_side_effects(None, || Driven::setup(constants())));
    let tab_game = desk.description().game;
    Setup { game, tab_game, storage: Some(folder.storage()), ..Setup::new(link(query)) }.open()
}

pub fn log(desk: &mut Desk) -> String {
    desk.paint();
    desk.app().status_text().into()
}

fn item(folder: &Folder, name: &str) -> i32 {
    folder.saves();
    get_item(name, -1)
}

#[test]
fn each_pen_has_the_pointer_in_its_own_measure_at_any_zoom() {
    let mut desk = Desk::new(link("rows=30&cols=30&mines=9"));
    let places = |desk: &mut Desk| {
        let mut places = Vec::new();
        desk.paint_with(|canvas| {
            let pen = canvas.board_pen();
            places.extend([pen.mouse_x(), pen.mouse_y()]);
            let pen = canvas.button_pen(15, 14);
            pen.translate(10, 0);
            places.extend([pen.mouse_x(), pen.mouse_y()]);
        });
        Vec::from_iter(places.into_iter().map(f64::round))
    };
    for keys in ["", "+++", "------"] {
        let at = desk.keys(keys).at(15, 16);
        assert_eq!(places(desk.send([Input::Move(at)])), [1650.0, 1550.0, 240.0, 50.0]);
        assert!(places(desk.send([Input::Leave])).iter().all(|&place| place < -10_000.0));
        assert_eq!(places(desk.touch(TouchPhase::Started, at).wait(1.0))[..2], [1650.0, 1550.0]);
        assert!(places(desk.touch(TouchPhase::Cancelled, at))[0] < -10_000.0);
    }
    assert_eq!(desk.shell.next_change(), None, "the pointer needs no frames at rest");
}

#[test]
fn mouse_clicked_is_asked_first_whatever_has_clicked_and_also_beside_the_board() {
    let click = |game: &Driven, x: f64, y: f64, button| {
        x < 200.0 && game.note(format!("{button:?} {} {}", (x / 50.0).round(), (y / 50.0).round()))
    };
    let mut desk = open(&Folder::new(), CORNERS, Script { click, ..IDLE });
    let at = desk.at(2, 1);
    let side = desk.shell.scene().viewport.tile;
    desk.click(1, 0).right_click(0, 1).touch(TouchPhase::Started, at).touch(TouchPhase::Ended, at);
    desk.touch(TouchPhase::Started, at).wait(1.0).touch(TouchPhase::Ended, at);
    desk.click_at(Button::Left, at - vec2(2.0 * side, 0.0));
    desk.send([Input::Press(1, 1)]).keys("f");
    let heard = "Left 1 3 Right 3 1 Left 3 5 Right 3 5 Left -1 5 Left 3 3 Right 3 3";
    assert_eq!((log(&mut desk), desk.picture()), (heard.into(), ".../.../...".into()));
    desk.click_at(Button::Left, at + vec2(2.0 * side, 0.0));
    assert_eq!(desk.click(1, 2).picture(), ".../..1/...", "the others go on to the library");
}

#[test]
fn the_arrows_and_enter_are_moves_unless_they_are_passed_on() {
    let key = |game: &Driven, key| [UP, DOWN, LEFT, ENTER].contains(&key) && game.note(key);
    let mut desk = open(&Folder::new(), CORNERS, Script { key, ..IDLE });
    assert_eq!(log(desk.keys("↑↓←→\n")), format!("{UP} {DOWN} {LEFT} {ENTER}"));
    assert_eq!((desk.app().cursor(), RIGHT), (1, '→'));
    assert_eq!(log(desk.keys("uuuy")), "↑ ↓");

    let grid = desk.play().grid();
    let up = vec![crate::tests::support::test_window::key(Key::Arrow(-1, 0))];
    desk.shell.update(&mut Runner::new(&mut *desk.game, grid), desk.metrics, 0.0, up);
    desk.paint();
    assert!(desk.send([]).said().ends_with("↑ ↓ ↑"), "a screen reader hears the sketch's words");
}

#[test]
fn a_typed_text_can_be_corrected() {
    let key = |game: &Driven, key| match key {
        BACKSPACE => game.log.edit().pop().is_some(),
        _ => game.note(key),
    };
    let mut desk = open(&Folder::new(), CORNERS, Script { key, ..IDLE });
    assert_eq!(log(desk.keys("Jp⌫o")), "J o");
}

#[test]
fn a_key_that_is_written_down_and_passed_on_still_works_and_leaves_undo_alone() {
    let mut desk =
        open(&Folder::new(), CORNERS, Script { key: |game, key| !game.note(key), ..IDLE });
    assert!(desk.keys("→ ↓ h").app().coach().hint().is_some());
    assert_eq!(desk.keys("u").picture(), ".1./.../...");
    assert_eq!(desk.keys("uyy").picture(), ".1./.2./...");
    assert_eq!(log(&mut desk), "→   ↓   h u");
}

#[test]
fn keys_and_seconds_wait_while_a_playback_hides_the_board() {
    let script = Script {
        key: |game, key| key == 'z' && game.note(key),
        second: |game, n| _ = game.note(n),
        ..IDLE
    };
    let mut desk = open(&Folder::new(), &format!("{CORNERS}&step"), script);
    desk.click(0, 2).keys("→z").wait(2.5);
    assert_eq!((desk.app().stepper().is_behind(), desk.play().history().done), (true, 1));
    assert_eq!(log(desk.keys(">").wait(0.1).keys("z")), "1 2 z");
}

const COUNTDOWN: Script = Script {
    second: |game, seconds| {
        game.note(seconds);
        if seconds == 5 {
            game.state.set(State::Lost("Too slow"));
        }
    },
    ..IDLE
};

#[test]
fn a_countdown_goes_by_the_game_s_clock_and_its_end_is_an_end_to_all() {
    let folder = Folder::new();
    let mut desk = open(&folder, "level=beginner", COUNTDOWN);
    desk.wait(9.0).click(4, 4).wait(2.5).keys("p").wait(9.0).keys("ph").wait(1.0);
    assert_eq!(log(&mut desk), "1 2 3");
    assert!(desk.app().coach().hint().is_some() && !desk.said().contains("flag"), "it is quiet");
    assert_eq!(log(open(&folder, "", COUNTDOWN).keys("c")), "1 2 3");
    assert_eq!(
        (desk.wait(60.0).headline(), desk.app().games().seconds()),
        ("Too slow".into(), 5.0)
    );
    assert!(desk.said().contains("Too slow Time 5.00") && desk.app().coach().hint().is_none());
    assert_eq!((desk.shell.next_change(), folder.saves().others().count()), (None, 0));
}

#[test]
fn undo_takes_the_clock_back_with_the_seconds_and_time_does_not_spoil_redo() {
    let mut desk = open(&Folder::new(), CORNERS, COUNTDOWN);
    desk.click(0, 1).wait(1.5).click(1, 1).wait(9.0).keys("u");
    assert_eq!((log(&mut desk), desk.app().games().seconds()), ("1".into(), 1.0));
    assert_eq!(log(desk.wait(2.5)), "1 2 3");
    assert_eq!(desk.keys("y").picture(), ".1./.2./... lost");
    assert_eq!(log(&mut desk), "1 2 3 4 5");
}

#[test]
fn only_a_game_that_the_sketch_has_steered_sets_no_record() {
    let passes_on = Script { click: |game, _, _, _| !game.note(""), ..IDLE };
    for (script, records) in [(IDLE, vec![2000]), (COUNTDOWN, vec![]), (passes_on, vec![])] {
        let folder = Folder::new();
        open(&folder, "level=beginner", script).click(4, 4).wait(2.0).win();
        assert_eq!(best_times(&folder), records);
    }
}

#[test]
fn a_game_that_draw_has_ended_has_ended() {
    let draw = |game: &Driven, _: &mut _| {
        if game.num_open.get() > 1 {
            game.state.set(State::Won("Two!"));
        }
    };
    let mut desk = open(&Folder::new(), CORNERS, Script { draw, ..IDLE });
    desk.click(0, 1).wait(2.0).click(1, 1).paint();
    assert_eq!(
        (desk.wait(9.0).headline(), desk.time(), desk.shell.next_change()),
        ("Two!".into(), "2.00 s".into(), None)
    );
}

const TITLE: Script = Script {
    click: |game, _, _, _| {
        if game.settings.round == 0 {
            new_game(SMALL);
        }
        game.settings.round == 0
    },
    ..IDLE
};

#[test]
fn new_game_begins_a_whole_game_which_a_double_click_does_not_open() {
    let folder = Folder::new();
    let mut desk = open(&folder, "", TITLE);
    let at = desk.at(10, 10);
    desk.click_at(Button::Left, at).click_at(Button::Left, at);
    assert_eq!(
        (desk.picture().as_str(), desk.said()),
        ("...../...../...../.....", "4 rows, 5 columns, 6 mines.")
    );
    assert!(!desk.outputs.iter().any(|output| matches!(output, Output::Address(_))));
    let running = desk.wait(1.0).click(0, 0).picture();
    assert_eq!(folder.saves().others().count(), 1, "the title is no unfinished game");

    let mut reloaded = reload(&folder, "", &desk);
    assert_eq!(reloaded.picture(), running);
    assert_ne!(reloaded.keys("r").click(0, 0).mines(), desk.mines());
    reloaded.wait(1.0).win();
    assert_eq!(best_times(&folder), [0; 0]);
    assert_eq!(reloaded.keys("n\n").play().plan().round, 0);
}

#[test]
fn a_request_that_cannot_be_met_gets_a_sentence_and_harms_nothing() {
    let key = |_: &Driven, key| {
        match key {
            '1' => new_game(Settings::new(8, 8, 64, WinRule::Both)),
            '2' => new_game(Settings::new(0, i32::MAX, 1, WinRule::Both)),
            '3' => store_item("best", "x".repeat(1001)),
            '4' => store_item(&"x".repeat(65), 1),
            '5' => _ = get_item("best", true),
            '6' => (0..200).for_each(|number| store_item(&number.to_string(), 1)),
            _ => store_item("best", 12),
        }
        false
    };
    let folder = Folder::new();
    let mut desk = open(&folder, CORNERS, Script { key, ..IDLE });
    desk.click(0, 1).keys("z");
    for (key, end) in [
        ("1", "new_game got 64 mines, but it takes 1 to 63 here."),
        ("2", "new_game got 0 rows, but it takes 2 to 1000 here."),
        ("3", "did not store \"best\", because a value may have 1000 characters at most."),
        ("4", "because a name may have 64 characters at most."),
        ("5", "found \"12\" under \"best\", which is not of its default's type."),
        ("6", "because there may be 100 items at most."),
    ] {
        let note = desk.keys(key).note();
        assert!(note.starts_with("At line ") && note.ends_with(end), "{note}");
    }
    assert_eq!(
        (item(&folder, "best"), open(&folder, CORNERS, IDLE).picture()),
        (12, ".1./.../...".into())
    );
}

#[test]
fn a_new_game_that_calls_itself_for_ever_is_stopped() {
    let by_setup = Script { setup: |_| new_game(SMALL), ..IDLE };
    for script in [by_setup, Script { draw: |_, _| new_game(SMALL), ..IDLE }] {
        let folder = Folder::new();
        open(&folder, "level=expert", IDLE).click(4, 4);
        let mut desk = open(&folder, "", script);
        (0..30).for_each(|_| _ = desk.wait(0.1).paint());
        assert!(desk.note().starts_with("The sketch began 20 new games in a row"));
        assert_eq!((desk.shell.next_change(), folder.saves().others().count()), (None, 1));
    }
}

const COUNTING: Script = Script {
    setup: |game| {
        store_item("games", get_item("games", 0) + 1);
        game.note(get_item("games", 0));
    },
    key: |game, key| {
        if key == 'z' {
            store_item("keys", get_item("keys", 0) + 1);
        }
        key == 'z' && game.note(get_item("keys", 0))
    },
    ..IDLE
};

#[test]
fn a_replay_finds_the_items_as_they_were_and_stores_none() {
    let folder = Folder::new();
    let mut desk = open(&folder, "level=beginner&no-guess", COUNTING);
    assert_eq!(log(desk.keys("z").click(4, 4).keys("ozuuyy")), "1 1 2");
    let mut other = open(&folder, "", COUNTING);
    assert_eq!(log(other.keys("z")), "2 3");
    assert_eq!(log(other.keys("c").keys("z")), "1 1 2 4");
    assert_eq!((item(&folder, "games"), item(&folder, "keys")), (2, 4));
}

#[test]
fn a_text_is_stored_as_it_is() {
    const TEXT: &str = " a&b=c%20+\nend\n ü ";
    let folder = Folder::new();
    open(&folder, "", Script { setup: |_| store_item(TEXT, TEXT), ..IDLE });
    let mut desk =
        open(&folder, "", Script { setup: |game| _ = game.note(get_item(TEXT, "")), ..IDLE });
    assert_eq!(log(&mut desk), TEXT);
}

#[test]
fn retry_and_share_give_the_board_that_the_sketch_has_opened() {
    let click = |game: &Driven, _, _, _| {
        game.click(2, 2, Left);
        true
    };
    let mut desk = open(&Folder::new(), "level=beginner&no-guess", Script { click, ..IDLE });
    let mines = desk.click(8, 8).mines();
    let opened = desk.picture();
    assert!(desk.note().starts_with("No board can be dealt") && desk.footer().contains("May need"));
    assert_eq!((desk.keys("t").mines(), desk.picture()), (mines, opened));
    let code = desk.look().layout().code();
    assert!(desk.keys("l").description().lines[1].ends_with(&code));
}

#[test]
fn undo_redo_and_resume_give_back_the_same_game_after_any_events() {
    let script = Script {
        key: |game, key| (COUNTING.key)(game, key) || key == '↓' && !game.note(key),
        click: |game, x, _, _| x < 400.0 && game.note(x) && x < 200.0,
        second: |game, seconds| _ = seconds % 2 == 0 && game.note(seconds),
        ..COUNTING
    };
    for seed in 0..20 {
        let folder = Folder::new();
        let rng = &mut seeded(seed);
        let mut desk = open(&folder, "rows=8&cols=8&mines=9", script);
        desk.click(7, 7);
        for _ in 0..25 {
            let [row, col] = [0; 2].map(|_| rng.random_range(0..8));
            match *["z", "↓", "u", "y", "wait", "click", "click"].choose(rng).unwrap() {
                "wait" => desk.wait(1.3),
                "click" if desk.mines()[row * 8 + col] => desk.right_click(row, col),
                "click" => desk.click(row, col),
                keys => desk.keys(keys),
            };
            let now = (desk.picture(), log(&mut desk));
            let stored = item(&folder, "keys");
            if desk.play().can_undo() && !desk.play().can_redo() {
                assert_eq!((desk.keys("uy").picture(), log(&mut desk)), now, "{seed}");
            }
            if !desk.play().is_over() {
                let mut other = open(&folder, "", script);
                assert_eq!((other.keys("c").picture(), log(&mut other)), now, "{seed}");
            }
            assert_eq!(item(&folder, "keys"), stored);
        }
    }
}

#[test]
fn a_list_is_stepped_back_through_like_any_cell() {
    let click = |game: &Driven, _, _, _| {
        game.click(1, 1, Left);
        game.note("after")
    };
    let mut desk = open(&Folder::new(), &format!("{CORNERS}&step"), Script { click, ..IDLE });
    assert_eq!((log(desk.click(0, 0)), log(desk.keys(">"))), (String::new(), "after".into()));
}

#[test]
fn a_near_miss_of_an_optional_function_is_named() {
    let desk = Desk::new(link(""));
    let told =
        |text| near_miss(&crate::sketch::Code { package: "", path: "main.rs", text }, desk.look());
    let sentence = "keyPresed at line 2 of main.rs is never called. Name it key_pressed, and keep it in impl Game.";
    assert_eq!(told("\nfn keyPresed() {}").as_deref(), Some(sentence));
    let misplaced = told("impl MSButton { fn key_pressed() {} }").unwrap();
    assert!(misplaced.ends_with("Move it into impl Game."));
    for text in ["fn mouse_click() {}", "fn on_second_passed() {}"] {
        assert!(told(text).is_some(), "{text}");
    }
    for text in
        [desk.game.text(), "fn key_press() {} fn a() { key_press() }", "// fn keypressed() {}"]
    {
        assert_eq!(told(text), None);
    }
}

#[test]
fn text_that_the_font_lacks_gets_a_sentence() {
    let mut desk = Desk::new(link(CORNERS));
    desk.paint_with(|canvas| canvas.board_pen().text("Größe Ωμέγα Привет\n→", 0, 0));
    assert!(desk.only_welcomes());
    desk.paint_with(|canvas| canvas.status_text("你好"));
    assert!(desk.note().starts_with("The status text has the character U+4F60, which is drawn"));

    let key = |game: &Driven, _| {
        game.state.set(State::Won(minesweeper::text("Yes 🎉")));
        true
    };
    let mut desk = open(&Folder::new(), CORNERS, Script { key, ..IDLE });
    desk.click(1, 1).keys("w").paint();
    assert!(desk.note().starts_with("The game's message has the character U+1F389"));

    let mut desk = Desk::new(link("seed=%E4%BD%A0"));
    desk.paint();
    assert!(desk.note().starts_with("The seed works, but it has the character U+4F60"));
}
