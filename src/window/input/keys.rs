//! The keyboard: shortcuts, the cursor on the board, and dialogs.

use super::context::InputContext;
use super::intent::Intent;
use crate::platform::Key;
use crate::settings::Setting;
use crate::window::app::{Action, App, Choice, Page, Press, StepFocus};
use macroquad::math::vec2;

/// How far an arrow key scrolls a dialog, in units, and how many of those steps a page is.
const SCROLL_STEP: f32 = 60.0;
const STEPS_PER_PAGE: i32 = 5;

#[derive(Clone, Copy)]
pub struct KeyPress {
    pub key: Key,
    pub shift: bool,
    /// The key is being held down, and this is not its first press.
    pub is_repeat: bool,
}

impl KeyPress {
    /// For an intent that must not happen again while the key is held.
    fn once(self, intent: Intent) -> Option<Intent> {
        if self.is_repeat { None } else { Some(intent) }
    }
}

pub fn key_intent(context: &InputContext, mut press: KeyPress) -> Option<Intent> {
    let dialogs = context.app.dialogs();
    // A letter of another alphabet is typed as it is, but as a shortcut it goes by its key's place.
    if let Key::Foreign { typed, latin } = press.key {
        press.key = Key::Char(if dialogs.focused_field().is_some() { typed } else { latin });
    }
    if let Some(page) = dialogs.page() {
        return dialog_key(context, page, press);
    }
    if let Some(intent) = pane_key(context, press) {
        return Some(intent);
    }
    if is_ignored_in_step_view(context.app, press.key) {
        return None;
    }
    match shortcut(context.app, press) {
        Some(action) if action.repeats() => Some(choose(action)),
        Some(action) => press.once(choose(action)),
        None => board_key(context, press),
    }
}

fn choose(action: Action) -> Intent {
    Intent::Choose(action.into())
}

/// The keys that mean something else while the step view's board, code or stack has the focus.
fn pane_key(context: &InputContext, press: KeyPress) -> Option<Intent> {
    let focus = context.app.step_panes().focus;
    let is_confirm = matches!(press.key, Key::Enter | Key::Char(' '));
    match (focus, press.key) {
        (StepFocus::Steps, _) => None,
        (_, Key::Escape) => Some(Intent::LeavePane),
        (StepFocus::Board, Key::Arrow(..) | Key::Home | Key::End) => board_key(context, press),
        (StepFocus::Board, _) if is_confirm => board_key(context, press),
        (StepFocus::Line(line), _) if is_confirm => press.once(Intent::Choose(Choice::Line(line))),
        (_, Key::Arrow(down, across)) => Some(Intent::MoveSelection((down + across) as isize)),
        (_, Key::Home) => Some(Intent::MoveSelection(isize::MIN)),
        (_, Key::End) => Some(Intent::MoveSelection(isize::MAX)),
        _ => None,
    }
}

/// A presenter's remote sends B or a full stop to blank the slides, and Esc to end them. None of
/// those may show another step, or cover this one. Esc still pauses, and at the end it gives the
/// arrows back to the board.
fn is_ignored_in_step_view(app: &App, key: Key) -> bool {
    let stepper = app.stepper();
    match key {
        Key::Char('b' | 'B' | '.') => stepper.is_on(),
        Key::Escape => {
            let is_playing = stepper.next_step().is_some();
            let can_release_keys =
                app.coach().is_walking() || (stepper.has_keys() && !stepper.is_behind());
            stepper.is_on() && !is_playing && !can_release_keys
        }
        _ => false,
    }
}

fn shortcut(app: &App, press: KeyPress) -> Option<Action> {
    let stepper = app.stepper();
    // There is a move or a hint's proof to step through.
    let has_steps = stepper.has_keys() || app.coach().is_walking();
    let is_stepping = has_steps && !press.shift && !app.games().is_paused();
    let pages_step = stepper.is_on() && !press.shift && !app.games().is_paused();
    let action = match press.key {
        // A presenter's remote sends any of these pairs. Its Esc gives the arrows back to the board,
        // so Page Up and Page Down step even then.
        Key::PageUp if pages_step => Action::StepBack,
        Key::PageDown if pages_step => Action::StepForward,
        Key::PageUp | Key::Arrow(-1, _) | Key::Arrow(_, -1) if is_stepping => Action::StepBack,
        Key::PageDown | Key::Arrow(..) if is_stepping => Action::StepForward,
        Key::Char(' ') | Key::Enter if stepper.has_keys() => Action::PlaySteps,
        Key::Home if is_stepping => Action::FirstStep,
        Key::End if is_stepping => Action::LastStep,
        Key::Escape if stepper.next_step().is_some() => Action::PlaySteps,
        Key::Escape if !has_steps => Action::Menu,
        Key::Ctrl('z') if !press.shift => Action::Undo,
        Key::Ctrl('z' | 'y') => Action::Redo,
        Key::F1 => Action::Help,
        Key::F2 => Action::Restart,
        Key::Char(typed) => return Action::for_key(typed),
        _ => return None,
    };
    Some(action)
}

fn board_key(context: &InputContext, press: KeyPress) -> Option<Intent> {
    let cursor = context.app.cursor();
    match press.key {
        Key::Arrow(down, across) if press.shift => {
            let view = context.scene.viewport.view;
            Some(Intent::Scroll(vec2(across as f32, down as f32) * view.size() / 4.0))
        }
        Key::Char('f' | 'F') => press.once(Intent::Press(Press::Flag, cursor)),
        Key::Char(' ') | Key::Enter => press.once(Intent::Press(context.main_press(), cursor)),
        key => moved_cursor(context, key).map(Intent::Point),
    }
}

/// The button to which this key takes the cursor.
fn moved_cursor(context: &InputContext, key: Key) -> Option<usize> {
    let grid = context.app.play().grid();
    let viewport = &context.scene.viewport;
    let rows_in_view = (viewport.view.h / viewport.tile).max(1.0) as i32;
    let last_row = grid.rows as i32 - 1;
    let last_col = grid.cols as i32 - 1;
    let (mut row, mut col) = grid.signed_place(context.app.cursor());
    match key {
        Key::Arrow(down, across) => {
            row += down;
            col += across;
        }
        Key::Home => col = 0,
        Key::End => col = last_col,
        Key::PageUp => row -= rows_in_view,
        Key::PageDown => row += rows_in_view,
        // This takes the keys back from the steps, and leaves the cursor where it is.
        Key::Escape => {}
        _ => return None,
    }
    grid.find(row.clamp(0, last_row), col.clamp(0, last_col))
}

fn dialog_key(context: &InputContext, page: &Page, press: KeyPress) -> Option<Intent> {
    let dialogs = context.app.dialogs();
    let has_alert = dialogs.alert().is_some();
    let is_on_switch = dialogs.focus() == Some(Choice::ShareNoHelp);
    let only_closes = has_alert || !(page.has_controls() || is_on_switch);
    let is_confirm = matches!(press.key, Key::Enter | Key::Char(' '));
    if press.key == Key::Escape || (only_closes && is_confirm) {
        return press.once(choose(Action::Close));
    }
    if has_alert {
        return None;
    }
    if let Some(field) = dialogs.focused_field()
        && let Some(intent) = field_key(field, press.key)
    {
        return if press.key == Key::Enter { press.once(intent) } else { Some(intent) };
    }

    let scroll = |steps: i32| {
        Some(Intent::Scroll(vec2(0.0, steps as f32 * SCROLL_STEP * context.scene.unit)))
    };
    match press.key {
        Key::Enter | Key::Char(' ') => press.once(Intent::Choose(dialogs.focus()?)),
        Key::Char(typed) if matches!(page, Page::Menu(_)) => match Action::for_key(typed)? {
            Action::Menu => press.once(choose(Action::Close)),
            action => press.once(choose(action)),
        },
        Key::Tab => Some(Intent::MoveFocus(if press.shift { -1 } else { 1 })),
        Key::Arrow(down, across) if page.has_controls() => Some(Intent::MoveFocus(down + across)),
        Key::Arrow(down, _) => scroll(down),
        Key::PageUp => scroll(-STEPS_PER_PAGE),
        Key::PageDown => scroll(STEPS_PER_PAGE),
        _ => None,
    }
}

/// The keys that mean something else while a field of the form has the focus.
fn field_key(field: Setting, key: Key) -> Option<Intent> {
    match key {
        Key::Enter => Some(Intent::Choose(Choice::Start)),
        // Choosing a field selects its text.
        Key::Ctrl('a') => Some(Intent::Choose(Choice::Field(field))),
        Key::Arrow(down, 0) if field != Setting::Seed => {
            Some(Intent::Choose(Choice::Nudge(field, -down as isize)))
        }
        Key::Char(typed) => Some(Intent::Type(typed)),
        Key::Backspace => Some(Intent::Erase),
        _ => None,
    }
}
