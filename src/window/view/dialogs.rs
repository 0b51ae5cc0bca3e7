//! The box that every dialog has: a title, a button that closes it, and a body that scrolls.

use super::buttons::button;
use super::pages;
use super::scene::DialogBox;
use super::ui::{Caption, Ui, cut_left, cut_right, cut_top};
use crate::window::app::{Action, Page};
use crate::window::paint::{Align, around, inset, snap, square};
use crate::window::theme::{BLACK, with_alpha};
use macroquad::math::Rect;

/// In pixels. Taller than any page.
const UNLIMITED: f32 = 1e6;
const MARGIN: f32 = 14.0;
const TITLE_HEIGHT: f32 = 52.0;

/// Draws a dialog's body, and cuts what it uses off the top of the rectangle.
type DrawBody<'a> = &'a dyn Fn(&mut Ui, &mut Rect);

/// Draws the page, and over it the alert if there is one. Returns the box that is on top.
pub fn dialog(ui: &mut Ui, page: &Page) -> DialogBox {
    let dialogs = ui.app.dialogs();
    let width = match page {
        Page::Help if ui.app.has_keys() => 820.0,
        Page::Menu(_) => 440.0,
        _ => 540.0,
    };
    let draw_page = |ui: &mut Ui, free: &mut Rect| pages::page(ui, free, page);
    let page_box = modal(ui, page.title(), width, dialogs.scroll(), &draw_page);

    let Some(alert) = dialogs.alert() else { return page_box };
    let draw_alert = |ui: &mut Ui, free: &mut Rect| alert_body(ui, free, &alert.problem.sentence);
    modal(ui, alert.title, 400.0, 0.0, &draw_alert)
}

fn alert_body(ui: &mut Ui, free: &mut Rect, sentence: &str) {
    ui.paragraph(free, sentence, 18.0, ui.theme.text);
    cut_top(free, ui.px(6.0));
    let row = ui.row(free, 40.0);
    let right_third = ui.columns(row, 3)[2];
    ui.control(Action::Close.into(), "OK", right_third, Caption::Name);
}

/// A box over everything else, as tall as its body or the screen. Only its controls work.
fn modal(ui: &mut Ui, title: &str, width: f32, scroll: f32, draw_body: DrawBody) -> DialogBox {
    let room = inset(ui.screen, ui.px(6.0));
    let margin = ui.px(MARGIN);
    let width = ui.px(width).min(room.w);
    let text_width = (width - 2.0 * margin).max(1.0);
    let needed = measure(ui, text_width, draw_body) + margin;
    let height = (ui.px(TITLE_HEIGHT) + needed).min(room.h);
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

    let hidden = (needed - body.h).max(0.0);
    let scroll = scroll.clamp(0.0, hidden);
    let top = body.y + ui.px(6.0) - scroll.round();
    ui.painter.clip = inset(body, ui.hairline());
    draw_body(ui, &mut Rect::new(body.x + margin, top, text_width, UNLIMITED));
    if hidden > 0.0 {
        scroll_thumb(ui, body, scroll, needed);
    }

    ui.painter.clip = room;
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
