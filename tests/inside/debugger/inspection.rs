//! A check's call and a crash in the step view. The sketch here has its probes written out, and
//! tests/e2e/live/steps.js has real ones.

use crate::debugger::check_run::{self, hear_checks, watch_checks_call};
use crate::debugger::{BoardSource, Face, Inspection, Playback, Stride};
use crate::shared::check::{Board, Check, Invocation, Message, Observation};
use crate::sketch::crash::Crash;
use crate::sketch::runner::probe::{self, SketchCopy};
use crate::sketch::{Code, Look, Status, Tile, connect};
use crate::{Cell, Settings, WinRule};
use std::ops::Range;

const TEXT: &str = "fn open_below(&self, row: i32) {
    let r = row + 1;
    if self.is_valid(r) {
        self.clicked[r as usize].set(true);
    }
}
fn is_valid(&self, row: i32) -> bool {
    row <= 2
}
";
const CODE: Code = Code { package: "test", path: "main.rs", text: TEXT };
static COPY: SketchCopy = SketchCopy { read_own_type: |_| None, text: TEXT };

/// A board of two rows and one column.
#[derive(Default)]
struct Column {
    clicked: [Cell<bool>; 2],
}

impl Column {
    fn open_below(&self, row: i32) {
        let _call = watch_checks_call("open_below", Some(self));
        let probe = probe::enter("open_below", 1, Some(6));
        probe.variable(0, "row", &row);
        probe.line(2, 1);
        let r = row + 1;
        probe.variable(1, "r", &r);
        probe.line(3, 2);
        if probe.condition(self.is_valid(r)) {
            probe.line(4, 2);
            match self.clicked.get(r as usize) {
                Some(clicked) => clicked.set(true),
                None => check_run::note_crash(out_of_bounds(r)),
            }
        }
    }

    fn is_valid(&self, row: i32) -> bool {
        let _call = watch_checks_call("is_valid", Some(self));
        let probe = probe::enter("is_valid", 7, None);
        probe.variable(0, "row", &row);
        probe.line(8, 1);
        probe.result(row <= 2)
    }
}

impl BoardSource for Column {
    fn settings(&self) -> Settings {
        Settings::new(2, 1, 1, WinRule::Both)
    }

    fn status(&self) -> Status {
        Status::default()
    }

    fn face(&self, row: i32, _: i32) -> Face {
        let tile = if self.clicked[row as usize].get() { Tile::Open(0) } else { Tile::Covered };
        Face { tile, label: "", has_mine: false }
    }

    fn memory(&self, row: i32, _: i32) -> Range<usize> {
        let start = std::ptr::from_ref(&self.clicked[row as usize]).addr();
        start..start + size_of::<Cell<bool>>()
    }
}

/// What the panic hook would make of it.
fn out_of_bounds(index: i32) -> Crash {
    let index = index as usize;
    Crash {
        is_on_purpose: false,
        headline: "The game was stopped.".into(),
        line: None,
        line_number: Some(4),
        message: Some(format!("index out of bounds: the len is 2 but the index is {index}")),
        hint: "",
    }
}

fn ask_for_check_after(checks_before: usize) {
    connect::go_live();
    probe::register(&COPY);
    check_run::begin(checks_before);
}

fn board(text: &str) -> Observation {
    Observation::board(Board::parse(text).unwrap())
}

/// Returns whether the checks are to go on.
fn begin_check() -> bool {
    let call = Invocation { function: "open_below".into(), ..Invocation::default() };
    hear_checks(Message::Begin(Box::new(Check {
        call,
        expected: board("0 ."),
        ..Check::default()
    })))
}

#[derive(Debug, PartialEq)]
struct Shown {
    line: Option<u32>,
    story: String,
    values: String,
    tiles: String,
}

/// Each step by line, from where the inspection opens.
fn steps() -> Vec<Shown> {
    let Inspection { board, call } = check_run::finish();
    let game = Look::new(&board, board.plan().grid);
    let mut playback = call.into_playback(game, &CODE);
    let shown = |playback: &Playback| Shown {
        line: playback.trail(&CODE).running,
        story: playback.story(game, Stride::Line),
        values: playback.values(&CODE),
        tiles: game.at(playback.past()).tiles().into_iter().map(Tile::letter).collect(),
    };
    let mut steps = vec![shown(&playback)];
    while !playback.is_finished() {
        playback.advance(1, Stride::Line);
        steps.push(shown(&playback));
    }
    steps
}

#[test]
fn the_last_call_of_the_failed_check_is_shown_after_its_game_is_gone() {
    ask_for_check_after(1);
    assert!(begin_check());
    Column::default().open_below(-1);
    assert!(begin_check());
    Column::default().open_below(7);
    Column::default().open_below(0);
    Column::default().is_valid(0);
    assert!(!hear_checks(Message::Wrong(board(". 0"))));

    let steps = steps();
    assert_eq!(steps[0].story, "The check calls open_below(0).");
    let lines: Vec<u32> = steps.iter().filter_map(|step| step.line).collect();
    assert_eq!(lines, [1, 2, 3, 4, 6]);
    let tiles: Vec<&str> = steps.iter().map(|step| step.tiles.as_str()).collect();
    assert_eq!(tiles, ["..", "..", "..", ".0", ".0", ".0"]);
    assert_eq!(steps[5].story, "The check fails. The board is wrong at (0, 0), (1, 0).");
}

#[test]
fn a_mended_check_stays_on_show_and_passes() {
    ask_for_check_after(0);
    assert!(begin_check());
    Column::default().open_below(-1);
    assert!(!begin_check());

    let last = steps().pop().unwrap();
    assert_eq!(last.story, "This check passes now.");
    assert_eq!(last.tiles, "0.");
}

#[test]
fn the_last_step_of_a_panic_names_the_bad_value_and_where_it_came_from() {
    for (row, r) in [(1, 2), (-2, -1)] {
        ask_for_check_after(0);
        begin_check();
        Column::default().open_below(row);

        let steps = steps();
        let [.., test, last] = &steps[..] else { panic!("{steps:?}") };
        assert_eq!(test.values, format!("is_valid({r}) returned true; the condition is true"));
        assert_eq!(last.line, Some(4));
        assert!(last.values.starts_with("Rust says: index out of bounds"));
        let story = format!(
            "Line 4 panics. r = {r} comes from line 2. Before that, is_valid({r}) returned true."
        );
        assert_eq!(last.story.replace('\u{a0}', " "), story);
    }
}
