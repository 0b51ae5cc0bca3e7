//! The state of the window around the game, and what each action does to it. No pixels here.

mod action;
mod coaching;
mod commands;
mod dialog;
mod form;
mod games;
mod lesson;
mod words;

pub use action::{Action, FormAction, GESTURES, MENU};
pub use dialog::{Dialog, Page};
pub use form::{FIELDS, Form};
pub use lesson::Lesson;
pub use words::clock_text;

use super::camera::Camera;
use super::theme::{THEMES, Theme};
use crate::grid::Grid;
use crate::platform::Output;
use crate::progress::{History, Play, Review, Score, Store};
use crate::settings::Plan;
use crate::sketch::Sketch;
use crate::solver::{Hint, Odds};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The most that the form offers, unless a larger board has been played.
const FORM_SIDE: usize = 45;
/// Steps or hints a second.
const SPEEDS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 20.0, 60.0, 300.0];

/// What the window takes from the world outside.
pub struct Surroundings {
    pub store: Store,
    pub entropy: u64,
    /// The page's address; `None` on a desktop.
    pub address: Option<String>,
}

/// What is told about a game that has ended.
pub struct Ending {
    pub score: Score,
    /// The time to beat, in milliseconds, as it was before this game.
    pub best: Option<u64>,
    pub review: Option<Review>,
}

pub struct App {
    pub play: Play,
    pub store: Store,
    /// An unfinished game that Resume brings back.
    pub offer: Option<History>,
    pub ending: Option<Ending>,
    pub paused: bool,
    /// In seconds.
    pub now: f64,

    pub camera: Camera,
    pub cursor: usize,
    /// Only a keyboard player sees the cursor.
    pub shows_cursor: bool,
    pub flag_mode: bool,
    pub dialog: Option<Dialog>,
    /// A problem, shown above the board until it is dismissed.
    pub notice: Option<String>,

    /// For each of these, an error is a sentence that says why there is none.
    pub hint: Option<Result<Hint, String>>,
    pub odds: Option<Result<Odds, String>>,
    /// When auto-play makes its next move.
    pub auto_play: Option<f64>,
    pub lesson: Option<Lesson>,
    pub shows_odds: bool,
    pub peeks: bool,
    pub shows_neighbors: bool,
    speed: usize,

    /// For the platform to carry out.
    pub outputs: Vec<Output>,
    largest: Grid,
    seeds: Xoshiro256PlusPlus,
    address: Option<String>,
    /// The clock's reading when this game was last saved; `None` until the player has moved.
    saved_at: Option<f64>,
    unsaved: bool,
}

impl App {
    pub fn new(game: &mut dyn Sketch, plan: Plan, surroundings: Surroundings) -> App {
        let Surroundings { store, entropy, address } = surroundings;
        let mut app = App {
            offer: store.saved.game.clone(),
            store,
            ending: None,
            paused: false,
            now: 0.0,
            camera: Camera::new(plan.grid),
            cursor: 0,
            shows_cursor: false,
            flag_mode: false,
            dialog: None,
            notice: None,
            hint: None,
            odds: None,
            auto_play: None,
            lesson: plan.step.then(Lesson::default),
            shows_odds: false,
            peeks: false,
            shows_neighbors: false,
            speed: 2,
            outputs: Vec::new(),
            largest: Grid { rows: FORM_SIDE, cols: FORM_SIDE },
            seeds: Xoshiro256PlusPlus::seed_from_u64(entropy),
            address,
            saved_at: None,
            unsaved: false,
            play: Play::new(game, plan),
        };
        app.open_game(game);
        app
    }

    pub fn theme(&self) -> &'static Theme {
        &THEMES[self.theme_number()]
    }

    fn theme_number(&self) -> usize {
        let chosen = self.store.saved.theme.as_deref();
        THEMES.iter().position(|theme| Some(theme.name) == chosen).unwrap_or(0)
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// When a step or a hint that is shown now gives way to the next.
    fn next_beat(&self) -> f64 {
        self.now + 1.0 / self.speed()
    }

    pub fn seconds(&self) -> f64 {
        self.play.history.clock.seconds(self.now)
    }

    pub fn say(&mut self, text: String) {
        self.outputs.push(Output::Say(text));
    }

    pub fn warn(&mut self, sentence: String) {
        self.say(sentence.clone());
        self.notice = Some(sentence);
    }

    /// Does what is due by now, without any input.
    pub fn tick(&mut self, game: &mut dyn Sketch) {
        if !self.paused && self.dialog.is_none() {
            self.advance_lesson(game);
            self.advance_auto_play(game);
        }
        self.refresh_odds(game);
        self.save();
        if let Some(sentence) = self.store.take_notice() {
            // It must not push a bad link's sentence off the screen.
            let earlier = self.notice.take().map_or(String::new(), |earlier| earlier + "\n");
            self.warn(earlier + &sentence);
        }
    }

    /// When the picture next changes by itself.
    pub fn next_change(&self) -> Option<f64> {
        let running = self.play.history.clock.is_running();
        let tick = running.then(|| self.now + 1.0 - self.seconds().fract());
        let step = self.lesson.as_ref().and_then(|lesson| lesson.next_step);
        let motion = if self.playback().is_some() { step } else { self.auto_play };
        let motion = motion.filter(|_| !self.paused && self.dialog.is_none());
        tick.into_iter().chain(motion).reduce(f64::min)
    }
}
