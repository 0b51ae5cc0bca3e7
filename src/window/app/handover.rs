//! Under `cargo live`, hands the game and the view from one build of the sketch to the next.
//!
//! The old build reports its view and its game, and src/tools/student/live/panel/frame.js joins
//! them into seven lines. The new build reads those as a [`Handover`], and goes on from it.
//!
//! | Line | Holds |
//! |---|---|
//! | 1 | Which sketch it is, and its constants. |
//! | 2 | The switches that are on. |
//! | 3 | The view's numbers. |
//! | 4 | `again`, if the last move is to be made again, for the step view to record. |
//! | 5 | The mines. |
//! | 6 | The history. |
//! | 7 | The milliseconds on the clock in the last frame, if that came after the history. |

use super::action::Action;
use super::live_report::game_text;
use super::state::{App, CameraRequest, PACES};
use crate::debugger::Bookmark;
use crate::platform::{IS_PAGE, Output, live_page};
use crate::play::{Aid, Clock, ENDLESS_RECURSION, History, Play, Tally};
use crate::saves::read_history;
use crate::settings::{Layout, Plan};
use crate::sketch::connect::is_live;
use crate::sketch::{Code, Look, Runner};

const OTHER_MINES: &str =
    "Your code now lays other mines. This game keeps its own: restart to see the new ones.";

/// What a new build goes on from.
pub struct Handover {
    /// The first line, as the old build wrote it.
    constants: String,
    switches: Vec<Action>,
    view: ViewPosition,
    repeats_last_move: bool,
    mines: Option<Layout>,
    history: History,
}

/// Where the player was looking.
struct ViewPosition {
    pace: usize,
    cursor: usize,
    bookmark: Bookmark,
    /// What [`CameraRequest::Restore`] takes.
    camera: [u32; 3],
}

impl Handover {
    /// What the page has for a build with these constants. `None` if nothing was handed over.
    pub fn inherit(code: &Code, constants: &Plan) -> Option<Handover> {
        Handover::read(&live_page::inherited_game(&constants_text(code, constants)))
    }

    pub fn read(text: &str) -> Option<Handover> {
        let lines: Vec<&str> = text.split('\n').collect();
        let [constants, switches, view, again, mines, history, millis] = lines[..] else {
            return None;
        };
        let mut history = read_history(history)?;
        history.clock.catch_up(Clock::stopped_at(millis.parse().ok()?), 0.0);
        let is_on = |&action: &Action| switches.split('\t').any(|name| name == switch_name(action));
        Some(Handover {
            constants: constants.into(),
            switches: Action::ALL.into_iter().filter(is_on).collect(),
            view: ViewPosition::read(view)?,
            repeats_last_move: !again.is_empty(),
            mines: Layout::from_code(history.plan.grid, mines).ok(),
            history,
        })
    }
}

impl ViewPosition {
    fn read(text: &str) -> Option<ViewPosition> {
        let numbers: Vec<u32> = text.split(' ').flat_map(str::parse).collect();
        let [pace, cursor, calls, steps, zoom, x, y] = numbers[..] else { return None };
        Some(ViewPosition {
            pace: pace as usize,
            cursor: cursor as usize,
            bookmark: Bookmark { calls: calls as usize, steps: steps as usize },
            camera: [zoom, x, y],
        })
    }
}

fn constants_text(code: &Code, constants: &Plan) -> String {
    let Plan { grid, mines, win_rule, .. } = constants;
    let Code { package, path, .. } = code;
    format!("{package} {path} {} {} {mines} {}", grid.rows, grid.cols, win_rule.name())
}

fn switch_name(action: Action) -> String {
    format!("{action:?}")
}

/// The old build's part.
impl App {
    /// `camera` is what [`CameraRequest::Restore`] takes.
    pub fn tell_live_page(&self, game: Look, camera: [u32; 3]) {
        if !IS_PAGE || !is_live() || self.stepper.is_inspecting() {
            return;
        }
        let millis = self.play().history().clock.millis(self.games.now());
        if live_page::report_view(&self.game_stamp(), millis, &self.view_text(camera)) {
            let text = game_text(self.play().history().clone(), game, self.games.now());
            if self.stepper.playback().is_some() {
                live_page::hand_over_game_in_step_view(&text);
            } else {
                live_page::hand_over_game(&text);
            }
        }
    }

    /// It changes whenever the game does, and is much quicker to make than the game's text.
    fn game_stamp(&self) -> String {
        let History { plan, turns, done, .. } = self.play().history();
        let has_playback = self.stepper.playback().is_some();
        let board = self.games.fingerprint();
        format!("{} {} {done} {board} {has_playback}", plan.seed.number(), turns.len())
    }

    fn view_text(&self, [zoom, x, y]: [u32; 3]) -> String {
        let switches = Action::ALL.into_iter().filter(|&action| self.is_on(action) == Some(true));
        let switches: Vec<String> = switches.map(switch_name).collect();
        let Bookmark { calls, steps } = self.stepper.bookmark().unwrap_or_default();
        let view = format!("{} {} {calls} {steps} {zoom} {x} {y}", self.pace, self.cursor);
        format!(
            "{}\n{}\n{view}",
            constants_text(self.stepper.sketch(), &self.constants),
            switches.join("\t")
        )
    }

    /// `None` for an action that is no switch. A hint on show counts as one that is on.
    fn is_on(&self, action: Action) -> Option<bool> {
        if action == Action::Hint {
            Some(self.coach.hint().is_some())
        } else {
            self.action_state(action).is_on
        }
    }
}

/// The new build's part.
impl App {
    pub fn take_over(&mut self, game: &mut Runner, handover: Handover) {
        // The step view must be on before the move that it is to show.
        self.set_switches(game, &handover.switches);
        if handover.constants != constants_text(self.stepper.sketch(), &self.constants) {
            return self.begin_keeping_notices(game, History::new(self.constants.clone()));
        }
        let old_mines = mines_to_keep(game, &handover);
        let has_other_mines = old_mines.is_some();
        let mut history = handover.history;
        if has_other_mines {
            history.dealt = old_mines;
        }
        self.replay_inherited(game, history, handover.repeats_last_move);
        self.set_switches(game, &handover.switches);

        // Nothing has happened that is worth telling, or worth scrolling to.
        self.outputs.retain(|output| matches!(output, Output::Address(_)));
        self.camera_requests.clear();
        if self.play().replay_was_endless() {
            self.warn(ENDLESS_RECURSION.into());
        } else if has_other_mines {
            self.warn(OTHER_MINES.into());
        }
        self.restore_view(game.look(), handover.view);
    }

    fn set_switches(&mut self, game: &mut Runner, switches: &[Action]) {
        for action in Action::ALL {
            if self.is_on(action).is_some_and(|is_on| is_on != switches.contains(&action)) {
                self.choose(game, action.into());
            }
        }
    }

    /// Keeps this build's notices, such as one about a misspelled function.
    fn begin_keeping_notices(&mut self, game: &mut Runner, history: History) {
        let notices = std::mem::take(&mut self.notices);
        self.begin(game, history);
        self.notices = notices;
    }

    fn replay_inherited(
        &mut self,
        game: &mut Runner,
        mut history: History,
        repeats_last_move: bool,
    ) {
        // A game that two builds have played is not counted, and sets no record.
        if history.move_count() > 0 {
            history.aid.get_or_insert(Aid::Live);
            history.tally = Tally::Ended;
        }
        let last_move = if repeats_last_move { history.moves_made().next_back() } else { None };
        if last_move.is_some() {
            history.done -= 1;
        }
        live_page::clear_printed();
        self.begin_keeping_notices(game, history);
        self.games.adopt_saved_copy(game.look());
        if let Some(last_move) = last_move {
            self.make_move(game, last_move);
        }
    }

    fn restore_view(&mut self, game: Look, view: ViewPosition) {
        self.pace = view.pace.min(PACES.len() - 1);
        self.cursor = view.cursor;
        self.stepper.go_to(game, view.bookmark);
        self.camera_requests.push(CameraRequest::Restore(view.camera));
    }
}

/// The old build's mines, if this build would lay others.
fn mines_to_keep(game: &mut Runner, handover: &Handover) -> Option<Layout> {
    let mines = handover.mines.as_ref()?;
    // No build lays these, and one with a faulty `setup` may have reported others.
    if handover.history.dealt.is_some() || handover.history.plan.layout.is_some() {
        return None;
    }
    // Too few mines or too many are a fault, which the new code may have mended.
    if mines.count() != handover.history.plan.mines {
        return None;
    }
    // Replays the moves, to see which mines this build lays.
    Play::new(game, handover.history.clone());
    if game.look().layout() == *mines { None } else { Some(mines.clone()) }
}
