//! The text of the dialogs.

use super::{clock_text, seconds_text, seed_text};
use crate::grid::Grid;
use crate::play::History;
use crate::plural::counted;
use crate::saves::{Category, MAX_GAMES, Record};
use crate::settings::{Level, WinRule};
use crate::window::app::{Action, App, GESTURES, Page};

/// "Beginner: 9 × 9, 10 mines".
fn board_text(grid: Grid, mines: usize, no_guess: bool) -> String {
    let level = Level::of(grid, mines).map_or(String::new(), |level| format!("{}: ", level.name));
    let deal = if no_guess { ", no guessing" } else { "" };
    format!("{level}{} × {}, {}{deal}", grid.rows, grid.cols, counted(mines, "mine"))
}

/// An unfinished game's board, and how far it has come.
pub fn game_lines(history @ History { plan, clock, .. }: &History) -> [String; 2] {
    let moves = history.made().count();
    let mut about = format!("{}, at {}", counted(moves, "move"), clock_text(clock.seconds(0.0)));
    match plan.layout {
        Some(_) => about += "  ·  A given layout",
        None => about += &format!("  ·  {}", seed_text(&plan.seed)),
    }
    [board_text(plan.grid, plan.mines, plan.no_guess), about]
}

/// For each win rule with a record: its goal, and each board's name, time, counts and date.
pub fn record_lines(app: &App) -> Vec<(&'static str, Vec<[String; 4]>)> {
    let line = |(category, Record { played, won, best, date }): (&Category, &Record)| {
        [
            board_text(category.grid, category.mines, category.no_guess),
            best.map_or("No time".into(), seconds_text),
            if *played > 0 {
                format!("Won {won} of {}", counted(*played as usize, "game"))
            } else {
                String::new()
            },
            date.clone().unwrap_or_default(),
        ]
    };
    let records = app.games().saves().records();
    let under =
        |rule| records.iter().filter(|it| it.0.win_rule == rule).map(line).collect::<Vec<_>>();
    let groups = WinRule::ALL.into_iter().map(|rule| (rule.goal(), under(rule)));
    groups.filter(|(_, lines)| !lines.is_empty()).collect()
}

/// What a dialog shows besides its controls, in sentences.
pub fn page_text(app: &App, page: &Page) -> Vec<String> {
    let mut lines = Vec::new();
    match page {
        Page::Menu | Page::Lessons => lines.push("Tab moves through it.".into()),
        Page::Unfinished => lines.extend([
            "Tab moves through it.".into(),
            format!(
                "A cross discards its game. Past {MAX_GAMES} games, the least played is dropped."
            ),
        ]),
        Page::Form(_) => match app.dialogs().alert() {
            Some(alert) => lines.push(alert.problem.sentence.clone()),
            None => {
                lines.push("Type the rows. Tab moves on, and Enter starts.".into());
                lines.extend(WinRule::ALL.map(|rule| format!("{}: {}", rule.title(), rule.goal())));
            }
        },
        Page::Share(text, advice) => lines.extend([advice.clone(), text.clone()]),
        Page::BestTimes => {
            for (goal, records) in record_lines(app) {
                lines.push(format!("To win: {goal}"));
                lines.extend(records.iter().map(|parts| {
                    parts.iter().filter(|it| !it.is_empty()).map(|it| format!("{it}. ")).collect()
                }));
            }
            if lines.is_empty() {
                lines.push("None yet. Win a game without help to set one.".into());
            }
        }
        Page::Help => {
            lines.push(format!(
                "{} A number counts the mines around it.",
                app.play().plan().win_rule.goal()
            ));
            for (heading, rows) in GESTURES {
                lines.push(format!("{heading}."));
                lines.extend(rows.iter().map(|(what, how)| format!("{what}: {how}.")));
            }
            lines.extend(Action::with_keys().map(|it| format!("{}: {}.", it.name(), it.key())));
        }
    }
    lines
}
