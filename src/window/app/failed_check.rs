//! Makes a game of a check that has failed, for "Step through it" under `cargo live`: the moves
//! that lead to the check's board, and then a press that leads into its call.

use crate::grid::Grid;
use crate::play::{History, Move, Turn};
use crate::settings::{Layout, Plan, Seed, Settings, WinRule};
use crate::shared::check::{self, Arguments, Board, Check, Place, Rule};

/// `None` if no moves lead there.
pub(super) fn history_of(check: &Check) -> Option<History> {
    let board = check.board.as_ref()?;
    let grid = Grid { rows: board.rows(), cols: board.cols() };
    let win_rule = match check.win_rule {
        Some(Rule::Clear) => WinRule::Clear,
        Some(Rule::Flags) => WinRule::Flags,
        None if check.call.function == "display_win_message" => WinRule::Clear,
        Some(Rule::Both) | None => WinRule::Both,
    };
    let mines = indexes(grid, board, check::has_mine);
    let mut moves = moves_to(board, grid, win_rule);
    if board.ending == Some(check::Ending::Lost) {
        moves.push(Move::Open(*mines.first()?));
    }
    moves.extend(press_into_call(check, grid, &mines, moves.is_empty()));

    let settings = Settings::new(grid.rows as i32, grid.cols as i32, check.mines as i32, win_rule);
    let mut plan = Plan::from_constants(&settings, Seed::random(0));
    // On a board that shows no mines, the press lays them.
    if !mines.is_empty() {
        let layout = (0..grid.area()).map(|index| mines.contains(&index)).collect();
        plan = plan.with_layout(Layout::new(grid, layout).ok()?);
    }
    let mut history = History::new(plan);
    for made in moves {
        history.add(Turn { made, is_by_player: true, items: Default::default() });
    }
    Some(history)
}

/// As the step view spells the call that it is to go into.
pub(super) fn sought_call(check: &Check) -> String {
    match check.call.arguments {
        Arguments::Place(place) => format!("{}{place}", check.call.function),
        _ => check.call.function.clone(),
    }
}

fn indexes(grid: Grid, board: &Board, test: fn(char) -> bool) -> Vec<usize> {
    board
        .places_where(test)
        .into_iter()
        .filter_map(|place| grid.find(place.row, place.col))
        .collect()
}

/// The kind of move that can win comes last.
fn moves_to(board: &Board, grid: Grid, win_rule: WinRule) -> Vec<Move> {
    let flags = indexes(grid, board, check::has_flag).into_iter().map(Move::Flag);
    if win_rule != WinRule::Clear {
        let opens = indexes(grid, board, check::is_open).into_iter().map(Move::Open);
        return opens.chain(flags).collect();
    }
    // Press one blank of each region: its cascade opens the rest, and may already win.
    let mut opens = indexes(grid, board, |letter| check::is_open(letter) && letter != '0');
    opens.extend(one_of_each_region(indexes(grid, board, |letter| letter == '0'), grid));
    flags.chain(opens.into_iter().map(Move::Open)).collect()
}

/// Blank buttons that touch each other are one region.
fn one_of_each_region(mut blanks: Vec<usize>, grid: Grid) -> Vec<usize> {
    let mut picked = Vec::new();
    while let Some(first) = blanks.pop() {
        picked.push(first);
        let mut region = vec![first];
        while let Some(index) = region.pop() {
            let touches = |blank: &mut usize| grid.neighbors(index).any(|next| next == *blank);
            region.extend(blanks.extract_if(.., touches));
        }
    }
    picked
}

/// `None` if the last move to the board makes the call already.
fn press_into_call(check: &Check, grid: Grid, mines: &[usize], has_no_moves: bool) -> Option<Move> {
    let nearest = |place: Place| {
        let row = place.row.clamp(0, grid.rows as i32 - 1);
        grid.find(row, place.col.clamp(0, grid.cols as i32 - 1))
    };
    let function = check.call.function.as_str();
    match check.call.arguments {
        Arguments::Press { place, is_right: true } => nearest(place).map(Move::Flag),
        // A press calls `is_valid` on its neighbors, so press a button beside that place.
        Arguments::Place(Place { row, col })
            if function == "is_valid" && grid.find(row, col).is_some() =>
        {
            grid.find(row, if col == 0 { 1 } else { col - 1 }).map(Move::Open)
        }
        Arguments::Press { place, .. } | Arguments::Place(place) => nearest(place).map(Move::Open),
        _ if function == "display_losing_message" => mines.first().copied().map(Move::Open),
        _ if mines.is_empty() => Some(Move::Open(0)),
        _ if has_no_moves => Some(Move::Flag(0)),
        _ => None,
    }
}
