//! Random input through the real input path. No panic, and the rules hold after every frame.

use crate::platform::{Button, Input, Key, TouchPhase};
use crate::settings::Contents;
use crate::tests::support::scripted_sketch::{IDLE, Script};
use crate::tests::support::test_game::check_invariants;
use crate::tests::support::test_window::{Desk, Folder};
use crate::tests::{link, seeded};
use macroquad::math::{Vec2, vec2};
use minesweeper::{Settings, WinRule, get_item, new_game, store_item};
use rand::{Rng, RngExt};

fn pick<T: Clone>(rng: &mut impl Rng, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())].clone()
}

/// Mostly on a button or a control, and sometimes off the screen.
fn place(rng: &mut impl Rng, desk: &Desk) -> Vec2 {
    let widgets = &desk.shell.scene().widgets;
    let part = vec2(rng.random(), rng.random());
    let board = desk.shell.scene().viewport.visible();
    match rng.random_range(0..10) {
        0 => (part * 1.4 - 0.2) * desk.metrics.size,
        3.. if desk.app().dialogs().page().is_none() => board.point() + part * board.size(),
        _ => widgets[rng.random_range(0..widgets.len())].control.rect.center(),
    }
}

fn gesture(rng: &mut impl Rng, desk: &Desk) -> Vec<Input> {
    use Key::*;
    let at = place(rng, desk);
    let ctrl = rng.random_ratio(1, 8);
    let button = pick(rng, &[Button::Left, Button::Left, Button::Right, Button::Middle]);
    let finger = pick(
        rng,
        &[
            TouchPhase::Started,
            TouchPhase::Moved,
            TouchPhase::Moved,
            TouchPhase::Ended,
            TouchPhase::Cancelled,
        ],
    );
    let shift = rng.random_ratio(1, 6);
    let repeat = rng.random_ratio(1, 6);
    let key = |key| vec![Input::Key { key, shift, repeat }];
    let texts = ["", "3", "12", "45", "-1", "99999999999999999999", "<b>é💣\n", ".", "*..\n..*"];
    let text = pick(rng, &texts).to_string();
    match rng.random_range(0..100) {
        0..35 => vec![Input::Down { button, at, ctrl }, Input::Up(button, at)],
        35..39 => vec![Input::Down { button, at, ctrl }],
        39..43 => vec![Input::Up(button, at)],
        43..47 => vec![Input::Move(at)],
        47..52 => {
            vec![Input::Touch(TouchPhase::Started, 0, at), Input::Touch(TouchPhase::Ended, 0, at)]
        }
        52..62 => vec![Input::Touch(finger, rng.random_range(0..3), at)],
        62..65 => vec![Input::Wheel { by: at - desk.metrics.size / 2.0, at, ctrl: rng.random() }],
        65..82 => key(Char(char::from(rng.random_range(b' '..=b'~')))),
        82..86 => key(Arrow(0, pick(rng, &[-1, 1]))),
        86..89 => key(Arrow(pick(rng, &[-1, 1]), 0)),
        89..95 => key(pick(rng, &[Enter, Escape, Tab, Backspace, Home, End, PageUp, PageDown])),
        95..97 => key(pick(rng, &[Ctrl('z'), Ctrl('y'), Ctrl('a'), Char('é'), F1, F2])),
        97 => vec![pick(rng, &[Input::Leave, Input::Hidden, Input::Hidden])],
        98 => {
            vec![pick(rng, &[Input::Paste(text.clone()), Input::Field("Field(Rows)".into(), text)])]
        }
        _ => vec![pick(
            rng,
            &[
                Input::Drop(text.clone(), Ok(Contents::new(text))),
                Input::Activate("Action(Undo)".into()),
            ],
        )],
    }
}

/// A sketch that uses all that it can, and keeps to the rules.
const WILD: Script = Script {
    key: |game, key| {
        let side = get_item("side", 0) % 7;
        store_item("side", side + 1);
        if key.is_ascii_digit() {
            new_game(Settings::new(side, 9 - side, side, WinRule::Clear));
        }
        key < 'h' && game.note(key) && key < 'A'
    },
    click: |game, x, y, button| {
        if x < 150.0 && button != Button::Middle {
            game.click(0, 0, button);
        } else if y < 0.0 {
            new_game(game.settings);
        }
        x < 100.0
    },
    second: |game, seconds| {
        game.note(seconds);
        if seconds == 3 {
            new_game(Settings::new(3, 3, 1, WinRule::Both));
        }
    },
    ..IDLE
};

/// Runs of 1,000 events, each of which starts from what the one before it saved.
fn monkey(runs: u64) {
    let folder = Folder::new();
    let mut ended = 0;
    let mut moves = 0;
    for seed in 0..runs {
        println!("run {seed}");
        let rng = &mut seeded(seed);
        let size =
            ["2&cols=2&mines=1", "4&cols=7&mines=3", "9&cols=9&mines=10", "50&cols=3&mines=20"];
        let extra =
            pick(rng, &["", "win=clear", "win=flags", "no-guess", "step", "code", "start=1,1"]);
        let query = format!("rows={}&{extra}", pick(rng, &size));
        let mut desk = match seed % 3 {
            2 => crate::tests::sketch::optional_functions::open(&folder, &query, WILD),
            _ => Desk::in_folder(&folder, link(&query)),
        };
        let mut events = 0;
        while events < 1000 {
            let before = (desk.play().is_over(), desk.play().history().done);
            let gestures = (0..rng.random_range(1..3)).flat_map(|_| gesture(rng, &desk));
            let inputs: Vec<Input> = gestures.collect();
            events += inputs.len();
            desk.send(inputs).wait(pick(rng, &[0.0, 0.02, 0.02, 0.6]));
            if rng.random_ratio(1, 40) {
                let sides = [0.0, 1.0, 90.0, 360.0, 641.0, 768.0, 1366.0, 3840.0];
                desk.resize(pick(rng, &sides), pick(rng, &sides), pick(rng, &[1.0, 1.5, 3.0]));
            }
            let app = desk.app();
            check_invariants(app.play(), desk.look());
            let is_hidden = app.games().is_paused() || app.dialogs().is_open();
            assert_eq!(
                app.play().history().clock.is_running(),
                app.play().is_under_way() && !is_hidden
            );
            // The shipped sketch may resume a level that the wild one has left.
            let is_wild = seed % 3 == 2 || app.play().plan().round > 0;
            assert_eq!(app.games().has_own_rules(), is_wild);
            desk.description();
            assert!(
                desk.paint().iter().all(|quad| (quad.rect.point() + quad.rect.size()).is_finite())
            );
            ended += usize::from(desk.play().is_over() && !before.0);
            moves += usize::from(desk.play().history().done > before.1);
            desk.outputs.clear();
        }
        assert_eq!(folder.saves().take_notice(), None);
    }
    println!("{moves} frames made a move, and {ended} ended a game");
    assert!(ended >= runs as usize && moves >= 10 * runs as usize);
}

#[test]
fn ten_thousand_events() {
    monkey(10);
}

#[test]
#[ignore = "takes over half an hour: cargo test --lib a_million_events -- --ignored"]
fn a_million_events() {
    monkey(1000);
}
