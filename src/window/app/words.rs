//! The sentences around the board. The screen shows them, and a screen reader speaks them.

use super::{Action, App, Ending, GESTURES, Page};
use crate::plural::counted;
use crate::progress::{Category, Review};
use crate::sketch::{Sketch, Tile};
use crate::solver::{Chance, Verdict};

/// "1:05".
pub fn clock_text(seconds: f64) -> String {
    match seconds as u64 {
        whole @ ..3600 => format!("{}:{:02}", whole / 60, whole % 60),
        whole => format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
    }
}

/// "65.20 s".
fn seconds_text(millis: u64) -> String {
    format!("{}.{:02}\u{a0}s", millis / 1000, millis % 1000 / 10)
}

impl App {
    fn place_text(&self, index: usize) -> String {
        format!("{:?}", self.play.grid().place(index))
    }

    /// The message of the status bar. A playback does not give its ending away.
    pub fn headline(&self) -> String {
        match self.play.message() {
            _ if self.paused => "Paused".into(),
            Some(message) if self.playback().is_none() => message,
            _ => String::new(),
        }
    }

    /// The small print under the board.
    pub fn footer(&self) -> String {
        let history = &self.play.history;
        let mut parts = Vec::new();
        if history.plan.layout.is_none() {
            parts.push(format!("Seed {}", history.plan.seed.text));
        }
        if Category::of(history).no_guess {
            parts.push("No guessing".into());
        }
        parts.extend(history.aid.map(|aid| format!("No record: {}", aid.reason())));
        parts.join("  ·  ")
    }

    /// The note under the board, and the controls that go with it. `pointed` is the button under
    /// the pointer or the cursor.
    pub fn note(&self, game: &dyn Sketch, pointed: Option<usize>) -> (String, Vec<Action>) {
        use Action::*;
        let is_fresh = self.saved_at.is_none() && !self.unsaved;
        let offer = self.offer.as_ref().filter(|_| is_fresh);
        let actions = match &self.ending {
            _ if self.paused || self.playback().is_some() => return Default::default(),
            _ if self.auto_play.is_some() => vec![Slower, Faster, AutoPlay],
            Some(_) if self.missed_move().is_some() && self.hint.is_none() => {
                vec![Hint, Undo, Retry]
            }
            Some(_) => vec![Undo, Retry],
            None if offer.is_some() => vec![Resume],
            None if self.play.is_under_way() => vec![Hint, Pause],
            None => vec![],
        };
        let neighbors = pointed.filter(|_| self.shows_neighbors);
        let text = (self.hint_text(game))
            .or_else(|| neighbors.map(|index| self.neighbors_text(game, index)))
            .or_else(|| self.ending.as_ref().map(|ending| self.ending_text(ending)))
            .or_else(|| self.overlay_text())
            .or_else(|| {
                let (grid, clock) = offer.map(|game| (game.plan.grid, game.clock))?;
                let (rows, cols, time) = (grid.rows, grid.cols, clock_text(clock.seconds(0.0)));
                Some(format!("You have an unfinished game: {rows} × {cols}, at {time}."))
            });
        (text.unwrap_or_default(), actions)
    }

    pub(super) fn hint_text(&self, game: &dyn Sketch) -> Option<String> {
        let hint = match self.hint.as_ref()? {
            Ok(hint) => hint,
            Err(why) => return Some(why.clone()),
        };
        let verb = match hint.verdict {
            _ if self.play.is_over() => "You could have opened",
            Verdict::Mine => "Flag",
            _ if game.tile(self.play.grid(), hint.index) == Tile::Flag => "Unflag",
            Verdict::Safe => "Open",
            Verdict::Guess => "Try",
        };
        Some(format!("{verb} {}. {}", self.place_text(hint.index), hint.why))
    }

    fn neighbors_text(&self, game: &dyn Sketch, index: usize) -> String {
        let (row, col) = self.play.grid().signed_place(index);
        let count = game.neighbors_of(row, col).len();
        let looks = format!("count_mines({row}, {col}) looks at {}.", counted(count, "neighbor"));
        match 8 - self.play.grid().neighbors(index).count() {
            0 => looks,
            off => format!("{looks} The other {off} places are off the board: is_valid says no."),
        }
    }

    fn overlay_text(&self) -> Option<String> {
        Some(match &self.odds {
            _ if !self.play.has_mines() && (self.peeks || self.shows_odds) => {
                "The mines are laid at the first press, which is always safe.".into()
            }
            Some(Ok(odds)) if odds.exact => {
                "The exact chance of a mine, in percent. A check mark is safe.".into()
            }
            Some(Ok(_)) => "Estimated chances, in percent: this is too tangled to count.".into(),
            Some(Err(why)) => why.clone(),
            None => return None,
        })
    }

    fn ending_text(&self, Ending { score, best, review }: &Ending) -> String {
        let history = &self.play.history;
        let millis = history.clock.millis(self.now);
        // A win by flags alone solves the board without opening it.
        let solved = if review.is_some() { score.solved } else { score.bbbv };
        let mut parts = vec![
            seconds_text(millis),
            if review.is_some() {
                format!("3BV {solved}/{}", score.bbbv)
            } else {
                format!("3BV {solved}")
            },
        ];
        if millis > 0 {
            parts.push(format!("{:.2} 3BV/s", solved as f64 * 1000.0 / millis as f64));
        }
        parts.push(format!("Efficiency {}%", 100 * solved / history.clicks.max(1) as usize));
        let parts: Vec<String> = parts.iter().map(|part| part.replace(' ', "\u{a0}")).collect();
        let verdict = match (review, best) {
            (Some(Review::SafeMove(hint)), _) => {
                format!("There was a safe move at {}.", self.place_text(hint.index))
            }
            (Some(Review::NoSafeMove), _) => "No move was safe: you had to guess.".into(),
            (Some(Review::FirstPress), _) => "Nothing was open yet: you had to guess.".into(),
            (Some(Review::Unknown), _) => "The solver found no safe move in its work limit.".into(),
            (None, Some(best)) if *best <= millis || history.aid.is_some() => {
                format!("Your best time is {}.", seconds_text(*best))
            }
            (None, _) if history.aid.is_some() => "This game sets no record.".into(),
            (None, _) => "A new best time!".into(),
        };
        format!("{}\n{verdict}", parts.join("  ·  "))
    }

    /// Why the current call goes on or returns, or how things stand when there is none.
    pub fn why(&self, game: &dyn Sketch) -> String {
        let lesson = self.lesson.as_ref();
        let playback = lesson.and_then(|lesson| lesson.playback.as_ref());
        match playback.map(|playback| (playback, playback.stack().next())) {
            Some((playback, Some(index))) => playback.why(game.tile(self.play.grid(), index)),
            Some((playback, None)) if playback.cut_short => {
                "The press went on past the end of the record. All of it is counted.".into()
            }
            Some(_) => "Every call has returned.".into(),
            None => "Press a button, and watch its calls one by one.".into(),
        }
    }

    pub(super) fn step_text(&self, game: &dyn Sketch) -> String {
        let totals = self.lesson.as_ref().and_then(|lesson| lesson.totals).unwrap_or_default();
        match self.playback().and_then(|playback| playback.stack().next()) {
            Some(index) => format!("mouse_pressed{}. {}", self.place_text(index), self.why(game)),
            None => format!("{} {} calls, {} deep.", self.why(game), totals.0, totals.1),
        }
    }

    /// "Row 3, column 4: covered."
    pub fn button_text(&self, game: &dyn Sketch, index: usize) -> String {
        let (row, col) = self.play.grid().place(index);
        let mut text = match game.tile(self.play.grid(), index) {
            _ if self.paused => return "Paused.".into(),
            Tile::Covered if self.play.questions.contains(&index) => "question mark".into(),
            Tile::Covered => "covered".into(),
            Tile::Flag => "flag".into(),
            Tile::Open(0) => "blank".into(),
            Tile::Open(count) => count.to_string(),
            Tile::HitMine => "the mine that was hit".into(),
            Tile::Mine => "mine".into(),
            Tile::FlaggedMine => "flagged mine".into(),
            Tile::WrongFlag => "wrong flag".into(),
        };
        if self.peeks && !self.play.is_over() && game.has_mine_at(row as i32, col as i32) {
            text += ", hides a mine";
        }
        match self.chance(index) {
            Some(Chance::Safe) => text += ", safe",
            Some(Chance::Mine) => text += ", certainly a mine",
            Some(Chance::Maybe(chance)) => text += &format!(", {} percent", self.percent(chance)),
            _ => {}
        }
        format!("Row {row}, column {col}: {text}.")
    }

    pub fn chance(&self, index: usize) -> Option<Chance> {
        self.odds.as_ref()?.as_ref().ok().map(|odds| odds.chances[index])
    }

    /// Never 0 or 100, which only a certainty may look like.
    pub fn percent(&self, chance: f64) -> u32 {
        ((chance * 100.0).round() as u32).clamp(1, 99)
    }

    /// What a move did.
    pub(super) fn result_of(&self, game: &dyn Sketch, index: usize, open_before: usize) -> String {
        let mut parts = vec![self.button_text(game, index)];
        let opened = self.play.status.open.saturating_sub(open_before);
        if opened > 0 {
            parts.push(format!("Opened {}.", counted(opened, "button")));
        } else {
            parts.push(format!("{} of {} flags.", self.play.status.flags, self.play.plan().mines));
        }
        parts.extend(self.play.message());
        parts.extend(self.ending.as_ref().map(|ending| self.ending_text(ending)));
        parts.extend(self.play.no_guess_notice().filter(|_| open_before == 0));
        parts.join(" ")
    }

    /// Each kind of game that has a record, and that time.
    pub fn best_times(&self) -> Vec<(String, String)> {
        let line = |(Category { grid, mines, win_rule, no_guess }, &millis): (&Category, &u64)| {
            let (mines, rule) = (counted(*mines, "mine"), win_rule.name());
            let deal = if *no_guess { ", no guessing" } else { "" };
            (format!("{} × {}, {mines}, {rule}{deal}", grid.rows, grid.cols), seconds_text(millis))
        };
        self.store.saved.best_times.iter().map(line).collect()
    }

    /// What a screen reader says when a dialog opens.
    pub(super) fn page_text(&self, page: &Page) -> String {
        let mut lines = vec![page.title().to_string()];
        match page {
            Page::Menu => lines.push("Tab moves through it".into()),
            Page::Form(_) => lines.push("Type the columns. Tab moves on, and Enter starts".into()),
            Page::Share(text, advice) => lines.push(format!("{advice} {text}")),
            Page::BestTimes => {
                lines.extend(self.best_times().iter().map(|(a, b)| format!("{a}: {b}")))
            }
            Page::Help => {
                for (heading, rows) in GESTURES {
                    lines.push(heading.into());
                    lines.extend(rows.iter().map(|(what, how)| format!("{what}: {how}")));
                }
                lines.extend(Action::with_keys().map(|it| format!("{}: {}", it.name(), it.key())));
            }
        }
        lines.join(". ") + ". Escape closes."
    }
}

impl Page {
    pub fn title(&self) -> &'static str {
        match self {
            Page::Menu => Action::Menu,
            Page::Help => Action::Help,
            Page::BestTimes => Action::BestTimes,
            Page::Share(..) => Action::Share,
            Page::Form(_) => Action::NewBoard,
        }
        .name()
    }
}
