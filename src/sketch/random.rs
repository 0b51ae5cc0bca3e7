//! Random numbers that undo and resume repeat.

use super::number::{Number, to_f64};
use super::runner::{check_limits, count_use, refuse, with_generator};
use super::whole::Whole;
use rand::RngExt;
use std::ops::{Range, RangeInclusive};

/// A fraction from `low` up to, but not including, `high`: `random(0, 100)`.
///
/// The numbers follow from the game's seed, so undo and resume repeat them. In `draw`, every frame
/// gets the same ones.
#[track_caller]
pub fn random(low: impl Number, high: impl Number) -> f64 {
    fraction_between(to_f64(low), to_f64(high))
}

/// A whole number from a range. `random_int(0..6)` is one of 0 to 5, and `random_int(-1..=1)` is
/// -1, 0 or 1. Undo and resume repeat it, as they do [`random`].
#[track_caller]
pub fn random_int<N: Whole>(range: impl WholeRange<N>) -> N {
    N::narrow(whole_within(range.bounds()))
}

#[track_caller]
fn fraction_between(low: f64, high: f64) -> f64 {
    let span = high - low;
    if !span.is_finite() {
        refuse(format!("random got {low:?} and {high:?}, but it takes finite numbers"));
        return 0.0;
    }
    if span < 0.0 {
        refuse(format!("random got {low:?} and {high:?}, but the lower number comes first"));
        return low;
    }
    watch_for_runaway();
    low + span * with_generator(|generator| generator.random::<f64>())
}

#[track_caller]
fn whole_within(Bounds { start, end, includes_end }: Bounds) -> i128 {
    let last = if includes_end { end } else { end - 1 };
    if last < start {
        let dots = if includes_end { "..=" } else { ".." };
        refuse(format!("random_int got {start}{dots}{end}, but that range has no number in it"));
        return start;
    }
    watch_for_runaway();
    // Unlike a `usize`, a `u64` gets the same numbers on a desktop and on a page.
    let offset = with_generator(|generator| generator.random_range(0..=(last - start) as u64));
    start + i128::from(offset)
}

/// A loop may wait for a number that never comes.
#[track_caller]
fn watch_for_runaway() {
    if count_use() {
        check_limits();
    }
}

/// A range of any type of whole numbers.
pub struct Bounds {
    start: i128,
    end: i128,
    includes_end: bool,
}

/// What [`random_int`] takes.
#[diagnostic::on_unimplemented(message = "random_int takes a range, such as `0..6`, not `{Self}`")]
pub trait WholeRange<N> {
    fn bounds(self) -> Bounds;
}

#[diagnostic::do_not_recommend]
impl<N: Whole> WholeRange<N> for Range<N> {
    fn bounds(self) -> Bounds {
        Bounds { start: self.start.widen(), end: self.end.widen(), includes_end: false }
    }
}

#[diagnostic::do_not_recommend]
impl<N: Whole> WholeRange<N> for RangeInclusive<N> {
    fn bounds(self) -> Bounds {
        Bounds { start: self.start().widen(), end: self.end().widen(), includes_end: true }
    }
}
