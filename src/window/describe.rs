//! The frame as a screen reader meets it: all that the eye gets, in words.

use super::app::words;
use super::app::{Action, App, Choice, Page};
use super::shell::Shell;
use super::view::ScrollArea;
use crate::platform::{ButtonsInView, Description, ScrollingPane};
use crate::plural::counted;
use crate::sketch::{Canvas, Look};
use macroquad::math::vec2;

/// `canvas` is what the sketch has drawn for this frame.
pub fn describe(shell: &Shell, game: Look, canvas: &Canvas) -> Description {
    let app = shell.app();
    let scene = shell.scene();
    let page = app.dialogs().page();
    let alert = app.dialogs().alert();
    let focus = if alert.is_some() { Some(Action::Close.into()) } else { app.dialogs().focus() };
    Description {
        controls: scene.widgets.iter().map(|widget| widget.control.clone()).collect(),
        dialog: alert.map(|alert| alert.title).or(page.map(Page::title)),
        focus: focus.map(Choice::id),
        lines: match page {
            Some(page) => words::page_text(app, page),
            None => lines(app, scene.note.as_ref().map(words::BoardNote::text)),
        },
        buttons: (page.is_none() && !app.hides_board()).then(|| buttons(shell, game, canvas)),
        hidden: match &scene.dialog {
            Some(dialog) => [vec2(0.0, dialog.scroll), vec2(0.0, dialog.hidden - dialog.scroll)],
            None => scene.viewport.hidden(),
        },
        panes: scene.scroll_areas.iter().map(scrolling_pane).collect(),
        is_stepping: app.stepper().is_on(),
        colors: [app.theme().text, app.theme().open, app.theme().bar],
        text_size: 16.0 * scene.unit,
        game: app.games().saves().id(),
        is_paused: shell.has_shown_pause(),
    }
}

fn scrolling_pane(area: &ScrollArea) -> ScrollingPane {
    let hidden_below = area.hidden - area.scroll;
    ScrollingPane { rect: area.rect, hidden_above: area.scroll, hidden_below }
}

fn lines(app: &App, note: Option<String>) -> Vec<String> {
    let plan = app.play().plan();
    let flags = app.flags();
    let size = words::size_text(plan.grid, plan.mines);
    let goal = plan.win_rule.goal();
    let lines = [
        app.notices().at_start().unwrap_or_default().into(),
        if app.games().has_own_rules() { format!("{size}.") } else { format!("{size}. {goal}") },
        format!(
            "{flags} of {}, {} left.",
            counted(plan.mines, "flag"),
            plan.mines.saturating_sub(flags)
        ),
        format!("Time {}.", words::time_text(app)),
        words::headline(app),
        app.status_text().into(),
        note.unwrap_or_default(),
        if app.stepper().is_on() { app.stepper().spoken() } else { String::new() },
        app.stepper().spoken_stack(),
        words::footer(app),
    ];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

fn buttons(shell: &Shell, game: Look, canvas: &Canvas) -> ButtonsInView {
    let app = shell.app();
    let viewport = &shell.scene().viewport;
    let game = app.stepper().on_show(game);
    let content = |(index, tile)| words::content_text(app, game, index, tile);
    ButtonsInView {
        rows: canvas.rows(),
        cols: canvas.cols(),
        board: viewport.board(),
        view: viewport.view,
        side: viewport.tile,
        contents: super::view::tiles_in_view(app, game, canvas).into_iter().map(content).collect(),
    }
}
