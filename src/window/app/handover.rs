//! Under `cargo live`, hands the game and the view from one build of the sketch to the next.
//!
//! assets/live/frame.js puts the text together. Its lines are the constants, the switches that are
//! on, the view's numbers, `again` if the last move is to be made on show, the mines, and the
//! history. The numbers may end with `at` and the call that a failed check tried, or be only that.

use super::{Action, App, Effect, PACES};
use crate::platform::{IS_PAGE, Output, live_page};
use crate::play::{Aid, ENDLESS, History, Move, Play, Tally, Turn};
use crate::saves::read_history;
use crate::settings::{Layout, Plan};
use crate::sketch::connect::is_live;
use crate::sketch::{Look, Runner};

const OTHER_MINES: &str =
    "Your code now lays other mines. This game keeps its own: restart to see the new ones.";

/// A move may end in a crash, after which the game can tell nothing.
pub(super) fn before_move(play: &Play, game: Look, now: f64, new: Move) {
    if IS_PAGE && is_live() {
        let mut history = play.history().clone();
        history.add(Turn { made: new, is_players: true, items: Default::default() });
        live_page::report_move(&game_text(history, game, now));
    }
}

fn game_text(mut history: History, game: Look, now: f64) -> String {
    history.clock.set_running(false, now);
    format!("{}\n{history}", game.layout().code())
}

impl App {
    /// `camera` is what [`Effect::Camera`] takes.
    pub fn tell_live_page(&self, game: Look, camera: [u32; 3]) {
        if IS_PAGE && is_live() && live_page::report_view(&self.view_text(camera)) {
            let text = game_text(self.play().history().clone(), game, self.games.now());
            if self.stepper.playback().is_some() {
                live_page::hand_over_game_in_step_view(&text);
            } else {
                live_page::hand_over_game(&text);
            }
        }
    }

    fn constants_text(&self) -> String {
        let Plan { grid, mines, win_rule, .. } = self.constants;
        format!("{} {} {mines} {}", grid.rows, grid.cols, win_rule.name())
    }

    fn view_text(&self, [zoom, x, y]: [u32; 3]) -> String {
        let switches = Action::ALL.into_iter().filter(|&it| self.is_on(it) == Some(true));
        let switches: Vec<String> = switches.map(|it| format!("{it:?}")).collect();
        let [call, step] = self.stepper.place().unwrap_or_default();
        let numbers = format!("{} {} {call} {step} {zoom} {x} {y}", self.pace, self.cursor);
        let sought = self.stepper.playback().and_then(|it| it.sought());
        let sought = sought.map(|it| format!(" at {}", it.0)).unwrap_or_default();
        format!("{}\n{}\n{numbers}{sought}", self.constants_text(), switches.join("\t"))
    }

    fn is_on(&self, action: Action) -> Option<bool> {
        let has_hint = (action == Action::Hint).then(|| self.coach.hint().is_some());
        has_hint.or(self.action_state(action).is_on)
    }

    fn set_switches(&mut self, game: &mut Runner, names: &str) {
        for action in Action::ALL {
            let should_be_on = names.split('\t').any(|name| name == format!("{action:?}"));
            if self.is_on(action) == Some(!should_be_on) {
                self.choose(game, action.into());
            }
        }
    }

    /// What this build has to say at its start, such as of a misspelled function, stays.
    fn begin_again(&mut self, game: &mut Runner, history: History) {
        let notices = std::mem::take(&mut self.notices);
        self.begin(game, history);
        self.notices = notices;
    }

    /// Goes on from this text. Empty constants fit any sketch.
    pub fn take_over(&mut self, game: &mut Runner, text: &str) -> Option<()> {
        let lines: Vec<&str> = text.split('\n').collect();
        let [constants, switches, numbers, again, mines, history] = lines[..] else { return None };
        let mut history = read_history(history)?;
        // The step view must be on before the move that it is to show.
        self.set_switches(game, switches);
        if !["", &self.constants_text()].contains(&constants) {
            self.begin_again(game, History::new(self.constants.clone()));
            return None;
        }
        // Too few mines or too many are a fault, which the new code may have mended.
        let mines = Layout::from_code(history.plan.grid, mines).ok();
        let mines = mines.filter(|it| it.count() == history.plan.mines).filter(|mines| {
            Play::new(game, history.clone());
            game.look().layout() != *mines
        });
        history.dealt = mines.clone().or(history.dealt);
        if history.played() > 0 {
            (history.aid, history.tally) = (history.aid.or(Some(Aid::Live)), Tally::Ended);
        }
        let last = history.made().next_back().filter(|_| !again.is_empty());
        history.done -= usize::from(last.is_some());
        live_page::clear_printed();
        self.begin_again(game, history);
        last.map(|last| self.make(game, last));
        self.set_switches(game, switches);
        // Nothing has happened that is worth telling, or worth scrolling to.
        self.outputs.retain(|it| matches!(it, Output::Address(_)));
        self.effects.clear();
        if self.play().replay_was_endless() {
            self.warn(ENDLESS.into());
        } else if mines.is_some() {
            self.warn(OTHER_MINES.into());
        }
        let (numbers, sought) = numbers.split_once("at ").unwrap_or((numbers, ""));
        let is_reached = !sought.is_empty() && self.stepper.go_into(game.look(), sought);
        if is_reached && numbers.is_empty() {
            live_page::report_call_reached();
            self.follow_step(true);
        }
        let numbers: Vec<usize> = numbers.split(' ').flat_map(str::parse).collect();
        let [pace, cursor, call, step, zoom, x, y] = numbers[..] else { return None };
        (self.pace, self.cursor) = (pace.min(PACES.len() - 1), cursor);
        match is_reached {
            true => self.stepper.step(game.look(), step as isize),
            false => self.stepper.go_to(game.look(), [call, step]),
        }
        self.effects.push(Effect::Camera([zoom, x, y].map(|bits| bits as u32)));
        Some(())
    }
}
