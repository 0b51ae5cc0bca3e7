//! The controls, and the means to place them. A size without "pixels" beside it is in units.

use crate::platform::{Control, Purpose};
use crate::window::app::{Action, App, Choice, ControlState, FormAction};
use crate::window::paint::{Align, Icon, LINE, Painter, inset, square, text_width, wrap};
use crate::window::theme::{Rgb, Theme, mix};
use macroquad::math::{Rect, Vec2, vec2};

/// What the mouse or a finger is doing, as far as it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub at: Option<Vec2>,
    pub holds: Option<Hold>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Control(Choice),
    /// The button under the pointer.
    Button,
    /// That button and its neighbors.
    Chord,
}

pub struct Widget {
    pub choice: Choice,
    pub control: Control,
}

impl Widget {
    /// Does Tab stop here? A field's arrow keys stand in for its − and +.
    pub fn is_stop(&self) -> bool {
        self.control.enabled && !matches!(self.choice, Choice::Form(FormAction::Nudge(..)))
    }

    pub fn spoken(&self) -> String {
        let name = &self.control.name;
        match &self.control.purpose {
            Purpose::Button | Purpose::Selectable(_) => name.clone(),
            Purpose::Switch(is_on) => format!("{name}, {}", if *is_on { "on" } else { "off" }),
            Purpose::Field { text, .. } if text.is_empty() => format!("{name}: empty"),
            Purpose::Field { text, .. } => format!("{name}: {text}"),
        }
    }
}

/// What is drawn on a control.
#[derive(Clone, Copy)]
pub enum Legend<'a> {
    Text(&'a str),
    /// One large character.
    Sign(&'a str),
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

    /// The `number`th of `count` equal parts of a row.
    pub fn column(&self, row: Rect, number: usize, count: usize) -> Rect {
        let gap = self.px(6.0);
        let pitch = (row.w + gap) / count as f32;
        Rect { x: row.x + pitch * number as f32, w: (pitch - gap).max(0.0), ..row }
    }

    /// Takes a row off the top of `free`, and a gap after it.
    pub fn row(&self, free: &mut Rect, height: f32) -> Rect {
        let row = cut_top(free, self.px(height));
        cut_top(free, self.px(6.0));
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

    pub fn button_width(&self, text: &str) -> f32 {
        (text_width(text, self.px(16.0)) + self.px(24.0)).max(self.px(40.0))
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
    pub fn register(
        &mut self,
        choice: Choice,
        name: &str,
        rect: Rect,
        purpose: Purpose,
        enabled: bool,
    ) {
        let (id, shown) = (choice.id(), rect.intersect(self.painter.clip));
        let (name, about) = (name.into(), String::new());
        let control = Control { id, name, about, rect, shown, purpose, enabled };
        self.widgets.push(Widget { choice, control });
    }

    /// The small print of the latest control, which a screen reader gets with it.
    pub fn about(&mut self, text: &str, place: Rect, size: f32, align: Align, color: Rgb) {
        self.label(text, place, size, align, color);
        self.widgets.last_mut().into_iter().for_each(|widget| widget.control.about = text.into());
    }

    /// A control that goes by its action's name.
    pub fn button(&mut self, action: Action, rect: Rect, legend: Legend) -> Rgb {
        self.control(action.into(), action.name(), rect, legend)
    }

    /// Returns the color for whatever is drawn on it.
    pub fn control(&mut self, choice: Choice, name: &str, rect: Rect, legend: Legend) -> Rgb {
        let (theme, ControlState { is_enabled, is_on }) =
            (self.theme, self.app.choice_state(choice));
        // One that is named for what it does next, such as Continue, is no switch to the player.
        let is_on = is_on.filter(|_| !matches!(choice, Choice::Action(it) if it.name() != name));
        let is_main = [FormAction::Start.into(), Action::FlagRest.into()].contains(&choice);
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
        self.register(
            choice,
            name,
            rect,
            is_on.map_or(Purpose::Button, Purpose::Switch),
            is_enabled,
        );
        let is_pointed = is_enabled && self.pointer.at.is_some_and(|at| rect.contains(at));
        let is_held = is_pointed && self.pointer.holds == Some(Hold::Control(choice));
        let rect = if is_held { inset(rect, self.px(1.5)) } else { rect };
        let is_live =
            is_pointed && (!self.app.dialogs().is_open() || self.painter.clip != self.screen);
        self.boxed(rect, fill, if is_live { theme.text } else { border }, self.hairline());
        let inner = inset(rect, self.px(3.0));
        match legend {
            Legend::Text(text) => self.label(text, inner, 16.0, Align::Center, ink),
            Legend::Sign(sign) => self.label(sign, inner, 24.0, Align::Center, ink),
            Legend::Icon(icon) => {
                self.painter.icon(icon, square(rect.center(), self.px(24.0)), ink)
            }
            Legend::Blank => {}
        }
        // A switch that is on has a mark, so that it does not differ by color alone.
        if is_on == Some(true) {
            let middle = vec2(rect.center().x, rect.bottom() - self.px(5.0));
            let size = vec2(self.px(18.0), self.px(2.0).max(1.0));
            self.painter.fill(Rect::new(middle.x - size.x / 2.0, middle.y, size.x, size.y), ink);
        }
        ink
    }
}
