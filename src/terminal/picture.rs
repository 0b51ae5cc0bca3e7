//! A game as text: bare for a script, and with rulers and color for a person.

use super::complain;
use crate::play::{Play, Score};
use crate::sketch::{Look, State, Tile};
use std::fmt::Write;

/// The terminal's own palette, which its user has made readable on their background.
fn color(tile: Tile) -> &'static str {
    match tile {
        Tile::Covered => "0",
        Tile::Open(0) => "2",
        Tile::Open(count) => ["1;34", "1;32", "1;31", "1;35", "1;33", "1;36"]
            .get((count as usize).wrapping_sub(1))
            .unwrap_or(&"1"),
        Tile::Flag | Tile::WrongFlag => "1;7",
        Tile::HitMine => "1;97;41",
        Tile::Mine | Tile::FlaggedMine => "1",
    }
}

fn status_line(play: &Play, game: Look) -> String {
    let state = match play.status().state {
        State::Playing => "playing",
        State::Won(_) => "won",
        State::Lost(_) => "lost",
    };
    let mut line = format!("{state} flags={} mines={}", play.status().flags, play.plan().mines);
    if play.is_over() {
        // Scripts expect the field, so under other rules it stays, with the sentence beside it.
        let score = Score::of(game, None).inspect_err(|sentence| complain(sentence));
        let score = score.unwrap_or_else(|_| Score::count(&game.layout(), None));
        line += &format!(" 3bv={}", score.bbbv);
    }
    line
}

pub fn for_script(play: &Play, game: Look) -> String {
    let tiles = game.tiles();
    let mut text = Vec::new();
    for row in tiles.chunks(play.grid().cols) {
        text.extend(row.iter().map(|&tile| tile.letter() as u8));
        text.push(b'\n');
    }
    String::from_utf8(text).expect("the letters are ASCII") + &status_line(play, game) + "\n"
}

pub fn for_person(play: &Play, game: Look, in_color: bool) -> String {
    let (grid, tiles) = (play.grid(), game.tiles());
    let digits = |count: usize| (count - 1).to_string().len();
    let (margin, gap) = (digits(grid.rows), digits(grid.cols));
    let mut text = format!("\n{:margin$} ", "");
    for col in 0..grid.cols {
        let _ = write!(text, " {col:>gap$}");
    }
    for (row, tiles) in tiles.chunks(grid.cols).enumerate() {
        let _ = write!(text, "\n{row:>margin$} ");
        for &tile in tiles {
            let _ = if in_color {
                write!(text, "{:gap$}\x1b[{}m{}\x1b[0m", "", color(tile), tile.letter())
            } else {
                write!(text, "{:gap$}{}", "", tile.letter())
            };
        }
    }
    let message = play.message().map_or(String::new(), |message| message + "\n");
    format!("{text}\n\n{}\n{message}", status_line(play, game))
}
