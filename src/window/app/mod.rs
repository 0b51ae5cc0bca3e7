//! The state of the window around the game, and what the player's choices do to it. No pixels here.
//!
//! [`App`] holds the parts below. Each owns its state, and has its commands beside it.
//!
//! | Read | For |
//! |---|---|
//! | `action` | All that a control or a key can do. |
//! | `controls`, `commands` | When each can act, and what it does. |
//! | `games`, `tally` | The game on show, its clock, and its entry in the records. |
//! | `moves` | A press on the board. |
//! | `sketch_events` | What the sketch is told, and what it asks for. |
//! | `step_panes` | In the step view: scrolling, selecting, and jumping to a line or a call. |
//! | `game_changes` | From one game to another. |
//! | `coach` | Hints, auto-play and overlays. |
//! | `dialogs`, `form`, `game_list`, `share` | The dialog that is open. |
//! | `notices` | Problems that the player is told of. |
//! | `words` | All the sentences around the board. |
//! | `live_report`, `handover` | Under `cargo live`, from one build of the sketch to the next. |
//! | `inspecting` | Under `cargo live`, a check or a crash in place of the game. |
//! | `failed_check` | Under `cargo live`, a game that leads into a failed check's call. |
//!
//! | Word | Means |
//! |---|---|
//! | `game` | As an argument: the student's sketch, through its `Runner` or a `Look` at it. |
//! | on show | Of the one game that the window has on its board. |
//! | at rest | Paused, or behind a dialog. The clock stops, and a game under way is hidden. |
//! | behind | The step view shows an earlier moment than the game's real one. |
//! | round | 0 in a game that the player began, and one more after each `new_game`. |
//! | walk | Step through a hint's proof. |
//! | say, tell | Speak to a screen reader. `warn` and `refuse` also show the sentence. |
//! | follow | Bring one part up to date with a change in another. |

mod action;
mod coach;
mod commands;
mod controls;
mod dialogs;
mod form;
mod game_changes;
mod game_list;
mod games;
mod handover;
mod inspecting;
mod live_report;
mod moves;
mod notices;
mod share;
mod sketch_events;
mod step_panes;
mod tally;
pub mod words;

pub use action::{Action, Choice, GESTURES, ListChoice, ListTab, MENU};
pub use dialogs::{Dialogs, Page};
pub use form::Form;
pub use game_list::GameList;
pub use handover::Handover;
pub use moves::Press;
pub use step_panes::{PaneScroll, StepFocus, StepPane};

use super::theme::{THEMES, Theme};
use crate::debugger::Stepper;
use crate::grid::Grid;
use crate::platform::{Output, Storage, System};
use crate::play::Play;
use crate::settings::{Plan, Settings};
use crate::sketch::{Arrangement, Code, Runner};
use crate::solver::Chance;
use coach::Coach;
use games::Games;
use notices::{Notices, Trouble};
use std::rc::Rc;
use step_panes::StepPanes;

/// The most rows or columns that the form offers, unless a larger board has been played.
const FORM_SIDE: usize = 45;
/// Steps or hints a second.
const PACES: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 20.0, 60.0, 300.0];
const FIRST_PACE: usize = 2;

/// The flag with which cargo picks this example, after a space. Empty for `src/main.rs`.
fn example_flag(example: Option<&str>) -> String {
    example.map_or(String::new(), |name| format!(" --example {name}"))
}

fn no_code_text(example: Option<&str>) -> String {
    let flag = example_flag(example);
    format!("This page was built without its code. To show that, type: cargo web{flag} --source")
}

/// What the flags or the link ask of the window.
pub struct Launch {
    pub plan: Plan,
    /// What the constants ask for.
    pub constants: Plan,
    /// What was wrong with the link.
    pub notice: Option<String>,
    pub code: Code,
    /// The sketch's text names a color or a picture of its own.
    pub has_own_colors: bool,
}

/// What the window takes from the world outside.
pub struct Surroundings {
    pub storage: Result<Storage, String>,
    pub entropy: u64,
    pub today: fn() -> String,
    /// The page's address; `None` on a desktop.
    pub address: Option<String>,
    /// The id of the game that this tab had before a reload.
    pub tab_game: Option<u64>,
}

/// What last pointed at the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Mouse,
    Finger,
    /// Only a keyboard player sees the cursor.
    Keyboard,
}

/// What the app asks of the camera.
pub enum CameraRequest {
    /// Scroll to this button.
    Reveal(usize),
    /// Keep this button in view, should the screen turn.
    Anchor(usize),
    Zoom(f32),
    ResetZoom,
    /// Go back to the zoom and the scrolling that `Camera::bits` gave.
    Restore([u32; 3]),
}

pub struct App {
    games: Games,
    coach: Coach,
    stepper: Stepper,
    step_panes: StepPanes,
    dialogs: Dialogs,
    notices: Notices,

    /// The sketch's words for the status bar, from its latest `draw`.
    status_text: String,
    /// Its margins and moved buttons, from the same.
    arrangement: Rc<Arrangement>,
    has_second_passed_function: bool,
    has_own_colors: bool,
    /// Which of the package's examples the sketch is.
    example: Option<&'static str>,
    /// The new game that the sketch has asked for, until that is begun.
    new_game: Option<Settings>,
    /// Why a request of the sketch's was last refused.
    last_refusal: Option<String>,

    cursor: usize,
    device: Device,
    flag_mode: bool,
    /// An index into [`PACES`].
    pace: usize,
    /// The most rows and columns that the form takes.
    largest: Grid,

    constants: Plan,
    address: Option<String>,
    system: System,
    camera_requests: Vec<CameraRequest>,
    outputs: Vec<Output>,
}

impl App {
    pub fn new(game: &mut Runner, launch: Launch, surroundings: Surroundings) -> App {
        let Launch { plan, constants, notice, code, has_own_colors } = launch;
        let stepper = Stepper::new(code, &plan);
        let no_code = (plan.code && !stepper.has_code()).then(|| no_code_text(code.example()));
        let Grid { rows, cols } = constants.grid;
        let mut app = App {
            address: surroundings.address.clone(),
            games: Games::open(game, plan, surroundings),
            coach: Coach::default(),
            stepper,
            step_panes: StepPanes::default(),
            dialogs: Dialogs::default(),
            notices: Notices::default(),
            status_text: String::new(),
            arrangement: Rc::default(),
            has_second_passed_function: game.look().has_function("second_passed"),
            has_own_colors,
            example: code.example(),
            new_game: None,
            last_refusal: None,
            cursor: 0,
            device: Device::Mouse,
            flag_mode: false,
            pace: FIRST_PACE,
            largest: Grid { rows: FORM_SIDE.max(rows), cols: FORM_SIDE.max(cols) },
            constants,
            system: System::default(),
            camera_requests: Vec::new(),
            outputs: Vec::new(),
        };
        let notices = [notice, no_code, app.games.saves_mut().take_notice()];
        app.warn_at_start(notices.into_iter().flatten().collect());
        app
    }

    /// Not part of `new`, because it may record a first press for the step view, which knows cells
    /// by their addresses. Call it from the sketch's loop, where the game no longer moves.
    pub fn show_first_game(&mut self, game: &mut Runner) {
        self.show_game(game);
    }

    pub fn arrangement(&self) -> Rc<Arrangement> {
        Rc::clone(&self.arrangement)
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    /// How many flags the board on show has.
    pub fn flags(&self) -> usize {
        self.stepper.flags().unwrap_or(self.play().status().flags)
    }

    /// A button's odds. They are those of the real board, so an earlier step shows none.
    pub fn chance_on_show(&self, index: usize) -> Option<Chance> {
        if self.stepper.is_behind() { None } else { self.coach.chance(index) }
    }

    pub fn play(&self) -> &Play {
        self.games.play()
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    pub fn dialogs(&self) -> &Dialogs {
        &self.dialogs
    }

    /// For the focus and the scrolling, which concern no other part.
    pub fn dialogs_mut(&mut self) -> &mut Dialogs {
        &mut self.dialogs
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub fn set_device(&mut self, device: Device) {
        self.device = device;
    }

    pub fn is_in_flag_mode(&self) -> bool {
        self.flag_mode
    }

    pub fn system(&self) -> System {
        self.system
    }

    pub fn set_system(&mut self, system: System) {
        self.system = system;
    }

    /// The chosen one, or else the one that suits the system.
    pub fn theme(&self) -> &'static Theme {
        THEMES.iter().find(|theme| theme.name == self.theme_name()).unwrap_or(self.system_theme())
    }

    /// A sketch's own colors suit the theme that its maker saw, so everyone gets the same one.
    pub fn board_theme(&self) -> &'static Theme {
        let [classic, ..] = &THEMES;
        if self.has_own_colors { classic } else { self.theme() }
    }

    pub fn theme_name(&self) -> &str {
        self.games.saves().preferences().theme.as_deref().unwrap_or("System")
    }

    fn system_theme(&self) -> &'static Theme {
        let [classic, dark, high_contrast] = &THEMES;
        match self.system {
            System { wants_contrast: true, .. } => high_contrast,
            System { is_dark: true, .. } => dark,
            _ => classic,
        }
    }

    pub fn pace(&self) -> f64 {
        PACES[self.pace]
    }

    /// When a step or a hint that is shown now gives way to the next.
    fn next_step_time(&self) -> f64 {
        self.games.now() + 1.0 / self.pace()
    }

    pub fn take_camera_requests(&mut self) -> Vec<CameraRequest> {
        std::mem::take(&mut self.camera_requests)
    }

    /// For the platform to carry out.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn output(&mut self, output: Output) {
        self.outputs.push(output);
    }

    /// To a screen reader.
    pub fn say(&mut self, text: String) {
        self.output(Output::Say(text));
    }

    pub fn status_text(&self) -> &str {
        &self.status_text
    }

    /// Nobody may think about the board while its clock is stopped.
    pub fn hides_board(&self) -> bool {
        self.play().is_under_way() && self.is_at_rest()
    }

    fn is_at_rest(&self) -> bool {
        self.games.is_paused() || self.dialogs.is_open()
    }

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
