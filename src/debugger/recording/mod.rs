//! Turns the trace of a move into a [`Recording`], once. Read in this order:
//!
//! | File | Job |
//! |---|---|
//! | `stack_frame` | One call of a function, and what it did. |
//! | `timeline` | The moments and the button calls. |
//! | `openings` | Which write opened which button. |
//! | `builder` | A timeline that is being built. |
//! | `button_calls` | Feeds the builder the trace's events. |
//! | `function_calls` | Feeds it the probe events. |

mod builder;
mod button_calls;
mod function_calls;
mod openings;
mod stack_frame;
mod timeline;

pub use openings::past_before;
pub use stack_frame::{LineEvent, StackFrame, Variable};
pub use timeline::{ButtonCall, Counts, MomentKind, Timeline, TimelineMoment};

use crate::grid::Grid;
use crate::sketch::runner::{Event, Trace};
use crate::sketch::{Look, Tile};
use builder::TimelineBuilder;
use button_calls::ButtonCallReader;
use function_calls::FunctionCallReader;
use openings::Openings;

/// All that is known of one move.
pub struct Recording {
    pub grid: Grid,
    /// The trace's events.
    pub events: Vec<Event>,
    pub openings: Openings,
    pub timeline: Timeline,
    pub tiles_before: Vec<Tile>,
    /// The move had more events than the trace could keep.
    pub is_cut_short: bool,
    pub end: MoveEnd,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MoveEnd {
    Returned,
    /// The recursion was endless, and the runner stopped it.
    Stopped,
}

impl Recording {
    /// `game` is as the move has left it. `pressed` is the button that the player pressed, if any.
    pub fn new(
        game: Look,
        pressed: Option<usize>,
        tiles_before: Vec<Tile>,
        trace: Trace,
    ) -> Recording {
        let grid = game.grid();
        let openings = Openings::find(game, &trace.events);
        let mut builder = TimelineBuilder::new(pressed);
        read_trace(&mut builder, grid, &trace, &openings);

        // A full trace still counts the calls, but not the openings. So compare the two boards.
        let opened = if trace.cut_short {
            count_open(&game.tiles()).saturating_sub(count_open(&tiles_before))
        } else {
            builder.counts.opened
        };
        let totals = Counts { calls: trace.calls, depth: 0, deepest: trace.deepest, opened };
        Recording {
            grid,
            openings,
            timeline: builder.finish(totals),
            tiles_before,
            is_cut_short: trace.cut_short,
            end: if trace.endless { MoveEnd::Stopped } else { MoveEnd::Returned },
            events: trace.events,
        }
    }
}

/// Merges the events and the probe events, in the order in which they happened.
fn read_trace(builder: &mut TimelineBuilder, grid: Grid, trace: &Trace, openings: &Openings) {
    let mut button_calls = ButtonCallReader::new(grid, &trace.events, openings);
    let mut function_calls = FunctionCallReader::new(grid, &trace.events, &trace.probe_events);
    function_calls.catch_up(builder);
    for event in &trace.events {
        function_calls.read(builder, event);
        button_calls.read(builder, event);
        builder.next_event += 1;
        function_calls.catch_up(builder);
    }
    button_calls.mark_stop(builder, builder.last_moment());
}

fn count_open(tiles: &[Tile]) -> usize {
    tiles.iter().filter(|tile| tile.is_open()).count()
}
