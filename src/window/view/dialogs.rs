//! The box that every dialog has: a title, a button that closes it, and a body that scrolls.
//! The form's Start is under that body, so that it is always in view.

use super::buttons::button;
use super::pages;
use super::scene::DialogBox;
use super::ui::{Caption, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::window::app::{Action, Choice, Page};
use crate::window::paint::{Align, around, inset, snap, square};
use crate::window::theme::{BLACK, with_alpha};
use macroquad::math::Rect;

/// In pixels. Taller than any page.
const UNLIMITED: f32 = 1e6;
const MARGIN: f32 = 14.0;
const TITLE_HEIGHT: f32 = 52.0;
const FOOT_HEIGHT: f32 = 56.0;

/// Draws a dialog's body, and cuts what it uses off the top of the rectangle.
type DrawBody<'a> = &'a dyn Fn(&mut Ui, &mut Rect);

/// What differs from one dialog to another.
struct Contents<'a> {
    title: &'a str,
    /// In units.
    width: f32,
    draw_body: DrawBody<'a>,
    has_start: bool,
}

/// Draws the page, and over it the alert if there is one. Returns the box that is on top.
pub fn dialog(ui: &mut Ui, page: &Page) -> DialogBox {
    let dialogs = ui.app.dialogs();
    let width = match page {
        Page::Help if ui.app.has_keys() => 820.0,
        Page::Menu(_) => 440.0,
        _ => 540.0,
    };
    let draw_page = |ui: &mut Ui, free: &mut Rect| pages::page(ui, free, page);
    let has_start = matches!(page, Page::Form(_));
    let contents = Contents { title: page.title(), width, draw_body: &draw_page, has_start };
    let page_box = modal(ui, contents, dialogs.scroll());

    let Some(alert) = dialogs.alert() else { return page_box };
    let draw_alert = |ui: &mut Ui, free: &mut Rect| alert_body(ui, free, &alert.problem.sentence);
    let contents =
        Contents { title: alert.title, width: 400.0, draw_body: &draw_alert, has_start: false };
    modal(ui, contents, 0.0)
}

fn alert_body(ui: &mut Ui, free: &mut Rect, sentence: &str) {
    ui.paragraph(free, sentence, 18.0, ui.theme.text);
    cut_top(free, ui.px(6.0));
    let row = ui.row(free, 40.0);
    let right_third = ui.columns(row, 3)[2];
    ui.control(Action::Close.into(), "OK", right_third, Caption::Name);
}

/// A box over everything else, as tall as its body or the screen. Only its controls work.
fn modal(ui: &mut Ui, contents: Contents, scroll: f32) -> DialogBox {
    let Contents { title, width, draw_body, has_start } = contents;
    let room = inset(ui.screen, ui.px(6.0));
    let margin = ui.px(MARGIN);
    let width = ui.px(width).min(room.w);
    let text_width = (width - 2.0 * margin).max(1.0);
    let foot_height = if has_start { ui.px(FOOT_HEIGHT) } else { 0.0 };
    let margin_below = if has_start { 0.0 } else { margin };
    let needed = measure(ui, text_width, draw_body) + margin_below;
    let height = (ui.px(TITLE_HEIGHT) + needed + foot_height).min(room.h);
    let frame = snap(around(room.center(), width, height));

    ui.widgets.clear();
    ui.scroll_areas.clear();
    ui.is_behind_dialog = false;
    ui.painter.clip = ui.screen;
    ui.painter.fill(ui.screen, with_alpha(BLACK, 130));
    ui.boxed(frame, ui.theme.bar, ui.theme.border, ui.hairline());

    let mut body = frame;
    let mut title_bar = cut_top(&mut body, ui.px(TITLE_HEIGHT));
    let close_corner = cut_right(&mut title_bar, ui.px(TITLE_HEIGHT) + ui.px(4.0));
    cut_left(&mut title_bar, margin);
    ui.label(title, title_bar, 22.0, Align::Left, ui.theme.text);

    let foot = cut_bottom(&mut body, foot_height);
    let hidden = (needed - body.h).max(0.0);
    let scroll = scroll.clamp(0.0, hidden);
    let top = body.y + ui.px(6.0) - scroll.round();
    ui.painter.clip = inset(body, ui.hairline());
    draw_body(ui, &mut Rect::new(body.x + margin, top, text_width, UNLIMITED));
    if hidden > 0.0 {
        scroll_thumb(ui, body, scroll, needed);
    }

    ui.painter.clip = room;
    if has_start {
        let place = around(foot.center(), text_width, ui.px(40.0));
        ui.control(Choice::Start, "Start", place, Caption::Name);
    }
    if !ui.has_control(Action::Close) {
        button(ui, Action::Close, square(close_corner.center(), ui.px(36.0)));
    }
    DialogBox { frame, body, scroll, hidden }
}

/// The pixels of height that a body needs. Draws it once, and throws that away.
fn measure(ui: &Ui, width: f32, draw_body: DrawBody) -> f32 {
    let mut scratch = Ui::new(ui.app, ui.pointer, ui.screen, ui.unit);
    let mut free = Rect::new(0.0, 0.0, width, UNLIMITED);
    draw_body(&mut scratch, &mut free);
    free.y
}

fn scroll_thumb(ui: &mut Ui, body: Rect, scroll: f32, full_height: f32) {
    let share_in_view = body.h / full_height;
    let thumb = Rect {
        x: body.right() - ui.px(9.0),
        y: body.y + scroll * share_in_view,
        w: ui.px(5.0),
        h: body.h * share_in_view - ui.px(6.0),
    };
    ui.painter.rounded(thumb, thumb.w, ui.theme.quiet_text);
}
