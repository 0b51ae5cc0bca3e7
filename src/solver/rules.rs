//! The two rules that players use most. They are cheap, so they run before any counting.

use super::bits::shifted;
use super::knowledge::{Belief, Knowledge, QUEUED_ALONE, QUEUED_IN_PAIRS};
use super::patch::{Patch, Spot};
use super::position::NoLayout;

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
        let square = self.squares[number];
        if square.unknown == 0 {
            None
        } else if square.need == 0 {
            Some(Finding { safe: self.unknown_around(number), ..Finding::default() })
        } else if square.need == square.unknown {
            Some(Finding { mines: self.unknown_around(number), ..Finding::default() })
        } else {
            None
        }
    }

    /// The buttons that two numbers share hold at most what `low` needs. If `high` can then only
    /// just be met, its own buttons are all mines, and those of `low` are all safe.
    /// `shift` is the one that `partners(high)` gives for `low`.
    pub fn two_numbers(&self, high: Spot, low: Spot, shift: i32) -> Option<Finding> {
        let high_square = self.squares[high];
        let low_square = self.squares[low];
        let only_high = high_square.around & !shifted(low_square.around, shift);
        let only_low = low_square.around & !shifted(high_square.around, -shift);
        let is_just_met = high_square.need - low_square.need == only_high.count_ones() as i8;
        if is_just_met && only_high | only_low != 0 {
            Some(Finding { safe: self.patch(low, only_low), mines: self.patch(high, only_high) })
        } else {
            None
        }
    }

    /// The next thing that a rule proves, looking only at numbers that have changed.
    pub fn next_finding(&mut self) -> Result<Option<Finding>, NoLayout> {
        while let Some(number) = self.to_check_alone.pop() {
            self.squares[number].queues &= !QUEUED_ALONE;
            let square = self.squares[number];
            if square.need < 0 || square.need > square.unknown {
                return Err(self.contradiction_at(number));
            }
            if let Some(finding) = self.one_number(number) {
                return Ok(Some(finding));
            }
            if square.unknown > 0 && square.queues & QUEUED_IN_PAIRS == 0 {
                self.squares[number].queues |= QUEUED_IN_PAIRS;
                self.to_check_in_pairs.push(number);
            }
        }
        // A number stays on the list until none of its partners has anything to add.
        while let Some(&number) = self.to_check_in_pairs.last() {
            if let Some(finding) = self.with_any_partner(number) {
                return Ok(Some(finding));
            }
            self.squares[number].queues &= !QUEUED_IN_PAIRS;
            self.to_check_in_pairs.pop();
        }
        Ok(None)
    }

    /// Tries the rule for two numbers with each partner, both ways round.
    fn with_any_partner(&self, number: Spot) -> Option<Finding> {
        self.partners(number).find_map(|partner| {
            let as_high = self.two_numbers(number, partner.spot, partner.shift);
            as_high.or_else(|| self.two_numbers(partner.spot, number, -partner.shift))
        })
    }

    /// Applies both rules until they prove nothing more. Returns how many buttons they proved safe.
    pub fn deduce(&mut self) -> Result<usize, NoLayout> {
        let mut safe = 0;
        while let Some(finding) = self.next_finding()? {
            safe += finding.safe.len();
            for spot in finding.safe {
                self.settle(spot, Belief::Safe);
            }
            for spot in finding.mines {
                self.settle(spot, Belief::Mine);
            }
        }
        Ok(safe)
    }
}
