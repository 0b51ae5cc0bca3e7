//! Win again, and the status bar says so.

use super::*;

#[cfg(false)]
impl Game {
    fn display_win_message() {
        // STEP: Make `self.state` a `State::Won` that holds `WIN_MESSAGE`.
        // Then flag each mine that has no flag yet: see `toggle_flag`. [flags-after-win]
        self.button(0, 0).set_label("W"); // For now, a win only writes on the first button.
    }
}

pub fn checks() {
    let end = Game::display_win_message;
    check_win(
        |board| check("win-message", board),
        "The game is won.",
        end,
        |ended| {
            ended.require_ending(Ending::Won);
        },
    );
    check_win(
        |board| check("flags-after-win", board),
        "Just the mines have flags.",
        end,
        |ended| {
            for place in ended.covered_where(|_| true) {
                require_flag_on_mine(&ended.game, place, ended.before.letter(place));
            }
            require_flag_count(&ended.game);
        },
    );
}

fn require_flag_on_mine(game: &Game, place: Place, before: char) {
    let button = button(game, place);
    let (happened, hint) = if !has_mine(before) {
        if !button.flagged.get() {
            return;
        }
        (format!("The safe button at {place} has got a flag."), "Which buttons should get one?")
    } else if button.clicked.get() {
        (format!("The mine at {place} was opened."), "An open mine is one that the player has hit.")
    } else if button.flagged.get() {
        return;
    } else if has_flag(before) {
        let hint = "`toggle_flag` also takes a flag off. Which mines still need one?";
        (format!("The mine at {place} has lost its flag."), hint)
    } else {
        let hint = "A player may win with only some of the mines flagged. Flag the others.";
        (format!("The mine at {place} has no flag."), hint)
    };
    fail(Observation::words(happened), || hint.into());
}

fn require_flag_count(game: &Game) {
    const HINT: &str =
        "The count of flags differs from the board. `toggle_flag` keeps both in step.";
    let places = Board::covered(game.settings.rows as usize, game.settings.cols as usize).places();
    let flags = places.iter().filter(|&&place| button(game, place).flagged.get()).count() as i32;
    let count = game.num_flags.get();
    // A letter of the message may have taken the place of a flag.
    if count != flags && count != game.settings.mines {
        fail(Observation::words(format!("`num_flags` is {count}, not {flags}.")), || HINT.into());
    }
}
