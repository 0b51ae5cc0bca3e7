//! The buttons look as you drew them.

use super::*;
use minesweeper::Canvas;

#[cfg(false)]
impl MSButton {
    fn draw() {
        // STEP: Draw each kind of `self.tile(game)` so that the player can tell them apart.
        // - `pen.fill(COVERED)` picks a color, as do `OPEN`, `HIT` and `rgb(255, 170, 200)`.
        // - `pen.rect(x, y, width, height)` is a rectangle, and `pen.edges(tile)` a border.
        // - `Tile::Flag`, `Mine`, `HitMine`, `FlaggedMine` and `WrongFlag` have pictures:
        //   `pen.flag()`, `mine()`, `explosion()`, `flagged_mine()` and `crossed_flag()`.
        // - An open button shows its `label`. The line below shows how to write.
        pen.text(if self.clicked.get() { "o" } else { "?" }, 50, 50);
    }
}

/// What the button at (0, 0) of this board is.
#[derive(Clone, Copy)]
struct SampleTile {
    name: &'static str,
    board: &'static str,
}

const COVERED: SampleTile = SampleTile { name: "a covered button", board: "... ..*" };
const FLAG: SampleTile = SampleTile { name: "a flag", board: "f.. ..*" };
const WRONG_FLAG: SampleTile =
    SampleTile { name: "a wrong flag after a loss", board: "!.. ..X lost" };
const ALL_DIFFERENT: [SampleTile; 8] = [
    COVERED,
    SampleTile { name: "an open button with no number", board: "01*. 01.." },
    FLAG,
    SampleTile { name: "a 1", board: "1*. ..*" },
    SampleTile { name: "a 2", board: "2*. .**" },
    SampleTile { name: "the opened mine", board: "X.. ..M lost" },
    SampleTile { name: "a mine after a loss", board: "M.. ..X lost" },
    WRONG_FLAG,
];

// Any looks will do that tell the player all that they may know, and nothing more.
pub fn checks() {
    let case = check("draws-something", COVERED.board).detail("for a covered button");
    case.run(invocation("draw", &[]), Observation::words("It draws something."), |_| {
        if draw(COVERED) == empty_drawing() {
            let hint = "`fill` only picks a color. What draws in it?";
            fail(Observation::words("It drew nothing."), || hint.into());
        }
    });
    for (index, &sample) in ALL_DIFFERENT.iter().enumerate() {
        for &earlier in &ALL_DIFFERENT[..index] {
            require_different(earlier, sample);
        }
    }
    // A right flag may stay as it was, or be shown as a mine.
    let right_flag = SampleTile { name: "a right flag after a loss", board: "F.. ..X lost" };
    require_different(COVERED, right_flag);
    require_different(WRONG_FLAG, right_flag);

    require_same(COVERED, SampleTile { name: "a covered mine", board: "*.. ..." });
    require_same(COVERED, SampleTile { name: "a covered button beside a mine", board: ".*. ..." });
    require_same(FLAG, SampleTile { name: "a flag on a mine", board: "F.. ..." });
}

fn draw(sample: SampleTile) -> Canvas {
    let board = board(sample.board);
    let game = set_up(&board, Rule::Both);
    button(&game, at(0, 0)).revealed.set(board.ending.is_some());
    drawing(&game, at(0, 0))
}

fn require_different(one: SampleTile, other: SampleTile) {
    let hint = "The player must tell these apart. What does `self.tile(game)` say of each?";
    compare(check("tiles-differ", other.board), [one, other], false, hint);
}

fn require_same(one: SampleTile, other: SampleTile) {
    let hint = "That gives the mines away. When may the player see one?";
    compare(check("hidden-mines", other.board), [one, other], true, hint);
}

fn compare(case: Case, [one, other]: [SampleTile; 2], should_be_same: bool, hint: &str) {
    let describe = |is_same| {
        Observation::words(if is_same { "They look the same." } else { "They look different." })
    };
    let detail = format!("for {} and for {}, as at (0, 0) here", one.name, other.name);
    case.detail(&detail).run(invocation("draw", &[]), describe(should_be_same), |_| {
        let is_same = draw(one) == draw(other);
        if is_same != should_be_same {
            fail(describe(is_same), || hint.into());
        }
    });
}
