//! Plays back the record of one move, a step at a time and in both directions.

mod lines;
mod narration;

pub(crate) use lines::{StackRow, Trail};

use super::frames::Frame;
use super::openings::{Openings, past_before};
use super::timeline::{Counts, Happening, Invocation, Moment, Timeline};
use crate::grid::Grid;
use crate::sketch::runner::{Past, Trace};
use crate::sketch::{Look, Tile};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stride {
    Call,
    Line,
}

pub(crate) struct Playback {
    grid: Grid,
    /// Where the game was. After a press at the start, it moves into the sketch's loop.
    home: Range<usize>,
    trace: Trace,
    openings: Openings,
    timeline: Timeline,
    /// The board before the move.
    before: Vec<Tile>,
    /// The statements whose calls are stepped into.
    entered: Vec<usize>,
    /// The call that `go_into` has gone into, and its frame.
    sought: Option<(String, usize)>,
    /// The moment on show, and all that follows from it.
    at: usize,
    past: Rc<Past>,
    story: String,
    flags: usize,
}

impl Playback {
    /// At its start. The game must not have been set up again since the move.
    pub fn new(game: Look, pressed: Option<usize>, before: Vec<Tile>, trace: Trace) -> Playback {
        let (grid, openings) = (game.grid(), Openings::find(game, &trace.events));
        let mut timeline = Timeline::new(grid, &trace, &openings);
        timeline.moments[0].subject = pressed;
        if let Some(end) = timeline.moments.last_mut().filter(|_| trace.cut_short) {
            let open = |tiles: &[Tile]| tiles.iter().filter(|tile| tile.is_open()).count();
            end.counts.opened = open(&game.tiles()).saturating_sub(open(&before));
        }
        // The frames have taken them in.
        let trace = Trace { signs: Vec::new(), ..trace };
        let (entered, sought, at, past, story, flags) = Default::default();
        let mut playback = Playback {
            grid,
            home: game.home(),
            trace,
            openings,
            timeline,
            before,
            entered,
            sought,
            at,
            past,
            story,
            flags,
        };
        playback.advance(game, 0, Stride::Call);
        playback
    }

    fn now(&self) -> &Moment {
        &self.timeline.moments[self.at]
    }

    pub fn is_at_start(&self) -> bool {
        self.at == 0
    }

    pub fn is_finished(&self) -> bool {
        self.now().happening == Happening::End
    }

    pub fn is_returning(&self) -> bool {
        self.now().happening == Happening::Return
    }

    fn is_step(&self, at: usize, stride: Stride) -> bool {
        let Moment { is_stop, frame, happening, .. } = self.timeline.moments[at];
        match (frame, happening) {
            _ if stride == Stride::Call => is_stop,
            (None, _) | (_, Happening::Postpone) => true,
            (_, Happening::Calls(frame)) | (Some(frame), Happening::Line) => self.is_shown(frame),
            (Some(it), _) => self.is_shown(it) && self.timeline.frames[it].ends == Some(at),
        }
    }

    /// Goes this many steps on or back, as far as there are any.
    pub fn advance(&mut self, game: Look, steps: isize, stride: Stride) {
        let (is_step, end) = (|&at: &usize| self.is_step(at, stride), self.timeline.moments.len());
        let stop = match steps {
            0.. => (self.at + 1..end).filter(is_step).take(steps as usize).last(),
            _ => (0..self.at).rev().filter(is_step).take(steps.unsigned_abs()).last(),
        };
        self.show(game, stop.unwrap_or(self.at), stride);
    }

    /// Goes into the calls that this line has made, or if there are none a step on.
    pub fn step_into(&mut self, game: Look) {
        let Some(&Frame { statement, begins: Some(begins), .. }) = self.stepped_over() else {
            return self.advance(game, 1, Stride::Line);
        };
        self.entered.push(statement);
        self.show(game, begins, Stride::Line);
    }

    /// Goes to the first line of a call, if the record has it.
    pub fn go_into(&mut self, game: Look, call: &str) -> bool {
        let Some((found, begins)) = self.find_frame(call) else { return false };
        let frames = &self.timeline.frames;
        let stack = std::iter::successors(Some(&frames[found]), |it| Some(&frames[it.caller?]));
        self.entered.extend(stack.filter(|it| !it.is_followed).map(|it| it.statement));
        self.sought = (!frames[found].is_followed).then(|| (call.into(), found));
        self.show(game, begins, Stride::Line);
        true
    }

    /// The call that `go_into` has gone into and its first moment, for as long as it runs.
    pub fn sought(&self) -> Option<(&str, usize)> {
        let (call, frame) = self.sought.as_ref()?;
        let Frame { begins, ends, .. } = self.timeline.frames[*frame];
        let is_running = (begins?..=ends.unwrap_or(usize::MAX)).contains(&self.at);
        (is_running && self.is_shown(*frame)).then_some((call, begins?))
    }

    /// Goes on until the running call has returned.
    pub fn step_out(&mut self, game: Look) {
        let frame = self.frames().next().map(|(it, _)| (it.statement, it.ends));
        let returned = self.stack().next().map_or(Some(self.at), |call| call.returned);
        let (statement, ends) = frame.unwrap_or((usize::MAX, returned));
        self.entered.retain(|&it| it < statement);
        self.at = ends.unwrap_or(self.timeline.moments.len() - 1);
        self.advance(game, 1, Stride::Line);
    }

    /// How many calls have begun, and the steps since then or else within the call that was sought.
    /// That outlasts an edit of the sketch.
    pub fn place(&self, stride: Stride) -> [usize; 2] {
        let calls = if self.is_finished() { usize::MAX } else { self.counts().calls };
        let start = self.sought().map_or(self.start_of(calls), |it| it.1);
        [calls, (start + 1..=self.at).filter(|&at| self.is_step(at, stride)).count()]
    }

    pub fn go_to(&mut self, game: Look, [calls, steps]: [usize; 2], stride: Stride) {
        self.at = self.start_of(calls);
        self.advance(game, steps as isize, stride);
    }

    fn start_of(&self, calls: usize) -> usize {
        let moments = &self.timeline.moments;
        moments.partition_point(|it| it.counts.calls < calls).min(moments.len() - 1)
    }

    fn show(&mut self, game: Look, at: usize, stride: Stride) {
        self.at = at;
        if self.is_at_start() {
            self.entered.clear();
        }
        let mut past = past_before(&self.trace.events[self.now().events.end..]);
        let (then, now) = (&self.home, game.home());
        if *then != now {
            let moved = |it| if then.contains(&it) { it - then.start + now.start } else { it };
            past = past.into_iter().map(|(cell, value)| (moved(cell), value)).collect();
        }
        self.past = Rc::new(past);
        self.story = self.tell(game.at(self.past()), stride);
        self.flags = game.at(self.past()).status().flags;
    }

    /// The sketch's own count at this moment.
    pub fn flags(&self) -> usize {
        self.flags
    }

    /// What the sketch's cells held at this moment, if that was something else than now.
    pub fn past(&self) -> Option<&Rc<Past>> {
        (!self.past.is_empty()).then_some(&self.past)
    }

    /// What a button was before the move, if the record was cut short before it opened.
    pub fn stand_in(&self, index: usize) -> Option<Tile> {
        let is_whole = !self.trace.cut_short;
        (!is_whole && !self.is_finished() && self.rank(index).is_none()).then(|| self.before[index])
    }

    /// What a button is at this moment.
    pub fn tile(&self, game: Look, index: usize) -> Tile {
        self.stand_in(index).unwrap_or_else(|| game.at(self.past()).tile(index))
    }

    pub fn counts(&self) -> Counts {
        self.now().counts
    }

    /// The button that this moment is about.
    pub fn subject(&self) -> Option<usize> {
        self.now().subject
    }

    /// From the call that is running down to the first caller.
    pub fn stack(&self) -> impl Iterator<Item = &Invocation> {
        let calls = &self.timeline.calls;
        let running = self.now().call.map(|call| &calls[call]);
        std::iter::successors(running, |call| call.caller.map(|caller| &calls[caller]))
    }

    /// The buttons of each call so far that another call made, and of that other.
    pub fn branches(&self) -> impl Iterator<Item = (usize, usize)> {
        let calls = &self.timeline.calls;
        let begun = calls.iter().take(self.counts().calls);
        begun.filter_map(|it| Some((calls[it.caller?].index, it.index)))
    }

    /// How many buttons opened before this one, if it has by now; and how many the record holds.
    pub fn rank(&self, index: usize) -> Option<(usize, usize)> {
        let order = &self.timeline.order;
        Some((*order.get(&index).filter(|&&rank| rank < self.counts().opened)?, order.len()))
    }

    /// How many other buttons a call has turned to so far. A queue's one call has no such loop.
    pub fn reached(&self, call: &Invocation) -> usize {
        if call.openings > 1 { 0 } else { call.visits.partition_point(|it| it.at <= self.at) }
    }

    /// The buttons that a call has looked at so far, and gone past without pressing them.
    pub fn skipped(&self, call: &Invocation) -> Vec<usize> {
        let is_looking = call.visits.iter().any(|it| it.at == self.at);
        let past = &call.visits[..self.reached(call).saturating_sub(usize::from(is_looking))];
        past.iter().filter(|visit| !visit.is_pressed).map(|visit| visit.index).collect()
    }
}
