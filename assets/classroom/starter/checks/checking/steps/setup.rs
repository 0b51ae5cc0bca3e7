use crate::Game;
use crate::checking::board::{letters, picture, unlaid};
use crate::checking::note::check;
use minesweeper::{Settings, State::Playing, WinRule::Both};

pub fn run() {
    for (board, rows, cols) in [("*.. ...", 2, 3), ("*. .. .. .. ..", 5, 2)] {
        let tried = format!("setup, for {rows} rows and {cols} columns");
        let expected = format!("Buttons in each row: {:?}", vec![cols; rows]);
        let hint = "`buttons` is a list of rows, and a row is a list of buttons. Which loop is \
            the outer one, and when does a new row begin?";
        check(&tried, "", &expected, hint, || {
            let lengths: Vec<_> = unlaid(board, Both, 0).buttons.iter().map(Vec::len).collect();
            format!("Buttons in each row: {lengths:?}")
        });

        let (expected, hint) = ("Each button knows its place.", "What does `MSButton::new` take?");
        check(&tried, "", expected, hint, || {
            misplaced(&unlaid(board, Both, 0)).unwrap_or(expected.into())
        });

        let expected = picture(&board.replace('*', "."), Playing);
        let hint = "These settings give no mines: `set_mines` lays them at the first press.";
        check(&tried, "", &expected, hint, || {
            let game = unlaid(board, Both, 0);
            picture(&letters(&game), game.state.get())
        });
    }

    let hint = "A board file gives the mines. Do you ask `settings.gives_mine_at` for each button?";
    check("setup, for a board file", "", &picture(".*. ..*", Playing), hint, || {
        let settings = Settings::new(2, 3, 2, Both)
            .with_given_mines(&[false, true, false, false, false, true]);
        picture(&letters(&Game::setup(settings)), Playing)
    });
}

fn misplaced(game: &Game) -> Option<String> {
    (0..).zip(&game.buttons).find_map(|(row, buttons)| {
        let (col, it) = (0..).zip(buttons).find(|(col, it)| (it.row, it.col) != (row, *col))?;
        Some(format!("The button at ({row}, {col}) says that it is at ({}, {}).", it.row, it.col))
    })
}
