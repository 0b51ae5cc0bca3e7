//! The keyboard: on the board, in the step view, and in a dialog.

use super::Context;
use super::Intent::{self, Choose};
use crate::platform::Key;
use crate::settings::Setting;
use crate::window::app::{Action, Choice, Page, Press};
use macroquad::math::vec2;

pub fn key_intent(context: &Context, key: Key, shift: bool, repeat: bool) -> Option<Intent> {
    let dialogs = context.app.dialogs();
    let key = match key {
        Key::Foreign { typed, .. } if dialogs.focused_field().is_some() => Key::Char(typed),
        Key::Foreign { latin, .. } => Key::Char(latin),
        key => key,
    };
    match (dialogs.page(), shortcut(context, key, shift)) {
        (Some(_), _) => dialog_key(context, key, shift, repeat),
        (None, Some(action)) => (!repeat || action.repeats()).then_some(Choose(action.into())),
        (None, None) => board_key(context, key, shift, repeat),
    }
}

fn shortcut(context: &Context, key: Key, shift: bool) -> Option<Action> {
    let stepper = context.app.stepper();
    let has_steps = stepper.has_keys() || context.app.coach().is_walking();
    let is_stepping = has_steps && !shift && !context.app.games().is_paused();
    Some(match key {
        // A presenter's remote sends any of these pairs.
        Key::PageUp | Key::Arrow(-1, _) | Key::Arrow(_, -1) if is_stepping => Action::StepBack,
        Key::PageDown | Key::Arrow(..) if is_stepping => Action::StepForward,
        Key::Char(' ') | Key::Enter if stepper.has_keys() => Action::PlaySteps,
        Key::Home if is_stepping => Action::FirstStep,
        Key::End if is_stepping => Action::LastStep,
        Key::Escape if stepper.is_behind() => Action::LastStep,
        Key::Escape if !has_steps => Action::Menu,
        Key::Ctrl('z') if !shift => Action::Undo,
        Key::Ctrl('z' | 'y') => Action::Redo,
        Key::F1 => Action::Help,
        Key::F2 => Action::Restart,
        Key::Char(typed) => Action::for_key(typed)?,
        _ => return None,
    })
}

fn board_key(context: &Context, key: Key, shift: bool, repeat: bool) -> Option<Intent> {
    let (app, viewport) = (context.app, &context.scene.viewport);
    let (grid, cursor) = (app.play().grid(), app.cursor());
    let (row, col) = grid.signed_place(cursor);
    let page = (viewport.view.h / viewport.tile).max(1.0) as i32;
    let press = |press| (!repeat).then_some(Intent::Press(press, cursor));
    let (row, col) = match key {
        Key::Arrow(down, across) if shift => {
            return Some(Intent::Scroll(
                vec2(across as f32, down as f32) * viewport.view.size() / 4.0,
            ));
        }
        Key::Char('f' | 'F') => return press(Press::Flag),
        Key::Char(' ') | Key::Enter if app.is_in_flag_mode() => return press(Press::FlagOrChord),
        Key::Char(' ') | Key::Enter => return press(Press::Open),
        Key::Arrow(down, across) => (row + down, col + across),
        Key::Home => (row, 0),
        Key::End => (row, i32::MAX),
        Key::PageUp => (row - page, col),
        Key::PageDown => (row + page, col),
        Key::Escape => (row, col),
        _ => return None,
    };
    let within = |place: i32, count: usize| (place.max(0) as usize).min(count - 1);
    Some(Intent::Point(grid.index(within(row, grid.rows), within(col, grid.cols))))
}

fn dialog_key(context: &Context, key: Key, shift: bool, repeat: bool) -> Option<Intent> {
    let dialogs = context.app.dialogs();
    let (page, has_alert) = (dialogs.page()?, dialogs.alert().is_some());
    let scroll = |lines: i32| Intent::Scroll(vec2(0.0, lines as f32 * 60.0 * context.scene.unit));
    Some(match (key, dialogs.focused_field()) {
        (Key::Escape | Key::Enter, _) | (Key::Char(' '), None) if repeat => return None,
        (Key::Escape, _) => Choose(Action::Close.into()),
        (Key::Enter | Key::Char(' '), _) if has_alert || !page.has_controls() => {
            Choose(Action::Close.into())
        }
        _ if has_alert => return None,
        (Key::Enter, Some(_)) => Choose(Choice::Start),
        (Key::Enter | Key::Char(' '), None) | (Key::Ctrl('a'), Some(_)) => Choose(dialogs.focus()?),
        (Key::Char(typed), None) if matches!(page, Page::Menu) && !repeat => {
            let action = Action::for_key(typed)?;
            Choose(if action == Action::Menu { Action::Close } else { action }.into())
        }
        (Key::Arrow(down, 0), Some(field)) if field != Setting::Seed => {
            Choose(Choice::Nudge(field, -down as isize))
        }
        (Key::Char(typed), Some(_)) => Intent::Type(typed),
        (Key::Backspace, Some(_)) => Intent::Erase,
        (Key::Tab, _) => Intent::MoveFocus(if shift { -1 } else { 1 }),
        (Key::Arrow(down, across), _) if page.has_controls() => Intent::MoveFocus(down + across),
        (Key::Arrow(down, _), _) => scroll(down),
        (Key::PageUp, _) => scroll(-5),
        (Key::PageDown, _) => scroll(5),
        _ => return None,
    })
}
