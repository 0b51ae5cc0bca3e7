//! What is kept from one start to the next: records, preferences and unfinished games. [`Saves`]
//! saves the game on show, and knows what other windows have made of it.

mod preferences;
mod records;
mod store;
mod unfinished;

pub(crate) use preferences::Preferences;
pub(crate) use records::{Category, Profile, Record, Records};
#[allow(unused_imports, reason = "for the tests and the fuzzer")]
pub(crate) use store::{Document, Store};
pub(crate) use unfinished::{SavedGame, Unfinished};

use crate::platform::Storage;
use crate::play::{Aid, History};
use crate::settings::Plan;

/// While the player thinks, the clock is saved this often, in seconds.
const SAVE_EVERY: f64 = 5.0;
/// Another program may hold a file for a moment. These are the seconds between further tries.
const RETRY_WAITS: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

/// How the game on show stands with the saved ones.
#[derive(Clone, Copy, PartialEq)]
enum OnShow {
    /// A lesson's board is never saved.
    Lesson,
    /// The player has made no move.
    Untouched,
    /// `seconds` is what its clock read when it was last saved.
    Saved { id: u64, revision: u32, seconds: f64 },
    /// It has ended. If it goes on after all, it is saved as another game.
    Ended,
}

/// What another window has done with the game on show.
pub(crate) enum News {
    PlayedOn(Box<SavedGame>),
    Aided(Aid),
    Ended,
}

pub(crate) struct Saves {
    profile: Store<Profile>,
    unfinished: Store<Unfinished>,
    on_show: OnShow,
    /// While saving fails: how often it has been tried again, and when it last was.
    retries: Option<(usize, f64)>,
}

impl Saves {
    pub fn open(storage: Result<Storage, String>) -> Saves {
        let (profile, unfinished) = (Store::open(storage.clone()), Store::open(storage));
        Saves { profile, unfinished, on_show: OnShow::Untouched, retries: None }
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

    /// The game that a start with this plan goes on with: one on that very board, or else the one
    /// that this tab had before a reload, if the plan is still for its kind of game.
    pub fn game_for(&self, plan: &Plan, tab_game: Option<u64>) -> Option<&SavedGame> {
        let kind = |plan: &Plan| (plan.grid, plan.mines, plan.win_rule, plan.no_guess);
        self.others().filter(|_| !plan.is_lesson()).find(|game| {
            let old = &game.history.plan;
            let is_same_board = match &plan.layout {
                Some(_) => old.start == plan.start,
                None if plan.seed.chosen => {
                    (&old.seed.text, old.start) == (&plan.seed.text, plan.start)
                }
                None => Some(game.id) == tab_game,
            };
            is_same_board && old.layout == plan.layout && kind(old) == kind(plan)
        })
    }

    /// Why nothing can be saved, for as long as that is so.
    pub fn failure(&self) -> Option<&str> {
        self.profile.failure().or(self.unfinished.failure())
    }

    /// What the player should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        match (self.profile.take_notice(), self.unfinished.take_notice()) {
            (Some(one), Some(other)) if one != other => Some(format!("{one}\n{other}")),
            (one, other) => one.or(other),
        }
    }

    /// A new game is on show. As a retry, or by a chosen seed, it may show a saved game's board.
    pub fn begin(&mut self, History { plan, aid, .. }: &History) {
        self.on_show = if plan.is_lesson() { OnShow::Lesson } else { OnShow::Untouched };
        self.unfinished.update(&mut |saved| {
            for SavedGame { history, .. } in saved.games.iter_mut().filter(|_| aid.is_some()) {
                if history.plan.seed.text == plan.seed.text {
                    history.aid.get_or_insert(Aid::Retry);
                }
            }
        });
    }

    /// A saved game is on show.
    pub fn go_on_with(&mut self, &SavedGame { id, revision, ref history }: &SavedGame) {
        self.on_show = OnShow::Saved { id, revision, seconds: history.clock.seconds(0.0) };
    }

    pub fn news(&mut self) -> Option<News> {
        let OnShow::Saved { id, revision, .. } = self.on_show else { return None };
        self.unfinished.refresh();
        if self.unfinished.get().ended.contains(&id) {
            self.on_show = OnShow::Ended;
            return Some(News::Ended);
        }
        match self.unfinished.get().find(id)? {
            copy if copy.revision > revision => Some(News::PlayedOn(copy.clone().into())),
            copy => copy.history.aid.map(News::Aided),
        }
    }

    /// After a move, an undo or a redo. `new_id` is for a game that has none.
    pub fn save_move(&mut self, history: &History, is_over: bool, new_id: u64, now: f64) {
        self.on_show = match self.on_show {
            OnShow::Lesson => OnShow::Lesson,
            OnShow::Saved { id, .. } if is_over => {
                self.unfinished.update(&mut |saved| saved.end(id));
                OnShow::Ended
            }
            OnShow::Saved { id, revision, seconds } => {
                OnShow::Saved { id, revision: revision.saturating_add(1), seconds }
            }
            _ if is_over => OnShow::Ended,
            _ => OnShow::Saved { id: new_id, revision: 1, seconds: 0.0 },
        };
        self.save(history, now);
    }

    /// Brings the saved copy's clock and aid up to date, if there is one.
    pub fn save(&mut self, history: &History, now: f64) {
        let OnShow::Saved { id, revision, .. } = self.on_show else { return };
        let mut game = SavedGame { id, revision, history: history.clone() };
        game.history.clock.set_running(false, now);
        self.go_on_with(&game);
        self.unfinished.update(&mut |saved| saved.put(game.clone()));
    }

    /// Does what is due by now.
    pub fn tick(&mut self, history: &History, now: f64) {
        if let OnShow::Saved { seconds, .. } = self.on_show
            && history.clock.seconds(now) - seconds >= SAVE_EVERY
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
