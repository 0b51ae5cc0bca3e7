//! Enters a game in the records.

use crate::play::{Move, Play, Tally, Timing};
use crate::saves::{Category, Saves};
use crate::sketch::State;

/// Counts the game as played and as won, each once, and times a win.
pub fn tally(play: &mut Play, saves: &mut Saves, now: f64, today: fn() -> String) -> Timing {
    let (history, status) = (play.history(), play.status());
    let (category, millis) = (Category::of(history), history.clock.millis(now));
    let opens = history.made().filter(|made| matches!(made, Move::Open(_))).count();
    let is_first_press = opens == 1 && matches!(history.made().next_back(), Some(Move::Open(_)));
    let is_won = matches!(status.state, State::Won(_));
    let is_timed = is_won && !is_first_press && history.aid.is_none();
    let old = history.tally;
    let new = match status.state {
        State::Playing if status.open == 0 => old,
        State::Playing => old.max(Tally::Played),
        _ => Tally::Ended,
    };
    let mut is_best = false;
    if new != old && !saves.is_lesson() {
        saves.change_records(|records| {
            let record = records.entry(category).or_default();
            record.played = record.played.saturating_add(u32::from(old == Tally::New));
            record.won = record.won.saturating_add(u32::from(is_won));
            is_best = is_timed && record.add_time(millis, Some(today()));
        });
    }
    play.mark_tallied(new);
    match saves.records().get(&category).and_then(|record| record.best) {
        _ if is_first_press => Timing::FirstPress,
        _ if is_best => Timing::NewRecord,
        Some(best) => Timing::BestIs(best),
        None => Timing::NoRecord,
    }
}
