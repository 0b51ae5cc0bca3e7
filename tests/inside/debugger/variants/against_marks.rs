//! Compares the steps by line with the marks that a variant leaves. A call of [`mark`] stands before
//! each statement that begins a line, and was put there without the rewriter's help.

use super::games::{GAMES, LAYS_ITS_MINES};
use super::steps::is_subsequence;
use crate::debugger::Playback;
use crate::settings::Settings;
use crate::sketch::runner::SketchMessage;
use crate::sketch::{Code, Runner, without_comment};
use crate::tests::support::sketches::{Program, code_of};
use macroquad::input::MouseButton;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// For the sketch's optional functions.
const OTHER_MESSAGES: [SketchMessage; 4] = [
    SketchMessage::Key('z'),
    SketchMessage::Key(crate::DOWN),
    SketchMessage::Second(1),
    SketchMessage::Click(150, 150, MouseButton::Left),
];

thread_local! {
    static MARKS: RefCell<Vec<u32>> = RefCell::default();
}

pub fn mark(line: u32) {
    MARKS.with_borrow_mut(|marks| marks.push(line));
}

struct MarkedSketch {
    /// Without its marks and probes.
    text: &'static str,
    marked_lines: &'static [u32],
}

impl MarkedSketch {
    fn line(&self, number: u32) -> &str {
        self.text.lines().nth(number as usize - 1).unwrap().trim()
    }

    /// Keeps the marked lines that are one statement. Any other may be several steps.
    fn simple_lines(&self, lines: &[u32]) -> Vec<u32> {
        let is_simple = |number: &u32| {
            let code = without_comment(self.line(*number));
            let is_one_statement = !code.contains(['|', '}']) && code.matches(';').count() == 1;
            self.marked_lines.contains(number) && is_one_statement
        };
        lines.iter().copied().filter(is_simple).collect()
    }
}

pub fn check<G: Program + 'static>(
    setup: fn(Settings) -> G,
    text: &'static str,
    marked_lines: &'static [u32],
) {
    let sketch = MarkedSketch { text, marked_lines };
    let mut checked = 0;
    for script in [GAMES[0], LAYS_ITS_MINES] {
        let plan = script.plan();
        let mut game = setup(plan.settings(None));
        let code = code_of(&game);
        for message in script.messages().into_iter().chain(OTHER_MESSAGES) {
            let mut runner = Runner::new(&mut game, plan.grid);
            let before = runner.look().tiles();
            MARKS.take();
            let Ok(trace) = catch_unwind(AssertUnwindSafe(|| runner.run(&[message], true))) else {
                break;
            };
            let marks = MARKS.take();
            // Endless moves are slow to go through, so only a short first one is.
            if trace.endless && (trace.probe_events.len() > 10_000 || checked > 0) {
                break;
            }
            let stepped = step_into_all(Playback::new(runner.look(), None, before, trace), &code);
            compare(&sketch, &marks, &stepped, &format!("{}: {message:?}", script.start));
            checked += stepped.lines.len();
        }
    }
    println!("{checked} lines");
    assert!(checked > 0, "every game was stopped before its first line");
}

fn compare(sketch: &MarkedSketch, marks: &[u32], stepped: &Stepped, title: &str) {
    assert!(is_subsequence(marks, &stepped.lines), "{title}");
    assert_eq!(sketch.simple_lines(marks), sketch.simple_lines(&stepped.lines), "{title}");
    for &Branch { line, is_true, next_line } in &stepped.branches {
        if sketch.line(line).ends_with('{') && sketch.marked_lines.contains(&(line + 1)) {
            assert_eq!(is_true, next_line == line + 1, "line {line} of {title}");
        }
    }
}

#[derive(Default)]
struct Stepped {
    /// Each line, as it begins.
    lines: Vec<u32>,
    branches: Vec<Branch>,
}

/// What a step said of a condition, and where the code went on.
struct Branch {
    line: u32,
    is_true: bool,
    next_line: u32,
}

/// The latest step in one of the running calls.
#[derive(Clone, Debug, Default)]
struct LatestStep {
    lines_begun: usize,
    values: String,
}

fn step_into_all(mut playback: Playback, code: &Code) -> Stepped {
    let mut stepped = Stepped::default();
    let mut stack: Vec<LatestStep> = Vec::new();
    playback.step_into();
    while playback.has_lines() {
        let ran = playback.trail(code).ran;
        let values = playback.values(code);
        let depth = playback.stack_rows(true).len();
        if values.contains(" begins") && ran.len() == 1 {
            // A new call takes the place of any earlier one at its depth.
            stack.truncate(depth - 1);
        } else if let Some(ended) = stack.get(depth) {
            assert!(ended.values.contains(" returns"), "a call ends unseen: {ended:?}, {values}");
            assert_eq!(stack.len(), depth + 1);
        }
        stack.resize(depth, LatestStep::default());

        let latest = LatestStep { lines_begun: ran.len(), values };
        let previous = std::mem::replace(&mut stack[depth - 1], latest);
        if ran.len() > previous.lines_begun {
            assert_eq!(ran.len(), previous.lines_begun + 1, "a line is no step: {ran:?}");
            let next_line = ran[ran.len() - 1];
            stepped.lines.push(next_line);
            if let Some((_, answer)) = previous.values.rsplit_once("the condition is ") {
                let is_true = answer.starts_with("true");
                stepped.branches.push(Branch { line: ran[ran.len() - 2], is_true, next_line });
            }
        }
        playback.step_into();
    }
    assert!(stack.len() <= 1 || !playback.is_finished(), "a call never ends: {stack:?}");
    stepped
}
