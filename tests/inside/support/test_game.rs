//! The sketch with no window around it, and what must hold of it after any move.

use crate::play::{History, Move, Play};
use crate::settings::{Plan, WinRule};
use crate::sketch::runner::Trace;
use crate::sketch::{Look, Runner, Sketch, State, Tile};
use crate::tests::support::sketches::shipped;

pub struct Table {
    pub game: Box<dyn Sketch>,
    pub play: Play,
}

impl Table {
    pub fn new(plan: Plan) -> Table {
        let mut game: Box<dyn Sketch> = shipped();
        Table { play: Play::new(&mut Runner::new(&mut *game, plan.grid), History::new(plan)), game }
    }

    pub fn look(&self) -> Look<'_> {
        Look::new(&*self.game, self.play.grid())
    }

    /// Does something that takes the runner.
    pub fn run<T>(&mut self, change: impl FnOnce(&mut Play, &mut Runner) -> T) -> T {
        let grid = self.play.grid();
        change(&mut self.play, &mut Runner::new(&mut *self.game, grid))
    }

    pub fn make(&mut self, new: fn(usize) -> Move, row: usize, col: usize) -> Option<Trace> {
        let result =
            self.run(|play, game| play.make(game, new(play.grid().index(row, col)), false));
        result.is_turn.then_some(result.trace)
    }

    pub fn open(&mut self, row: usize, col: usize) -> &mut Table {
        self.make(Move::Open, row, col);
        self
    }

    pub fn flag(&mut self, row: usize, col: usize) -> &mut Table {
        self.make(Move::Flag, row, col);
        self
    }

    pub fn chord(&mut self, row: usize, col: usize) -> &mut Table {
        self.make(Move::Chord, row, col);
        self
    }

    pub fn mines(&self) -> Vec<bool> {
        self.look().layout().mines.to_vec()
    }

    pub fn picture(&self) -> String {
        picture(self.look())
    }
}

/// The rows joined by `/`, and then "won" or "lost" if the game has ended. The letters are text
/// mode's, and `M` is a flagged mine after a loss.
pub fn picture(game: Look) -> String {
    let letter = |tile: &Tile| match *tile {
        Tile::Covered => '.',
        Tile::Flag => 'F',
        Tile::Open(count) => char::from(b'0' + count as u8),
        Tile::HitMine => 'X',
        Tile::Mine => '*',
        Tile::FlaggedMine => 'M',
        Tile::WrongFlag => '!',
    };
    let tiles = game.tiles();
    let rows = tiles.chunks(game.grid().cols).map(|row| row.iter().map(letter).collect());
    let ending = match game.status().state {
        State::Playing => "",
        State::Won(_) => " won",
        State::Lost(_) => " lost",
    };
    rows.collect::<Vec<String>>().join("/") + ending
}

#[track_caller]
pub fn check_invariants(play: &Play, game: Look) {
    let plan = play.plan();
    let grid = play.grid();
    let status = game.status();
    let tiles = game.tiles();
    let mines = game.layout().mines;
    let count = |is: fn(&Tile) -> bool| tiles.iter().filter(|tile| is(tile)).count();
    let open = count(|tile| matches!(tile, Tile::Open(_)));
    let hit = count(|tile| *tile == Tile::HitMine);
    let flags = count(|tile| matches!(tile, Tile::Flag | Tile::FlaggedMine | Tile::WrongFlag));
    let is_laid = plan.layout.is_some() || open > 0;
    assert_eq!(status, play.status());
    assert_eq!((status.open, status.flags), (open + hit, flags));
    assert!(flags <= plan.mines);
    assert_eq!(mines.iter().filter(|&&mine| mine).count(), if is_laid { plan.mines } else { 0 });

    let is_lost = matches!(status.state, State::Lost(_));
    assert_eq!(hit, usize::from(is_lost));
    for (index, &tile) in tiles.iter().enumerate() {
        let nearby = grid.neighbors(index).filter(|&neighbor| mines[neighbor]).count();
        let fits = match tile {
            Tile::Open(number) => !mines[index] && number == nearby as i32,
            Tile::HitMine | Tile::Mine | Tile::FlaggedMine => is_lost && mines[index],
            Tile::WrongFlag => is_lost && !mines[index],
            Tile::Flag => !is_lost,
            Tile::Covered => !(is_lost && mines[index]),
        };
        assert!(fits, "{tile:?} at {:?} in {}", grid.place(index), picture(game));
    }

    let all_open = open + plan.mines == grid.area();
    let all_flagged = (0..grid.area()).all(|index| mines[index] == (tiles[index] == Tile::Flag));
    let is_won = matches!(status.state, State::Won(_));
    let should_win = match plan.win_rule {
        WinRule::Both => all_open && all_flagged,
        WinRule::Clear => all_open,
        WinRule::Flags => all_flagged,
    };
    // With no mine to flag, the flags rule is met before any move has checked it.
    if plan.mines > 0 {
        assert_eq!(is_won, is_laid && !is_lost && should_win, "{}", picture(game));
    }
    assert!(!is_won || all_flagged);
}
