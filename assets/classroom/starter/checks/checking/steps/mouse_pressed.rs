use crate::checking::board::{button, buttons, check_change, game, picture};
use crate::checking::note::{self, check, stop};
use macroquad::input::MouseButton::{self, Left, Right};
use minesweeper::State::{self, Lost, Playing, Won};
use minesweeper::__private::{begin_call, next_postponed_call};
use minesweeper::WinRule::Both;

const CASCADE: &str =
    "Your cascade opened a mine. Which buttons may press their neighbors, and which must stop?";

fn check_press(side: MouseButton, (row, col): (i32, i32), boards: [(&str, State); 2], hint: &str) {
    let tried = format!("mouse_pressed on ({row}, {col}), with MouseButton::{side:?}");
    check_change(&tried, boards, hint, |game| {
        // Inside another call, what the library postpones stays postponed.
        let _outer = begin_call(row, col);
        button(game, row, col).mouse_pressed(game, side);
        // On a small board, only an endless recursion makes it refuse or postpone a call.
        if begin_call(row, col).is_none() || next_postponed_call().is_some() {
            stop("too deep", "");
        }
        let has_opened_a_mine = buttons(game).any(|it| it.has_mine.get() && it.clicked.get());
        if has_opened_a_mine && !button(game, row, col).has_mine.get() {
            note::hint(CASCADE);
        }
    });
}

pub fn run() {
    let play = |button, place, before, after, hint| {
        check_press(button, place, [(before, Playing), (after, Playing)], hint);
    };
    let hint = "A button next to a mine opens and shows its number. Does yours do both, and \
        leave its neighbors alone?";
    play(Left, (0, 1), "*.* ...", "*2* ...", hint);
    let hint = "Which mouse button was it? Should anything else happen after a flag is put on?";
    play(Right, (0, 0), "*... ....", "F... ....", hint);
    play(Right, (1, 3), "*... ....", "*... ...f", hint);
    let hint = "Taking a flag off must not tell the player what is under it.";
    play(Right, (0, 1), "*f.. ....", "*... ....", hint);
    play(Right, (0, 0), "F... ....", "*... ....", hint);
    let hint = "There are only as many flags as mines. Which function knows that?";
    play(Right, (1, 1), "*f.. ....", "*f.. ....", hint);
    let hint = "What should a press do to a button that is open already?";
    play(Right, (0, 1), "*1.. ....", "*1.. ....", hint);
    play(Left, (0, 1), "*1.. ....", "*1.. ....", hint);
    let hint = "A flag protects its button. What must you ask before you open one?";
    play(Left, (0, 1), "*f.. ....", "*f.. ....", hint);
    play(Left, (0, 0), "F... ....", "F... ....", hint);

    let hint = "No mine is next to this button, so all its neighbors are safe. Which function \
        already knows what to do with each of them? Call it on the neighbor, and not on `self`.";
    play(Left, (0, 0), "..*. ..*.", "02*. 02*.", hint);
    let hint = "A button has up to 8 neighbors. Is each one pressed, the diagonal ones too?";
    play(
        Left,
        (2, 2),
        "*.*.*. ...... *...*. ...... *.*.*.",
        "*.*.*. .313.. *101*. .313.. *.*.*.",
        hint,
    );
    play(Left, (2, 2), "..... ..... ..... ....*", "00000 00000 00011 0001*", hint);
    play(Left, (0, 0), "...*. ..... ..... *....", "001*. 00111 11000 *1000", hint);
    let hint = "The recursion goes around a flag, and leaves it as it is. Should a button with \
        a flag press its neighbors?";
    play(Left, (0, 0), "....* .ff.. ....*", "0001* 0ff2. 0001*", hint);
    play(Left, (0, 0), ".f..* .f..*", "0f..* 0f..*", hint);

    let hint = "Which function is for a mine that was opened? And does mouse_pressed stop there?";
    check_press(Left, (0, 0), [("*... ...*", Playing), ("X... ...M", Lost(""))], hint);
    check_press(Left, (0, 0), [("**. ...", Playing), ("XM. ...", Lost(""))], hint);

    for state in [Lost(""), Won("")] {
        for button in [Left, Right] {
            let hint = "This game has ended. What should a press do now?";
            check_press(button, (0, 1), [("*.* ...", state); 2], hint);
        }
    }

    let (board, seen) = ("...* ....", "The library sees the call.");
    let hint = "Is the line with `watch_call` still first, as it was given? It lets you step \
        through the calls, and saves a large board from a stack overflow.";
    check("mouse_pressed on (0, 1)", &picture(board, Playing), seen, hint, || {
        // With no room for another call, this one is postponed, and so shows.
        let _calls: Vec<_> = std::iter::from_fn(|| begin_call(1, 1)).collect();
        let game = game(board, Both);
        button(&game, 0, 1).mouse_pressed(&game, Left);
        if next_postponed_call() == Some((0, 1)) { seen } else { "It saw no call there." }.into()
    });
}
