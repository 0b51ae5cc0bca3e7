//! [`Play`], which sends moves to the sketch and keeps their history.

use super::history::{Aid, History, Move, Tally, Turn};
use super::no_guess;
use super::tries::{Try, board_keys};
use crate::advice::Advisor;
use crate::grid::Grid;
use crate::settings::{Plan, Seed, Settings, WinRule};
use crate::sketch::runner::{Items, RandomStream, SketchMessage, Trace, without_side_effects};
use crate::sketch::{Look, Runner, State, Status, Tile};

pub(crate) const ENDLESS_RECURSION: &str = "mouse_pressed kept calling itself, and was stopped. \
    Does it open its button first, and return at once on one that is open or flagged?";
const SAME_MINES_DO_NOT_FIT: &str = "new_game got same_mines, but not this game's rows, columns \
    and mines. Write: Settings { same_mines: true, ..self.settings }";
/// More new games in a row than this, with no move between, would go on for ever.
const MAX_NEW_GAMES_IN_A_ROW: usize = 20;

/// What came of a move.
pub(crate) struct MoveResult {
    pub trace: Trace,
    /// It did something, and is in the history.
    pub is_turn: bool,
    /// The board before it, if it was recorded.
    pub before: Option<Vec<Tile>>,
}

pub(crate) struct Play {
    history: History,
    /// As the sketch gave it after the latest move.
    status: Status,
    /// The sketch knows nothing of question marks: they change no rule.
    questions: Vec<usize>,
    /// The latest move was a flag that the sketch refused.
    is_out_of_flags: bool,
    /// How many mines lack a flag, once nothing else is covered.
    mines_left_to_flag: usize,
    /// When the moves were last made again, the recursion of one had to be stopped.
    replay_was_endless: bool,
    board_stream: RandomStream,
    event_stream: RandomStream,
    advisor: Advisor,
    /// Empty until they are asked for with the mines laid. Finding them takes a look at each button.
    board_keys: Vec<u64>,
}

impl Play {
    /// The caller makes the plan's first press.
    pub fn new(game: &mut Runner, history: History) -> Play {
        if !history.turns.is_empty() {
            return Play::resume(game, history);
        }
        let mut play = Play::before_setup(history);
        play.history.items = play.set_up(game, play.settings());
        play.refresh_status(game.look());
        play
    }

    /// Replays a game that has begun before. Even if it has no move, its `setup` has had its say.
    pub fn resume(game: &mut Runner, history: History) -> Play {
        let mut play = Play::before_setup(history);
        play.rewind(game, play.history.done);
        play
    }

    fn before_setup(history: History) -> Play {
        let seed = history.plan.seed.number();
        Play {
            advisor: Advisor::new(history.plan.clone()),
            history,
            status: Status::default(),
            questions: Vec::new(),
            is_out_of_flags: false,
            mines_left_to_flag: 0,
            replay_was_endless: false,
            board_stream: RandomStream::for_board(seed),
            event_stream: RandomStream::for_events(seed),
            board_keys: Vec::new(),
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn plan(&self) -> &Plan {
        &self.history.plan
    }

    pub fn grid(&self) -> Grid {
        self.history.plan.grid
    }

    pub fn advisor(&self) -> &Advisor {
        &self.advisor
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn has_question(&self, index: usize) -> bool {
        self.questions.contains(&index)
    }

    pub fn has_questions(&self) -> bool {
        !self.questions.is_empty()
    }

    pub fn is_out_of_flags(&self) -> bool {
        self.is_out_of_flags
    }

    pub fn replay_was_endless(&self) -> bool {
        self.replay_was_endless
    }

    pub fn is_over(&self) -> bool {
        self.status.state != State::Playing
    }

    pub fn is_won(&self) -> bool {
        matches!(self.status.state, State::Won(_))
    }

    pub fn is_under_way(&self) -> bool {
        self.status.open > 0 && !self.is_over()
    }

    /// Are the mines laid?
    pub fn has_mines(&self) -> bool {
        self.status.open > 0 || self.plan().layout.is_some()
    }

    pub fn lacks_only_flags(&self) -> bool {
        self.mines_left_to_flag > 0
    }

    /// What the status bar says.
    pub fn message(&self) -> Option<String> {
        if let State::Won(message) | State::Lost(message) = self.status.state {
            return Some(message.into());
        }
        if self.is_out_of_flags {
            return Some("No flags left".into());
        }
        match self.mines_left_to_flag {
            0 => None,
            1 => Some("Flag the last mine to win".into()),
            left => Some(format!("Flag the last {left} mines to win")),
        }
    }

    /// Why the sketch's `new_game` is not granted now.
    pub fn new_game_refusal(&self, settings: &Settings) -> Option<String> {
        if settings.same_mines && !self.has_size_of(settings) {
            return Some(SAME_MINES_DO_NOT_FIT.into());
        }
        if self.history.new_games_in_a_row < MAX_NEW_GAMES_IN_A_ROW {
            return None;
        }
        Some(format!(
            "The sketch began {MAX_NEW_GAMES_IN_A_ROW} new games in a row with no move between, \
            and was stopped. Does setup or draw call new_game every time?"
        ))
    }

    fn has_size_of(&self, settings: &Settings) -> bool {
        settings.grid() == self.grid() && settings.mines as usize == self.plan().mines
    }

    /// The game that the sketch's `new_game` asks for.
    pub fn successor(&self, game: Look, settings: &Settings, fresh: Seed) -> History {
        let old = self.plan();
        let has_own_seed = settings.seed != 0 && settings.seed != old.seed.number();
        let seed = if has_own_seed {
            Seed { text: settings.seed.to_string(), chosen: true }
        } else if settings.same_mines {
            old.seed.clone()
        } else {
            fresh
        };
        let mut plan = Plan::from_constants(settings, seed);
        if settings.gives_mines() && self.has_size_of(settings) {
            plan.layout = old.layout.clone();
        }
        plan.round = old.round.saturating_add(1);
        plan.no_help = old.no_help;
        plan.step = old.step;
        plan.code = old.code;

        let mut history = History::new(plan);
        history.new_games_in_a_row = self.history.new_games_in_a_row + 1;
        if settings.same_mines {
            history.dealt = Some(game.layout()).filter(|layout| layout.count() == old.mines);
        }
        history
    }

    /// The game will set no record. The first reason is the one that is told.
    pub fn mark_aided(&mut self, aid: Aid) {
        self.history.aid.get_or_insert(aid);
    }

    pub fn catch_up_with(&mut self, copy: &History, now: f64) {
        self.history.catch_up_with(copy, now);
    }

    pub fn mark_tallied(&mut self, tally: Tally) {
        self.history.tally = tally;
    }

    /// What the count of tries knows this board by. Empty while it has no mines to give away.
    pub fn board_keys(&mut self, game: Look) -> Vec<u64> {
        if self.board_keys.is_empty() {
            let layout = game.layout();
            if self.has_mines() || layout.count() > 0 {
                self.board_keys = board_keys(self.plan(), &layout);
            }
        }
        self.board_keys.clone()
    }

    pub fn mark_try(&mut self, try_at_board: Try) {
        self.history.try_at_board = Some(try_at_board);
    }

    pub fn run_clock(&mut self, runs: bool, now: f64) {
        self.history.clock.set_running(runs, now);
    }

    /// Sends a move to the sketch. If it `is_recorded`, its trace has each call, read and write.
    pub fn make(&mut self, game: &mut Runner, next_move: Move, is_recorded: bool) -> MoveResult {
        let was_over = self.is_over();
        let status_before = self.status;
        let questions_before = self.questions.len();
        let is_covered =
            |game: Look| next_move.index().is_some_and(|index| game.tile(index) == Tile::Covered);
        let is_on_covered = is_covered(game.look()) && !was_over;
        if let Move::Open(index) = next_move
            && is_on_covered
            && self.plan().no_guess
            && !self.history.has_begun()
        {
            self.deal(game, index);
        }
        let before = is_recorded.then(|| game.look().tiles());
        let mut trace = self.send(game, next_move, is_recorded);
        self.status = game.look().status();

        let has_changed_questions = self.questions.len() != questions_before;
        let is_unchanged =
            is_covered(game.look()) && self.status == status_before && !has_changed_questions;
        let is_refused_flag = matches!(next_move, Move::Flag(_)) && is_on_covered && is_unchanged;
        self.is_out_of_flags = is_refused_flag && self.status.flags >= self.plan().mines;

        let is_by_player = !next_move.is_for_optional_function() || trace.is_used;
        if is_by_player && !was_over && !matches!(next_move, Move::Key(_)) {
            self.history.clicks = self.history.clicks.saturating_add(1);
        }
        let is_turn = trace.is_used || trace.wrote || has_changed_questions;
        if is_turn {
            let items = std::mem::take(&mut trace.items);
            self.history.add(Turn { made: next_move, is_by_player, items });
            let stays_over = was_over && self.is_over();
            if next_move.is_for_optional_function() && !stays_over {
                self.mark_aided(Aid::Steered);
            }
        }
        if let Move::Second(second) = next_move {
            self.history.last_second_sent = second;
            if self.is_over() {
                self.history.stop_clock_at(second);
            }
        }
        self.refresh_status(game.look());
        MoveResult { trace, is_turn, before }
    }

    /// A no-guess layout depends on the first press, so the game is set up again with it.
    fn deal(&mut self, game: &mut Runner, start: usize) {
        let dealt = no_guess::layout(&self.history, game.look(), start);
        self.replay(game, self.plan().settings(dealt.as_ref()));
        self.history.dealt = dealt;
    }

    pub fn no_guess_failure(&self, game: Look) -> Option<String> {
        no_guess::failure(&self.history, game)
    }

    pub fn no_guess_notice(&self, game: Look) -> Option<String> {
        no_guess::notice(&self.history, &self.advisor, game)
    }

    /// The plan's own first press stays, since with another the same seed is another board, and a
    /// no-guess layout may need a guess.
    pub fn can_undo(&self) -> bool {
        let plan = self.plan();
        let keeps_first_press = plan.start.is_some() && (plan.layout.is_none() || plan.no_guess);
        !plan.no_help && self.history.moves_made().count() > usize::from(keeps_first_press)
    }

    pub fn can_redo(&self) -> bool {
        self.history.done < self.history.turns.len()
    }

    pub fn undo(&mut self, game: &mut Runner) {
        if self.can_undo() {
            self.mark_aided(Aid::Undo);
            self.history.undo();
            self.rewind(game, self.history.done);
        }
    }

    pub fn redo(&mut self, game: &mut Runner) {
        if self.can_redo() {
            self.history.redo();
            self.rewind(game, self.history.done);
        }
    }

    /// For a flag that was never meant. Unlike an undo, this is no aid.
    pub fn forget_latest_move(&mut self, game: &mut Runner) {
        self.history.forget_latest_move();
        self.rewind(game, self.history.done);
    }

    /// Shows the game as it was after this many turns.
    pub fn rewind(&mut self, game: &mut Runner, done: usize) {
        self.history.done = done;
        self.replay(game, self.settings());
    }

    /// A no-guess layout is dealt only with the first press.
    fn settings(&self) -> Settings {
        let is_dealt = !self.plan().no_guess || self.history.first_open().is_some();
        self.plan().settings(if is_dealt { self.history.dealt.as_ref() } else { None })
    }

    /// Returns the stored items that `setup` has read.
    fn set_up(&mut self, game: &mut Runner, settings: Settings) -> Items {
        self.board_stream = RandomStream::for_board(settings.seed);
        self.event_stream = RandomStream::for_events(settings.seed);
        self.board_stream.lend(|| game.set_up(settings))
    }

    /// The sketch finds the same stored items as the first time, and its requests are ignored.
    fn replay(&mut self, game: &mut Runner, settings: Settings) {
        let items = self.history.items.clone();
        without_side_effects(Some(&items), || self.set_up(game, settings));
        self.questions.clear();
        self.board_keys.clear();
        self.is_out_of_flags = false;
        self.replay_was_endless = false;
        self.history.opened_after = None;
        for number in 0..self.history.done {
            if self.history.opened_after.is_none() && game.look().status().open > 0 {
                self.history.opened_after = Some(number);
            }
            let Turn { made, items, .. } = self.history.turns[number].clone();
            let trace = without_side_effects(Some(&items), || self.send(game, made, false));
            self.replay_was_endless |= trace.endless;
        }
        self.refresh_status(game.look());
    }

    pub fn refresh_status(&mut self, game: Look) {
        self.status = game.status();
        self.history.is_over = self.is_over();
        if self.status.open > 0 {
            self.history.opened_after.get_or_insert(self.history.done);
        }
        let Plan { grid, mines, win_rule, .. } = *self.plan();
        let needs_flags = win_rule != WinRule::Clear && !self.is_over();
        let may_be_done = needs_flags && self.status.open + mines == grid.area();
        self.mines_left_to_flag = if may_be_done { self.unflagged_mines(game).len() } else { 0 };
    }

    /// Empty if a mine is open, because then one of the covered buttons must be safe.
    fn unflagged_mines(&self, game: Look) -> Vec<usize> {
        let layout = game.layout();
        let mines: Vec<usize> =
            (0..self.grid().area()).filter(|&index| layout.mines[index]).collect();
        if mines.len() != self.plan().mines || mines.iter().any(|&mine| game.tile(mine).is_open()) {
            return Vec::new();
        }
        mines.into_iter().filter(|&mine| game.tile(mine) == Tile::Covered).collect()
    }

    fn send(&mut self, game: &mut Runner, next_move: Move, is_recorded: bool) -> Trace {
        let had_question = next_move.index().is_some_and(|index| self.has_question(index));
        if let Move::Flag(index) | Move::Question(index) = next_move {
            self.questions.retain(|&other| other != index);
        }
        let messages = match next_move {
            Move::Open(index) => vec![SketchMessage::Open(index)],
            Move::Flag(index) => vec![SketchMessage::Flag(index)],
            Move::Chord(index) => vec![SketchMessage::Chord(index)],
            Move::Question(_) if had_question => Vec::new(),
            Move::Question(index) => {
                self.questions.push(index);
                vec![SketchMessage::Flag(index)]
            }
            Move::FlagRest => {
                self.unflagged_mines(game.look()).into_iter().map(SketchMessage::Flag).collect()
            }
            Move::Key(key) => vec![SketchMessage::Key(key)],
            Move::Click(x, y, mouse_button) => vec![SketchMessage::Click(x, y, mouse_button)],
            Move::Second(second) => vec![SketchMessage::Second(second)],
        };
        let is_event = next_move.is_for_optional_function();
        let stream = if is_event { &mut self.event_stream } else { &mut self.board_stream };
        let stream_before = stream.clone();
        let mut trace = stream.lend(|| game.run(&messages, is_recorded));
        // A replay must take the same numbers, so taking one changes the game as a write does.
        trace.wrote |= *stream != stream_before;
        trace
    }
}
