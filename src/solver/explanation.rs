//! A hint, and the steps that explain it.

/// What a hint says about its button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Safe,
    Mine,
    Guess,
}

/// A move and its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub verdict: Verdict,
    pub index: usize,
    /// Never empty.
    pub steps: Vec<ProofStep>,
}

impl Hint {
    /// A hint of one step that marks nothing.
    pub fn plain(verdict: Verdict, index: usize, why: String) -> Hint {
        let step = ProofStep { text: why, marks: Vec::new(), earlier: Vec::new() };
        Hint { verdict, index, steps: vec![step] }
    }

    /// All the steps, on one line.
    pub fn why(&self) -> String {
        let texts: Vec<&str> = self.steps.iter().map(|step| step.text.as_str()).collect();
        texts.join(" ")
    }
}

/// A sentence or two that can be checked by eye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofStep {
    pub text: String,
    /// The index of each button that it speaks of, once.
    pub marks: Vec<(usize, Role)>,
    /// The other buttons that earlier steps have decided, as far as that still holds.
    pub earlier: Vec<(usize, Role)>,
}

/// What a button is to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The number that the step counts from.
    Number,
    /// The number that it compares with that one.
    SecondNumber,
    /// One of "those numbers", which earlier steps have added up.
    Tallied,
    /// A place that two numbers share.
    Shared,
    /// Any other covered place that the step counts.
    Place,
    Mine,
    Safe,
    /// These two hold only under the proof's supposition.
    SupposedMine,
    SupposedSafe,
}
