//! Tells a proof a step at a time. Each sentence counts only what earlier steps have shown.
//!
//! Each file uses only those above it, and this one puts the steps in order:
//!
//! | File | Job |
//! |---|---|
//! | `writer` | The facts, the marks and the steps so far. |
//! | `phrases` | Words a number, some places or a finding, and marks their buttons. |
//! | `reasons` | Words why each rule holds. |

mod phrases;
mod reasons;
mod writer;

use super::explanation::ProofStep;
use super::proof::{Inference, Proof};
use super::puzzle::{Facts, Places, ProofRule};
use super::wording::PlayerView;
use writer::ProofWriter;

/// The case of a split that is still to be told.
struct SecondCase {
    /// The facts from before the split.
    before: Facts,
    supposed: Facts,
}

pub fn walk(view: &PlayerView, proof: &Proof) -> Vec<ProofStep> {
    let mut writer = ProofWriter::new(view, &proof.puzzle);
    let claim = proof.claim.fact();
    let mut second_cases = Vec::new();
    for &line in &proof.lines {
        match line {
            Inference::Deduce(rule, found) => tell_deduction(&mut writer, rule, found),
            Inference::Suppose => {
                writer.proven = writer.facts.places();
                tell_supposition(&mut writer, "Suppose that", claim.opposite());
            }
            Inference::Split(place) => {
                let mine = Facts::all_mines(1 << place);
                second_cases.push(SecondCase { before: writer.facts, supposed: mine.opposite() });
                tell_supposition(&mut writer, "Now there are two cases. In the first,", mine);
            }
            Inference::Clash(rule) => {
                tell_clash(&mut writer, rule);
                if let Some(SecondCase { before, supposed }) = second_cases.pop() {
                    writer.facts = before;
                    tell_supposition(&mut writer, "That case fails. In the other case,", supposed);
                }
            }
        }
    }
    if proof.lines.iter().any(|line| matches!(line, Inference::Suppose)) {
        let has_cases = proof.lines.iter().any(|line| matches!(line, Inference::Split(_)));
        tell_refutation(&mut writer, claim, has_cases);
    }
    writer.into_steps()
}

fn tell_deduction(writer: &mut ProofWriter, rule: ProofRule, found: Facts) {
    let reason = writer.reason(rule, found);
    let conclusion = writer.conclude(found);
    writer.end_step(format!("{reason}, so {conclusion}."));
}

fn tell_clash(writer: &mut ProofWriter, rule: ProofRule) {
    let reason = writer.reason(rule, Facts::default());
    let is_too_many = matches!(rule, ProofRule::Full(_) | ProofRule::UsedUp(_));
    let fault = if is_too_many { "too many" } else { "too few" };
    writer.end_step(format!("{reason}. That is {fault}."));
}

fn tell_supposition(writer: &mut ProofWriter, opening: &str, fact: Facts) {
    let supposed = writer.conclude(fact);
    writer.end_step(format!("{opening} {supposed}."));
}

/// The last step of a proof that supposed the opposite of `claim`.
fn tell_refutation(writer: &mut ProofWriter, claim: Facts, has_cases: bool) {
    let failure = if has_cases { "Every case fails" } else { "That cannot be" };
    writer.proven = Places::MAX;
    let conclusion = writer.conclude(claim);
    writer.end_step(format!("{failure}, so what we supposed is false: {conclusion}."));
    // That step is the clash which this one speaks of.
    writer.keep_previous_step_in_view();
}
