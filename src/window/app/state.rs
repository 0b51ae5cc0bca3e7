//! [`App`] and its parts, and what can be asked of it.

use super::coach::Coach;
use super::dialogs::Dialogs;
use super::games::{Games, Surroundings};
use super::notices::{Notices, Trouble};
use super::step_panes::StepPanes;
use crate::debugger::Stepper;
use crate::grid::Grid;
use crate::platform::{Output, System};
use crate::play::Play;
use crate::settings::{Plan, Settings};
use crate::sketch::{Arrangement, Code, Runner, State};
use crate::solver::Chance;
use crate::window::theme::{THEMES, Theme};
use std::rc::Rc;

/// The most rows or columns that the form offers, unless a larger board has been played.
const FORM_SIDE: usize = 45;
/// Steps or hints a second.
pub(super) const PACES: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 20.0, 60.0, 300.0];
pub(super) const FIRST_PACE: usize = 2;

/// The flag with which cargo picks this example, after a space. Empty for `src/main.rs`.
pub(super) fn example_flag(example: Option<&str>) -> String {
    example.map_or(String::new(), |name| format!(" --example {name}"))
}

pub(super) fn no_code_text(example: Option<&str>) -> String {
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

/// What last pointed at the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Mouse,
    Finger,
    /// Only a keyboard player sees the cursor.
    Keyboard,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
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
    pub(super) games: Games,
    pub(super) coach: Coach,
    pub(super) stepper: Stepper,
    pub(super) step_panes: StepPanes,
    pub(super) dialogs: Dialogs,
    pub(super) notices: Notices,

    /// The sketch's words for the status bar, from its latest `draw`.
    pub(super) status_text: String,
    /// Its margins and moved buttons, from the same.
    pub(super) arrangement: Rc<Arrangement>,
    pub(super) has_second_passed_function: bool,
    pub(super) has_own_colors: bool,
    /// Which of the package's examples the sketch is.
    pub(super) example: Option<&'static str>,
    /// The new game that the sketch has asked for, until that is begun.
    pub(super) new_game: Option<Settings>,
    /// Why a request of the sketch's was last refused.
    pub(super) last_refusal: Option<String>,

    pub(super) cursor: usize,
    pub(super) device: Device,
    pub(super) flag_mode: bool,
    /// How Share's switch was left.
    pub(super) shares_no_help: bool,
    /// An index into [`PACES`].
    pub(super) pace: usize,
    /// The most rows and columns that the form takes.
    pub(super) largest: Grid,

    pub(super) constants: Plan,
    pub(super) address: Option<String>,
    pub(super) system: System,
    pub(super) camera_requests: Vec<CameraRequest>,
    pub(super) outputs: Vec<Output>,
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
            shares_no_help: false,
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

    pub fn step_panes(&self) -> StepPanes {
        self.step_panes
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
        if system.is_touch_screen != self.system.is_touch_screen {
            self.device = if system.is_touch_screen { Device::Finger } else { Device::Mouse };
        }
        self.system = system;
    }

    /// A phone or a tablet has none, unless one of its keys has just been pressed.
    pub fn has_keys(&self) -> bool {
        !self.system.is_touch_screen || self.device == Device::Keyboard
    }

    /// How the game has ended. An earlier step does not give that away.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.play().status().state {
            _ if self.stepper.is_behind() => None,
            State::Won(_) => Some(Outcome::Won),
            State::Lost(_) => Some(Outcome::Lost),
            State::Playing => None,
        }
    }

    /// The player has made no move on this board, though a link may have made the first press.
    pub fn awaits_first_move(&self) -> bool {
        // A race is saved from its start.
        let is_new_race = self.play().plan().no_help && self.play().history().is_at_start();
        (self.games.saves().is_untouched() || is_new_race)
            && !self.stepper.is_on()
            && !self.play().is_over()
            && !self.games.is_paused()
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

    pub(super) fn system_theme(&self) -> &'static Theme {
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
    pub(super) fn next_step_time(&self) -> f64 {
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

    pub(super) fn is_at_rest(&self) -> bool {
        self.games.is_paused() || self.dialogs.is_open()
    }
}

/// Problems are both shown and spoken.
impl App {
    fn warn_at_start(&mut self, sentences: Vec<String>) {
        self.notices.set_at_start(&sentences);
        for sentence in sentences {
            self.say(sentence);
        }
    }

    pub(super) fn warn(&mut self, sentence: String) {
        self.say(sentence.clone());
        self.notices.set_latest(sentence);
    }

    pub(super) fn refuse(&mut self, sentence: &str) {
        self.say(sentence.into());
        self.notices.set_refusal(sentence);
    }

    /// `sentence` is `None` while all is well.
    pub(super) fn update_trouble(&mut self, trouble: Trouble, sentence: Option<String>) {
        if let Some(new) = self.notices.update_trouble(trouble, sentence) {
            self.say(new);
        }
    }
}
