//! A game as text: bare for a script, and with rulers and color for a person.

use super::error::complain;
use crate::advice::{check_neighbors, has_own_rules};
use crate::play::{Play, Score};
use crate::sketch::{Look, State, Tile};

/// A tile's ANSI style. These take their colors from the terminal's own palette, which its user
/// has made readable on their background.
fn style(tile: Tile) -> &'static str {
    match tile {
        Tile::Covered => "0",                  // Plain
        Tile::Open(0) => "2",                  // Faint
        Tile::Open(1) => "1;34",               // Bold blue
        Tile::Open(2) => "1;32",               // Bold green
        Tile::Open(3) => "1;31",               // Bold red
        Tile::Open(4) => "1;35",               // Bold magenta
        Tile::Open(5) => "1;33",               // Bold yellow
        Tile::Open(6) => "1;36",               // Bold cyan
        Tile::Flag | Tile::WrongFlag => "1;7", // Bold and inverted
        Tile::HitMine => "1;97;41",            // Bold white on red
        Tile::Open(_) | Tile::Mine | Tile::FlaggedMine => "1",
    }
}

/// "won flags=1 mines=1 3bv=1".
fn status_line(play: &Play, game: Look, has_score: bool) -> String {
    let state = match play.status().state {
        State::Playing => "playing",
        State::Won(_) => "won",
        State::Lost(_) => "lost",
    };
    let mut line = format!("{state} flags={} mines={}", play.status().flags, play.plan().mines);
    if play.is_over() && has_score {
        line += &format!(" 3bv={}", Score::count(&game.layout(), None).bbbv);
    }
    line
}

pub fn for_script(play: &Play, game: Look) -> String {
    let mut text = String::new();
    for row in game.tiles().chunks(play.grid().cols) {
        text.extend(row.iter().map(|tile| tile.letter()));
        text.push('\n');
    }
    // Scripts expect the score, so it is there whatever the rules.
    if play.is_over()
        && let Err(sentence) = check_neighbors(game, "3BV assumes")
    {
        complain(&sentence);
    }
    text += &status_line(play, game, true);
    text.push('\n');
    text
}

pub fn for_person(play: &Play, game: Look, in_color: bool) -> String {
    let grid = play.grid();
    // The widths of the last row's number and of the last column's.
    let row_width = (grid.rows - 1).to_string().len();
    let col_width = (grid.cols - 1).to_string().len();

    let mut text = format!("\n{} ", " ".repeat(row_width));
    for col in 0..grid.cols {
        text += &format!(" {col:>col_width$}");
    }
    let gap = " ".repeat(col_width);
    for (row, tiles) in game.tiles().chunks(grid.cols).enumerate() {
        text += &format!("\n{row:>row_width$} ");
        for &tile in tiles {
            text += &gap;
            if in_color {
                text += &format!("\x1b[{}m{}\x1b[0m", style(tile), tile.letter());
            } else {
                text.push(tile.letter());
            }
        }
    }
    let has_score = play.plan().round == 0 && !has_own_rules(play.plan(), game);
    text += &format!("\n\n{}\n", status_line(play, game, has_score));
    if let Some(message) = play.message() {
        text += &format!("{message}\n");
    }
    if play.is_over() && play.plan().no_help {
        text += "No help. Text mode does not count tries.\n";
    }
    text
}
