//! One game: its moves, clock and score. Undo and resume set the sketch up again, and replay.

mod clock;
mod ending;
mod history;
mod score;

pub(crate) use clock::Clock;
pub(crate) use ending::{Ending, Timing};
pub(crate) use history::{Aid, History, Move, Tally, Turn};
pub(crate) use score::Score;

use crate::advice::{Advisor, check_neighbors};
use crate::grid::Grid;
use crate::settings::{Layout, Plan, Seed, Settings, WinRule};
use crate::sketch::runner::{Message, Trace, without_side_effects};
use crate::sketch::{Look, Runner, State, Status, Tile};
use crate::solver;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub(crate) const ENDLESS: &str = "mouse_pressed kept calling itself, and was stopped. \
    Does it open its button first, and return at once on one that is open or flagged?";
/// More new games in a row than this, with no move between, would go on for ever.
const MAX_CHAIN: usize = 20;
const NO_GUESS_ASSUMES: &str = "No-guess boards assume";

/// What came of a move.
pub(crate) struct Outcome {
    pub trace: Trace,
    /// It did something, and is in the history.
    pub counts: bool,
    /// The board before it, if it was watched.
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
    last_mines: usize,
    /// When the moves were last made again, the recursion of one had to be stopped.
    replay_was_endless: bool,
    advisor: Advisor,
}

impl Play {
    /// The caller makes the plan's first press.
    pub fn new(game: &mut Runner, history: History) -> Play {
        let mut play = Play {
            advisor: Advisor::new(history.plan.clone()),
            history,
            status: Status::default(),
            questions: Vec::new(),
            is_out_of_flags: false,
            last_mines: 0,
            replay_was_endless: false,
        };
        if play.history.turns.is_empty() {
            play.history.items = game.set_up(play.settings());
            play.take_status(game.look());
        } else {
            play.rewind(game, play.history.done);
        }
        play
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

    pub fn is_under_way(&self) -> bool {
        self.status.open > 0 && !self.is_over()
    }

    /// Are the mines laid?
    pub fn has_mines(&self) -> bool {
        self.status.open > 0 || self.plan().layout.is_some()
    }

    pub fn lacks_only_flags(&self) -> bool {
        self.last_mines > 0
    }

    /// What the status bar says.
    pub fn message(&self) -> Option<String> {
        match (self.status.state, self.last_mines) {
            (State::Won(message) | State::Lost(message), _) => Some(message.into()),
            _ if self.is_out_of_flags => Some("No flags left".into()),
            (_, 0) => None,
            (_, 1) => Some("Flag the last mine to win".into()),
            (_, left) => Some(format!("Flag the last {left} mines to win")),
        }
    }

    /// Why there is no no-guess board, though one was asked for.
    pub fn no_guess_failure(&self, game: Look) -> Option<String> {
        self.history.no_guess_failed().then(|| match check_neighbors(game, NO_GUESS_ASSUMES) {
            Err(sentence) => sentence.trim_end_matches('.').into(),
            _ if self.history.first_open().is_none() => {
                "No board can be dealt for a first press that the sketch makes itself".into()
            }
            _ if self.plan().layout.is_some() => "The solver could not clear this layout".into(),
            _ => "No board without guessing was found for this size and this many mines".into(),
        })
    }

    /// What must be said for as long as a no-guess board is not quite what was asked for.
    pub fn no_guess_notice(&self, game: Look) -> Option<String> {
        match self.no_guess_failure(game) {
            Some(why) => Some(why + ", so this one may need a guess."),
            None => (self.plan().no_guess && !self.advisor.has_usual_mines(game)).then(|| {
                format!("{NO_GUESS_ASSUMES} the usual mines, so your set_mines is not used.")
            }),
        }
    }

    /// Why the sketch's `new_game` is not granted now.
    pub fn refuses_new_game(&self) -> Option<String> {
        (self.history.chain >= MAX_CHAIN).then(|| {
            format!(
                "The sketch began {MAX_CHAIN} new games in a row with no move between, and was \
                stopped. Does setup or draw call new_game every time?"
            )
        })
    }

    /// The game that the sketch's `new_game` asks for.
    pub fn successor(&self, settings: &Settings, fresh: Seed) -> History {
        let Plan { grid, mines, round, step, code, ref seed, ref layout, .. } = *self.plan();
        let is_own_seed = ![0, seed.number()].contains(&settings.seed);
        let seed = if is_own_seed {
            Seed { text: settings.seed.to_string(), chosen: true }
        } else {
            fresh
        };
        let plan = Plan::from_constants(settings, seed);
        let is_alike = settings.gives_mines() && (plan.grid, plan.mines) == (grid, mines);
        let (layout, round) = (layout.clone().filter(|_| is_alike), round.saturating_add(1));
        let history = History::new(Plan { layout, round, step, code, ..plan });
        History { chain: self.history.chain + 1, ..history }
    }

    /// The game will set no record. The first reason is the one that is told.
    pub fn mark_aided(&mut self, aid: Aid) {
        self.history.aid.get_or_insert(aid);
    }

    pub fn take_in(&mut self, copy: &History, now: f64) {
        self.history.take_in(copy, now);
    }

    pub fn mark_tallied(&mut self, tally: Tally) {
        self.history.tally = tally;
    }

    pub fn run_clock(&mut self, runs: bool, now: f64) {
        self.history.clock.set_running(runs, now);
    }

    /// Of a move that `is_watched`, each call, read and write is kept.
    pub fn make(&mut self, game: &mut Runner, new: Move, is_watched: bool) -> Outcome {
        let was_over = self.is_over();
        let look = |play: &Play, game: &Runner| {
            (play.status, new.index().map(|index| game.look().tile(index)), play.questions.len())
        };
        let then = look(self, game);
        let is_covered = then.1 == Some(Tile::Covered) && !was_over;
        if let Move::Open(index) = new
            && is_covered
            && self.plan().no_guess
            && self.history.first_open().or(self.history.opened_after).is_none()
        {
            self.deal(game, index);
        }
        let before = is_watched.then(|| game.look().tiles());
        let mut trace = self.send(game, new, is_watched);
        self.status = game.look().status();
        let counts = trace.is_used || trace.wrote || self.questions.len() != then.2;
        self.is_out_of_flags = matches!(new, Move::Flag(_))
            && is_covered
            && look(self, game) == then
            && self.status.flags >= self.plan().mines;
        let is_players = new.function().is_none() || trace.is_used;
        if !was_over && is_players && !matches!(new, Move::Key(_)) {
            self.history.clicks = self.history.clicks.saturating_add(1);
        }
        if counts {
            let items = std::mem::take(&mut trace.items);
            self.history.add(Turn { made: new, is_players, items });
            match new {
                _ if new.function().is_none() || was_over && self.is_over() => {}
                Move::Key(_) if is_players => self.mark_aided(Aid::Key),
                _ => self.mark_aided(Aid::Steered),
            }
        }
        match new {
            Move::Second(second) if self.is_over() => self.history.stop_clock_at(second),
            Move::Second(second) => self.history.heard = second,
            _ => {}
        }
        self.take_status(game.look());
        Outcome { trace, counts, before }
    }

    /// The plan's own first press stays, since with another the same seed is another board, and a
    /// no-guess layout may need a guess.
    pub fn can_undo(&self) -> bool {
        let Plan { start, layout, no_guess, .. } = self.plan();
        self.history.made().count()
            > usize::from(start.is_some() && (layout.is_none() || *no_guess))
    }

    pub fn can_redo(&self) -> bool {
        self.history.done < self.history.turns.len()
    }

    pub fn undo(&mut self, game: &mut Runner) {
        if self.can_undo() {
            self.mark_aided(Aid::Undo);
            self.history.step(false);
            self.rewind(game, self.history.done);
        }
    }

    pub fn redo(&mut self, game: &mut Runner) {
        if self.can_redo() {
            self.history.step(true);
            self.rewind(game, self.history.done);
        }
    }

    /// Shows the game as it was after this many turns.
    pub fn rewind(&mut self, game: &mut Runner, done: usize) {
        self.history.done = done;
        self.replay(game, self.settings());
    }

    /// A no-guess layout is dealt only with the first press.
    fn settings(&self) -> Settings {
        let is_dealt = !self.plan().no_guess || self.history.first_open().is_some();
        self.plan().settings(self.history.dealt.as_ref().filter(|_| is_dealt))
    }

    /// A no-guess layout depends on the first press, so the game is set up again with it.
    fn deal(&mut self, game: &mut Runner, start: usize) {
        let Plan { grid, mines, ref seed, ref layout, .. } = self.history.plan;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.number());
        let is_retry = self.history.dealt.is_some() && self.plan().start == Some(start);
        let dealt = match layout {
            _ if check_neighbors(game.look(), NO_GUESS_ASSUMES).is_err() => None,
            _ if is_retry => self.history.dealt.clone(),
            Some(layout) => {
                solver::needs_no_guess(grid, &layout.mines, start).then(|| layout.clone())
            }
            None => solver::no_guess(grid, mines, start, &mut rng)
                .map(|mines| Layout { grid, mines: mines.into() }),
        };
        self.replay(game, self.plan().settings(dealt.as_ref()));
        self.history.dealt = dealt;
    }

    /// The sketch finds the items that it found the first time, and nothing that it asks is done again.
    fn replay(&mut self, game: &mut Runner, settings: Settings) {
        without_side_effects(Some(&self.history.items), || game.set_up(settings));
        self.questions.clear();
        (self.is_out_of_flags, self.replay_was_endless) = (false, false);
        self.history.opened_after = None;
        for number in 0..self.history.done {
            if self.history.opened_after.is_none() && game.look().status().open > 0 {
                self.history.opened_after = Some(number);
            }
            let Turn { made, items, .. } = self.history.turns[number].clone();
            let trace = without_side_effects(Some(&items), || self.send(game, made, false));
            self.replay_was_endless |= trace.endless;
        }
        self.take_status(game.look());
    }

    pub fn take_status(&mut self, game: Look) {
        self.status = game.status();
        if self.status.open > 0 {
            self.history.opened_after.get_or_insert(self.history.done);
        }
        let Plan { grid, mines, win_rule, .. } = *self.plan();
        let needs_flags = win_rule != WinRule::Clear && !self.is_over();
        let may_be_done = needs_flags && self.status.open + mines == grid.area();
        self.last_mines = if may_be_done { self.unflagged_mines(game).len() } else { 0 };
    }

    /// None at all, if a mine is open: then a safe button must be among the covered ones.
    fn unflagged_mines(&self, game: Look) -> Vec<usize> {
        let layout = game.layout();
        let mines = (0..self.grid().area()).filter(|&index| layout.mines[index]);
        let tiles: Vec<(usize, Tile)> = mines.map(|it| (it, game.tile(it))).collect();
        let is_usual = tiles.len() == self.plan().mines && !tiles.iter().any(|it| it.1.is_open());
        tiles.into_iter().filter(|it| is_usual && it.1 == Tile::Covered).map(|it| it.0).collect()
    }

    fn send(&mut self, game: &mut Runner, new: Move, is_watched: bool) -> Trace {
        let had_question = new.index().is_some_and(|index| self.has_question(index));
        if let Move::Flag(index) | Move::Question(index) = new {
            self.questions.retain(|&other| other != index);
        }
        let messages = match new {
            Move::Open(index) => vec![Message::Open(index)],
            Move::Flag(index) => vec![Message::Flag(index)],
            Move::Chord(index) => vec![Message::Chord(index)],
            Move::Question(_) if had_question => Vec::new(),
            Move::Question(index) => {
                self.questions.push(index);
                vec![Message::Flag(index)]
            }
            Move::FlagRest => {
                self.unflagged_mines(game.look()).into_iter().map(Message::Flag).collect()
            }
            Move::Key(key) => vec![Message::Key(key)],
            Move::Click(x, y, mouse_button) => vec![Message::Click(x, y, mouse_button)],
            Move::Second(second) => vec![Message::Second(second)],
        };
        game.run(&messages, is_watched)
    }
}
