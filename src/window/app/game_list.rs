//! The list of the unfinished games, in its tabs and pages.

use super::action::{ListChoice, ListTab};
use crate::saves::{SavedGame, Saves};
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
    pub(super) fn new(saves: &Saves, tab: ListTab) -> GameList {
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

    /// From the last page it goes on to the first, and from the first back to the last.
    pub(super) fn turn_pages(&mut self, by: isize) {
        self.page = (self.page as isize + by).rem_euclid(self.page_count() as isize) as usize;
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
    pub(super) fn one_move_games<'a>(
        &self,
        saves: &'a Saves,
    ) -> impl Iterator<Item = &'a SavedGame> {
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
