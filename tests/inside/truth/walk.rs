//! Goes through a log beside the steps, and checks all that each step says.

use super::Step;
use super::log::{Board, Button, Deed, Log, Use, Witness};
use crate::debugger::Counts;
use crate::grid::Grid;
use crate::plural::counted;

/// A call that is running.
struct Frame {
    index: usize,
    /// Its place in the log.
    start: usize,
    lines: Vec<u32>,
    /// The other buttons that it has turned to, and whether it pressed them.
    turns: Vec<(usize, bool)>,
    openings: usize,
}

impl Frame {
    fn count(&self, is_pressed: bool) -> usize {
        self.turns.iter().filter(|turn| turn.1 == is_pressed).count()
    }

    fn press(&mut self, index: usize) {
        self.turns.pop_if(|last| *last == (index, false));
        self.turns.push((index, true));
    }
}

pub struct Walk<'a> {
    game: &'a dyn Witness,
    grid: Grid,
    log: &'a Log,
    title: String,
    /// How many deeds are done.
    at: usize,
    stack: Vec<Frame>,
    calls: usize,
    deepest: usize,
    opened: Vec<usize>,
}

impl<'a> Walk<'a> {
    pub fn new(game: &'a dyn Witness, grid: Grid, log: &'a Log, title: String) -> Walk<'a> {
        let (stack, opened) = Default::default();
        Walk { game, grid, log, title, at: 0, stack, calls: 0, deepest: 0, opened }
    }

    pub fn follow(mut self, pressed: usize, steps: &[Step]) {
        let [first, steps @ .., last] = steps else { panic!("{}: too few steps", self.title) };
        self.claim(first, first.story == self.name(pressed) + " is pressed. What will happen?");
        self.check_state(first);
        for step in steps {
            self.pass_over();
            self.take(step);
        }
        self.pass_over();
        self.claim(last, self.at == self.log.deeds.len());
        self.check_state(last);
        let was_stopped = steps.iter().any(|step| step.story.ends_with("is stopped."));
        let ending = match self.calls {
            0 => "watch_call saw no call of mouse_pressed.",
            _ if was_stopped => "The calls did not end, and were stopped.",
            _ => "Every call has returned.",
        };
        self.claim(last, last.story == ending);
    }

    #[track_caller]
    fn claim(&self, step: &Step, is_true: bool) {
        let Step { story, trail, values, stack, counts, .. } = step;
        let near =
            &self.log.deeds[self.at.saturating_sub(2)..self.log.deeds.len().min(self.at + 2)];
        let (title, top) = (&self.title, stack.last());
        assert!(is_true, "{title}: {story}\n{values} {trail:?} {top:?} {counts:?}\n{near:#?}");
    }

    fn name(&self, index: usize) -> String {
        format!("({}, {})", index / self.grid.cols, index % self.grid.cols)
    }

    fn board(&self) -> &'a Board {
        &self.log.boards[self.at]
    }

    /// The button that the next deed opens.
    fn opening(&self) -> Option<usize> {
        let (now, next) = (&self.board().buttons, &self.log.boards.get(self.at + 1)?.buttons);
        (0..now.len()).find(|&index| !now[index].is_open && next[index].is_open)
    }

    /// Outside the calls, only an opening is a step.
    fn pass_over(&mut self) {
        let is_use = |at: usize| matches!(self.log.deeds.get(at), Some(Deed::Use(_)));
        while self.stack.is_empty() && is_use(self.at) && self.opening().is_none() {
            self.at += 1;
        }
    }

    fn take(&mut self, step: &Step) {
        self.claim(step, self.at < self.log.deeds.len());
        match self.log.deeds[self.at] {
            Deed::Call { line, index } => {
                self.stack.last_mut().into_iter().for_each(|caller| caller.press(index));
                let (start, lines, turns) = (self.at, vec![line], Vec::new());
                self.stack.push(Frame { index, start, lines, turns, openings: 0 });
                self.calls += 1;
                self.deepest = self.deepest.max(self.stack.len());
                self.at += 1;
                self.check_state(step);
                self.check_story(step);
            }
            Deed::Refused(index) => {
                self.stack.last_mut().into_iter().for_each(|caller| caller.press(index));
                self.at += 1;
                self.check_state(step);
                let says = |fate| step.story.contains(&format!("on {} {fate}", self.name(index)));
                let is_call = |deed: &Deed| matches!(deed, Deed::Call { .. });
                let is_last = !self.log.deeds[self.at..].iter().any(is_call);
                let is_full = self.stack.len() == 500;
                self.claim(step, says("waits") && is_full || says("is stopped") && is_last);
            }
            Deed::Return => {
                self.at += 1;
                self.check_state(step);
                let frame = self.stack.pop().unwrap();
                self.claim(step, step.story == self.story_of_return(&frame));
            }
            Deed::Use(Use { line, .. }) => {
                self.take_values(step, line);
                self.stack.last_mut().into_iter().for_each(|frame| frame.lines.push(line));
                self.claim(step, step.trail.last() == Some(&line));
                self.check_state(step);
                self.check_story(step);
            }
        }
    }

    /// The facts that a step tells must be just the next deeds, and all on this line.
    fn take_values(&mut self, step: &Step, line: u32) {
        let mut facts = Vec::new();
        for fact in step.values.split("; ") {
            let times = fact.strip_suffix(" times)").and_then(|it| it.rsplit_once(" ("));
            let (fact, times) = times.map_or((fact, 1), |(fact, n)| (fact, n.parse().unwrap()));
            facts.extend(vec![fact; times]);
        }
        while !facts.is_empty() {
            let Some(Deed::Use(used)) = self.log.deeds.get(self.at) else { break };
            let Some(told) = facts.iter().position(|fact| self.tells(fact, used)) else { break };
            self.claim(step, used.line == line);
            facts.remove(told);
            let looked_at = self.board().buttons.iter().position(|it| it.open_cell == used.cell);
            let opening = self.opening();
            self.opened.extend(opening);
            if let Some(frame) = self.stack.last_mut() {
                frame.openings += usize::from(opening.is_some());
                let other = looked_at.filter(|&index| !used.is_write && index != frame.index);
                frame.turns.extend(other.map(|index| (index, false)));
            }
            self.at += 1;
        }
        self.claim(step, facts.is_empty());
    }

    /// Is a fact such as "neighbor.clicked is true at (0, 1)" true of this use of a cell?
    fn tells(&self, fact: &str, used: &Use) -> bool {
        let (verb, method) = if used.is_write { ("becomes", "set_at") } else { ("is", "get_at") };
        let Some((name, place)) = fact.split_once(&format!(" {verb} {}", used.value)) else {
            return false;
        };
        let line = self.game.text().lines().nth(used.line as usize - 1).unwrap();
        let before = line[..used.column as usize - 1].strip_suffix(&format!("{name}.{method}("));
        let owner = self.board().buttons.iter().position(|it| it.memory.contains(&used.cell));
        before.is_some_and(|before| !before.ends_with(char::is_alphanumeric))
            && (place.is_empty()
                || owner.is_some_and(|it| place == format!(" at {}", self.name(it))))
    }

    fn check_state(&self, step: &Step) {
        let Walk { calls, deepest, stack, opened, .. } = self;
        let counts =
            Counts { calls: *calls, depth: stack.len(), deepest: *deepest, opened: opened.len() };
        let rank = |index| opened.iter().position(|&it| it == index);
        self.claim(step, step.counts == counts);
        self.claim(step, stack.iter().map(|frame| &frame.index).eq(&step.stack));
        self.claim(step, stack.last().is_none_or(|frame| frame.lines == step.trail));
        self.claim(step, (0..self.grid.area()).map(rank).eq(step.ranks.iter().copied()));
        self.claim(step, step.tiles == self.board().tiles);
        self.claim(step, step.drawing == self.board().drawing);
    }

    fn story_of_return(&self, frame: &Frame) -> String {
        // A queue looks at a button many times, so nothing is said of those that it went past.
        let skipped = if frame.openings > 1 { 0 } else { frame.count(false) };
        let work = match (frame.count(true), skipped) {
            (0, 0) => String::new(),
            (0, skipped) => format!(" has skipped {}, and", counted(skipped, "button")),
            (pressed, 0) => format!(" has pressed {}, and", counted(pressed, "button")),
            (pressed, _) => {
                format!(" has pressed {} and skipped {skipped}, and", counted(pressed, "button"))
            }
        };
        let to = self.stack.last().map(|caller| format!(" to {}.", self.name(caller.index)));
        let to = to.unwrap_or(". Then the stack is empty.".into());
        format!("{}{work} returns{to}", self.name(frame.index))
    }

    /// Each sentence must be one that is known here, and true.
    fn check_story(&self, step: &Step) {
        let index = (0..self.grid.area()).find(|&it| step.story.starts_with(&self.name(it)));
        self.claim(step, index.is_some());
        let (index, frame) = (index.unwrap(), self.stack.last());
        let is_called = frame.is_some_and(|frame| frame.index == index);
        let has_pressed = frame.is_some_and(|frame| frame.count(true) > 0);
        let at = |deed: usize| -> &Button { &self.log.boards[deed].buttons[index] };
        let (then, now) = (at(frame.map_or(0, |frame| frame.start)), at(self.at));
        let opens = !then.is_open && self.opened.last() == Some(&index);
        let (row, col) = self.grid.signed_place(index);
        let has_mine = |&(row, col): &(i32, i32)| {
            self.board().buttons[self.grid.find(row, col).unwrap()].has_mine
        };
        let mines = || self.game.neighbors_of(row, col).into_iter().filter(has_mine).count();
        let next = self.log.deeds.get(self.at);
        let returns = matches!(next, Some(Deed::Return));
        for sentence in step.story[self.name(index).len()..].split_terminator('.') {
            let is_true = match sentence.trim() {
                "is called" => is_called,
                "has opened" => opens,
                "opens, and it is a mine" => opens && now.has_mine,
                "opens, and no mine is next to it" => opens && !now.has_mine && mines() == 0,
                "is open already" => is_called && then.is_open,
                "gets a flag" => is_called && !then.has_flag && now.has_flag,
                "has a flag" => is_called && then.has_flag && now.has_flag,
                "is left covered" => is_called && !now.is_open && !now.has_flag,
                "goes on" => is_called && has_pressed,
                "has nothing left to do" => is_called && returns,
                "It makes a call" => matches!(next, Some(Deed::Call { .. } | Deed::Refused(_))),
                "It makes no call" => returns && !has_pressed,
                other => {
                    let truth = format!("opens, and it touches {}", counted(mines(), "mine"));
                    other == truth && opens && !now.has_mine
                }
            };
            self.claim(step, is_true);
        }
    }
}
