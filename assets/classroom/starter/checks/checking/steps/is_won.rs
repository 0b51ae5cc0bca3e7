use crate::checking::board::{game, picture};
use crate::checking::note::{check, hint_if_off_board};
use minesweeper::State::Playing;
use minesweeper::WinRule::{Both, Clear, Flags};

pub fn run() {
    hint_if_off_board(
        "Your code has asked for a button that is not on this board. Take the size from \
         `self.settings`, and name the row first. Or use `all_buttons`.",
    );
    // Each board, and the rules by which it is won.
    for (board, rules, hint) in [
        ("F2F 121", &[Clear, Flags, Both][..], "Is there anything left for the player to do?"),
        ("F1 11 00", &[Clear, Flags, Both], "Is there anything left for the player to do?"),
        ("*.* ...", &[], "Has the player done anything yet?"),
        ("*2* 121", &[Clear], "All that is safe is open. Which rules ask for more than that?"),
        ("F2* 121", &[Clear], "One mine has no flag. Which rules mind?"),
        ("*2F 121", &[Clear], "One mine has no flag. Which rules mind?"),
        ("F.F ...", &[Flags], "Every mine has a flag. Which rules ask for more than that?"),
        ("F2F 12.", &[Flags], "One safe button is still covered. Which rules mind?"),
        ("F1 11 .0", &[Flags], "One safe button is still covered. Which rules mind?"),
        ("Ff* ...", &[], "Every flag is used. Does it matter where they are?"),
        ("*2F 12f", &[], "Every flag is used. Does it matter where they are?"),
        (".*.f F...", &[], "Every flag is used. Do you look at every button?"),
        ("F1 11 00 11 1*", &[Clear], "Do you look at every row?"),
    ] {
        for rule in [Clear, Flags, Both] {
            let (tried, won) = (format!("is_won, by WinRule::{rule:?}"), rules.contains(&rule));
            let run = || game(board, rule).is_won().to_string();
            check(&tried, &picture(board, Playing), &won.to_string(), hint, run);
        }
    }
    let board = format!("F{} *.f.........", "........... .".repeat(10) + "...........");
    let tried = "is_won, by WinRule::Flags, on 12 by 12 with a wrong flag in the last row";
    check(tried, "", "false", "Do you look at every row?", || {
        game(&board, Flags).is_won().to_string()
    });
}
