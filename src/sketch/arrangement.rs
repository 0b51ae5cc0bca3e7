//! Where a drawing puts the buttons, and how much room it needs around them. The window fits and
//! clicks the board by this. All lengths here are in buttons.

use crate::grid::Grid;
use macroquad::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Margins {
    /// To the left and above.
    pub before: Vec2,
    /// To the right and below.
    pub after: Vec2,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Arrangement {
    pub margins: Margins,
    /// The drawing is one picture, to be seen whole even if that makes its buttons small.
    pub is_one_picture: bool,
    /// The row and column of each moved button, and how far it has moved, in reading order.
    moves: Vec<((i32, i32), Vec2)>,
}

impl Arrangement {
    /// `shift` is at most one button each way.
    pub(super) fn move_button(&mut self, place: (i32, i32), shift: Vec2) {
        match self.find_move(place) {
            Ok(number) => self.moves[number] = (place, shift),
            Err(number) => self.moves.insert(number, (place, shift)),
        }
    }

    fn find_move(&self, place: (i32, i32)) -> Result<usize, usize> {
        self.moves.binary_search_by_key(&place, |&(moved, _)| moved)
    }

    pub fn has_moved_buttons(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The top left corner of the button in this row and column.
    pub fn corner(&self, (row, col): (i32, i32)) -> Vec2 {
        let usual = vec2(col as f32, row as f32);
        match self.find_move((row, col)) {
            Ok(number) => usual + self.moves[number].1,
            Err(_) => usual,
        }
    }

    /// The button at this point. Among moved ones it is the one whose middle is nearest, which
    /// makes a hexagon of each if every other row has moved by half.
    pub fn button_at(&self, grid: Grid, point: Vec2) -> Option<usize> {
        let usual_row = point.y.floor() as i32;
        let usual_col = point.x.floor() as i32;
        if !self.has_moved_buttons() {
            return grid.find(usual_row, usual_col);
        }
        let mut nearest = None;
        let mut least_distance = f32::INFINITY;
        let mut is_on_a_button = false;
        for row in usual_row - 2..=usual_row + 2 {
            for col in usual_col - 2..=usual_col + 2 {
                let Some(index) = grid.find(row, col) else { continue };
                let from_middle = point - (self.corner((row, col)) + 0.5);
                is_on_a_button |= from_middle.abs().max_element() <= 0.5;
                if from_middle.length() < least_distance {
                    least_distance = from_middle.length();
                    nearest = Some(index);
                }
            }
        }
        nearest.filter(|_| is_on_a_button)
    }
}
