//! The calls of all the sketch's functions, and what each did, as its probes tell it.

use super::timeline::{Cutter, Happening, NEVER};
use crate::sketch::runner::Event;
use crate::sketch::runner::probe::Sign;

/// One call of a function or a closure. Frames and moments go by their numbers.
#[derive(Default)]
pub(super) struct Frame {
    pub name: &'static str,
    pub caller: Option<usize>,
    /// How many deeds the caller had done, and the sign that began its statement.
    pub called_after: usize,
    pub statement: usize,
    /// The call of `mouse_pressed` that this is, if `watch_call!` saw one.
    pub call: Option<usize>,
    /// Stepping goes into it unasked: it is `mouse_pressed` or leads to that, or it has no caller.
    pub is_followed: bool,
    /// Its first moment and its last.
    pub begins: usize,
    pub ends: usize,
    /// The first is always a line.
    pub deeds: Vec<Deed>,
    /// The line of its `}`, for as long as it may run into that.
    last_line: Option<u32>,
    /// The sign that began its latest line.
    running: usize,
    /// What it gave back, if that can be shown.
    pub result: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Deed {
    /// A line begins, with this many variables in scope.
    Line(u32, usize),
    /// These go by their numbers in the trace.
    Sign(usize),
    Access(usize),
    Called(usize),
}

/// What a step of a frame shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    Begins,
    /// The line is about to make this frame.
    Calls(usize),
    /// The line has run.
    Ran,
    Returns,
}

impl Frame {
    /// The line that it is at after so many deeds, and what that line has done.
    pub fn line(&self, done: usize) -> (u32, &[Deed]) {
        let line = |(at, deed): (usize, &Deed)| match *deed {
            Deed::Line(number, _) => Some((number, &self.deeds[at + 1..done])),
            _ => None,
        };
        self.deeds[..done].iter().enumerate().rev().find_map(line).unwrap_or_default()
    }

    /// The names and values of its variables after so many deeds. One that cannot be read has "?".
    pub fn variables<'a>(
        &self,
        done: usize,
        signs: &'a [(usize, Sign)],
    ) -> Vec<(&'a str, &'a str)> {
        let mut all = Vec::new();
        for deed in &self.deeds[..done] {
            match *deed {
                Deed::Line(_, in_scope) => all.truncate(in_scope),
                Deed::Sign(at) => {
                    if let Sign::Variable(place, name, value) = &signs[at].1 {
                        all.resize(all.len().max(place + 1), ("", ""));
                        all[*place] = (*name, value.as_deref().unwrap_or("?"));
                    }
                }
                _ => {}
            }
        }
        let is_shadowed = |at: usize| all[at + 1..].iter().any(|later| later.0 == all[at].0);
        (0..all.len())
            .filter(|&at| !all[at].1.is_empty() && !is_shadowed(at))
            .map(|at| all[at])
            .collect()
    }
}

impl Cutter<'_> {
    fn frame(&mut self) -> Option<&mut Frame> {
        self.now.frame.map(|at| &mut self.timeline.frames[at])
    }

    fn step(&mut self, events: usize, stage: Stage) {
        self.add(Happening::Line, events..events, Some(stage));
    }

    /// A line is a step once it has run. The first is the function's heading.
    fn begin_line(&mut self, events: usize, number: u32, variables: usize) {
        let Some(frame) = self.frame() else { return };
        let stage = if frame.begins == NEVER { Stage::Begins } else { Stage::Ran };
        self.step(events, stage);
        let sign = self.signs;
        let Some(frame) = self.frame() else { return };
        frame.deeds.push(Deed::Line(number, variables));
        frame.running = sign;
    }

    /// Goes on to the `}`, unless the frame has returned before that.
    fn run_out(&mut self, events: usize) {
        if let Some(last) = self.frame().and_then(|frame| frame.last_line.take()) {
            self.begin_line(events, last, usize::MAX);
        }
    }

    /// Returns whether the frame ends with this event, as `mouse_pressed` does with its return.
    pub fn reach_end(&mut self, event: usize) -> bool {
        let ends =
            matches!(self.trace.signs.get(self.signs), Some((at, Sign::Exit)) if *at == event + 1);
        if ends {
            self.run_out(event);
        }
        ends
    }

    pub fn take_event(&mut self, at: usize) {
        let (event, call) = (&self.trace.events[at], self.now.call);
        let Some(frame) = self.frame() else { return };
        match event {
            Event::Access(_) => return frame.deeds.push(Deed::Access(at)),
            Event::Return => return,
            Event::Enter(..) => frame.call = frame.call.or(call),
            // `watch_call!` returns.
            Event::Postpone(..) | Event::Refuse(..) => frame.last_line = None,
        }
        self.follow();
    }

    fn follow(&mut self) {
        let (frames, mut next) = (&mut self.timeline.frames, self.now.frame);
        while let Some(at) = next.filter(|&at| !frames[at].is_followed) {
            (frames[at].is_followed, next) = (true, frames[at].caller);
        }
    }

    /// Takes in the signs that came before this many events were over.
    pub fn take_signs(&mut self, events: usize) {
        let (signs, next_event) = (&self.trace.signs, self.trace.events.get(events));
        while let Some((at, sign)) = signs.get(self.signs).filter(|it| it.0 <= events) {
            // The heading waits for a `watch_call!` on the first line, so that the board shows the call.
            let is_last = signs.get(self.signs + 1).is_some_and(|next| next.0 > *at);
            let is_heading = self.frame().is_some_and(|frame| frame.begins == NEVER);
            if is_heading
                && is_last
                && *at == events
                && matches!((sign, next_event), (Sign::Line(..), Some(Event::Enter(..))))
            {
                return;
            }
            self.take_sign(events, sign);
            self.signs += 1;
        }
        if self.signs == signs.len() {
            // If a frame is left, the record had no room for more lines.
            self.now.frame = None;
        }
    }

    fn take_sign(&mut self, events: usize, sign: &Sign) {
        let (number, own) = (self.signs, self.now.frame);
        match (sign, self.frame()) {
            (&Sign::Enter(name, first, last_line), caller) => {
                let (called_after, statement) =
                    caller.map_or((0, 0), |it| (it.deeds.len(), it.running));
                let callee = self.timeline.frames.len();
                own.inspect(|_| self.step(events, Stage::Calls(callee)));
                let (deeds, begins, ends) = (vec![Deed::Line(first, 0)], NEVER, NEVER);
                let frame = Frame {
                    name,
                    caller: own,
                    called_after,
                    statement,
                    begins,
                    ends,
                    deeds,
                    last_line,
                    ..Frame::default()
                };
                self.timeline.frames.push(frame);
                self.now.frame = Some(callee);
                if own.is_none() || name == "mouse_pressed" {
                    self.follow();
                }
            }
            (&Sign::Line(line, variables), _) => self.begin_line(events, line, variables),
            (Sign::Return(result), Some(frame)) => {
                (frame.result, frame.last_line) =
                    (result.clone().filter(|it| !it.is_empty()), None);
            }
            (Sign::Exit, Some(frame)) => {
                let caller = frame.caller;
                if frame.ends == NEVER {
                    self.run_out(events);
                    self.step(events, Stage::Returns);
                }
                self.now.frame = caller;
                self.frame()
                    .into_iter()
                    .for_each(|caller| caller.deeds.extend(own.map(Deed::Called)));
            }
            (_, frame) => frame.into_iter().for_each(|frame| frame.deeds.push(Deed::Sign(number))),
        }
    }
}
