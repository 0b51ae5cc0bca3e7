//! Goes through a log beside the steps of the same move, and checks all that each step says.

use super::log::{BoardState, CellUse, Log, LogEntry, LoggingGame};
use super::steps::Step;
use crate::debugger::Counts;
use crate::grid::Grid;
use crate::plural::counted;

/// A call of `mouse_pressed` that is running.
#[derive(Default)]
struct LoggedCall {
    button: usize,
    first_entry: usize,
    lines: Vec<u32>,
    visits: Vec<LoggedVisit>,
    opened: usize,
}

#[derive(PartialEq)]
enum LoggedVisit {
    LookedAt(usize),
    Pressed,
}

impl LoggedCall {
    fn press(&mut self, button: usize) {
        self.visits.pop_if(|last| *last == LoggedVisit::LookedAt(button));
        self.visits.push(LoggedVisit::Pressed);
    }

    fn pressed(&self) -> usize {
        self.visits.iter().filter(|&visit| *visit == LoggedVisit::Pressed).count()
    }

    /// A queue looks at a button many times, so nothing is said of those that it went past.
    fn skipped(&self) -> usize {
        if self.opened > 1 { 0 } else { self.visits.len() - self.pressed() }
    }
}

pub struct LogReader<'a> {
    game: &'a dyn LoggingGame,
    grid: Grid,
    log: &'a Log,
    title: String,
    next_entry: usize,
    stack: Vec<LoggedCall>,
    calls: usize,
    deepest: usize,
    /// In the order in which they opened.
    opened: Vec<usize>,
}

impl<'a> LogReader<'a> {
    pub fn new(game: &'a dyn LoggingGame, grid: Grid, log: &'a Log, title: String) -> Self {
        LogReader {
            game,
            grid,
            log,
            title,
            next_entry: 0,
            stack: Vec::new(),
            calls: 0,
            deepest: 0,
            opened: Vec::new(),
        }
    }

    pub fn check(mut self, pressed: usize, steps: &[Step]) {
        let [first, steps @ .., last] = steps else { panic!("{}: too few steps", self.title) };
        self.claim(first, first.story == self.name(pressed) + " is pressed. What will happen?");
        self.check_state(first);
        for step in steps {
            self.skip_uses_outside_calls();
            self.check_step(step);
        }
        self.skip_uses_outside_calls();
        self.claim(last, self.peek().is_none());
        self.check_state(last);
        let ending = if self.calls == 0 {
            "watch_call saw no call of mouse_pressed."
        } else if steps.iter().any(|step| step.story.ends_with("is stopped.")) {
            "The calls did not end, and were stopped."
        } else {
            "Every call has returned."
        };
        self.claim(last, last.story == ending);
    }

    /// Asserts, and on failure shows the step and the entries around it.
    #[track_caller]
    fn claim(&self, step: &Step, is_true: bool) {
        let Step { story, trail, values, stack, counts, .. } = step;
        let entries = &self.log.entries;
        let near =
            &entries[self.next_entry.saturating_sub(2)..entries.len().min(self.next_entry + 2)];
        let title = &self.title;
        assert!(is_true, "{title}: {story}\n{values} {trail:?} {stack:?} {counts:?}\n{near:#?}");
    }

    fn name(&self, button: usize) -> String {
        format!("({}, {})", button / self.grid.cols, button % self.grid.cols)
    }

    fn peek(&self) -> Option<&'a LogEntry> {
        self.log.entries.get(self.next_entry)
    }

    fn board(&self) -> &'a BoardState {
        &self.log.boards[self.next_entry]
    }

    fn button_that_opens_next(&self) -> Option<usize> {
        let now = &self.board().buttons;
        let next = &self.log.boards.get(self.next_entry + 1)?.buttons;
        (0..now.len()).find(|&button| !now[button].is_open && next[button].is_open)
    }

    /// Outside the calls, only an opening is a step.
    fn skip_uses_outside_calls(&mut self) {
        while self.stack.is_empty()
            && matches!(self.peek(), Some(LogEntry::Use(_)))
            && self.button_that_opens_next().is_none()
        {
            self.next_entry += 1;
        }
    }

    fn check_step(&mut self, step: &Step) {
        match self.peek() {
            Some(&LogEntry::Call { line, button }) => self.check_call(step, line, button),
            Some(&LogEntry::HeldBack(button)) => self.check_held_back(step, button),
            Some(LogEntry::Return) => self.check_return(step),
            Some(LogEntry::Use(first)) => self.check_uses(step, first.line),
            None => self.claim(step, false),
        }
    }

    fn note_press(&mut self, button: usize) {
        if let Some(caller) = self.stack.last_mut() {
            caller.press(button);
        }
    }

    fn check_call(&mut self, step: &Step, line: u32, button: usize) {
        self.note_press(button);
        let first_entry = self.next_entry;
        self.stack.push(LoggedCall {
            button,
            first_entry,
            lines: vec![line],
            ..Default::default()
        });
        self.calls += 1;
        self.deepest = self.deepest.max(self.stack.len());
        self.next_entry += 1;
        self.check_state(step);
        self.check_story(step);
    }

    fn check_held_back(&mut self, step: &Step, button: usize) {
        self.note_press(button);
        self.next_entry += 1;
        self.check_state(step);
        let says = |fate| step.story.contains(&format!("on {} {fate}", self.name(button)));
        let later = &self.log.entries[self.next_entry..];
        let is_last = !later.iter().any(|entry| matches!(entry, LogEntry::Call { .. }));
        let is_full = self.stack.len() == 500;
        self.claim(step, says("waits") && is_full || says("is stopped") && is_last);
    }

    fn check_return(&mut self, step: &Step) {
        self.next_entry += 1;
        self.check_state(step);
        let call = self.stack.pop().unwrap();
        let buttons = |count| counted(count, "button");
        let work = match (call.pressed(), call.skipped()) {
            (0, 0) => String::new(),
            (0, skipped) => format!(" has skipped {}, and", buttons(skipped)),
            (pressed, 0) => format!(" has pressed {}, and", buttons(pressed)),
            (pressed, skipped) => {
                format!(" has pressed {} and skipped {skipped}, and", buttons(pressed))
            }
        };
        let end = match self.stack.last() {
            Some(caller) => format!(" to {}.", self.name(caller.button)),
            None => ". Then the stack is empty.".into(),
        };
        self.claim(step, step.story == format!("{}{work} returns{end}", self.name(call.button)));
    }

    /// The facts that a step tells must be just the next entries, and all on this line.
    fn check_uses(&mut self, step: &Step, line: u32) {
        let mut facts = facts_of(&step.values);
        while let Some(LogEntry::Use(used)) = self.peek()
            && let Some(told) = facts.iter().position(|fact| self.is_true_of(fact, used))
        {
            self.claim(step, used.line == line);
            facts.remove(told);
            self.read_use(used);
        }
        self.claim(step, facts.is_empty());
        if let Some(call) = self.stack.last_mut() {
            call.lines.push(line);
        }
        self.claim(step, step.trail.last() == Some(&line));
        self.check_state(step);
        self.check_story(step);
    }

    fn read_use(&mut self, used: &CellUse) {
        let asked = self.board().buttons.iter().position(|button| button.open_cell == used.cell);
        let opening = self.button_that_opens_next();
        self.opened.extend(opening);
        if let Some(call) = self.stack.last_mut() {
            call.opened += usize::from(opening.is_some());
            if let Some(button) = asked
                && !used.is_write
                && button != call.button
            {
                call.visits.push(LoggedVisit::LookedAt(button));
            }
        }
        self.next_entry += 1;
    }

    /// The fact is one such as "neighbor.clicked is true at (0, 1)".
    fn is_true_of(&self, fact: &str, used: &CellUse) -> bool {
        let verb = if used.is_write { "becomes" } else { "is" };
        let Some((name, place)) = fact.split_once(&format!(" {verb} {}", used.value)) else {
            return false;
        };
        let method = if used.is_write { "set_at" } else { "get_at" };
        let line = self.game.text().lines().nth(used.line as usize - 1).unwrap();
        let before = line[..used.column as usize - 1].strip_suffix(&format!("{name}.{method}("));
        let is_whole_name = before.is_some_and(|before| !before.ends_with(char::is_alphanumeric));

        let buttons = &self.board().buttons;
        let owner = buttons.iter().position(|button| button.memory.contains(&used.cell));
        let names_owner = owner.is_some_and(|owner| place == format!(" at {}", self.name(owner)));
        is_whole_name && (place.is_empty() || names_owner)
    }

    fn check_state(&self, step: &Step) {
        let counts = Counts {
            calls: self.calls,
            depth: self.stack.len(),
            deepest: self.deepest,
            opened: self.opened.len(),
        };
        let rank = |button| self.opened.iter().position(|&opened| opened == button);
        self.claim(step, step.counts == counts);
        self.claim(step, self.stack.iter().map(|call| &call.button).eq(&step.stack));
        self.claim(step, self.stack.last().is_none_or(|call| call.lines == step.trail));
        self.claim(step, (0..self.grid.area()).map(rank).eq(step.ranks.iter().copied()));
        self.claim(step, step.tiles == self.board().tiles);
        self.claim(step, step.drawing == self.board().drawing);
    }

    /// Each sentence must be one that is known here, and true.
    fn check_story(&self, step: &Step) {
        let named =
            (0..self.grid.area()).find(|&button| step.story.starts_with(&self.name(button)));
        let Some(button) = named else { return self.claim(step, false) };
        for sentence in step.story[self.name(button).len()..].split_terminator('.') {
            self.claim(step, self.is_true_of_button(sentence.trim(), button));
        }
    }

    fn is_true_of_button(&self, sentence: &str, button: usize) -> bool {
        let call = self.stack.last();
        let is_called = call.is_some_and(|call| call.button == button);
        let has_pressed = call.is_some_and(|call| call.pressed() > 0);
        let then = &self.log.boards[call.map_or(0, |call| call.first_entry)].buttons[button];
        let now = &self.board().buttons[button];
        let opens = !then.is_open && self.opened.last() == Some(&button);
        let returns = matches!(self.peek(), Some(LogEntry::Return));
        let calls = matches!(self.peek(), Some(LogEntry::Call { .. } | LogEntry::HeldBack(_)));
        let opens_safely = opens && !now.has_mine;
        match sentence {
            "is called" => is_called,
            "has opened" => opens,
            "opens, and it is a mine" => opens && now.has_mine,
            "opens, and no mine is next to it" => opens_safely && self.mines_around(button) == 0,
            "is open already" => is_called && then.is_open,
            "gets a flag" => is_called && !then.has_flag && now.has_flag,
            "has a flag" => is_called && then.has_flag && now.has_flag,
            "is left covered" => is_called && !now.is_open && !now.has_flag,
            "goes on" => is_called && has_pressed,
            "has nothing left to do" => is_called && returns,
            "It makes a call" => calls,
            "It makes no call" => returns && !has_pressed,
            _ => {
                let mines = counted(self.mines_around(button), "mine");
                opens_safely && sentence == format!("opens, and it touches {mines}")
            }
        }
    }

    fn mines_around(&self, button: usize) -> usize {
        let (row, col) = self.grid.signed_place(button);
        let neighbors = self.game.neighbors_of(row, col).into_iter();
        let neighbors = neighbors.map(|(row, col)| self.grid.find(row, col).unwrap());
        neighbors.filter(|&neighbor| self.board().buttons[neighbor].has_mine).count()
    }
}

/// "a (2 times); b" gives "a", "a" and "b".
fn facts_of(values: &str) -> Vec<&str> {
    let mut facts = Vec::new();
    for fact in values.split("; ") {
        match fact.strip_suffix(" times)").and_then(|start| start.rsplit_once(" (")) {
            Some((repeated, times)) => facts.extend(vec![repeated; times.parse().unwrap()]),
            None => facts.push(fact),
        }
    }
    facts
}
