//! What is kept from one start to the next: records, preferences, items and unfinished games. [`Saves`]
//! saves the game on show, and knows what other windows have made of it.
//!
//! Whatever the windows do, these hold, and tests/inside/saves/three_tabs.rs tries them at random:
//!
//! 1. Until a game ends, none of its moves and no second of its clock is lost.
//! 2. A win ends every game that was saved on that board.
//! 3. Merely looking changes nothing, but for the clock of a game that is on show.
//! 4. What is dropped for room is the least played.
//! 5. A game that no longer replays as it was saved says so, and is kept.

mod history_text;
mod items;
mod preferences;
mod records;
mod store;
mod unfinished;

pub(crate) use history_text::read_history;
pub(crate) use items::StoredItems;
pub(crate) use preferences::Preferences;
pub(crate) use records::{Category, Profile, Record, Records};
#[allow(unused_imports, reason = "for the tests and the fuzzer")]
pub(crate) use store::{Document, Store};
pub(crate) use unfinished::{MAX_GAMES, SavedGame, Unfinished};

use crate::platform::Storage;
use crate::play::{Aid, History};
use crate::settings::Plan;
use crate::sketch::runner::{Items, load_items};

/// Another program may hold a file for a moment. These are the seconds between further tries.
const RETRY_WAITS: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

/// How the game on show stands with the saved ones.
#[derive(Clone, Copy, PartialEq)]
enum OnShow {
    /// A lesson's board is never saved.
    Lesson,
    /// The player has made no move.
    Untouched,
    /// `seconds` is what its clock showed when it was last saved.
    Saved { id: u64, revision: u32, seconds: u64 },
    /// It has ended. If it goes on after all, it is saved as another game.
    Ended,
}

/// What is saved of the game on show, which another window may have changed.
pub(crate) enum News {
    SameMoves(History),
    PlayedOn(SavedGame),
    Ended,
}

pub(crate) struct Saves {
    profile: Store<Profile>,
    unfinished: Store<Unfinished>,
    items: Store<StoredItems>,
    on_show: OnShow,
    /// While saving fails: how often it has been tried again, and when it last was.
    retries: Option<(usize, f64)>,
}

impl Saves {
    pub fn open(storage: Result<Storage, String>) -> Saves {
        let (profile, unfinished) = (Store::open(storage.clone()), Store::open(storage.clone()));
        let items: Store<StoredItems> = Store::open(storage);
        load_items(&items.get().0);
        Saves { profile, unfinished, items, on_show: OnShow::Untouched, retries: None }
    }

    pub fn records(&self) -> &Records {
        &self.profile.get().records
    }

    pub fn preferences(&self) -> &Preferences {
        &self.profile.get().preferences
    }

    pub fn change_records(&mut self, mut change: impl FnMut(&mut Records)) {
        self.profile.update(&mut |profile| change(&mut profile.records));
    }

    pub fn change_preferences(&mut self, mut change: impl FnMut(&mut Preferences)) {
        self.profile.update(&mut |profile| change(&mut profile.preferences));
    }

    /// Takes in what other windows have saved.
    pub fn refresh(&mut self) {
        self.profile.refresh();
        self.unfinished.refresh();
        self.store_items(Items::new());
    }

    pub fn store_items(&mut self, new: Items) {
        self.items.update(&mut |items| items.0.extend(new.clone()));
        load_items(&self.items.get().0);
    }

    /// The id of the game on show, while it is saved.
    pub fn id(&self) -> Option<u64> {
        if let OnShow::Saved { id, .. } = self.on_show { Some(id) } else { None }
    }

    pub fn is_untouched(&self) -> bool {
        self.on_show == OnShow::Untouched
    }

    pub fn is_lesson(&self) -> bool {
        self.on_show == OnShow::Lesson
    }

    /// The unfinished games that are not on show, the latest first.
    pub fn others(&self) -> impl Iterator<Item = &SavedGame> {
        self.unfinished.get().games.iter().filter(|game| Some(game.id) != self.id())
    }

    /// The game that a start with this plan goes on with: the one that this tab had before a reload,
    /// if the plan is still for its kind of game, or else the latest on that very board. A frame of
    /// a page that had no game gives 0.
    pub fn game_for(&self, plan: &Plan, tab_game: Option<u64>) -> Option<&SavedGame> {
        let fits = |game: &&SavedGame| {
            let old = &game.history.plan;
            let is_same_board = match &plan.layout {
                Some(_) => old.start == plan.start,
                None if plan.seed.chosen => {
                    (&old.seed.text, old.start) == (&plan.seed.text, plan.start)
                }
                None => Some(game.id) == tab_game,
            };
            // The address does not follow the games that the sketch begins.
            let is_sketchs = old.round > 0 && Some(game.id) == tab_game;
            let is_asked_for = is_same_board && old.layout == plan.layout && old.is_like(plan);
            (is_sketchs || is_asked_for && old.round == 0) && !plan.is_lesson()
        };
        self.others()
            .filter(fits)
            .filter(|_| tab_game != Some(0))
            .min_by_key(|game| Some(game.id) != tab_game)
    }

    /// Why nothing can be saved, for as long as that is so.
    pub fn failure(&self) -> Option<&str> {
        self.profile.failure().or(self.unfinished.failure()).or(self.items.failure())
    }

    /// What the player should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        match (self.profile.take_notice(), self.unfinished.take_notice()) {
            (Some(one), Some(other)) if one != other => Some(format!("{one}\n{other}")),
            (one, other) => one.or(other).or_else(|| self.items.take_notice()),
        }
    }

    /// A new game is on show.
    pub fn begin(&mut self, plan: &Plan) {
        self.on_show = if plan.is_lesson() { OnShow::Lesson } else { OnShow::Untouched };
    }

    /// A saved game is on show.
    pub fn go_on_with(&mut self, &SavedGame { id, revision, ref history, .. }: &SavedGame) {
        self.on_show = OnShow::Saved { id, revision, seconds: history.clock.seconds(0.0) as u64 };
    }

    /// From now on the game on show is another than the one that is saved.
    pub fn let_go(&mut self) {
        self.on_show = OnShow::Ended;
    }

    pub fn news(&mut self) -> Option<News> {
        self.refresh();
        let OnShow::Saved { id, revision, .. } = self.on_show else { return None };
        Some(match self.unfinished.get().find(id) {
            Some(copy) if copy.revision > revision => News::PlayedOn(copy.clone()),
            Some(copy) => News::SameMoves(copy.history.clone()),
            None => self.unfinished.get().ended.contains(&id).then_some(News::Ended)?,
        })
    }

    pub fn discard(&mut self, id: u64) {
        self.unfinished.update(&mut |saved| saved.end(id));
    }

    /// The player has learnt something of this board, so other games on it set no record.
    pub fn give_away(&mut self, board: &History) {
        let own = self.id();
        self.unfinished.update(&mut |saved| {
            for game in saved.games.iter_mut().filter(|game| Some(game.id) != own) {
                if game.history.may_share_mines(board) {
                    game.history.aid.get_or_insert(Aid::Retry);
                }
            }
        });
    }

    /// After the move that has ended the game on show.
    pub fn end(&mut self, history: &History, is_won: bool) {
        if self.is_lesson() {
            return;
        }
        let own = self.id();
        self.on_show = OnShow::Ended;
        self.unfinished.update(&mut |saved| {
            let is_ended = |game: &&SavedGame| is_won && game.history.is_on_board_of(history);
            let ids: Vec<u64> = saved.games.iter().filter(is_ended).map(|game| game.id).collect();
            ids.into_iter().chain(own).for_each(|id| saved.end(id));
        });
    }

    /// After any other move, undo or redo. `game` has an id for the case that it needs a new one.
    /// Returns the game that had to go to make room.
    pub fn save_move(&mut self, mut game: SavedGame) -> Option<SavedGame> {
        let (on_show, mut dropped) = (self.on_show, None);
        if on_show == OnShow::Lesson {
            return None;
        }
        self.unfinished.update(&mut |saved| {
            // If another window has played on meanwhile, both are kept.
            if let OnShow::Saved { id, revision, .. } = on_show
                && saved.find(id).is_none_or(|copy| copy.revision <= revision)
                && !saved.ended.contains(&id)
            {
                (game.id, game.revision) = (id, revision.saturating_add(1));
            }
            dropped = saved.put(game.clone());
        });
        self.go_on_with(&game);
        dropped
    }

    /// Brings the saved copy's clock and aid up to date, if there is one.
    pub fn save(&mut self, history: &History, now: f64) {
        if let OnShow::Saved { id, ref mut seconds, .. } = self.on_show {
            *seconds = history.clock.seconds(now) as u64;
            self.unfinished.update(&mut |saved| saved.touch(id, history, now));
        }
    }

    /// Does what is due by now.
    pub fn tick(&mut self, history: &History, now: f64) {
        if let OnShow::Saved { seconds, .. } = self.on_show
            && history.clock.seconds(now) as u64 != seconds
        {
            self.save(history, now);
        }
        if self.next_retry().is_some_and(|due| due <= now) {
            self.refresh();
            self.retries = self.retries.map(|(count, _)| (count + 1, now));
        }
        self.retries = self.failure().and(self.retries.or(Some((0, now))));
    }

    pub fn next_retry(&self) -> Option<f64> {
        let (count, last) = self.retries?;
        RETRY_WAITS.get(count).map(|wait| last + wait)
    }
}
