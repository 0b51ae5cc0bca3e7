//! Numbers show. Press `S`, then click, to watch your recursion call by call.

use super::*;
use macroquad::input::MouseButton::{self, Left, Right};
use minesweeper::__private::{begin_call, next_postponed_call};

#[cfg(false)]
impl MSButton {
    fn mouse_pressed() {
        // GIVEN: watch_call

        // STEP: Leave the line above where it is, and make the button follow these rules.
        // - Once the game `is_over`, a press does nothing. [after-the-end]
        // - Once this button is `clicked`, a press does nothing. [open-buttons]
        // - `MouseButton::Right` puts a flag on or takes it off: see `toggle_flag`. [flags]
        // - There are only as many flags as mines, which `toggle_flag` knows. [flag-cap]
        // - `MouseButton::Left` opens this button: see `open`.
        // - But it does nothing to a button with a flag. [flag-protects]
        // - If it opens a mine, the game displays the losing message. [opened-mine]
        // - If mines are next to it, it shows how many: see `set_label`. [numbers]
        // - If no mine is next to it, it presses its `neighbors`. That is the recursion. [cascade]
        self.open(game); // For now, any press just opens its button.
    }
}

pub fn checks() {
    press(check("numbers", "*.* ..."), Left, at(0, 1), "*2* ...");
    press(check("flags", "*... ...."), Right, at(0, 0), "F... ....");
    press(check("flags", "*... ...."), Right, at(1, 3), "*... ...f");
    press(check("flags", "*f.. ...."), Right, at(0, 1), "*... ....");
    press(check("flags", "F... ...."), Right, at(0, 0), "*... ....");
    press(check("flag-cap", "*f.. ...."), Right, at(1, 1), "*f.. ....");
    press(check("open-buttons", "*1.. ...."), Right, at(0, 1), "*1.. ....");
    press(check("open-buttons", "*1.. ...."), Left, at(0, 1), "*1.. ....");
    press(check("flag-protects", "*f.. ...."), Left, at(0, 1), "*f.. ....");
    press(check("flag-protects", "F... ...."), Left, at(0, 0), "F... ....");

    // Only the middle is blank here, so what stays covered is just what it has not pressed.
    let before = "*.*.*. ...... *...*. ...... *.*.*.";
    press(check("cascade", before), Left, at(2, 2), "*.*.*. .313.. *101*. .313.. *.*.*.");
    press(check("cascade", "..*. ..*."), Left, at(0, 0), "02*. 02*.");
    press(check("cascade", "..... ..... ..... ....*"), Left, at(2, 2), "00000 00000 00011 0001*");
    press(check("cascade", "...*. ..... ..... *...."), Left, at(0, 0), "001*. 00111 11000 *1000");
    press(check("flag-protects", "....* .ff.. ....*"), Left, at(0, 0), "0001* 0ff2. 0001*");
    press(check("flag-protects", ".f..* .f..*"), Left, at(0, 0), "0f..* 0f..*");

    press(check("opened-mine", "*... ...*"), Left, at(0, 0), "X... ...M lost");
    press(check("opened-mine", "**. ..."), Left, at(0, 0), "XM. ... lost");
    for side in [Left, Right] {
        press(check("after-the-end", "M.M ... lost"), side, at(0, 1), "M.M ... lost");
        press(check("after-the-end", "F.F ... won"), side, at(0, 1), "F.F ... won");
        press(check("after-the-end", "*.* ... won"), side, at(0, 1), "*.* ... won");
    }
    check_numbers_differ();
    check_watch_call();
}

fn call(side: MouseButton, place: Place) -> Invocation {
    let arguments = Arguments::Press { place, is_right: side == Right };
    Invocation { function: "mouse_pressed".into(), arguments }
}

/// One press, and the board before and after it.
struct TriedPress {
    side: MouseButton,
    place: Place,
    before: Board,
    expected: Board,
    after: Board,
}

fn press(case: Case, side: MouseButton, place: Place, expected: &str) {
    case.run(call(side, place), Observation::board(board(expected)), |case| {
        let game = case.game();
        let before = read(&game);
        // The student's own message has ended such a game, in its own way.
        let expected = if before.ending.is_some() { before.clone() } else { board(expected) };
        let counts_before = miscounts(&game);
        press_within_limits(&game, side, place);

        let mut after = read(&game);
        if before.ending.is_none() && expected.ending == Some(Ending::Lost) {
            excuse_opened_mines(&mut after, place);
        }
        let mut faults = miscounts(&game);
        // What a message does to the counts is that step's affair.
        if faults == counts_before || before.ending != after.ending {
            faults.clear();
        }
        if after != expected || !faults.is_empty() {
            let happened = Observation { boards: vec![after.clone()], words: faults.join("\n") };
            fail(happened, || TriedPress { side, place, before, expected, after }.diagnose(&game));
        }
    });
}

fn press_within_limits(game: &Game, side: MouseButton, place: Place) {
    // Inside another call, what the library postpones stays postponed.
    let _outer = begin_call(place.row, place.col);
    button(game, place).mouse_pressed(game, side);
    // On a small board, only an endless recursion makes it refuse or postpone a call.
    if begin_call(place.row, place.col).is_none() || next_postponed_call().is_some() {
        fail_as_endless_recursion();
    }
}

/// The student's own losing message may show the other mines by opening them.
fn excuse_opened_mines(board: &mut Board, pressed: Place) {
    if is_together() {
        for place in board.places_where(has_mine) {
            if place != pressed {
                board.set(place, 'M');
            }
        }
    }
}

fn count_buttons(game: &Game, test: fn(&MSButton) -> bool) -> i32 {
    let places = Board::covered(game.settings.rows as usize, game.settings.cols as usize).places();
    places.into_iter().filter(|&place| test(button(game, place))).count() as i32
}

/// A sentence for each fault that a picture would hide.
fn miscounts(game: &Game) -> Vec<String> {
    let mut faults = Vec::new();
    if count_buttons(game, |button| button.clicked.get() && button.flagged.get()) > 0 {
        faults.push("An open button has a flag too. The picture cannot show both.".into());
    }
    let open = count_buttons(game, |button| button.clicked.get());
    if game.num_open.get() != open {
        faults.push(format!("`num_open` is {}, not {open}.", game.num_open.get()));
    }
    let flags = count_buttons(game, |button| button.flagged.get());
    if game.num_flags.get() != flags {
        faults.push(format!("`num_flags` is {}, not {flags}.", game.num_flags.get()));
    }
    faults
}

impl TriedPress {
    /// The hint, from what the press did.
    fn diagnose(&self, game: &Game) -> String {
        if self.before.ending.is_some() {
            "This game has ended. What should a press do now?".into()
        } else if is_open(self.before.letter(self.place)) {
            "What should a press do to a button that is open already?".into()
        } else if self.after == self.expected {
            self.diagnose_counts(game).into()
        } else if self.side == Right {
            self.diagnose_flag().into()
        } else {
            self.diagnose_opening()
        }
    }

    fn diagnose_counts(&self, game: &Game) -> &'static str {
        let open = count_buttons(game, |button| button.clicked.get());
        if game.num_open.get() < open {
            "A button was opened, but not counted. Call `open`, which does both."
        } else if game.num_open.get() > open {
            "A button was counted more than once. `open` counts it each time that it is called."
        } else if count_buttons(game, |button| button.clicked.get() && button.flagged.get()) > 0 {
            "Should one press both open a button and flag it?"
        } else {
            "The count of flags differs from the board. `toggle_flag` keeps both in step."
        }
    }

    fn diagnose_flag(&self) -> &'static str {
        let had_flag = has_flag(self.before.letter(self.place));
        let letter = self.after.letter(self.place);
        if is_open(letter) && had_flag {
            "Taking a flag off must not tell the player what is under it."
        } else if is_open(letter) {
            "The button was opened. Which mouse button was it, and what should that do?"
        } else if letter == self.expected.letter(self.place) || self.after.ending.is_some() {
            "Should anything else happen after a flag is put on or taken off?"
        } else if had_flag {
            "The flag has stayed. What should a right press do to a button that has one?"
        } else if has_flag(letter) {
            "There are only as many flags as mines. Which function knows that?"
        } else {
            "The button has no flag after this press. Which function puts one on?"
        }
    }

    fn diagnose_opening(&self) -> String {
        let before = self.before.letter(self.place);
        let after = self.after.letter(self.place);
        let hint = if has_flag(before) {
            "A flag protects its button. What must you ask before you open one?"
        } else if has_flag(after) {
            "The button has got a flag. Which mouse button was it, and what should that do?"
        } else if !is_open(after) {
            "The button is still covered. Which function opens it?"
        } else if has_mine(before) && self.after.ending != Some(Ending::Lost) {
            "Which function is for a mine that was opened?"
        } else if has_mine(before) {
            "Other buttons were opened too. Does `mouse_pressed` stop at a mine?"
        } else {
            return self.diagnose_cascade();
        };
        hint.into()
    }

    /// For a left press that has opened a safe button.
    fn diagnose_cascade(&self) -> String {
        let wrong = self.expected.differences(&self.after);
        let extra = wrong.iter().find(|&&place| {
            is_open(self.after.letter(place)) && !is_open(self.expected.letter(place))
        });
        let mut missed = wrong.clone();
        missed.retain(|&place| {
            is_open(self.expected.letter(place)) && !is_open(self.after.letter(place))
        });
        let opened_flag = self.before.places_where(has_flag).into_iter().any(|place| {
            self.after.letter(place) != self.before.letter(place) && self.after.ending.is_none()
        });

        if extra.is_some() && self.expected.letter(self.place) != '0' {
            "A button next to a mine shows its number, and leaves its neighbors alone.".into()
        } else if !self.after.places_where(|letter| letter == 'X').is_empty() {
            "Your cascade opened a mine. Which buttons may press their neighbors, and which must \
             stop?"
                .into()
        } else if self.after.ending.is_some() {
            "The game has ended, though no mine was opened. When should it end?".into()
        } else if opened_flag {
            "The cascade has changed a button with a flag. It should go around that.".into()
        } else if let Some(place) = extra {
            format!(
                "{place} was opened, but no open blank touches it. Which buttons may press their \
                 neighbors?"
            )
        } else if !missed.is_empty() {
            self.diagnose_missed(&missed)
        } else {
            self.diagnose_number(wrong[0])
        }
    }

    fn diagnose_missed(&self, missed: &[Place]) -> String {
        let mut neighbors = missed.to_vec();
        neighbors.retain(|place| place.touches(self.place));
        if self.after.places_where(is_open).len() == 1 {
            "No mine is next to this button, so all its neighbors are safe. Which function already \
             knows what to do with each of them? Call it on the neighbor, and not on `self`."
                .into()
        } else if are_the_corners(self.place, &neighbors) {
            "The diagonal neighbors are still covered. Is each of the 8 pressed?".into()
        } else if !neighbors.is_empty() {
            let sides = directions(self.place, &neighbors);
            format!("What lies {sides} is still covered. Is each neighbor pressed?")
        } else {
            format!(
                "The cascade has stopped before {}. Does each blank button that it opens press all \
                 its own neighbors?",
                missed[0]
            )
        }
    }

    fn diagnose_number(&self, place: Place) -> String {
        match self.after.letter(place) {
            '0' => format!(
                "{place} is open, but has no number. A button next to a mine shows its number."
            ),
            '.' | '*' | 'F' | 'f' => {
                format!("{place} has changed, though it should stay as it was.")
            }
            _ => format!(
                "{place} shows the wrong number. Whose neighbors do you count, and what do you \
                 write?"
            ),
        }
    }
}

/// A student may write a number in signs of their own, but not all numbers in the same.
fn check_numbers_differ() {
    let middle = at(1, 1);
    let case = check("numbers", "**. ... ...").detail("here and with one mine fewer");
    let expected = Observation::words("The 2 and the 1 look different.");
    case.run(call(Left, middle), expected, |case| {
        let two = case.game();
        let one = set_up(&board("*.. ... ..."), Rule::Both);
        press_within_limits(&one, Left, middle);
        // The last press is the one that the step view shows.
        press_within_limits(&two, Left, middle);
        let differ = label(button(&one, middle)) != label(button(&two, middle))
            || may_draw() && drawing(&one, middle) != drawing(&two, middle);
        if !differ {
            let happened = format!("Both say {:?}.", label(button(&two, middle)));
            fail(Observation::words(happened), || {
                "The player must see how many mines there are. What do you give to `set_label`?"
                    .into()
            });
        }
    });
}

fn check_watch_call() {
    const HINT: &str = "Is the line with `watch_call` still first, as it was given? It lets you \
        step through the calls, and saves a large board from a stack overflow.";
    let place = at(0, 1);
    let expected = Observation::words("The library sees the call.");
    check("watch-call", "...* ....").run(call(Left, place), expected, |case| {
        let game = case.game();
        // With no room for another call, this one is postponed, and so shows.
        let _calls: Vec<_> = std::iter::from_fn(|| begin_call(1, 1)).collect();
        button(&game, place).mouse_pressed(&game, Left);
        if next_postponed_call() != Some((place.row, place.col)) {
            fail(Observation::words("It saw no call there."), || HINT.into());
        }
    });
}
