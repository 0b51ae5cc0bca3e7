//! Hints, auto-play and the odds overlay.

use super::App;
use crate::progress::{self, Aid, Kind, Move};
use crate::sketch::{Sketch, Tile};
use crate::solver::Verdict;

impl App {
    pub(super) fn show_hint(&mut self, game: &mut dyn Sketch) {
        self.set_paused(false);
        if let Some(lesson) = &mut self.lesson {
            lesson.finish();
        }
        let hint = match self.missed_move() {
            Some(missed) => Ok(missed.clone()),
            None => {
                self.mark_aided(Aid::Hint);
                progress::hint(&self.play, game)
            }
        };
        if let Ok(hint) = &hint {
            self.cursor = hint.index;
            self.camera.reveal(hint.index);
        }
        self.hint = Some(hint);
        self.say(self.hint_text(game).unwrap_or_default());
    }

    pub(super) fn toggle_auto_play(&mut self, game: &mut dyn Sketch) {
        if self.auto_play.take().is_none() {
            self.show_hint(game);
            self.auto_play = Some(self.next_beat());
        }
    }

    /// Takes the hint on show, and shows the next one.
    pub(super) fn advance_auto_play(&mut self, game: &mut dyn Sketch) {
        if self.auto_play.is_none_or(|due| due > self.now) || self.playback().is_some() {
            return;
        }
        self.auto_play = None;
        let goes_on = match &self.hint {
            Some(Ok(hint)) => {
                // A flag that is in the way comes off first.
                let (index, is_mine) = (hint.index, hint.verdict == Verdict::Mine);
                if !is_mine && game.tile(self.play.grid(), index) == Tile::Flag {
                    self.make(game, Move { kind: Kind::Flag, index });
                }
                self.make(game, Move { kind: if is_mine { Kind::Flag } else { Kind::Open }, index })
            }
            Some(Err(_)) => false,
            None => true,
        };
        if goes_on && !self.play.is_over() {
            self.auto_play = Some(self.next_beat());
            if self.playback().is_none() {
                self.show_hint(game);
            }
        }
    }

    pub(super) fn refresh_odds(&mut self, game: &dyn Sketch) {
        if !self.shows_odds || !self.play.has_mines() || self.play.is_over() {
            self.odds = None;
        } else if self.odds.is_none() {
            self.odds = Some(progress::odds(&self.play, game));
        }
    }
}
