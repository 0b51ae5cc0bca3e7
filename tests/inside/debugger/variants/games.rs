//! The games that each variant plays.

use crate::grid::Grid;
use crate::settings::Plan;
use crate::sketch::runner::SketchMessage;
use crate::tests::{board, link};

#[derive(Clone, Copy)]
pub struct ScriptedGame {
    /// A board or a link.
    pub start: &'static str,
    /// Each is `o` to open, `f` to flag or `c` to chord, and then a row and a column.
    pub moves: &'static str,
}

pub const GAMES: [ScriptedGame; 9] = [
    game("....*/...../*..../..**.", "o00 f04 c13 f20 c21 o31"),
    game(".....*/*....*/**..**/....../.....*", "f02 f02 f02 o02 o03 f03 f02 o02 o40"),
    game("...../...../...../...../....*", "f00 f01 o00 o22"),
    game("*.*../.*.../...../...*.", "o01 o00 o02 o11 o33 o30"),
    game("*.../..../..*.", "f00 o00 o01 f10 f12 f01 f00 c01"),
    game("*.../..../*...", "o10 f01 f11 c10"),
    game("..*./..*./***./....", "o00 o02 o33 f20"),
    game("*../.../..*", "o11 f01 f22 c11"),
    game("rows=5&cols=5&mines=4&seed=monday&win=clear", "f44 o00 o40 o04 o23"),
];

/// Its one press runs `set_mines`.
pub const LAYS_ITS_MINES: ScriptedGame = game("rows=3&cols=4&mines=3&seed=monday", "o00");

const fn game(start: &'static str, moves: &'static str) -> ScriptedGame {
    ScriptedGame { start, moves }
}

impl ScriptedGame {
    pub fn plan(self) -> Plan {
        if self.start.contains('=') { link(self.start) } else { board(self.start) }
    }

    pub fn messages(self) -> Vec<SketchMessage> {
        let grid = self.plan().grid;
        self.moves.split(' ').map(|word| message(grid, word)).collect()
    }
}

fn message(grid: Grid, word: &str) -> SketchMessage {
    let row = word[1..2].parse().unwrap();
    let col = word[2..3].parse().unwrap();
    let button = grid.find(row, col).unwrap();
    match &word[..1] {
        "o" => SketchMessage::Open(button),
        "f" => SketchMessage::Flag(button),
        "c" => SketchMessage::Chord(button),
        _ => panic!("{word} is no move"),
    }
}
