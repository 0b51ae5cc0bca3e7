//! The dialog of the unfinished games.

use super::ui::{Caption, Ui, cut_right, cut_top};
use crate::saves::SavedGame;
use crate::window::app::{GameList, ListChoice, ListTab, words};
use crate::window::paint::Align;
use macroquad::math::Rect;

const CONTROL_HEIGHT: f32 = 36.0;
const DISCARD_WIDTH: f32 = 104.0;

pub fn game_list(ui: &mut Ui, free: &mut Rect, list: &GameList) {
    let saves = ui.app.games().saves();
    let places = ui.columns(ui.row(free, CONTROL_HEIGHT), ListTab::ALL.len());
    for (tab, place) in ListTab::ALL.into_iter().zip(places) {
        ui.control(ListChoice::Tab(tab).into(), tab.name(), place, Caption::Name);
    }
    if list.page_count() > 1 {
        pager(ui, free, list);
    }
    cut_top(free, ui.px(6.0));
    if list.game_count() == 0 {
        ui.paragraph(free, &words::list_position_text(list), 16.0, ui.theme.text);
    }
    for game in list.games(saves) {
        game_row(ui, free, game);
    }
    cut_top(free, ui.px(6.0));
    if let Some(choice) = list.one_move_choice(saves) {
        let verb = if choice == ListChoice::DiscardOneMoveGames { "Discard" } else { "Take back" };
        let name = format!("{verb} the {} games of one move", list.one_move_count());
        ui.control(choice.into(), &name, ui.row(free, CONTROL_HEIGHT), Caption::Name);
    }
    if list.offers_delete(saves) {
        let name = "Delete all discarded games for good";
        let place = ui.row(free, CONTROL_HEIGHT);
        ui.control(ListChoice::DeleteDiscarded.into(), name, place, Caption::Name);
    }
    ui.paragraph(free, &words::list_advice_text(ui.app, list), 14.0, ui.theme.quiet_text);
}

fn pager(ui: &mut Ui, free: &mut Rect, list: &GameList) {
    let places = ui.columns(ui.row(free, CONTROL_HEIGHT), 3);
    ui.control(ListChoice::PreviousPage.into(), "Previous", places[0], Caption::Name);
    ui.prose(&words::list_position_text(list), places[1], 14.0, Align::Center, ui.theme.text);
    ui.control(ListChoice::NextPage.into(), "Next", places[2], Caption::Name);
}

fn game_row(ui: &mut Ui, free: &mut Rect, game: &SavedGame) {
    let lines = words::game_lines(&game.history);
    let (choice, verb) = if game.is_discarded() {
        (ListChoice::TakeBack(game.id), "Take back")
    } else {
        (ListChoice::Discard(game.id), "Discard")
    };
    let name = format!("{verb} {}. {}", lines.board, lines.progress);

    let mut left = *free;
    let column = cut_right(&mut left, ui.px(DISCARD_WIDTH).min(free.w * 0.3));
    cut_right(&mut left, ui.px(6.0));
    ui.list_entry(&mut left, ListChoice::Resume(game.id).into(), &lines.board, &lines.progress);
    let row = cut_top(free, left.y - free.y);
    let place = Rect { h: row.h - ui.px(6.0), ..column };
    ui.control(choice.into(), &name, place, Caption::Word(verb));
}
