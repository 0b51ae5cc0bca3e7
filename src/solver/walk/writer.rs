//! What a proof has told so far, and the marks of the step that is being written.

use crate::solver::bits::set_bits;
use crate::solver::explanation::{ProofStep, Role};
use crate::solver::knowledge::Knowledge;
use crate::solver::patch::Spot;
use crate::solver::puzzle::{Facts, Places, Puzzle};
use crate::solver::wording::PlayerView;

pub struct ProofWriter<'a> {
    pub view: &'a PlayerView<'a>,
    pub screen: &'a Knowledge,
    pub puzzle: &'a Puzzle,
    /// What the steps so far have shown or supposed.
    pub facts: Facts,
    /// The places whose facts rest on no supposition.
    pub proven: Places,
    /// For the step that is being put together.
    pub marks: Vec<(Spot, Role)>,
    steps: Vec<ProofStep>,
}

impl<'a> ProofWriter<'a> {
    pub fn new(view: &'a PlayerView, puzzle: &'a Puzzle) -> ProofWriter<'a> {
        ProofWriter {
            view,
            screen: view.screen,
            puzzle,
            facts: Facts::default(),
            proven: Places::MAX,
            marks: Vec::new(),
            steps: Vec::new(),
        }
    }

    pub fn into_steps(self) -> Vec<ProofStep> {
        self.steps
    }

    pub fn spots(&self, places: Places) -> Vec<Spot> {
        set_bits(places).map(|place| self.puzzle.spots[place]).collect()
    }

    /// How many more mines a clue needs.
    pub fn need(&self, clue: usize) -> i32 {
        self.puzzle.need(clue, self.facts)
    }

    /// A clue's places that are still undecided.
    pub fn room(&self, clue: usize) -> Places {
        self.puzzle.room(clue, self.facts)
    }

    /// A later mark on a button replaces an earlier one.
    pub fn mark(&mut self, places: Places, role: Role) {
        for spot in self.spots(places) {
            self.marks.retain(|&(marked, _)| marked != spot);
            self.marks.push((spot, role));
        }
    }

    pub fn mark_clue(&mut self, clue: usize, role: Role) {
        self.marks.push((self.puzzle.clues[clue].spot, role));
    }

    /// Marks each of these places as what it is known or supposed to be.
    pub fn mark_facts(&mut self, places: Places) {
        let sure = places & self.proven;
        let supposed = places & !self.proven;
        self.mark(self.facts.mines & sure, Role::Mine);
        self.mark(self.facts.safe & sure, Role::Safe);
        self.mark(self.facts.mines & supposed, Role::SupposedMine);
        self.mark(self.facts.safe & supposed, Role::SupposedSafe);
    }

    /// Makes a step of this text and of the marks since the last step.
    pub fn end_step(&mut self, text: String) {
        let marks = self.take_marks();
        self.mark_facts(self.facts.places());
        let earlier = not_marked_again(self.take_marks(), &marks);
        self.steps.push(ProofStep { text, marks, earlier });
    }

    /// The latest step goes on showing all that the one before it showed.
    pub fn keep_previous_step_in_view(&mut self) {
        if let [.., previous, latest] = &mut self.steps[..] {
            let shown = [&previous.earlier[..], &previous.marks].concat();
            latest.earlier = not_marked_again(shown, &latest.marks);
        }
    }

    /// The marks so far, by index in place of spot.
    fn take_marks(&mut self) -> Vec<(usize, Role)> {
        self.marks.drain(..).map(|(spot, role)| (self.screen.index(spot), role)).collect()
    }
}

/// The `old` marks whose buttons have no `new` one.
fn not_marked_again(mut old: Vec<(usize, Role)>, new: &[(usize, Role)]) -> Vec<(usize, Role)> {
    old.retain(|&(index, _)| new.iter().all(|&(marked, _)| marked != index));
    old
}
