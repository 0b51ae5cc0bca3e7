//! Makes each move in three games: one that keeps a log, one for the step view with probes, and one
//! for the step view without them. All three must agree.

use super::games::{GAMES, ScriptedGame};
use super::log::{self, LogEntry, LoggingGame};
use super::log_reader::LogReader;
use super::steps::{Step, StepView, is_subsequence};
use crate::debugger::{Playback, Stride};
use crate::grid::Grid;
use crate::settings::Settings;
use crate::sketch::runner::SketchMessage;
use crate::sketch::{Runner, Sketch};
use crate::tests::board;
use std::rc::Rc;

pub fn check<G: LoggingGame + 'static>(setup: fn(Settings) -> G) {
    let steps: usize = GAMES.into_iter().map(|script| check_game(setup, script)).sum();
    println!("{steps} steps");
    assert!(steps > 0, "every game was stopped before its first step");
}

/// For the recipe that opens with a queue.
pub fn check_queue<G: Sketch>(setup: fn(Settings) -> G) {
    let plan = board("..../..../...*");
    let mut game = setup(plan.settings(None));
    let mut playback = record(&mut game, plan.grid, SketchMessage::Open(0), true);
    for _ in 0..10 {
        playback.advance(1, Stride::Call);
        let expected = format!("next={:?}", plan.grid.place(playback.subject().unwrap()));
        let details = &playback.stack_rows(true)[0].details;
        let shown = details.iter().find(|detail| detail.starts_with("next="));
        assert!(shown.is_none_or(|shown| *shown == expected), "{expected}: {details:?}");
        assert_eq!(playback.looked_at(), None);
    }
    playback.advance(isize::MAX, Stride::Call);
    let ranks: Vec<usize> = (0..11).map(|button| playback.rank(button).unwrap()).collect();
    assert_eq!(ranks, [0, 1, 4, 9, 2, 3, 5, 10, 6, 7, 8], "a queue opens in ripples");
}

/// Returns how many steps it has checked.
fn check_game<G: LoggingGame + 'static>(setup: fn(Settings) -> G, script: ScriptedGame) -> usize {
    let plan = script.plan();
    let grid = plan.grid;
    let logging: Rc<dyn LoggingGame> = Rc::new(setup(plan.settings(None)));
    let mut plain = setup(plan.settings(None));
    let mut probed = setup(plan.settings(None));
    let mut checked = 0;
    for message in script.messages() {
        let title = format!("{}: {message:?}", script.start);
        // A panic leaves the screen of a crash, and no steps.
        let Some(log) = log::make_move(&logging, grid, message) else { break };

        let playback = record(&mut plain, grid, message, false);
        let mut view = StepView::new(&plain, grid, playback);
        let by_call = view.steps_to_end(Stride::Call);
        let mut by_line = view.steps_to_start(Stride::Line);
        by_line.reverse();
        assert!(is_subsequence(&by_call, &by_line), "{title}");
        assert!(has_every_call(&by_call), "{title} passes over a call");
        LogReader::new(&*logging, grid, &log, title).check(pressed(message), &by_line);

        let playback = record(&mut probed, grid, message, true);
        let with_probes = StepView::new(&probed, grid, playback).steps_to_end(Stride::Call);
        assert_same_stops(&with_probes, &by_call);

        checked += by_line.len();
        // Each further move would be as endless, and as slow to check.
        if log.entries.iter().any(|entry| matches!(entry, LogEntry::HeldBack(_))) {
            break;
        }
    }
    checked
}

fn pressed(message: SketchMessage) -> usize {
    match message {
        SketchMessage::Open(button)
        | SketchMessage::Flag(button)
        | SketchMessage::Chord(button) => button,
        _ => panic!("{message:?} presses no button"),
    }
}

fn record(
    game: &mut dyn Sketch,
    grid: Grid,
    message: SketchMessage,
    keeps_probes: bool,
) -> Playback {
    let mut runner = Runner::new(game, grid);
    let before = runner.look().tiles();
    let mut trace = runner.run(&[message], true);
    assert!(!trace.probe_events.is_empty());
    if !keeps_probes {
        trace.probe_events.clear();
    }
    Playback::new(runner.look(), Some(pressed(message)), before, trace)
}

fn has_every_call(steps: &[Step]) -> bool {
    let mut calls: Vec<usize> = steps.iter().map(|step| step.counts.calls).collect();
    calls.dedup();
    calls.iter().copied().eq(0..calls.len())
}

fn assert_same_stops(with_probes: &[Step], without: &[Step]) {
    assert_eq!(with_probes.len(), without.len());
    for (probed, plain) in with_probes.iter().zip(without) {
        assert_eq!(probed.story, plain.story);
        assert_eq!(probed.stack, plain.stack);
        assert_eq!(probed.counts, plain.counts);
        assert_eq!(probed.ranks, plain.ranks);
        // Outside the calls, the probes have steps after the last opening.
        if !probed.stack.is_empty() {
            assert_eq!(probed.tiles, plain.tiles);
        }
    }
}
