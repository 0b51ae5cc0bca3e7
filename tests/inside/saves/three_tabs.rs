//! The rules at the top of src/saves/mod.rs, over random runs in three tabs.

use crate::platform::{Input, Output};
use crate::saves::SavedGame;
use crate::sketch::Tile;
use crate::tests::support::test_window::{Desk, Folder, Setup};
use crate::tests::{link, seeded};
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use std::collections::{BTreeMap, BTreeSet};

const ADDRESSES: [&str; 4] = [
    "rows=5&cols=6&mines=7",
    "rows=5&cols=6&mines=7&seed=7b&start=2,2",
    "rows=5&cols=6&mines=7&seed=7b",
    "rows=3&cols=4&mines=2&layout=Bg",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Open,
    OpenShared,
    Reload,
    Close,
    Wait,
    Resume,
    Retry,
    Restart,
    Share,
    Move,
    Undo,
    Win,
    Lose,
    Discard,
    TakeBack,
}

struct Tab {
    desk: Desk,
    address: String,
}

/// What a player who watched every tab would know of a game.
#[derive(Clone, Debug)]
struct Known {
    moves: usize,
    picture: String,
    seconds: f64,
}

struct Browser {
    folder: Folder,
    tabs: [Option<Tab>; 3],
    /// The tab in front.
    front: usize,
    shared: String,
    known: BTreeMap<u64, Known>,
    ended: BTreeSet<u64>,
    discarded: BTreeSet<u64>,
    rng: Xoshiro256PlusPlus,
}

impl Browser {
    fn saved(&self) -> Vec<SavedGame> {
        let saves = self.folder.saves();
        saves.others().chain(saves.discarded()).cloned().collect()
    }

    fn open(&mut self, address: String, tab_game: Option<u64>) {
        let storage = Some(self.folder.storage());
        let page = Some(String::new());
        let desk = Setup { storage, tab_game, address: page, ..Setup::new(link(&address)) }.open();
        self.tabs[self.front] = Some(Tab { desk, address });
    }

    /// Hides the tab in front, and returns its address and its game.
    fn leave(&mut self) -> Option<(String, Option<u64>)> {
        let Tab { desk, address } = self.tabs[self.front].as_mut()?;
        desk.send([Input::Hidden]);
        Some((address.clone(), desk.description().game))
    }

    fn act(&mut self, step: Step) {
        match (step, self.tabs[self.front].is_some()) {
            (Step::Open | Step::OpenShared | Step::Close, _) | (_, false) => {
                self.leave();
                let address = ADDRESSES.choose(&mut self.rng).unwrap().to_string();
                match step {
                    Step::Close => self.tabs[self.front] = None,
                    Step::OpenShared => self.open(self.shared.clone(), None),
                    _ => self.open(address, None),
                }
            }
            (Step::Reload, _) => {
                let (address, game) = self.leave().unwrap();
                self.open(address, game);
            }
            _ => self.play(step),
        }
    }

    fn play(&mut self, step: Step) {
        let Tab { desk, address } = self.tabs[self.front].as_mut().unwrap();
        // A first key brings what other tabs have done, and ends the pause.
        desk.keys("x");
        if desk.app().games().is_paused() {
            desk.keys("p");
        }
        let id = desk.description().game;
        let was_over = desk.play().is_over();
        if let Some(known) = id.and_then(|id| self.known.get(&id)) {
            assert_eq!(desk.picture(), known.picture, "a move was lost");
            assert!(desk.app().games().seconds() >= known.seconds - 0.002, "time was lost");
        }
        desk.wait(0.6);
        let mines = desk.mines();
        let tiles = desk.look().tiles();
        let covered =
            Vec::from_iter((0..tiles.len()).filter(|&index| tiles[index] == Tile::Covered));
        let is_under_way = desk.play().is_under_way();
        match step {
            Step::Wait => _ = desk.wait(self.rng.random_range(0.0..4.0)),
            Step::Resume => {
                let has_list = desk.keys("c").app().dialogs().is_open();
                desk.keys(if has_list { "\n" } else { "" });
            }
            Step::Retry => _ = desk.keys("t"),
            Step::Restart => _ = desk.keys("r"),
            Step::Undo => _ = desk.keys("u"),
            Step::Share => _ = desk.keys("l⎋"),
            Step::Win if is_under_way => _ = desk.win(),
            Step::Lose if is_under_way && covered.iter().any(|&index| mines[index]) => {
                let mine = covered.iter().find(|&&index| mines[index]).unwrap();
                let (row, col) = desk.play().grid().place(*mine);
                desk.click(row, col);
            }
            Step::Discard => {
                let first = desk.app().games().saves().others().next().map(|game| game.id);
                if let Some(first) = first {
                    desk.keys("m").choose("Unfinished games").keys("\t\n⎋");
                    self.discarded.insert(first);
                }
            }
            Step::TakeBack => {
                let first = desk.app().games().saves().discarded().next().map(|game| game.id);
                if let Some(first) = first {
                    desk.keys("m").choose("Unfinished games").wait(0.6).choose("Discarded");
                    desk.send([Input::Activate(format!("List(TakeBack({first}))"))]).keys("⎋");
                    self.discarded.remove(&first);
                }
            }
            _ => {
                let index = covered.choose(&mut self.rng).copied().unwrap_or_default();
                let (row, col) = desk.play().grid().place(index);
                if mines[index] {
                    desk.right_click(row, col)
                } else {
                    desk.click(row, col)
                };
            }
        }
        if matches!(step, Step::Move | Step::Undo | Step::Share | Step::Win | Step::Lose) {
            // Playing on in a game takes back its discard.
            let saves = self.folder.saves();
            self.discarded.retain(|&other| {
                Some(other) != id || saves.discarded().any(|game| game.id == other)
            });
        }
        for output in std::mem::take(&mut desk.outputs) {
            match output {
                Output::Address(query) => *address = query,
                Output::Copy(text) => self.shared = text,
                _ => {}
            }
        }
        if desk.play().is_over() && !was_over && !matches!(step, Step::Retry | Step::Restart) {
            self.ended.extend(id);
        }
    }

    /// Notes what the tab in front shows.
    fn watch(&mut self) {
        let Some(Tab { desk, .. }) = &self.tabs[self.front] else { return };
        let Some(id) = desk.description().game.filter(|_| !desk.app().games().is_paused()) else {
            return;
        };
        let picture = desk.picture();
        let seconds = desk.app().games().seconds();
        let moves = desk.play().history().move_count();
        self.known.insert(id, Known { moves, picture, seconds });
    }

    fn check(&mut self, step: Step, before: &[SavedGame]) {
        let after = self.saved();
        let find = |id: &u64| after.iter().find(|game| game.id == *id);
        assert!(self.ended.iter().all(|id| find(id).is_none()), "a game has come back");
        self.known.retain(|id, _| !self.ended.contains(id));
        assert!(self.known.keys().all(|id| find(id).is_some()), "a game was lost");
        for game in &after {
            assert_eq!(game.is_discarded(), self.discarded.contains(&game.id));
        }
        for (game, known) in
            after.iter().filter_map(|saved| Some((saved, self.known.get(&saved.id)?)))
        {
            assert_eq!(game.history.move_count(), known.moves);
            assert!(game.history.clock.seconds(0.0) >= known.seconds.floor() - 0.002);
        }
        if !matches!(
            step,
            Step::Share
                | Step::Move
                | Step::Undo
                | Step::Win
                | Step::Lose
                | Step::Discard
                | Step::TakeBack
        ) {
            let story = |games: &[SavedGame]| {
                Vec::from_iter(games.iter().map(|game| (game.id, game.revision, game.history.aid)))
            };
            assert_eq!(story(&after), story(before), "looking has changed something");
        }
    }
}

#[test]
fn saved_games_tell_one_story() {
    use Step::*;
    let rare = [
        Open, OpenShared, Reload, Close, Wait, Resume, Retry, Share, Undo, Win, Lose, Discard,
        TakeBack,
    ];
    let steps = [&rare[..], &[Restart; 3], &[Move; 10]].concat();
    let mut most_games = 0;
    let mut ended = 0;
    for seed in 0..12 {
        let mut browser = Browser {
            folder: Folder::new(),
            tabs: [None, None, None],
            front: 0,
            shared: ADDRESSES[1].into(),
            known: BTreeMap::new(),
            ended: BTreeSet::new(),
            discarded: BTreeSet::new(),
            rng: seeded(seed),
        };
        for number in 0..200 {
            if browser.rng.random_bool(0.25) {
                browser.leave();
                browser.front = browser.rng.random_range(0..3);
            }
            let step = *steps.choose(&mut browser.rng).unwrap();
            let before = browser.saved();
            println!("seed {seed}, step {number}: {step:?} in tab {}", browser.front);
            browser.act(step);
            browser.watch();
            browser.check(step, &before);
            most_games = most_games.max(before.len());
        }
        ended += browser.ended.len();
    }
    assert!(most_games > 20 && ended > 50, "the runs reach too little: {most_games}, {ended}");
}
