//! What is inside each dialog. Each function cuts what it uses off the top of `free`.

use super::form;
use super::game_list::game_list;
use super::menu::menu;
use super::ui::{Caption, Ui, cut_left, cut_right, cut_top};
use crate::platform::Purpose;
use crate::settings::Lesson;
use crate::window::app::{Action, Choice, GESTURES, Page, SharePage, words};
use crate::window::paint::Align;
use macroquad::math::{Rect, vec2};

/// Of a longer link, only so many characters are drawn.
const MAX_LINK_DRAWN: usize = 400;

pub fn page(ui: &mut Ui, free: &mut Rect, page: &Page) {
    match page {
        Page::Menu(page) => menu(ui, free, *page),
        Page::Help => help(ui, free),
        Page::BestTimes => best_times(ui, free),
        Page::Form(form) => form::form(ui, free, form),
        Page::Share(page) => share(ui, free, page),
        Page::Unfinished(list) => game_list(ui, free, list),
        Page::Lessons => lessons(ui, free),
    }
}

fn heading(ui: &mut Ui, free: &mut Rect, text: &str) {
    let place = ui.row(free, 20.0).offset(vec2(0.0, ui.px(2.0)));
    ui.label(text, place, 14.0, Align::Left, ui.theme.accent);
}

fn help(ui: &mut Ui, free: &mut Rect) {
    ui.paragraph(free, &words::page_text(ui.app, &Page::Help)[0], 15.0, ui.theme.text);
    if !ui.app.has_keys() {
        gestures(ui, free);
    } else if free.w > ui.px(700.0) {
        let mut right_column = cut_right(free, free.w * 0.42);
        gestures(ui, free);
        keys(ui, &mut right_column);
        free.y = free.y.max(right_column.y);
    } else {
        gestures(ui, free);
        keys(ui, free);
    }
}

fn gestures(ui: &mut Ui, free: &mut Rect) {
    let has_two_columns = free.w >= ui.px(240.0);
    for gestures in GESTURES {
        if !gestures.is_for_fingers && !ui.app.has_keys() {
            continue;
        }
        heading(ui, free, gestures.title);
        for (what, how) in gestures.rows {
            let mut rest = Rect { w: free.w - ui.px(16.0), ..*free };
            let name_place = if has_two_columns {
                Rect { h: ui.px(18.0), ..cut_left(&mut rest, ui.px(112.0)) }
            } else {
                cut_top(&mut rest, ui.px(18.0))
            };
            ui.label(what, name_place, 14.0, Align::Left, ui.theme.text);
            ui.paragraph(&mut rest, how, 14.0, ui.theme.quiet_text);
            cut_top(free, rest.y - free.y - ui.px(2.0));
        }
    }
}

/// The columns read down the first and then down the second.
fn keys(ui: &mut Ui, free: &mut Rect) {
    heading(ui, free, "Keys");
    let actions: Vec<Action> = Action::with_keys().collect();
    let across = ui.across(*free, 130.0, 2);
    let cells = ui.table(free, actions.len(), across, 20.0);
    let rows = cells.len() / across;
    for (number, action) in actions.iter().enumerate() {
        let row = number % rows;
        let column = number / rows;
        let mut place = cells[across * row + column];
        let key_cap = cut_left(&mut place, ui.px(24.0));
        ui.painter.rounded(key_cap, ui.px(5.0), ui.theme.control);
        ui.label(&action.key(), key_cap, 14.0, Align::Center, ui.theme.text);
        cut_left(&mut place, ui.px(7.0));
        ui.prose(action.name(), place, 14.0, Align::Left, ui.theme.text);
    }
}

fn best_times(ui: &mut Ui, free: &mut Rect) {
    let theme = ui.theme;
    let groups = words::record_lines(ui.app);
    if groups.is_empty() {
        ui.paragraph(free, &words::page_text(ui.app, &Page::BestTimes)[0], 16.0, theme.text);
    }
    for words::RecordGroup { goal, lines } in groups {
        ui.bold_paragraph(free, &format!("To win: {goal}"), 14.0, theme.accent);
        for words::RecordLine { board, time, counts, date } in lines {
            let right_width = ui.px(100.0).min(free.w * 0.4);
            let board_height = ui.text_height(&board, 16.0, free.w - right_width).max(ui.px(24.0));
            let mut left = ui.row(free, board_height / ui.unit + 20.0);
            let mut right = cut_right(&mut left, right_width);
            ui.label(&time, cut_top(&mut right, ui.px(24.0)), 17.0, Align::Right, theme.text);
            ui.prose(&date, right, 14.0, Align::Right, theme.quiet_text);
            ui.label(&board, cut_top(&mut left, board_height), 16.0, Align::Left, theme.text);
            ui.prose(&counts, left, 14.0, Align::Left, theme.quiet_text);
        }
    }
}

/// Nothing moves when the switch is worked, or when the copy has worked or failed.
fn share(ui: &mut Ui, free: &mut Rect, page: &SharePage) {
    let is_stacked = free.w < ui.px(240.0);
    // The advice changes once the copy has worked or failed, and must not move the dialog then.
    let advice_height = match free.w / ui.unit {
        ..240.0 => 120.0,
        ..480.0 => 64.0,
        _ => 44.0,
    };
    let advice_place = ui.row(free, advice_height);
    ui.prose(&page.advice(), advice_place, 16.0, Align::Left, ui.theme.text);

    let shortened = |text: &str| match text.char_indices().nth(MAX_LINK_DRAWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_string(),
    };
    // A page shows the link in the browser's own font, which may be this much wider.
    let width = free.w / 1.2;
    let heights = page.both_texts().map(|text| ui.text_height(&shortened(text), 16.0, width));
    let mut text_room = *free;
    let link_place = ui.row(free, heights[0].max(heights[1]) / ui.unit + 6.0);
    ui.paragraph(&mut text_room, &shortened(page.text()), 16.0, ui.theme.accent);
    ui.register(Action::Share.into(), "Link", link_place, Purpose::Selectable(page.text().into()));

    cut_top(free, ui.px(4.0));
    // The narrower the room beside the switch, the more lines its small print takes.
    let row_height = match free.w / ui.unit {
        240.0..320.0 => 92.0,
        320.0..500.0 => 74.0,
        _ => 44.0,
    };
    let mut row = ui.row(free, row_height);
    let switch = cut_left(&mut row, ui.px(120.0));
    let switch = Rect { y: switch.center().y - ui.px(22.0), h: ui.px(44.0), ..switch };
    no_help_switch(ui, switch, page.no_help());
    cut_left(&mut row, ui.px(12.0));
    if is_stacked {
        row = ui.row(free, 126.0);
    }
    ui.small_print(&page.about_switch(), row, 14.0, Align::Left, ui.theme.quiet_text);
}

fn no_help_switch(ui: &mut Ui, mut rect: Rect, is_on: bool) {
    let name = "No help";
    let ink = ui.control(Choice::ShareNoHelp, name, rect, Caption::Blank);
    let slider_place = cut_right(&mut rect, ui.px(44.0));
    ui.slider(slider_place.center(), is_on, ink);
    cut_left(&mut rect, ui.px(8.0));
    ui.label(name, rect, 16.0, Align::Center, ink);
}

fn lessons(ui: &mut Ui, free: &mut Rect) {
    for lesson in Lesson::ALL {
        let about = match lesson.layout() {
            Ok(layout) => words::size_text(layout.grid, layout.count()),
            Err(problem) => problem,
        };
        ui.list_entry(free, Choice::Lesson(lesson), lesson.title(), &about);
    }
}
