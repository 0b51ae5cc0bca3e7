//! The two rules that players use most. They are cheap, so they run before any counting.

use super::NoLayout;
use super::knowledge::{ALONE, Belief, IN_PAIRS, Knowledge, Patch, Spot};

/// The buttons that a rule has proven.
#[derive(Clone, Copy, Default)]
pub struct Finding {
    pub safe: Patch,
    pub mines: Patch,
}

impl Knowledge {
    /// A number that needs no more mines has only safe neighbors left. One that needs as many as
    /// it has unknown neighbors has only mines left.
    pub fn one_number(&self, number: Spot) -> Option<Finding> {
        let (cell, all) = (self.cells[number], self.unknown_around(number));
        match cell.need {
            _ if cell.unknown == 0 => None,
            0 => Some(Finding { safe: all, ..Finding::default() }),
            need if need == cell.unknown => Some(Finding { mines: all, ..Finding::default() }),
            _ => None,
        }
    }

    /// The buttons that two numbers share hold at most what `low` needs. If `high` can then only
    /// just be met, its own buttons are all mines, and those of `low` are all safe.
    /// `shift` is the one that `partners(high)` gives for `low`.
    pub fn two_numbers(&self, high: Spot, low: Spot, shift: i32) -> Option<Finding> {
        let moved = |mask: u32, by: i32| if by < 0 { mask >> -by } else { mask << by };
        let (a, b) = (self.cells[high], self.cells[low]);
        let only_high = a.around & !moved(b.around, shift);
        let only_low = b.around & !moved(a.around, -shift);
        (a.need - b.need == only_high.count_ones() as i8 && only_high | only_low != 0).then(|| {
            Finding { safe: self.patch(low, only_low), mines: self.patch(high, only_high) }
        })
    }

    /// The next thing that a rule proves, looking only at numbers that have changed.
    pub fn next_finding(&mut self) -> Result<Option<Finding>, NoLayout> {
        while let Some(number) = self.to_check_alone.pop() {
            self.cells[number].waiting &= !ALONE;
            let cell = self.cells[number];
            if cell.need < 0 || cell.need > cell.unknown {
                return self.contradiction(number);
            } else if let Some(finding) = self.one_number(number) {
                return Ok(Some(finding));
            } else if cell.unknown > 0 && cell.waiting & IN_PAIRS == 0 {
                self.cells[number].waiting |= IN_PAIRS;
                self.to_check_in_pairs.push(number);
            }
        }
        // A number stays on the list until none of its partners has anything to add.
        while let Some(&number) = self.to_check_in_pairs.last() {
            let finding = self.partners(number).find_map(|(other, shift)| {
                (self.two_numbers(number, other, shift))
                    .or_else(|| self.two_numbers(other, number, -shift))
            });
            if finding.is_some() {
                return Ok(finding);
            }
            self.cells[number].waiting &= !IN_PAIRS;
            self.to_check_in_pairs.pop();
        }
        Ok(None)
    }

    /// Applies both rules until they prove nothing more. Returns how many buttons they proved safe.
    pub fn deduce(&mut self) -> Result<usize, NoLayout> {
        let mut safe = 0;
        while let Some(finding) = self.next_finding()? {
            safe += finding.safe.len();
            finding.safe.for_each(|spot| self.settle(spot, Belief::Safe));
            finding.mines.for_each(|spot| self.settle(spot, Belief::Mine));
        }
        Ok(safe)
    }
}
