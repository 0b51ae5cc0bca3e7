//! What the code and the stack share: how far they scroll, their scroll bar, and their selection.

use crate::window::app::{PaneScroll, StepPane};
use crate::window::paint::inset;
use crate::window::view::scene::ScrollArea;
use crate::window::view::ui::{Ui, cut_right};
use macroquad::math::Rect;
use std::ops::Range;

/// The width that a pane keeps free for its scroll bar, in units.
pub const BAR_WIDTH: f32 = 10.0;
const THUMB_WIDTH: f32 = 6.0;
const SHORTEST_THUMB: f32 = 20.0;

/// What a pane holds. The lengths are in pixels, from its top.
pub struct ScrolledContent {
    pub height: f32,
    /// The line or the row that must be in view, unless the player has scrolled away from it.
    pub wanted: Range<f32>,
    /// How much of what follows that is worth showing too.
    pub look_ahead: f32,
}

/// Paints the pane's scroll bar, and lets the wheel and a finger move it. Returns how many pixels
/// it has scrolled.
pub fn scroll_area(ui: &mut Ui, pane: StepPane, place: Rect, content: &ScrolledContent) -> f32 {
    let state = match pane {
        StepPane::Code => ui.app.step_panes().code,
        StepPane::Stack => ui.app.step_panes().stack,
    };
    let Range { start, end } = content.wanted;
    let wanted_scroll = match state {
        PaneScroll::Following => (end + content.look_ahead - place.h).min(start),
        PaneScroll::Near(scroll) => scroll.max(end - place.h).min(start),
        PaneScroll::At(scroll) => scroll,
    };
    let hidden = (content.height - place.h).max(0.0);
    let scroll = wanted_scroll.clamp(0.0, hidden);

    let mut rest = place;
    let track = cut_right(&mut rest, ui.px(BAR_WIDTH));
    let mut thumb = track;
    if hidden > 0.0 {
        thumb.h = (track.h * place.h / content.height).max(ui.px(SHORTEST_THUMB)).min(track.h);
        thumb.y += (track.h - thumb.h) * scroll / hidden;
        let width = ui.px(THUMB_WIDTH);
        let painted = Rect { x: thumb.right() - width, w: width, ..thumb };
        ui.painter.rounded(painted, painted.w, ui.theme.quiet_text);
    }
    ui.scroll_areas.push(ScrollArea { pane, rect: place, scroll, hidden, track, thumb });
    scroll.round()
}

/// Marks the line or the row that the arrow keys have selected.
pub fn selection_frame(ui: &mut Ui, rect: Rect) {
    // Half of it is outside, so that it does not hide an underscore.
    ui.painter.frame(inset(rect, -ui.px(1.0)), ui.px(2.0), ui.theme.accent);
}
