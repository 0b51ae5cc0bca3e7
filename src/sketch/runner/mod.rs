//! Runs the sketch's code: nothing else calls it. [`Runner`] makes moves, and [`Look`] reads the
//! game. Both stop code that would never end.
//!
//! | Word | Meaning |
//! |---|---|
//! | use | One `get` or `set` of a cell, or one mark of a pen |
//! | runaway | A loop, a recursion or a growth of memory that would never end |
//! | scope | A stretch of the sketch's code that has limits |
//! | trace | The record of one move |
//! | past | What the cells held at an earlier step of the latest move |
//! | try | A call of `mouse_pressed`, whether it is made, postponed or refused |
//! | postponed call | A call of `mouse_pressed` that was too deep, and is made later |
//! | item | A value that the sketch keeps with `store_item` |
//! | probe | A call that `cargo web` or `cargo live` adds to a copy of the sketch |
//!
//! Each file uses only those above it, and this one uses them all:
//!
//! | File | Job |
//! |---|---|
//! | `message` | What a move tells the sketch. |
//! | `requests` | What the sketch asks for: `new_game`, `store_item` and `get_item`. |
//! | `stream` | The random numbers of a game. |
//! | `work` | Measures what the code has done, however busy the computer is. |
//! | `limits` | Decides when code is a runaway. |
//! | `trace` | The types of a trace. |
//! | `recorder` | Writes the trace of the move that is being made. |
//! | `watch` | Scopes, and the count of uses that leads to a check of the limits. |
//! | `cell` | The sketch's `Cell`, which reports to `recorder` and `watch`. |
//! | `list_index` | `[ ]` on a list in a `Cell`. |
//! | `calls` | `watch_call!`, which counts, records and postpones calls. |
//! | `probe` | What the probes call. |
//! | `continuous` | Records all that the sketch does, to step through a check or a crash. |
//! | `look` | Reads the game. |

mod calls;
mod cell;
pub(crate) mod continuous;
mod limits;
mod list_index;
mod look;
mod message;
pub mod probe;
mod recorder;
mod requests;
mod stream;
mod trace;
mod watch;
pub(crate) mod work;

pub use calls::{begin_call, make_postponed_calls, next_postponed_call};
pub use cell::Cell;
pub(crate) use limits::{Runaway, is_memory_out_of_control};
pub(crate) use look::Look;
pub(crate) use message::SketchMessage;
pub(super) use requests::refuse;
pub(crate) use requests::{Items, Requests, load_items, take_requests, without_side_effects};
pub use requests::{get_item, new_game, store_item};
pub use stream::seed_random;
pub(super) use stream::with_generator;
pub(crate) use stream::{RandomStream, rewind_random_for_drawing};
pub(crate) use trace::{Access, Event, Past, Trace};
pub(crate) use watch::{Scope, check_limits, count_use, events_on_show, heartbeat};

use super::interface::Sketch;
use crate::grid::Grid;
use crate::settings::Settings;

/// Changes the game. The sketch's own loop holds the game, and lends it for each frame.
pub(crate) struct Runner<'a> {
    sketch: &'a mut dyn Sketch,
    grid: Grid,
}

impl<'a> Runner<'a> {
    /// `grid` is the board that the sketch is set up with.
    pub fn new(sketch: &'a mut dyn Sketch, grid: Grid) -> Runner<'a> {
        Runner { sketch, grid }
    }

    pub fn look(&self) -> Look<'_> {
        Look::new(self.sketch, self.grid)
    }

    /// Forgets the game, and sets up a new one. Returns the stored items that `setup` has read.
    pub fn set_up(&mut self, settings: Settings) -> Items {
        self.grid = settings.grid();
        let _scope = self.look().scope();
        continuous::before_setup(&settings);
        requests::start_noting_reads();
        self.sketch.on_new_game(settings);
        requests::take_items_read()
    }

    /// Makes one move. If it `is_recorded`, the trace has each call, read and write.
    pub fn run(&mut self, messages: &[SketchMessage], is_recorded: bool) -> Trace {
        let _scope = self.look().scope();
        let is_recorded = is_recorded || continuous::awaits_crash();
        let mut is_used = false;
        requests::start_noting_reads();
        let trace = calls::trace_move(self.grid.area(), is_recorded, || {
            probe::set_recording(is_recorded);
            for message in messages {
                is_used |= message.send(self.sketch, self.grid);
                make_postponed_calls(self.sketch);
            }
            probe::set_recording(false);
        });
        Trace { is_used, items: requests::take_items_read(), ..trace }
    }
}

/// Gives the sketch its full limits again. A scope that is still open gets them too: it lasts for
/// many frames if the sketch has a loop of frames of its own.
pub(crate) fn begin_frame() {
    probe::renew_frame_limits();
    limits::start_measuring_growth();
    watch::renew_limits();
}

pub(crate) fn end_frame() {
    limits::stop_measuring_growth();
}
