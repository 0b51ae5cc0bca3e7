//! The text of the dialogs.

use super::game_list::{list_advice_text, list_position_text};
use super::phrases::{board_text, seconds_text};
use super::welcome::NUMBERS;
use crate::plural::counted;
use crate::saves::{Category, Record};
use crate::settings::WinRule;
use crate::window::app::action::{Action, GESTURES};
use crate::window::app::dialogs::Page;
use crate::window::app::state::App;

const TAB_ADVICE: &str = "Tab moves through it.";
const CHORD: &str = "To chord, press a number that has all its flags. Its other neighbors open.";

/// The records under one win rule.
#[derive(Debug, PartialEq)]
pub struct RecordGroup {
    pub goal: &'static str,
    pub lines: Vec<RecordLine>,
}

/// A field is empty if the record does not have it.
#[derive(Debug, PartialEq)]
pub struct RecordLine {
    pub board: String,
    pub time: String,
    pub counts: String,
    pub date: String,
}

fn record_line(category: &Category, record: &Record) -> RecordLine {
    let counts = match record.played {
        0 => String::new(),
        played => format!("Won {} of {}", record.won, counted(played as usize, "game")),
    };
    RecordLine {
        board: board_text(category.grid, category.mines, category.no_guess),
        time: record.best.map_or("No time".into(), seconds_text),
        counts,
        date: record.date.clone().unwrap_or_default(),
    }
}

/// One group for each win rule that has a record.
pub fn record_lines(app: &App) -> Vec<RecordGroup> {
    let mut groups = Vec::new();
    for rule in WinRule::ALL {
        let mut lines = Vec::new();
        for (category, record) in app.games().saves().records() {
            if category.win_rule == rule {
                lines.push(record_line(category, record));
            }
        }
        if !lines.is_empty() {
            groups.push(RecordGroup { goal: rule.goal(), lines });
        }
    }
    groups
}

/// What a dialog shows besides its controls, in sentences.
pub fn page_text(app: &App, page: &Page) -> Vec<String> {
    match page {
        Page::Menu(_) | Page::Lessons => vec![TAB_ADVICE.into()],
        Page::Unfinished(list) => {
            let position = format!("{}.", list_position_text(list).trim_end_matches('.'));
            vec![position, TAB_ADVICE.into(), list_advice_text(app, list)]
        }
        Page::Form(_) => form_text(app),
        Page::Share(share) => vec![share.advice(), share.text().into()],
        Page::BestTimes => best_times_text(app),
        Page::Help => help_text(app),
    }
}

/// The small print of an entry in the menu, if its name does not say enough.
pub fn about_action(app: &App, action: Action) -> Option<&'static str> {
    Some(match action {
        Action::Restart if app.restart_keeps_mines() => "The same board again",
        Action::Restart => "Same size, new mines",
        Action::Retry => "Same mines, from the start",
        Action::NewBoard => "Pick a size and the rules",
        Action::StepThrough => "Watch a press, call by call",
        Action::Code => "The same, beside main.rs",
        Action::ByLine => "The same, in smaller steps",
        Action::Peek => "Show the mines",
        Action::Neighbors => "Number a button's neighbors",
        Action::Odds => "Show each chance of a mine",
        Action::AutoPlay => "Let the solver play",
        _ => return None,
    })
}

fn form_text(app: &App) -> Vec<String> {
    if let Some(alert) = app.dialogs().alert() {
        return vec![alert.problem.sentence.clone()];
    }
    let mut lines = vec!["Type the rows. Tab moves on, and Enter starts.".into()];
    lines.extend(WinRule::ALL.map(|rule| format!("{}: {}", rule.caption(), rule.goal())));
    lines
}

fn best_times_text(app: &App) -> Vec<String> {
    let mut lines = Vec::new();
    for group in record_lines(app) {
        lines.push(format!("To win: {}", group.goal));
        for RecordLine { board, time, counts, date } in group.lines {
            let known = [board, time, counts, date].into_iter().filter(|part| !part.is_empty());
            lines.push(known.map(|part| format!("{part}. ")).collect());
        }
    }
    if lines.is_empty() {
        let advice = " Win a game without help to set one.";
        lines.push(format!("None yet.{}", if app.games().has_own_rules() { "" } else { advice }));
    }
    lines
}

fn help_text(app: &App) -> Vec<String> {
    let goal = app.play().plan().win_rule.goal();
    let rules = format!("{goal} {NUMBERS} {CHORD}");
    let mut lines = if app.games().has_own_rules() {
        vec![format!("This game has rules of its own. These are the usual ones: {rules}")]
    } else {
        vec![rules]
    };
    for gestures in GESTURES.iter().filter(|gestures| gestures.is_for_fingers || app.has_keys()) {
        lines.push(format!("{}.", gestures.title));
        lines.extend(gestures.rows.iter().map(|(what, how)| format!("{what}: {how}.")));
    }
    if app.has_keys() {
        let key_line = |action: Action| format!("{}: {}.", action.name(), action.key());
        lines.extend(Action::with_keys().map(key_line));
    }
    lines
}
