//! How a proof names what is on the screen.

use super::explanation::{ProofStep, Role, Verdict};
use super::knowledge::Knowledge;
use super::patch::Spot;
use super::position::Position;
use super::proof::Claim;
use crate::plural::counted;

/// What the player has before their eyes.
pub struct PlayerView<'a> {
    pub position: &'a Position,
    pub screen: &'a Knowledge,
    /// In reading order. `None` where a proof must read true with any flags.
    pub flagged: Option<&'a [Spot]>,
}

impl PlayerView<'_> {
    pub fn has_flag(&self, spot: Spot) -> bool {
        self.flagged.is_some_and(|flagged| flagged.binary_search(&spot).is_ok())
    }

    /// "3 at (1, 0)".
    pub fn number(&self, spot: Spot) -> String {
        let shown = self.position.numbers[self.screen.index(spot)].unwrap_or(0);
        format!("{shown} at {}", self.screen.name(spot))
    }

    pub fn verdict(&self, spot: Spot, is_mine: bool) -> String {
        let button = self.screen.name(spot);
        if is_mine {
            format!("{button} is a mine")
        } else if self.has_flag(spot) {
            format!("the flag at {button} is wrong")
        } else {
            format!("{button} is safe")
        }
    }

    /// To follow a count of these buttons: " (1 flagged)", or nothing if none is.
    pub fn flags_among(&self, spots: &[Spot]) -> String {
        match spots.iter().filter(|&&spot| self.has_flag(spot)).count() {
            0 => String::new(),
            flags => format!(" ({flags} flagged)"),
        }
    }

    /// For a claim that counting has proven, where no short proof was found.
    pub fn too_long(&self, claim: Claim) -> ProofStep {
        let is_mine = claim.verdict == Verdict::Mine;
        let evidence =
            if claim.needs_mine_count { "the numbers and the mine count" } else { "the numbers" };
        let text = format!(
            "Trying every layout that fits {evidence} shows that {}. \
             The solver found no proof short enough to walk through.",
            self.verdict(claim.spot, is_mine)
        );
        let role = if is_mine { Role::Mine } else { Role::Safe };
        ProofStep { text, marks: vec![(self.screen.index(claim.spot), role)], earlier: Vec::new() }
    }
}

/// "a", "a and b", "a, b and c".
pub fn joined_with_and(mut names: Vec<String>) -> String {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// "no places", "1 place", "2 places".
pub fn amount(count: i32, noun: &str) -> String {
    if count == 0 { format!("no {noun}s") } else { counted(count as usize, noun) }
}
