//! Resumes, discards and takes back the unfinished games.

use super::action::{ListChoice, ListTab};
use super::dialogs::Page;
use super::game_list::GameList;
use super::state::App;
use super::words;
use crate::plural::counted;
use crate::sketch::Runner;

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
            ListChoice::PreviousPage => self.turn_pages(-1),
            ListChoice::NextPage => self.turn_pages(1),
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
        self.turn_pages(0);
    }

    /// Also says which games are then on show.
    fn turn_pages(&mut self, by: isize) {
        if let Some(Page::Unfinished(list)) = self.dialogs.page_mut() {
            list.turn_pages(by);
            let sentence = words::list_position_text(list);
            self.say(sentence);
        }
    }
}
