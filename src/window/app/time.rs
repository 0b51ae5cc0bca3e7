//! What happens without any input, as time passes.

use super::notices::Trouble;
use super::state::App;
use crate::sketch::Runner;

impl App {
    /// For when the window goes out of sight. The step view does not pause, so that a teacher who
    /// turns to the code or to the slides comes back to the same step.
    pub fn pause(&mut self) {
        // The page may be closing, and then could not report damaged saves. So do not look now.
        self.games.postpone_refresh();
        if !self.stepper.is_on() {
            self.games.set_paused(true);
        }
    }

    /// Does what is due by now, without any input.
    pub fn tick(&mut self, game: &mut Runner) {
        if !self.is_at_rest() {
            self.advance_steps(game.look());
            self.advance_auto_play(game);
        }
        self.coach.work_out_odds(self.games.play(), game.look());
        let stops_clock = self.is_at_rest() || self.stepper.is_inspecting();
        if let Some(sentence) = self.games.tick(stops_clock) {
            self.warn(sentence);
        }
        let saves = self.games.saves();
        let failure = if saves.is_lesson() { None } else { saves.failure() };
        let sentence =
            failure.map(|why| format!("Nothing can be saved ({why}), but you can play on."));
        self.update_trouble(Trouble::Saving, sentence);
    }

    /// When the picture next changes by itself.
    pub fn next_change(&self) -> Option<f64> {
        if self.new_game.is_some() || self.is_second_due() {
            return Some(self.games.now());
        }
        let motion = if self.is_at_rest() {
            None
        } else if self.stepper.is_behind() {
            self.stepper.next_step()
        } else {
            self.coach.next_move()
        };
        [self.games.next_change(), motion].into_iter().flatten().reduce(f64::min)
    }
}
