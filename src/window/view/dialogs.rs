//! The box that every dialog has.

use super::buttons::button;
use super::pages;
use super::ui::{Legend, Ui, cut_left, cut_right, cut_top};
use crate::window::app::{Action, Page};
use crate::window::paint::{Align, around, inset, snap, square};
use crate::window::theme::with_alpha;
use macroquad::math::Rect;

/// Taller than any page.
const UNLIMITED: f32 = 1e6;

/// Fills a box from the top, and takes what it has used off the room that is free.
type Filler<'a> = &'a dyn Fn(&mut Ui, &mut Rect);

pub struct DialogBox {
    pub frame: Rect,
    /// The part that scrolls, how far it has, and how far it can.
    pub body: Rect,
    pub scroll: f32,
    pub hidden: f32,
}

pub fn dialog(ui: &mut Ui, page: &Page) -> DialogBox {
    let width = if matches!(page, Page::Help) { 820.0 } else { 540.0 };
    let scroll = ui.app.dialogs().scroll();
    let dialog = modal(ui, page.title(), width, scroll, &|ui, free| pages::page(ui, free, page));
    let Some(alert) = ui.app.dialogs().alert() else { return dialog };
    modal(ui, alert.title, 400.0, 0.0, &|ui, free| {
        ui.paragraph(free, &alert.problem.sentence, 18.0, ui.theme.text);
        cut_top(free, ui.px(6.0));
        let rect = ui.columns(ui.row(free, 40.0), 3)[2];
        ui.control(Action::Close.into(), "OK", rect, Legend::Name);
    })
}

/// A box over everything else, as tall as its page or the screen. Only its controls work.
fn modal(ui: &mut Ui, title: &str, width: f32, scroll: f32, page: Filler) -> DialogBox {
    let (room, margin, heading) = (inset(ui.screen, ui.px(6.0)), ui.px(14.0), ui.px(52.0));
    let width = ui.px(width).min(room.w);
    // A first pass, thrown away, measures the page.
    let whole = Rect::new(0.0, 0.0, (width - 2.0 * margin).max(1.0), UNLIMITED);
    let mut free = whole;
    page(&mut Ui::new(ui.app, ui.pointer, ui.screen, ui.unit), &mut free);
    let needed = free.y + margin;
    let frame = snap(around(room.center(), width, (heading + needed).min(room.h)));

    ui.widgets.clear();
    ui.painter.clip = ui.screen;
    ui.painter.fill(ui.screen, with_alpha(0x000000, 130));
    ui.boxed(frame, ui.theme.bar, ui.theme.border, ui.hairline());
    let mut body = frame;
    let mut top = cut_top(&mut body, heading);
    let close = square(cut_right(&mut top, heading + ui.px(4.0)).center(), ui.px(36.0));
    cut_left(&mut top, margin);
    ui.label(title, top, 22.0, Align::Left, ui.theme.text);

    let hidden = (needed - body.h).max(0.0);
    let scroll = scroll.clamp(0.0, hidden);
    ui.painter.clip = inset(body, ui.hairline());
    page(ui, &mut Rect { x: body.x + margin, y: body.y + ui.px(6.0) - scroll.round(), ..whole });
    if hidden > 0.0 {
        let (x, part) = (body.right() - ui.px(9.0), body.h / needed);
        let thumb = Rect::new(x, body.y + scroll * part, ui.px(5.0), body.h * part - ui.px(6.0));
        ui.painter.rounded(thumb, thumb.w, ui.theme.quiet_text);
    }
    ui.painter.clip = room;
    if !ui.has(Action::Close) {
        button(ui, Action::Close, close);
    }
    DialogBox { frame, body, scroll, hidden }
}
