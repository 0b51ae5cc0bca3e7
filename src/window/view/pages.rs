//! What is inside the dialogs.

use super::form;
use super::game_list::game_list;
use super::ui::{Legend, Ui, cut_left, cut_right, cut_top};
use crate::platform::Purpose;
use crate::settings::{Layout, Lesson};
use crate::window::app::{Action, Choice, GESTURES, MENU, Page, words};
use crate::window::paint::Align;
use macroquad::math::{Rect, vec2};

/// Of a longer link, only the start is drawn.
const MAX_DRAWN: usize = 400;

pub fn page(ui: &mut Ui, free: &mut Rect, page: &Page) {
    match page {
        Page::Menu => menu(ui, free),
        Page::Help => help(ui, free),
        Page::BestTimes => best_times(ui, free),
        Page::Form(form) => form::form(ui, free, form),
        Page::Share { text, advice } => share(ui, free, text, advice),
        Page::Unfinished(list) => game_list(ui, free, list),
        Page::Lessons => {
            for lesson in Lesson::ALL {
                let size = |it: Layout| words::size_text(it.grid, it.count());
                let about = lesson.layout().map_or_else(std::convert::identity, size);
                entry(ui, free, Choice::Lesson(lesson), [lesson.title().into(), about]);
            }
        }
    }
}

fn heading(ui: &mut Ui, free: &mut Rect, text: &str) {
    let place = ui.row(free, 20.0);
    ui.label(text, place.offset(vec2(0.0, ui.px(2.0))), 14.0, Align::Left, ui.theme.accent);
}

/// One of a list to pick from.
pub fn entry(ui: &mut Ui, free: &mut Rect, choice: Choice, [title, about]: [String; 2]) {
    let (x, w) = (free.x + ui.px(12.0), (free.w - ui.px(20.0)).max(1.0));
    let height = ui.text_height(&title, 16.0, w) + ui.text_height(&about, 14.0, w);
    let mut place = Rect { x, y: free.y + ui.px(6.0), w, ..*free };
    let rect = ui.row(free, height / ui.unit + 14.0);
    let ink = ui.control(choice, &format!("{title}. {about}"), rect, Legend::Blank);
    ui.paragraph(&mut place, &title, 16.0, ink);
    place.y -= ui.px(4.0);
    ui.paragraph(&mut place, &about, 14.0, ui.theme.quiet_text);
}

fn menu(ui: &mut Ui, free: &mut Rect) {
    let across = if free.w < ui.px(480.0) { 2 } else { 3 };
    for (title, actions) in MENU {
        heading(ui, free, title);
        // A desktop has no file picker, and never will have while it runs.
        let is_offered =
            |&action: &Action| action != Action::OpenFile || ui.app.action_state(action).is_enabled;
        let actions: Vec<Action> = actions.iter().copied().filter(is_offered).collect();
        let places = ui.table(free, actions.len(), across, 35.0);
        for (action, mut place) in actions.into_iter().zip(places) {
            let name = match action {
                Action::Theme => format!("Theme: {}", ui.app.theme_name()),
                _ => action.name().into(),
            };
            let ink = ui.control(action.into(), action.name(), place, Legend::Blank);
            cut_left(&mut place, ui.px(10.0));
            let key = action.key();
            let key_place = cut_right(&mut place, ui.px(if key.is_empty() { 6.0 } else { 26.0 }));
            ui.label(&key, key_place, 12.0, Align::Center, ink);
            ui.label(&name, place, 15.0, Align::Left, ink);
        }
    }
    // Under the board it may have had to give way.
    ui.paragraph(free, &words::footer(ui.app), 14.0, ui.theme.quiet_text);
}

fn help(ui: &mut Ui, free: &mut Rect) {
    ui.paragraph(free, &words::page_text(ui.app, &Page::Help)[0], 15.0, ui.theme.text);
    let mut beside = (free.w > ui.px(700.0)).then(|| cut_right(free, free.w * 0.42));
    for (title, rows) in GESTURES {
        heading(ui, free, title);
        for (what, how) in rows {
            let mut rest = Rect { w: free.w - ui.px(16.0), ..*free };
            let name = Rect { h: ui.px(18.0), ..cut_left(&mut rest, ui.px(112.0)) };
            ui.label(what, name, 14.0, Align::Left, ui.theme.text);
            ui.paragraph(&mut rest, how, 14.0, ui.theme.quiet_text);
            cut_top(free, rest.y - free.y - ui.px(2.0));
        }
    }
    let keys = beside.as_mut().unwrap_or(free);
    heading(ui, keys, "Keys");
    let actions: Vec<Action> = Action::with_keys().collect();
    let places = ui.table(keys, actions.len(), 2, 22.0);
    // They read down the first column, and then down the second.
    let down = places.iter().step_by(2).chain(places.iter().skip(1).step_by(2));
    for (action, mut place) in actions.iter().zip(down.copied()) {
        let key = cut_left(&mut place, ui.px(24.0));
        ui.painter.rounded(key, ui.px(5.0), ui.theme.control);
        ui.label(&action.key(), key, 14.0, Align::Center, ui.theme.text);
        cut_left(&mut place, ui.px(7.0));
        ui.label(action.name(), place, 14.0, Align::Left, ui.theme.text);
    }
    free.y = beside.map_or(free.y, |beside| beside.y.max(free.y));
}

fn best_times(ui: &mut Ui, free: &mut Rect) {
    let (groups, theme) = (words::record_lines(ui.app), ui.theme);
    if groups.is_empty() {
        ui.paragraph(free, &words::page_text(ui.app, &Page::BestTimes)[0], 16.0, theme.text);
    }
    for words::RecordGroup { goal, lines } in groups {
        ui.paragraph(free, &format!("To win: {goal}"), 14.0, theme.accent);
        for words::RecordLine { board, time, counts, date } in lines {
            let title = ui.text_height(&board, 16.0, free.w - ui.px(100.0)).max(ui.px(24.0));
            let mut lower = ui.row(free, title / ui.unit + 20.0);
            let mut right = cut_right(&mut lower, ui.px(100.0));
            ui.label(&time, cut_top(&mut right, ui.px(24.0)), 17.0, Align::Right, theme.text);
            ui.label(&date, right, 14.0, Align::Right, theme.quiet_text);
            ui.label(&board, cut_top(&mut lower, title), 16.0, Align::Left, theme.text);
            ui.label(&counts, lower, 14.0, Align::Left, theme.quiet_text);
        }
    }
}

fn share(ui: &mut Ui, free: &mut Rect, text: &str, advice: &str) {
    // The answer to the copy comes later, and must not move the dialog.
    let lines = if free.w < ui.px(480.0) { 64.0 } else { 44.0 };
    ui.label(advice, ui.row(free, lines), 16.0, Align::Left, ui.theme.text);
    let drawn: String = text.chars().take(MAX_DRAWN).collect();
    let more = if drawn.len() < text.len() { "…" } else { "" };
    let above = *free;
    ui.paragraph(free, &(drawn + more), 16.0, ui.theme.accent);
    let purpose = Purpose::Selectable(text.into());
    ui.register(Action::Share.into(), "Link", Rect { h: free.y - above.y, ..above }, purpose);
}
