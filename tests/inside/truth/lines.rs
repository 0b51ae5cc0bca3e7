//! Compares the steps of a sketch with probes to the marks that it leaves by itself: a `mark` stands
//! before each statement that begins a line, and was put there without the rewriter's help.

use super::{GAMES, View, message, plan};
use crate::debugger::{Playback, Stride};
use crate::settings::Settings;
use crate::sketch::runner::Message;
use crate::sketch::{Look, Runner};
use crate::tests::support::sketches::{Program, code_of};
use macroquad::input::MouseButton;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static MARKS: RefCell<Vec<u32>> = RefCell::default();
}

pub fn mark(line: u32) {
    MARKS.with_borrow_mut(|marks| marks.push(line));
}

/// Goes into every call. Returns each line as it begins, and each condition with the line after it.
fn walk(view: &mut View) -> (Vec<u32>, Vec<(u32, bool, u32)>) {
    let (mut begun, mut conditions) = (Vec::new(), Vec::new());
    // For each frame, how many lines it has begun and what its last step said.
    let mut stack: Vec<(usize, String)> = Vec::new();
    loop {
        let playback = &mut view.playback;
        playback.step_into(Look::new(view.game, view.grid));
        if !playback.has_lines() {
            assert!(stack.len() <= 1 || !playback.is_finished(), "a frame is left: {stack:?}");
            return (begun, conditions);
        }
        let (trail, values) = (playback.trail(&view.code), playback.values(&view.code));
        let depth = playback.stack_rows(true).len();
        // Going into a line shows its start again.
        if values.contains(" begins") && trail.ran.len() == 1 {
            stack.truncate(depth - 1);
        } else if let Some((_, last)) = stack.get(depth) {
            assert!(last.contains(" returns"), "a call ends unseen: {last}, then {values}");
            assert_eq!(stack.len(), depth + 1);
        }
        stack.resize(depth, (0, String::new()));
        let (lines, last) = std::mem::replace(&mut stack[depth - 1], (trail.ran.len(), values));
        if trail.ran.len() > lines {
            assert_eq!(trail.ran.len(), lines + 1, "a line is no step: {trail:?}");
            begun.push(trail.ran[lines]);
            if let Some((_, answer)) = last.rsplit_once("the condition is ") {
                conditions.push((
                    trail.ran[lines - 1],
                    answer.starts_with("true"),
                    trail.ran[lines],
                ));
            }
        }
    }
}

/// `marked` are the lines that have a mark.
pub fn check<G: Program + 'static>(setup: fn(Settings) -> G, sketch: &str, marked: &[u32]) {
    let text = |number: u32| sketch.lines().nth(number as usize - 1).unwrap().trim();
    let mut checked = 0;
    // The second lays its mines.
    for (start, moves) in [GAMES[0], ("rows=3&cols=4&mines=3&seed=monday", "o00")] {
        let (plan, click) = (plan(start), Message::Click(150, 150, MouseButton::Left));
        let (grid, mut game) = (plan.grid, setup(plan.settings(None)));
        let others = [Message::Key('z'), Message::Key(crate::DOWN), Message::Second(1), click];
        for message in moves.split(' ').map(|word| message(grid, word)).chain(others) {
            let code = code_of(&game);
            let mut runner = Runner::new(&mut game, grid);
            let before = runner.look().tiles();
            MARKS.take();
            let Ok(trace) = catch_unwind(AssertUnwindSafe(|| runner.run(&[message], true))) else {
                break;
            };
            // Some endless ones are too slow to go through.
            let marks = MARKS.take();
            if trace.endless && (trace.signs.len() > 10_000 || checked > 0) {
                break;
            }
            let playback = Playback::new(runner.look(), None, before, trace);
            let (begun, conditions) = walk(&mut View { game: &game, grid, code, playback });

            let mut rest = begun.iter();
            assert!(marks.iter().all(|mark| rest.any(|it| it == mark)), "{start}: {message:?}");
            // Any other line may be several steps.
            let is_simple = |it: &&u32| {
                let code = crate::sketch::without_comment(text(**it));
                marked.contains(it) && !code.contains(['|', '}']) && code.matches(';').count() == 1
            };
            assert!(
                marks.iter().filter(is_simple).eq(begun.iter().filter(is_simple)),
                "{start}: {message:?}"
            );
            for (line, is_true, next) in conditions {
                if text(line).ends_with('{') && marked.contains(&(line + 1)) {
                    assert_eq!(is_true, next == line + 1, "line {line} of {start}: {message:?}");
                }
            }
            checked += begun.len();
        }
    }
    println!("{checked} lines");
    assert!(checked > 0, "every game was stopped before its first line");
}

/// The probes leave each step by call as it is without them.
pub fn check_calls(with: &mut View, without: &[super::Step]) {
    let steps = with.steps(1, Stride::Call, Playback::is_finished);
    assert_eq!(steps.len(), without.len());
    for (step, plain) in steps.iter().zip(without) {
        assert_eq!(
            (&step.story, &step.stack, step.counts),
            (&plain.story, &plain.stack, plain.counts)
        );
        // Outside the calls, probes have steps after the last opening.
        assert!(step.ranks == plain.ranks && (step.stack.is_empty() || step.tiles == plain.tiles));
    }
}
