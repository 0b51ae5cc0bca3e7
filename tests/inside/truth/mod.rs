//! Compares each step of the step view with a log that a twin of the game keeps of the same move.
//! tests/tools/step_view.rs writes the variants of the sketch that this is for, and runs it.

#![allow(dead_code, unexpected_cfgs, reason = "only the build with the variants uses it")]

pub mod lines;
pub mod log;
pub mod shipped;
mod walk;

#[cfg(variants)]
include!(env!("VARIANTS"));

use super::{board, link};
use crate::debugger::{Counts, Playback, Stride};
use crate::grid::Grid;
use crate::settings::{Plan, Settings};
use crate::sketch::runner::Message;
use crate::sketch::{Canvas, Code, Look, Runner, Tile};
use crate::tests::support::sketches::{Program, code_of};
use log::{Deed, Witness};
use std::rc::Rc;
use walk::Walk;

/// A board or a link, and moves that open, flag or chord at a row and a column.
const GAMES: [(&str, &str); 9] = [
    ("....*/...../*..../..**.", "o00 f04 c13 f20 c21 o31"),
    (".....*/*....*/**..**/....../.....*", "f02 f02 f02 o02 o03 f03 f02 o02 o40"),
    ("...../...../...../...../....*", "f00 f01 o00 o22"),
    ("*.*../.*.../...../...*.", "o01 o00 o02 o11 o33 o30"),
    ("*.../..../..*.", "f00 o00 o01 f10 f12 f01 f00 c01"),
    ("*.../..../*...", "o10 f01 f11 c10"),
    ("..*./..*./***./....", "o00 o02 o33 f20"),
    ("*../.../..*", "o11 f01 f22 c11"),
    ("rows=5&cols=5&mines=4&seed=monday&win=clear", "f44 o00 o40 o04 o23"),
];

/// All that the window shows at one step.
#[derive(Debug, PartialEq)]
pub struct Step {
    story: String,
    /// The lines that are marked, with this step's last, and what that one read and wrote.
    trail: Vec<u32>,
    values: String,
    /// The first caller first.
    stack: Vec<usize>,
    counts: Counts,
    ranks: Vec<Option<usize>>,
    tiles: Vec<Tile>,
    drawing: Canvas,
}

pub struct View<'a> {
    game: &'a dyn Program,
    grid: Grid,
    code: Code,
    playback: Playback,
}

impl View<'_> {
    fn step(&self) -> Step {
        let View { game, grid, code, playback } = self;
        // As in a frame, the sketch draws the step on show.
        let look = Look::new(*game, *grid);
        let turn = look.at(playback.past()).scope();
        let drawing = log::drawing(*game, *grid);
        drop(turn);
        let mut stack: Vec<usize> = playback.stack().map(|call| call.index).collect();
        stack.reverse();
        Step {
            story: playback.story().into(),
            trail: playback.trail(code).ran,
            values: playback.values(code),
            stack,
            counts: playback.counts(),
            ranks: (0..grid.area()).map(|index| Some(playback.rank(index)?.0)).collect(),
            tiles: (0..grid.area()).map(|index| playback.tile(look, index)).collect(),
            drawing,
        }
    }

    /// This step, and each further one.
    fn steps(&mut self, by: isize, stride: Stride, is_last: fn(&Playback) -> bool) -> Vec<Step> {
        let mut steps = vec![self.step()];
        while !is_last(&self.playback) {
            self.playback.advance(Look::new(self.game, self.grid), by, stride);
            steps.push(self.step());
        }
        steps
    }
}

pub fn check<G: Witness + 'static>(setup: fn(Settings) -> G) {
    let steps: usize = GAMES.iter().map(|(start, moves)| check_game(setup, start, moves)).sum();
    println!("{steps} steps");
    assert!(steps > 0, "every game was stopped before its first step");
    let mut game = setup(board("..../..../...*").settings(None));
    if game.text().contains("VecDeque") {
        let mut runner = Runner::new(&mut game, Grid { rows: 3, cols: 4 });
        let (before, trace) = (runner.look().tiles(), runner.run(&[Message::Open(0)], true));
        let mut playback = Playback::new(runner.look(), Some(0), before, trace);
        for _ in 0..10 {
            playback.advance(runner.look(), 1, Stride::Call);
            let own = format!("next={:?}", runner.look().grid().place(playback.subject().unwrap()));
            let details = &playback.stack_rows(true)[0].details;
            let is_ahead = details.iter().any(|it| it.starts_with("next=") && *it != own);
            assert!(!is_ahead && playback.looked_at().is_none(), "{own}: {details:?}");
        }
        playback.advance(runner.look(), isize::MAX, Stride::Call);
        let order = Vec::from_iter((0..11).map(|index| playback.rank(index).unwrap().0));
        assert_eq!(order, [0, 1, 4, 9, 2, 3, 5, 10, 6, 7, 8], "a queue opens in ripples");
    }
}

fn plan(start: &str) -> Plan {
    if start.contains('=') { link(start) } else { board(start) }
}

fn message(grid: Grid, word: &str) -> Message {
    let [row, col] = [1, 2].map(|at| i32::from(word.as_bytes()[at] - b'0'));
    let index = grid.find(row, col).unwrap();
    match &word[..1] {
        "o" => Message::Open(index),
        "f" => Message::Flag(index),
        _ => Message::Chord(index),
    }
}

/// Returns how many steps it has checked.
fn check_game<G: Witness + 'static>(setup: fn(Settings) -> G, start: &str, moves: &str) -> usize {
    let plan = plan(start);
    let (grid, twin): (_, Rc<dyn Witness>) = (plan.grid, Rc::new(setup(plan.settings(None))));
    let ([mut game, mut probed], mut checked) = ([(); 2].map(|()| setup(plan.settings(None))), 0);
    for word in moves.split(' ') {
        let (message, title) = (message(grid, word), format!("{start}: {word}"));
        let (Message::Open(index) | Message::Flag(index) | Message::Chord(index)) = message else {
            break;
        };
        // A panic leaves the screen of a crash, and no steps.
        let Some(log) = log::keep(&twin, grid, message) else { break };
        let make = |game: &mut G, has_probes: bool| {
            let mut runner = Runner::new(game, grid);
            let (before, mut trace) = (runner.look().tiles(), runner.run(&[message], true));
            assert!(!trace.signs.is_empty());
            trace.signs.retain(|_| has_probes);
            Playback::new(runner.look(), Some(index), before, trace)
        };
        let (playback, with_probes) = (make(&mut game, false), make(&mut probed, true));
        let code = code_of(&game);
        let mut view = View { game: &game, grid, code, playback };
        let by_call = view.steps(1, Stride::Call, Playback::is_finished);
        lines::check_calls(
            &mut View { game: &probed, grid, code, playback: with_probes },
            &by_call,
        );
        let mut by_line = view.steps(-1, Stride::Line, Playback::is_at_start);
        by_line.reverse();
        let mut rest = by_line.iter();
        assert!(by_call.iter().all(|step| rest.any(|it| it == step)), "{title}");
        let mut calls: Vec<usize> = by_call.iter().map(|step| step.counts.calls).collect();
        calls.dedup();
        assert!(calls.iter().copied().eq(0..calls.len()), "{title} passes over a call");
        Walk::new(&*twin, grid, &log, title).follow(index, &by_line);
        checked += by_line.len();
        // Each further move would be as endless, and as slow to check.
        if log.deeds.iter().any(|deed| matches!(deed, Deed::Refused(_))) {
            break;
        }
    }
    checked
}
