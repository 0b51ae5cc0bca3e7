//! The frame that every dialog has, and the pages that need no more than lists.

use super::form;
use super::ui::{Face, Ui, cut_left, cut_right, cut_top};
use crate::window::app::{Action, Dialog, GESTURES, MENU, Page};
use crate::window::paint::{Align, Icon, inset, square};
use macroquad::math::Rect;

/// Taller than any page.
const UNLIMITED: f32 = 1e6;

/// Returns the part that scrolls, and how far it can.
pub fn dialog(ui: &mut Ui, dialog: &Dialog) -> (Rect, f32) {
    let width = if matches!(dialog.page, Page::Help) { 820.0 } else { 540.0 };
    let body =
        modal(ui, dialog.page.title(), width, dialog.scroll, &|ui, free| match &dialog.page {
            Page::Menu => menu(ui, free),
            Page::Help => help(ui, free),
            Page::BestTimes => best_times(ui, free),
            Page::Form(form) => form::form(ui, free, form),
            Page::Share(text, advice) => {
                ui.paragraph(free, advice, 16.0, ui.theme.text);
                let shown: String = text.chars().take(400).collect();
                let more = if shown.len() < text.len() { "…" } else { "" };
                ui.paragraph(free, &(shown + more), 16.0, ui.theme.accent);
            }
        });
    let Some((title, alert)) = ui.app.form().and_then(|form| form.alert.as_ref()) else {
        return body;
    };
    modal(ui, title, 400.0, 0.0, &|ui, free| {
        ui.paragraph(free, &alert.sentence, 18.0, ui.theme.text);
        cut_top(free, ui.px(6.0));
        let rect = ui.column(ui.row(free, 40.0), 2, 3);
        let control = crate::platform::Control { name: "OK".into(), rect, on: None, enabled: true };
        ui.control(Action::Close, control, Face::Text("OK"));
    })
}

/// A box over everything else, as tall as its page or the screen. Only its controls work.
fn modal(
    ui: &mut Ui,
    title: &str,
    width: f32,
    scroll: f32,
    page: &dyn Fn(&mut Ui, &mut Rect),
) -> (Rect, f32) {
    let (room, margin, heading) = (inset(ui.screen, ui.px(6.0)), ui.px(14.0), ui.px(52.0));
    let width = ui.px(width).min(room.w);
    // A first pass, thrown away, measures the page.
    let whole = Rect::new(0.0, 0.0, (width - 2.0 * margin).max(1.0), UNLIMITED);
    let mut free = whole;
    page(&mut Ui::new(ui.app, ui.pointer, ui.screen, ui.unit), &mut free);
    let needed = free.y + margin;
    let height = (heading + needed).min(room.h);
    let (x, y) = (room.center().x - width / 2.0, room.center().y - height / 2.0);
    let mut body = Rect::new(x.round(), y.round(), width, height);

    ui.widgets.clear();
    ui.painter.clip = ui.screen;
    ui.painter.veil(ui.screen, 0, 130);
    ui.boxed(body, ui.theme.bar, ui.theme.border, ui.hairline());
    let mut top = cut_top(&mut body, heading);
    let close = square(cut_right(&mut top, heading + ui.px(4.0)).center(), ui.px(36.0));
    cut_left(&mut top, margin);
    ui.label(title, top, 22.0, Align::Left, ui.theme.text);

    let hidden = (needed - body.h).max(0.0);
    let scroll = scroll.clamp(0.0, hidden).round();
    ui.painter.clip = inset(body, ui.hairline());
    let top = body.y + ui.px(6.0) - scroll;
    page(ui, &mut Rect { x: body.x + margin, y: top, ..whole });
    if hidden > 0.0 {
        let (x, part) = (body.right() - ui.px(9.0), body.h / needed);
        let thumb = Rect::new(x, body.y + scroll * part, ui.px(5.0), body.h * part - ui.px(6.0));
        ui.painter.rounded(thumb, thumb.w, ui.theme.quiet_text);
    }
    ui.painter.clip = room;
    ui.button(Action::Close, close, Face::Icon(Icon::Cross));
    (body, hidden)
}

fn heading(ui: &mut Ui, free: &mut Rect, text: &str) {
    let place = ui.row(free, 20.0);
    ui.label(text, place.offset((0.0, ui.px(2.0)).into()), 14.0, Align::Left, ui.theme.accent);
}

fn menu(ui: &mut Ui, free: &mut Rect) {
    let across = if free.w < ui.px(480.0) { 2 } else { 3 };
    for (title, actions) in MENU {
        heading(ui, free, title);
        for actions in actions.chunks(across) {
            let row = ui.row(free, 35.0);
            for (number, &action) in actions.iter().enumerate() {
                let mut place = ui.column(row, number, across);
                let ink = ui.button(action, place, Face::Blank);
                cut_left(&mut place, ui.px(10.0));
                let key = cut_right(&mut place, ui.px(26.0));
                ui.label(&action.key(), key, 12.0, Align::Center, ink);
                let name = match action {
                    Action::Theme => format!("Theme: {}", ui.theme.name),
                    _ => action.name().into(),
                };
                ui.label(&name, place, 15.0, Align::Left, ink);
            }
        }
    }
}

fn help(ui: &mut Ui, free: &mut Rect) {
    let goal = form::RULES[ui.app.play.plan().win_rule as usize].1;
    ui.paragraph(
        free,
        &format!("{goal} A number counts the mines around it."),
        15.0,
        ui.theme.text,
    );
    let mut beside = (free.w > ui.px(700.0)).then(|| cut_right(free, free.w * 0.42));
    for (title, rows) in GESTURES {
        heading(ui, free, title);
        for (what, how) in rows {
            let name = Rect { w: ui.px(112.0), h: ui.px(18.0), ..*free };
            ui.label(what, name, 14.0, Align::Left, ui.theme.text);
            let mut rest =
                Rect { x: name.right(), w: (free.w - name.w - ui.px(16.0)).max(1.0), ..*free };
            ui.paragraph(&mut rest, how, 14.0, ui.theme.quiet_text);
            cut_top(free, rest.y - free.y - ui.px(2.0));
        }
    }
    let keys = beside.as_mut().unwrap_or(free);
    heading(ui, keys, "Keys");
    let actions: Vec<Action> = Action::with_keys().collect();
    let rows = actions.len().div_ceil(2);
    for number in 0..rows {
        let row = ui.row(keys, 22.0);
        for (column, action) in actions.iter().skip(number).step_by(rows).enumerate() {
            let mut place = ui.column(row, column, 2);
            let key = cut_left(&mut place, ui.px(24.0));
            ui.painter.rounded(key, ui.px(5.0), ui.theme.control);
            ui.label(&action.key(), key, 14.0, Align::Center, ui.theme.text);
            cut_left(&mut place, ui.px(7.0));
            ui.label(action.name(), place, 14.0, Align::Left, ui.theme.text);
        }
    }
    free.y = beside.map_or(free.y, |beside| beside.y.max(free.y));
}

fn best_times(ui: &mut Ui, free: &mut Rect) {
    let times = ui.app.best_times();
    if times.is_empty() {
        ui.paragraph(free, "None yet. Win a game without help to set one.", 16.0, ui.theme.text);
    }
    for (kind, time) in times {
        let mut row = ui.row(free, 28.0);
        ui.label(&time, cut_right(&mut row, ui.px(90.0)), 16.0, Align::Right, ui.theme.text);
        ui.label(&kind, row, 16.0, Align::Left, ui.theme.text);
    }
}
