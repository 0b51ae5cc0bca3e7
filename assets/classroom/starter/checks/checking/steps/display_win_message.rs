use crate::Game;
use crate::checking::board::{check_change, check_message};
use minesweeper::State::{Playing, Won};

pub fn run() {
    let (tried, won) = ("display_win_message", Won(""));
    for (before, after, hint) in [
        ("F2F 121", "F2F 121", "How does the game know that it has ended? The flags stay on."),
        ("*1 11 00 11 1*", "F1 11 00 11 1F", "By WinRule::Clear, a player can win with no flags."),
        ("F2* 121", "F2F 121", "Which mines still need a flag?"),
    ] {
        check_change(tried, [(before, Playing), (after, won)], hint, Game::display_win_message);
    }
    check_message(tried, "F2F 121", Game::display_win_message);
}
