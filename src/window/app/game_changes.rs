//! Puts another game on show: a new one, a saved one, a file's, or another window's newer copy.

use super::games::{CODE_CHANGED, Elsewhere};
use super::inspecting::ONLY_A_RECORD;
use super::share::MAX_SHARED;
use super::state::{App, CameraRequest, FIRST_PACE};
use super::words;
use crate::platform::{Output, page};
use crate::play::{History, Move, Timing};
use crate::settings::{BoardFile, Contents, Lesson, Plan, Settings};
use crate::settings::{quoted, read_board, short_query};
use crate::sketch::Runner;

const PLAYED_ON: &str = "This game went on in another window, and this window has caught up.";
const ENDED: &str = "This game has ended in another window. You can play on, for no record.";
const LEFT: &str = "Another window has ended this game, or gone on from it. You can play on.";

impl App {
    /// Not part of `new`, because it may record a first press for the step view, which knows cells
    /// by their addresses. Call it from the sketch's loop, where the game no longer moves.
    pub fn show_first_game(&mut self, game: &mut Runner) {
        let was_paused = self.games.is_paused();
        self.show_game(game);
        self.games.set_paused(was_paused);
    }

    /// The same kind of game with a fresh seed, and with help. A given layout stays as it is, and a
    /// lesson stays one for as long as its step view is on.
    pub(super) fn next_plan(&mut self) -> Plan {
        let seed = self.games.random_seed();
        let plan = self.play().plan();
        let layout = plan.given_layout().cloned();
        let start = if layout.is_some() { plan.start } else { None };
        let step = plan.step && self.stepper.is_on();
        let code = step && self.stepper.code().is_some();
        Plan { seed, layout, start, round: 0, no_help: false, step, code, ..plan.clone() }
    }

    /// A race stays on the class's board. New mines would be a first try again.
    pub(super) fn restart(&mut self, game: &mut Runner) {
        let old = self.play().plan().clone();
        let plan = if old.is_class_race() {
            old
        } else {
            Plan { round: old.round, no_help: old.no_help, ..self.next_plan() }
        };
        self.begin(game, History::new(plan));
    }

    pub fn restart_keeps_mines(&self) -> bool {
        let plan = self.play().plan();
        plan.is_class_race() || plan.given_layout().is_some()
    }

    /// The game that was on show stays saved.
    pub(super) fn begin(&mut self, game: &mut Runner, history: History) {
        if history.plan.grid != self.play().grid() {
            self.cursor = 0;
        }
        // The pace that suited one board's cascade would give away another's.
        if history.plan.layout != self.play().plan().layout {
            self.pace = FIRST_PACE;
        }
        self.games.begin(game, history);
        self.after_game_change(game);
    }

    /// The sketch ends this game, and asks for another.
    pub(super) fn begin_successor(&mut self, game: &mut Runner, settings: &Settings) {
        self.games.end();
        let seed = self.games.random_seed();
        self.begin(game, self.play().successor(game.look(), settings, seed));
    }

    pub(super) fn begin_lesson(&mut self, game: &mut Runner, lesson: Lesson) {
        match lesson.layout() {
            Ok(layout) => {
                self.stepper.set_on(true);
                self.pace = FIRST_PACE;
                let plan = self.next_plan().with_layout(layout);
                self.begin(game, History::new(Plan { start: None, step: true, ..plan }));
            }
            Err(why) => {
                self.dialogs.close();
                self.warn(format!("Cannot read {why}."));
            }
        }
    }

    pub fn play_file(&mut self, game: &mut Runner, name: &str, file: Result<Contents, String>) {
        if self.stepper.is_inspecting() {
            return self.refuse(ONLY_A_RECORD);
        }
        match file.and_then(|file| read_board(&file)) {
            Ok(BoardFile { layout, start }) => {
                let plan = Plan { start, ..self.next_plan().with_layout(layout) };
                let is_own_size =
                    plan.grid == self.constants.grid && plan.mines == self.constants.mines;
                if is_own_size || page::offers_size(plan.grid, plan.mines) {
                    self.begin(game, History::new(plan));
                } else {
                    self.warn(format!("This game does not have the size of {}.", quoted(name)));
                }
            }
            Err(why) => self.warn(format!("Cannot read {}: {why}.", quoted(name))),
        }
    }

    pub(super) fn resume(&mut self, game: &mut Runner, id: u64) {
        self.dialogs.close();
        self.games.save();
        self.games.saves_mut().refresh();
        let Some(saved) = self.games.saves().others().find(|saved| saved.id == id).cloned() else {
            return self.warn("That game is no longer among the unfinished ones.".into());
        };
        if self.games.go_on_with(game, saved) {
            self.after_game_change(game);
        } else {
            self.stepper.forget();
            self.reset_step_panes();
            self.warn(CODE_CHANGED.into());
        }
    }

    /// Before the player acts: another window may have played on. Returns whether it has, in which
    /// case the player has aimed at a game that is no more.
    pub fn catch_up(&mut self, game: &mut Runner) -> bool {
        let Some(elsewhere) = self.games.catch_up(game) else { return false };
        self.coach.stop_auto_play();
        self.show_game(game);
        self.refuse(match elsewhere {
            Elsewhere::PlayedOn => PLAYED_ON,
            Elsewhere::PlayedOnWithOtherCode => CODE_CHANGED,
            Elsewhere::Ended if self.games.has_own_rules() => LEFT,
            Elsewhere::Ended => ENDED,
        });
        true
    }

    fn after_game_change(&mut self, game: &mut Runner) {
        self.dialogs.close();
        self.notices.clear_warnings();
        self.last_refusal = None;
        self.coach.stop_auto_play();
        self.flag_mode = false;
        // The address does not follow the games that the sketch begins.
        if self.play().plan().round == 0 {
            let query = short_query(self.play().plan(), &self.constants);
            let query = if query.len() <= MAX_SHARED { query } else { String::new() };
            self.output(Output::Address(query));
        }
        self.output(Output::FocusBoard);
        self.show_game(game);
    }

    /// Brings all else in line with a game that has just come on show, and makes its first press.
    pub(super) fn show_game(&mut self, game: &mut Runner) {
        self.games.follow_board(game, None, Timing::NoRecord);
        let Plan { grid, mines, start, .. } = *self.play().plan();
        self.largest.rows = self.largest.rows.max(grid.rows);
        self.largest.cols = self.largest.cols.max(grid.cols);
        self.coach.follow_lesson(self.games.play().plan().is_on_lesson_board());
        self.say(words::size_text(grid, mines) + ".");
        if self.play().plan().no_help {
            self.coach.hide_help();
            self.stepper.set_on(false);
            self.say("No help.".into());
        }
        self.forget_board();

        let latest_press = self.play().history().moves_made().rev().find_map(Move::index);
        if let Some(index) = latest_press.or(start) {
            self.cursor = index;
            self.camera_requests.push(CameraRequest::Reveal(index));
        } else if self.cursor >= grid.area() {
            self.cursor = 0;
        }

        if let Some(start) = start
            && self.play().history().turns.is_empty()
        {
            let result = self.games.make_first_press(game, start, self.stepper.is_on());
            self.follow_move(game.look(), Move::Open(start), 0, result);
        }
        self.games.save_new_race();
        if let Some(warning) = words::no_room_text(self) {
            self.say(warning);
        }
        self.grant_requests(game);
    }
}
