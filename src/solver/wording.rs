//! The solver's sentences, and the words that all of them share.

use super::endgame::Play;
use super::guess::{Guess, Merit};
use super::knowledge::{Knowledge, Spot};
use super::proof::Claim;
use super::{Hint, Position, ProofStep, Role, Verdict};

impl Hint {
    /// A hint of one step that marks nothing.
    pub fn plain(verdict: Verdict, index: usize, why: String) -> Hint {
        let step = ProofStep { text: why, marks: Vec::new(), earlier: Vec::new() };
        Hint { verdict, index, steps: vec![step] }
    }

    /// All the steps, on one line.
    pub fn why(&self) -> String {
        self.steps.iter().map(|step| step.text.as_str()).collect::<Vec<&str>>().join(" ")
    }
}

/// What the player has before their eyes.
pub struct Outlook<'a> {
    pub position: &'a Position,
    pub screen: &'a Knowledge,
    /// By spot. `None` where a proof must read true with any flags.
    pub flagged: Option<&'a [bool]>,
}

impl Outlook<'_> {
    /// "(1, 0)".
    pub fn place(&self, spot: Spot) -> String {
        format!("{:?}", self.position.grid.place(self.screen.index(spot)))
    }

    /// "3 at (1, 0)".
    pub fn number(&self, spot: Spot) -> String {
        let shown = self.position.numbers[self.screen.index(spot)].unwrap_or(0);
        format!("{shown} at {}", self.place(spot))
    }

    pub fn verdict(&self, spot: Spot, is_mine: bool) -> String {
        let button = self.place(spot);
        match self.flagged {
            _ if is_mine => format!("{button} is a mine"),
            Some(flagged) if flagged[spot] => format!("the flag at {button} is wrong"),
            _ => format!("{button} is safe"),
        }
    }

    /// To follow a count of these buttons: " (1 flagged)", or nothing if none is.
    pub fn flags_among(&self, spots: &[Spot]) -> String {
        match self.flagged.map_or(0, |flagged| spots.iter().filter(|&&at| flagged[at]).count()) {
            0 => String::new(),
            flags => format!(" ({flags} flagged)"),
        }
    }

    /// For a claim that counting has proven, where no short walk was found.
    pub fn too_long(&self, claim: Claim) -> ProofStep {
        let is_mine = claim.verdict == Verdict::Mine;
        let evidence =
            if claim.by_count { "the numbers and the mine count" } else { "the numbers" };
        let text = format!(
            "Trying every layout that fits {evidence} shows that {}. \
             The solver found no proof short enough to walk through.",
            self.verdict(claim.spot, is_mine)
        );
        let role = if is_mine { Role::Mine } else { Role::Safe };
        ProofStep { text, marks: vec![(self.screen.index(claim.spot), role)], earlier: Vec::new() }
    }

    pub fn guess(&self, guess: &Guess, exact: bool) -> String {
        let (button, risk) = (self.place(guess.spot), risk(guess.safety));
        if !exact {
            let limit = "as far as the solver can count";
            return format!("No move is certain, {limit}. Try {button}: {risk} (an estimate).");
        }
        let best = |wins: &str, play: Play| {
            format!("{wins} in {} of {} layouts, and no guess does better", play.wins, play.layouts)
        };
        let others = |but: &str| format!("It is not the safest, but {but}");
        let merit = match guess.merit {
            Merit::Safest => "No button is safer".to_string(),
            Merit::Endgame(play) => best("It can lead to a win", play),
            Merit::Pocket(play) => best("It can clear its walled-off area", play),
            Merit::Toss => others("it may settle a 50/50 that would come up anyway"),
            Merit::Outlook => others("the solver expects it to tell more"),
        };
        format!("No move is certain. The best guess is {button}: {risk}. {merit}.")
    }
}

/// "a", "a and b", "a, b and c".
pub fn listed(mut names: Vec<String>) -> String {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// Never 0% or 100%, which would sound certain.
fn risk(safety: f64) -> String {
    let percent = match 100.0 * (1.0 - safety) {
        ..1.0 => "under 1".to_string(),
        percent if percent > 99.0 => "over 99".to_string(),
        percent => format!("{percent:.0}"),
    };
    format!("its chance of a mine is {percent}%")
}
