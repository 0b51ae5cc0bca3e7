//! The calls of all the sketch's functions, and what each did, as its probes tell it.

use super::timeline::{Cutter, Happening};
use crate::grid::Grid;
use crate::sketch::runner::Event;
use crate::sketch::runner::probe::Sign;

/// One call of a function or a closure. Frames and moments go by their numbers.
#[derive(Default)]
pub(super) struct Frame {
    pub name: &'static str,
    pub caller: Option<usize>,
    /// How many deeds the caller had done.
    pub called_after: usize,
    /// The moment at which the caller's statement began, which all of that one's calls share.
    pub statement: usize,
    /// Its button, if `watch_call!` saw it as a call of `mouse_pressed`.
    pub button: Option<usize>,
    /// Stepping goes into it unasked: it is `mouse_pressed` or leads to that, or it has no caller.
    pub is_followed: bool,
    /// Its first moment and its last, if the record has them.
    pub begins: Option<usize>,
    pub ends: Option<usize>,
    /// The first is always a line.
    pub deeds: Vec<Deed>,
    /// The line of its `}`, for as long as it may run into that.
    last_line: Option<u32>,
    /// The moment at which its latest line began.
    running: usize,
    /// What it gave back, if that can be shown.
    pub result: Option<String>,
}

#[derive(Clone)]
pub(super) enum Deed {
    Sign(Sign),
    /// By its number among the events.
    Access(usize),
    Called(usize),
}

impl Deed {
    pub fn is_line(&self) -> bool {
        matches!(self, Deed::Sign(Sign::Line(..)))
    }
}

impl Frame {
    /// The names and values of its variables after so many deeds. One that cannot be read has "?".
    pub fn variables(&self, done: usize) -> Vec<(&str, &str)> {
        let mut all = Vec::new();
        for deed in &self.deeds[..done] {
            match deed {
                Deed::Sign(Sign::Line(_, in_scope)) => all.truncate(*in_scope),
                Deed::Sign(Sign::Variable(place, name, value)) => {
                    all.resize(all.len().max(place + 1), ("", ""));
                    all[*place] = (*name, value.as_deref().unwrap_or("?"));
                }
                _ => {}
            }
        }
        let is_shadowed = |at: usize| all[at + 1..].iter().any(|later| later.0 == all[at].0);
        let shown = (0..all.len()).filter(|&at| !all[at].1.is_empty() && !is_shadowed(at));
        shown.map(|at| all[at]).collect()
    }
}

impl Cutter<'_> {
    pub fn frame(&mut self) -> Option<&mut Frame> {
        self.now.frame.map(|at| &mut self.timeline.frames[at])
    }

    /// A line is a step once it has run. The first is the function's heading.
    fn begin_line(&mut self, line: Sign) {
        let moment = self.timeline.moments.len();
        self.add(Happening::Line);
        let Some(frame) = self.frame() else { return };
        (frame.begins, frame.running) = (frame.begins.or(Some(moment)), moment);
        frame.deeds.push(Deed::Sign(line));
    }

    /// The next moment is the frame's last. That is at its `}`, unless it has returned before.
    fn end_frame(&mut self) {
        if let Some(last) = self.frame().and_then(|frame| frame.last_line.take()) {
            self.begin_line(Sign::Line(last, usize::MAX));
        }
        let moment = self.timeline.moments.len();
        self.frame().into_iter().for_each(|frame| frame.ends = Some(moment));
    }

    /// The running frame's part in the next event.
    pub fn tell_frame(&mut self, grid: Grid, event: &Event) {
        let (at, signs) = (self.at, self.signs);
        let Some(frame) = self.frame() else { return };
        match *event {
            Event::Access(_) => frame.deeds.push(Deed::Access(at)),
            // The return of `mouse_pressed` is one step with the end of its frame.
            Event::Return if matches!(signs, [(next, Sign::Exit), ..] if *next == at + 1) => {
                self.end_frame();
            }
            Event::Return => {}
            Event::Enter(row, col, _) => {
                frame.button = frame.button.or(grid.find(row, col));
                self.follow();
            }
            // `watch_call!` returns.
            Event::Postpone(..) | Event::Refuse(..) => {
                frame.last_line = None;
                self.follow();
            }
        }
    }

    fn follow(&mut self) {
        let (frames, mut next) = (&mut self.timeline.frames, self.now.frame);
        while let Some(at) = next.filter(|&at| !frames[at].is_followed) {
            (frames[at].is_followed, next) = (true, frames[at].caller);
        }
    }

    /// Takes in the signs that came before the next event.
    pub fn take_signs(&mut self) {
        let is_call_next = matches!(self.events.get(self.at), Some(Event::Enter(..)));
        while let [(at, sign), rest @ ..] = self.signs
            && *at <= self.at
        {
            // The heading waits for a `watch_call!` on the first line, so that the board shows the call.
            let is_last = *at == self.at && rest.first().is_some_and(|next| next.0 > self.at);
            let is_heading = self.frame().is_some_and(|frame| frame.begins.is_none());
            if is_heading && is_last && is_call_next && matches!(sign, Sign::Line(..)) {
                return;
            }
            self.take_sign(sign.clone());
            self.signs = rest;
        }
        if self.signs.is_empty() {
            // If a frame is left, the record had no room for more lines.
            self.now.frame = None;
        }
    }

    fn take_sign(&mut self, sign: Sign) {
        let own = self.now.frame;
        match (sign, self.frame()) {
            (Sign::Enter(name, first, last_line), caller) => {
                let deeds = vec![Deed::Sign(Sign::Line(first, 0))];
                let mut frame = Frame { name, caller: own, deeds, last_line, ..Frame::default() };
                if let Some(caller) = caller {
                    (frame.called_after, frame.statement) = (caller.deeds.len(), caller.running);
                    self.add(Happening::Calls(self.timeline.frames.len()));
                }
                self.now.frame = Some(self.timeline.frames.len());
                self.timeline.frames.push(frame);
                if own.is_none() || name == "mouse_pressed" {
                    self.follow();
                }
            }
            (_, None) => {}
            (line @ Sign::Line(..), _) => self.begin_line(line),
            (Sign::Return(result), Some(frame)) => {
                (frame.result, frame.last_line) = (result.filter(|it| !it.is_empty()), None);
            }
            (Sign::Exit, Some(&mut Frame { caller, ends, .. })) => {
                if ends.is_none() {
                    self.end_frame();
                    self.add(Happening::Line);
                }
                self.now.frame = caller;
                self.frame().into_iter().for_each(|it| it.deeds.extend(own.map(Deed::Called)));
            }
            (sign, Some(frame)) => frame.deeds.push(Deed::Sign(sign)),
        }
    }
}
