//! The dialog of the unfinished games, where they are resumed, discarded and taken back.

use super::{App, ListChoice, ListTab, Page, words};
use crate::plural::counted;
use crate::saves::{SavedGame, Saves};
use crate::sketch::Runner;
use std::cmp::Reverse;
use std::ops::Range;

const GAMES_PER_PAGE: usize = 8;

/// Its games are fixed when a tab is opened. So a discarded game keeps its row, and Take back is
/// right where Discard was.
pub struct GameList {
    tab: ListTab,
    ids: Vec<u64>,
    /// The games of only one move. Quick restarts leave many, so they can be discarded together.
    one_move_ids: Vec<u64>,
    page: usize,
}

impl GameList {
    fn new(saves: &Saves, tab: ListTab) -> GameList {
        let mut games: Vec<&SavedGame> = match tab {
            ListTab::Latest | ListTab::Longest => saves.others().collect(),
            ListTab::Discarded => saves.discarded().collect(),
        };
        if tab == ListTab::Longest {
            games.sort_by_cached_key(|game| Reverse(game.history.moves_made().count()));
        }
        let one_move =
            games.iter().filter(|game| !game.is_discarded() && game.history.move_count() == 1);
        GameList {
            tab,
            ids: games.iter().map(|game| game.id).collect(),
            one_move_ids: one_move.map(|game| game.id).collect(),
            page: 0,
        }
    }

    pub fn tab(&self) -> ListTab {
        self.tab
    }

    pub fn game_count(&self) -> usize {
        self.ids.len()
    }

    pub fn page_count(&self) -> usize {
        self.ids.len().div_ceil(GAMES_PER_PAGE).max(1)
    }

    /// The places in the whole list of the games on this page.
    pub fn places(&self) -> Range<usize> {
        let first = self.page * GAMES_PER_PAGE;
        first..(first + GAMES_PER_PAGE).min(self.ids.len())
    }

    /// The games on this page, without any that another window has ended meanwhile.
    pub fn games<'a>(&self, saves: &'a Saves) -> Vec<&'a SavedGame> {
        self.ids[self.places()].iter().filter_map(|&id| saves.find(id)).collect()
    }

    pub fn one_move_count(&self) -> usize {
        self.one_move_ids.len()
    }

    /// What can be done to all the games of one move. `None` where they are few.
    pub fn one_move_choice(&self, saves: &Saves) -> Option<ListChoice> {
        if self.page_count() == 1 || self.one_move_ids.len() < 2 {
            return None;
        }
        if self.one_move_games(saves).all(SavedGame::is_discarded) {
            Some(ListChoice::TakeBackOneMoveGames)
        } else {
            Some(ListChoice::DiscardOneMoveGames)
        }
    }

    /// Another window may have played on in one since the tab was opened.
    fn one_move_games<'a>(&self, saves: &'a Saves) -> impl Iterator<Item = &'a SavedGame> {
        let games = self.one_move_ids.iter().filter_map(|&id| saves.find(id));
        games.filter(|game| game.history.move_count() == 1)
    }

    /// Deleting cannot be undone, so it is offered only when saving fails, as on a full disk.
    pub fn offers_delete(&self, saves: &Saves) -> bool {
        self.tab == ListTab::Discarded
            && saves.failure().is_some()
            && saves.discarded().next().is_some()
    }
}

impl App {
    /// Takes up the only unfinished game at once, and lists several.
    pub(super) fn resume_or_list(&mut self, game: &mut Runner) {
        self.games.saves_mut().refresh();
        let ids: Vec<u64> = self.games.saves().others().map(|saved| saved.id).collect();
        match ids[..] {
            [only] => self.resume(game, only),
            _ => self.open_game_list(),
        }
    }

    pub(super) fn open_game_list(&mut self) {
        self.games.saves_mut().refresh();
        let saves = self.games.saves();
        let (tab, focus) = match saves.others().next() {
            Some(latest) => (ListTab::Latest, ListChoice::Resume(latest.id)),
            None => (ListTab::Discarded, ListChoice::Tab(ListTab::Discarded)),
        };
        self.open(Page::Unfinished(GameList::new(saves, tab)), Some(focus.into()));
    }

    pub(super) fn use_game_list(&mut self, game: &mut Runner, choice: ListChoice) {
        let Some(list) = self.dialogs.game_list() else { return };
        let one_move_games = list.one_move_games(self.games.saves());
        let one_move_ids: Vec<u64> = one_move_games.map(|saved| saved.id).collect();
        let next_page = (list.page + 1) % list.page_count();
        let previous_page = (list.page + list.page_count() - 1) % list.page_count();

        self.dialogs.set_focus(choice.into());
        match choice {
            ListChoice::Resume(id) => self.resume(game, id),
            ListChoice::Discard(id) => self.discard(&[id], ListChoice::TakeBack(id)),
            ListChoice::TakeBack(id) => self.take_back(&[id], ListChoice::Discard(id)),
            ListChoice::DiscardOneMoveGames => {
                self.discard(&one_move_ids, ListChoice::TakeBackOneMoveGames)
            }
            ListChoice::TakeBackOneMoveGames => {
                self.take_back(&one_move_ids, ListChoice::DiscardOneMoveGames)
            }
            ListChoice::DeleteDiscarded => {
                self.games.saves_mut().delete_discarded();
                self.show_tab(ListTab::Discarded);
                self.dialogs.set_focus(ListChoice::Tab(ListTab::Discarded).into());
            }
            ListChoice::Tab(tab) => self.show_tab(tab),
            ListChoice::PreviousPage => self.turn_to(previous_page),
            ListChoice::NextPage => self.turn_to(next_page),
        }
    }

    /// `opposite` is the control that takes the place of the one that was used.
    fn discard(&mut self, ids: &[u64], opposite: ListChoice) {
        self.games.saves_mut().discard(ids);
        // The game on show may have been waiting for this room.
        self.games.save();
        self.dialogs.set_focus(opposite.into());
        self.say(format!("Discarded {}. Take back undoes this.", counted(ids.len(), "game")));
    }

    fn take_back(&mut self, ids: &[u64], opposite: ListChoice) {
        self.games.saves_mut().take_back(ids);
        self.dialogs.set_focus(opposite.into());
        self.say(format!("Took back {}.", counted(ids.len(), "game")));
    }

    fn show_tab(&mut self, tab: ListTab) {
        if let Some(Page::Unfinished(list)) = self.dialogs.page_mut() {
            *list = GameList::new(self.games.saves(), tab);
        }
        self.turn_to(0);
    }

    fn turn_to(&mut self, page: usize) {
        if let Some(Page::Unfinished(list)) = self.dialogs.page_mut() {
            list.page = page;
            let sentence = words::list_position_text(list);
            self.say(sentence);
        }
    }
}
