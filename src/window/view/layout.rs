//! Divides the screen. No size here depends on a sentence or on how the game stands, so that the
//! board stays still under the pointer.

use super::ui::{cut_bottom, cut_left, cut_right, cut_top};
use crate::platform::{HAS_ZOOM, Screen};
use crate::window::app::App;
use crate::window::camera::{Room, SMALLEST_FIT};
use crate::window::paint::{LINE, wrap};
use macroquad::math::{Rect, Vec2};

/// The window as it opens, in logical pixels. In a larger one on a desktop, everything grows.
pub const BASE_SIZE: Vec2 = Vec2::new(880.0, 700.0);

/// The screen in pixels, and the pixels in a logical one.
#[derive(Clone, Copy)]
pub struct Monitor {
    pub size: Vec2,
    pub scale: f32,
}

impl Monitor {
    pub fn of(screen: &Screen) -> Monitor {
        Monitor { size: macroquad::miniquad::window::screen_size().into(), scale: screen.scale() }
    }
}

pub struct Panes {
    pub screen: Rect,
    /// Otherwise it is a phone, or a small frame in a page.
    pub is_wide: bool,
    pub status: Rect,
    pub top_notice: Option<Rect>,
    /// The step view's panel, or else the note bar.
    pub panel: Rect,
    pub controls: Option<Rect>,
    pub code: Option<Rect>,
    pub stage: Rect,
    pub room: Room,
}

/// The pixels in a unit. Below 300 of those nothing would fit, so there everything shrinks.
pub fn unit_for(Monitor { size, scale }: Monitor, text_scale: f32) -> f32 {
    // Zooming in leaves a smaller window, so growing with the window would undo the zoom.
    let grown = if HAS_ZOOM { scale } else { (size / BASE_SIZE).min_element() };
    let unit = grown.max(scale) * text_scale;
    unit.min(size.min_element() / 300.0).max(0.1)
}

impl Panes {
    pub fn new(app: &App, monitor: Monitor) -> Panes {
        let unit = unit_for(monitor, app.system().text_scale);
        let px = |units: f32| (units * unit).round();
        let screen = Rect::new(0.0, 0.0, monitor.size.x, monitor.size.y);
        let Vec2 { x: width, y: height } = monitor.size / unit;
        let is_low = height < 440.0 && width > height.max(440.0);
        let is_wide = !is_low && width >= 680.0;
        let (steps, has_code) = (app.stepper().is_on(), app.stepper().code().is_some());
        let (mut stage, rows) = (screen, app.play().grid().rows);
        // On a phone that lies on its side, all else is beside the board.
        let mut side = is_low.then(|| {
            let part = if steps { 0.5 } else { 0.34 };
            cut_right(&mut stage, (screen.w * part).clamp(px(240.0), px(400.0)))
        });
        let status_height = if is_low && !steps { 134.0 } else { 92.0 };
        let bars = side.as_mut().unwrap_or(&mut stage);
        let status = cut_top(bars, px(if is_wide { 56.0 } else { status_height }));
        let controls = steps.then(|| cut_bottom(bars, px(if is_wide { 46.0 } else { 87.0 })));
        let (panel, code) = if let Some(side) = side {
            (side, has_code.then(|| cut_bottom(&mut stage, screen.h - px(150.0))))
        } else if !steps {
            (cut_bottom(&mut stage, px(if is_wide { 72.0 } else { 132.0 })), None)
        } else if !is_wide {
            let spare = (stage.h - px(150.0)).max(stage.h / 2.0).min(stage.h * 0.7);
            let height = if has_code { spare * 0.4 } else { spare.min(px(220.0)) };
            (cut_bottom(&mut stage, height), has_code.then(|| cut_bottom(&mut stage, spare * 0.6)))
        } else if has_code && (screen.h >= px(660.0) || screen.w < px(900.0)) {
            // The code needs the width. Only on a low screen does the stack take some too.
            let code = cut_right(&mut stage, screen.w * 0.57);
            let height = (stage.h * 0.53).min(px(400.0)).min(screen.w * 0.31);
            // The stack gives up what it can spare, if that saves the board from scrolling.
            let spare = (stage.h - px(40.0) - rows as f32 * SMALLEST_FIT * monitor.scale).floor();
            let height = if spare >= px(260.0) { height.min(spare) } else { height };
            (cut_bottom(&mut stage, height), Some(code))
        } else {
            let (share, least) = if has_code { (0.27, 310.0) } else { (0.3, 350.0) };
            let panel = cut_right(&mut stage, (screen.w * share).clamp(px(least), px(400.0)));
            (panel, has_code.then(|| cut_right(&mut stage, screen.w * 0.5)))
        };
        let top_notice = app.notices().at_start().map(|text| {
            let lines = wrap(text, px(15.0), stage.w - px(60.0)).len() as f32;
            let height = (lines * px(15.0) * LINE + 1.0).max(px(32.0)).min(stage.h / 3.0);
            cut_top(&mut stage, height + px(16.0))
        });

        // The row and column numbers always have their room, and so have the scroll bars.
        let (digit, top) = match (is_wide, steps) {
            (true, true) => (13.0, 30.0),
            (true, false) => (9.0, 20.0),
            _ => (7.0, 16.0),
        };
        let digits = (rows - 1).to_string().len().max(2) as f32;
        let (mut rect, left) = (stage, px(digit * digits + 6.0));
        cut_top(&mut rect, px(top));
        cut_left(&mut rect, left);
        cut_right(&mut rect, if is_wide && !steps { left } else { px(10.0) });
        cut_bottom(&mut rect, px(10.0));
        let room = Room { rect, unit, scale: monitor.scale, is_for_fingers: !is_wide && !steps };
        Panes { screen, is_wide, status, top_notice, panel, controls, code, stage, room }
    }
}
