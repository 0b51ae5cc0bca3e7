//! The controls, and the means to place them. A size without "pixels" beside it is in units.

use super::scene::{Hold, Pointer, Widget};
use crate::platform::{Control, Purpose};
use crate::window::app::{Action, App, Choice, ControlState};
use crate::window::paint::{Align, Icon, LINE, Painter, around, inset, square, wrap};
use crate::window::theme::{Rgb, Theme, mix};
use macroquad::math::{Rect, vec2};

/// Between two rows or columns.
const GAP: f32 = 6.0;

/// What is drawn on a control.
#[derive(Clone, Copy)]
pub enum Legend {
    Name,
    /// A word that is shorter than its name.
    Word(&'static str),
    /// One large character.
    Sign(&'static str),
    Icon(Icon),
    /// The caller paints it.
    Blank,
}

pub struct Ui<'a> {
    pub app: &'a App,
    pub theme: &'static Theme,
    pub pointer: Pointer,
    pub screen: Rect,
    pub unit: f32,
    pub painter: Painter,
    pub widgets: Vec<Widget>,
}

pub fn cut_top(rect: &mut Rect, pixels: f32) -> Rect {
    let part = Rect { h: pixels.round().min(rect.h), ..*rect };
    (rect.y, rect.h) = (rect.y + part.h, rect.h - part.h);
    part
}

pub fn cut_left(rect: &mut Rect, pixels: f32) -> Rect {
    let part = Rect { w: pixels.round().min(rect.w), ..*rect };
    (rect.x, rect.w) = (rect.x + part.w, rect.w - part.w);
    part
}

pub fn cut_bottom(rect: &mut Rect, pixels: f32) -> Rect {
    let mut part = *rect;
    *rect = cut_top(&mut part, (rect.h - pixels).max(0.0));
    part
}

pub fn cut_right(rect: &mut Rect, pixels: f32) -> Rect {
    let mut part = *rect;
    *rect = cut_left(&mut part, (rect.w - pixels).max(0.0));
    part
}

impl<'a> Ui<'a> {
    pub fn new(app: &'a App, pointer: Pointer, screen: Rect, unit: f32) -> Ui<'a> {
        let (theme, painter) = (app.theme(), Painter::new(screen));
        Ui { app, theme, pointer, screen, unit, painter, widgets: Vec::new() }
    }

    /// Units to whole pixels.
    pub fn px(&self, units: f32) -> f32 {
        (units * self.unit).round()
    }

    pub fn hairline(&self) -> f32 {
        self.unit.floor().max(1.0)
    }

    /// Divides a row into parts, each of which with its gap is as wide as its share says.
    pub fn split(&self, row: Rect, shares: &[f32], gap: f32) -> Vec<Rect> {
        let (gap, mut next) = (self.px(gap), row.x);
        let pitch = (row.w + gap) / shares.iter().sum::<f32>();
        let part = |share: &f32| {
            next += share * pitch;
            Rect { x: next - share * pitch, w: (share * pitch - gap).max(0.0), ..row }
        };
        shares.iter().map(part).collect()
    }

    pub fn columns(&self, row: Rect, count: usize) -> Vec<Rect> {
        self.split(row, &vec![1.0; count], GAP)
    }

    /// Takes rows off the top of `free`, until they have places for so many things.
    pub fn table(&self, free: &mut Rect, count: usize, across: usize, height: f32) -> Vec<Rect> {
        let rows = 0..count.div_ceil(across);
        rows.flat_map(|_| self.columns(self.row(free, height), across)).collect()
    }

    /// Takes a row off the top of `free`, and a gap after it.
    pub fn row(&self, free: &mut Rect, height: f32) -> Rect {
        let row = cut_top(free, self.px(height));
        cut_top(free, self.px(GAP));
        row
    }

    pub fn label(&mut self, text: &str, place: Rect, size: f32, align: Align, color: Rgb) {
        self.painter.fitted(text, place, self.px(size), align, color);
    }

    /// The pixels of height that a text needs at this width.
    pub fn text_height(&self, text: &str, size: f32, width: f32) -> f32 {
        (wrap(text, self.px(size), width).len() as f32 * self.px(size) * LINE).ceil() + 1.0
    }

    /// Takes as many lines off the top of `free` as the text needs.
    pub fn paragraph(&mut self, free: &mut Rect, text: &str, size: f32, color: Rgb) {
        let place = self.row(free, self.text_height(text, size, free.w) / self.unit);
        let size = self.px(size);
        self.painter.lines(&wrap(text, size, place.w), place, size, Align::Left, color);
    }

    pub fn boxed(&mut self, rect: Rect, fill: Rgb, border: Rgb, width: f32) {
        self.painter.rounded(rect, self.px(8.0), border);
        self.painter.rounded(inset(rect, width), self.px(8.0) - width, fill);
    }

    /// Is there a control for this already? Two would have one id.
    pub fn has(&self, action: Action) -> bool {
        self.widgets.iter().any(|widget| widget.choice == action.into())
    }

    /// Makes a place answer to the pointer, the keyboard and a screen reader.
    pub fn register(&mut self, choice: Choice, name: &str, rect: Rect, purpose: Purpose) {
        let (id, shown) = (choice.id(), rect.intersect(self.painter.clip));
        let (name, about) = (name.into(), String::new());
        let is_text = matches!(purpose, Purpose::Selectable(_));
        let enabled = !is_text && self.app.choice_state(choice).is_enabled;
        let control = Control { id, name, about, rect, shown, purpose, enabled };
        self.widgets.push(Widget { choice, control });
    }

    /// The small print of the latest control, which a screen reader gets with it.
    pub fn about(&mut self, text: &str, place: Rect, size: f32, align: Align, color: Rgb) {
        self.label(text, place, size, align, color);
        self.widgets.last_mut().into_iter().for_each(|widget| widget.control.about = text.into());
    }

    /// Returns the color for whatever is drawn on it.
    pub fn control(&mut self, choice: Choice, name: &str, rect: Rect, legend: Legend) -> Rgb {
        let ControlState { is_enabled, is_on } = self.app.choice_state(choice);
        let theme = self.theme;
        // One that is named for what it does next, such as Continue, is no switch to the player.
        let is_on = is_on.filter(|_| !matches!(choice, Choice::Action(it) if it.name() != name));
        let is_main = [Choice::Start, Action::FlagRest.into()].contains(&choice);
        let (fill, border, ink) = match is_on {
            _ if !is_enabled => {
                (theme.control, theme.control, mix(theme.quiet_text, theme.control, 0.5))
            }
            _ if choice == Action::Restart.into() => (theme.red, theme.red, theme.on_red),
            _ if is_main || is_on == Some(true) => (theme.accent, theme.accent, theme.on_accent),
            _ => (theme.control, theme.border, theme.text),
        };
        if self.app.dialogs().focus() == Some(choice) {
            self.painter.rounded(inset(rect, -self.px(4.0)), self.px(12.0), theme.text);
            self.painter.rounded(inset(rect, -self.px(2.0)), self.px(10.0), theme.bar);
        }
        self.register(choice, name, rect, is_on.map_or(Purpose::Button, Purpose::Switch));
        let is_pointed = is_enabled && self.pointer.at.is_some_and(|at| rect.contains(at));
        let is_held = is_pointed && self.pointer.holds == Some(Hold::Control(choice));
        let rect = if is_held { inset(rect, self.px(1.5)) } else { rect };
        let is_live =
            is_pointed && (!self.app.dialogs().is_open() || self.painter.clip != self.screen);
        self.boxed(rect, fill, if is_live { theme.text } else { border }, self.hairline());
        let (inner, icon_place) = (inset(rect, self.px(3.0)), square(rect.center(), self.px(24.0)));
        match legend {
            Legend::Name => self.label(name, inner, 16.0, Align::Center, ink),
            Legend::Word(word) => self.label(word, inner, 16.0, Align::Center, ink),
            Legend::Sign(sign) => self.label(sign, inner, 24.0, Align::Center, ink),
            Legend::Icon(icon) => self.painter.icon(icon, icon_place, ink),
            Legend::Blank => {}
        }
        // A switch that is on has a mark, so that it does not differ by color alone.
        if is_on == Some(true) {
            let middle = vec2(rect.center().x, rect.bottom() - self.px(4.0));
            self.painter.fill(around(middle, self.px(18.0), self.px(2.0).max(1.0)), ink);
        }
        ink
    }
}
