//! What is kept from one start to the next: records, preferences, items, tries and unfinished games.
//! [`Saves`] saves the game on show, and knows what other windows have made of it.
//!
//! The game *on show* is the one that this window is playing. A *document* is what one file holds.
//!
//! | Read | For |
//! |---|---|
//! | `place` | Where the files of each sketch are. |
//! | `document` | What all the files have in common: a header, lines and an end. |
//! | `store` | One file, kept safe from other windows, damage and storage that fails. |
//! | `preferences`, `records`, `items`, `tries` | The small documents. |
//! | `history_text`, `saved_game` | One game, as a line of text. |
//! | `unfinished` | The document of all the games. |
//!
//! Whatever the windows do, these hold, and tests/inside/saves/three_tabs.rs tries them at random:
//!
//! 1. A saved game goes only when it ends or the player discards it. None goes to make room.
//! 2. Until then, none of its moves and no second of its clock is lost.
//! 3. A discard can be taken back.
//! 4. Merely looking changes nothing, but for the clock and the try of a game that is on show.
//! 5. A game that no longer replays as it was saved says so, and is kept.
//!
//! In a run of levels, a game counts as ended only once the next has begun.

mod document;
mod history_text;
mod items;
mod place;
mod preferences;
mod records;
mod saved_game;
mod store;
mod tries;
mod unfinished;

pub(crate) use history_text::read_history;
pub(crate) use items::StoredItems;
pub(crate) use place::place_of;
pub(crate) use preferences::Preferences;
pub(crate) use records::{Category, Profile, Record, Records};
pub(crate) use saved_game::{GameStatus, SavedGame};
pub(crate) use tries::Tries;
pub(crate) use unfinished::{MAX_DISCARDED, MAX_GAMES, Unfinished};
#[allow(unused_imports, reason = "for the tests and the fuzzer")]
pub(crate) use {document::Document, store::Store};

use crate::platform::Storage;
use crate::play::{Aid, History, RaceKey, RaceWin, Try};
use crate::settings::Plan;
use crate::sketch::runner::{Items, load_items};

/// Another program may hold a file for a moment. These are the seconds between further tries.
const RETRY_WAITS: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
/// The most play, in seconds, that a power cut can cost.
const BACKUP_INTERVAL: u64 = 30;
/// The `tab_game` of a window that must not take up any saved game by itself.
pub(crate) const NO_GAME: u64 = 0;

/// How the game on show stands with the saved ones.
enum OnShow {
    /// A lesson's board is never saved.
    Lesson,
    /// The player has made no move.
    Untouched,
    /// This window's copy, and the whole seconds on its clock when it was last saved.
    Saved { game: Box<SavedGame>, seconds: u64 },
    /// It has ended, or was detached. If it goes on after all, it is saved as another game.
    Ended,
}

impl OnShow {
    fn own_copy(&self) -> Option<&SavedGame> {
        match self {
            OnShow::Saved { game, .. } => Some(game),
            _ => None,
        }
    }
}

/// What the storage holds of the game on show, which another window may have changed.
pub(crate) enum StoredCopy {
    SameMoves(History),
    PlayedOn(SavedGame),
    Ended,
}

/// The attempts to save again after a failure.
#[derive(Clone, Copy)]
struct Retries {
    count: usize,
    latest_at: f64,
}

pub(crate) struct Saves {
    profile: Store<Profile>,
    unfinished: Store<Unfinished>,
    items: Store<StoredItems>,
    tries: Store<Tries>,
    on_show: OnShow,
    /// `None` while saving works.
    retries: Option<Retries>,
}

impl Saves {
    pub fn open(storage: Result<Storage, String>) -> Saves {
        let saves = Saves {
            profile: Store::open(storage.clone()),
            unfinished: Store::open(storage.clone()),
            items: Store::open(storage.clone()),
            tries: Store::open(storage),
            on_show: OnShow::Untouched,
            retries: None,
        };
        load_items(&saves.items.get().values);
        saves
    }

    pub fn records(&self) -> &Records {
        &self.profile.get().records
    }

    pub fn preferences(&self) -> &Preferences {
        &self.profile.get().preferences
    }

    pub fn change_records(&mut self, change: impl FnOnce(&mut Records)) {
        self.profile.update(|profile| change(&mut profile.records));
    }

    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        self.profile.update(|profile| change(&mut profile.preferences));
    }

    pub fn store_items(&mut self, new: Items) {
        self.items.update(|items| items.values.extend(new));
        load_items(&self.items.get().values);
    }

    /// Returns the try that the game with this history and these board keys is now, and notes it.
    pub fn count_try(&mut self, keys: &[u64], history: &History) -> Try {
        self.tries.update(|tries| tries.count(keys, history.try_at_board, history.is_over))
    }

    pub fn race_win(&self, race: RaceKey) -> Option<RaceWin> {
        self.tries.get().win(race)
    }

    /// So that the winner can still show it after a reload.
    pub fn note_race_win(&mut self, win: RaceWin) {
        self.tries.update(|tries| tries.note_win(win));
    }

    /// If not, a reload would begin the count again.
    pub fn keeps_tries(&self) -> bool {
        self.tries.failure().is_none()
    }

    /// Takes in what other windows have saved.
    pub fn refresh(&mut self) {
        self.profile.refresh();
        self.unfinished.refresh();
        self.items.refresh();
        // Each count reads them anyway.
        if !self.keeps_tries() {
            self.tries.refresh();
        }
        load_items(&self.items.get().values);
    }

    /// Why nothing can be saved, for as long as that is so.
    pub fn failure(&self) -> Option<&str> {
        let failure = self.profile.failure().or(self.unfinished.failure());
        failure.or(self.items.failure()).or(self.tries.failure())
    }

    /// What the player should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        let notices = [
            self.profile.take_notice(),
            self.unfinished.take_notice(),
            self.items.take_notice(),
            self.tries.take_notice(),
        ];
        let mut notices: Vec<String> = notices.into_iter().flatten().collect();
        // Version 1 had one file, whose damage is found twice.
        notices.dedup();
        if notices.is_empty() { None } else { Some(notices.join("\n")) }
    }

    /// Does what is due by now.
    pub fn tick(&mut self, history: &History, now: f64) {
        let clock = history.clock.seconds(now) as u64;
        if matches!(self.on_show, OnShow::Saved { seconds, .. } if seconds != clock) {
            if clock.is_multiple_of(BACKUP_INTERVAL) {
                self.request_backups();
            }
            self.save(history, now);
        }
        self.retry(now);
    }

    fn request_backups(&mut self) {
        self.unfinished.request_backup();
        self.items.request_backup();
        self.tries.request_backup();
    }

    fn retry(&mut self, now: f64) {
        let mut retries = self.retries.unwrap_or(Retries { count: 0, latest_at: now });
        if self.next_retry().is_some_and(|due| due <= now) {
            self.refresh();
            retries = Retries { count: retries.count + 1, latest_at: now };
        }
        self.retries = if self.failure().is_some() { Some(retries) } else { None };
    }

    pub fn next_retry(&self) -> Option<f64> {
        let retries = self.retries?;
        let wait = RETRY_WAITS.get(retries.count)?;
        Some(retries.latest_at + wait)
    }
}

/// The games that are not on show.
impl Saves {
    pub fn find(&self, id: u64) -> Option<&SavedGame> {
        self.unfinished.get().find(id)
    }

    /// The unfinished games, the latest first.
    pub fn others(&self) -> impl Iterator<Item = &SavedGame> {
        self.not_on_show().filter(|game| !game.is_discarded())
    }

    /// The games that can be taken back, the latest to be discarded first.
    pub fn discarded(&self) -> impl Iterator<Item = &SavedGame> {
        self.not_on_show().filter(|game| game.is_discarded())
    }

    fn not_on_show(&self) -> impl Iterator<Item = &SavedGame> {
        self.unfinished.get().games().filter(|game| Some(game.id) != self.id())
    }

    /// The game that a start with this plan goes on with: `tab_game`, which this tab had before a
    /// reload, if it still fits the plan; or else the latest on the very board that the plan names.
    pub fn game_for(&self, plan: &Plan, tab_game: Option<u64>) -> Option<&SavedGame> {
        if plan.is_lesson() || tab_game == Some(NO_GAME) {
            return None;
        }
        let own = self.others().find(|game| Some(game.id) == tab_game && game.fits(plan));
        own.or_else(|| self.others().find(|game| game.is_named_by(plan)))
    }

    pub fn discard(&mut self, ids: &[u64]) {
        self.unfinished.update(|saved| saved.discard(ids));
    }

    pub fn take_back(&mut self, ids: &[u64]) {
        self.unfinished.update(|saved| saved.take_back(ids));
    }

    /// Frees the room that the discarded games take.
    pub fn delete_discarded(&mut self) {
        self.unfinished.update(Unfinished::delete_discarded);
    }

    /// The player has learnt something of this board, so other games on it set no record.
    pub fn mark_board_as_known(&mut self, board: &History) {
        let own = self.id();
        let is_affected = |game: &SavedGame| {
            Some(game.id) != own
                && game.history.aid.is_none()
                && game.history.may_share_mines(board)
        };
        // This is called with each move, and reading a thousand games again takes time.
        if self.unfinished.get().games().any(is_affected) {
            self.unfinished.update(|saved| {
                saved.change_each(is_affected, |game| game.history.aid = Some(Aid::Retry));
            });
        }
    }
}

/// The game on show.
impl Saves {
    /// `None` until the game is first saved, and after [`Saves::end`].
    pub fn id(&self) -> Option<u64> {
        self.on_show.own_copy().map(|game| game.id)
    }

    pub fn is_untouched(&self) -> bool {
        matches!(self.on_show, OnShow::Untouched)
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.on_show, OnShow::Lesson)
    }

    /// Do [`MAX_GAMES`] other games leave no room for this one?
    pub fn lacks_room(&self) -> bool {
        !self.is_lesson() && !self.unfinished.get().has_room_for(self.id())
    }

    /// A new game is on show.
    pub fn begin(&mut self, plan: &Plan) {
        self.request_backups();
        self.on_show = if plan.is_lesson() { OnShow::Lesson } else { OnShow::Untouched };
    }

    /// A saved game is on show.
    pub fn go_on_with(&mut self, game: SavedGame) {
        if self.id() != Some(game.id) {
            self.request_backups();
        }
        let seconds = game.history.clock.seconds(0.0) as u64;
        self.on_show = OnShow::Saved { game: Box::new(game), seconds };
    }

    /// Leaves the saved game as it is. A further move on show is saved as another game.
    pub fn detach_game(&mut self) {
        self.on_show = OnShow::Ended;
    }

    /// Reads the storage again. `None` if it holds nothing of this game.
    pub fn read_stored_copy(&mut self) -> Option<StoredCopy> {
        self.refresh();
        let own = self.on_show.own_copy()?;
        if self.unfinished.get().has_ended(own.id) {
            return Some(StoredCopy::Ended);
        }
        let stored = self.find(own.id)?.clone();
        if stored.revision <= own.revision {
            Some(StoredCopy::SameMoves(stored.history))
        } else if stored.history.has_same_moves(&own.history) {
            self.go_on_with(stored.clone());
            Some(StoredCopy::SameMoves(stored.history))
        } else {
            Some(StoredCopy::PlayedOn(stored))
        }
    }

    /// The game is saved no more.
    pub fn end(&mut self, history: &History, is_won: bool) {
        if self.is_lesson() {
            return;
        }
        let own = self.id();
        self.on_show = OnShow::Ended;
        self.unfinished.update(|saved| {
            if let Some(id) = own {
                saved.end(id);
            }
            if is_won {
                saved.note_win(history);
            }
        });
    }

    /// After any other move, undo or redo. `game` has a fresh id, for the case that it needs one.
    pub fn save_move(&mut self, mut game: SavedGame) {
        if self.is_lesson() {
            return;
        }
        let own = self.on_show.own_copy();
        self.unfinished.update(|saved| {
            // If another window has played on meanwhile, the fresh id keeps both games.
            if let Some(own) = own
                && saved.find(own.id).is_none_or(|stored| stored.revision <= own.revision)
                && !saved.has_ended(own.id)
            {
                game.id = own.id;
                game.revision = own.revision.saturating_add(1);
            }
            saved.put_if_room(&game);
        });
        self.go_on_with(game);
    }

    /// Brings the saved clock and aid up to date. The whole game is stored again if the storage
    /// lacks it: there was no room, or a browser has let another tab write over it.
    pub fn save(&mut self, history: &History, now: f64) {
        if let OnShow::Saved { game, seconds } = &mut self.on_show {
            *seconds = history.clock.seconds(now) as u64;
            game.history.catch_up_with(history, now);
            self.unfinished.update(|saved| saved.put_if_room(game));
        }
    }
}
