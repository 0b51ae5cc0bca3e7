//! The step-through view: the latest press, and how it is being played back.

use super::App;
use crate::grid::Grid;
use crate::progress::Playback;
use crate::sketch::{Sketch, Tile, Trace};

#[derive(Default)]
pub struct Lesson {
    pub playback: Option<Playback>,
    /// The calls and the deepest depth of the whole press.
    pub totals: Option<(usize, usize)>,
    /// When the next step is shown; `None` while stepping by hand.
    pub next_step: Option<f64>,
}

impl Lesson {
    pub fn new(grid: Grid, before: Vec<Tile>, trace: &Trace, first_step: f64) -> Lesson {
        let playback = Playback::new(grid, before, trace);
        Lesson { playback, totals: Some((trace.calls, trace.deepest)), next_step: Some(first_step) }
    }

    pub fn finish(&mut self) {
        self.playback.iter_mut().for_each(|playback| playback.advance(isize::MAX));
    }

    /// The board has changed, so the record no longer fits it. The totals stay on show.
    pub fn end(&mut self) {
        self.playback = None;
    }
}

impl App {
    /// The playback, while the board on show is behind the real one.
    pub fn playback(&self) -> Option<&Playback> {
        self.lesson.as_ref()?.playback.as_ref().filter(|playback| !playback.is_finished())
    }

    pub fn is_stepping_by_itself(&self) -> bool {
        self.playback().is_some() && self.lesson.as_ref().is_some_and(|it| it.next_step.is_some())
    }

    pub(super) fn step_by(&mut self, game: &dyn Sketch, steps: isize) {
        self.move_playback(steps, None);
        self.say(self.step_text(game));
    }

    pub(super) fn toggle_steps(&mut self) {
        let next_step = (!self.is_stepping_by_itself()).then(|| self.next_beat());
        let is_finished = self.playback().is_none();
        self.move_playback(if is_finished { isize::MIN } else { 0 }, next_step);
    }

    pub(super) fn advance_lesson(&mut self, game: &dyn Sketch) {
        let due = self.lesson.as_ref().and_then(|lesson| lesson.next_step);
        if let Some(due) = due.filter(|&due| due <= self.now && self.playback().is_some()) {
            // Fast speeds take several steps a frame, but a long wait is not made up for.
            let late = (self.now - due).min(0.1);
            let steps = (late * self.speed()).floor() + 1.0;
            self.move_playback(steps as isize, Some(self.now - late + steps / self.speed()));
            if self.playback().is_none() {
                self.say(self.step_text(game));
            }
        }
    }

    fn move_playback(&mut self, steps: isize, next_step: Option<f64>) {
        let Some(Lesson { playback: Some(playback), next_step: due, .. }) = &mut self.lesson else {
            return;
        };
        playback.advance(steps);
        (*due, self.hint) = (next_step, None);
        if let Some(current) = playback.stack().next() {
            self.camera.reveal(current);
        }
    }
}
