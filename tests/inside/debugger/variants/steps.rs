//! Collects all that the window would show at each step of a playback.

use crate::debugger::{Counts, Playback, Stride};
use crate::grid::Grid;
use crate::sketch::{Canvas, Code, Look, Tile};
use crate::tests::support::sketches::{Program, code_of};

#[derive(Debug, PartialEq)]
pub struct Step {
    pub story: String,
    /// The lines that are marked, with this step's last.
    pub trail: Vec<u32>,
    pub values: String,
    /// The buttons of the running calls, the first caller first.
    pub stack: Vec<usize>,
    pub counts: Counts,
    pub ranks: Vec<Option<usize>>,
    pub tiles: Vec<Tile>,
    pub drawing: Canvas,
}

pub struct StepView<'a> {
    game: &'a dyn Program,
    grid: Grid,
    code: Code,
    playback: Playback,
}

impl<'a> StepView<'a> {
    pub fn new(game: &'a dyn Program, grid: Grid, playback: Playback) -> StepView<'a> {
        StepView { game, grid, code: code_of(game), playback }
    }

    /// The step on show, and each later one.
    pub fn steps_to_end(&mut self, stride: Stride) -> Vec<Step> {
        let mut steps = vec![self.step(stride)];
        while !self.playback.is_finished() {
            self.playback.advance(1, stride);
            steps.push(self.step(stride));
        }
        steps
    }

    /// The step on show, and each earlier one.
    pub fn steps_to_start(&mut self, stride: Stride) -> Vec<Step> {
        let mut steps = vec![self.step(stride)];
        while !self.playback.is_at_start() {
            self.playback.advance(-1, stride);
            steps.push(self.step(stride));
        }
        steps
    }

    fn step(&self, stride: Stride) -> Step {
        let playback = &self.playback;
        let look = Look::new(self.game, self.grid);
        let buttons = 0..self.grid.area();
        let mut stack: Vec<usize> = playback.stack().map(|call| call.button).collect();
        stack.reverse();
        // As in the window, the sketch itself draws the past.
        let past = look.at(playback.past()).scope();
        let drawing = drawing(self.game, self.grid);
        drop(past);
        Step {
            story: playback.story(look, stride),
            trail: playback.trail(&self.code).ran,
            values: playback.values(&self.code),
            stack,
            counts: playback.counts(),
            ranks: buttons.clone().map(|button| playback.rank(button)).collect(),
            tiles: buttons.map(|button| playback.tile(look, button)).collect(),
            drawing,
        }
    }
}

pub fn drawing(game: &dyn Program, grid: Grid) -> Canvas {
    let mut canvas = Canvas::new(0..grid.rows as i32, 0..grid.cols as i32);
    game.paint(&mut canvas);
    canvas
}

/// Does `whole` hold all of `part`, in that order?
pub fn is_subsequence<T: PartialEq>(part: &[T], whole: &[T]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|wanted| rest.any(|found| found == wanted))
}
