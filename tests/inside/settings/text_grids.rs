//! However a grid is decorated or damaged, the result is that grid, or a refusal at the first bad
//! line.

use crate::grid::Grid;
use crate::settings::{Contents, read_board, read_position};
use crate::tests::seeded;
use rand::{Rng, RngExt};

const TITLES: [&str; 9] = [
    "Max",
    "Easy",
    "Board 3",
    "Monday's board\n==============",
    "Minesweeper - level 1",
    "Spielfeld für Anfänger",
    "Name: Sam\nClass: 7b",
    "# start 1,1",
    "// *.*, or 1.1",
];

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Board,
    ZerosAndOnes,
    WithNumbers,
    Position,
}

/// A grid as someone wrote it down.
struct Written {
    form: Form,
    /// What it must read as.
    grid: String,
    above: Vec<String>,
    rows: Vec<Vec<String>>,
    separator: &'static str,
    comments: Vec<&'static str>,
}

fn pick<T: Copy>(rng: &mut impl Rng, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}

impl Written {
    fn new(rng: &mut impl Rng, least: usize) -> Written {
        let grid = Grid { rows: rng.random_range(least..12), cols: rng.random_range(least..12) };
        let form = pick(rng, &[Form::Board, Form::ZerosAndOnes, Form::WithNumbers, Form::Position]);
        let mut mines: Vec<bool> = (0..grid.area()).map(|_| rng.random_bool(0.3)).collect();
        // With no row of only mines, nor of only `-`, which could be a line under the title.
        (0..grid.rows).for_each(|row| mines[grid.index(row, row % 2)] = false);
        mines[2] = true;
        let separator = pick(rng, &["", "", " ", ",", ";", "\t", ", "]);
        let has_rulers = separator == " " && rng.random_bool(0.5);
        let mine = pick(rng, &["*", "x", "X", "m", "M"]);
        let blank = match separator {
            "," | ";" | "\t" if rng.random_bool(0.5) => "",
            _ if form == Form::Position => pick(rng, &[".", "-", "H"]),
            _ => pick(rng, &[".", "-"]),
        };
        let mut rows = vec![Vec::new(); grid.rows];
        let mut meant = String::new();
        for (index, &is_mine) in mines.iter().enumerate() {
            let count = grid.neighbors(index).filter(|&near| mines[near]).count().to_string();
            let is_open = !is_mine && (index == 0 || rng.random_bool(0.5));
            let (cell, means) = match form {
                Form::Position if is_open => (&*count, &*count),
                Form::Position => (blank, "."),
                Form::ZerosAndOnes if is_mine => ("1", "*"),
                Form::ZerosAndOnes => ("0", "."),
                _ if is_mine => (mine, "*"),
                Form::WithNumbers => (&*count, "."),
                Form::Board => (blank, "."),
            };
            rows[index / grid.cols].push(cell.to_string());
            meant += means;
        }
        let mut above: Vec<String> = Vec::new();
        if rng.random_bool(0.6) {
            above.extend(pick(rng, &TITLES).lines().map(String::from));
        }
        if !has_rulers && rng.random_bool(0.3) {
            let Grid { rows, cols } = grid;
            above
                .push(pick(rng, &[&format!("{rows} {cols}"), &format!("{cols}x{rows}x99")]).into());
        }
        above.extend(rng.random_bool(0.3).then(String::new));
        if has_rulers {
            above.push((0..grid.cols).fold("  ".into(), |text, col| format!("{text} {col}")));
            rows.iter_mut().zip(0..).for_each(|(row, at)| row.insert(0, format!("{at:2}")));
        }
        let comments = ["", "", "", "", "", "  # a note", " // x, 1 and *", "\n", "\n# a note"];
        let comments = rows.iter().map(|_| pick(rng, &comments)).collect();
        let grid = format!("{} {meant}", grid.cols);
        Written { form, grid, above, rows, separator, comments }
    }

    /// The lines above this row.
    fn text_above(&self, row: usize) -> String {
        let rows = self.rows.iter().zip(&self.comments).take(row);
        let rows = rows.map(|(cells, comment)| cells.join(self.separator) + comment);
        self.above.iter().cloned().chain(rows).map(|line| line + "\n").collect()
    }

    fn text(&self) -> String {
        self.text_above(self.rows.len())
    }

    fn read(&self) -> Result<String, String> {
        let file = Contents::new(self.text());
        let (grid, cells): (Grid, String) = if self.form == Form::Position {
            let (grid, cells) = read_position(&file)?;
            (
                grid,
                cells
                    .iter()
                    .map(|cell| cell.map_or('.', |number| char::from(b'0' + number)))
                    .collect(),
            )
        } else {
            let layout = read_board(&file)?.layout;
            (
                layout.grid,
                layout.mines.iter().map(|&is_mine| if is_mine { '*' } else { '.' }).collect(),
            )
        };
        Ok(format!("{} {cells}", grid.cols))
    }

    fn damage(&mut self, rng: &mut impl Rng, row: usize) {
        let cells = &mut self.rows[row];

        let at = rng.random_range(1..cells.len());
        let slip = pick(rng, &["o", "O", "?", "_", "é", "@"]).to_string();
        match rng.random_range(0..7) {
            0 => cells[at] = slip,
            1 => cells[0] = slip,
            2 => cells.insert(at, slip),
            3 => drop(cells.remove(at)),
            4 => cells.insert(at, cells[at].clone()),
            5 => cells.insert(0, "Board: ".into()),
            _ => cells.push(" second draft".into()),
        }
        // Tabs and a comment, but no row of the grid's width, are an indented comment.
        if cells.iter().all(String::is_empty) {
            self.comments[row] = "";
        }
    }
}

#[test]
fn a_decorated_grid_reads_as_that_grid() {
    let mut rng = seeded(1);
    for _ in 0..5000 {
        let written = Written::new(&mut rng, 3);
        assert_eq!(written.read().as_ref(), Ok(&written.grid), "\n{}", written.text());
    }
}

#[test]
fn a_damaged_grid_is_refused_at_its_first_bad_line() {
    let mut rng = seeded(2);
    for _ in 0..5000 {
        // In a smaller grid, a damaged row can be a good size line, or outvote the others.
        let mut written = Written::new(&mut rng, 5);
        // The top row is the one that could pass for a heading.
        let rows = written.rows.len();
        let any = rng.random_range(0..written.rows.len());
        let row = pick(&mut rng, &[0, any]);
        written.damage(&mut rng, row);
        if rows > 5 && row + 1 < rows && rng.random_bool(0.5) {
            written.damage(&mut rng, rows - 1);
        }
        let line = format!("line {} ", written.text_above(row).lines().count() + 1);
        let read = written.read();
        let is_refused = read.as_ref().is_err_and(|why| why.starts_with(&line));
        assert!(is_refused, "{line}is bad, but: {read:?}\n{}", written.text());
    }
}
