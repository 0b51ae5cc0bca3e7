//! Divides the screen into panes. No size here depends on the latest message or on how the game
//! stands, so that the board stays still under the pointer.

use super::metrics::{SMALLEST_FOR_PLAY, SMALLEST_SQUARE, WindowMetrics};
use super::steps;
use super::ui::{cut_bottom, cut_left, cut_right, cut_top};
use crate::grid::Grid;
use crate::window::app::App;
use crate::window::camera::{Room, SMALLEST_FIT};
use crate::window::paint::{LINE_HEIGHT, wrap};
use macroquad::math::{Rect, Vec2};

/// The kinds of screen, each of which has its own layout. Their sizes are in units.
#[derive(Clone, Copy, PartialEq)]
enum ScreenShape {
    /// A laptop or a tablet.
    Wide,
    /// An upright phone, or a narrow frame in a page.
    Narrow,
    /// A phone on its side, or a low frame.
    Short,
}

impl ScreenShape {
    fn for_steps(size: Vec2) -> ScreenShape {
        if size.y < 440.0 && size.x > 440.0 {
            ScreenShape::Short
        } else if size.x >= 680.0 {
            ScreenShape::Wide
        } else {
            ScreenShape::Narrow
        }
    }

    /// Those that would do. On a low screen, it depends on the board which is best.
    fn for_play(size: Vec2) -> &'static [ScreenShape] {
        let is_low = size.y < 500.0 && size.x >= 420.0 && size.x >= size.y + 100.0;
        match (size.x >= 620.0, is_low) {
            (true, true) => &[ScreenShape::Short, ScreenShape::Wide],
            (true, false) => &[ScreenShape::Wide],
            (false, true) => &[ScreenShape::Short],
            (false, false) => &[ScreenShape::Narrow],
        }
    }
}

pub struct Panes {
    pub screen: Rect,
    /// False on a phone, or in a small frame in a page.
    pub is_wide: bool,
    pub status: Rect,
    pub top_notice: Option<Rect>,
    /// The step view's panel, or else the note bar.
    pub panel: Rect,
    pub step_controls: Option<Rect>,
    pub code: Option<Rect>,
    pub stage: Rect,
    /// The part of the stage that the board may use.
    pub room: Room,
}

impl Panes {
    /// For a board of this size, which need not be the one on show.
    pub fn new(app: &App, metrics: WindowMetrics, grid: Grid) -> Panes {
        let text_scale = app.system().text_scale;
        if app.stepper().is_on() {
            let unit = metrics.unit(text_scale, &[SMALLEST_SQUARE]);
            let shape = ScreenShape::for_steps(metrics.size / unit);
            return Panes::divide(app, metrics, unit, shape, grid.rows);
        }
        let unit = metrics.unit(text_scale, &SMALLEST_FOR_PLAY);
        let shapes = ScreenShape::for_play(metrics.size / unit).iter();
        let layouts = shapes.map(|&shape| Panes::divide(app, metrics, unit, shape, grid.rows));
        let best = layouts.max_by_key(|panes| panes.room.filling_tile(grid) as u32);
        best.expect("Every screen has a shape")
    }

    /// Starts with the whole screen as the stage, and cuts each other pane off it.
    fn divide(
        app: &App,
        metrics: WindowMetrics,
        unit: f32,
        shape: ScreenShape,
        rows: usize,
    ) -> Panes {
        let is_stepping = app.stepper().is_on();
        let is_for_fingers = app.system().is_touch_screen && !is_stepping;
        let screen = metrics.rect();
        let mut panes = Panes {
            screen,
            is_wide: shape == ScreenShape::Wide,
            status: Rect::default(),
            top_notice: None,
            panel: Rect::default(),
            step_controls: None,
            code: None,
            stage: screen,
            room: Room { rect: screen, unit, scale: metrics.scale, is_for_fingers },
        };

        let has_code = app.stepper().code().is_some();
        match shape {
            ScreenShape::Short => panes.divide_short(is_stepping, has_code),
            ScreenShape::Narrow if is_stepping => panes.divide_narrow_for_steps(has_code),
            ScreenShape::Wide if is_stepping => panes.divide_wide_for_steps(has_code, rows),
            ScreenShape::Narrow | ScreenShape::Wide => panes.divide_for_play(),
        }
        if let Some(text) = app.notices().at_start() {
            panes.cut_top_notice(text);
        }
        panes.place_board(is_stepping, rows);
        panes
    }

    /// Units to whole pixels.
    fn px(&self, units: f32) -> f32 {
        (units * self.room.unit).round()
    }

    /// In pixels. Only a wide screen has it in one row.
    fn status_height(&self) -> f32 {
        self.px(if self.is_wide { 56.0 } else { 92.0 })
    }

    /// In pixels.
    fn step_controls_height(&self) -> f32 {
        self.px(steps::controls_height(self.is_wide))
    }

    /// The status bar is above the board, and the note bar is below it.
    fn divide_for_play(&mut self) {
        let status_height = self.status_height();
        let note_height = if self.is_wide {
            self.px(72.0)
        } else {
            (self.screen.h * 0.3).clamp(self.px(104.0), self.px(132.0))
        };
        self.status = cut_top(&mut self.stage, status_height);
        self.panel = cut_bottom(&mut self.stage, note_height);
    }

    /// All is in a column beside the board, except the code, which is under the board.
    fn divide_short(&mut self, is_stepping: bool, has_code: bool) {
        let share = if is_stepping { 0.5 } else { 0.34 };
        let width = (self.screen.w * share).clamp(self.px(240.0), self.px(400.0));
        let mut column = cut_right(&mut self.stage, width);
        if is_stepping {
            self.status = cut_top(&mut column, self.status_height());
            self.step_controls = Some(cut_bottom(&mut column, self.step_controls_height()));
        } else {
            let has_headline_row = self.screen.h >= self.px(300.0);
            let height = if has_headline_row { self.px(134.0) } else { self.status_height() };
            self.status = cut_top(&mut column, height);
        }
        self.panel = column;
        if has_code {
            let height = self.screen.h - self.px(150.0);
            self.code = Some(cut_bottom(&mut self.stage, height));
        }
    }

    /// The status bar is at the top, and the step view's controls are at the bottom.
    fn cut_bars_for_steps(&mut self) {
        let status_height = self.status_height();
        let controls_height = self.step_controls_height();
        self.status = cut_top(&mut self.stage, status_height);
        self.step_controls = Some(cut_bottom(&mut self.stage, controls_height));
    }

    /// The board, the code and the panel are one under another.
    fn divide_narrow_for_steps(&mut self, has_code: bool) {
        self.cut_bars_for_steps();
        let height = self.stage.h;
        let under_board = (height - self.px(150.0)).clamp(height / 2.0, height * 0.7);
        if has_code {
            self.panel = cut_bottom(&mut self.stage, under_board * 0.44);
            self.code = Some(cut_bottom(&mut self.stage, under_board * 0.56));
        } else {
            let panel_height = under_board.min(self.px(220.0));
            self.panel = cut_bottom(&mut self.stage, panel_height);
        }
    }

    /// The code and the panel are to the right of the board. The code needs the width, so the panel
    /// goes under the board if it can.
    fn divide_wide_for_steps(&mut self, has_code: bool, rows: usize) {
        self.cut_bars_for_steps();
        let screen = self.screen;
        let suits_three_columns = screen.h < self.px(660.0) && screen.w >= self.px(900.0);
        if !has_code {
            let width = (screen.w * 0.3).clamp(self.px(350.0), self.px(400.0));
            self.panel = cut_right(&mut self.stage, width);
        } else if suits_three_columns {
            let width = (screen.w * 0.27).clamp(self.px(310.0), self.px(400.0));
            self.panel = cut_right(&mut self.stage, width);
            self.code = Some(cut_right(&mut self.stage, screen.w * 0.5));
        } else {
            self.code = Some(cut_right(&mut self.stage, screen.w * 0.57));
            let height = self.panel_height_under_board(rows);
            self.panel = cut_bottom(&mut self.stage, height);
        }
    }

    /// The panel gives up some height, if that saves the board from scrolling.
    fn panel_height_under_board(&self, rows: usize) -> f32 {
        let wanted = (self.stage.h * 0.53).min(self.px(400.0)).min(self.screen.w * 0.31);
        let smallest_board = rows as f32 * SMALLEST_FIT * self.room.scale;
        let left_over = (self.stage.h - self.px(40.0) - smallest_board).floor();
        if left_over >= self.px(260.0) { wanted.min(left_over) } else { wanted }
    }

    fn cut_top_notice(&mut self, text: &str) {
        let size = self.px(15.0);
        let lines = wrap(text, size, self.stage.w - self.px(60.0)).len() as f32;
        let text_height =
            (lines * size * LINE_HEIGHT + 1.0).max(self.px(32.0)).min(self.stage.h / 3.0);
        let height = text_height + self.px(16.0);
        self.top_notice = Some(cut_top(&mut self.stage, height));
    }

    /// Leaves room for the row and column numbers and the scroll bars, even while they are hidden.
    fn place_board(&mut self, is_stepping: bool, rows: usize) {
        let (digit_width, top_margin) = match (self.is_wide, is_stepping) {
            (true, true) => (13.0, 30.0),
            (true, false) => (9.0, 20.0),
            (false, _) => (7.0, 16.0),
        };
        let digits = (rows - 1).to_string().len().max(2) as f32;
        let left_margin = self.px(digit_width * digits + 6.0);
        let scroll_bar = self.px(10.0);
        let is_centered = self.is_wide && !is_stepping;

        let mut rect = self.stage;
        cut_top(&mut rect, self.px(top_margin));
        cut_left(&mut rect, left_margin);
        cut_right(&mut rect, if is_centered { left_margin } else { scroll_bar });
        cut_bottom(&mut rect, scroll_bar);
        self.room.rect = rect;
    }
}
