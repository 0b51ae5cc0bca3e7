//! A mine ends the game, and the others show.

use super::*;
use minesweeper::Tile;

#[cfg(false)]
impl Game {
    fn display_losing_message() {
        // STEP: Make `self.state` a `State::Lost` that holds `LOSE_MESSAGE`.
        // Then show every mine: a button does that once it is `revealed`. [shown-mines]
        // A wrong flag is crossed out once it is `revealed`. [wrong-flags]
    }
}

pub fn checks() {
    let end = Game::display_losing_message;
    check_loss(
        |board| check("losing-message", board),
        "The game is lost.",
        end,
        |ended| {
            ended.require_ending(Ending::Lost);
        },
    );
    check_loss(
        |board| check("shown-mines", board),
        "Every mine shows.",
        end,
        |ended| {
            let mines = ended.covered_where(has_mine);
            let shown = [Tile::Mine, Tile::FlaggedMine, Tile::HitMine];
            if let Some(place) = ended.first_not_showing(&mines, &shown) {
                let happened = Observation::words(format!("The mine at {place} does not show."));
                fail(happened, || hint_for_mine(has_flag(ended.before.letter(place))).into());
            }
        },
    );
    check_loss(
        |board| check("wrong-flags", board),
        "Every wrong flag shows.",
        end,
        |ended| {
            let flags = ended.covered_where(|letter| letter == 'f');
            if let Some(place) = ended.first_not_showing(&flags, &[Tile::WrongFlag]) {
                let button = button(&ended.game, place);
                let is_there = button.flagged.get() && !button.clicked.get();
                let fault = if is_there { "is not crossed out" } else { "is gone" };
                let happened = Observation::words(format!("The wrong flag at {place} {fault}."));
                fail(happened, || WRONG_FLAG_HINT.into());
            }
        },
    );
}

const WRONG_FLAG_HINT: &str = "A wrong flag is crossed out if it stays on its button, and that is \
    `revealed`. Does that happen to each one, in every row and column?";

fn hint_for_mine(has_flag: bool) -> &'static str {
    if has_flag {
        "This mine has a flag. Flags too must show whether they were right. Is each one `revealed`?"
    } else {
        "A button shows what is under it once it is `revealed`. Does that happen to every mine, in \
         every row and column?"
    }
}
