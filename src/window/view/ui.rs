//! What every pane is made with: cutting rectangles, text, and controls.

use super::scene::{Hold, Pointer, ScrollArea, Widget};
use crate::platform::{Control, Purpose};
use crate::window::app::{Action, App, Choice};
use crate::window::paint::{Align, Font, Icon, LINE_HEIGHT, Painter};
use crate::window::paint::{around, inset, snap, square, text_width, wrap};
use crate::window::theme::{Rgb, Theme, mix};
use macroquad::math::{Rect, Vec2, vec2};

/// Between two rows or columns.
const GAP: f32 = 6.0;
const WIDEST_BAR: f32 = 1000.0;
const CORNER_RADIUS: f32 = 8.0;

/// Takes a strip off the top of `rect`, and returns the strip.
pub fn cut_top(rect: &mut Rect, pixels: f32) -> Rect {
    let strip = Rect { h: pixels.round().min(rect.h), ..*rect };
    rect.y += strip.h;
    rect.h -= strip.h;
    strip
}

pub fn cut_left(rect: &mut Rect, pixels: f32) -> Rect {
    let strip = Rect { w: pixels.round().min(rect.w), ..*rect };
    rect.x += strip.w;
    rect.w -= strip.w;
    strip
}

pub fn cut_bottom(rect: &mut Rect, pixels: f32) -> Rect {
    let mut strip = *rect;
    *rect = cut_top(&mut strip, (rect.h - pixels).max(0.0));
    strip
}

pub fn cut_right(rect: &mut Rect, pixels: f32) -> Rect {
    let mut strip = *rect;
    *rect = cut_left(&mut strip, (rect.w - pixels).max(0.0));
    strip
}

/// What is drawn on a control.
#[derive(Clone, Copy)]
pub enum Caption {
    Name,
    /// A short word, in place of its name.
    Word(&'static str),
    /// A short word, and under it a few that explain it, where there is room.
    Explained(&'static str, &'static str),
    /// One large character.
    Sign(&'static str),
    Icon(Icon),
    /// The caller paints it.
    Blank,
}

struct ControlColors {
    fill: Rgb,
    border: Rgb,
    caption: Rgb,
}

/// Collects a scene's quads and widgets.
pub struct Ui<'a> {
    pub app: &'a App,
    pub theme: &'static Theme,
    pub pointer: Pointer,
    pub screen: Rect,
    /// The pixels in a unit.
    pub unit: f32,
    pub painter: Painter,
    pub widgets: Vec<Widget>,
    pub scroll_areas: Vec<ScrollArea>,
    /// The controls that are added now will be behind a dialog.
    pub is_behind_dialog: bool,
    /// The note recommends this, so its button stands out.
    pub recommended: Option<Action>,
}

impl<'a> Ui<'a> {
    pub fn new(app: &'a App, pointer: Pointer, screen: Rect, unit: f32) -> Ui<'a> {
        Ui {
            app,
            theme: app.theme(),
            pointer,
            screen,
            unit,
            painter: Painter::new(screen),
            widgets: Vec::new(),
            scroll_areas: Vec::new(),
            is_behind_dialog: app.dialogs().is_open(),
            recommended: None,
        }
    }

    /// Units to whole pixels.
    pub fn px(&self, units: f32) -> f32 {
        (units * self.unit).round()
    }

    /// The width of a thin line, in pixels.
    pub fn hairline(&self) -> f32 {
        self.unit.floor().max(1.0)
    }

    /// The part of a bar that its contents use. On a wide screen, they stay near the board.
    pub fn middle_of(&self, bar: Rect) -> Rect {
        snap(around(bar.center(), bar.w.min(self.px(WIDEST_BAR)), bar.h))
    }

    /// Divides a row into parts. The width of each, with its gap, is in proportion to its share.
    pub fn split(&self, row: Rect, shares: &[f32], gap: f32) -> Vec<Rect> {
        let gap = self.px(gap);
        let pixels_per_share = (row.w + gap) / shares.iter().sum::<f32>();
        let mut parts = Vec::new();
        let mut end = row.x;
        for share in shares {
            let width = share * pixels_per_share;
            end += width;
            parts.push(Rect { x: end - width, w: (width - gap).max(0.0), ..row });
        }
        parts
    }

    /// Divides a row into equal parts.
    pub fn columns(&self, row: Rect, count: usize) -> Vec<Rect> {
        self.split(row, &vec![1.0; count], GAP)
    }

    /// Takes a row off the top of `free`, and a gap after it.
    pub fn row(&self, free: &mut Rect, height: f32) -> Rect {
        let row = cut_top(free, self.px(height));
        cut_top(free, self.px(GAP));
        row
    }

    /// Takes enough rows off the top of `free` for `count` cells, and returns the cells.
    pub fn table(&self, free: &mut Rect, count: usize, across: usize, height: f32) -> Vec<Rect> {
        let mut cells = Vec::new();
        for _ in 0..count.div_ceil(across) {
            let row = self.row(free, height);
            cells.extend(self.columns(row, across));
        }
        cells
    }

    /// How many cells of at least this width fit side by side: from 1 to `most`.
    pub fn across(&self, free: Rect, cell_width: f32, most: usize) -> usize {
        ((free.w / self.px(cell_width)) as usize).clamp(1, most)
    }

    /// Bold text, for a name or a heading. It shrinks if it does not fit its place.
    pub fn label(&mut self, text: &str, place: Rect, size: f32, align: Align, color: Rgb) {
        self.painter.fitted(text, place, self.px(size), align, color);
    }

    /// The same in the regular weight, for sentences.
    pub fn prose(&mut self, text: &str, place: Rect, size: f32, align: Align, color: Rgb) {
        self.painter.font = Font::Regular;
        self.label(text, place, size, align, color);
        self.painter.font = Font::Bold;
    }

    /// The pixels of height that a text needs, when it is wrapped to `width` pixels.
    pub fn text_height(&self, text: &str, size: f32, width: f32) -> f32 {
        let lines = wrap(text, self.px(size), width).len() as f32;
        (lines * self.px(size) * LINE_HEIGHT).ceil() + 1.0
    }

    /// Regular text that keeps its size, and takes as many lines off the top of `free` as it needs.
    pub fn paragraph(&mut self, free: &mut Rect, text: &str, size: f32, color: Rgb) {
        self.painter.font = Font::Regular;
        self.bold_paragraph(free, text, size, color);
        self.painter.font = Font::Bold;
    }

    pub fn bold_paragraph(&mut self, free: &mut Rect, text: &str, size: f32, color: Rgb) {
        let height = self.text_height(text, size, free.w) / self.unit;
        let place = self.row(free, height);
        let lines = wrap(text, self.px(size), place.w);
        self.painter.lines(&lines, place, self.px(size), Align::Left, color);
    }

    /// A rounded box, with a border that is `width` pixels wide.
    pub fn boxed(&mut self, rect: Rect, fill: Rgb, border: Rgb, width: f32) {
        let radius = self.px(CORNER_RADIUS);
        self.painter.rounded(rect, radius, border);
        self.painter.rounded(inset(rect, width), radius - width, fill);
    }

    /// Is there a control for this action already? A second one would have the same id.
    pub fn has_control(&self, action: Action) -> bool {
        self.widgets.iter().any(|widget| widget.choice == action.into())
    }

    /// Makes a place answer to the pointer, the keyboard and a screen reader. Draws nothing.
    pub fn register(&mut self, choice: Choice, name: &str, rect: Rect, purpose: Purpose) {
        let is_only_text = matches!(purpose, Purpose::Selectable(_));
        let control = Control {
            id: choice.id(),
            name: name.into(),
            about: String::new(),
            rect,
            shown: rect.intersect(self.painter.clip).filter(|part| part.w > 0.0 && part.h > 0.0),
            purpose,
            enabled: !is_only_text && self.app.choice_state(choice).is_enabled,
        };
        self.widgets.push(Widget { choice, control });
    }

    /// A label that belongs to the latest control, so that a screen reader reads it with that.
    pub fn small_print(&mut self, text: &str, place: Rect, size: f32, align: Align, color: Rgb) {
        self.prose(text, place, size, align, color);
        if let Some(widget) = self.widgets.last_mut() {
            widget.control.about = text.into();
        }
    }

    /// Draws and registers a button or a switch. Returns the color for whatever is drawn on it.
    pub fn control(&mut self, choice: Choice, name: &str, rect: Rect, caption: Caption) -> Rgb {
        let state = self.app.choice_state(choice);
        // A switch that is renamed for what it does next, such as Continue, is a plain button.
        let is_renamed = matches!(choice, Choice::Action(action) if action.name() != name);
        let purpose = match state.is_on {
            Some(is_on) if !is_renamed => Purpose::Switch(is_on),
            _ => Purpose::Button,
        };
        let is_on = matches!(purpose, Purpose::Switch(true));
        self.register(choice, name, rect, purpose);

        if self.app.dialogs().focus() == Some(choice) {
            self.focus_ring(rect);
        }
        let is_pointed = state.is_enabled && self.pointer.at.is_some_and(|at| rect.contains(at));
        let is_held = is_pointed && self.pointer.holds == Some(Hold::Control(choice));
        let rect = if is_held { inset(rect, self.px(1.5)) } else { rect };
        let mut colors = self.control_colors(choice, state.is_enabled, is_on);
        if is_pointed && !self.is_behind_dialog {
            colors.border = self.theme.text;
        }
        self.boxed(rect, colors.fill, colors.border, self.hairline());
        self.caption(caption, name, rect, colors.caption);
        if is_on {
            self.underline(rect, colors.caption);
        }
        colors.caption
    }

    /// Shows on a control that it is a switch. The knob is on the right while that is on.
    pub fn slider(&mut self, middle: Vec2, is_on: bool, ink: Rgb) {
        let theme = self.theme;
        let track = around(middle, self.px(28.0), self.px(16.0));
        self.painter.rounded(track, track.h, if is_on { ink } else { theme.quiet_text });

        let shift = self.px(if is_on { 6.0 } else { -6.0 });
        let knob = inset(square(middle + vec2(shift, 0.0), track.h), self.px(2.0));
        self.painter.icon(Icon::Disc, knob, if is_on { theme.accent } else { theme.control });
    }

    /// A wide button in a list, with a title and small print. Takes a row off the top of `free`.
    pub fn list_entry(&mut self, free: &mut Rect, choice: Choice, title: &str, about: &str) {
        let mut text = Rect {
            x: free.x + self.px(12.0),
            y: free.y + self.px(6.0),
            w: (free.w - self.px(20.0)).max(1.0),
            h: free.h,
        };
        let text_height =
            self.text_height(title, 16.0, text.w) + self.text_height(about, 14.0, text.w);
        let rect = self.row(free, text_height / self.unit + 14.0);
        let color = self.control(choice, &format!("{title}. {about}"), rect, Caption::Blank);
        // A discarded game cannot be chosen, but must still be read.
        let is_enabled = self.app.choice_state(choice).is_enabled;
        let color = if is_enabled { color } else { self.theme.quiet_text };
        self.bold_paragraph(&mut text, title, 16.0, color);
        text.y -= self.px(4.0);
        self.paragraph(&mut text, about, 14.0, self.theme.quiet_text);
    }

    fn control_colors(&self, choice: Choice, is_enabled: bool, is_on: bool) -> ControlColors {
        let theme = self.theme;
        let is_primary = match choice {
            Choice::Start | Choice::Action(Action::FlagRest | Action::StepForward) => true,
            _ => self.recommended.is_some_and(|action| choice == action.into()),
        };
        if !is_enabled {
            let faded = mix(theme.quiet_text, theme.control, 0.5);
            ControlColors { fill: theme.control, border: theme.control, caption: faded }
        } else if choice == Action::Restart.into() {
            // After a loss, the bar behind it is red too.
            let border = if self.app.outcome().is_some() { theme.on_red } else { theme.red };
            ControlColors { fill: theme.red, border, caption: theme.on_red }
        } else if is_primary || is_on {
            ControlColors { fill: theme.accent, border: theme.accent, caption: theme.on_accent }
        } else {
            ControlColors { fill: theme.control, border: theme.border, caption: theme.text }
        }
    }

    fn focus_ring(&mut self, rect: Rect) {
        self.painter.rounded(inset(rect, -self.px(4.0)), self.px(12.0), self.theme.text);
        self.painter.rounded(inset(rect, -self.px(2.0)), self.px(10.0), self.theme.bar);
    }

    fn caption(&mut self, caption: Caption, name: &str, rect: Rect, color: Rgb) {
        let inner = inset(rect, self.px(3.0));
        match caption {
            Caption::Name => self.label(name, inner, 16.0, Align::Center, color),
            Caption::Word(word) => self.label(word, inner, 16.0, Align::Center, color),
            Caption::Explained(word, explanation) => {
                let mut upper = inner;
                if text_width(explanation, self.px(12.0)) <= inner.w {
                    let lower = cut_bottom(&mut upper, self.px(15.0));
                    self.prose(
                        explanation,
                        inset(lower, -self.px(1.0)),
                        12.0,
                        Align::Center,
                        color,
                    );
                }
                self.label(word, inset(upper, -self.px(1.5)), 16.0, Align::Center, color);
            }
            Caption::Sign(sign) => self.label(sign, inner, 24.0, Align::Center, color),
            Caption::Icon(icon) => {
                self.painter.icon(icon, square(rect.center(), self.px(24.0)), color);
            }
            Caption::Blank => {}
        }
    }

    /// Marks a switch that is on, so that it does not differ by color alone.
    fn underline(&mut self, rect: Rect, color: Rgb) {
        let middle = vec2(rect.center().x, rect.bottom() - self.px(4.0));
        self.painter.fill(around(middle, self.px(18.0), self.px(2.0).max(1.0)), color);
    }
}
