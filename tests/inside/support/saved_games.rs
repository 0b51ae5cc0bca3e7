//! Windows that share a data folder, and what that folder holds.

use super::test_window::{Desk, Folder, Setup};
use crate::platform::Input;
use crate::tests::link;

pub fn desk(folder: &Folder, query: &str) -> Desk {
    Desk::in_folder(folder, link(query))
}

/// The same tab after a reload. A page is told twice that it goes out of sight.
pub fn reload(mut tab: Desk, folder: &Folder, query: &str) -> Desk {
    let last_frame = tab.send([Input::Hidden]).send([Input::Hidden]).description();
    Setup {
        storage: Some(folder.storage()),
        tab_game: last_frame.game,
        was_paused: last_frame.is_paused,
        ..Setup::new(link(query))
    }
    .open()
}

/// Flags this many more mines.
pub fn play_on(desk: &mut Desk, moves: usize) -> &mut Desk {
    let mines = desk.mines().into_iter().enumerate().filter(|(_, mine)| *mine);
    for (index, _) in mines.skip(desk.play().status().flags).take(moves) {
        let (row, col) = desk.play().grid().place(index);
        desk.right_click(row, col);
    }
    desk
}

pub fn saved_moves(folder: &Folder) -> Vec<usize> {
    folder.saves().others().map(|saved| saved.history.done).collect()
}

pub fn best_times(folder: &Folder) -> Vec<u64> {
    folder.saves().records().values().filter_map(|record| record.best).collect()
}
