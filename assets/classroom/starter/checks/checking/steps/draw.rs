//! Any looks will do that tell the player all that they may know, and nothing more.

use crate::checking::board::{button, game, picture};
use crate::checking::note::check;
use minesweeper::State::{self, Lost, Playing};
use minesweeper::{Canvas, WinRule::Both};

/// What the button at (0, 0) is, on a board and in a state.
type Look = (&'static str, &'static str, State);

const LOOKS: [Look; 9] = [
    ("a covered button", "... ..*", Playing),
    ("an open button with no number", "0.. ..*", Playing),
    ("a flag", "f.. ..*", Playing),
    ("a 1", "1*. ..*", Playing),
    ("a 2", "2*. .**", Playing),
    ("the opened mine", "X.. ..M", Lost("")),
    ("a mine after a loss", "M.. ..X", Lost("")),
    ("a wrong flag after a loss", "!.. ..X", Lost("")),
    ("a right flag after a loss", "F.. ..X", Lost("")),
];

fn drawing((_, board, state): Look, draws: bool) -> Canvas {
    let (game, mut canvas) = (game(board, Both), Canvas::new(0..1, 0..1));
    game.state.set(state);
    button(&game, 0, 0).revealed.set(state != Playing);
    let pen = canvas.button_pen(0, 0);
    if draws {
        button(&game, 0, 0).draw(&game, pen);
    }
    // This puts the pen's colors back, so that only what it drew is compared.
    canvas.button_pen(0, 0);
    canvas
}

fn compare(one: Look, other: Look, expected: bool, hint: &str) {
    let words = |same| if same { "They look the same." } else { "They look different." };
    let tried = format!("draw, for {} and for {}", one.0, other.0);
    let boards = format!("{}\nand\n{}", picture(one.1, one.2), picture(other.1, other.2));
    check(&format!("{tried}, each at (0, 0)"), &boards, words(expected), hint, || {
        words(drawing(one, true) == drawing(other, true)).into()
    });
}

pub fn run() {
    let (covered, flag) = (LOOKS[0], LOOKS[2]);
    let (expected, hint) = ("It draws something.", "`fill` only picks a color. What draws in it?");
    check("draw, for a covered button", &picture(covered.1, Playing), expected, hint, || {
        let is_empty = drawing(covered, true) == drawing(covered, false);
        if is_empty { "It drew nothing." } else { expected }.into()
    });
    for (index, &look) in LOOKS.iter().enumerate() {
        let hint = "The player must tell these apart. What does `self.tile(game)` say of each?";
        // A right flag may stay as it was, or be shown as a mine.
        let is_apart = |other: &&Look| !look.1.starts_with('F') || other.1.starts_with(['!', '.']);
        LOOKS[..index].iter().filter(is_apart).for_each(|&it| compare(it, look, false, hint));
    }
    let hint = "That gives the mines away. When may the player see one?";
    compare(covered, ("a covered mine", "*.. ...", Playing), true, hint);
    compare(covered, ("a covered button beside a mine", ".*. ...", Playing), true, hint);
    compare(flag, ("a flag on a mine", "F.. ...", Playing), true, hint);
}
