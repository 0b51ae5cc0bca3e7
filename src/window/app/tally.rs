//! Enters a game in the records.

use crate::play::{Move, Play, Tally, Timing};
use crate::saves::{Category, Saves};

/// Counts the game as played and as won, each once, and times a win.
pub fn tally(play: &mut Play, saves: &mut Saves, now: f64, today: fn() -> String) -> Timing {
    let history = play.history();
    let category = Category::of(history);
    let is_first_press = is_done_by_first_press(play);
    let is_won = play.is_won();
    let old = history.tally;
    let new = if play.is_over() {
        Tally::Ended
    } else if play.is_under_way() {
        old.max(Tally::Played)
    } else {
        old
    };

    let mut is_best = false;
    if new != old && !saves.is_lesson() {
        saves.change_records(|records| {
            let record = records.entry(category).or_default();
            if old == Tally::New {
                record.played = record.played.saturating_add(1);
            }
            if is_won {
                record.won = record.won.saturating_add(1);
            }
            if is_won && !is_first_press && history.aid.is_none() {
                is_best = record.add_time(history.clock.millis(now), Some(today()));
            }
        });
    }
    play.mark_tallied(new);

    if is_first_press {
        Timing::FirstPress
    } else if is_best {
        Timing::NewRecord
    } else {
        let best = saves.records().get(&category).and_then(|record| record.best);
        best.map_or(Timing::NoRecord, Timing::BestIs)
    }
}

/// Has the one move that opened anything ended the game, or left only flags to put?
fn is_done_by_first_press(play: &Play) -> bool {
    let history = play.history();
    let opens = |made: &Move| matches!(made, Move::Open(_) | Move::Chord(_));
    let is_latest = matches!(history.moves_made().next_back(), Some(Move::Open(_)));
    let is_all_open = play.status().open + play.plan().mines == play.grid().area();
    history.moves_made().filter(opens).count() == 1 && (is_latest || is_all_open)
}
