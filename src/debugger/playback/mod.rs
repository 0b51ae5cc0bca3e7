//! Plays back the record of one move, a step at a time and in both directions.

mod narration;

use super::openings::{Openings, past_before};
use super::timeline::{Happening, Invocation, Moment, Timeline};
use crate::grid::Grid;
use crate::sketch::runner::{Access, Event, Past, Trace};
use crate::sketch::{Look, Tile};
use std::collections::BTreeSet;
use std::panic::Location;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stride {
    Call,
    Line,
}

/// How far the move has come on one button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Untouched,
    Current,
    /// On the stack, until a neighbor's call returns.
    Waiting,
    Opened,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Counts {
    pub calls: usize,
    pub depth: usize,
    pub deepest: usize,
    pub opened: usize,
}

pub(crate) struct Playback {
    grid: Grid,
    trace: Trace,
    openings: Openings,
    timeline: Timeline,
    /// The board before the move.
    before: Vec<Tile>,
    /// The button that the move was made on, and how many buttons it opened in all.
    pressed: Option<usize>,
    opened: usize,
    /// The moment on show, and all that follows from it.
    at: usize,
    past: Rc<Past>,
    waiting: BTreeSet<usize>,
    story: String,
}

impl Playback {
    /// At its start. The game must not have been set up again since the move.
    pub fn new(game: Look, pressed: Option<usize>, before: Vec<Tile>, trace: Trace) -> Playback {
        let grid = game.grid();
        let openings = Openings::find(game, &before, &trace.events);
        let timeline = Timeline::new(grid, &trace.events, &openings);
        let open = |tiles: &[Tile]| tiles.iter().filter(|tile| tile.is_open()).count();
        let opened = match trace.cut_short {
            true => open(&game.tiles()).saturating_sub(open(&before)),
            false => timeline.order.len(),
        };
        let (past, waiting, story) = Default::default();
        let mut playback = Playback {
            grid,
            trace,
            openings,
            timeline,
            before,
            pressed,
            opened,
            at: 0,
            past,
            waiting,
            story,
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

    /// Goes this many steps on or back, as far as there are any.
    pub fn advance(&mut self, game: Look, steps: isize, stride: Stride) {
        let moments = &self.timeline.moments;
        let is_stop = |&at: &usize| stride == Stride::Line || moments[at].is_stop;
        let stop = match steps {
            0.. => (self.at + 1..moments.len()).filter(is_stop).take(steps as usize).last(),
            _ => (0..self.at).rev().filter(is_stop).take(steps.unsigned_abs()).last(),
        };
        self.at = stop.unwrap_or(self.at);
        self.past = Rc::new(past_before(&self.trace.events[self.now().events.end..]));
        let mut waiting = BTreeSet::new();
        waiting.extend(self.stack().map(|call| call.index));
        self.waiting = waiting;
        self.story = self.tell(game.at(self.past()));
    }

    /// What the sketch's cells held at this moment, if that was something else than now.
    pub fn past(&self) -> Option<&Rc<Past>> {
        (!self.past.is_empty()).then_some(&self.past)
    }

    /// What a button was before the move, if the past cannot show that it still is: the record
    /// may be cut short, or be of a sketch whose cells tell nothing.
    pub fn stand_in(&self, index: usize) -> Option<Tile> {
        let is_whole = !self.trace.cut_short && self.trace.wrote;
        (!is_whole && !self.is_finished() && self.rank(index).is_none()).then(|| self.before[index])
    }

    /// What a button is at this moment.
    pub fn tile(&self, game: Look, index: usize) -> Tile {
        self.stand_in(index).unwrap_or_else(|| game.at(self.past()).tile(index))
    }

    pub fn counts(&self) -> Counts {
        let Moment { calls, deepest, opened, .. } = *self.now();
        if self.is_finished() {
            Counts {
                calls: self.trace.calls,
                depth: 0,
                deepest: self.trace.deepest,
                opened: self.opened,
            }
        } else {
            Counts { calls, depth: self.stack().count(), deepest, opened }
        }
    }

    /// The button that this moment is about.
    pub fn subject(&self) -> Option<usize> {
        if self.is_at_start() { self.pressed } else { self.now().subject }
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
        calls[..self.now().calls].iter().filter_map(|it| Some((calls[it.caller?].index, it.index)))
    }

    pub fn phase(&self, index: usize) -> Phase {
        match self.rank(index) {
            _ if self.now().subject == Some(index) => Phase::Current,
            _ if self.waiting.contains(&index) => Phase::Waiting,
            Some(_) => Phase::Opened,
            None => Phase::Untouched,
        }
    }

    /// How many buttons opened before this one, if it has by now; and how many the record holds.
    pub fn rank(&self, index: usize) -> Option<(usize, usize)> {
        let order = &self.timeline.order;
        order.get(&index).filter(|&&rank| rank < self.now().opened).map(|&rank| (rank, order.len()))
    }

    /// How many other buttons a call has turned to so far. A queue's one call has no such loop.
    pub fn reached(&self, call: &Invocation) -> usize {
        if call.openings > 1 { 0 } else { call.visits.partition_point(|it| it.at <= self.at) }
    }

    /// The buttons that a call has looked at so far, and gone past without pressing them.
    pub fn skipped(&self, call: &Invocation) -> Vec<usize> {
        let is_looking = call.returned > self.at && call.visits.iter().any(|it| it.at == self.at);
        let past = &call.visits[..self.reached(call).saturating_sub(usize::from(is_looking))];
        past.iter().filter(|visit| !visit.is_pressed).map(|visit| visit.index).collect()
    }

    /// The other button that the running call has just turned to.
    pub fn looked_at(&self) -> Option<usize> {
        let visits = &self.stack().next()?.visits;
        Some(visits[visits.binary_search_by_key(&self.at, |visit| visit.at).ok()?].index)
    }

    /// Where in the code the running call has been so far. The last place is this moment's, or at
    /// a return the last that ran.
    pub fn trail(&self) -> Vec<&'static Location<'static>> {
        let Some(call) = self.stack().next() else {
            return self.place(self.now()).into_iter().collect();
        };
        let moments = &self.timeline.moments[call.entered..=self.at];
        moments
            .iter()
            .filter(|it| it.call == self.now().call)
            .filter_map(|it| self.place(it))
            .collect()
    }

    fn place(&self, moment: &Moment) -> Option<&'static Location<'static>> {
        let is_code = matches!(moment.happening, Happening::Enter | Happening::Line);
        match self.trace.events.get(moment.events.start).filter(|_| is_code)? {
            Event::Enter(.., place) | Event::Access(Access { place, .. }) => Some(place),
            _ => None,
        }
    }

    /// Is one call about to make another, has it just done so, or does that other return to it?
    pub fn is_at_recursion(&self) -> bool {
        let next = self.timeline.moments.get(self.at + 1).map(|next| next.happening);
        match self.now().happening {
            Happening::Enter | Happening::Return => self.stack().nth(1).is_some(),
            _ => {
                self.now().call.is_some()
                    && matches!(next, Some(Happening::Enter | Happening::Postpone))
            }
        }
    }
}
